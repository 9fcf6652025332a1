import { TILE_DEFAULTS } from '../../src/core/document/defaults';
import { labelOfName } from '../../src/core/document/tiles/variant-labels';

const [D, W] = ['door', 'wall'];
const edges = (north: string, east: string, south: string, west: string) => ({
  north,
  east,
  south,
  west,
});

/** Without art, so that each tile shows in its sockets' colours. */
export const halls = {
  name: 'Halls',
  tileSize: { width: 8, height: 8 },
  sockets: [
    { id: W, color: '#202020' },
    { id: D, color: '#f0c040', walkable: true },
  ],
  tiles: [
    { id: 'rock', edges: edges(W, W, W, W) },
    { id: 'hall', orientations: 'rotate', symmetry: 'mirror-xy', edges: edges(W, D, W, D) },
    { id: 'bend', orientations: 'rotate', edges: edges(D, D, W, W) },
    { id: 'end', orientations: 'rotate', edges: edges(W, W, D, W) },
  ],
  maps: [{ id: 'level', width: 10, height: 8, seed: 1 }],
};

/** What the window calls one of their variants. */
export const labelInHalls = (name: string) =>
  labelOfName({ tiles: halls.tiles.map((tile) => ({ ...TILE_DEFAULTS, ...tile })) }, name);

export const twoMaps = {
  ...halls,
  maps: [...halls.maps, { id: 'cellar', width: 6, height: 6, seed: 2 }],
};
