/** The two terrains that a template blends: new ones, or plain tiles of the set. */
import { drawnArt } from '../art/art';
import type { MapLayer, Tile, Tileset } from '../document/model';
import { isBig } from '../document/tiles/footprint';
import { switchesOf } from '../document/tiles/tile-filters';
import { cellTypeOf } from '../grid/grids';
import type { TerrainTexture } from './textures';

export interface NewTerrain {
  readonly name: string;
  readonly color: string;
  readonly texture: TerrainTexture;
  readonly walkable: boolean;
}

export type Terrain = NewTerrain | { readonly tileId: string };

export const STOCK_TERRAINS: readonly NewTerrain[] = [
  { name: 'water', color: '#3f8fd2', texture: 'ripples', walkable: false },
  { name: 'sand', color: '#ecd08c', texture: 'grains', walkable: true },
  { name: 'grass', color: '#6fb84e', texture: 'tufts', walkable: true },
  { name: 'forest', color: '#2f7d4a', texture: 'tufts', walkable: false },
  { name: 'dirt', color: '#a9784c', texture: 'grains', walkable: true },
  { name: 'stone', color: '#8d93a3', texture: 'pebbles', walkable: true },
  { name: 'snow', color: '#e6eef7', texture: 'grains', walkable: true },
  { name: 'lava', color: '#e2562b', texture: 'ripples', walkable: false },
];

/** The tiles that can be a terrain: they are one cell, have art, and one socket all round or none. */
export function plainTiles(tileset: Tileset): Tile[] {
  const { tiles, sockets } = tileset;
  const plugs = new Set<string | null>(
    sockets.filter(({ id, matches }) => matches && !matches.includes(id)).map(({ id }) => id),
  );
  return tiles.filter((tile) => {
    if (isBig(tile)) return false;
    const [first, ...rest] = cellTypeOf(tileset).allSegments(tile.edges);
    return (
      drawnArt(tileset, tile, 0) && !plugs.has(first) && rest.every((socket) => socket === first)
    );
  });
}

/**
 * A tile of the layer that can be dragged across it without clashing with itself, and shows there:
 * ground to walk on, or else any terrain but the first, which is mostly the background.
 */
export function terrainToPaint(tileset: Tileset, layer: MapLayer): Tile | undefined {
  const isOn = switchesOf(tileset, layer);
  const socketOf = ({ edges }: Tile): string | null => cellTypeOf(tileset).allSegments(edges)[0];
  const tiles = plainTiles(tileset).filter((tile) => isOn(tile.id) && socketOf(tile) !== null);
  const others = tiles.filter((tile) => socketOf(tile) !== socketOf(tiles[0]));
  const isWalked = (tile: Tile): boolean =>
    tileset.sockets.some(({ id, walkable }) => walkable && id === socketOf(tile));
  return others.find(isWalked) ?? others.at(0) ?? tiles.at(0);
}

/** Water and sand in an empty set. Otherwise the newest terrain, under one that the set lacks. */
export function suggestedTerrains(tileset: Tileset): { ground: Terrain; top: Terrain } {
  const tiles = plainTiles(tileset);
  const unused = STOCK_TERRAINS.filter(({ name }) =>
    tileset.sockets.every(({ id }) => id !== name),
  );
  const choices = [...unused, ...STOCK_TERRAINS];
  const sockets = tiles.map(({ edges }) => cellTypeOf(tileset).allSegments(edges)[0]);
  // The first tile with a socket is mostly the bare one, and later ones have things on them.
  const bare = tiles.find((_, at) => sockets[at] === sockets.at(-1));
  if (!bare) return { ground: choices[0], top: choices[1] };
  return { ground: { tileId: bare.id }, top: choices[0] };
}
