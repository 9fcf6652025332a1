/** The steps of exporting. The host does the writing. */
import { tick } from 'svelte';
import { failureOfStack } from '../../../core/diagnostics/map/failure';
import { extentOf } from '../../../core/document/maps/pieces';
import { InputError } from '../../../core/errors';
import { DEFAULT_OPTIONS } from '../../../core/formats/export/exporter';
import type { FilledMap } from '../../../core/formats/export/exporter';
import { defaultFormatFor, holdsGrid, isMapFormat } from '../../../core/formats/exporters';
import type { Exported, ExportJob } from '../../../protocol/calls';
import { fileNameOf } from '../../../protocol/files';
import type { Command } from '../../session/commands';
import type { PerDocument, Session } from '../../session/session.svelte';
import { planExport } from './choice';
import type { ExportChoice } from './choice';
import ExportDialog from './ExportDialog.svelte';

interface LastExport {
  readonly choice: ExportChoice;
  readonly path: string;
  readonly mapId: string;
  /** What the user has been told is left out. */
  readonly reported: readonly string[];
}

const NO_MAP = 'There is no whole map to export.';

type ExportCommandId = `file.${'export' | 'exportAgain'}`;

/** What has been exported of one document. */
export class ExportState {
  last?: LastExport = $state.raw();

  constructor(private readonly session: Session) {}

  async exportWithDialog(): Promise<void> {
    const { tileset, selection, preview } = this.session;
    const map = extentOf(selection.savedMap);
    const format = defaultFormatFor(tileset, map);
    const last = this.last?.choice;
    const isLastOffered = last && (!isMapFormat(last.format) || holdsGrid(last.format, map));
    const choice: ExportChoice | null = await this.session.dialogs.ask(ExportDialog, {
      tileset,
      map,
      // The dialog does not wait for a large map, which may yet succeed.
      mapFailure: preview.isWorking ? undefined : mapFailure(this.session),
      initial: isLastOffered ? last : { format, options: DEFAULT_OPTIONS },
    });
    if (!choice) return;
    const reported = planExport(tileset, map, choice).omissions;
    const exported = await this.session.host.exportFile(await jobFor(this.session, choice));
    if (exported) this.finish({ choice, mapId: map.id, reported }, exported);
  }

  async exportAgain(): Promise<void> {
    const { tileset, selection } = this.session;
    const last = this.last;
    if (!last) return this.exportWithDialog();
    if (isMapFormat(last.choice.format)) {
      if (!tileset.maps.some(({ id }) => id === last.mapId)) return this.exportWithDialog();
      // The file is that map's, whichever is shown now.
      selection.maps.select(last.mapId);
      await tick();
    }
    const job = await jobFor(this.session, last.choice);
    const exported = await this.session.host.exportAgain(job, last.path);
    if (exported) this.finish(last, exported);
  }

  /** Shows only the omissions that the user has not been told of. */
  private finish(
    { choice, mapId, reported }: Omit<LastExport, 'path'>,
    { path, omissions, warnings }: Exported,
  ): void {
    this.last = { choice, path, mapId, reported: omissions };
    const news = [...omissions.filter((omission) => !reported.includes(omission)), ...warnings];
    const text = [`Exported ${fileNameOf(path)}.`, ...news].join('\n');
    this.session.notices.show(news.length > 0 ? 'warning' : 'done', text, 'file');
  }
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
      run: () => exportState().exportWithDialog(),
    },
    'file.exportAgain': {
      label: 'Export again',
      keys: ['Mod+E'],
      enabled: hasTiles,
      run: () => exportState().exportAgain(),
    },
  };
}

async function jobFor(session: Session, { format, options }: ExportChoice): Promise<ExportJob> {
  if (!isMapFormat(format)) return { tileset: session.tileset, format, options };
  const filled = await wholeMap(session);
  return { tileset: session.tileset, format, options, ...filled };
}

/** Of an endless map, the rectangle of its size that begins at the north-west cell in sight. */
async function wholeMap(session: Session): Promise<FilledMap> {
  const { selection } = session;
  const { corner, savedMap: map } = selection;
  if (!map.endless) return await previewedMap(session);
  selection.exported = { ...corner, width: map.width, height: map.height };
  try {
    await tick();
    return await previewedMap(session);
  } finally {
    selection.exported = undefined;
  }
}

async function previewedMap(session: Session): Promise<FilledMap> {
  await session.preview.settled();
  const { stack } = session.preview;
  const failure = mapFailure(session);
  if (!stack || failure) throw new InputError(failure ?? NO_MAP);
  const map = { ...stack.map, markers: stack.reachability.markers, taggedMarkers: undefined };
  return { map, layouts: stack.layers.map(({ layout }) => layout) };
}

function mapFailure(session: Session): string | undefined {
  const { stack, error = '' } = session.preview;
  const failure = stack ? failureOfStack(session.rulesOf(stack), stack.map, stack)?.message : error;
  return failure === undefined ? undefined : `${NO_MAP} ${failure}`;
}
