import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { check, generate, generateInSteps, loadTileset, survey } from '../../src/library';
import { layeredFile, plainTile, terrainTiles } from '../support/layered';
import { BRIDGE, MAZE_TILES, playableFile } from '../support/playable';

const village = {
  ...JSON.parse(readFileSync('tilesets/village.tileset.json', 'utf8')),
  version: 2,
  maps: [{ endless: true }],
};
const flat = (tiles, map = {}) => ({
  ...layeredFile({ tiles }),
  maps: [{ endless: true, ...map }],
});
const none = plainTile('none', 'air', { empty: true, weight: 12 });

function stack() {
  const file = layeredFile(
    {
      plan: ['sea', 'plain'].map((id) => plainTile(id, 'plan', { tags: [id] })),
      ground: terrainTiles(),
      props: [
        none,
        plainTile('hut', 'air', { on: ['land'], tags: ['hut'], size: { width: 3, height: 2 } }),
        plainTile('keep', 'air', { weight: 0, size: { width: 3, height: 3 } }),
      ],
    },
    { endless: true },
    {
      plan: { hidden: true, scale: 5, fields: [{ tag: 'sea', shape: 'noise', size: 4 }] },
      ground: {
        zones: [
          {
            id: 'dry',
            subset: 'dry',
            where: { layer: 'plan', tag: 'plain', inset: 2, natural: true },
          },
        ],
      },
      props: {
        presets: [{ x: -1, y: -1, tiles: ['keep'] }],
        constraints: [{ kind: 'apart', tag: 'hut', min: 3 }],
      },
    },
  );
  file.subsets.push({ id: 'dry', tiles: ['c15'] });
  return file;
}

const maze = (map) => playableFile([...MAZE_TILES, BRIDGE], { endless: true, ...map });

const WORLDS = {
  'plain tiles': flat(terrainTiles()),
  'presets and a zone': flat(terrainTiles(), {
    presets: [-41, -2, 0, 7].map((x) => ({ x, y: 0, tiles: ['c5'] })),
    zones: [
      {
        id: 'lake',
        weights: [{ tile: 'c15', weight: 0 }],
        area: [{ x: -20, y: 5, width: 30, height: 9 }],
      },
    ],
  }),
  'a field': flat(terrainTiles(), { fields: [{ socket: 'land', shape: 'noise', share: 0.3 }] }),
  'layers, props and big tiles': stack(),
  'learned patterns': { ...village, patterns: { ...village.patterns, keepProportions: false } },
  'a joined maze': maze({ connect: 'all' }),
};

describe.each(Object.entries(WORLDS))('a world of %s', (_, file) => {
  const [corner, side] = [-45, 70];
  const options = { at: { x: corner, y: corner }, width: side, height: side };

  it('is the same in whatever order it is asked for, and with any cache', () => {
    const whole = generate(loadTileset(file), options);
    expect(whole.failure).toBeUndefined();
    expect(check(loadTileset(file), whole, options)).toEqual([]);
    expect(new Set(whole.layers.at(-1).cells).size).toBeGreaterThan(3);

    const span = fc.tuple(fc.nat(side - 1), fc.nat(side - 1)).map((ends) => ({
      start: corner + Math.min(...ends),
      length: Math.abs(ends[0] - ends[1]) + 1,
    }));
    const visit = fc.record({
      across: span,
      down: span,
      cache: fc.constantFrom(0, 900, 5000, 1e6),
    });
    fc.assert(
      fc.property(fc.array(visit, { minLength: 2, maxLength: 3 }), (visits) => {
        const tileset = loadTileset(file);
        for (const { across, down, cache } of visits) {
          const at = { x: across.start, y: down.start };
          const part = generate(tileset, { at, width: across.length, height: down.length, cache });
          part.layers.forEach(({ at: own, width, cells }, index) => {
            const all = whole.layers[index];
            const expected = cells.map((_, cell) => {
              const [x, y] = [own.x + (cell % width), own.y + Math.floor(cell / width)];
              return all.cells[x - all.at.x + (y - all.at.y) * all.width];
            });
            expect(cells.join()).toBe(expected.join());
          });
        }
      }),
      { seed: 17, numRuns: 2 },
    );
  });
});

