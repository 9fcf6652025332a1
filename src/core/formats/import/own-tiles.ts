/** Makes the tileset that levels bring along: their main one, and whatever else they show. */
import { mapById } from '../../collections';
import { orientationOf, turnsBySixths } from '../../document/game/game-turns';
import { LevelSpace } from '../../document/game/level-space';
import { tileDigest } from '../../document/game/tile-digest';
import type { Tile, Tileset } from '../../document/model';
import type { ArtSetting } from '../../document/tiles/projection';
import { Variants } from '../../document/tiles/variants';
import { checkLimits } from '../../edits/update';
import type { CellType, Orientation, OrientationSet } from '../../grid/cell-type';
import { cellTypeOf } from '../../grid/grids';
import { isQuarterTurn } from '../../grid/square/square-cell';
import { LIMITS } from '../../limits';
import { sumOf } from '../../numbers';
import type { Size } from '../../points';
import { sizeOf, uniqueNamer } from '../../words';
import { blankTileset } from '../sheet/add-images';
import { ArtFrame } from './art-frame';
import { convertTileset, isDrawn } from './convert';
import { pictureTile, settingOf, shrinkNotesOf, unmarkedTile, withGameTurns } from './game-tiles';
import type { TileFit } from './game-tiles';
import type { ImportResult } from './importer';
import type { Levels, Piece } from './levels';
import type { ImportedTile, MapTileset, WangSet } from './model';
import { wangNames } from './wang-names';

export interface OwnTiles extends ImportResult {
  /** The name of the variant that shows it. */
  find(piece: Piece): string | undefined;
}

/** The one that the most cells use. */
export function mainTileset(levels: Levels): MapTileset {
  return commonest(levels, ({ tileset }) => tileset.name).tileset;
}

/** Of the main tileset's Wang sets, the one that labels the most cells, if any labels one. */
export function mainWangSet(levels: Levels): WangSet | undefined {
  const main = mainTileset(levels);
  const pieces = piecesOf(levels).filter(({ tileset }) => tileset.name === main.name);
  const cellsOf = ({ labels }: WangSet): number => {
    const ids = new Set(labels.map(({ tile }) => tile));
    return sumOf(pieces.map(({ tile, count }) => (ids.has(tile.id) ? count : 0)));
  };
  const scored = main.wangSets.map((set) => ({ set, cells: cellsOf(set) }));
  return scored.filter(({ cells }) => cells > 0).sort((a, b) => b.cells - a.cells)[0]?.set;
}

/** `takesAll` also takes the main tileset's unlabelled tiles that no cell shows. */
export function ownTiles(
  levels: Levels,
  wangSet: WangSet | undefined,
  takesAll: boolean,
): OwnTiles {
  const [main, pieces] = [mainTileset(levels), piecesOf(levels)];
  const { width, height } = commonest(levels, ({ tile }) => sizeOf(tile.image)).tile.image;
  const cell = { width, height };
  const labelled = new Set(wangSet?.labels.map(({ tile }) => tile));
  const unused = main.tiles.filter((tile) =>
    wangSet ? labelled.has(tile.id) : takesAll && isDrawn(tile),
  );
  const frame = frameFor(levels, unused);
  const files = mapById(levels.sources);
  const fitOf = ({ source }: MapTileset): TileFit => ({
    cell,
    frame,
    source: files.get(source!)?.path && source,
  });
  // Levels that each hold a copy of one tileset share its tiles.
  const keyOf = (set: MapTileset, tile: ImportedTile): string =>
    JSON.stringify([files.get(set.source!)?.tileset ?? set.source, tile.id, tileDigest(tile)]);

  const use = { tiles: new Set(pieces.map(({ tile }) => tile)), fit: fitOf(main) };
  const takesMain =
    wangSet || (takesAll && main.tiles.length <= LIMITS.tiles && main.tiles.some(isDrawn));
  const base: ImportResult = takesMain
    ? convertTileset(main, wangSet, use)
    : { tileset: blankTileset(main.name, settingOf(use.fit)), warnings: shrinkNotesOf(use.fit) };
  const cellType = cellTypeOf(base.tileset);
  const unique = uniqueNamer();
  const names = wangSet && wangNames(cellType, main.tiles, wangSet);
  const byName = new Map(main.tiles.map((tile) => [names?.get(tile) ?? tile.name, tile]));
  const tiles = new Map<string, Tile>();
  const originals = new Map<string, ImportedTile>();
  for (const tile of base.tileset.tiles) {
    const theirs = byName.get(tile.id);
    if (theirs) originals.set(keyOf(main, theirs), theirs);
    tiles.set(theirs ? keyOf(main, theirs) : tile.id, { ...tile, id: unique(tile.id) });
  }
  const nameIn = (set: MapTileset, name: string): string =>
    unique((set.name === main.name ? name : `${set.name} ${name}`).replaceAll('@', '_'));

  const places = new Map<Piece, [id: string, turn: Orientation]>();
  for (const piece of pieces) {
    const { tileset: set, tile, orientation } = piece;
    const baked = canTurn(cellType, cell, orientation) ? 0 : orientation;
    const key = keyOf(set, tile) + (baked || '');
    const upright = baked && frame ? tiles.get(keyOf(set, tile)) : undefined;
    const moved = orientationOf(cellType, baked);
    const known = tiles.get(key) ?? {
      ...unmarkedTile(tile, { ...fitOf(set), orientation: baked }),
      id: nameIn(
        set,
        baked
          ? `${names?.get(tile) ?? tile.name} ${frame && cellType.isMirrored(baked) ? 'flipped' : 'turned'}`
          : tile.name,
      ),
      ...(upright && moved !== undefined && { edges: cellType.orientEdges(upright.edges, moved) }),
      // Unmarked, it is never placed by the solver. A weight of 0 would make its cells faults.
      weight: tile.probability || 1,
    };
    tiles.set(key, baked ? known : withTurn(cellType, known, orientation));
    if (!baked) originals.set(key, tile);
    places.set(piece, [known.id, baked ? 0 : orientation]);
    if (tiles.size > LIMITS.tiles) break;
  }
  if (frame)
    for (const [key, tile] of originals)
      tiles.set(key, withGameTurns(tiles.get(key)!, tile, frame));
  const pictures = objectPictures(levels, base.tileset).map((it) => ({
    ...it,
    id: unique(it.id),
  }));
  const tileset: Tileset = checkLimits({
    ...base.tileset,
    tiles: [...tiles.values(), ...pictures],
  });
  const variants = new Variants(tileset);
  const others = levels.list
    .flatMap(({ tilesets }) => tilesets)
    .filter((it) => !takesMain || it !== main);
  return {
    tileset,
    find: (piece) => variants.find(...places.get(piece)!)?.name,
    warnings: [...base.warnings, ...others.flatMap(({ warnings }) => warnings)],
  };
}

