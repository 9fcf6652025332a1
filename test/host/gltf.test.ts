import { NodeIO } from '@gltf-transform/core';
import { validateBytes } from 'gltf-validator';
import { describe, expect, it } from 'vitest';
import { range } from '../../src/core/collections';
import { DEFAULT_OPTIONS } from '../../src/core/formats/export/exporter';
import { planMap } from '../../src/core/formats/exporters';
import { sceneOf } from '../../src/core/formats/gltf/map-scene';
import { composeMap } from '../../src/core/formats/png/compose-map';
import { gridOf } from '../../src/core/grid/grids';
import { pixelAt, rasterFrom } from '../../src/core/pixels/raster';
import { Export } from '../../src/main/files/export';
import { drawnMap } from '../support/drawn-maps';
import { refusalOf } from '../support/refusal';
import { scratch } from '../support/scratch';

/** Each pixel's colour says where it lies. */
const art = rasterFrom({ width: 16, height: 16 }, (x, y) => 0xff000000 + x + 256 * y);
const MESH = { mesh: { rings: 2, seed: 3 } };
function exportScene(drawn, path, settings) {
  const plan = planMap(drawn.set, drawn.map, { format: 'glb', options: DEFAULT_OPTIONS });
  const targets = settings?.batch ?? [path];
  return new Export(plan, path, settings).carryOut(targets.map((it) => [drawn, it]));
}

/** A point inside each triangle, with its place in the texture and whether it faces up. */
function samplesOf({ positions, uvs, indices }) {
  return range(indices.length / 3).map((triangle) => {
    const corners = [...indices.subarray(3 * triangle, 3 * triangle + 3)];
    const mixed = (values, stride, axis) =>
      corners.reduce((sum, it, at) => sum + values[stride * it + axis] * [0.41, 0.37, 0.22][at], 0);
    const [a, b, c] = corners.map((it) => ({ x: positions[3 * it], z: positions[3 * it + 2] }));
    return {
      x: mixed(positions, 3, 0),
      y: mixed(positions, 3, 2),
      u: mixed(uvs, 2, 0),
      v: mixed(uvs, 2, 1),
      facesUp: (b.z - a.z) * (c.x - a.x) - (b.x - a.x) * (c.z - a.z) > 0,
    };
  });
}

describe.each([
  ['square', MESH],
  ['square', { width: 3, height: 2 }],
  ['hex-pointy', { width: 3, height: 3 }],
  ['isometric', { width: 3, height: 3 }],
])('a scene of %s tiles on %j', (grid, shape) => {
  const layers = [{ id: 'ground' }, { id: 'mist', game: { opacity: 0.5 } }];
  const properties = { glow: { type: 'color', value: '#ff0000' } };
  const markers = [{ kind: 'exit', properties, ...(shape.mesh ? { quad: 1 } : { x: 1, y: 0 }) }];

  it('passes Khronos’s validator, and has its layers and markers', async () => {
    const { path, bytes } = scratch();
    await exportScene(drawnMap({ ...shape, layers, markers }, { grid, art }), path('a.glb'));
    const { issues } = await validateBytes(new Uint8Array(bytes('a.glb')));
    expect(issues).toMatchObject({ numErrors: 0, numWarnings: 0 });
    const { json } = await new NodeIO().readAsJSON(path('a.glb'));
    expect(json.nodes.map(({ name }) => name)).toEqual(['ground', 'mist', 'exit']);
    expect(json.nodes[2].extras).toEqual({ kind: 'exit', properties: { glow: '#ff0000' } });
    expect(json.materials).toMatchObject([
      { alphaMode: 'MASK', extensions: { KHR_materials_unlit: {} } },
      { alphaMode: 'BLEND' },
    ]);
    const [ground, mist] = json.meshes.map(
      ({ primitives }) => json.accessors[primitives[0].attributes.POSITION],
    );
    expect(mist.min[1]).toBeGreaterThan(ground.max[1]);
  });

  it('looks from above like the map’s picture', () => {
    const drawn = drawnMap(shape, { grid, art });
    const { surfaces } = sceneOf(drawn.set, drawn).nodes[0].mesh;
    const { texture } = surfaces[0].material;
    const picture = composeMap(drawn.set, drawn.map, drawn.layouts, 4);
    const samples = samplesOf(surfaces[0]);
    const same = samples.filter(
      ({ x, y, u, v }) =>
        pixelAt(picture, Math.floor(64 * x), Math.floor(64 * y)) ===
        pixelAt(texture, Math.floor(u * texture.width), Math.floor(v * texture.height)),
    );
    expect(same.length / samples.length).toBeGreaterThan(shape.mesh ? 0.75 : 0.99);
    expect(samples.every(({ facesUp }) => facesUp)).toBe(true);
  });
});

it('follows the warp of each quad to within half a pixel of art', () => {
  const drawn = drawnMap(MESH, { art });
  const { geometry } = gridOf(drawn.map);
  const { surfaces } = sceneOf(drawn.set, drawn).nodes[0].mesh;
  const { texture } = surfaces[0].material;
  const errors = samplesOf(surfaces[0]).map(({ u, v, ...point }) => {
    const { x, y } = geometry.toTile(geometry.cellAt(point), point);
    return Math.hypot(2 + 16 * x - u * texture.width, 2 + 16 * y - v * texture.height);
  });
  expect(Math.max(...errors)).toBeLessThan(0.5);
});

it('writes a batch, replaces its own scene and spares another program’s', async () => {
  const { path, list } = scratch({ 'theirs.glb': 'glTF from a modeller' });
  const drawn = drawnMap(MESH);
  await exportScene(drawn, path('a.glb'));
  await exportScene(drawn, path('a.glb'));
  await exportScene(drawn, path('b.glb'), { batch: [path('b-1.glb'), path('b-2.glb')] });
  expect(list().filter((it) => it.endsWith('.glb'))).toHaveLength(4);
  expect(refusalOf(() => exportScene(drawn, path('theirs.glb')))).toContain('not an earlier');
});