it('makes two rectangles step by step at once, as it does one after the other', () => {
  const file = WORLDS['plain tiles'];
  const tileset = loadTileset(file);
  const asked = [0, 20].map((x) => ({
    at: { x: 1e9 + x, y: -1e9 },
    width: 30,
    height: 9,
    cache: 0,
  }));
  const runs = asked.map((it) => generateInSteps(tileset, it, 200));
  const made = [];
  let pauses = 0;
  for (; !made[0] || !made[1]; pauses++)
    runs.forEach((run, at) => {
      const next = !made[at] && run.next();
      if (next?.done) made[at] = next.value;
    });
  expect(pauses).toBeGreaterThan(10);
  expect(made).toEqual(asked.map((it) => generate(loadTileset(file), it)));
});

it('solves again only what the cache has let go', () => {
  const pausesOf = (tileset, cache) => [...generateInSteps(tileset, { cache }, 500)].length;
  const [keeping, forgetting] = [0, 1].map(() => loadTileset(WORLDS['plain tiles']));
  const first = pausesOf(keeping, 1e6);
  expect([pausesOf(keeping, 1e6), pausesOf(forgetting, 0), pausesOf(forgetting, 0)]).toEqual([
    0,
    first,
    first,
  ]);
  expect(first).toBeGreaterThan(0);
});

describe('"connect": "all"', () => {
  /** How many regions of a large rectangle touch its middle. */
  function regionsInMiddle(file) {
    const [tileset, side] = [loadTileset(file), 200];
    const map = generate(tileset, { at: { x: -100, y: -100 }, width: side, height: side });
    const isMiddle = (cell) => [cell % side, cell / side].every((it) => Math.abs(it - 100) < 25);
    return survey(tileset, map).regions.filter((cells) => cells.some(isMiddle)).length;
  }

  it('joins every walk across the blocks', () => {
    expect(regionsInMiddle(maze({}))).toBeGreaterThan(5);
    expect(regionsInMiddle(WORLDS['a joined maze'])).toBe(1);
  });

  it('keeps props from walling anything off', () => {
    const rocks = (connect) => ({
      ...layeredFile(
        {
          ground: [plainTile('grass', 'open')],
          props: [none, plainTile('rock', 'air', { blocks: true, weight: 6 })],
        },
        { endless: true, connect },
      ),
      sockets: [
        { id: 'open', color: '#00ff00', walkable: true },
        { id: 'air', color: '#0000ff' },
      ],
    });
    expect(regionsInMiddle(rocks('none'))).toBeGreaterThan(5);
    expect(regionsInMiddle(rocks('all'))).toBe(1);
  });
});

it('gives a field its share of the world', () => {
  const tileset = loadTileset(WORLDS['a field']);
  const { cells } = generate(tileset, { width: 240, height: 240 });
  // An odd tile has land at its north-west corner.
  const land = cells.filter((it) => it % 2 === 1).length;
  expect(Math.abs(land / cells.length - 0.3)).toBeLessThan(0.05);
});

it('is not trapped by a heavy tile that can enclose no other', () => {
  // Without inner corners, land comes only in rectangles.
  const tiles = terrainTiles().filter((_, bits) => [0, 1, 2, 4, 8, 3, 6, 12, 9].includes(bits));
  const land = { ...terrainTiles()[15], weight: 9 };
  const { cells } = generate(loadTileset(flat([...tiles, land])), { width: 50, height: 50 });
  expect(new Set(cells).size).toBe(10);
});

it('repeats several tiles where none fits beside itself', () => {
  const sided = (id, [north, east, south, west]) => ({ id, edges: { north, east, south, west } });
  const tiles = [sided('a', 'pqrs'), sided('b', 'rspq'), sided('c', 'rspq')];
  const { failure, cells } = generate(loadTileset(flat(tiles)), {
    at: { x: -51, y: -3 },
    width: 60,
  });
  expect([failure, new Set(cells).size]).toEqual([undefined, 3]);
});

