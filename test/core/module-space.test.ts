import { describe, expect, it } from 'vitest';
import { moduleBatches, placedSurface } from '../../src/core/art/placements';
import { range } from '../../src/core/collections';
import { levelHeightOf, moduleSurfaces } from '../../src/core/document/tiles/module-space';
import { Variants } from '../../src/core/document/tiles/variants';
import { gridOf } from '../../src/core/grid/grids';
import { cutSurface } from '../../src/core/models/cut-surface';
import { boxOfSurfaces, dot } from '../../src/core/models/space';
import { voxelSurface } from '../../src/core/models/voxel-surface';
import { voxelsFrom } from '../../src/core/models/voxels';
import { scramble, sumOf } from '../../src/core/numbers';
import { fromHex } from '../../src/core/pixels/color';
import { linearChannels } from '../../src/core/pixels/linear';
import * as solids from '../support/solids';

const { colorOfVoxel, cubeSet, filledWith, normalFit, rampMesh, solidVoxels } = solids;
const { solved, trianglesOf, volumeOf } = solids;
const ONE_CELL = { width: 1, height: 1 };

const placed = (set, { layouts }, wraps) =>
  moduleBatches(set, layouts[0], wraps).flatMap(({ surfaces, span, placements }) =>
    placements.map((it) => ({ ...it, surface: placedSurface(surfaces[0], span, it, it.level) })),
  );
const near = (values) => values.map((it) => expect.closeTo(it, 4));

describe('the surface of voxels', () => {
  it.each(range(4))('encloses just them, and faces out (seed %i)', (seed) => {
    const model = voxelsFrom({ width: 5, height: 4, levels: 3 }, (x, y, z) => {
      const chance = scramble(1 + x + 5 * y + 20 * z + 60 * seed) & 3;
      return chance && 0xff000000 + (chance & 1);
    });
    const surface = voxelSurface(model);
    expect(volumeOf(surface)).toBeCloseTo(model.voxels.filter(Boolean).length);
    expect(normalFit(surface)).toBeCloseTo(1);
  });

  it('has east along x, up along y and south along z', () => {
    for (const { middle, normal, color } of trianglesOf(voxelSurface(solidVoxels(2, 3, 4)))) {
      const [x, z, y] = middle.map((it, axis) => Math.floor(it - normal[axis] / 2));
      expect(color).toEqual(near(linearChannels(colorOfVoxel(x, y, z))));
    }
  });

  it('joins faces of one colour', () => {
    const model = voxelsFrom({ width: 4, height: 4, levels: 4 }, () => 0xff0000ff);
    expect(trianglesOf(voxelSurface(model))).toHaveLength(12);
  });
});

describe('a module in its cells', () => {
  const fitted = (tile, more) => {
    const set = cubeSet([{ id: 'a', ...tile }], ONE_CELL, more);
    return { set, surfaces: moduleSurfaces(set, set.tiles[0]) };
  };

  it('takes the height of a level from its voxels', () => {
    const size = { width: 2, height: 1, levels: 2 };
    const { set, surfaces } = fitted({ size, model: solidVoxels(4, 2, 2) });
    expect(levelHeightOf(set)).toBe(0.5);
    expect(boxOfSurfaces(surfaces)).toEqual({ min: [0, 0, 0], max: [2, 1, 1] });
  });

  it('without a model is one block over all its cells but its holes', () => {
    const size = { width: 2, height: 1, levels: 2 };
    const [whole, holed] = [undefined, [{ x: 1, y: 0, z: 1, width: 1, height: 1 }]].map(
      (holes) => fitted({ size, holes }).surfaces,
    );
    expect(boxOfSurfaces(whole).max).toEqual(near([1.96, 1.96, 0.96]));
    expect(volumeOf(holed[0]) / volumeOf(whole[0])).toBeCloseTo(0.75, 1);
    expect(normalFit(holed[0])).toBeCloseTo(1);
  });

  it('keeps its normals square to a slope in a cell that is not square', () => {
    const modelCell = { size: [2, 1, 6], origin: [0, 0, 0] };
    const { surfaces } = fitted({ model: rampMesh() }, { modelCell });
    expect(boxOfSurfaces(surfaces).max).toEqual(near([1, 0.5, 2 / 3]));
    expect(normalFit(surfaces[0])).toBeCloseTo(1, 5);
  });

  it('comes back from whole cells away, and keeps a smaller offset', () => {
    const modelCell = { size: [2, 1, 2], origin: [-6, 0, 0.5] };
    const { surfaces } = fitted({ model: rampMesh() }, { modelCell });
    expect(boxOfSurfaces(surfaces).min).toEqual(near([0, 0, -0.25]));
  });
});

/** By the file format's words: a point on the patch in that row and column of a face of 2 by 2. */
function patchMiddle(side, row, column) {
  const [down, along] = [row, column].map((it) => 0.3 + 0.4 * it);
  return {
    north: [along, 1 - down, 0],
    east: [1, 1 - down, along],
    south: [1 - along, 1 - down, 1],
    west: [0, 1 - down, 1 - along],
    up: [along, 1, down],
    down: [along, 0, down],
  }[side];
}

