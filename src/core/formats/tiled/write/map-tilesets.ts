/** The tilesets of an exported map, and the number that each tile has in it. */
import { drawnArt } from '../../../art/art';
import type { GameTile } from '../../../document/game-data';
import { gameTurnOf, stepsOf } from '../../../document/game/game-turns';
import { levelSpaceOf } from '../../../document/game/level-space';
import type { MapSpec, Tile, Tileset } from '../../../document/model';
import { isBig } from '../../../document/tiles/footprint';
import { Variants } from '../../../document/tiles/variants';
import type { CellType, Orientation } from '../../../grid/cell-type';
import { SQUARE } from '../../../grid/square/square-cell';
import { clamp } from '../../../numbers';
import { orientRaster, pixelAt, rasterFrom } from '../../../pixels/raster';
import type { Raster } from '../../../pixels/raster';
import { sameSize } from '../../../points';
import type { Size } from '../../../points';
import { Atlas } from '../../export/atlas';
import type { ExportTarget } from '../../export/exporter';
import type { GameTileset } from '../../export/game-files';
import { COVERED, Origins } from '../../export/origins';
import { ArtFrame, offsetOfArt } from '../../import/art-frame';
import { fromGid, NO_TILE, toGid } from '../../import/model';
import type { Anchoring } from '../anchors';
import { isTiledSource } from './source';

const FIRST_GID = 1;

/** The ids that one tileset has in the map. */
export interface GidRange {
  /** One of the game's, our tiles, or the pictures of objects that neither has. */
  readonly set: GameTileset | 'own' | 'objects';
  readonly firstGid: number;
  /** Whether the level listed it, so that it is written even if nothing uses it. */
  readonly isListed: boolean;
}

export class MapTilesets {
  readonly variants: Variants;
  readonly origins: Origins;
  readonly atlas: Atlas;
  readonly ranges: readonly GidRange[];
  /** By variant. */
  readonly gids: readonly number[];
  /** The tiles of the range 'objects', by id. */
  readonly pictures: Raster[] = [];
  private readonly objectGids = new Map<string, number>();

  /** The numbers are the same for every seed. */
  constructor(
    private readonly tileset: Tileset,
    map: MapSpec,
    { options, files }: ExportTarget,
  ) {
    const variants = (this.variants = new Variants(tileset));
    const { cellType } = variants;
    const frame = ArtFrame.of(tileset, levelSpaceOf(tileset, map).box);
    const origins = (this.origins = new Origins(tileset, variants, files, suitsTiled, frame));
    const shown = [
      ...map.layers.flatMap(({ game }) => game?.objects ?? []),
      ...[...map.markers, ...tileset.tiles].flatMap(({ object }) => object ?? []),
    ].flatMap(({ tile }) => tile ?? []);
    const arts = new Map(shown.map((art) => [keyOf(art), art]));
    const holders = holdersOf(tileset);
    const found = [...arts].map(([key, art]) => {
      const tile = holders.get(key);
      const isRedrawn = tile && variants.placed(tile.id, 0).some((it) => origins.isOwn(it));
      const placing = isRedrawn ? undefined : origins.find({ ...art, orientation: 0 });
      return { key, tile, placing };
    });
    const { extrude } = options;
    const only = origins.isOwn.bind(origins);
    const turnArt = (art: Raster, turn: Orientation): Raster | undefined =>
      flagged(cellType, art, turn);
    this.atlas = new Atlas(tileset, variants, {
      turns: true,
      turnArt,
      animates: true,
      extrude,
      only,
    });

    const used = [...origins.placings, ...found.map(({ placing }) => placing)];
    this.ranges = rangesOf(
      map,
      origins,
      used.flatMap((it) => (it && it !== COVERED ? it.set : [])),
      this.atlas.grid.width * this.atlas.grid.height,
    );
    const firstGids = new Map(this.ranges.map(({ set, firstGid }) => [set, firstGid]));
    const gidIn = (set: GidRange['set'], id: number, orientation: Orientation): number =>
      toGid(firstGids.get(set)! + id, orientation, cellType);
    this.gids = variants.list.map(({ index }) => {
      const [theirs, ours] = [origins.placings[index], this.atlas.placings[index]];
      if (theirs)
        return theirs === COVERED ? NO_TILE : gidIn(theirs.set, theirs.id, theirs.orientation);
      return ours ? gidIn('own', ours.cell, gameTurnOf(cellType, ours.turn)!) : NO_TILE;
    });
    for (const { key, tile, placing } of found) {
      if (placing) this.objectGids.set(key, gidIn(placing.set, placing.id, 0));
      else if (tile) {
        const picture = pictureOf(tileset, tile);
        const id = picture && gidIn('objects', this.pictures.push(picture) - 1, 0);
        this.objectGids.set(key, id ?? this.gids[variants.find(tile.id, 0)!.index]);
      }
    }
  }

