/** The steps of bringing art in and marking it. Nothing changes until a dialog is confirmed. */
import { InputError, messageOf } from '../../core/errors';
import { addImages, checkImageCount, tilesetOfImages } from '../../core/formats/sheet/add-images';
import type { NamedImage } from '../../core/formats/sheet/slice';
import { sameSize } from '../../core/geometry';
import { surveyArt } from '../../core/inference/survey';
import { LIMITS } from '../../core/limits';
import type { Raster } from '../../core/pixels/raster';
import { DEFAULT_NAME } from '../../core/tileset/defaults';
import { setTileSize } from '../../core/tileset/edits/tile-size';
import { counted } from '../../core/words';
import { byName, stemOf } from '../../protocol/file-names';
import InferDialog from '../intake/InferDialog.svelte';
import SheetDialog from '../intake/SheetDialog.svelte';
import TemplateDialog from '../intake/TemplateDialog.svelte';
import type { Editor } from '../state/editor.svelte';
import { replaceWith } from './file-flows';
import { learnFrom, replaceFrom } from './sample-flows';

export async function openSheet(editor: Editor): Promise<void> {
  const sheet = await editor.host.openSheet();
  if (sheet) await slice(editor, sheet);
}

/** One file is a sheet or a new sample, and several are one tile each. */
export async function takeDropped(editor: Editor, files: readonly File[]): Promise<void> {
  const { host } = editor;
  const { hasSample } = editor.selection;
  if (files.length === 1) {
    return (hasSample ? replaceFrom : slice)(editor, await read(files[0], host.decodeSheet));
  }
  checkImageCount(files.length);
  const images: NamedImage[] = [];
  for (const file of files.toSorted((a, b) => byName.compare(a.name, b.name))) {
    images.push(await read(file, host.decodeTileImage));
  }
  const { tiles, tileSize } = editor.tileset;
  const isAdded = !hasSample && (tiles.length === 0 || sameSize(images[0].image, tileSize));
  await bringIn(editor, images, isAdded ? undefined : DEFAULT_NAME);
}

async function read(file: File, decode: (png: Uint8Array) => Promise<Raster>): Promise<NamedImage> {
  try {
    if (file.size > LIMITS.imageBytes) {
      throw new InputError(`is larger than the limit of ${LIMITS.imageBytes / 2 ** 20} MB`);
    }
    const bytes = await file.arrayBuffer().catch(() => {
      throw new InputError('cannot be read; if it is a folder, drop the images that are in it');
    });
    return { name: stemOf(file.name), image: await decode(new Uint8Array(bytes)) };
  } catch (error) {
    throw new InputError(`${file.name}: ${messageOf(error)}`, { cause: error });
  }
}

async function slice(editor: Editor, sheet: NamedImage): Promise<void> {
  editor.notices.clear('file');
  const answer = await editor.dialogs.ask(SheetDialog, { sheet });
  if (!answer) return;
  if (answer === 'sample') return learnFrom(editor, sheet);
  await bringIn(editor, answer.images, answer.isNewSet ? sheet.name : undefined, answer.columns);
}

/** Into the open set, or into a new one called `newName`. Then it offers to mark them. */
async function bringIn(
  editor: Editor,
  images: readonly NamedImage[],
  newName?: string,
  columns?: number,
): Promise<void> {
  const { document } = editor;
  const sheetColumns = columns && Math.min(columns, LIMITS.tiles);
  if (newName === undefined) {
    const { width, height } = images[0].image;
    const { length } = document.tileset.tiles;
    document.edit(`Add ${counted(images.length, 'tile')}`, (set) =>
      addImages(
        length === 0 ? { ...setTileSize(set, { width, height }), sheetColumns } : set,
        images,
      ),
    );
    editor.selection.selectTile(editor.tileset.tiles[length].id);
  } else {
    await replaceWith(
      editor,
      { tileset: { ...tilesetOfImages(newName, images), sheetColumns }, warnings: [] },
      true,
    );
    if (editor.document === document) return;
  }
  editor.notices.clear('file');
  if (await inferSockets(editor)) return;
  editor.notices.show('done', 'The new tiles have no sockets yet. Mark them, or infer them later.');
}

export async function inferSockets(editor: Editor): Promise<boolean> {
  const { tileset } = editor;
  const survey = surveyArt(tileset.tiles);
  const marked = await editor.dialogs.ask(InferDialog, { tileset, survey });
  return marked !== null && editor.edit('Infer sockets', () => marked);
}

export async function addFromTemplate(editor: Editor): Promise<void> {
  const { tileset } = editor;
  const filled = await editor.dialogs.ask(TemplateDialog, { tileset });
  if (!filled) return;
  editor.edit('Add terrain', () => filled);
  editor.selection.selectTile(editor.tileset.tiles.at(-1)!.id);
}
