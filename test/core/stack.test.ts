import { describe, expect, it } from 'vitest';
import { findMapFaults } from '../../src/core/checker/faults';
import { range } from '../../src/core/collections';
import { layersOf } from '../../src/core/document/layers';
import { toKept } from '../../src/core/document/maps/layout';
import {
  parseTilesetFile,
  printTilesetFile,
  tilesetOfJson,
} from '../../src/core/formats/tileset-file/tileset-file';
import { generateStack } from '../../src/core/generation/stack';
import { cellsOf, stackedLayer } from '../../src/core/layers/stacking';
import { Rules } from '../../src/core/rules/rules';
import { finish } from '../../src/core/solver/running';
import { layeredFile, plainTile, terrainTiles } from '../support/layered';

function made(file, change = (map) => map) {
  const tileset = tilesetOfJson(file);
  const [rules, map] = [new Rules(tileset), change(tileset.maps[0])];
  const stack = finish(generateStack(rules, map));
  const names = stack.layers.map(({ layout }) =>
    Array.from(layout.cells, (it) => layout.variants[it]),
  );
  const faults = map.layers.flatMap((_, index) => {
    const cells = cellsOf(stack.layers);
    return findMapFaults(rules, stackedLayer(rules, map, index, cells), cells[index]);
  });
  return { ...stack, names, faults, rules, map };
}

const air = plainTile('air', 'air', { empty: true });
const tree = plainTile('tree', 'air', { on: ['land'], blocks: true });
const ends = [
  { kind: 'entrance', x: 0, y: 0 },
  { kind: 'exit', x: 15, y: 11 },
];
const woods = (map = {}, props = {}, tiles = [air, tree]) =>
  layeredFile(
    { ground: terrainTiles(), props: tiles },
    { width: 16, height: 12, ...map },
    { props },
  );

/** The cells that a walk from the north-west corner reaches, by a flood that knows no passages. */
function flood(width, isOpen) {
  const seen = new Set([0]);
  for (const cell of seen) {
    const next = [
      cell % width ? cell - 1 : -1,
      (cell + 1) % width ? cell + 1 : -1,
      cell - width,
      cell + width,
    ];
    for (const other of next) if (isOpen(other)) seen.add(other);
  }
  return seen;
}

