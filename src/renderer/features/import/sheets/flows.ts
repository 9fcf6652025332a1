/** The steps of bringing images in. Nothing changes until a dialog is confirmed. */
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
import { LIMITS } from '../../../../core/limits';
import { sameSize } from '../../../../core/points';
import { counted } from '../../../../core/words';
import { byName } from '../../../../protocol/files';
import { noteDrop } from '../../../host/connect';
import type { FileManager } from '../../files/file-manager.svelte';
import { offerInference } from '../../infer/commands';
import { learnFrom, replaceFrom } from '../../learn/sample/flows';
import { addArt, joinable } from '../target';
import type { ImportContext } from '../target';
import SheetDialog from './SheetDialog.svelte';
import ShrinkDialog from './ShrinkDialog.svelte';

export function takeSheet(context: ImportContext, file: SheetFile): Promise<void> {
  const { selection, document } = context.session;
  return selection.hasSample && !document.isDemo
    ? replaceFrom(context.drawing, file.sheets[0])
    : slice(context.fileManager, file);
}

/** One file is a sheet or a new sample, and several are one tile each. `folder` is where they were. */
export async function takeImages(
  context: ImportContext,
  files: readonly File[],
  folder?: string,
): Promise<void> {
  const { session } = context;
  const { host } = session;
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
  const mayJoin = !!joinable(session) && !session.document.isDemo;
  const isAdded = mayJoin && (isEmpty ? !isOtherGrid : sameSize(arts[0], tileset.tileSize));
  const warnings = images.flatMap(({ name, warnings }) => warnings.map((it) => `${name}: ${it}`));
  if (isAdded && isOtherGrid) {
    const [theirs, ours] = [kindOf({ grid: suggested }), kindOf(tileset)];
    warnings.push(
      `The images look ${theirs.adjective}, and the tileset is ${ours.adjective}. To change that, drop them on a new one.`,
    );
  }
  await addTiles(context.fileManager, images, {
    setting: guessSetting(isAdded ? tileset.grid : suggested, arts),
    name: folder ?? sharedName(images),
    isNewSet: !isAdded,
    warnings,
  });
}

/** Of "road 1" and "road 2" it is "road". Without such words, the first name serves. */
function sharedName(images: readonly Sheet[]): string {
  const [first, ...others] = images.map(({ name }) => name.split(/(?=[\s_-])|(?<=\D)(?=\d)/));
  const end = first.findIndex((word, at) => others.some((words) => words[at] !== word));
  return (end > 0 ? first.slice(0, end) : first).join('').replace(/(?<=.)[\s_-]+$/, '');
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
      throw new InputError('cannot be read');
    });
    return await decode(file.name, new Uint8Array(bytes));
  } catch (error) {
    throw new InputError(`${file.name}: ${messageOf(error)}`, { cause: error });
  }
}

async function slice(fileManager: FileManager, file: SheetFile): Promise<void> {
  const { session } = fileManager;
  session.notices.clear('file');
  const answer = await session.dialogs.ask(SheetDialog, { file, open: joinable(session) });
  if (!answer) return;
  const { sheet, grid, path } = answer;
  if (answer.isSample) return learnFrom(fileManager, sheet);
  await addTiles(fileManager, answer.images, {
    setting: answer.setting,
    name: sheet.name,
    isNewSet: answer.isNewSet,
    columns: gridSize(sheet.image, grid).width,
    link: path === undefined ? undefined : { path, sheet, grid },
  });
}

interface AddOptions {
  /** For a set that has no tiles yet. */
  readonly setting: ArtSetting;
  readonly name: string;
  readonly isNewSet: boolean;
  readonly columns?: number;
  readonly link?: LinkSource;
  readonly warnings?: readonly string[];
}

/** Makes a tile of each image, and then offers to mark them. */
async function addTiles(
  fileManager: FileManager,
  images: readonly TileImage[],
  { setting, name, isNewSet, columns, link, warnings = [] }: AddOptions,
): Promise<void> {
  const { session } = fileManager;
  const sheetColumns = columns && Math.min(columns, LIMITS.tiles);

  if (isNewSet) {
    const tileset = { ...tilesetOfImages(name, images, link, setting), sheetColumns };
    if (!(await fileManager.begin(tileset, 'art'))) return;
  } else {
    const { length } = session.tileset.tiles;
    addArt(session, `Add ${counted(images.length, 'tile')}`, name, (set) => {
      const sized =
        length === 0
          ? patch(setTileSize(set, cellSizeOf(images[0])), { cell: setting.cell, sheetColumns })
          : set;
      return addSheetImages(sized, images, link);
    });
    session.selection.selectTile(session.tileset.tiles[length].id);
  }
  session.notices.clear('file');
  if (warnings.length > 0) session.notices.show('warning', warnings.join('\n'), 'file');
  await offerInference(session);
}
