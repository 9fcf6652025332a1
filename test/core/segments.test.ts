import { expect, it } from 'vitest';
import {
  edgesHaveSymmetry,
  nearestSegment,
  twinSegments,
} from '../../src/core/document/tiles/segments';
import { SQUARE } from '../../src/core/grid/square/square-cell';
import { tile } from '../support/tilesets';

const named = ({ side, index }) => `${side}.${index}`;

it.each([
  [0.2, 0.05, 'north.0'],
  [0.8, 0.05, 'north.1'],
  [0.95, 0.2, 'east.0'],
  [0.8, 0.95, 'south.0'],
  [0.05, 0.8, 'west.0'],
  [0.05, 0.2, 'west.1'],
  [1.2, -0.5, 'north.1'],
  [-0.2, -0.5, 'north.0'],
])('finds that (%d, %d) is nearest to %s', (x, y, expected) => {
  expect(named(nearestSegment(SQUARE, tile('t', 'a,a'), { x, y }))).toBe(expected);
});

it.each([
  ['none', ['north.0']],
  ['mirror-x', ['north.0', 'north.2']],
  ['mirror-y', ['north.0', 'south.2']],
  ['diagonal-up', ['north.0', 'east.2']],
  ['quarter-turn', ['north.0', 'east.0', 'south.0', 'west.0']],
])('finds the twins of north.0 under %s', (symmetry, expected) => {
  const twins = twinSegments(SQUARE, tile('t', 'a,a,a', { symmetry }), { side: 'north', index: 0 });
  expect(twins.map(named)).toEqual(expected);
});

it('finds no twin on a side that is divided differently', () => {
  const uneven = tile('t', 'a,a a a a', { symmetry: 'half-turn' });
  expect(twinSegments(SQUARE, uneven, { side: 'north', index: 1 }).map(named)).toEqual(['north.1']);
});

it.each([
  ['a,b b,a c c', 'diagonal-up', true],
  ['a,b a,b c c', 'diagonal-up', false],
  ['a,b', 'quarter-turn', true],
  ['a,b', 'full', false],
  ['a,a b a b', 'mirror-xy', true],
])('judges whether edges "%s" have the symmetry %s', (sides, symmetry, expected) => {
  expect(edgesHaveSymmetry(SQUARE, tile('t', sides, { symmetry }))).toBe(expected);
});
