/** The steps of exporting. The host does the writing. */
import { tick } from 'svelte';
import { describeFailure } from '../../../core/diagnostics/map/failure';
import { InputError } from '../../../core/errors';
import { DEFAULT_OPTIONS } from '../../../core/formats/export/exporter';
import type { FilledMap } from '../../../core/formats/export/exporter';
import { isMapFormat } from '../../../core/formats/exporters';
import type { Exported, ExportJob } from '../../../protocol/calls';
import { fileNameOf } from '../../../protocol/file-names';
import type { OpenDocument } from '../../session/document.svelte';
import type { Editor } from '../../session/session.svelte';
import { foresee } from './choice';
import type { ExportChoice } from './choice';
import ExportDialog from './ExportDialog.svelte';

interface LastExport {
  readonly choice: ExportChoice;
  readonly path: string;
  readonly mapId: string;
  /** What the user has been told is left out. */
  readonly told: readonly string[];
}

const NO_MAP = 'There is no whole map to export.';

const lastExports = new WeakMap<OpenDocument, LastExport>();

export async function exportWithDialog(editor: Editor): Promise<void> {
  const { document, tileset, selection, preview } = editor;
  const { map } = selection;
  const format = selection.hasSample ? 'png' : 'tmx';
  const choice: ExportChoice | null = await editor.dialogs.ask(ExportDialog, {
    tileset,
    map,
    // The dialog does not wait for a large map, which may yet succeed.
    mapFailure: preview.isWorking ? undefined : mapFailure(editor),
    initial: lastExports.get(document)?.choice ?? { format, options: DEFAULT_OPTIONS },
  });
  if (!choice) return;
  const told = foresee(tileset, map, choice).omissions;
  const exported = await editor.host.exportFile(await jobFor(editor, choice));
  if (exported) finish(editor, document, { choice, mapId: map.id, told }, exported);
}

export async function exportAgain(editor: Editor): Promise<void> {
  const { document, tileset, selection } = editor;
  const last = lastExports.get(document);
  if (!last) return exportWithDialog(editor);
  if (isMapFormat(last.choice.format)) {
    if (!tileset.maps.some(({ id }) => id === last.mapId)) return exportWithDialog(editor);
    // The file is that map's, whichever is shown now.
    selection.maps.select(last.mapId);
    await tick();
  }
  const job = await jobFor(editor, last.choice);
  const exported = await editor.host.exportAgain(job, last.path);
  if (exported) finish(editor, document, last, exported);
}

async function jobFor(editor: Editor, { format, options }: ExportChoice): Promise<ExportJob> {
  if (!isMapFormat(format)) return { tileset: editor.tileset, format, options };
  const filled = await wholeMap(editor);
  return { tileset: editor.tileset, format, options, ...filled };
}

async function wholeMap(editor: Editor): Promise<FilledMap> {
  const shown = await editor.preview.current();
  const failure = mapFailure(editor);
  if (!shown || failure) throw new InputError(failure ?? NO_MAP);
  return { map: shown.map, layout: shown.layout };
}

function mapFailure({ preview: { shown, error } }: Editor): string | undefined {
  const failure = shown ? describeFailure(shown, shown.map) : (error ?? '');
  return failure === undefined ? undefined : `${NO_MAP} ${failure}`;
}

/** Of what was left out, only news is shown. */
function finish(
  { notices, progress }: Editor,
  document: OpenDocument,
  { choice, mapId, told }: Omit<LastExport, 'path'>,
  { path, omissions, warnings }: Exported,
): void {
  lastExports.set(document, { choice, path, mapId, told: omissions });
  progress.hasExported = true;
  const news = [...omissions.filter((omission) => !told.includes(omission)), ...warnings];
  const text = [`Exported ${fileNameOf(path)}.`, ...news].join('\n');
  notices.show(news.length > 0 ? 'warning' : 'done', text, 'file');
}
