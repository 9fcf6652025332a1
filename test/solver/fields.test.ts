import { describe, expect, it } from 'vitest';
import { diagnoseShares } from '../../src/core/diagnostics/map/shares';
import { layersOf } from '../../src/core/document/layers';
import { FIELD_SHAPES } from '../../src/core/document/model';
import { noiseOver } from '../../src/core/fields/noise';
import { parseTilesetFile, tilesetOfJson } from '../../src/core/formats/tileset-file/tileset-file';
import { generateStack } from '../../src/core/generation/stack';
import { Rules } from '../../src/core/rules/rules';
import { finish } from '../../src/core/solver/running';
import { layeredFile, plainTile, terrainTiles } from '../support/layered';
import {
  bundled,
  bundledText,
  generated,
  mapOf,
  solved,
  tilesIn,
  walled,
} from '../support/solving';

const open = (tilesByLayer, map?, settings?) =>
  tilesetOfJson(layeredFile(tilesByLayer, map, settings));
const SHORE = new Rules(open({ ground: terrainTiles() }));
const water = (fields) => ({ socket: 'water', ...fields });
const namesOf = (map, rules = SHORE) => tilesIn(rules, solved(rules, map).cells);
/** From the tiles' names, which are their land corners as bits. */
const waterIn = (names) =>
  names.reduce(
    (sum, name) =>
      sum + Number(name.slice(1)).toString(2).padStart(4, '0').replaceAll('1', '').length,
    0,
  ) /
  4 /
  names.length;
const shareOf = (names, ...ids) => names.filter((it) => ids.includes(it)).length / names.length;

describe('a share', () => {
  const demands = {
    plain: {},
    connected: { connect: 'all', border: walled('water') },
    steered: {
      zones: [
        {
          id: 'z',
          weights: [{ tile: 'c0', weight: 0 }],
          area: [{ x: 0, y: 0, width: 10, height: 24 }],
        },
      ],
      presets: Array.from({ length: 12 }, (_, at) => ({ x: 16 + at, y: 12, tiles: ['c15'] })),
    },
  };
  const cases = Object.keys(demands).flatMap((name) =>
    [undefined, 'noise', 'ridges', 'island', 'gradient'].map((shape) => [name, shape]),
  );

  it.each(cases)('is met on a %s map with the shape %s', (name, shape) => {
    for (const seed of [1, 2, 3]) {
      const map = mapOf(32, 24, {
        ...demands[name!],
        seed,
        fields: [water({ shape, size: 8, share: 1 / 3 })],
      });
      expect(Math.abs(waterIn(namesOf(map)) - 1 / 3)).toBeLessThan(0.05);
    }
  });

  it('counts shores towards a tag, and only the tile towards a tile', () => {
    expect(waterIn(namesOf(mapOf(32, 24, { fields: [{ tag: 'water', share: 0.7 }] })))).toBeCloseTo(
      0.7,
      1,
    );
    expect(
      shareOf(namesOf(mapOf(32, 24, { fields: [{ tile: 'c0', share: 0.7 }] })), 'c0'),
    ).toBeCloseTo(0.7, 1);
  });

  it('is met for the dungeon’s rock, with its markers joined', () => {
    const rules = bundled('dungeon');
    const level = layersOf(parseTilesetFile(bundledText('dungeon')).maps[0])[0];
    for (const seed of [1, 2, 3])
      expect(
        shareOf(namesOf({ ...level, seed, fields: [{ tile: 'rock', share: 0.6 }] }, rules), 'rock'),
      ).toBeCloseTo(0.6, 1);
  });

  it('is met on a layer that is ruled by patterns', () => {
    const rules = bundled('crypt');
    const tile = rules.tiles[0].id;
    const made = generated(
      rules,
      mapOf(32, 24, { fields: [{ tile, shape: 'gradient', share: 0.5 }] }),
    );
    const names = tilesIn(rules, made.layout.cells);
    expect(shareOf(names, tile)).toBeCloseTo(0.5, 1);
    expect(shareOf(names.slice(0, 256), tile)).toBeGreaterThan(
      shareOf(names.slice(-256), tile) + 0.3,
    );
  });

  it('is reported with the nearest when it is out of reach', () => {
    const presets = Array.from({ length: 50 }, (_, at) => ({
      x: at % 10,
      y: Math.floor(at / 10),
      tiles: ['c15'],
    }));
    const map = mapOf(10, 10, { presets, fields: [water({ share: 0.9 })] });
    const made = generated(SHORE, map);
    expect(made.outcome).toBe('solved');
    expect(diagnoseShares(map, made)).toMatchObject([
      {
        message: '90% of “water” is asked for, and the nearest found is 45%.',
        fixes: [{ share: 0.45 }],
      },
    ]);
  });
});

