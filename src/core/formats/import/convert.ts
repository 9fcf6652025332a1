/** Makes one of our tilesets from a Tiled tileset and at most one of its Wang sets. */
import { TILE_DEFAULTS } from '../../document/defaults';
import { gameTurnOf, turnsBySixths } from '../../document/game/game-turns';
import { exceededLimit } from '../../document/limits';
import type { Socket, Tile } from '../../document/model';
import { projectionOf } from '../../document/tiles/projection';
import type { ArtSetting } from '../../document/tiles/projection';
import { freeId } from '../../edits/update';
import { InputError } from '../../errors';
import type { CellType, OrientationSet } from '../../grid/cell-type';
import type { GridName } from '../../grid/grid';
import { cellTypeOf } from '../../grid/grids';
import { LIMITS } from '../../limits';
import { CLEAR } from '../../pixels/color';
import { blankRaster } from '../../pixels/raster';
import { sameSize } from '../../points';
import { counted, listed, sizeOf } from '../../words';
import { blankTileset } from '../sheet/add-images';
import { guessSetting, suggestGrid } from '../sheet/outline';
import { ArtFrame, offsetOfArt } from './art-frame';
import { settingOf, shrinkNotesOf, unmarkedTile } from './game-tiles';
import type { TileFit } from './game-tiles';
import type { ImportResult } from './importer';
import type { ImportedTile, ImportedTileset, WangSet } from './model';
import { commonestSize, PixelBudget, sizeForAll } from './sizes';
import { wangNames } from './wang-names';
import { leftOut, quoted } from './wording';

/** The slots along a side, counted from the one in its middle. */
const SEGMENT_SLOTS = { edge: [0], corner: [-1, 1], mixed: [-1, 0, 1] } as const;

const WITHOUT_TURNS: Partial<Record<OrientationSet, OrientationSet>> = {
  rotate: 'fixed',
  all: 'flips',
};

/** Without a name, the only one. Among several, it does not guess. */
export function findWangSet({ wangSets }: ImportedTileset, name?: string): WangSet | undefined {
  const known = listed(wangSets.map((set) => quoted(set.name))) || 'none';
  if (name === undefined) {
    if (wangSets.length <= 1) return wangSets.at(0);
    throw new InputError(`has the Wang sets ${known}; choose one with --wangset`);
  }
  const found = wangSets.find((set) => set.name === name);
  if (found) return found;
  throw new InputError(`there is no Wang set ${quoted(name)}; the tileset has ${known}`);
}

/** What a level says of the tileset that it brings along. */
export interface TilesInUse {
  /** The caller adds these, so they are not listed as lost. */
  readonly tiles: ReadonlySet<ImportedTile>;
  readonly fit: TileFit;
}

/** With a Wang set, the tiles that it labels. Without one, all that have anything drawn on them. */
export function convertTileset(
  source: ImportedTileset,
  wangSet?: WangSet,
  use?: TilesInUse,
): ImportResult {
  const labels = new Map(wangSet?.labels.map(({ tile, slots }) => [tile, slots]));
  const isWanted = (tile: ImportedTile): boolean => (wangSet ? labels.has(tile.id) : isDrawn(tile));
  const wanted = source.tiles.filter(isWanted);
  if (wanted.length === 0) {
    const cause = wangSet
      ? `the Wang set ${quoted(wangSet.name)} labels no tile that has an image`
      : 'there are no tiles with anything drawn on them';
    throw new InputError([cause, ...source.warnings].join('\n'));
  }
  const file = !use && source.path ? { id: source.name, path: source.path } : undefined;
  const fit = use?.fit ?? { ...fitFor(source, wanted), source: file?.id };
  const { frame } = fit;
  const [cell, setting] = [frame?.rect ?? fit.cell, settingOf(fit)];
  const { tileSize, cellType } = projectionOf(setting);
  const { orientations, warnings: unturned } = turnsOn(setting, source.orientations);

  const fitting = wanted.filter(
    (tile) =>
      frame?.holds({ tile }) ??
      (tile.image.width <= cell.width && tile.image.height <= cell.height),
  );
  const budget = new PixelBudget();
  const names = wangSet && wangNames(cellType, source.tiles, wangSet);
  const tiles = fitting.map((tile): Tile => {
    budget.spend(cell);
    const plain = { ...unmarkedTile(tile, fit), id: names?.get(tile) ?? tile.name, orientations };
    return wangSet ? marked(cellType, plain, wangSet, labels.get(tile.id)!) : plain;
  });
  const blank = blankTileset(source.name, setting);
  const sockets = wangSet ? socketsOf(cellType, wangSet, tiles) : blank.sockets;
  if (wangSet && sockets[0].id === wangSet.colors[0].id) {
    // Authors leave the background without a colour, and Tiled then keeps no tile for it.
    const plain = { ...TILE_DEFAULTS, id: freeId('clear', tiles), image: blankRaster(tileSize) };
    tiles.push({ ...plain, edges: edgesOf(cellType, wangSet, Array<number>(8).fill(0)) });
  }
  const tileset = { ...blank, sockets, tiles, ...(file && { sources: [file] }) };
  const excess = exceededLimit(tileset);
  if (excess) throw new InputError(excess);

  const idsOf = (list: readonly ImportedTile[]): string[] => list.map(({ id }) => String(id));
  const fits = new Set(fitting);
  const tooLarge = wanted.filter((tile) => !fits.has(tile) && !use?.tiles.has(tile));
  const smaller = idsOf(fitting.filter(({ image }) => !frame && !sameSize(image, cell)));
  const padded = `Padded ${counted(smaller.length, 'smaller tile')} to ${sizeOf(cell)}: ${listed(smaller)}.`;
  // A level's tiles stay the game's own, so what is left out here is not missed there.
  const warnings = [
    ...(wangSet && !use ? lossesOf(source, wangSet) : (wangSet?.warnings ?? [])),
    ...(smaller.length > 0 ? [padded] : []),
    ...shrinkNotesOf(fit),
    ...leftOut('tile', idsOf(tooLarge), ` too large for ${sizeOf(cell)}`),
    ...unturned,
    ...source.warnings,
  ];
  return { tileset, warnings };
}

