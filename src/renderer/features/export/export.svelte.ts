/** The steps of exporting. The host does the writing. */
import { tick } from 'svelte';
import { describeFailure } from '../../../core/diagnostics/map/failure';
import { InputError } from '../../../core/errors';
import { DEFAULT_OPTIONS } from '../../../core/formats/export/exporter';
import type { FilledMap } from '../../../core/formats/export/exporter';
import { isMapFormat } from '../../../core/formats/exporters';
import type { Exported, ExportJob } from '../../../protocol/calls';
import { fileNameOf } from '../../../protocol/file-names';
import type { Command } from '../../session/commands';
import type { PerDocument, Session } from '../../session/session.svelte';
import ExportDialog from './ExportDialog.svelte';
import { foresee } from './choice';
import type { ExportChoice } from './choice';

interface LastExport {
  readonly choice: ExportChoice;
  readonly path: string;
  readonly mapId: string;
  /** What the user has been told is left out. */
  readonly told: readonly string[];
}

const NO_MAP = 'There is no whole map to export.';

export type ExportCommandId = `file.${'export' | 'exportAgain'}`;

/** What has been exported of one document. */
export class ExportState {
  last?: LastExport = $state.raw();

  constructor(readonly session: Session) {}
}

export function exportCommands(
  session: Session,
  exportState: PerDocument<ExportState>,
): Record<ExportCommandId, Command> {
  const hasTiles = (): boolean => session.tileset.tiles.length > 0;
  return {
    'file.export': {
      label: 'Export…',
      keys: ['Mod+Shift+E'],
      enabled: hasTiles,
      run: () => exportWithDialog(exportState()),
    },
    'file.exportAgain': {
      label: 'Export again',
      keys: ['Mod+E'],
      enabled: hasTiles,
      run: () => exportAgain(exportState()),
    },
  };
}

async function exportWithDialog(exportState: ExportState): Promise<void> {
  const { tileset, selection, preview } = exportState.session;
  const { map } = selection;
  const format = selection.hasSample ? 'png' : 'tmx';
  const choice: ExportChoice | null = await exportState.session.dialogs.ask(ExportDialog, {
    tileset,
    map,
    // The dialog does not wait for a large map, which may yet succeed.
    mapFailure: preview.isWorking ? undefined : mapFailure(exportState.session),
    initial: exportState.last?.choice ?? { format, options: DEFAULT_OPTIONS },
  });
  if (!choice) return;
  const told = foresee(tileset, map, choice).omissions;
  const exported = await exportState.session.host.exportFile(
    await jobFor(exportState.session, choice),
  );
  if (exported) finish(exportState, { choice, mapId: map.id, told }, exported);
}

async function exportAgain(exportState: ExportState): Promise<void> {
  const { tileset, selection } = exportState.session;
  const last = exportState.last;
  if (!last) return exportWithDialog(exportState);
  if (isMapFormat(last.choice.format)) {
    if (!tileset.maps.some(({ id }) => id === last.mapId)) return exportWithDialog(exportState);
    // The file is that map's, whichever is shown now.
    selection.maps.select(last.mapId);
    await tick();
  }
  const job = await jobFor(exportState.session, last.choice);
  const exported = await exportState.session.host.exportAgain(job, last.path);
  if (exported) finish(exportState, last, exported);
}

async function jobFor(session: Session, { format, options }: ExportChoice): Promise<ExportJob> {
  if (!isMapFormat(format)) return { tileset: session.tileset, format, options };
  const filled = await wholeMap(session);
  return { tileset: session.tileset, format, options, ...filled };
}

async function wholeMap(session: Session): Promise<FilledMap> {
  const shown = await session.preview.current();
  const failure = mapFailure(session);
  if (!shown || failure) throw new InputError(failure ?? NO_MAP);
  return { map: shown.map, layout: shown.layout };
}

function mapFailure({ preview: { shown, error } }: Session): string | undefined {
  const failure = shown ? describeFailure(shown, shown.map) : (error ?? '');
  return failure === undefined ? undefined : `${NO_MAP} ${failure}`;
}

/** Of what was left out, only news is shown. */
function finish(
  exportState: ExportState,
  { choice, mapId, told }: Omit<LastExport, 'path'>,
  { path, omissions, warnings }: Exported,
): void {
  exportState.last = { choice, path, mapId, told: omissions };
  const news = [...omissions.filter((omission) => !told.includes(omission)), ...warnings];
  const text = [`Exported ${fileNameOf(path)}.`, ...news].join('\n');
  exportState.session.notices.show(news.length > 0 ? 'warning' : 'done', text, 'file');
}
