import { drawnArt } from '../art/art';
import { colorOf, meanTone, toneOf } from '../art/edges/edge-profile';
import { socketColorOn } from '../art/edges/socket-colors';
import { SOCKET_DEFAULTS } from '../document/defaults';
import type { Socket, Tileset } from '../document/model';
import { projectionOf } from '../document/tiles/projection';
import { setSegmentCount } from '../edits/tiles/edges';
import { freeId, updateTile } from '../edits/update';
import { InputError } from '../errors';
import { cellTypeOf } from '../grid/grids';
import { fromHex } from '../pixels/color';
import type { Raster } from '../pixels/raster';
import { pointAt } from '../points';
import type { TerrainArt } from './blend';
import { STOCK_TERRAINS } from './terrain';
import type { NewTerrain, Terrain } from './terrain';
import { paintTexture } from './textures';

export interface PreparedTerrain extends TerrainArt {
  readonly socket: string;
  /** That of a picked tile, unless it is 0. */
  readonly weight?: number;
  /** For a new terrain: art that differs from tile to tile, and still meets at the seams. */
  readonly paint?: (variation: number) => Raster;
}

/** Gives the terrain a socket, which is not `taken`. */
export function prepareTerrain(
  tileset: Tileset,
  terrain: Terrain,
  taken?: string,
): [Tileset, PreparedTerrain] {
  if (!('tileId' in terrain)) return prepareNew(tileset, terrain);
  const cellType = cellTypeOf(tileset);
  const tile = tileset.tiles.find(({ id }) => id === terrain.tileId)!;
  const art = drawnArt(tileset, tile, 0)!;
  const [current] = cellType.allSegments(tile.edges);
  const isLiquid = STOCK_TERRAINS.some((it) => it.name === current && it.texture === 'ripples');
  const ready = { art, isLiquid, weight: tile.weight || undefined };
  if (current !== null && current !== taken) return [tileset, { ...ready, socket: current }];

  const inCell = art.pixels.filter((_, at) => projectionOf(tileset).covers(pointAt(art, at)));
  const color = socketColorOn(colorOf(meanTone([...inCell].map(toneOf))), tileset.sockets);
  const [added, socket] = withSocket(tileset, { id: tile.id, color, ...SOCKET_DEFAULTS });
  const marked = updateTile(
    setSegmentCount(added, tile.id, cellType.sides, 1),
    tile.id,
    (undivided) => ({
      ...undivided,
      edges: cellType.bySide(() => [socket]),
    }),
  );
  return [marked, { ...ready, socket }];
}

function prepareNew(tileset: Tileset, terrain: NewTerrain): [Tileset, PreparedTerrain] {
  const { texture, walkable } = terrain;
  const ground = fromHex(terrain.color);
  const color = socketColorOn(ground, tileset.sockets);
  const id = terrain.name.trim();
  if (id === '') throw new InputError('A terrain needs a name.');
  const [added, socket] = withSocket(tileset, { id, color, walkable });
  const paint = (variation: number): Raster =>
    paintTexture(projectionOf(tileset), ground, texture, variation);
  const isLiquid = texture === 'ripples';
  return [added, { socket, art: paint(0), paint, isLiquid }];
}

function withSocket(tileset: Tileset, wanted: Socket): [Tileset, string] {
  const id = freeId(wanted.id, tileset.sockets);
  return [{ ...tileset, sockets: [...tileset.sockets, { ...wanted, id }] }, id];
}
