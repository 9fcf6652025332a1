/** Makes the tileset that a map brings along: its main one, and whatever else its cells show. */
import { TILE_DEFAULTS } from '../../document/defaults';
import type { Tile, Tileset } from '../../document/model';
import { appendTiles } from '../../edits/tiles';
import { checkLimits, updateTile } from '../../edits/update';
import { InputError } from '../../errors';
import type { Orientation, OrientationSet } from '../../grid/cell-type';
import { isQuarterTurn, SQUARE } from '../../grid/square/square-cell';
import { LIMITS } from '../../limits';
import { RasterMap } from '../../pixels/raster-caches';
import { counted, listed } from '../../words';
import { convertTileset } from './convert';
import { VariantFinder } from './finder';
import type { ImportResult } from './importer';
import type { ImportedTile, ImportedTileset, WangSet } from './model';
import { fits, mergedArt, mergedId } from './stacks';
import type { Piece, Stacks } from './stacks';
import { quoted } from './wording';

/** The one that the most cells use. */
export function mainTileset({ list }: Stacks): ImportedTileset {
  const counts = new Map<ImportedTileset, number>();
  for (const { pieces, count } of list) {
    for (const { tileset } of pieces) counts.set(tileset, (counts.get(tileset) ?? 0) + count);
  }
  if (counts.size === 0) throw new InputError('none of its tiles is in any of its tilesets');
  return [...counts].reduce((best, other) => (other[1] > best[1] ? other : best))[0];
}

/** Of the main tileset's Wang sets, the one that labels the most cells, if any labels one. */
export function mainWangSet(stacks: Stacks): WangSet | undefined {
  const main = mainTileset(stacks);
  const cellsOf = ({ labels }: WangSet): number => {
    const ids = new Set(labels.map(({ tile }) => tile));
    const isLabelled = ({ tileset, tile }: Piece): boolean => tileset === main && ids.has(tile.id);
    return stacks.list.reduce((sum, it) => sum + (it.pieces.some(isLabelled) ? it.count : 0), 0);
  };
  const scored = main.wangSets.map((set) => ({ set, cells: cellsOf(set) }));
  return scored.filter(({ cells }) => cells > 0).sort((a, b) => b.cells - a.cells)[0]?.set;
}

export function ownTiles(
  stacks: Stacks,
  wangSet: WangSet | undefined,
  isExample: boolean,
): ImportResult {
  const main = mainTileset(stacks);
  const used = new Set(stacks.list.flatMap(({ pieces }) => pieces.map(({ tile }) => tile)));
  // An example teaches nothing about the tiles that it lacks.
  const takesAll = !isExample && main.tiles.length <= LIMITS.tiles;
  const tiles = wangSet || takesAll ? main.tiles : tilesInUse(stacks, main);
  const base = convertTileset({ ...main, tiles }, wangSet, used);

  const turned = withTurnsUsed(base.tileset, stacks, main);
  // Where sockets steer the solver, it should not scatter what was placed by hand.
  const added = missingTiles(turned, stacks, main, wangSet && !isExample ? 0 : 1);
  const widened = turned.tiles.filter((tile, at) => tile !== base.tileset.tiles[at]);
  const unused = main.tiles.length - tiles.length;
  const others = new Set(stacks.list.flatMap(({ pieces }) => pieces.map(({ tileset }) => tileset)));
  others.delete(main);

  const idsOf = (list: readonly Tile[]): string => listed(list.map(({ id }) => quoted(id)));
  const notes = [
    added.length > 0 &&
      `Added ${counted(added.length, 'tile')} for merged layers, other tilesets or unlabelled art: ${idsOf(added)}.`,
    widened.length > 0 &&
      `Let ${counted(widened.length, 'tile')} turn or flip as in the map: ${idsOf(widened)}.`,
    unused > 0 && `Left out ${counted(unused, 'tile')} that no cell shows alone.`,
    ...[...others].map(({ name }) => `Of the tileset ${quoted(name)}, took only the art in use.`),
  ];
  return {
    tileset: appendTiles(turned, added),
    warnings: [...notes.filter((note) => note !== false), ...base.warnings],
  };
}

/** Those that fill a cell alone, since the rest are merged. Where none does, all that are used. */
function tilesInUse({ list }: Stacks, main: ImportedTileset): ImportedTile[] {
  const alone = list.filter(({ pieces }) => pieces.length === 1 && pieces[0].tileset === main);
  const pieces = (alone.length > 0 ? alone : list).flatMap((stack) => stack.pieces);
  const used = new Set(pieces.map(({ tile }) => tile));
  return main.tiles.filter((tile) => used.has(tile));
}

/** Tiled lets any tile be flipped by hand, whatever its tileset allows. */
function withTurnsUsed(tileset: Tileset, { list }: Stacks, main: ImportedTileset): Tileset {
  const isSquare = tileset.tileSize.width === tileset.tileSize.height;
  const turns = new Map<string, Orientation[]>();
  for (const { pieces } of list) {
    const [{ tileset: source, tile, orientation }] = pieces;
    if (pieces.length > 1 || source !== main || orientation === 0) continue;
    if (!isSquare && isQuarterTurn(orientation)) continue;
    turns.set(tile.name, [...(turns.get(tile.name) ?? []), orientation]);
  }
  const widen = (set: Tileset, [id, used]: [string, Orientation[]]): Tileset =>
    updateTile(set, id, (tile) => {
      const orientations = smallestSetWith([...SQUARE.orientationSets[tile.orientations], ...used]);
      return orientations === tile.orientations ? tile : { ...tile, orientations };
    });
  return checkLimits([...turns].reduce(widen, tileset));
}

function smallestSetWith(wanted: readonly Orientation[]): OrientationSet {
  const sets = Object.entries<readonly Orientation[]>(SQUARE.orientationSets);
  return sets.find(([, set]) => wanted.every((it) => set.includes(it)))![0] as OrientationSet;
}

/** A tile for each picture in the map that the tileset lacks. */
function missingTiles(
  tileset: Tileset,
  { list }: Stacks,
  main: ImportedTileset,
  weight: number,
): Tile[] {
  const finder = new VariantFinder(tileset);
  const marked = tileset.tiles.filter(({ edges }) => edges.north[0] !== null);
  const known = new Map(marked.map((tile) => [tile.id, tile]));
  const markedAs = (piece: Piece): Tile | undefined =>
    piece.tileset === main ? known.get(piece.tile.name) : undefined;

  const seen = new RasterMap<Tile>();
  const added: Tile[] = [];
  for (const stack of list) {
    const pieces = stack.pieces.filter((piece) => fits(piece, tileset.tileSize));
    // A tree on grass still meets its neighbours as grass, whichever other tile it looks like.
    const ground = pieces.length > 1 ? pieces.findLast(markedAs) : undefined;
    if (pieces.length === 0 || (!ground && finder.find(pieces))) continue;
    const image = mergedArt(pieces)!;
    const edges = ground && SQUARE.orientEdges(markedAs(ground)!.edges, ground.orientation);
    const id = (pieces[0].tileset === main ? '' : `${pieces[0].tileset.name} `) + mergedId(pieces);
    const tile = {
      id,
      ...TILE_DEFAULTS,
      weight,
      edges: edges ?? SQUARE.bySide(() => [null]),
      image,
    };
    if (ground || seen.getOrInsert(image, tile) === tile) added.push(tile);
    // No tileset can take more, so the rest need not be drawn.
    if (added.length > LIMITS.tiles) break;
  }
  return added;
}
