import { describe, expect, it } from 'vitest';
import { SQUARE } from '../../../src/core/grid/square/square-cell';
import { oriented } from '../../support/pictures';

const FRAME = ['.ab.', 'h..c', 'g..d', '.fe.'];

/** Reads a frame's letters clockwise. */
function edgesOf(rows) {
  return {
    north: [rows[0][1], rows[0][2]],
    east: [rows[1][3], rows[2][3]],
    south: [rows[3][2], rows[3][1]],
    west: [rows[2][0], rows[1][0]],
  };
}

describe.each(SQUARE.orientations)('orientation %i', (k) => {
  it('composes as turning a picture twice does', () => {
    for (const next of SQUARE.orientations) {
      expect(oriented(FRAME, SQUARE.compose(k, next))).toEqual(oriented(oriented(FRAME, k), next));
    }
  });

  it('moves each side to where the picture has it', () => {
    const moved = edgesOf(oriented(FRAME, k));
    for (const side of SQUARE.sides) {
      expect(moved[SQUARE.orientSide(side, k)].toSorted()).toEqual(edgesOf(FRAME)[side]);
    }
  });

  it('keeps segments reading clockwise', () => {
    expect(SQUARE.orientEdges(edgesOf(FRAME), k)).toEqual(edgesOf(oriented(FRAME, k)));
  });
});

it('pairs opposite sides', () => {
  expect(SQUARE.sides.map((side) => SQUARE.opposite(side))).toEqual([
    'south',
    'west',
    'north',
    'east',
  ]);
});

it.each([
  ['none', ['##.', '#..', '#..']],
  ['mirror-x', ['###', '.#.', '.#.']],
  ['mirror-y', ['#..', '###', '#..']],
  ['diagonal-up', ['.#.', '.##', '...']],
  ['diagonal-down', ['.#.', '##.', '...']],
  ['half-turn', ['.##', '.#.', '##.']],
  ['quarter-turn', ['.#..', '...#', '#...', '..#.']],
  ['mirror-xy', ['.#.', '.#.', '.#.']],
  ['diagonals', ['#..', '.#.', '..#']],
  ['full', ['.#.', '###', '.#.']],
])('%s lists just the orientations that leave such a picture the same', (symmetry, rows) => {
  const same = SQUARE.orientations.filter((k) => oriented(rows, k).join() === rows.join());
  expect(SQUARE.symmetries[symmetry]).toEqual(same);
});
