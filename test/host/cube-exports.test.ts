import { appendFileSync } from 'node:fs';
import { NodeIO } from '@gltf-transform/core';
import { validateBytes } from 'gltf-validator';
import { describe, expect, it } from 'vitest';
import * as z from 'zod';
import { moduleBatches, placedSurface } from '../../src/core/art/placements';
import { range } from '../../src/core/collections';
import { DEFAULT_OPTIONS } from '../../src/core/formats/export/exporter';
import * as exporters from '../../src/core/formats/exporters';
import { runtimeJsonSchema } from '../../src/core/formats/runtime/schema';
import { notedCells } from '../../src/core/formats/vox/cell-note';
import { parseVox } from '../../src/core/formats/vox/parse';
import { readVox } from '../../src/core/formats/vox/read';
import { gridOf } from '../../src/core/grid/grids';
import { orientPoint } from '../../src/core/grid/square/square-cell';
import { voxelSurface } from '../../src/core/models/voxel-surface';
import { voxelAt, voxelsFrom } from '../../src/core/models/voxels';
import { channels, rgba } from '../../src/core/pixels/color';
import { Export } from '../../src/main/files/export';
import { exportLayout } from '../support/exporting';
import { refusalOf } from '../support/refusal';
import { scratch } from '../support/scratch';
import * as solids from '../support/solids';

const { colorOfVoxel, cubeSet, filledWith, RAMP_CELL, rampMesh, solidVoxels, solved } = solids;
const MESH = { mesh: { rings: 2, seed: 3 } };
const TURNS = range(8).map((turn) => `a@${turn}`);
const colorAt = (model, ...place) => model.palette[voxelAt(model, ...place)];

async function readValid(bytes) {
  const { issues } = await validateBytes(new Uint8Array(bytes));
  expect(issues.messages.filter(({ severity }) => severity < 2)).toEqual([]);
  return (await new NodeIO().readBinary(new Uint8Array(bytes))).getRoot();
}

describe('a glTF scene of modules', () => {
  const tiles = [
    { id: 'ramp', orientations: 'all', model: rampMesh(), properties: { cost: 3 } },
    { id: 'twin', orientations: 'all', model: rampMesh() },
    { id: 'bare', orientations: 'all' },
    { id: 'air', empty: true },
    {
      id: 'hall',
      orientations: 'all',
      size: { width: 2, height: 1, levels: 2 },
      model: solidVoxels(4, 2, 2),
    },
  ];
  const modelCell = { ...RAMP_CELL, size: [2, 1, 3] };

  it.each([
    ['rows', { width: 6, height: 5 }],
    ['rows that wrap', { width: 6, height: 5, wrap: 'both' }],
    ['a mesh', MESH],
  ])('is valid, and has each vertex where the map has it, on %s', async (_, shape) => {
    const { path, bytes } = scratch();
    const set = cubeSet(tiles, { ...shape, levels: 3 }, { modelCell });
    const filled = solved(set);
    const { omissions } = await exportLayout(set, filled, path('a.glb'));
    expect(omissions).toEqual([expect.stringMatching(/as blocks.*“bare”/)]);
    const root = await readValid(bytes('a.glb'));
    const batches = moduleBatches(set, filled.layouts[0], !!shape.wrap);
    const wanted = batches
      .flatMap(({ surfaces, span, placements }) =>
        placements.map((it) => [it.cell, placedSurface(surfaces[0], span, it, it.level / 2)]),
      )
      .sort(([a], [b]) => a - b);
    const nodes = root.listScenes()[0].listChildren()[0].listChildren();
    expect(nodes).toHaveLength(wanted.length);
    nodes.forEach((node, index) => {
      const [matrix, [primitive]] = [node.getWorldMatrix(), node.getMesh().listPrimitives()];
      const own = primitive.getAttribute('POSITION').getArray();
      const errors = wanted[index][1].positions.map((value, at) => {
        const [axis, first] = [at % 3, at - (at % 3)];
        const moved = range(3).reduce(
          (sum, it) => sum + matrix[4 * it + axis] * own[first + it],
          0,
        );
        return Math.abs(moved + matrix[12 + axis] - value * [2, 2, 3][axis]);
      });
      expect(Math.max(...errors)).toBeLessThan(1e-4);
    });
    expect(root.listMeshes()).toHaveLength(shape.mesh ? nodes.length : batches.length);
    expect([root.listTextures().length, root.listMaterials().length]).toEqual([1, 2]);
  });

  it('names its layers, modules and markers, and gives their data', async () => {
    const { path, bytes } = scratch();
    const markers = [{ kind: 'chest', name: 'gold', x: 0, y: 1, z: 1, properties: { coins: 9 } }];
    const spawn = { id: 'spawn', empty: true, properties: { team: 'red' } };
    const map = { width: 1, height: 2, levels: 2, markers, layers: [{ id: 'town' }] };
    const set = cubeSet([...tiles, spawn], map, { modelCell: RAMP_CELL });
    await exportLayout(set, filledWith(set, ['air', 'spawn', '.', 'ramp@5']), path('a.glb'));
    const nodes = (await readValid(bytes('a.glb'))).listNodes();
    const ramp = { tile: 'ramp', orientation: 5, x: 0, y: 1, z: 1, properties: { cost: 3 } };
    expect(nodes.map((it) => [it.getName(), it.getTranslation(), it.getExtras()])).toMatchObject([
      ['town', [0, 0, 0], {}],
      ['spawn_0_1_0', [1, 0, 3], { properties: { team: 'red' } }],
      ['ramp_0_1_1', [1, 1, 3], ramp],
      ['gold', [1, 1, 3], { kind: 'chest', z: 1, properties: { coins: 9 } }],
    ]);
  });

  it('is refused if it would be empty', async () => {
    const set = cubeSet(tiles, { width: 1, height: 1 });
    const writing = exportLayout(set, filledWith(set, ['air']), scratch().path('a.glb'));
    await expect(writing).rejects.toThrow('shows no module');
  });
});

