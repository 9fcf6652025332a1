import { expect, it } from 'vitest';
import { allLayers, mapOfLayer } from '../../src/core/document/layers';
import { Rules } from '../../src/core/rules/rules';
import { finish } from '../../src/core/solver/running';
import { Batch } from '../../src/core/stats/batch';
import { reweighed, untuned } from '../../src/core/stats/reweigh';
import { TargetShares } from '../../src/core/stats/target-shares';
import { tune } from '../../src/core/stats/tune';
import { soleLayer } from '../support/layered';
import { mapOf } from '../support/solving';
import { tile, tileset } from '../support/tilesets';

const WATCHING = { checkpoint() {}, onProgress() {} };
const maps = [{ id: 'level', width: 40, height: 40 }];
const turning = { orientations: 'rotate' };
const ROADS = tileset(
  [
    tile('grass', 'g', { weight: 5 }),
    tile('road', 'r g r g', { ...turning, weight: 2 }),
    tile('bend', 'r r g g', turning),
    tile('end', 'r g g g', turning),
  ],
  { maps },
);

const tuned = (set) => tune(set, allLayers(set)[0], WATCHING);
const askedOf = (set) => new TargetShares(set.tiles, new Rules(set), allLayers(set)[0]).shares();
const near = (values, digits) => values.map((value) => expect.closeTo(value, digits));

function realOf(set) {
  const survey = new Batch(set, set.maps[0]);
  for (let seed = 0; seed < 20; seed++) finish(survey.take(seed));
  return survey.stats().tiles.map(({ share }) => share);
}

it('brings real shares to those asked for, and then has nothing to add', () => {
  const told = [];
  const { changes, before, after, outOfReach } = tune(ROADS, allLayers(ROADS)[0], {
    ...WATCHING,
    onProgress: (progress) => told.push(progress),
  });
  expect(before.distance).toBeGreaterThan(0.1);
  expect(after.distance).toBeLessThan(0.02);
  expect(outOfReach).toEqual([]);
  expect(told).toEqual(told.toSorted((a, b) => a - b));
  expect(told.at(-1)).toBeCloseTo(1, 1);

  const applied = reweighed(ROADS, changes);
  expect(realOf(applied)).toEqual(near([5 / 9, 2 / 9, 1 / 9, 1 / 9], 1.4));
  expect(askedOf(applied)).toEqual(near(askedOf(ROADS), 5));
  for (const { tunedBy = 1 } of applied.tiles) expect(tunedBy).toBe(Number(tunedBy.toPrecision(3)));
  expect(tuned(applied)).toMatchObject({ changes: [], before: { shares: after.shares } });
  expect(untuned(applied)).toEqual(ROADS);
});

it('names a tile that the rules tie to a rarer one', () => {
  const halves = [
    tile('head', 'g joint g g', { weight: 4 }),
    tile('tail', 'g g g joint', { weight: 0.25 }),
  ];
  const set = tileset([tile('grass', 'g', { weight: 20 }), ...halves], {
    maps: [{ ...maps[0], wrap: 'x' }],
  });
  const { outOfReach, after } = tuned(set);
  expect(after.shares[1]).toBe(after.shares[2]);
  expect(outOfReach).toContain(1);
});

it('refuses a map that no seed solves', () => {
  const set = tileset([tile('odd', 'a b c d')]);
  expect(() => tune(set, mapOf(40, 40), WATCHING)).toThrow('No seed that was tried gives a map');
});

it('scales the weights in zones too, and leaves stored cells alone', () => {
  const cells = { variants: ['grass@0'], rows: ['0'] };
  const zones = [{ id: 'park', weights: [{ tile: 'grass', weight: 40 }], area: [] }];
  const set = {
    ...ROADS,
    maps: [mapOf(1, 1, { id: 'a', zones, base: cells }), mapOf(1, 1, { id: 'b', kept: cells })].map(
      mapOfLayer,
    ),
  };
  const changes = [{ tile: 'grass', factor: 0.5 }];
  const { tiles, maps } = reweighed(set, changes);
  expect(tiles[0]).toMatchObject({ weight: 2.5, tunedBy: 0.5 });
  expect(soleLayer(maps[0])).toMatchObject({ base: cells, zones: [{ weights: [{ weight: 20 }] }] });
  expect(maps[1]).toBe(set.maps[1]);
});
