import { describe, expect, it } from 'vitest';
import { placedPoint } from '../../src/core/art/placements';
import { cellsIn } from '../../src/core/document/areas';
import { EMPTY, layoutOn } from '../../src/core/document/maps/layout';
import { parseTilesetFile } from '../../src/core/formats/tileset-file/tileset-file';
import { gridOf, shapeOfMesh, stackedSize } from '../../src/core/grid/grids';
import { organicMesh } from '../../src/core/grid/mesh/organic-mesh';
import { between, normalized } from '../../src/core/models/space';
import { onSheet } from '../../src/renderer/canvas/level-points';
import { aimOf, footingIn, rayDownOn } from '../../src/renderer/features/map/scene/aim';
import { sectionMark } from '../../src/renderer/features/map/scene/floor';
import { hullOf } from '../../src/renderer/features/map/scene/highlights';
import { boxSurface, cutAbove } from '../../src/renderer/features/map/scene/map-modules';
import {
  areaBetween,
  areaUnderTip,
  stampCellAt,
} from '../../src/renderer/features/map/tools/cell-shapes';
import { floodFill } from '../../src/renderer/features/map/tools/fill';
import { Pool } from '../../src/renderer/scene/gl/pool';
import { modulesOf } from '../../src/renderer/scene/modules';
import { Orbit } from '../../src/renderer/scene/orbit.svelte';
import { hitOf } from '../../src/renderer/scene/picking';
import { boxCorners } from '../../src/renderer/scene/space';
import { cubeFile } from '../support/cube-sets';
import { evenTile } from '../support/grid-sets';

const BOX = { ...stackedSize({ width: 5, height: 4 }, 3), grid: 'cube' } as const;
const MESH = { ...shapeOfMesh(organicMesh(2, 1), 3), grid: 'cube' } as const;
const SHAPES = [
  ['a box', BOX],
  ['a mesh', MESH],
] as const;

const plain = parseTilesetFile(
  JSON.stringify(cubeFile([evenTile('cube', 'rock', 'g')], { id: 'map', width: 1, height: 1 })),
);
/** A tile whose model is a box, in shares of its cell. */
const boxTile = (id, [west, north], [east, south], top, fields = {}) => {
  const surface = boxSurface(
    { min: [west - 0.5, 0, north - 0.5], max: [east - 0.5, top, south - 0.5] },
    0,
  );
  return { ...plain.tiles[0], id, model: { kind: 'mesh', surfaces: [surface] }, ...fields };
};
const tileset = {
  ...plain,
  tiles: [
    boxTile('block', [0, 0], [1, 1], 1),
    boxTile('ledge', [0, 0], [0.4, 0.4], 0.5),
    boxTile('spire', [0, 0], [1, 1], 2.5),
  ],
};

function sceneOf(shape, names: Record<number, string>) {
  const grid = gridOf(shape);
  const variants = Object.values(names);
  const cells = new Int32Array(grid.cellCount).map((_, cell) => variants.indexOf(names[cell]));
  expect(cells).toContain(EMPTY);
  const modules = modulesOf(tileset, layoutOn(shape, variants, cells));
  return { grid, levelHeight: 1, modules, target: 'cells' } as const;
}

const rayTo = (origin, to) => ({ origin, direction: normalized(between(origin, to)) });