it('says so when the tiles cannot fill the plane', () => {
  const strip = (at) => ({
    id: `t${at}`,
    edges: { north: 'n', south: 'n', west: `s${at}`, east: `s${at + 1}` },
  });
  const { failure } = generate(loadTileset(flat([0, 1, 2].map(strip))), { width: 2, height: 2 });
  expect(failure).toEqual({
    reason: 'impossible',
    message: 'No map exists without an edge: its tiles cannot fill even 4×4 cells.',
  });
});

it.each([
  [18, 0],
  [18, 4],
  [-1, 33],
])('fits a lone preset in at %i, %i, near where the blocks meet', (x, y) => {
  const file = JSON.parse(readFileSync('tilesets/dungeon.tileset.json', 'utf8'));
  const tileset = loadTileset({
    ...file,
    maps: [{ endless: true, presets: [{ x, y, tiles: ['chest'] }] }],
  });
  for (let seed = 1; seed <= 8; seed++) {
    const { failure, cells } = generate(tileset, {
      seed,
      at: { x: x - 12, y: y - 12 },
      width: 24,
      height: 24,
    });
    expect([failure, tileset.variants[cells[12 * 25]].tile]).toEqual([undefined, 'chest']);
  }
});

it('fits in a big preset that lies across all the blocks round a crossing', () => {
  const tiles = [
    plainTile('grass', 'open'),
    plainTile('keep', 'open', { weight: 0, size: { width: 8, height: 8 } }),
  ];
  const tileset = loadTileset(flat(tiles, { presets: [{ x: -2, y: -2, tiles: ['keep'] }] }));
  const { failure, cells } = generate(tileset, { at: { x: -25, y: -25 }, width: 70, height: 70 });
  expect([failure, cells.filter((it) => it > 0).length]).toEqual([undefined, 64]);
});

it('fills a layer whose zones have no tile in common', () => {
  const file = JSON.parse(readFileSync('tilesets/overworld.tileset.json', 'utf8'));
  const world = file.maps.find(({ endless }) => endless);
  const tileset = loadTileset({ ...file, maps: [{ ...world, layers: world.layers.slice(0, 3) }] });
  expect(
    generate(tileset, { at: { x: -260, y: -440 }, width: 170, height: 100 }).failure,
  ).toBeUndefined();
});

it('names the place in the world where presets clash', () => {
  const presets = [
    { x: -500, y: 9, tiles: ['c0'] },
    { x: -499, y: 9, tiles: ['c15'] },
  ];
  const tileset = loadTileset(flat(terrainTiles(), { presets }));
  expect(generate(tileset).failure).toBeUndefined();
  const { failure } = generate(tileset, { at: { x: -505, y: 5 } });
  expect(failure.message).toContain('round the preset at (-500, 9)');
});

it.each([
  [{ wrap: 'x' }, '"wrap"'],
  [{ border: { north: 'rock' } }, 'a "border"'],
  [{ mask: [{ x: 0, y: 0, width: 1, height: 1 }] }, 'a "mask"'],
  [{ counts: [{ tile: MAZE_TILES[0].id, max: 3 }] }, '"count"'],
  [{ constraints: [{ kind: 'mirror', axis: 'x' }] }, '"mirror"'],
  [{ connect: 'markers' }, '"connect": "markers"'],
  [{ fields: [{ socket: 'rock', shape: 'island' }] }, 'a field of shape "island"'],
])('refuses %j by name', (map, name) => {
  expect(() => generate(loadTileset(maze(map)))).toThrow(`needs a map with an edge: ${name}`);
});

it.each([
  [{ endless: false, at: { x: 1, y: 2 } }, 'is not endless'],
  [{ at: { x: 0.5, y: 0 } }, 'two whole numbers'],
  [{ at: { x: 3e9, y: 0 } }, 'within 2,000,000,000'],
  [{ at: 7 }, 'at: must be a place'],
  [{ cache: -1 }, 'cache: must be'],
])('refuses the options %j', (options, message) => {
  expect(() => generate(loadTileset(WORLDS['plain tiles']), options)).toThrow(message);
});
