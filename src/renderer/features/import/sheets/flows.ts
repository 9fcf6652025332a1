/** The steps of bringing art in and marking it. Nothing changes until a dialog is confirmed. */
import { DEFAULT_NAME } from '../../../../core/document/defaults';
import { patch } from '../../../../core/document/patch';
import type { ArtSetting } from '../../../../core/document/tiles/projection';
import { setTileSize } from '../../../../core/edits/tiles/art';
import { InputError, messageOf } from '../../../../core/errors';
import {
  addSheetImages,
  cellSizeOf,
  checkImageCount,
  tilesetOfImages,
} from '../../../../core/formats/sheet/add-images';
import type { TileImage } from '../../../../core/formats/sheet/add-images';
import type { LinkSource } from '../../../../core/formats/sheet/link';
import { guessSetting, suggestGrid } from '../../../../core/formats/sheet/outline';
import type { Sheet, SheetFile } from '../../../../core/formats/sheet/sheet';
import { shrinkNotes } from '../../../../core/formats/sheet/shrink';
import { gridSize } from '../../../../core/formats/sheet/slice';
import { kindOf } from '../../../../core/grid/grids';
import { analyzeArt } from '../../../../core/inference/analyze-art';
import { LIMITS } from '../../../../core/limits';
import { sameSize } from '../../../../core/points';
import type { AddedTemplate } from '../../../../core/templates/cubes/add-cube-template';
import { counted } from '../../../../core/words';
import { byName } from '../../../../protocol/files';
import { noteDrop } from '../../../host/connect';
import type { Session } from '../../../session/session.svelte';
import type { Drawing } from '../../draw/drawing.svelte';
import type { FileManager } from '../../files/file-manager.svelte';
import { learnFrom, replaceFrom } from '../../learn/sample/flows';
import type { MapEditor } from '../../map/map-editor.svelte';
import CubeTemplateDialog from '../../templates/CubeTemplateDialog.svelte';
import InferDialog from '../../infer/InferDialog.svelte';
import InferModulesDialog from '../../infer/InferModulesDialog.svelte';
import SheetDialog from './SheetDialog.svelte';
import ShrinkDialog from './ShrinkDialog.svelte';
import TemplateDialog from '../../templates/TemplateDialog.svelte';

/** The features that an import may change. */
export interface ImportContext {
  readonly session: Session;
  readonly fileManager: FileManager;
  readonly drawing: Drawing;
  readonly mapEditor: MapEditor;
}

export function takeSheet(context: ImportContext, file: SheetFile): Promise<void> {
  return context.session.selection.hasSample
    ? replaceFrom(context.drawing, file.sheets[0])
    : slice(context.fileManager, file);
}

/** One file is a sheet or a new sample, and several are one tile each. */
export async function takeDropped(context: ImportContext, files: readonly File[]): Promise<void> {
  const { session } = context;
  const { host } = session;
  const { hasSample } = session.selection;
  if (files.length === 1) {
    noteDrop(files);
    return takeSheet(context, await read(files[0], host.decodeSheet));
  }
  checkImageCount(files.length);
  const images: Sheet[] = [];
  for (const file of files.toSorted((a, b) => byName.compare(a.name, b.name))) {
    images.push(await read(file, host.decodeTile));
  }
  const notes = shrinkNotes(images.map(({ fullSize }) => fullSize));
  if (notes.length > 0 && !(await session.dialogs.ask(ShrinkDialog, { notes }))) return;
  const { tileset } = session;
  const arts = images.map(({ image }) => image);
  const [isEmpty, suggested] = [tileset.tiles.length === 0, suggestGrid(arts)];
  const isOtherGrid = suggested !== undefined && suggested !== tileset.grid;
  const isAdded = !hasSample && (isEmpty ? !isOtherGrid : sameSize(arts[0], tileset.tileSize));
  const warnings = images.flatMap(({ name, warnings }) => warnings.map((it) => `${name}: ${it}`));
  if (isAdded && isOtherGrid) {
    const [theirs, ours] = [kindOf({ grid: suggested }), kindOf(tileset)];
    warnings.push(
      `The images look ${theirs.adjective}, and the tileset is ${ours.adjective}. To change that, drop them on a new one.`,
    );
  }
  await addTiles(context.fileManager, images, {
    setting: guessSetting(isAdded ? tileset.grid : suggested, arts),
    newName: isAdded ? undefined : DEFAULT_NAME,
    warnings,
  });
}

