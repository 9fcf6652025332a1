/** Small sets on which to ask for playable maps, and the maps that are asked for. */
import { tilesetOfJson } from '../../src/core/formats/tileset-file/tileset-file';

const SOCKETS = { '#': 'rock', '.': 'way', '~': 'sky', '=': 'soil', '?': 'side' };

function tile(id, sides, weight, more = {}) {
  const [north, east, south, west] = [...sides].map((it) => SOCKETS[it]);
  return { id, weight, tags: [id], edges: { north, east, south, west }, ...more };
}

const turning = (symmetry) => ({ orientations: 'all', symmetry });
const nook = (id, weight) => tile(id, '##.#', weight, turning('mirror-x'));

export const MAZE_TILES = [
  tile('rock', '####', 8),
  tile('hall', '#.#.', 3, turning('mirror-xy')),
  tile('bend', '..##', 1, turning('diagonal-up')),
  tile('fork', '#...', 0.3, turning('mirror-x')),
  nook('end', 0.3),
  ...['chest', 'key', 'boss'].map((id) => nook(id, 0.1)),
  tile('gate', '#.#.', 0.1, turning('mirror-xy')),
];

const SECOND_LOCK = [nook('card', 0.1), tile('door', '#.#.', 0.1, turning('mirror-xy'))];
export const BRIDGE = tile('bridge', '....', 0.3, {
  passages: [
    ['north', 'south'],
    ['east', 'west'],
  ],
});
export const FLOOR = tile('floor', '....', 2);

export const SIDE_TILES = [
  tile('sky', '~?~?', 3, { empty: true }),
  tile('grass', '~?=?', 1, { blocks: true }),
  tile('soil', '=?=?', 1, { blocks: true }),
];
export const CLIMBING = [tile('ledge', '~?~?', 0.1), tile('ladder', '~?~?', 0.1)];

export const WALLED = { border: { north: 'rock', east: 'rock', south: 'rock', west: 'rock' } };
export const exactly = (number, ...tags) => tags.map((tag) => ({ tag, min: number, max: number }));
export const corners = (width, height) => [
  { kind: 'entrance', x: 0, y: 0 },
  { kind: 'exit', x: width - 1, y: height - 1 },
];

export function playableFile(tiles, map, more = {}) {
  const sockets = Object.values(SOCKETS).map((id) => ({ id, walkable: id === 'way' }));
  return { format: 'tilewright', version: 2, sockets, tiles, maps: [{ id: 'm', ...map }], ...more };
}

export const playableSet = (tiles, map, more = {}) => tilesetOfJson(playableFile(tiles, map, more));

const maze = (map, tiles = MAZE_TILES) =>
  playableFile(tiles, { width: 24, height: 18, ...WALLED, ...map });
const joined = (...constraints) => maze({ markers: corners(24, 18), connect: 'all', constraints });

export const KEYED = {
  connect: 'all',
  markers: [
    { kind: 'entrance', x: 0, y: 0 },
    { kind: 'exit', tag: 'boss' },
  ],
  counts: exactly(1, 'boss', 'key', 'gate'),
  constraints: [
    { kind: 'route', min: 40 },
    { kind: 'lock', key: 'key', lock: 'gate' },
  ],
};

const sideView = (connect) =>
  playableFile(SIDE_TILES, {
    width: 60,
    height: 18,
    border: { north: 'sky', south: 'soil' },
    presets: [0, 59].map((x) => ({ x, y: 14, tiles: ['grass'] })),
    movement: { kind: 'platformer', jumpUp: 2, jumpAcross: 3 },
    markers: [
      { kind: 'entrance', x: 0, y: 13 },
      { kind: 'exit', x: 59, y: 13 },
    ],
    connect,
  });

const halves = ['rock', 'way'];
const rooms = [
  tile('rock', '####', 10),
  tile('floor', '....', 5),
  {
    id: 'wall',
    weight: 5,
    orientations: 'rotate',
    edges: { north: 'rock', east: halves, south: 'way', west: halves.toReversed() },
  },
  {
    id: 'corner',
    tags: ['corner'],
    weight: 4,
    orientations: 'rotate',
    edges: { north: 'rock', east: halves, south: halves.toReversed(), west: 'rock' },
  },
];

/** Each is a file. */
export const PLAYABLE_CASES = {
  'six rooms': maze({ height: 24, counts: exactly(24, 'corner') }, rooms),
  apart: maze({
    counts: [{ tag: 'chest', min: 8 }],
    constraints: [{ kind: 'apart', tag: 'chest', min: 7 }],
  }),
  run: maze({ constraints: [{ kind: 'run', tag: 'hall', max: 2 }] }),
  mirror: maze({ constraints: [{ kind: 'mirror', axis: 'x' }] }),
  'mirror, joined': maze({ connect: 'all', constraints: [{ kind: 'mirror', axis: 'both' }] }),
  'no loops': joined({ kind: 'no-loops' }),
  'no dead ends': joined({ kind: 'no-dead-ends' }),
  'long route': joined({ kind: 'route', min: 90, max: 110 }),
  'short route': joined({ kind: 'route', max: 44 }),
  'keyed dungeon': maze(KEYED),
  'two locks': maze(
    {
      ...KEYED,
      counts: exactly(1, 'boss', 'key', 'gate', 'card', 'door'),
      constraints: [...KEYED.constraints, { kind: 'lock', key: 'card', lock: 'door' }],
    },
    [...MAZE_TILES, ...SECOND_LOCK],
  ),
  platformer: sideView('markers'),
  'platformer, no pits': sideView('all'),
};
