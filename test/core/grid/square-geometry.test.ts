import { describe, expect, test } from 'vitest';
import { lengthOf, outwardOf, pointAlong } from '../../../src/core/grid/geometry';
import { gridOf } from '../../../src/core/grid/grids';

const grid = gridOf({ width: 6, height: 5 });
const { geometry } = grid;

describe('an outline', () => {
  const places = { x: 1, y: 1, width: 4, height: 3 };

  test.each([
    ['a rectangle', undefined, 4, 14],
    ['a shape with a hole and a notch', Uint8Array.from('111010111111', Number), 10, 18],
  ])('runs clockwise round %s, in as few lines as will do', (_, flags, lines, length) => {
    const holds = ({ x, y }) =>
      x >= 1 && x <= 4 && y >= 1 && y <= 3 && flags?.[x - 1 + 4 * (y - 1)] !== 0;
    const runs = geometry.outline(places, flags);
    expect(runs).toHaveLength(lines);
    expect(runs.reduce((sum, run) => sum + lengthOf(run), 0)).toBe(length);
    for (const run of runs) {
      const [{ x, y }, out] = [pointAlong(run, 0.5), outwardOf(run)];
      const beside = (by) => geometry.placeAt({ x: x + by * out.x, y: y + by * out.y });
      expect([holds(beside(-0.1)), holds(beside(0.1))]).toEqual([true, false]);
      expect(run.from).toEqual(geometry.sideLine(run.first).from);
    }
  });
});

test('a drag passes places beyond the map, where there is no cell', () => {
  const [from, to] = [
    { x: -0.5, y: 2.2 },
    { x: 1.9, y: 2.8 },
  ];
  expect(geometry.cellAt(from)).toBeUndefined();
  expect(geometry.placesAlong(from, to).map(({ x }) => x)).toEqual([-1, 0, 1]);
  expect(geometry.seamsCrossed(from, to)).toEqual([
    { x: 0, y: 2, side: 'west' },
    { x: 0, y: 2, side: 'east' },
  ]);
});
