import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '../../src/core/collections';
import { cellsIn, flagsOf } from '../../src/core/document/areas';
import { plainPlace } from '../../src/core/document/game/plain-grid';
import { hasSameCells } from '../../src/core/document/grid-demands';
import { allLayers, layersOf, reviseLayers } from '../../src/core/document/layers';
import { exampleOfLayout } from '../../src/core/document/maps/examples';
import { EMPTY, fromKept, layoutOn } from '../../src/core/document/maps/layout';
import { moduleSurfaces } from '../../src/core/document/tiles/module-space';
import { Variants } from '../../src/core/document/tiles/variants';
import { addExample, resizeExample } from '../../src/core/edits/examples';
import { describeCropped, kept, resizedInPlace } from '../../src/core/edits/maps/base';
import { resized } from '../../src/core/edits/maps/maps';
import { withSeams } from '../../src/core/edits/maps/seams';
import { orientStamp, stamped, stampOf } from '../../src/core/edits/maps/stamps';
import { withMesh, withPointMoved } from '../../src/core/edits/maps/tiling';
import { resizeTile } from '../../src/core/edits/tiles/footprints';
import { splitTile } from '../../src/core/edits/tiles/split';
import { parseTilesetFile } from '../../src/core/formats/tileset-file/tileset-file';
import { CUBE } from '../../src/core/grid/cube/cube-cell';
import { gridOf, shapeOfMesh, stackedSize } from '../../src/core/grid/grids';
import { boxOfSurfaces } from '../../src/core/models/space';
import { voxelSurface } from '../../src/core/models/voxel-surface';
import { voxelAt, voxelsFrom } from '../../src/core/models/voxels';
import { Rules } from '../../src/core/rules/rules';
import { cubeFile, marchingCubes, towerTiles } from '../support/cube-sets';

const opened = (file) => parseTilesetFile(JSON.stringify(file));
const setOf = (map, tiles = towerTiles()) => opened(cubeFile(tiles, { id: 'm', ...map }));
const plain = (id, fields = {}, edges = {}) => ({
  id,
  edges: { ...CUBE.bySide(() => 'g'), ...edges },
  ...fields,
});
const where = (map, place) => Object.values(plainPlace(map, place)).join();
const inArea = (map, area) =>
  cellsIn(area)
    .map((place) => where(map, place))
    .sort();

/** Each cell holds a name of its own, which is its place. */
function labelled(map) {
  const grid = gridOf(map);
  const names = range(grid.cellCount).map((cell) => where(map, grid.placeOf(cell)));
  return layoutOn(map, names, Int32Array.from(names.keys()));
}

const namesIn = ({ cells, variants }) => [...cells].map((it) => (it === EMPTY ? '' : variants[it]));

