import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { findFieldWarnings } from '../../src/core/formats/tileset-file/field-warnings';
import {
  jsonOfTileset,
  parseTilesetFile,
  printTilesetFile,
  tilesetOfJson,
} from '../../src/core/formats/tileset-file/tileset-file';
import { mapSpec } from '../../src/protocol/schemas';
import { pack, unpack } from '../../src/protocol/wire';
import { foreignFieldsOf, FROZEN_FOLDER, withForeignFields } from '../support/frozen';
import { FAN, latticeMesh } from '../support/meshes';
import { refusalOf } from '../support/refusal';

const TEXT = readFileSync(join(FROZEN_FOLDER, 'mesh.tileset.json'), 'utf8');

const file = (map, more) => ({
  format: 'tilewright',
  version: 2,
  sockets: [{ id: 's' }],
  tiles: [{ id: 'a', orientations: 'rotate' }],
  maps: [map],
  ...more,
});
const saved = (json) => JSON.parse(printTilesetFile(tilesetOfJson(json))).maps[0];

describe('a mesh in a file', () => {
  it('opens as one row of cells, with its changes', () => {
    const [map] = parseTilesetFile(TEXT).maps;
    expect(findFieldWarnings(TEXT)).toEqual([]);
    expect(map).toMatchObject({ width: 6, height: 1, markers: [{ x: 0, y: 0 }, { x: 2 }] });
    expect(map.layers[0]).toMatchObject({
      border: { rim: 'grass' },
      mask: [{ x: 5, y: 0, width: 1, height: 1 }],
      zones: [{ area: [{ x: 1, width: 3 }] }],
      kept: { rows: ['0 0 0 1 1 .'] },
    });
  });

  it('is saved as it opens again, afresh, as changes and in the journal', () => {
    const set = parseTilesetFile(TEXT);
    for (const text of [printTilesetFile(set), printTilesetFile(set, { text: TEXT })]) {
      expect(parseTilesetFile(text)).toEqual(set);
      expect(JSON.stringify(JSON.parse(text).maps)).not.toMatch(/"(x|y|width|height)"/);
    }
    expect(tilesetOfJson(JSON.parse(JSON.stringify(jsonOfTileset(set))))).toEqual(set);
  });

  it('keeps the author’s coordinates, and other programs’ fields', () => {
    expect(saved(file({ mesh: FAN })).mesh).toEqual(FAN);
    const given = withForeignFields({ mesh: FAN, mask: [{ quad: 1 }] });
    expect(foreignFieldsOf(saved(file(given))).sort()).toEqual(foreignFieldsOf(given).sort());
  });

  it('is saved with the points and quads that its rings and seed gave', () => {
    const { mesh } = saved(file({ mesh: { rings: 2, seed: 7 } }));
    expect(mesh).toMatchObject({ rings: 2, seed: 7 });
    expect(mesh.quads.length).toBeGreaterThanOrEqual(48);
  });

  it('may have more quads than a map has columns, in the file and on the wire', () => {
    const mask = [{ quad: 3, count: 2100 }];
    const set = tilesetOfJson(file({ mesh: { rings: 14 }, mask }));
    const kept = { variants: ['a@0'], rows: ['0 '.repeat(set.maps[0].width).trim()] };
    expect(saved(file({ mesh: { rings: 14 }, mask, kept }))).toMatchObject({ mask, kept });
    expect(mapSpec.parse(unpack(pack(set.maps[0]))).mesh).toBe(set.maps[0].mesh);
  });
});

const PAIR = latticeMesh(['##']);
const moved = (mesh, at, point) => ({ ...mesh, points: mesh.points.with(at, point) });
const HOOK = latticeMesh(['#.#', '###']);