describe('a shape', () => {
  it('has less coast the larger its features, also on a map that is solved in blocks', () => {
    const coast = (size) =>
      1 -
      shareOf(
        namesOf(mapOf(160, 100, { fields: [water({ shape: 'noise', size, share: 0.5 })] })),
        'c0',
        'c15',
      );
    expect(coast(24)).toBeLessThan(0.12);
    expect(coast(6)).toBeGreaterThan(0.25);
  });

  it('puts an island in open sea', () => {
    for (const seed of [1, 2, 3, 4]) {
      const names = namesOf(
        mapOf(40, 30, { seed, fields: [water({ shape: 'island', invert: true, share: 0.6 })] }),
      );
      const edge = names.filter(
        (_, at) => at < 40 || at >= 40 * 29 || at % 40 === 0 || at % 40 === 39,
      );
      expect(waterIn(edge)).toBeGreaterThan(0.97);
    }
  });

  it('follows a picture, stretched over the map', () => {
    const names = namesOf(
      mapOf(24, 8, { fields: [water({ shape: 'picture', picture: ['ff00'] })] }),
    );
    expect(new Set(names.filter((_, at) => at % 24 < 8))).toEqual(new Set(['c0']));
    expect(new Set(names.filter((_, at) => at % 24 >= 16))).toEqual(new Set(['c15']));
  });

  it('only thins props out when it scatters', () => {
    const rules = new Rules(
      open({ props: [plainTile('none', 'air', { weight: 3 }), plainTile('tree', 'air')] }),
    );
    const names = namesOf(
      mapOf(60, 40, {
        fields: [{ tile: 'tree', shape: 'picture', picture: ['f', 'f', '0', '0'], scatter: true }],
      }),
      rules,
    );
    expect(shareOf(names.slice(0, 900), 'tree')).toBeCloseTo(0.25, 1);
    expect(shareOf(names.slice(-900), 'tree')).toBe(0);
  });

  it('keeps out terrain that could never lead to its own', () => {
    const rules = new Rules(
      open({ ground: [...terrainTiles(), plainTile('swamp', 'swamp', { weight: 1000 })] }),
    );
    for (const seed of [1, 2, 3])
      expect(
        namesOf(mapOf(16, 16, { seed, fields: [water({ shape: 'noise', share: 0.2 })] }), rules),
      ).not.toContain('swamp');
  });
});

describe('noise', () => {
  const flat = { wrapsX: false, wrapsY: false };

  it('depends on the place, and not on the size of the map', () => {
    const [small, large] = [10, 30].map((side) =>
      noiseOver({ width: side, height: side, ...flat }, 6, 1),
    );
    expect(small.subarray(70, 80)).toEqual(large.subarray(210, 220));
  });

  it('has no seam where the map wraps', () => {
    const values = noiseOver({ width: 50, height: 40, ...flat, wrapsX: true }, 20, 1);
    const jumps = Array.from({ length: 40 }, (_, y) =>
      Math.abs(values[50 * y] - values[50 * y + 49]),
    );
    expect(Math.max(...jumps)).toBeLessThan(0.2);
  });
});

describe('a plan', () => {
  /** Of the straight pieces of coast, the part that lies on the lines between the plan's cells. */
  function onGridLines(natural) {
    const zones = ['water', 'land'].map((tag) => ({
      id: tag,
      subset: tag,
      where: { layer: 'plan', tag, inset: 2, natural },
    }));
    const file = layeredFile(
      {
        plan: ['water', 'land'].map((it) => plainTile(it, 'any', { tags: [it] })),
        ground: terrainTiles(),
      },
      { width: 96, height: 96 },
      { plan: { hidden: true, scale: 8 }, ground: { zones } },
    );
    file.subsets.push({ id: 'water', tiles: ['c0'] }, { id: 'land', tiles: ['c15'] });
    const tileset = tilesetOfJson(file);
    const rules = new Rules(tileset);
    const names = tilesIn(
      rules,
      finish(generateStack(rules, tileset.maps[0])).layers[1].layout.cells,
    );
    const upright = [...names.keys()].filter((at) => ['c6', 'c9'].includes(names[at]));
    return {
      straight: upright.filter((at) => [0, 7].includes(at % 8)).length / upright.length,
      specks: shareOf(names, 'c5', 'c10'),
    };
  }

  it('gets a clean coast between its zones, which leaves its grid when it is natural', () => {
    const [exact, natural] = [false, true].map(onGridLines);
    expect(Math.max(exact.specks, natural.specks)).toBeLessThan(0.004);
    expect(natural.straight).toBeLessThan(0.55);
    expect(natural.straight).toBeLessThan(exact.straight);
  });
});

it.each([
  { width: 1, height: 1 },
  { width: 1, height: 9, wrap: 'both' },
  { mask: [{ x: 0, y: 0, width: 6, height: 6 }] },
])('makes a map of %j with every shape', (settings) => {
  const fields = FIELD_SHAPES.map((shape) =>
    water({ shape, share: 0.5, rim: true, picture: ['f'] }),
  );
  const made = generated(SHORE, mapOf(6, 6, { ...settings, fields }));
  expect(made.outcome).toBe('solved');
  expect(made.shares!.every(Number.isFinite)).toBe(true);
});

it('gives the same cells while it is watched', () => {
  const map = mapOf(20, 20, { fields: [water({ share: 0.15 })] });
  let attempts = 0;
  const createObserver = () => (attempts++, { chose() {} });
  expect(solved(SHORE, map, { createObserver }).cells).toEqual(solved(SHORE, map).cells);
  expect(attempts).toBe(1);
});