describe('a map of cubes', () => {
  const FURNISHED = {
    width: 4,
    height: 3,
    levels: 3,
    presets: [0, 1, 2].map((z) => ({ x: z, y: 2 - z, z, tiles: ['foot'] })),
    seams: [{ x: 3, y: 1, z: 1, side: 'up', socket: 'r' }],
    markers: [{ kind: 'exit', x: 1, y: 2, z: 2 }],
    zones: [{ id: 'wing', area: [{ x: 2, y: 0, z: 1, width: 2, height: 3, levels: 2 }] }],
    mask: [{ x: 0, y: 0, width: 1, height: 2, levels: 2 }],
  };

  it('keeps everything at its column, row and level at any other size', () => {
    const [old] = setOf(FURNISHED).maps.map((map) =>
      reviseLayers(map, (layer) => kept(layer, labelled(layer))),
    );
    const contentsOf = ([layer]) => [
      ...[layer.presets, layer.seams, layer.markers].map((all) =>
        all.map((it) => where(layer, it)),
      ),
      inArea(layer, layer.zones[0].area),
      inArea(layer, layer.mask),
    ];
    const side = fc.integer({ min: 1, max: 6 });
    fc.assert(
      fc.property(side, side, side, (width, height, levels) => {
        const stays = (name) =>
          name.split(',').every((at, axis) => Number(at) < [width, height, levels][axis]);
        const [layer] = layersOf(resizedInPlace(old, stackedSize({ width, height }, levels)));
        expect(contentsOf([layer])).toEqual(
          contentsOf(layersOf(old)).map((it) => it.filter(stays)),
        );
        const had = new Set(labelled(old).variants);
        expect(namesIn(fromKept(layer.kept, layer))).toEqual(
          labelled(layer).variants.map((name) => (had.has(name) ? name : '')),
        );
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  it('says what fewer levels cut off', () => {
    const [map] = setOf(FURNISHED).maps;
    expect(describeCropped(map, stackedSize({ width: 4, height: 3 }, 2))).toBe(
      '1 preset, 1 marker and 6 zone cells',
    );
    expect(describeCropped(map, stackedSize({ width: 4, height: 9 }, 3))).toBe('');
  });

  it('tells rows from levels, though both make as many cells', () => {
    const [map] = setOf(FURNISHED).maps;
    const [layer] = layersOf(resized(map, { width: 4, height: 9 }));
    expect(gridOf(layer).levels).toBe(1);
    expect(layer.presets.map((it) => where(layer, it))).toEqual(['0,2,0']);
  });

  it('refuses more levels or cells than the limits allow', () => {
    const [map] = setOf(FURNISHED).maps;
    expect(() => resized(map, stackedSize({ width: 4, height: 3 }, 65))).toThrow('64 levels');
    expect(() => resized(map, stackedSize({ width: 999, height: 999 }, 2))).toThrow('cells');
  });

  it('keeps each thing on its level on the way to a mesh and back, and its top and bottom', () => {
    const border = { north: 'g', east: 'g', south: 'g', west: 'g', down: 'g' };
    const mask = [{ x: 6, y: 6, width: 2, height: 2, levels: 2 }];
    const start = setOf({ ...FURNISHED, width: 8, height: 8, border, mask });
    const levelsOf = (set) => {
      const [layer] = allLayers(set);
      const grid = gridOf(layer);
      const levels = (places) => [...new Set(places.map((it) => grid.levelOf(it)))].sort().join();
      const { presets, seams, markers, zones, mask } = layer;
      return [presets, seams, markers, cellsIn(zones[0].area), cellsIn(mask)].map(levels);
    };
    const meshed = withMesh(start, 'm', { rings: 3, seed: 1 });
    expect(meshed.notes).toEqual([]);
    expect(allLayers(meshed.tileset)[0].border).toEqual({ rim: 'g', down: 'g' });
    expect(allLayers(meshed.tileset)[0].seams[0].side).toBe('up');
    const { tileset: back } = withMesh(meshed.tileset, 'm');
    expect(allLayers(back)[0].border).toEqual(border);
    expect([meshed.tileset, back].map(levelsOf)).toEqual([levelsOf(start), levelsOf(start)]);
  });

  it('takes other levels on a mesh, but no other width', () => {
    const markers = [{ kind: 'exit', quad: 7, z: 1 }];
    const [map] = setOf({ mesh: { rings: 2, seed: 1 }, levels: 2, markers }).maps;
    const taller = resizedInPlace(map, shapeOfMesh(map.mesh, 5));
    expect([gridOf(taller).levels, where(taller, taller.markers[0])]).toEqual([5, '7,1']);
    expect(() => resized(map, stackedSize({ width: 3, height: 1 }, 2))).toThrow('not possible');
  });

  it('moves a point of its mesh on all levels at once', () => {
    const [map] = setOf({ mesh: { rings: 2, seed: 1 }, levels: 3 }).maps;
    const point = map.mesh.quads[4 * 20];
    const [x, y] = map.mesh.points.subarray(2 * point);
    const moved = withPointMoved(map, point, { x: x + 0.05, y });
    expect(moved.mesh.points[2 * point]).toBeCloseTo(x + 0.05, 2);
    expect(hasSameCells(map, moved)).toBe(true);
  });

  it('carries its blocks to another size and onto a mesh', () => {
    const built = [0, 1, 2].map((z) => ({ x: 3, y: 3, z }));
    const allows = (mask) => mask === 0;
    const set = opened(
      marchingCubes({ id: 'm', width: 6, height: 6, levels: 4, built }, { allows }),
    );
    const lower = stackedSize({ width: 5, height: 8 }, 2);
    expect(resizedInPlace(set.maps[0], lower).layers[0].built).toEqual(built.slice(0, 2));
    expect(describeCropped(set.maps[0], lower)).toBe('1 block');
    const [onMesh] = allLayers(withMesh(set, 'm', { rings: 3, seed: 1 }).tileset);
    expect(new Set(onMesh.built.map(({ z }) => z))).toEqual(new Set([0, 1, 2]));
    expect(onMesh.built.every(({ point }) => point !== undefined)).toBe(true);
  });

  it('stores a seam between two levels once', () => {
    const [map] = allLayers(setOf({ width: 2, height: 2, levels: 2 }));
    const fromBelow = withSeams(map, [{ x: 1, y: 1, side: 'up' }], 'r');
    expect(withSeams(fromBelow, [{ x: 1, y: 3, side: 'down' }], 'r')).toBe(fromBelow);
  });
});

describe('a box of cells', () => {
  const set = setOf({ width: 5, height: 4, levels: 3 }, [plain('rock', { orientations: 'all' })]);
  const [map] = allLayers(set);
  /** Columns 1 to 3 of rows 1 and 2, on levels 1 and 2. */
  const area = [5, 9].map((y) => ({ x: 1, y, width: 3, height: 2 }));

  it('becomes an example with its own levels, which can be resized', () => {
    const example = exampleOfLayout('box', labelled(map), area);
    expect(namesIn(fromKept(example, example)).join(' ')).toBe(
      '1,1,1 2,1,1 3,1,1 1,2,1 2,2,1 3,2,1 1,1,2 2,1,2 3,1,2 1,2,2 2,2,2 3,2,2',
    );
    const size = stackedSize({ width: 1, height: 3 }, 2);
    const [thin] = resizeExample(addExample(set, example), 'box', size).examples;
    expect(namesIn(fromKept(thin, thin))).toEqual(['1,1,1', '1,2,1', '', '1,1,2', '1,2,2', '']);
  });

  it('is stamped upwards from the level under the pointer, turned, and cut at the edges', () => {
    const cells = Int32Array.from(flagsOf(map, area), (flag) => flag - 1);
    const variants = new Variants(set);
    const stamp = orientStamp(variants, stampOf(layoutOn(map, ['rock@0'], cells), area), 1);
    const placed = (x, y) => stamped(variants, map, stamp, { x, y }).presets;
    expect(
      placed(2, 1)
        .map((it) => where(map, it))
        .join(' '),
    ).toBe('1,0,0 2,0,0 1,1,0 2,1,0 1,2,0 2,2,0 1,0,1 2,0,1 1,1,1 2,1,1 1,2,1 2,2,1');
    expect(placed(0, 11).map((it) => where(map, it))).toEqual(['0,2,2', '0,3,2']);
    expect(placed(0, 3).map((it) => `${where(map, it)} ${it.tiles}`)).toEqual(
      ['0,2,0', '0,3,0', '0,2,1', '0,3,1'].map((it) => `${it} rock@1`),
    );
  });
});

describe('a painted seam', () => {
  const face = (...rows) => rows.map((row) => [...row]);
  const edges = {
    north: face('aaa', 'aaa', 'grg'),
    west: face('aa', 'gg'),
    east: face('ar', 'ga'),
    up: face('rgg', 'gag', 'ggg'),
  };
  const rules = new Rules(setOf({}, [plain('road', {}, edges)]));
  const [road] = rules.variants.list;

  it('crosses the middle of a side at any height, and of the top at its centre', () => {
    const carried = (side) => [...'agr'].filter((it) => rules.carries(road, side, it)).join('');
    expect(['north', 'east', 'up'].map(carried)).toEqual(['ar', '', 'a']);
  });

  it('lies at a corner where both faces have it at one height', () => {
    const held = (side) => [...'agr'].filter((it) => rules.hasAtCorner(road, side, it)).join('');
    expect(['north', 'east', 'south'].map(held)).toEqual(['ag', 'ag', '']);
  });
});

describe('the model of a big module', () => {
  const size = { width: 2, height: 1, levels: 2 };
  const set = setOf({}, [plain('hall', { size })]);
  const colorAt = (x, _y, z) => 0xff000000 + 1 + (x >> 1) + 2 * (z >> 1);
  const voxels = voxelsFrom({ width: 4, height: 2, levels: 4 }, colorAt);
  const withModel = (model, more = {}) => ({
    ...set,
    ...more,
    tiles: [{ ...set.tiles[0], model }],
  });

  it('is cut or padded with the module, and a cut is told', () => {
    const { tileset, notes } = resizeTile(withModel(voxels), 'hall', { width: 3, height: 1 });
    expect(tileset.tiles[0].model).toMatchObject({ width: 6, height: 2, levels: 2 });
    expect(notes).toEqual(['Cut off the voxels outside 3×1.']);
  });

  it('is split into the voxels of each cell', () => {
    const { tiles } = splitTile(withModel(voxels), 'hall').tileset;
    expect(tiles.map(({ model }) => model.voxels.length)).toEqual([8, 8, 8, 8]);
    const colors = tiles.map(({ model }) => model.palette[voxelAt(model, 1, 1, 1)]);
    expect(colors).toEqual([1, 2, 3, 4].map((it) => 0xff000000 + it));
  });

  it('is split and cut at its levels, also if it is lower than they are', () => {
    const low = voxelsFrom({ width: 8, height: 4, levels: 6 }, () => 0xff0000ff);
    const hall = withModel(low, { modelCell: { size: [1, 1, 1], origin: [0, 0, 0] } });
    const countsOf = ({ tileset }) =>
      tileset.tiles.map(({ model }) => model.voxels.filter(Boolean).length);
    expect(countsOf(splitTile(hall, 'hall'))).toEqual([64, 64, 32, 32]);
    expect(countsOf(resizeTile(hall, 'hall', { width: 2, height: 1 }))).toEqual([128]);
  });

  it('is split into the triangles of each cell', () => {
    const mesh = { kind: 'mesh', surfaces: [voxelSurface(voxels)] };
    const modelCell = { size: [2, 2, 2], origin: [2, 0, 1] };
    const { tileset } = splitTile(withModel(mesh, { modelCell }), 'hall');
    for (const tile of tileset.tiles)
      expect(boxOfSurfaces(moduleSurfaces(tileset, tile))).toEqual({
        min: [0, 0, 0],
        max: [1, 1, 1],
      });
    expect(tileset.tiles.length).toBe(4);
  });
});