describe('pointing at a map in 3D', () => {
  // A block on a block at (2, 1).
  const scene = sceneOf(BOX, { 7: 'block@0', 27: 'block@0' });
  const { grid } = scene;
  const cellAt = (setting, ray, held?) =>
    grid.nameOf(grid.geometry.cellAt(aimOf({ ...scene, ...setting }, ray, held).point!)!);
  const atWall = rayTo([2.5, 3, 3.5], [2.5, 0.5, 2]);
  const atTop = rayDownOn(scene, { x: 2.5, y: 1.5 });

  it('takes the cell of the wall or the top that it hits, or else the ground', () => {
    expect(cellAt({}, atWall)).toBe('(2, 1, 0)');
    expect(cellAt({}, atTop)).toBe('(2, 1, 1)');
    expect(cellAt({}, rayDownOn(scene, { x: 0.5, y: 3.5 }))).toBe('(0, 3, 0)');
    expect(aimOf(scene, rayTo([0, 5, 0], [1, 6, 1])).point).toBeUndefined();
  });

  it('keeps to the level of the cut, or of the drag', () => {
    expect(cellAt({ cut: 2 }, atTop)).toBe('(2, 1, 2)');
    expect(cellAt({ cut: 1 }, atWall)).toBe('(2, 2, 1)');
    expect(cellAt({}, atTop, { level: 0, height: 0 })).toBe('(2, 1, 0)');
  });

  it('finds the cell in front of a face, and the one that can be stood in', () => {
    expect(cellAt({ target: 'front' }, atWall)).toBe('(2, 2, 0)');
    expect(cellAt({ target: 'front' }, atTop)).toBe('(2, 1, 2)');
    const isWalkable = (place) => grid.levelOf(place) === 2;
    expect(cellAt({ target: 'footing', isWalkable }, atTop)).toBe('(2, 1, 2)');
    expect(cellAt({ target: 'footing', isWalkable: () => true }, atTop)).toBe('(2, 1, 1)');
  });

  it('lets the tool choose the cell in front, unless there is a cut', () => {
    const attaches = ({ hit, front }) => grid.levelOf(front) > grid.levelOf(hit);
    expect(cellAt({ attaches }, atTop)).toBe('(2, 1, 2)');
    expect(cellAt({ attaches }, atWall)).toBe('(2, 1, 0)');
    expect(cellAt({ attaches, cut: 1 }, atTop)).toBe('(2, 1, 1)');
  });

  it('tells a tool of the surface, with heights in levels', () => {
    const { point, normal } = aimOf(scene, atWall).sight.hit!;
    expect([point.x, point.y, point.z]).toEqual([2.5, 2, 0.5].map((it) => expect.closeTo(it)));
    expect([normal.x, normal.y, normal.z]).toEqual([0, 1, 0].map((it) => expect.closeTo(it)));
  });

  it('presses a tall module down to the cut, and gives all of it to its own cell', () => {
    const tall = sceneOf(BOX, { 7: 'spire@0' });
    expect(cellAt(tall, atTop)).toBe('(2, 1, 0)');
    const cut = tall.modules.map((it) => cutAbove(it, 0));
    expect(hitOf(cut, atTop)!.point[1]).toBeCloseTo(1, 1);
  });

  it.each([0, 1, 4, 7])('hits a module in orientation %i where its quad bends it to', (turn) => {
    const bent = sceneOf(MESH, { 5: `ledge@${turn}` });
    const [placement] = bent.modules[0].placements;
    const heightAt = (u, v) =>
      hitOf(bent.modules, rayDownOn(bent, placedPoint(placement, u, v)))?.point[1];
    expect(heightAt(0.2, 0.2)).toBeCloseTo(0.5);
    expect(heightAt(0.8, 0.2)).toBeUndefined();
    expect(footingIn(bent, bent.modules, bent.grid.placeOf(5))[1]).toBeCloseTo(0.5);
  });
});

describe.each(SHAPES)('on %s of three levels', (_, shape) => {
  const grid = gridOf(shape);
  const space = { grid, levelHeight: 1 };
  const levelsOf = (area) => [...new Set(cellsIn(area).map((it) => grid.levelOf(it)))];

  it('brushes, shapes and fills keep to one level', () => {
    const [from, to] = [
      { x: 2.5, y: 2.5 },
      { x: -0.8, y: -0.8 },
    ].map((it) => onSheet(grid, it, 1));
    for (const kind of ['line', 'rectangle', 'ellipse'] as const)
      expect(levelsOf(areaBetween(grid, { shape: kind, from, to, size: 3 }))).toEqual([1]);
    const first = grid.placeOf(grid.plan.cellCount);
    expect(levelsOf(areaUnderTip(grid, [first], 5))).toEqual([1]);
    const filled = floodFill(shape, new Uint32Array(grid.cellCount), first);
    expect([levelsOf(filled), cellsIn(filled).length]).toEqual([[1], grid.plan.cellCount]);
  });

  it('a stamp is lowered until its levels fit', () => {
    const top = grid.placeOf(grid.cellCount - 1);
    const levelOf = (levels) =>
      grid.levelOf(stampCellAt(grid, { ...BOX, levels, presets: [] }, top));
    expect([1, 2, 3, 4].map(levelOf)).toEqual([2, 1, 0, 0]);
  });

  it('two neighbours share one frame, however they are turned', () => {
    expect(hullOf(space, [grid.placeOf(0)]).edges).toHaveLength(12);
    for (let cell = 0; cell < grid.plan.cellCount; cell++) {
      for (const side of grid.cellType.sides) {
        const far = grid.neighbour(cell, side);
        if (!far) continue;
        const { faces, edges } = hullOf(space, [grid.placeOf(cell), grid.placeOf(far.cell)]);
        expect([faces.length, edges.length]).toEqual([10, 16]);
      }
    }
  });
});