describe('layers', () => {
  it.each(range(5))('props stand only on their tag (seed %i)', (seed) => {
    const { outcome, names, faults } = made(woods({ seed }));
    const under = names[0].filter((_, cell) => names[1][cell] === 'tree@0');
    expect([outcome, faults, [...new Set(under)]]).toEqual(['solved', [], ['c15@0']]);
  });

  it('a later layer leaves the ground as a map without layers has it', () => {
    const flat = layeredFile({ ground: terrainTiles() }, { width: 16, height: 12 });
    expect(made(woods()).names[0]).toEqual(made(flat).names[0]);
  });

  it('a roll changes one layer alone', () => {
    const [before, after] = [made(woods()), made(woods({}, { roll: 1 }))];
    expect(after.names[0]).toEqual(before.names[0]);
    expect(after.names[1]).not.toEqual(before.names[1]);
  });

  it.each(['markers', 'all'])('blocking props leave %s joined', (connect) => {
    const lawn = plainTile('lawn', 'land', { tags: ['land'] });
    for (const seed of range(5)) {
      const file = layeredFile(
        { ground: [lawn], props: [air, tree] },
        { width: 16, height: 12, seed, connect, markers: ends },
      );
      const props = made(file).names[1];
      const reached = flood(16, (cell) => props[cell] === 'air@0');
      expect(reached.has(16 * 12 - 1)).toBe(true);
      expect(props.filter((it) => it === 'tree@0').length).toBeGreaterThan(20);
      if (connect === 'all') expect(reached.size).toBe(props.filter((it) => it === 'air@0').length);
    }
  });

  it('a later layer may bridge what the ground leaves apart', () => {
    const sea = plainTile('sea', 'water', { tags: ['water'] });
    const raft = plainTile('raft', 'land', { on: ['water'], weight: 0.2 });
    const file = layeredFile(
      { ground: [sea], rafts: [air, raft] },
      { width: 16, height: 12, connect: 'markers', markers: ends },
    );
    file.sockets.find(({ id }) => id === 'land').matches = ['land', 'air'];
    const { outcome, names } = made(file);
    expect(outcome).toBe('solved');
    expect(flood(16, (cell) => names[1][cell] === 'raft@0').has(16 * 12 - 1)).toBe(true);
  });

  it('a preset prop over water gets land, and the rest of the ground stays', () => {
    const before = made(woods()).names[0];
    const cell = before.indexOf('c0@0');
    const preset = { x: cell % 16, y: Math.floor(cell / 16), tiles: ['tree'] };
    const { outcome, names } = made(woods({}, { presets: [preset] }));
    expect([outcome, names[0][cell], names[1][cell]]).toEqual(['solved', 'c15@0', 'tree@0']);
    expect(names[0].filter((name, at) => name !== before[at]).length).toBeLessThanOrEqual(9);
  });

  it('says "impossible" only when no other ground would do', () => {
    const counts = [{ tile: 'tree', min: 190 }];
    expect(made(woods({}, { counts })).outcome).toBe('budget');
    expect(made(woods({}, { counts: [{ tile: 'tree', min: 193 }] })).outcome).toBe('impossible');
    const kept = toKept(made(woods()).layers[0].layout);
    const keep = (map) => ({ ...map, layers: map.layers.with(0, { ...map.layers[0], kept }) });
    expect(made(woods({}, { counts }), keep).outcome).toBe('impossible');
  });

  it('over a new shore, a layer with a base loses only the props in the water', () => {
    const before = made(woods());
    const sea = range(5).map((x) => ({ x: 3 + x, y: 5, tiles: ['c0'] }));
    const { names } = made(woods(), (map) => ({
      ...map,
      layers: map.layers.map((layer, at) => ({
        ...layer,
        base: toKept(before.layers[at].layout),
        presets: at ? [] : sea,
      })),
    }));
    expect(names[1]).toEqual(
      before.names[1].map((name, cell) => (names[0][cell] === 'c15@0' ? name : 'air@0')),
    );
    expect(names[1]).not.toEqual(before.names[1]);
  });

  it('a zone follows a coarse plan, less its inset', () => {
    const plan = [plainTile('sea', 'plan', { tags: ['sea'] }), plainTile('dry', 'plan')];
    const presets = range(6).map((at) => ({
      x: at % 3,
      y: Math.floor(at / 3),
      tiles: [at % 3 ? 'dry' : 'sea'],
    }));
    const file = layeredFile(
      { plan, ground: terrainTiles() },
      { width: 13, height: 9 },
      {
        plan: { hidden: true, scale: 5, presets },
        ground: {
          zones: [{ id: 'sea', where: { layer: 'plan', tag: 'sea', inset: 2 }, subset: 'wet' }],
        },
      },
    );
    file.subsets.push({ id: 'wet', tiles: ['c0'] });
    const { rules, map, layers, names } = made(file);
    expect(layersOf(map).map(({ width, height }) => [width, height])).toEqual([
      [3, 2],
      [13, 9],
    ]);
    expect(stackedLayer(rules, map, 1, cellsOf(layers)).zones[0].area).toEqual([
      { x: 0, y: 0, width: 3, height: 9 },
    ]);
    expect(names[1].filter((_, cell) => cell % 13 < 3)).toEqual(Array(27).fill('c0@0'));
  });

  it('are saved and read back, with other programs’ fields', () => {
    const file = woods({ note: 'map' }, { note: 'layer', locked: true });
    const text = printTilesetFile(tilesetOfJson(file));
    expect(parseTilesetFile(text)).toEqual(tilesetOfJson(file));
    expect(JSON.parse(text).maps[0]).toMatchObject(file.maps[0]);
  });

  it.each([
    [
      { zones: [{ id: 'z', where: { layer: 'ghost', tag: 't' } }] },
      /layers\[1\].*where.layer: there is no layer "ghost"/,
    ],
    [
      { zones: [{ id: 'z', where: { layer: 'props', tag: 't' } }] },
      /"props" is not solved before this layer/,
    ],
    [{ scale: 2 }, /scale: is only for a layer with "hidden"/],
    [{ seed: 2 }, /seed: belongs to the map/],
  ])('refuses %j', (props, message) => {
    expect(() => tilesetOfJson(woods({}, props))).toThrow(message);
  });

  it('refuses a layer’s field on a map with layers', () => {
    expect(() => tilesetOfJson(woods({ subset: 'ground' }))).toThrow(/subset: belongs in a layer/);
  });
});

