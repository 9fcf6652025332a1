import { describe, expect, it } from 'vitest';
import { layersOf } from '../../src/core/document/layers';
import { toKept } from '../../src/core/document/maps/layout';
import { noiseOver } from '../../src/core/fields/noise';
import { paintedPicture, pictureOfLevels } from '../../src/core/fields/picture';
import { fieldPlaneOf } from '../../src/core/fields/plane';
import { reliefOf } from '../../src/core/fields/shapes';
import { tilesetOfJson } from '../../src/core/formats/tileset-file/tileset-file';
import { gridOf } from '../../src/core/grid/grids';
import { finish } from '../../src/core/solver/running';
import { Batch } from '../../src/core/stats/batch';
import { thumbnailOf } from '../../src/core/stats/thumbnail';
import { describeStats } from '../../src/main/cli/stats-text';
import { drawnNeighbours, solvedFile } from '../support/any-grid';
import { coastTiles, evenTile, gridFile, REGULAR_GRIDS, roadTiles } from '../support/grid-sets';
import { latticeMesh } from '../support/meshes';

const GRIDS = Object.entries(REGULAR_GRIDS).map(([name, own]) => [name, ...own]);
const MESH = { mesh: { rings: 6, seed: 1 } };
const layerOf = (kind, map) =>
  layersOf(tilesetOfJson(gridFile(kind, coastTiles(kind), map)).maps[0])[0];
const mean = (values) => values.reduce((sum, it) => sum + it) / values.length;

describe.each(GRIDS)('noise on %s', (_, kind, tiling) => {
  const noiseOn = (map, size) => {
    const plane = fieldPlaneOf({ grid: kind, ...tiling, ...map });
    return plane.toCells(noiseOver(plane.raster, size, 1));
  };

  it('changes as fast towards every side, and across a wrap', () => {
    const map = { width: 80, height: 80, wrap: 'both' } as const;
    const [grid, values] = [gridOf({ grid: kind, ...tiling, ...map }), noiseOn(map, 8)];
    const slope = ({ cell, side }) =>
      Math.abs(values[cell] - values[grid.neighbour(cell, side).cell]);
    const slopes = grid.cellType.forwardSides.map((side) =>
      mean(Array.from(values, (_, cell) => slope({ cell, side }))),
    );
    expect(Math.max(...slopes) / Math.min(...slopes)).toBeLessThan(1.1);
    expect(mean(grid.borders.flatMap((it) => grid.outline(it)).map(slope))).toBeLessThan(
      1.3 * slopes[0],
    );
  });

  it('depends only on the place in an endless map', () => {
    const whole = noiseOn({ width: 20, height: 20, piece: { x: 1e9 - 10, y: -1e9 - 10 } }, 5);
    noiseOn({ width: 5, height: 4, piece: { x: 1e9 - 3, y: -1e9 - 1 } }, 5).forEach((value, cell) =>
      expect(value).toBe(whole[7 + (cell % 5) + 20 * (9 + Math.floor(cell / 5))]),
    );
  });
});

it.each([
  ...GRIDS.map(([name, kind, map]) => [name, kind, { ...map, width: 20, height: 24 }]),
  ['a mesh', 'square', MESH],
])(
  'raises the ground under the brush on %s, and keeps it when the picture is baked',
  (_, kind, map) => {
    const layer = layerOf(kind, map);
    const [grid, cell] = [gridOf(layer), 145];
    const point = grid.geometry.centre(grid.placeOf(cell));
    const blank = pictureOfLevels(layer, new Float32Array(grid.cellCount));
    const heightsOf = (picture) =>
      reliefOf({ shape: 'picture', picture }, fieldPlaneOf(layer), 0).heights;
    const heights = heightsOf(paintedPicture(blank, layer, { from: point, to: point }, 2.5, 15));
    expect(heights[cell]).toBeCloseTo(7 / 8);
    expect(Math.abs(heights.filter((it) => it > 0.44).length - 21)).toBeLessThan(7);
    expect(heightsOf(pictureOfLevels(layer, heights))[cell]).toBeGreaterThan(0.75);
  },
);

it.each([GRIDS[0], GRIDS[3], GRIDS[5]])(
  'makes a map of %s like an example with the other stagger',
  (_, kind, tiling) => {
    // Any tile may touch any other, so only the example can keep each tower's roof on one side of it.
    const tiles = [
      evenTile(kind, 'lawn', 'g', { weight: 8 }),
      ...['tower', 'roof'].map((id) => evenTile(kind, id, 'g')),
    ];
    const size = { width: 16, height: 16 };
    const stagger = kind === 'hex-flat' ? 'odd-columns' : 'even-rows';
    const shape = { grid: kind, ...size, stagger } as const;
    const cells = new Int32Array(256);
    drawnNeighbours(gridOf(shape)).forEach(([, , next], cell) => {
      if (!next || (cell * cell) % 17 !== 2 || cells[cell] || cells[next.cell]) return;
      [cells[cell], cells[next.cell]] = [1, 2];
    });
    const variants = tiles.map(({ id }) => `${id}@0`);
    const examples = [{ id: 'town', ...size, stagger, ...toKept({ ...shape, variants, cells }) }];
    const map = { ...tiling, width: 20, height: 20, like: { examples: ['town'] } };
    const [made] = solvedFile(gridFile(kind, tiles, map, { examples }));
    const besideTowers = drawnNeighbours(made.grid).flatMap(([, , next], cell) =>
      next && made.variants[cell].tileId === 'tower' ? made.variants[next.cell].tileId : [],
    );
    expect(besideTowers.length).toBeGreaterThan(15);
    expect(mean(besideTowers.map((it) => Number(it === 'roof')))).toBeGreaterThan(0.85);
  },
);

it('fills a mesh of one quad', () => {
  const map = { mesh: latticeMesh(['#']), border: { rim: 'l' }, connect: 'all' };
  expect(solvedFile(gridFile('square', coastTiles('square'), map))[0].variants[0].tags).toEqual([
    'land',
  ]);
});

it('reports on a mesh quad by quad', () => {
  const maze = {
    ...MESH,
    constraints: [{ kind: 'run', tag: 'grass', max: 1 }, { kind: 'no-loops' }],
  };
  const tileset = tilesetOfJson(gridFile('square', roadTiles('square'), maze));
  const [map] = tileset.maps;
  const batch = new Batch(tileset, map);
  finish(batch.take(1));
  expect(describeStats(batch.stats(), map, tileset)).toMatch(
    /464 quads.*strike most\n +\d+ at quad \d+/s,
  );
  expect(batch.stats().heat.counts).toHaveLength(map.width);
  expect(thumbnailOf(tileset, map, () => {}).layouts[0].cells).toHaveLength(map.width);
});