it.each(range(8))('a block in orientation %i shows each socket where the rules have it', (turn) => {
  const sides = Object.keys(solids.PLAIN);
  const faceOf = (side) => range(2).map((row) => range(2).map((at) => `${side}${row}${at}`));
  const edges = Object.fromEntries(sides.map((side) => [side, faceOf(side)]));
  const sockets = sides
    .flatMap((side) => faceOf(side).flat())
    .map((id, at) => ({ id, color: `#${100000 + 1000 * at}` }));
  const set = cubeSet([{ id: 'a', edges, orientations: 'all' }], ONE_CELL, { sockets });
  const [{ surface }] = placed(set, filledWith(set, [`a@${turn}`]));
  expect(normalFit(surface)).toBeCloseTo(1);
  expect(volumeOf(surface)).toBeGreaterThan(0.7);
  const upright = trianglesOf(surface).filter(({ normal }) => normal.some((it) => it ** 2 > 0.999));
  for (const side of sides) {
    new Variants(set).list[turn].edges[side].forEach(({ socket }, at) => {
      const point = patchMiddle(side, at >> 1, at & 1);
      const distance = ({ middle }) => Math.hypot(...middle.map((it, axis) => it - point[axis]));
      const [{ color }] = upright.toSorted((a, b) => distance(a) - distance(b));
      const wanted = fromHex(sockets.find(({ id }) => id === socket).color);
      expect(color).toEqual(near(linearChannels(wanted)));
    });
  }
});

describe('big modules', () => {
  const hall = {
    id: 'hall',
    size: { width: 2, height: 1, levels: 2 },
    orientations: 'all',
    weight: 9,
    model: solidVoxels(4, 2, 4),
  };
  const tiles = [hall, { id: 'one', orientations: 'all', model: solidVoxels(2, 2, 2) }];

  it.each([
    ['rows', { width: 5, height: 4 }],
    ['rows that wrap', { width: 5, height: 4, wrap: 'both' }],
    ['a mesh', { mesh: { rings: 2, seed: 1 } }],
  ])('and small ones fill %s exactly', (_, shape) => {
    const set = cubeSet(tiles, { ...shape, levels: 3 });
    const filled = solved(set);
    const { plan } = gridOf(filled.map);
    const all = placed(set, filled, !!shape.wrap);
    const names = all.map(({ cell }) => filled.layouts[0].variants[filled.layouts[0].cells[cell]]);
    expect(new Set(names.filter((it) => it.startsWith('hall'))).size).toBeGreaterThan(3);
    // The top faces, times their heights, are the volume even of a column that is cut open.
    const lids = all.flatMap(({ surface }) => trianglesOf(surface));
    const areas = range(plan.cellCount).map(() => 0);
    const volumes = [...areas];
    for (const { middle, area } of lids.filter(({ normal }) => normal[1] ** 2 > 0.5)) {
      const cell = plan.indexOf(plan.geometry.cellAt({ x: middle[0], y: middle[2] }));
      volumes[cell] += middle[1] * area[1];
      if (middle[1] > 2.99) areas[cell] += area[1];
    }
    range(plan.cellCount).forEach((cell) => {
      const [a, b, c, d] = plan.geometry.polygon(plan.placeOf(cell));
      const area = ((c.x - a.x) * (d.y - b.y) - (c.y - a.y) * (d.x - b.x)) / 2;
      expect([areas[cell], volumes[cell]]).toEqual(near([area, 3 * area]));
    });
    expect(Math.min(...all.map(({ surface }) => normalFit(surface)))).toBeCloseTo(1, 4);
  });

  it('keep their colours together where they bend through a mesh', () => {
    const set = cubeSet(tiles, { mesh: { rings: 2, seed: 1 }, levels: 2 });
    const filled = solved(set);
    const [red] = linearChannels(colorOfVoxel(2, 0, 0));
    const seamsOf = (x) =>
      moduleBatches(set, filled.layouts[0])
        .filter(({ column }) => column?.x === x)
        .flatMap(({ surfaces: [surface], span, placements }) =>
          placements.flatMap((placement) => {
            const { positions } = placedSurface(surface, span, placement, 0);
            return range(positions.length / 3)
              .filter((at) => surface.positions[3 * at] === 1 - x)
              .filter((at) => x === 0 || Math.abs(surface.colors[3 * at] - red) < 1e-6)
              .map((at) =>
                [0, 1, 2].map((axis) => (positions[3 * at + axis] + 1).toFixed(4)).join(),
              );
          }),
        );
    expect(seamsOf(0).length).toBeGreaterThan(0);
    expect(new Set(seamsOf(1))).toEqual(new Set(seamsOf(0)));
  });
});

it('cuts a surface in two, and loses none of it', () => {
  const [ramp] = rampMesh().surfaces;
  const areaOf = (surface) =>
    sumOf(trianglesOf(surface).map(({ area, normal }) => dot(area, normal)));
  const [west, east] = cutSurface(ramp, 0, 0.5);
  expect([west, east].map(areaOf)).toEqual(near([0.75 * areaOf(ramp), 0.25 * areaOf(ramp)]));
  expect(Math.min(...east.uvs.filter((_, at) => at % 2 === 0))).toBeCloseTo(0.75);
});
