import { describe, expect, it } from 'vitest';
import { explain } from '../../src/core/diagnostics/conflict/explain';
import { applyFix } from '../../src/core/diagnostics/fixes';
import { failureOfStack } from '../../src/core/diagnostics/map/failure';
import { checkTileset } from '../../src/core/diagnostics/tileset/check';
import { layersOf } from '../../src/core/document/layers';
import { solveMap } from '../../src/core/generation/generate';
import { generateStack } from '../../src/core/generation/stack';
import { Rules } from '../../src/core/rules/rules';
import { Random } from '../../src/core/solver/random';
import { finish } from '../../src/core/solver/running';
import { check, generate, loadTileset, survey } from '../../src/library';
import { holds, legalMaps, seen } from '../support/playable-oracle';
import {
  BRIDGE,
  CLIMBING,
  corners,
  exactly,
  FLOOR,
  KEYED,
  MAZE_TILES,
  PLAYABLE_CASES,
  playableFile,
  playableSet,
  SIDE_TILES,
  WALLED,
} from '../support/playable';

const tagged = (set, cells, tag) =>
  [...cells.keys()].filter((cell) => set.variants[cells[cell]].tags.includes(tag));
const only = (...ids) => MAZE_TILES.filter(({ id }) => ids.includes(id));

it('joins a large maze without loops at the cost of a few repairs', () => {
  const constraints = [{ kind: 'no-loops' }];
  const set = playableSet(MAZE_TILES, { width: 160, height: 160, connect: 'all', constraints });
  const { outcome, steps } = finish(solveMap(new Rules(set), layersOf(set.maps[0])[0]));
  expect(outcome).toBe('solved');
  expect(steps / 160 ** 2).toBeLessThan(400);
});

describe.each(Object.entries(PLAYABLE_CASES))('%s', (name, file) => {
  it('is met on every seed, with much the same share of rock as without it', () => {
    const set = loadTileset(file);
    const [map] = file.maps;
    let drift = 0;
    for (let seed = 1; seed <= 5; seed++) {
      const made = generate(set, { seed });
      const free = generate(set, {
        seed,
        connect: 'none',
        counts: [],
        constraints: [],
        markers: [],
      });
      expect(made.failure).toBeUndefined();
      expect(holds(seen(set, made), { ...map, markers: made.markers })).toBe(true);
      const [own, usual] = [made, free].map(
        ({ cells }) => tagged(set, cells, 'rock').length / cells.length,
      );
      drift += (own - usual) / 5;
    }
    if (name !== 'six rooms') expect(drift).toBeLessThan(0.1);
  });
});

describe('against brute force', () => {
  const demands = (random, [width, height]) => {
    const all = [
      { kind: 'run', tag: random.oneOf(['hall', 'rock', 'bend']), max: 1 + random.below(2) },
      { kind: 'mirror', axis: random.oneOf(['x', 'y', 'both']) },
      { kind: 'no-loops' },
      { kind: 'no-dead-ends' },
      { kind: 'route', min: random.below(9), max: 8 + random.below(2) },
      { kind: 'route', max: 2 + random.below(4) },
      { kind: 'lock', key: 'key', lock: 'gate' },
    ];
    const exit = { kind: 'exit', x: random.below(width), y: height - 1 };
    return {
      markers: [corners(width, height)[0], exit],
      connect: random.oneOf(['none', 'markers', 'all']),
      constraints: all.filter(() => random.below(4) === 0),
    };
  };

  function agree(tiles, base, rounds, demandsOf) {
    const set = loadTileset(playableFile(tiles, base));
    const maps = legalMaps(set, tiles, base);
    const views = new Map(maps.map((cells) => [cells, seen(set, { ...base, cells })]));
    const random = new Random(16);
    const outcomes = new Set();
    for (let seed = 0; seed < rounds; seed++) {
      const options = { seed, ...demandsOf(random) };
      const demanded = { ...base, ...options };
      const isGood = (cells) => holds(views.get(cells) ?? seen(set, { ...base, cells }), demanded);
      const good = maps.find(isGood);
      const made = generate(set, options);
      const name = JSON.stringify(options);
      expect(!made.failure, name).toBe(!!good);
      if (good) expect(isGood(made.cells), name).toBe(true);
      outcomes.add(made.failure?.reason);
      for (const cells of [
        ...Array.from({ length: 8 }, () => random.oneOf(maps)),
        ...(good ? [good] : []),
      ])
        expect(check(set, cells, options).length === 0, `${name} ${cells}`).toBe(isGood(cells));
    }
    expect([...outcomes]).toEqual(expect.arrayContaining([undefined, 'impossible']));
  }

  it('finds a maze exactly when there is one, and checks each as the definitions do', () => {
    const tiles = [...only('rock', 'hall', 'bend', 'fork', 'key', 'gate'), BRIDGE];
    agree(tiles, { width: 3, height: 3, ...WALLED }, 50, (random) => demands(random, [3, 3]));
  });

  it('does so from the side, with ledges and ladders', () => {
    const base = { width: 3, height: 4, border: { north: 'sky', south: 'soil' } };
    agree([...SIDE_TILES, ...CLIMBING], base, 14, (random) => ({
      movement: {
        kind: 'platformer',
        jumpUp: random.below(3),
        jumpAcross: 1 + random.below(2),
        ...(random.below(2) && { platform: 'ledge' }),
        ...(random.below(3) === 0 && { ladder: 'ladder' }),
      },
      markers: [
        { kind: 'entrance', x: 0, y: 2 },
        { kind: 'exit', x: 2, y: random.below(3) },
      ],
      connect: random.oneOf(['markers', 'all']),
      constraints: random.below(2) ? [{ kind: 'route', max: 2 + random.below(4) }] : [],
    }));
  });
});

