/** Small version 2 files. Of their sockets, only "land" can be walked. */

import { layersOf } from '../../src/core/document/layers';

export function plainTile(id, socket, fields = {}) {
  return { id, edges: { north: socket, east: socket, south: socket, west: socket }, ...fields };
}

/** One tile for each way of having land or water in the corners: c0 is all water, c15 all land. */
export function terrainTiles() {
  return Array.from({ length: 16 }, (_, bits) => {
    const [nw, ne, se, sw] = [0, 1, 2, 3].map((at) => ((bits >> at) & 1 ? 'land' : 'water'));
    const edges = { north: [nw, ne], east: [ne, se], south: [se, sw], west: [sw, nw] };
    const isPlain = bits === 0 || bits === 15;
    return { id: `c${bits}`, edges, ...(isPlain && { tags: [nw], weight: 8 }) };
  });
}

/** Each list of tiles becomes a subset and a layer of that name, with the fields in `settings`. */
export function layeredFile(tilesByLayer, map = {}, settings = {}) {
  const tiles = Object.values(tilesByLayer).flat();
  const sockets = new Set(tiles.flatMap(({ edges }) => Object.values(edges).flat()));
  const ids = Object.keys(tilesByLayer);
  return {
    format: 'tilewright',
    version: 2,
    sockets: [...sockets].map((id) => ({ id, walkable: id === 'land' })),
    tiles,
    subsets: ids.map((id) => ({ id, tiles: tilesByLayer[id].map((tile) => tile.id) })),
    maps: [{ id: 'map', ...map, layers: ids.map((id) => ({ id, subset: id, ...settings[id] })) }],
  };
}

export function soleLayer(map) {
  if (map.layers.length !== 1) throw new Error(`The map "${map.id}" has several layers.`);
  return layersOf(map)[0];
}
