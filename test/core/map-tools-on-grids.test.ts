import { describe, expect, it } from 'vitest';
import { groupBy } from '../../src/core/collections';
import { cellsIn, countCells } from '../../src/core/document/areas';
import type { Grid, GridShape } from '../../src/core/grid/grid';
import { gridOf, shapeOfMesh } from '../../src/core/grid/grids';
import { organicMesh } from '../../src/core/grid/mesh/organic-mesh';
import type { Point } from '../../src/core/points';
import { CELL_STOPS, CORNER_STOPS } from '../../src/renderer/canvas/key-stops';
import { areaBetween, areaUnderTip } from '../../src/renderer/features/map/tools/cell-shapes';
import { seamsAlong, stopsBetween } from '../../src/renderer/features/map/tools/drags';

const size = { width: 10, height: 12 };
const SHAPES: Record<string, GridShape> = {
  squares: size,
  'a diamond': { ...size, grid: 'isometric' },
  'staggered diamonds': { ...size, grid: 'isometric', stagger: 'even-rows' },
  'pointy hexagons': { ...size, grid: 'hex-pointy' },
  'flat hexagons that wrap': { ...size, grid: 'hex-flat', wrap: 'both' },
  'a mesh': shapeOfMesh(organicMesh(3, 1)),
};
const hexagons = gridOf(SHAPES['pointy hexagons']);
const at = (x: number, y: number) => ({ x, y });
const ARROWS = [at(0, -1), at(1, 0), at(0, 1), at(-1, 0)];
const KEYS = [...ARROWS, at(-1, -1), at(1, -1), at(-1, 1), at(1, 1)];
const keyOf = ({ x, y }: Point) => `${x.toFixed(4)} ${y.toFixed(4)}`;
const placesOf = (grid: Grid) => Array.from({ length: grid.cellCount }, (_, i) => grid.placeOf(i));

function reached(start: Point, onwards: (from: Point) => Point[]) {
  const found = new Map([[keyOf(start), start]]);
  for (const from of found.values())
    for (const to of onwards(from)) if (!found.has(keyOf(to))) found.set(keyOf(to), to);
  return new Set(found.keys());
}

function neighboursOf(grid: Grid, place: Point) {
  return grid.cellType.sides
    .filter((side) => !grid.isOnOutline(grid.indexOf(place), side))
    .map((side) => grid.across({ ...place, side })!);
}

describe.each(Object.entries(SHAPES))('on %s', (_, shape) => {
  const grid = gridOf(shape);
  const { geometry } = grid;
  const within = (x: number, y: number) =>
    geometry.centre(
      geometry.nearestCell(at(x * geometry.extent.width, y * geometry.extent.height)),
    );

  it('the arrows reach every cell, and every corner', () => {
    const cells = reached(within(0.5, 0.5), (from) =>
      ARROWS.map((key) => CELL_STOPS.next(grid, from, key)),
    );
    expect(cells).toEqual(new Set(placesOf(grid).map((it) => keyOf(geometry.centre(it)))));
    const corners = reached(CORNER_STOPS.nearest(grid, within(0.5, 0.5)), (from) =>
      ARROWS.map((key) => CORNER_STOPS.next(grid, from, key)),
    );
    expect(corners).toEqual(
      new Set(placesOf(grid).flatMap((it) => geometry.polygon(it).map(keyOf))),
    );
  });

  it('one key leads over each side of each cell', () => {
    for (const place of placesOf(grid)) {
      const ends = KEYS.map((key) => keyOf(CELL_STOPS.next(grid, geometry.centre(place), key)));
      for (const far of neighboursOf(grid, place))
        expect(ends).toContain(keyOf(geometry.centre(far)));
    }
  });

  it.each(['rectangle', 'ellipse'] as const)('a dragged %s is in one piece', (dragged) => {
    for (const to of [within(0.75, 0.7), within(0.75, 0.4)]) {
      const cells = cellsIn(areaBetween(grid, { shape: dragged, from: within(0.3, 0.4), to }));
      const own = new Set(cells.map(keyOf));
      const corners = new Map(cells.map((it) => [it, geometry.polygon(it).map(keyOf)]));
      const joined = reached(cells[0], (from) =>
        cells.filter((it) => corners.get(it)!.some((key) => corners.get(from)!.includes(key))),
      );
      expect(own.size).toBeGreaterThan(2);
      expect(joined).toEqual(own);
    }
  });

  it('a rectangle of road is a closed loop', () => {
    const stops = stopsBetween(grid.cellType, 'rectangle', within(0.3, 0.4), within(0.7, 0.6));
    const snapped = stops.map((stop) => CELL_STOPS.nearest(grid, stop));
    const ends = seamsAlong('road', geometry, snapped).flatMap((seam) => grid.sidesAt(seam));
    const visits = groupBy(ends, keyOf);
    expect(visits.size).toBeGreaterThan(5);
    expect([...visits.values()].filter(({ length }) => length % 2 === 1)).toEqual([]);
  });
});

describe('a brush on hexagons', () => {
  it.each([at(4, 4), at(4, 5)])('is round, in either kind of row', (place) => {
    const sizes = [1, 2, 3, 4, 5].map((n) => countCells(areaUnderTip(hexagons, [place], n)));
    expect(sizes).toEqual([1, 3, 7, 12, 19]);
  });

  it('stops at a wrapped edge', () => {
    const wrapping = gridOf({ ...size, grid: 'hex-pointy', wrap: 'both' });
    for (const n of [2, 3]) {
      const corner = [at(9, 11)];
      expect(areaUnderTip(wrapping, corner, n)).toEqual(areaUnderTip(hexagons, corner, n));
    }
  });

  it('keeps a line to one of the six ways with Shift', () => {
    const [from, to] = [at(2, 2), at(5, 6)].map((it) => hexagons.geometry.centre(it));
    const cells = cellsIn(areaBetween(hexagons, { shape: 'line', from, to, constrains: true }));
    expect(cells.slice(0, 5)).toEqual([at(2, 2), at(2, 3), at(3, 4), at(3, 5), at(4, 6)]);
  });
});

it('a rectangle of road follows the rows of an isometric map', () => {
  const { geometry, cellType } = gridOf(SHAPES['a diamond']);
  const [from, to] = [at(1, 1), at(4, 3)].map((it) => geometry.centre(it));
  const stops = stopsBetween(cellType, 'rectangle', from, to).map((it) => geometry.placeAt(it));
  expect(stops).toEqual([at(1, 1), at(4, 1), at(4, 3), at(1, 3), at(1, 1)]);
});