it.each([
  [{ ...PAIR, quads: PAIR.quads.map((it) => it.toReversed()) }, 'quad 0 runs anticlockwise; list'],
  [{ ...PAIR, quads: [PAIR.quads[0], [1, 2, 5, 4]] }, 'quad 1 runs anticlockwise: it is listed'],
  [{ ...PAIR, quads: [PAIR.quads[0], [1, 5, 4, 2]] }, 'quad 1 is folded: two of its sides cross'],
  [moved(PAIR, 4, [1.2, 0.7]), 'quad 1 is folded inwards at point 4'],
  [moved(PAIR, 0, [0.5, 0.5]), 'quad 0 is flat at point 0'],
  [{ ...PAIR, quads: [...PAIR.quads, [0, 1, 2, 9]] }, 'quad 2 names point 9, and the last'],
  [{ ...PAIR, quads: [...PAIR.quads, [0, 1, 1, 3]] }, 'quad 2 names point 1 twice'],
  [{ ...PAIR, points: [...PAIR.points, [7, 7]] }, 'point 6 is in no quad'],
  [{ ...PAIR, quads: [...PAIR.quads, [2, 1, 4, 5]] }, /quads 1 and 2 lie on .* not manifold/],
  [latticeMesh(['#.', '.#']), /quads 0 and 1 touch only at point 2, .* not manifold/],
  [latticeMesh(['#.#']), 'quad 1 is not connected to quad 0'],
  [moved(HOOK, 1, [2.5, 0]), 'quads 0 and 1 overlap'],
  [latticeMesh(['#'.repeat(2100)]), 'more than 2048 times as long'],
  [{ points: PAIR.points }, 'must have "rings", or both "points" and "quads"'],
  [{ ...PAIR, quads: [[0, 1, 2]] }, 'must list four points'],
  [{ rings: 65 }, 'rings: must be at most 64'],
])('refuses faulty mesh %#', (mesh, message) => {
  expect(refusalOf(() => tilesetOfJson(file({ mesh })))).toMatch(message);
});

it('refuses a mesh with thousands of quads in one spot, where overlaps are slow to find', () => {
  const { points, quads } = latticeMesh(['#'.repeat(5000)], 1e-6);
  const mesh = { quads, points: [...points.slice(0, -2), [99, -99], [99, 99]] };
  expect(refusalOf(() => tilesetOfJson(file({ mesh })))).toContain('lie close together');
});

it('refuses too many quads in all, before it makes them', () => {
  const maps = [38, 64].map((rings) => ({ id: `${rings}`, mesh: { rings } }));
  expect(refusalOf(() => tilesetOfJson(file({}, { maps })))).toContain('65,536 quads for all');
});

it('counts a quad once, however many levels stand on it', () => {
  const map = { mesh: { rings: 10 }, levels: 64 };
  const [{ width, height }] = tilesetOfJson(file(map, { grid: 'cube' })).maps;
  expect(width * height).toBeGreaterThan(65_536);
});

const HEX = { grid: 'hex-pointy' };
const PLAN = [{ id: 'plan', hidden: true, scale: 2 }, { id: 'ground' }];

it.each([
  [{ mesh: PAIR, width: 2 }, {}, 'width: is not for a mesh'],
  [{ mesh: PAIR, presets: [{ x: 0, y: 0, tiles: ['a'] }] }, {}, 'x: is not for a mesh'],
  [{ mesh: PAIR, presets: [{ tiles: ['a'] }] }, {}, 'quad: is missing'],
  [{ mesh: PAIR, markers: [{ kind: 'exit', quad: 2 }] }, {}, 'quad 2 is outside the mesh of 2'],
  [{ mesh: PAIR, mask: [{ quad: 1, count: 2 }] }, {}, 'quad 2 reaches outside the mesh'],
  [{ markers: [{ kind: 'exit', quad: 2 }] }, {}, 'quad: is only for a map with a "mesh"'],
  [{ mesh: PAIR, border: { north: 's' } }, {}, '"north" is not a border; this map has only rim'],
  [{ mesh: PAIR, wrap: 'x' }, {}, 'wrapping is not possible on an irregular mesh'],
  [{ mesh: PAIR, endless: true }, {}, 'an endless map is not possible'],
  [{ mesh: PAIR, layers: PLAN }, {}, 'a plan with larger cells is not possible'],
  [{ mesh: PAIR, constraints: [{ kind: 'mirror', axis: 'x' }] }, {}, 'a mirrored map is not'],
  [{ mesh: PAIR }, { patterns: {} }, 'generating from patterns is not possible'],
  [{ mesh: PAIR }, HEX, 'a mesh takes square tiles, and these are pointy hexagonal'],
  [{ width: 2049 }, {}, 'width: must be at most 2048'],
  [{ height: 5, wrap: 'y' }, HEX, 'only if their number is even, and this map has 5'],
  [{ height: 6, wrap: 'y', layers: PLAN }, HEX, 'scale: staggered rows join up only if'],
  [{ seams: [{ x: 0, y: 0, side: 'north', socket: 's' }] }, HEX, 'not a side of pointy hexagonal'],
  [{ movement: { kind: 'platformer', jumpUp: 1, jumpAcross: 1 } }, HEX, 'from the side is not'],
  [{ patterns: { n: 2 } }, HEX, 'patterns is not possible on a hexagonal'],
])('refuses what its grid cannot have, case %#', (map, more, message) => {
  expect(refusalOf(() => tilesetOfJson(file(map, more)))).toContain(message);
});
