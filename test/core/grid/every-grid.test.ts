/** What every cell type and every grid must do. A new one joins the lists below. */
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '../../../src/core/collections';
import { ORIENTATION_SET_NAMES } from '../../../src/core/grid/cell-type';
import { directionsOf, neighbourTable } from '../../../src/core/grid/directions';
import { NO_CELL, WRAPS } from '../../../src/core/grid/grid';
import {
  GRID_KINDS,
  gridOf,
  shapeOfMesh,
  stackedSize,
  tilingFault,
} from '../../../src/core/grid/grids';
import { organicMesh } from '../../../src/core/grid/mesh/organic-mesh';
import { meshFromLists } from '../../../src/core/grid/quad-mesh';
import { FAN, FRAME } from '../../support/meshes';

const CELL_TYPES = Object.fromEntries(
  Object.entries(GRID_KINDS).map(([name, { cellType }]) => [name, cellType]),
);

const SIZES = [
  [1, 1],
  [1, 3],
  [2, 2],
  [6, 4],
  [5, 3],
];

const GRIDS = Object.entries(GRID_KINDS)
  .flatMap(([grid, { staggers }]) => staggers.map((stagger) => ({ grid, stagger })))
  .flatMap((tiling) => SIZES.map(([width, height]) => ({ ...tiling, width, height })))
  .flatMap((shape) => WRAPS.map((wrap) => ({ ...shape, wrap })))
  .concat(WRAPS.map((wrap) => ({ grid: 'cube', ...stackedSize({ width: 4, height: 2 }, 3), wrap })))
  .filter((shape) => !tilingFault(shape))
  .map((shape) => ({ name: Object.values(shape).join(' '), grid: gridOf(shape) }))
  .concat(
    Object.entries({
      'an organic mesh': organicMesh(2, 1),
      'five quads round a point': meshFromLists(FAN),
      'a mesh with a hole': meshFromLists(FRAME),
    }).map(([name, mesh]) => ({ name, grid: gridOf(shapeOfMesh(mesh)) })),
    {
      name: 'a mesh with levels',
      grid: gridOf({ grid: 'cube', ...shapeOfMesh(meshFromLists(FAN), 3) }),
    },
  );

const pairsOf = (list) => list.flatMap((a) => list.map((b) => [a, b]));
const keys = (halfEdges) => halfEdges.map(({ cell, side }) => `${cell} ${side}`).sort();
const near = ({ x, y }) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });

