import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { mapOfLayer } from '../../src/core/document/layers';
import { toKept } from '../../src/core/document/maps/layout';
import { Rules } from '../../src/core/rules/rules';
import { finish } from '../../src/core/solver/running';
import { Batch, largestPatch } from '../../src/core/stats/batch';
import { addHits, emptyHeatMap, hotspots } from '../../src/core/stats/heat';
import { figure, percent } from '../../src/core/stats/stats';
import { TargetShares } from '../../src/core/stats/target-shares';
import { thumbnailOf } from '../../src/core/stats/thumbnail';
import { sameSetup } from '../../src/renderer/features/report/map-identity';
import { histogram } from '../../src/renderer/features/report/measures';
import { seedsFrom, seedsInOrder } from '../../src/renderer/features/report/seeds/seed-order';
import { generated, HALLS, mapOf, solved, tilesIn, walled } from '../support/solving';
import { tile, tileset } from '../support/tilesets';

const upTo = (count) => [...Array(count).keys()];
const rect = (x, y, width, height) => ({ x, y, width, height });
const near = (values) => values.map((value) => expect.closeTo(value, 3));

function surveyed(source, map, seeds) {
  const survey = new Batch(source, mapOfLayer(map));
  const samples = seeds.map((seed) => finish(survey.take(seed)));
  return { survey, samples, stats: survey.stats() };
}

/** A map that presets decide. "." is masked. */
function drawn(rows, settings = {}) {
  const cells = rows.flatMap((row, y) => row.split(/ +/).map((name, x) => ({ x, y, name })));
  return mapOf(cells.length / rows.length, rows.length, {
    presets: cells
      .filter(({ name }) => name !== '.')
      .map(({ x, y, name }) => ({ x, y, tiles: [name] })),
    mask: cells.filter(({ name }) => name === '.').map(({ x, y }) => rect(x, y, 1, 1)),
    ...settings,
  });
}

/** Without forks and ends, two halls that meet head on can have no way out. */
const TRICKY = tileset(HALLS.slice(0, 3));

describe('one map’s figures', () => {
  const halls = tileset(HALLS);
  const rows = ['end@1 hall@0 end@3 rock', 'rock rock . rock', 'end@1 end@3 rock rock'];
  const entrance = { kind: 'entrance', x: 0, y: 0 };

  it('are those worked out by hand, without the masked cell', () => {
    const markers = [entrance, { kind: 'exit', x: 2, y: 0 }];
    const { stats, samples } = surveyed(halls, drawn(rows, { markers }), [1]);
    const bits = [6, 1, 4].reduce((sum, count) => sum - (count / 11) * Math.log2(count / 11), 0);
    expect(samples[0]).toMatchObject({
      diversity: expect.closeTo(bits, 9),
      largestPatch: 4,
      isConnected: true,
      routeLength: 2,
      deadEnds: 2,
    });
    expect(stats.tiles.map(({ share }) => 11 * share)).toEqual(near([6, 1, 0, 0, 4]));
    expect(stats).toMatchObject({ joins: 'markers', connected: 1, neverPlaced: [] });
  });

  it.each([
    ['markers', [entrance, { kind: 'exit', x: 0, y: 2 }]],
    ['all', [entrance]],
  ])('judge %s to be joined or not, though the map demands nothing', (joins, markers) => {
    const { stats } = surveyed(halls, drawn(rows, { markers }), [1]);
    expect(stats).toMatchObject({ joins, connected: 0, routeLength: null });
  });

  it('leave walking out if nothing can be walked', () => {
    const { stats } = surveyed(
      tileset([tile('a', 'x'), tile('b', 'x y x x', { weight: 3 })]),
      mapOf(3, 3, { wrap: 'x' }),
      [1],
    );
    expect(stats).toMatchObject({
      joins: null,
      connected: null,
      deadEnds: null,
      neverPlaced: ['b'],
    });
    expect(stats.diversity.mean).toBe(0);
  });

  it('find the largest patch that a flood from each cell finds', () => {
    const grids = fc.record({
      width: fc.integer({ min: 1, max: 6 }),
      height: fc.integer({ min: 1, max: 6 }),
      wrap: fc.constantFrom('none', 'x', 'y', 'both'),
      values: fc.array(fc.integer({ min: -1, max: 1 }), { minLength: 36, maxLength: 36 }),
    });
    fc.assert(
      fc.property(grids, ({ width, height, wrap, values }) => {
        const cells = values.slice(0, width * height);
        const flood = (x, y, value, seen) => {
          if (wrap === 'x' || wrap === 'both') x = (x + width) % width;
          if (wrap === 'y' || wrap === 'both') y = (y + height) % height;
          const cell = x + y * width;
          if (x < 0 || x >= width || cells[cell] !== value || seen.has(cell)) return seen;
          seen.add(cell);
          for (const step of [-1, 1]) flood(x, y + step, value, flood(x + step, y, value, seen));
          return seen;
        };
        const sizes = cells.map((value, cell) =>
          value < 0 ? 0 : flood(cell % width, Math.floor(cell / width), value, new Set()).size,
        );
        const map = mapOf(width, height, { wrap });
        expect(largestPatch(map, Int32Array.from(cells), () => {})).toBe(Math.max(...sizes));
      }),
    );
  });
});