/** It holds all that the levels show, and what it can of the pictures of objects and of `unused`. */
function frameFor(levels: Levels, unused: readonly ImportedTile[]): ArtFrame | undefined {
  const [first] = levels.list;
  const { box } = new LevelSpace(first, first.cell);
  const others = [...unused, ...shownByObjects(levels).map(({ tile }) => tile)];
  return ArtFrame.round(
    first.grid,
    box,
    piecesOf(levels),
    others.map((tile) => ({ tile })),
  );
}

/** Whether a tile can take a game turn as an orientation. A diamond that turned would lay tall art on its side. */
function canTurn(cellType: CellType, { width, height }: Size, turn: Orientation): boolean {
  if (cellType.fillsBox) return width === height || !isQuarterTurn(turn);
  return turnsBySixths(cellType);
}

/** A tile for each of the game's that an object shows. */
export function objectPictures(levels: Levels, setting: ArtSetting): Tile[] {
  return shownByObjects(levels).map(({ tile, source }) => {
    const isReferable = levels.sources.some((it) => it.id === source && it.path);
    return pictureTile(tile, setting, source, isReferable);
  });
}

function shownByObjects({ list }: Levels): { tile: ImportedTile; source: string }[] {
  const shown = new Map<string, { tile: ImportedTile; source: string }>();
  for (const { layers, markers, tilesets } of list) {
    const objects = [
      ...layers.flatMap(({ game }) => game.objects ?? []),
      ...markers.flatMap(({ object }) => object ?? []),
    ];
    for (const { source, id } of objects.flatMap(({ tile }) => tile ?? [])) {
      const key = `${id} ${source}`;
      const tile =
        !shown.has(key) &&
        tilesets.find((it) => it.source === source)?.tiles.find((it) => it.id === id);
      if (tile) shown.set(key, { tile, source });
    }
  }
  return [...shown.values()];
}

function piecesOf({ list }: Levels): Piece[] {
  return list.flatMap(({ pieces }) => pieces);
}

/** The first piece of the kind that has the most cells. */
function commonest(levels: Levels, kindOf: (piece: Piece) => string): Piece {
  const [pieces, counts] = [piecesOf(levels), new Map<string, number>()];
  for (const it of pieces) counts.set(kindOf(it), (counts.get(kindOf(it)) ?? 0) + it.count);
  return pieces.reduce((best, it) =>
    counts.get(kindOf(it))! > counts.get(kindOf(best))! ? it : best,
  );
}

/** Tiled lets any tile be flipped by hand, whatever its tileset allows. */
function withTurn(cellType: CellType, tile: Tile, turn: Orientation): Tile {
  const wanted = [...cellType.orientationSets[tile.orientations], turn];
  const sets = Object.entries<readonly Orientation[]>(cellType.orientationSets);
  const [smallest] = sets.find(([, set]) => wanted.every((it) => set.includes(it)))!;
  return { ...tile, orientations: smallest as OrientationSet };
}