describe.each(Object.entries(CELL_TYPES))('the %s', (_name, type) => {
  const { sides, orientations } = type;
  const edgeOf = (length) => range(type.isSolid ? length ** 2 : length);

  it('has orientations that form a group', () => {
    for (const [a, b] of pairsOf(orientations)) {
      expect([type.compose(a, 0), type.compose(0, a)]).toEqual([a, a]);
      expect(type.compose(a, type.inverse(a))).toBe(0);
      expect(type.isMirrored(type.compose(a, b))).toBe(type.isMirrored(a) !== type.isMirrored(b));
      expect(orientations.map((c) => type.compose(type.compose(a, b), c))).toEqual(
        orientations.map((c) => type.compose(a, type.compose(b, c))),
      );
    }
  });

  it('names only subgroups, and lists the smaller symmetries first', () => {
    const symmetries = Object.values(type.symmetries);
    for (const group of [
      ...symmetries,
      ...ORIENTATION_SET_NAMES.map((it) => type.orientationSets[it]),
    ]) {
      expect(group[0]).toBe(0);
      for (const [a, b] of pairsOf(group)) expect(group).toContain(type.compose(a, b));
    }
    expect(symmetries).toEqual(symmetries.toSorted((a, b) => a.length - b.length));
    expect([type.symmetries.none, type.symmetries.full]).toEqual([[0], orientations]);
  });

  it('pairs each side with an opposite one, of which one is forward', () => {
    for (const side of sides) {
      const far = type.opposite(side);
      expect(type.opposite(far)).toBe(side);
      expect(type.forwardSides.includes(far)).toBe(!type.forwardSides.includes(side));
      expect(type.nextSide(type.nextSide(side), -1)).toBe(side);
    }
  });

  it('orients edges twice as their composition does once', () => {
    const edges = type.bySide((side) => edgeOf(2).map((at) => `${side} ${at}`));
    for (const [a, b] of pairsOf(orientations)) {
      expect(type.orientEdges(type.orientEdges(edges, a), b)).toEqual(
        type.orientEdges(edges, type.compose(a, b)),
      );
    }
  });

  it('keeps opposite sides opposite, and touching segments touching, in every orientation', () => {
    const [own, other] = [edgeOf(2), edgeOf(3)];
    for (const turn of orientations) {
      for (const side of sides) {
        const [moved, far] = [type.orientSide(side, turn), type.opposite(side)];
        expect(type.orientSide(far, turn)).toBe(type.opposite(moved));
        const after = type.touching(
          moved,
          type.orientEdge(side, own, turn),
          type.orientEdge(far, other, turn),
        );
        expect(after.sort()).toEqual(type.touching(side, own, other).sort());
      }
    }
  });

  it('pairs the segments that overlap, for any two counts', () => {
    const count = fc.integer({ min: 1, max: type.isSolid ? 5 : 12 });
    fc.assert(
      fc.property(fc.constantFrom(...sides), count, count, (side, own, far) => {
        // Walk the seam in steps so small that none spans two segments.
        const steps = range(own * far).map((step) => [
          Math.floor(step / far),
          Math.floor(step / own),
        ]);
        const isFacing = type.plan.sides.includes(side);
        const pairs = (type.isSolid ? steps : [[0, 0]]).flatMap(([ownRow, farRow]) =>
          steps.map(([a, b]) =>
            [ownRow * own + a, farRow * far + (isFacing ? far - 1 - b : b)].join(),
          ),
        );
        expect(type.touching(side, edgeOf(own), edgeOf(far)).map(String)).toEqual([
          ...new Set(pairs),
        ]);
      }),
    );
  });

  it('reads the two sides of a seam alike', () => {
    for (const side of sides) {
      expect(type.inReadingOrder(type.opposite(side), type.facingEdge(side, edgeOf(2)))).toEqual(
        type.inReadingOrder(side, edgeOf(2)),
      );
    }
  });
});