describe('a survey', () => {
  const map = mapOf(6, 6, { order: 'random', recovery: 'stop', border: walled('wall') });
  const seeds = upTo(120);

  it('adds up what the solver gives unwatched', () => {
    const rules = new Rules(TRICKY);
    const runs = seeds.map((seed) => ({ seed, ...solved(rules, { ...map, seed }) }));
    const failed = runs.filter(({ outcome }) => outcome !== 'solved');
    const placed = runs.flatMap((run) => (failed.includes(run) ? [] : tilesIn(rules, run.cells)));
    const { stats, samples } = surveyed(TRICKY, map, seeds);
    expect(failed.length).toBeGreaterThan(0);
    expect(stats).toMatchObject({
      solved: 120 - failed.length,
      budget: failed.length,
      firstTryFailures: failed.length,
      failedSeeds: failed.slice(0, 20).map(({ seed }) => seed),
      repairsPerChoice: failed.length / runs.reduce((sum, run) => sum + run.observations, 0),
    });
    expect(stats.tiles[0].share).toBe(placed.filter((id) => id === 'rock').length / placed.length);
    expect(stats.heat.counts).toEqual(
      upTo(36).map((cell) => failed.filter(({ emptied }) => emptied[0] === cell).length),
    );

    const patches = samples.flatMap(({ largestPatch }) => largestPatch ?? []);
    const [min, max] = [Math.min(...patches), Math.max(...patches)];
    const seedOf = (size) => samples.find(({ largestPatch }) => largestPatch === size).seed;
    const mean = patches.reduce((sum, size) => sum + size) / patches.length;
    expect(stats.largestPatch).toEqual({
      mean,
      min,
      minSeed: seedOf(min),
      max,
      maxSeed: seedOf(max),
    });
  });

  it('counts a repaired run as solved, and as a failed first try', () => {
    const { stats, samples } = surveyed(TRICKY, { ...map, recovery: 'repair' }, seeds);
    const repaired = samples.filter(({ contradictions }) => contradictions > 0).length;
    expect(repaired).toBeGreaterThan(0);
    expect(stats).toMatchObject({ solved: 120, firstTryFailures: repaired, failedSeeds: [] });
  });

  it('gives the same figures however the seeds are shared out', () => {
    const parts = [2, 0, 1].map(
      (part) => surveyed(TRICKY, map, seeds.filter((seed) => seed % 3 === part).reverse()).survey,
    );
    const joined = parts[0].stats([parts[1].tally, parts[2].tally]);
    expect(joined).toEqual({
      ...surveyed(TRICKY, map, seeds).stats,
      milliseconds: expect.anything(),
    });
  });

  it('places the contradictions of a map that is solved in blocks', () => {
    const large = mapOf(130, 40, { order: 'random', mask: [rect(0, 0, 90, 40)] });
    const { stats } = surveyed(TRICKY, large, [1]);
    const spots = hotspots(stats.heat);
    expect(stats.heat).toMatchObject({ span: 3, width: 44, height: 14 });
    expect(spots.reduce((sum, { count }) => sum + count, 0)).toBe(stats.meanContradictions);
    expect(Math.min(...spots.map(({ x }) => x))).toBeGreaterThanOrEqual(90);
    expect(spots.length).toBeGreaterThan(0);
  });

  it('tells impossible from not found, with no tiles at all', () => {
    expect(surveyed(tileset([]), mapOf(2, 2), [1, 2]).stats).toMatchObject({
      impossible: 2,
      budget: 0,
      firstTryFailures: 2,
      repairsPerChoice: 0,
      diversity: null,
    });
  });
});

