import { describe, expect, it } from 'vitest';
import { SQUARE } from '../../src/core/grid/square/square-cell';
import { sampleOf } from '../support/samples';
import { bundled, mapOf, solved, walled } from '../support/solving';
import { hills, rareShores, sweepBias } from '../support/sweep-bias';

const biasOf = (source, settings) => sweepBias(source, settings, 6);

describe.each(SQUARE.sides)(
  'with the ground to the %s, a large map has the usual shares',
  (side) => {
    const border = { [side]: 'soil' };
    it.each([
      ['of hills', hills(side), { border }],
      ['of steep hills', hills(side, 2), { border }],
      ['of hills without a border', hills(side), {}],
      [
        'of hills with a mask',
        hills(side),
        { border, mask: [{ x: 0, y: 0, width: 1, height: 1 }] },
      ],
      ['of terrain with rare shores', rareShores(), { border }],
    ])('%s', (_, source, settings) => expect(biasOf(source, settings)).toBeLessThan(0.15));
  },
);

it('has the usual shares round a far preset', () => {
  const presets = [{ x: 120, y: 130, tiles: ['soil-soil-soil-soil'] }];
  expect(biasOf(rareShores(), { presets })).toBeLessThan(0.15);
});

it('has the usual shares in a learned town on a ground', () => {
  const town = ['........', '........', '.##.....', '.##..#..', '.##..#..', '.##..#..', '========'];
  const sample = sampleOf(town, { n: 2, ground: true, wrapInput: true });
  expect(biasOf(sample, {})).toBeLessThan(0.15);
});

// Its walls reach far: with a fixed horizon of 14 options, this is 0.07.
it('has the usual shares in the dungeon, though blocks look less far ahead', () => {
  expect(sweepBias(bundled('dungeon').source, {}, 20)).toBeLessThan(0.045);
});

it.each([
  ['pipes', {}],
  ['islands', {}],
  ['dungeon', { border: walled('rock') }],
])('still shares %s among threads, since a sweep does it no harm', (name, settings) => {
  let jobs = 0;
  const pool = { size: 1, share: () => jobs++ };
  const { outcome } = solved(bundled(name), mapOf(200, 200, settings), { pool });
  expect([outcome, jobs]).toEqual(['solved', 1]);
});
