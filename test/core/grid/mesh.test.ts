import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '../../../src/core/collections';
import { gridOf, shapeOfMesh } from '../../../src/core/grid/grids';
import { meshFault } from '../../../src/core/grid/mesh/mesh-fault';
import { MeshGrid } from '../../../src/core/grid/mesh/mesh-grid';
import { meshWithPointMoved } from '../../../src/core/grid/mesh/move-point';
import { organicMesh } from '../../../src/core/grid/mesh/organic-mesh';
import { cornersOf, countPoints, countQuads } from '../../../src/core/grid/quad-mesh';
import { meshFromLists } from '../../../src/core/grid/quad-mesh';
import { FRAME, latticeMesh } from '../../support/meshes';

function anglesOf(mesh) {
  return range(countQuads(mesh)).flatMap((quad) =>
    cornersOf(mesh, quad).map((at, corner, all) => {
      const [a, b] = [1, 3]
        .map((step) => all[(corner + step) % 4])
        .map(({ x, y }) => Math.atan2(y - at.y, x - at.x));
      return (((b - a) * 180) / Math.PI + 360) % 360;
    }),
  );
}

describe('an organic mesh', () => {
  it('is sound and nearly square, whatever its seed', () => {
    for (const seed of range(40)) {
      const mesh = organicMesh(1 + (seed % 5), seed);
      const errors = anglesOf(mesh).map((angle) => Math.abs(angle - 90));
      expect(meshFault(mesh)).toBeUndefined();
      expect(Math.max(...errors)).toBeLessThan(60);
      expect(errors.reduce((a, b) => a + b) / errors.length).toBeLessThan(25);
    }
  });

  it('is the same for one seed, and another for the next', () => {
    expect(organicMesh(3, 5)).toEqual(organicMesh(3, 5));
    expect(organicMesh(3, 5).points).not.toEqual(organicMesh(3, 6).points);
  });

  it('has one grid, however often it is copied', () => {
    const mesh = organicMesh(2, 9);
    expect(gridOf(shapeOfMesh(structuredClone(mesh)))).toBe(gridOf(shapeOfMesh(mesh)));
  });
});

describe('the geometry of a mesh', () => {
  it('undoes its warp', () => {
    const { geometry, cellCount } = MeshGrid.of(organicMesh(2, 4));
    const share = fc.double({ min: -0.2, max: 1.2, noNaN: true });
    fc.assert(
      fc.property(fc.nat(cellCount - 1), share, share, (quad, x, y) => {
        const place = { x: quad, y: 0 };
        expect(geometry.toTile(place, geometry.toPlane(place, { x, y }))).toEqual({
          x: expect.closeTo(x, 8),
          y: expect.closeTo(y, 8),
        });
      }),
    );
  });

  it('outlines the flagged ones of a run of quads, and covers all with a loop for the hole', () => {
    const { geometry, cellCount } = MeshGrid.of(meshFromLists(FRAME));
    const sides = geometry.outline({ x: 1, y: 0, width: 3, height: 1 }, Uint8Array.of(0, 1, 1));
    expect(sides.map(({ first }) => `${first.x} ${first.side}`).join()).toBe(
      '2 north,2 south,2 west,3 north,3 east,3 south',
    );
    const loops = geometry.cover({ x: 0, y: 0, width: cellCount, height: 1 });
    expect(loops.map(({ length }) => length)).toEqual([16, 4]);
  });

  it('leads a drag in from outside, over a hole and out again', () => {
    const grid = MeshGrid.of(meshFromLists(FRAME));
    const ends = [-1, 5].map((x) => ({ x, y: 1.5 }));
    const places = grid.geometry.placesAlong(...ends).filter((it) => grid.contains(it));
    expect(places.map(({ x }) => x)).toEqual([4, 5, 6]);
    expect(grid.geometry.seamsCrossed(...ends).map(({ x, side }) => `${x} ${side}`)).toEqual([
      '4 west',
      '4 east',
      '5 east',
      '6 west',
      '6 east',
    ]);
  });
});

describe('moving a point', () => {
  it('goes where it is asked to, in the author’s units', () => {
    const moved = meshWithPointMoved(meshFromLists(latticeMesh(['##', '##'], 10)), 2, {
      x: 1.25,
      y: 0.9,
    });
    expect([...moved.points.subarray(4, 6)]).toEqual([12.5, 9]);
  });

  it('stops just short of folding a quad', () => {
    const moved = meshWithPointMoved(meshFromLists(latticeMesh(['##', '##'])), 2, { x: 9, y: 9 });
    expect([...moved.points.subarray(4, 6)]).toEqual([1.443, 1.443]);
  });

  it.each([
    ['an organic mesh', organicMesh(1, 2)],
    ['a horseshoe', meshFromLists(latticeMesh(['#.#', '#.#', '###']))],
  ])('leaves %s sound', (_name, start) => {
    const coordinate = fc.double({ min: -2, max: 6, noNaN: true });
    const move = fc.tuple(fc.nat(countPoints(start) - 1), coordinate, coordinate);
    fc.assert(
      fc.property(fc.array(move, { minLength: 8, maxLength: 12 }), (moves) => {
        const mesh = moves.reduce((it, [at, x, y]) => meshWithPointMoved(it, at, { x, y }), start);
        expect(meshFault(mesh)).toBeUndefined();
      }),
      { numRuns: 40 },
    );
  });
});