describe('the shares asked for', () => {
  const source = tileset(
    [
      tile('a', 'x', { weight: 3, orientations: 'rotate' }),
      tile('b', 'x', { tags: ['wet'] }),
      tile('c', 'x', { weight: 4, tags: ['wet'] }),
      tile('d', 'x', { weight: 0 }),
    ],
    {
      subsets: [
        { id: 'ab', tiles: ['a', 'b'] },
        { id: 'bc', tiles: ['b', 'c'] },
      ],
    },
  );
  const map = mapOf(4, 3, {
    subset: 'ab',
    mask: [rect(0, 2, 2, 1)],
    zones: [
      { id: 'lake', subset: 'bc', weights: [{ tile: 'b', weight: 12 }], area: [rect(0, 0, 4, 1)] },
    ],
    presets: [
      { x: 0, y: 1, tiles: ['d'] },
      { x: 1, y: 1, tiles: [], tag: 'wet' },
    ],
  });
  const asks = (map) => new TargetShares(source.tiles, new Rules(source), map);

  it('mind subsets, zones, presets and masks', () => {
    // Four free cells give 3:1 to a and b, four in the zone 3:1 to b and c, and the tag 1:4 to b and c.
    expect(asks(map).shares()).toEqual(near([0.3, 0.42, 0.18, 0.1]));
    expect(asks(map).isWeighed).toEqual([true, true, true, false]);
  });

  it('are the real ones where any tile fits any', () => {
    for (const { share, asked } of surveyed(source, map, upTo(600)).stats.tiles) {
      expect(Math.abs(share - asked)).toBeLessThan(0.02);
    }
  });
});

describe('a thumbnail', () => {
  const rules = new Rules(TRICKY);

  it('is what the seed alone gives, solved or not', () => {
    const map = mapOf(8, 8, { order: 'random', recovery: 'stop', border: walled('wall') });
    const base = toKept(generated(rules, { ...map, recovery: 'repair' }).layout);
    const verdicts = upTo(30).map((seed) => {
      const { layout, outcome } = generated(rules, { ...map, seed });
      const thumbnail = thumbnailOf(TRICKY, mapOfLayer({ ...map, seed, base }), () => {});
      expect(thumbnail).toEqual({ layouts: [layout], isSolved: outcome === 'solved' });
      return thumbnail.isSolved;
    });
    expect(new Set(verdicts).size).toBe(2);
  });

  it('has every third cell of a wide map', () => {
    const { cells } = generated(rules, mapOf(300, 4)).layout;
    const [layout] = thumbnailOf(TRICKY, mapOfLayer(mapOf(300, 4)), () => {}).layouts;
    expect([...layout.cells]).toEqual(
      [0, 900].flatMap((row) => upTo(100).map((x) => cells[row + 3 * x])),
    );
  });
});

it('lists the hottest square first, by its first cell', () => {
  const heat = emptyHeatMap({ width: 100, height: 10 });
  for (const x of [0, 98, 99]) addHits(heat, { x, y: 5 });
  expect(hotspots(heat)).toEqual([
    { x: 98, y: 4, count: 2 },
    { x: 0, y: 4, count: 1 },
  ]);
});

it('bins whole numbers evenly, and others from end to end', () => {
  const counts = (values, bins) => histogram(values, bins).map(({ count }) => count);
  expect(counts(upTo(6), 4)).toEqual([2, 2, 2]);
  expect(counts([0.5, 0.6, 2.5], 4)).toEqual([2, 0, 0, 1]);
  expect(counts([0.3, 0.3], 4)).toEqual([2]);
});

it('never rounds a few to none, or most to all', () => {
  expect([0, 0.00001, 0.0025, 0.5, 0.9999, 1].map(percent).join(' ')).toBe(
    '0% <0.01% 0.25% 50% >99.9% 100%',
  );
  expect([0.012345, 12345.6].map(figure)).toEqual(['0.0123', '12,346']);
});

it('holds a report good for another seed, but not for other settings or weights', () => {
  const subject = { source: TRICKY, map: mapOf(4, 4) };
  const isSame = (source, settings) => sameSetup(subject, { source, map: mapOf(4, 4, settings) });
  expect(isSame(structuredClone(TRICKY), { seed: 9, base: { variants: [], rows: [] } })).toBe(true);
  expect(isSame(TRICKY, { wrap: 'x' })).toBe(false);
  expect(isSame(tileset([{ ...HALLS[0], weight: 7 }, HALLS[1], HALLS[2]]), {})).toBe(false);
});

it('gives a thumbnail the route that the report measures, and orders seeds by it', () => {
  const markers = [
    { kind: 'entrance', x: 0, y: 0 },
    { kind: 'exit', x: 5, y: 4 },
  ];
  const source = tileset(HALLS);
  const map = mapOfLayer(mapOf(6, 5, { markers, connect: 'markers' }));
  const batch = new Batch(source, map);
  const samples = seedsFrom(1, 12).map((seed) => finish(batch.take(seed)));
  const stepsOf = (seed) => thumbnailOf(source, { ...map, seed }, () => {}).route.length - 1;
  const lengths = samples.map(({ routeLength }) => routeLength).sort((a, b) => b - a);
  expect(new Set(lengths).size).toBeGreaterThan(1);
  expect(seedsInOrder(samples, 'longest').map(stepsOf)).toEqual(lengths);
  expect(thumbnailOf(source, { ...map, markers: [] }, () => {}).route).toBeUndefined();
});