describe('a .vox scene', () => {
  const voxOf = (set, filled) => {
    const { path, bytes } = scratch();
    const { omissions } = exportLayout(set, filled, path('a.vox'));
    return { omissions, model: readVox(bytes('a.vox')), ...parseVox(bytes('a.vox')) };
  };

  it.each([
    [8, 1],
    [96, 96],
  ])('turns and mirrors each module of a row of %i, in %i objects', (width, count) => {
    const tile = { id: 'a', orientations: 'all', model: solidVoxels(3, 3, 2) };
    const set = cubeSet([tile], { width, height: 1 });
    const { model, objects } = voxOf(
      set,
      filledWith(
        set,
        range(width).map((it) => TURNS[it % 8]),
      ),
    );
    expect(objects).toHaveLength(count);
    const places = range(18).map((at) => [at % 3, Math.floor(at / 3) % 3, Math.floor(at / 9)]);
    for (const cell of [...range(8), width - 1]) {
      const found = places.map(([x, y, z]) => {
        const to = orientPoint({ width: 3, height: 3 }, { x, y }, cell % 8);
        return colorAt(model, 3 * cell + to.x, to.y, z);
      });
      expect(found).toEqual(places.map((it) => colorOfVoxel(...it)));
    }
  });

  it('merges more colours than the format holds into near ones, and says so', () => {
    const color = (tile, x, y) => rgba(20 * x, 20 * y, 200 * tile, 255);
    const tiles = range(2).map((at) => ({
      id: `t${at}`,
      model: voxelsFrom({ width: 12, height: 12, levels: 1 }, (x, y) => color(at, x, y)),
    }));
    const set = cubeSet(tiles, { width: 2, height: 1 });
    const { model, omissions } = voxOf(set, filledWith(set, ['t0', 't1']));
    expect(omissions).toEqual([expect.stringContaining('255 colours')]);
    const errors = range(288).flatMap((at) => {
      const [x, y] = [at % 24, Math.floor(at / 24)];
      const wanted = channels(color(Math.floor(x / 12), x % 12, y));
      return channels(colorAt(model, x, y, 0)).map((it, channel) => Math.abs(it - wanted[channel]));
    });
    expect(Math.max(...errors)).toBeLessThanOrEqual(60);
  });

  it('fills an irregular mesh without gaps, with big and mirrored modules', () => {
    const tiles = [
      { id: 'a', orientations: 'all', model: solidVoxels(4, 4, 1) },
      { id: 'b', orientations: 'all', size: { width: 2, height: 1 }, model: solidVoxels(8, 4, 1) },
    ];
    const set = cubeSet(tiles, MESH);
    const { model } = voxOf(set, solved(set));
    const { geometry } = gridOf(set.maps[0]).plan;
    const isInside = (at) =>
      !!geometry.cellAt({
        x: ((at % model.width) + 0.5) / 4,
        y: (Math.floor(at / model.width) + 0.5) / 4,
      });
    expect([...model.voxels].map(Boolean)).toEqual(range(model.voxels.length).map(isInside));
  });

  it('turns meshes into solid voxels of their colours', () => {
    const box = { kind: 'mesh', surfaces: [voxelSurface(solidVoxels(2, 2, 1))] };
    const tiles = [{ id: 'box', model: box }];
    const modelCell = { size: [2, 1, 2], origin: [1, 0, 1] };
    const set = cubeSet(tiles, { width: 1, height: 1 }, { modelCell });
    const { model, omissions } = voxOf(set, solved(set));
    expect(omissions).toEqual([expect.stringContaining('32 to a cell')]);
    expect(model).toMatchObject({ width: 32, height: 32, levels: 16 });
    expect(model.voxels.every(Boolean)).toBe(true);
    expect(colorAt(model, 30, 2, 15)).toBe(colorOfVoxel(1, 0, 0));
  });

  it('says where its cells lie, also if the first are empty', () => {
    const { path, bytes } = scratch();
    const set = cubeSet([{ id: 'a', model: solidVoxels(4, 4, 2) }], { width: 70, height: 1 });
    exportLayout(
      set,
      filledWith(
        set,
        range(70).map((it) => (it < 2 ? '.' : 'a')),
      ),
      path('a.vox'),
    );
    const cut = { side: 4, height: 2, x: -8, y: 0, z: 0 };
    expect(notedCells(bytes('a.vox'), readVox(bytes('a.vox')))).toEqual(cut);
  });

  it('replaces its own file, and not one that has been saved by MagicaVoxel', () => {
    const { path } = scratch();
    const set = cubeSet([{ id: 'a', model: solidVoxels(2, 2, 2) }], { width: 1, height: 1 });
    const write = () => exportLayout(set, solved(set), path('a.vox'));
    range(2).forEach(write);
    appendFileSync(path('a.vox'), 'MATL');
    expect(refusalOf(write)).toContain('not an earlier export');
  });
});