describe('with layers', () => {
  const prop = (id, more = {}) => ({
    id,
    tags: [id],
    weight: 0.01,
    edges: SIDE_TILES[0].edges,
    ...more,
  });
  const open = { north: 'side', east: 'side', south: 'side', west: 'side' };
  const ground = [...only('rock', 'hall', 'bend', 'fork', 'end'), FLOOR];
  const on = ['hall', 'bend', 'fork', 'end', 'floor'];
  const props = [
    prop('none', { empty: true, weight: 1 }),
    prop('crate', { on, blocks: true, weight: 0.05 }),
    ...['key', 'gate', 'boss', 'chest'].map((id) => prop(id, { on })),
  ].map((it) => ({ ...it, edges: open }));
  const subsets = Object.entries({ ground, props }).map(([id, tiles]) => ({
    id,
    tiles: tiles.map((it) => it.id),
  }));
  const setOf = (below, above, map = {}) =>
    loadTileset(
      playableFile(
        [...ground, ...props],
        {
          width: 20,
          height: 14,
          connect: 'all',
          markers: KEYED.markers,
          ...map,
          layers: [
            { id: 'ground', subset: 'ground', ...WALLED, ...below },
            { id: 'props', subset: 'props', ...above },
          ],
        },
        { subsets },
      ),
    );

  it('holds the ground’s route and lock for the finished stack, whose props are the key and the gate', () => {
    const set = setOf(
      { constraints: [{ kind: 'route', min: 25 }, KEYED.constraints[1]] },
      { counts: KEYED.counts },
    );
    for (let seed = 1; seed <= 4; seed++) {
      const made = generate(set, { seed });
      const [[key], [boss]] = ['key', 'boss'].map((tag) => tagged(set, made.layers[1].cells, tag));
      const { route, distancesFrom } = survey(set, made);
      expect(made.markers[1]).toMatchObject({
        kind: 'exit',
        x: boss % 20,
        y: Math.floor(boss / 20),
      });
      expect(route.length).toBeGreaterThan(25);
      expect(distancesFrom(0)[boss]).toBe(route.length - 1);
      expect(distancesFrom(0, ['gate'])[boss]).toBe(-1);
      expect(distancesFrom(0, ['gate'])[key]).toBeGreaterThanOrEqual(0);
    }
  });

  it('lets the ground meet a route that the props cannot', () => {
    const above = { counts: exactly(0, 'crate'), constraints: [{ kind: 'route', min: 60 }] };
    const set = setOf({}, above, { markers: corners(20, 14) });
    expect(survey(set, generate(set)).route.length).toBeGreaterThan(60);
  });

  it('puts one chest in each dead end, and none elsewhere', () => {
    const zones = [
      {
        id: 'ends',
        where: { layer: 'ground', place: 'dead-ends' },
        weights: [{ tile: 'chest', weight: 1 }],
      },
    ];
    const counts = [
      { ...exactly(1, 'chest')[0], zone: 'ends', each: true },
      ...exactly(0, 'crate'),
    ];
    const set = setOf({}, { zones, counts }, { markers: corners(20, 14) });
    const made = generate(set, { seed: 2 });
    const chests = tagged(set, made.layers[1].cells, 'chest');
    const ends = survey(set, made).places('dead-ends');
    expect(ends.length).toBeGreaterThan(3);
    for (const cells of ends) expect(cells.filter((it) => chests.includes(it))).toHaveLength(1);
  });
});

