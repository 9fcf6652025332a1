/** The half of `import` that makes tiles of images: a sheet, or a file for each tile. */
import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { InvalidArgumentError } from 'commander';
import type { Command } from 'commander';
import { switchOffIsolatedTiles } from '../../core/diagnostics/tileset/groups';
import type { Tileset } from '../../core/document/model';
import { footprintOf, isBig } from '../../core/document/tiles/footprint';
import { InputError, within } from '../../core/errors';
import { tilesetOfImages } from '../../core/formats/sheet/add-images';
import { findBigTiles, tileImages, withParts } from '../../core/formats/sheet/big-tiles';
import { findSheet, firstGrid, listTilesets } from '../../core/formats/sheet/sheet';
import type { Sheet } from '../../core/formats/sheet/sheet';
import { shrinkFactor, shrinkNotes } from '../../core/formats/sheet/shrink';
import { leftOverNotes, sliceAnimated } from '../../core/formats/sheet/slice';
import type { SheetGrid } from '../../core/formats/sheet/slice';
import { analyzeArt } from '../../core/inference/analyze-art';
import { MAX_TOLERANCE } from '../../core/inference/edge-clusters';
import { proposeSockets, strandedTiles, suggestedOptions } from '../../core/inference/infer';
import { LIMITS } from '../../core/limits';
import { parseHex, toHex } from '../../core/pixels/color';
import type { Color } from '../../core/pixels/color';
import type { Size } from '../../core/points';
import { counted, sizeOf, someListed } from '../../core/words';
import { isAnyImageName } from '../../protocol/files';
import { readSheets, readTileFolder, readTileImages } from '../files/images';
import { addCellOptions, CELL_FLAGS, chooseSetting } from './import-grid';
import type { CellFlags } from './import-grid';
import { refuseFlags, sizeUpTo, wholeNumber } from './options';
import { refuseToOverwrite } from './out-file';
import { report, reportWarnings } from './output';

export interface ImageOptions extends CellFlags {
  readonly out: string;
  readonly tile?: Size;
  readonly margin?: number;
  readonly spacing?: number;
  readonly key?: Color;
  readonly tileset?: string;
  readonly link?: boolean;
  readonly singleCells?: boolean;
  readonly infer?: number | true;
  readonly turn?: boolean;
}

const GRID_FLAGS = ['tile', 'margin', 'spacing', 'key'] as const;
const SHEET_FLAGS = [...GRID_FLAGS, 'tileset', 'link', 'singleCells'] as const;
export const IMAGE_FLAGS = [...SHEET_FLAGS, ...CELL_FLAGS, 'infer', 'turn'] as const;

export function addImageOptions(command: Command): Command {
  const pixels = wholeNumber(0, LIMITS.sheetSide);
  return addCellOptions(command)
    .option('--tile <WxH>', 'sheet: the tile size (default: guessed)', sizeUpTo(LIMITS.sheetSide))
    .option('--margin <n>', 'sheet: pixels before the first tile', pixels)
    .option('--spacing <n>', 'sheet: pixels between tiles', pixels)
    .option('--key <rrggbb>', 'sheet: the colour that stands for transparency', parseColor)
    .option('--link', 'sheet or Tiled tileset: keep the image linked, so that it can be reloaded')
    .option('--single-cells', 'sheet: make no big tiles of art that runs across cells')
    .option('--tileset <name>', 'Aseprite: which tileset; --tile cuts the picture instead')
    .option(
      '--infer [tolerance]',
      'images, models, Tiled tileset: infer sockets and symmetry, and merge turned copies',
      wholeNumber(0, MAX_TOLERANCE),
    )
    .option('--turn', 'with --infer: let every tile turn and flip');
}

export function areImages(sources: readonly string[]): boolean {
  return areTiles(sources) || isAnyImageName(sources[0]);
}

export function importImages(sources: readonly string[], options: ImageOptions): Tileset {
  const [first] = sources;
  if (!areTiles(sources)) return inferred(cutSheet(first, options), options);
  refuseFlags(options, SHEET_FLAGS, 'images that are one tile each');
  const { images, warnings } =
    sources.length === 1
      ? readTileFolder(first)
      : { images: readTileImages(sources), warnings: [] };
  for (const { path } of images) refuseToOverwrite(path, options.out);
  const name = basename(dirname(resolve(images[0].path)));
  reportWarnings(first, [...warnings, ...shrinkNotes(images.map(({ fullSize }) => fullSize))]);
  for (const image of images) reportWarnings(image.path, image.warnings);
  const shape = chooseSetting(
    first,
    images.map(({ image }) => image),
    options,
    true,
  );
  return inferred(tilesetOfImages(name, images, undefined, shape), options);
}

function areTiles(sources: readonly string[]): boolean {
  // With the separator at its end, only a folder is found.
  return sources.length > 1 || existsSync(join(sources[0], sep));
}

