import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_MAP } from '../../src/core/document/defaults';
import { parseTilesetFile } from '../../src/core/formats/tileset-file/tileset-file';
import { generate, solveMap } from '../../src/core/generation/generate';
import { Rules } from '../../src/core/rules/rules';
import { finish } from '../../src/core/solver/running';
import { ROOT } from './cli';
import { rulesOf, tile } from './tilesets';

export const mapOf = (width, height, settings = {}) => ({
  ...DEFAULT_MAP,
  width,
  height,
  ...settings,
});
export const solved = (rules, map, controls?) => finish(solveMap(rules, map, controls));
export const generated = (rules, map, controls?) => finish(generate(rules, map, controls));

export const bundledText = (name) =>
  readFileSync(join(ROOT, 'tilesets', `${name}.tileset.json`), 'utf8');
export const bundled = (name) => new Rules(parseTilesetFile(bundledText(name)));
export const walled = (socket) => ({ north: socket, east: socket, south: socket, west: socket });
export const tilesIn = (rules, cells) =>
  Array.from(cells, (cell: number) => rules.variants.list[cell].tileId);

const turning = { orientations: 'rotate' };

/** Corridors in a great deal of rock, so that luck joins nothing. */
export const HALLS = [
  tile('rock', 'wall', { weight: 8 }),
  tile('hall', 'wall door wall door', { ...turning, symmetry: 'half-turn', tags: ['way'] }),
  tile('bend', 'door door wall wall', { ...turning, tags: ['way'] }),
  tile('fork', 'door door door wall', { ...turning, weight: 0.3 }),
  tile('end', 'door wall wall wall', { ...turning, weight: 0.2 }),
];

/** Each corner is a step above or below the next, on a ring of five levels. Its rules reach far. */
export const TERRACES = Array.from({ length: 5 ** 4 }, (_, code) =>
  [0, 1, 2, 3].map((at) => Math.floor(code / 5 ** at) % 5),
)
  .filter((corners) =>
    corners.every((level, at) => [1, 4].includes((level - corners[(at + 1) % 4] + 5) % 5)),
  )
  .map((corners) =>
    tile(
      corners.join(''),
      corners.map((level, at) => `${level},${corners[(at + 1) % 4]}`).join(' '),
    ),
  );

/** Black and white by turns, which no odd ring allows. */
export const chess = () =>
  rulesOf([tile('black', 'b'), tile('white', 'w')], {
    sockets: [
      { id: 'b', matches: ['w'] },
      { id: 'w', matches: [] },
    ],
  });