it('finds the rooms, corridors, dead ends and chokepoints of a map', () => {
  const rows = ['..#..#.', '.......', '####.##'];
  const tiles = [FLOOR, { ...FLOOR, id: 'wall', blocks: true }];
  const markers = [
    { kind: 'entrance', x: 0, y: 0 },
    { kind: 'exit', x: 6, y: 0 },
  ];
  const presets = rows.flatMap((row, y) =>
    [...row].map((it, x) => ({ x, y, tiles: [it === '#' ? 'wall' : 'floor'] })),
  );
  const set = loadTileset(playableFile(tiles, { width: 7, height: 3, markers, presets }));
  const { places } = survey(set, generate(set));
  expect(places('rooms')).toEqual([
    [0, 1, 7, 8],
    [3, 4, 10, 11],
  ]);
  expect(places('corridors')).toEqual([[6, 12, 13], [9], [18]]);
  expect(places('dead-ends')).toEqual([[18]]);
  expect(places('chokepoints').flat()).toEqual([8, 9, 10, 11, 12, 13]);
});

it('mirrors tiles that cannot be flipped by their sockets', () => {
  const fixed = ['#..#', '##..', '.##.', '..##', '.#.#', '#.#.', '####'].map((sides, at) => {
    const [north, east, south, west] = [...sides].map((it) => (it === '#' ? 'rock' : 'way'));
    return { id: `${sides} ${at}`, edges: { north, east, south, west } };
  });
  const constraints = [{ kind: 'mirror', axis: 'x' }];
  const set = loadTileset(playableFile(fixed, { width: 9, height: 8, ...WALLED, constraints }));
  const { cells } = generate(set, { seed: 3 });
  const open = [...cells].map((it) => set.variants[it].open);
  const flipped = (sides) => sides.map((it) => ({ east: 'west', west: 'east' })[it] ?? it).sort();
  expect(new Set(cells).size).toBeGreaterThan(4);
  open.forEach((sides, cell) =>
    expect(flipped(sides)).toEqual(open[cell + 8 - 2 * (cell % 9)].toSorted()),
  );
});

describe('demands that cannot all hold', () => {
  function explained(map) {
    const set = playableSet(MAZE_TILES, { ...WALLED, ...map });
    const rules = new Rules(set);
    const failure = failureOfStack(rules, set.maps[0], finish(generateStack(rules, set.maps[0])));
    const found = explain(set, layersOf(set.maps[0])[0], failure);
    const fixed = applyFix(set, found.fixes[0]);
    expect(finish(generateStack(rules, fixed.maps[0])).outcome).toBe('solved');
    return { ...found, layer: fixed.maps[0].layers[0] };
  }

  it('offers the shortest route that there can be', () => {
    const constraints = [{ kind: 'no-loops' }, { kind: 'route', max: 5 }];
    const { kind, message, layer } = explained({
      width: 6,
      height: 5,
      markers: corners(6, 5),
      constraints,
    });
    expect(kind).toBe('impossible');
    expect(message).toContain('A map can be made with a route of at most 9 steps.');
    expect(layer.constraints).toEqual([{ kind: 'no-loops' }, { kind: 'route', max: 9 }]);
  });

  it('names the two that the search gave up on, and leaves out the third', () => {
    const { message, places, fixes } = explained({
      width: 7,
      height: 7,
      markers: corners(7, 7),
      counts: [
        { tag: 'rock', min: 25 },
        { tag: 'chest', max: 3 },
      ],
      constraints: [{ kind: 'route', min: 32 }],
    });
    expect(places.map(({ kind }) => kind)).toEqual(['count', 'route']);
    expect(message).toContain(
      'each other\'s way: at least 25 tagged "rock" and a route of at least 32 steps.',
    );
    expect(fixes.map(({ kind }) => kind)).toEqual(['ease-demand', 'ease-demand']);
  });
});

it('refuses a route without an exit, and a question about no known place', () => {
  const set = loadTileset(PLAYABLE_CASES['short route']);
  expect(() => generate(set, { markers: [] })).toThrow('needs an entrance and an exit');
  expect(() => survey(set, generate(set)).places('room')).toThrow(
    'there is no kind of place "room"',
  );
});

it('warns of a ladder’s or a marker’s tag that no tile has', () => {
  const movement = { kind: 'platformer', jumpUp: 1, jumpAcross: 1, ladder: 'ladr' };
  const set = playableSet(SIDE_TILES, { movement, markers: [{ kind: 'exit', tag: 'flag' }] });
  const messages = checkTileset(set)
    .filter(({ kind }) => kind === 'unknown-tag')
    .map(({ message }) => message);
  expect(messages).toEqual([expect.stringContaining('flag'), expect.stringContaining('ladr')]);
});