it('puts a lid where the cut opens a mesh of marching cubes', () => {
  const grid = gridOf(BOX);
  const cells = new Int32Array(grid.cellCount).fill(EMPTY).with(20, 0);
  const made = {
    layout: layoutOn(BOX, ['ledge@0'], cells),
    variants: [{ tileId: 'ledge', corners: 0b1_1111 }],
  };
  const lids = (level) => sectionMark({ grid, levelHeight: 1 }, level, tileset, made).polygons;
  expect(lids(0)).toEqual([]);
  expect(lids(1)[0].map(([x, , y]) => `${x} ${y}`)).toEqual(['0 0', '0.5 0', '0 0.5']);
});

describe('an orbit', () => {
  const bounds = { min: [0, 0, 0], max: [40, 6, 10] } as const;
  const orbitOn = () => Object.assign(new Orbit(), { bounds, frame: { width: 500, height: 300 } });

  it.each([0, 1, 2.5])('fits all of the scene and little more, from a yaw of %d', (yaw) => {
    const orbit = orbitOn();
    orbit.lookFrom({ yaw, pitch: 0.6 });
    const room = boxCorners(bounds)
      .map((it) => orbit.project(it)!)
      .flatMap(({ x, y }) => [x, y, 500 - x, 300 - y]);
    expect(Math.min(...room)).toBeCloseTo(20);
  });

  it('fits the scene beside the controls that lie over it', () => {
    const orbit = Object.assign(orbitOn(), { covered: 40 });
    const across = boxCorners(bounds).map((it) => orbit.project(it)!.x);
    expect(Math.min(...across)).toBeCloseTo(20);
    expect(Math.max(...across)).toBeCloseTo(440);
  });

  it('fits a narrower frame again, unless the user has chosen the view', () => {
    const [turned, zoomed] = [orbitOn(), orbitOn()];
    turned.turnBy(10, 0);
    zoomed.zoomAt(zoomed.middle, 'in');
    const { distance } = zoomed.pose;
    for (const orbit of [turned, zoomed]) orbit.resize({ width: 200, height: 300 });
    expect(Math.max(...boxCorners(bounds).map((it) => turned.project(it)!.x))).toBeCloseTo(180);
    expect(zoomed.pose.distance).toBe(distance);
  });

  it('zooms about the pointer', () => {
    const orbit = orbitOn();
    const point = [15, 0, 2] as const;
    const before = orbit.project(point)!;
    orbit.zoomAt(before, 'in');
    const after = orbit.project(point)!;
    expect([after.x, after.y]).toEqual([before.x, before.y].map((it) => expect.closeTo(it)));
    expect(after.scale).toBeGreaterThan(before.scale);
  });
});

it('frees what a round of drawing no longer uses, and only that', () => {
  const freed: string[] = [];
  const pool = new Pool<string, { dispose(): void }>();
  const round = (...keys: string[]) => {
    pool.recall();
    const taken = keys.map((key) => pool.take(key, () => ({ dispose: () => freed.push(key) })));
    pool.sweep();
    return taken;
  };
  const [kept] = round('a', 'a', 'b');
  expect(round('a')[0]).toBe(kept);
  expect(freed).toEqual(['a', 'b']);
});