describe('big tiles', () => {
  const lawn = plainTile('lawn', 'land', { weight: 3 });
  const hall = plainTile('hall', 'land', { size: { width: 3, height: 2 }, orientations: 'all' });
  const village = (tile, layer = {}, map = {}) =>
    layeredFile({ ground: [lawn, tile] }, { width: 14, height: 11, ...map }, { ground: layer });

  /** Each placed tile's parts as text, by the cell of its footprint's north-west corner. */
  function pieces(names, { width, height }) {
    const found = new Map();
    names.forEach((name, cell) => {
      const [, turn, x, y] = /@(\d)\+(\d),(\d)/.exec(name ?? '')?.map(Number) ?? [];
      if (turn === undefined) return;
      const key = [
        (cell - x + width) % width,
        (Math.floor(cell / width) - y + height) % height,
        turn,
      ].join();
      found.set(key, (found.get(key) ?? 0) + 1);
    });
    return found;
  }

  it.each([
    [{}, {}],
    [{}, { wrap: 'both' }],
    [{ mask: [{ x: 4, y: 3, width: 5, height: 2 }] }, {}],
  ])('are whole and count once with %j %j', (layer, settings) => {
    const { names, map, faults } = made(
      village(hall, { ...layer, counts: [{ tile: 'hall', min: 7, max: 7 }] }, settings),
    );
    expect([faults, [...pieces(names[0], map).values()]]).toEqual([[], Array(7).fill(6)]);
  });

  it('leave their holes to other tiles', () => {
    const { names, map } = made(village({ ...hall, holes: [{ x: 0, y: 0, width: 2, height: 1 }] }));
    expect(new Set(pieces(names[0], map).values())).toEqual(new Set([4]));
  });

  it('come whole with one preset, though they are off', () => {
    const { names } = made(
      village({ ...hall, weight: 0 }, { presets: [{ x: 2, y: 1, tiles: ['hall@1'] }] }),
    );
    const placed = names[0].flatMap((name, cell) => (name === 'lawn@0' ? [] : `${cell} ${name}`));
    expect(placed).toEqual(
      range(6).map((at) => `${16 + (at % 2) + 14 * (at >> 1)} hall@1+${at % 2},${at >> 1}`),
    );
  });

  it('spread a side’s segments over its cells, and turn them along', () => {
    const edges = { ...hall.edges, north: ['land', 'water'] };
    const { variants } = new Rules(tilesetOfJson(village({ ...hall, edges })));
    const sockets = (name, side) =>
      variants
        .named(name)[0]
        .edges[side].map(({ socket }) => socket)
        .join();
    expect(range(3).map((x) => sockets(`hall@0+${x},0`, 'north'))).toEqual([
      'land',
      'land,water',
      'water',
    ]);
    expect(range(3).map((y) => sockets(`hall@1+1,${y}`, 'east'))).toEqual([
      'land',
      'land,water',
      'water',
    ]);
    expect(range(3).map((x) => sockets(`hall@4+${x},0`, 'north'))).toEqual([
      'water',
      'water,land',
      'land',
    ]);
  });

  it('may block with some cells only', () => {
    const trunk = { ...hall, blocks: [{ x: 1, y: 1, width: 1, height: 1 }] };
    const { variants } = new Rules(tilesetOfJson(village(trunk)));
    const blocking = variants.placed('hall', 1).filter(({ blocks }) => blocks);
    expect(blocking.map(({ name, passages }) => [name, passages])).toEqual([['hall@1+0,1', []]]);
  });

  it('the checker finds one that the edge cuts', () => {
    const { rules, map } = made(village(hall));
    const cells = new Int32Array(14 * 11);
    for (const y of [0, 1]) cells[14 * y] = rules.variants.named(`hall@0+2,${y}`)[0].index;
    expect(findMapFaults(rules, layersOf(map)[0], cells)).toEqual([
      { kind: 'cut', cell: 0 },
      { kind: 'cut', cell: 14 },
    ]);
  });

  it.each([
    [{ holes: [{ x: 1, y: 0, width: 1, height: 2 }] }, /cut it in two/],
    [{ holes: [{ x: 2, y: 0, width: 2, height: 1 }] }, /outside the 3×2 tile/],
    [{ symmetry: 'full' }, /does not have the symmetry "full"/],
  ])('refuses %j', (fields, message) => {
    expect(() => tilesetOfJson(village({ ...hall, ...fields }))).toThrow(message);
  });
});
