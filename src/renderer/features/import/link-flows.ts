/** The steps of linking sheets and looking after them. Each is one undo step. */
import type { SheetLink } from '../../../core/document/model';
import { replaceLink, unlink } from '../../../core/edits/links';
import { linkSheet } from '../../../core/formats/sheet/link';
import { fileNameOf } from '../../../protocol/file-names';
import type { Editor } from '../../session/session.svelte';
import LinksDialog from './LinksDialog.svelte';
import SheetDialog from './SheetDialog.svelte';

export async function manageLinks(editor: Editor): Promise<void> {
  const answer = await editor.dialogs.ask(LinksDialog, {});
  if (!answer) return;
  if (answer === 'add') return addLink(editor);
  const { action, index } = answer;
  if (action === 'unlink') editor.edit('Unlink sheet', (set) => unlink(set, linkAt(editor, index)));
  else if (action === 'locate') await locate(editor, index);
  else await reload(editor, linkAt(editor, index), action === 'overwrite' ? index : undefined);
}

/** A reload may replace the link while a file is being chosen, but keeps its place. */
function linkAt({ tileset }: Editor, index: number): SheetLink {
  return tileset.links![index];
}

async function addLink(editor: Editor): Promise<void> {
  const file = await editor.host.openSheet();
  const answer = file && (await editor.dialogs.ask(SheetDialog, { file, linksOnly: true }));
  if (answer?.path === undefined) return;
  const { path, sheet, grid } = answer;
  if (!editor.edit('Link sheet', (tileset) => linkSheet(tileset, { path, sheet, grid }))) return;
  editor.notices.show('done', `Linked ${fileNameOf(path)}.`);
}

async function locate(editor: Editor, index: number): Promise<void> {
  const file = await editor.host.openSheet();
  if (file?.path === undefined) return;
  const { path, sheets } = file;
  const link = linkAt(editor, index);
  const from = replaceLink(editor.tileset, link, { ...link, path });
  if (editor.linkedSheets.apply(path, sheets, { from })) return;
  editor.notices.show('done', `Linked ${fileNameOf(path)}.`);
}

async function reload(editor: Editor, { path }: SheetLink, overwrites?: number): Promise<void> {
  const { sheets } = await editor.host.readSheet(path);
  if (editor.linkedSheets.apply(path, sheets, { overwrites })) return;
  editor.notices.show('done', `${fileNameOf(path)} has no new art.`);
}