/** The same tiles on a grid that their file does not name, with the cell where their outline puts it. */
export function onGrid(source: ImportedTileset, grid: GridName): ImportedTileset {
  if (grid === (source.layout?.grid ?? 'square')) return source;
  const drawn = source.tiles.filter(isDrawn);
  if (drawn.length === 0) return source;
  const size = commonestSize(drawn);
  const setting = guessSetting(
    grid,
    drawn.map(({ image }) => image).filter((it) => sameSize(it, size)),
  );
  if (!setting.cell) return { ...source, layout: undefined };
  const [offset, { width, height, side }] = [offsetOfArt(setting), setting.cell];
  const tiles = source.tiles.map((tile) => ({ ...tile, offset }));
  return laidOn(cellTypeOf(setting), {
    ...source,
    tiles,
    layout: { grid, cell: { width, height, side } },
  });
}

/** The grid that its file names, or else the one that its art plainly has. */
export function likelyGridOf({ layout, wangSets, tiles }: ImportedTileset): GridName {
  const images = wangSets.length > 0 ? [] : tiles.filter(isDrawn).map(({ image }) => image);
  return layout?.grid ?? suggestGrid(images) ?? 'square';
}

/** A Wang set labels four sides, and so says nothing of hexagons. */
export function laidOn(cellType: CellType, tileset: ImportedTileset): ImportedTileset {
  if (!turnsBySixths(cellType)) return tileset;
  const names = tileset.wangSets.map(({ name }) => quoted(name));
  const lost = leftOut('Wang set', names, ', which cannot label six sides');
  return { ...tileset, wangSets: [], warnings: [...tileset.warnings, ...lost] };
}

/** For a tileset that comes by itself. */
function fitFor({ layout }: ImportedTileset, tiles: readonly ImportedTile[]): TileFit {
  const cell = sizeForAll(tiles);
  const all = tiles.map((tile) => ({ tile }));
  const usual = all.filter(
    ({ tile: { image } }) => image.width <= cell.width && image.height <= cell.height,
  );
  return { cell, frame: layout && ArtFrame.round(layout.grid, layout.cell, usual, all) };
}

/** As many of the wanted turns as its tiles can take. */
function turnsOn(
  setting: ArtSetting,
  wanted: OrientationSet,
): { orientations: OrientationSet; warnings: string[] } {
  const projection = projectionOf(setting);
  const { cellType } = projection;
  if (cellType.orientationSets[wanted].some((it) => gameTurnOf(cellType, it) === undefined)) {
    const warning =
      'The tiles come in upright, since Tiled turns their pictures and not their ground.';
    return { orientations: 'fixed', warnings: [warning] };
  }
  if (projection.canTake(wanted)) return { orientations: wanted, warnings: [] };
  return {
    orientations: WITHOUT_TURNS[wanted]!,
    warnings: ['Tiles that are not square cannot turn.'],
  };
}

export function isDrawn({ image }: ImportedTile): boolean {
  return image.pixels.some((color) => color !== CLEAR);
}

function marked(cellType: CellType, tile: Tile, wangSet: WangSet, slots: readonly number[]): Tile {
  const weight = slots.reduce((all, color) => all * wangSet.colors[color].probability, tile.weight);
  return {
    ...tile,
    // Rounded, so that three times 0.1 is saved as 0.001.
    weight: Math.min(Number(weight.toPrecision(12)) || 0, LIMITS.weight),
    edges: edgesOf(cellType, wangSet, slots),
  };
}

function edgesOf(
  cellType: CellType,
  { type, colors }: WangSet,
  slots: readonly number[],
): Tile['edges'] {
  return cellType.bySide((side) =>
    SEGMENT_SLOTS[type].map((step) => colors[slots.at(2 * cellType.directionOf(side) + step)!].id),
  );
}

/** All of the author's colours, and the lack of one where a tile has that. */
function socketsOf(cellType: CellType, { colors }: WangSet, tiles: readonly Tile[]): Socket[] {
  const isUsed = tiles.some(({ edges }) => cellType.allSegments(edges).includes(colors[0].id));
  return colors.slice(isUsed ? 0 : 1).map(({ id, color, walkable }) => ({ id, color, walkable }));
}

function lossesOf({ tiles, wangSets }: ImportedTileset, wangSet: WangSet): string[] {
  const labelled = new Set(wangSet.labels.map(({ tile }) => tile));
  const present = new Set(tiles.map(({ id }) => id));
  const unlabelled = tiles.filter((tile) => !labelled.has(tile.id) && isDrawn(tile));
  const others = wangSets.filter(({ name }) => name !== wangSet.name);
  return [
    ...leftOut(
      'tile',
      unlabelled.map(({ id }) => String(id)),
      ` that the Wang set ${quoted(wangSet.name)} does not label`,
    ),
    ...leftOut(
      'label',
      [...labelled].filter((id) => !present.has(id)).map(String),
      ' of tiles that the tileset lacks',
    ),
    ...leftOut(
      'other Wang set',
      others.map(({ name }) => quoted(name)),
    ),
    ...wangSet.warnings,
  ];
}