describe.each(GRIDS)('$name', ({ grid }) => {
  const { cellType, geometry } = grid;
  const cells = range(grid.cellCount);
  const halfEdges = cells.flatMap((cell) => cellType.sides.map((side) => ({ cell, side })));
  const drawn = halfEdges.filter(({ side }) => cellType.plan.sides.includes(side));
  const joined = halfEdges.filter(({ cell, side }) => grid.neighbour(cell, side));

  it('numbers its places', () => {
    expect(cells.map((cell) => grid.indexOf(grid.placeOf(cell)))).toEqual(cells);
    expect(cells.filter((cell) => grid.contains(grid.placeOf(cell)))).toEqual(cells);
  });

  it('makes each cell the neighbour of its neighbours, and has none only at its outline', () => {
    for (const { cell, side } of halfEdges) {
      const far = grid.neighbour(cell, side);
      if (far) expect(grid.neighbour(far.cell, far.side)).toEqual({ cell, side });
      else expect(grid.isOnOutline(cell, side)).toBe(true);
      if (far && grid.facesOpposite) expect(far.side).toBe(cellType.opposite(side));
    }
  });

  it('has each seam in one run', () => {
    const covered = [...grid.seamRuns()].flatMap(({ from, to, step = 1, offset, side, facing }) =>
      range(to - from)
        .filter((at) => at % step === 0)
        .flatMap((at) => {
          const far = { cell: from + at + offset, side: facing };
          expect(grid.neighbour(from + at, side)).toEqual(far);
          return [{ cell: from + at, side }, far];
        }),
    );
    expect(keys(covered)).toEqual(keys(joined));
  });

  it('gives the solver the same neighbours', () => {
    const expected = cells.flatMap((cell) =>
      directionsOf(grid).map(({ side, facing }) => {
        const far = grid.neighbour(cell, side);
        return far?.side === facing ? far.cell : NO_CELL;
      }),
    );
    expect([...neighbourTable(grid)]).toEqual(expected);
  });

  it('shares its outline out among the borders', () => {
    expect(keys(grid.borders.flatMap((border) => grid.borderSides(border)))).toEqual(
      keys(halfEdges.filter(({ cell, side }) => grid.isOnOutline(cell, side))),
    );
  });

  it('runs the borders round masked cells', () => {
    const masks = fc.uint8Array({ max: 1, minLength: cells.length, maxLength: cells.length });
    fc.assert(
      fc.property(masks, fc.constantFrom(...grid.borders), (mask, border) => {
        const expected = halfEdges.filter(
          ({ cell, side }) => !mask[cell] && grid.borderAt(cell, side, mask) === border,
        );
        expect(keys(grid.borderSides(border, mask))).toEqual(keys(expected));
      }),
    );
  });

  it('lists the cells in a part of the plane, from the back to the front', () => {
    const part = { x: 0.6, y: 0.3, width: 1.7, height: 1.1 };
    const { geometry } = grid;
    const reaches = (place) => {
      const [xs, ys] = ['x', 'y'].map((axis) => geometry.polygon(place).map((it) => it[axis]));
      const overlaps = (all, from, length) =>
        Math.max(...all) > from && Math.min(...all) < from + length;
      return overlaps(xs, part.x, part.width) && overlaps(ys, part.y, part.height);
    };
    const found = geometry.cellsIn(part);
    const cells = range(grid.cellCount).filter((cell) => reaches(grid.placeOf(cell)));
    expect(found.map((place) => grid.indexOf(place)).sort((a, b) => a - b)).toEqual(cells);
    const depths = found.map((place) => geometry.centre(place).y);
    expect(depths).toEqual(depths.toSorted((a, b) => a - b));
  });

  it('leads a drag from each cell to a neighbour', () => {
    const { geometry } = grid;
    const ends = [grid.cellCount - grid.plan.cellCount, grid.cellCount - 1].map((cell) =>
      grid.placeOf(cell),
    );
    const [from, to] = ends.map((place) => geometry.centre(place));
    const passed = geometry.placesAlong(from, to);
    expect([passed[0], passed.at(-1)]).toEqual(ends);
    passed.slice(1).forEach((place, at) => {
      const corners = geometry.polygon(passed[at]);
      expect(
        geometry
          .polygon(place)
          .some((it) => corners.some((other) => Math.hypot(it.x - other.x, it.y - other.y) < 1e-6)),
      ).toBe(true);
    });
  });

  it('picks the cell and the side that a point was made from', () => {
    for (const { cell, side } of drawn) {
      const place = grid.placeOf(cell);
      const point = geometry.pointOn({ ...place, side }, 0.4, 0.1);
      expect(geometry.cellAt(point)).toEqual(place);
      expect(geometry.nearestSide(point)).toEqual({ ...place, side });
      expect(geometry.distanceTo({ ...place, side }, point)).toBeCloseTo(0.1);
    }
    expect(geometry.cellAt({ x: -1, y: -1 })).toBeUndefined();
  });

  it('draws the two sides of a seam as one line, and no cell on the far side of the outline', () => {
    for (const { cell, side } of drawn) {
      const seam = { ...grid.placeOf(cell), side };
      const { from, to } = geometry.sideLine(seam);
      if (grid.isOnOutline(cell, side))
        expect(geometry.cellAt(geometry.pointOn(seam, 0.5, -0.1))).toBeUndefined();
      else expect(geometry.sideLine(grid.across(seam))).toEqual({ from: near(to), to: near(from) });
    }
  });
});