it('gives a game the models, the cell and the corners with its rules', async () => {
  const { path, bytes, json } = scratch();
  const tiles = [
    { id: 'ramp', orientations: 'rotate', corners: '1100 0000', model: rampMesh() },
    { id: 'air', empty: true },
    { id: 'tall', size: { width: 1, height: 2, levels: 2 }, model: solidVoxels(2, 4, 2) },
  ];
  const set = cubeSet(tiles, { width: 1, height: 1 }, { modelCell: RAMP_CELL });
  const write = async (tileset) => {
    const target = { format: 'runtime', name: 'a.json', options: DEFAULT_OPTIONS };
    const files = await Export.of(exporters.planTileset(tileset, target), path('a.json'));
    await files.carryOut([[undefined]]);
  };
  await write({ ...set, tiles: set.tiles.slice(0, 2) });
  await write(set);
  const runtime = json('a.json');
  expect(runtime).toMatchObject({ grid: 'cube', models: 'a.models.glb', cellSize: { x: 2, y: 1 } });
  expect(z.fromJSONSchema(runtimeJsonSchema()).safeParse(runtime).error).toBeUndefined();
  expect(Object.keys(runtime.adjacency)).toEqual(['east', 'south', 'up']);
  expect(runtime.variants[1]).toMatchObject({ model: 'ramp', corners: '0110 0000' });
  expect(runtime.variants[4].model).toBeUndefined();
  expect(runtime.variants.at(-1).part).toEqual({
    x: 0,
    y: 1,
    z: 1,
    width: 1,
    height: 2,
    levels: 2,
  });
  const root = await readValid(bytes('a.models.glb'));
  expect(root.listNodes().map((it) => it.getName())).toEqual(['ramp', 'tall']);
  const positions = root.listMeshes()[0].listPrimitives()[0].getAttribute('POSITION').getArray();
  expect(positions).toEqual(tiles[0].model.surfaces[0].positions);
  appendFileSync(path('a.models.glb'), 'edited');
  await expect(write({ ...set, tiles: set.tiles.slice(0, 1) })).rejects.toThrow('a.models.glb');
});

it('writes a table for each level', () => {
  const { path, text } = scratch();
  const set = cubeSet([{ id: 'a' }, { id: 'air', empty: true }], {
    width: 2,
    height: 1,
    levels: 2,
  });
  exportLayout(set, filledWith(set, ['a', 'a', 'air', 'a']), path('a.csv'));
  expect(text('a.csv')).toBe('level 0\na@0,a@0\n\nlevel 1\n,a@0\n');
});

it('offers cubes only the formats that hold them, and flat maps no .vox', () => {
  const set = cubeSet([{ id: 'a' }], { width: 1, height: 1 });
  expect(exporters.mapFormatsFor(set.maps[0])).toEqual(['csv', 'png', 'glb', 'vox', 'json']);
  expect(exporters.tilesetFormatsFor(set)).toEqual(['runtime']);
  expect(exporters.mapFormatsFor({})).not.toContain('vox');
});
