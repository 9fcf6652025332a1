/** The steps of linking sheets and looking after them. Each is one undo step. */
import type { SheetLink } from '../../../../core/document/model';
import { replaceLink, unlink } from '../../../../core/edits/tiles/art';
import { linkSheet } from '../../../../core/formats/sheet/link';
import { fileNameOf } from '../../../../protocol/files';
import type { Session } from '../../../session/session.svelte';
import type { LinkedSheets } from './linked-sheets.svelte';
import SheetLinksDialog from './SheetLinksDialog.svelte';
import LinkSheetDialog from './LinkSheetDialog.svelte';

export async function manageSheetLinks(linkedSheets: LinkedSheets): Promise<void> {
  const { session } = linkedSheets;
  const answer = await session.dialogs.ask(SheetLinksDialog, {});
  if (!answer) return;
  if (answer === 'add') return addLink(session);
  const { action, index } = answer;
  const link = linkAt(session, index);
  if (action === 'unlink') session.edit('Unlink sheet', (set) => unlink(set, link));
  else if (action === 'locate') await locate(linkedSheets, index);
  else await reload(linkedSheets, link, action === 'overwrite' ? index : undefined);
}

/** A reload may replace the link while a file is being chosen, but keeps its place. */
function linkAt({ tileset }: Session, index: number): SheetLink {
  return tileset.links![index];
}

async function addLink(session: Session): Promise<void> {
  const file = await session.host.openSheet();
  const link = file && (await session.dialogs.ask(LinkSheetDialog, { file }));
  if (!link || !session.edit('Link sheet', (tileset) => linkSheet(tileset, link))) return;
  session.notices.show('done', `Linked ${fileNameOf(link.path)}.`);
}

async function locate(linkedSheets: LinkedSheets, index: number): Promise<void> {
  const { session } = linkedSheets;
  const file = await session.host.openSheet();
  if (file?.path === undefined) return;
  const { path, sheets } = file;
  const link = linkAt(session, index);
  const from = replaceLink(session.tileset, link, { ...link, path });
  if (linkedSheets.apply(path, sheets, { from })) return;
  session.notices.show('done', `Linked ${fileNameOf(path)}.`);
}

async function reload(
  linkedSheets: LinkedSheets,
  { path }: SheetLink,
  overwrites?: number,
): Promise<void> {
  const { sheets } = await linkedSheets.session.host.readSheet(path);
  if (linkedSheets.apply(path, sheets, { overwrites })) return;
  linkedSheets.session.notices.show('done', `${fileNameOf(path)} has no new art.`);
}