async function read<Decoded>(
  file: File,
  decode: (name: string, bytes: Uint8Array) => Promise<Decoded>,
): Promise<Decoded> {
  try {
    if (file.size > LIMITS.imageBytes) {
      throw new InputError(`is larger than the limit of ${LIMITS.imageBytes / 2 ** 20} MB`);
    }
    const bytes = await file.arrayBuffer().catch(() => {
      throw new InputError('cannot be read; if it is a folder, drop the images that are in it');
    });
    return await decode(file.name, new Uint8Array(bytes));
  } catch (error) {
    throw new InputError(`${file.name}: ${messageOf(error)}`, { cause: error });
  }
}

async function slice(fileManager: FileManager, file: SheetFile): Promise<void> {
  fileManager.session.notices.clear('file');
  const answer = await fileManager.session.dialogs.ask(SheetDialog, { file });
  if (!answer) return;
  const { sheet, grid, path } = answer;
  if (answer.isSample) return learnFrom(fileManager, sheet);
  await addTiles(fileManager, answer.images, {
    setting: answer.setting,
    newName: answer.isNewSet ? sheet.name : undefined,
    columns: gridSize(sheet.image, grid).width,
    link: path === undefined ? undefined : { path, sheet, grid },
  });
}

interface AddOptions {
  /** For a set that has no tiles yet. */
  readonly setting: ArtSetting;
  /** Without one, the tiles join the open set. */
  readonly newName?: string;
  readonly columns?: number;
  readonly link?: LinkSource;
  readonly warnings?: readonly string[];
}

/** Makes a tile of each image, and then offers to mark them. */
async function addTiles(
  fileManager: FileManager,
  images: readonly TileImage[],
  { setting, newName, columns, link, warnings = [] }: AddOptions,
): Promise<void> {
  const { document } = fileManager.session;
  const sheetColumns = columns && Math.min(columns, LIMITS.tiles);

  if (newName === undefined) {
    const { length } = document.tileset.tiles;
    document.edit(`Add ${counted(images.length, 'tile')}`, (set) => {
      const sized =
        length === 0
          ? patch(setTileSize(set, cellSizeOf(images[0])), { cell: setting.cell, sheetColumns })
          : set;
      return addSheetImages(sized, images, link);
    });
    fileManager.session.selection.selectTile(fileManager.session.tileset.tiles[length].id);
  } else {
    const tileset = { ...tilesetOfImages(newName, images, link, setting), sheetColumns };
    await fileManager.replaceWith({ tileset, warnings: [] }, true);
    if (fileManager.session.document === document) return;
  }
  fileManager.session.notices.clear('file');
  if (warnings.length > 0) fileManager.session.notices.show('warning', warnings.join('\n'), 'file');
  if (await inferSockets(fileManager.session)) return;
  fileManager.session.notices.show(
    'done',
    'The new tiles have no sockets yet. Mark or infer them, or scatter those that are props.',
  );
}

export async function inferSockets(session: Session): Promise<boolean> {
  const { tileset } = session;
  const marked = session.cellType.isSolid
    ? await session.dialogs.ask(InferModulesDialog, { tileset })
    : await session.dialogs.ask(InferDialog, { tileset, analysis: analyzeArt(tileset) });
  return marked !== null && session.edit('Infer sockets', () => marked);
}

export function addFromTemplate(session: Session): Promise<void> {
  return session.cellType.isSolid ? addModules(session) : addTerrain(session);
}

async function addModules(session: Session): Promise<void> {
  const { tileset, selection } = session;
  const added = await session.dialogs.ask(CubeTemplateDialog, { tileset, layer: selection.map });
  if (added) takeModules(session, added);
}

/** Shows the template's first map, and a straight wall. */
function takeModules(session: Session, { tileset, tiles, map }: AddedTemplate): void {
  if (!session.edit('Add modules', () => tileset)) return;
  session.selection.maps.select(map.id);
  session.selection.selectTile(tiles.find(({ corners }) => corners === '1100 1100')!.id);
}

async function addTerrain(session: Session): Promise<void> {
  const { tileset } = session;
  const filled = await session.dialogs.ask(TemplateDialog, {
    tileset,
    layer: session.selection.map,
  });
  if (!filled) return;
  session.edit('Add terrain', () => filled);
  session.selection.selectTile(session.tileset.tiles.at(-1)!.id);
}