  /** Of an object's art. NO_TILE if neither the game nor we have it. */
  gidOf(art: GameTile): number {
    const { id, orientation } = fromGid(this.objectGids.get(keyOf(art)) ?? NO_TILE);
    return id && toGid(id, SQUARE.compose(orientation, art.orientation ?? 0));
  }

  rangeOf(gid: number): GidRange | undefined {
    const { id } = fromGid(gid);
    return this.ranges.findLast(({ firstGid }) => firstGid <= id);
  }

  anchoringOf(gid: number): Anchoring {
    const { tileset } = this;
    const { set, firstGid = 0 } = this.rangeOf(gid) ?? {};
    if (typeof set !== 'object')
      return { size: tileset.tileSize, offset: set === 'own' ? offsetOfArt(tileset) : undefined };
    const tile = set.tiles.get(fromGid(gid).id - firstGid);
    const alignment = isTiledSource(set) ? set.alignment : undefined;
    return { size: tile?.image ?? set.tileSize, offset: tile?.offset, alignment };
  }
}

/** Art as flags turn it. Nothing where they cannot, or would resample it in a way of Tiled's own. */
function flagged(cellType: CellType, art: Raster, orientation: Orientation): Raster | undefined {
  const turn = gameTurnOf(cellType, orientation);
  const steps = turn === undefined ? undefined : stepsOf(cellType, turn);
  return steps?.sixths === 0 ? orientRaster(art, steps.first) : undefined;
}

function suitsTiled(set: GameTileset): boolean {
  return isTiledSource(set) || set.sheet !== undefined;
}

function keyOf({ source, id }: GameTile): string {
  return `${id} ${source}`;
}

/** For each of the game's tiles that objects show, the first of ours that holds its picture. */
function holdersOf({ tiles }: Tileset): Map<string, Tile> {
  return new Map(
    tiles.toReversed().flatMap((tile) => {
      const art = tile.object?.tile;
      return art && !art.orientation && tile.image && !tile.empty ? [[keyOf(art), tile]] : [];
    }),
  );
}

/** It lies at the bottom left of the tile's art. Nothing if it is just one cell, which the atlas has. */
function pictureOf(tileset: Tileset, tile: Tile): Raster | undefined {
  const { tileSize } = tileset;
  const [art, { box }] = [drawnArt(tileset, tile, 0)!, tile.object!];
  const fit = (side: keyof Size): number => clamp(Math.round(box[side]), 1, art[side]);
  const size = { width: fit('width'), height: fit('height') };
  if (sameSize(size, tileSize) && !isBig(tile)) return undefined;
  return rasterFrom(size, (x, y) => pixelAt(art, x, art.height - size.height + y));
}

/** Each of the level's tilesets keeps its first id, unless the one before it has grown into that. */
function rangesOf(
  map: MapSpec,
  origins: Origins,
  used: readonly GameTileset[],
  ownCount: number,
): GidRange[] {
  const listed = map.game?.tilesets ?? [];
  const wanted = new Map<GameTileset, number | undefined>();
  for (const { source, firstGid } of listed.toSorted((a, b) => a.firstGid - b.firstGid)) {
    const set = origins.source(source);
    if (set && !wanted.has(set)) wanted.set(set, firstGid);
  }
  for (const set of used) if (!wanted.has(set)) wanted.set(set, undefined);
  let next = FIRST_GID;
  const range = (set: GidRange['set'], count: number, given?: number): GidRange => {
    const firstGid = Math.max(next, given ?? next);
    next = firstGid + count;
    return { set, firstGid, isListed: given !== undefined };
  };
  const countOf = ({ tiles }: GameTileset): number =>
    [...tiles.keys()].reduce((most, id) => Math.max(most, id), 0) + 1;
  return [
    ...[...wanted].map(([set, firstGid]) => range(set, countOf(set), firstGid)),
    range('own', ownCount),
    range('objects', 0),
  ];
}