function cutSheet(path: string, options: ImageOptions): Tileset {
  const sheet = chooseSheet(path, options);
  const grid = chooseGrid(path, sheet, options);
  if (shrinkFactor(grid.tileSize) > 1) {
    refuseFlags(options, ['link'], `tiles of over ${LIMITS.tileSide} pixels, which are shrunk`);
  }
  reportWarnings(path, [
    ...sheet.warnings,
    ...leftOverNotes(sheet.image, grid),
    ...shrinkNotes([grid.tileSize]),
  ]);
  return within(path, () => {
    const cuts = sliceAnimated(sheet, grid);
    const singles = tileImages(cuts, []).map(({ image }) => image);
    const shape = chooseSetting(path, singles, options, !options.tile);
    // An Aseprite tileset's cells are in no layout of the author's, and only squares join up on a sheet.
    const isApart = options.singleCells || sheet.tileset !== undefined || shape.cell;
    const groups = isApart ? [] : findBigTiles(cuts);
    const link = options.link ? { path: resolve(path), sheet, grid } : undefined;
    const tileset = tilesetOfImages(
      sheet.name,
      tileImages(withParts(cuts, groups), groups),
      link,
      shape,
    );
    const big = tileset.tiles
      .filter(isBig)
      .map((tile) => `"${tile.id}" (${sizeOf(footprintOf(tile))})`);
    if (big.length > 0) {
      const made = `${counted(big.length, 'big tile')}, which --single-cells leaves as cells`;
      report(`${path}: made ${made}: ${someListed(big)}`);
    }
    return tileset;
  });
}

function chooseSheet(path: string, options: ImageOptions): Sheet {
  const sheets = readSheets(path);
  return within(path, () => {
    const { tileset, tile } = options;
    if (tileset !== undefined) return findSheet(sheets, tileset);
    if (tile || sheets.length === 1) return sheets[0];
    if (sheets.length === 2) return sheets[1];
    throw new InputError(
      `has the tilesets ${listTilesets(sheets)}; name one with --tileset, or cut the picture with --tile`,
    );
  });
}

function chooseGrid(path: string, sheet: Sheet, options: ImageOptions): SheetGrid {
  const { tile, margin, spacing, key } = options;
  if (sheet.tileset !== undefined) {
    refuseFlags(
      options,
      GRID_FLAGS,
      'an Aseprite tileset; the picture is cut when --tile is given without --tileset',
    );
    report(`${path}: took the tileset "${sheet.tileset}"`);
    return sheet.grid!;
  }
  // A script that gives the size gets no guesses at all.
  const base: SheetGrid = tile ? { tileSize: tile, margin: 0, spacing: 0 } : firstGrid(sheet);
  const grid = {
    tileSize: base.tileSize,
    margin: margin ?? base.margin,
    spacing: spacing ?? base.spacing,
    key: key ?? base.key,
  };
  if (!tile) report(`${path}: guessed ${flagsOf(grid)}`);
  return grid;
}

function flagsOf({ tileSize, margin, spacing, key }: SheetGrid): string {
  const flags = `--tile ${tileSize.width}x${tileSize.height} --margin ${margin} --spacing ${spacing}`;
  return key === undefined ? flags : `${flags} --key ${toHex(key).slice(1)}`;
}

export function inferred(tileset: Tileset, { infer, turn = false, out }: ImageOptions): Tileset {
  if (infer === undefined) return tileset;
  const analysis = analyzeArt(tileset);
  const suggested = suggestedOptions(tileset, analysis);
  const tolerance = infer === true ? suggested.tolerance : infer;
  // Corners are never compared pixel by pixel, which is what 0 asks for.
  const asksForEdges = tolerance === 0 || (infer !== true && suggested.matchBy === 'nothing');
  const matchBy = asksForEdges ? 'edges' : suggested.matchBy;
  const proposal = proposeSockets(tileset, analysis, {
    ...suggested,
    tolerance,
    matchBy,
    letsTurn: turn,
  });
  const { tileset: result, ids } = switchOffIsolatedTiles(proposal);
  const found = `${counted(result.sockets.length, 'socket')} for ${counted(result.tiles.length, 'tile')}`;
  const how =
    matchBy === 'nothing'
      ? 'since few edges look alike'
      : `by ${matchBy} at tolerance ${tolerance}`;
  report(`${out}: inferred ${found}, ${how}`);
  if (ids.length > 0) {
    const names = someListed(ids.map((id) => `"${id}"`));
    reportWarnings(out, [
      `Switched off ${counted(ids.length, 'tile')} that can never meet the others: ${names}.`,
    ]);
  }
  if (!turn && strandedTiles(result).size > 0) {
    report(
      `${out}: some tiles have a side that nothing fits; --turn lets every tile turn and flip`,
    );
  }
  return result;
}

function parseColor(text: string): Color {
  const color = parseHex(text);
  if (color === undefined) throw new InvalidArgumentError('It must be a colour such as ff00ff.');
  return color;
}
