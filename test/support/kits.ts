/** Small kits of bare models, made from drawings of their levels. */
import { UNINTERRUPTED } from '../../src/core/checkpoint';
import { layersOf } from '../../src/core/document/layers';
import { tilesetOfModules } from '../../src/core/formats/modules/add-modules';
import { generate } from '../../src/core/generation/generate';
import {
  DEFAULT_MODULE_OPTIONS,
  proposeModules,
} from '../../src/core/inference/modules/infer-modules';
import type { Model, VoxelModel } from '../../src/core/models/model';
import { voxelSurface } from '../../src/core/models/voxel-surface';
import { voxelsFrom } from '../../src/core/models/voxels';
import { CLEAR, fromHex } from '../../src/core/pixels/color';
import { Rules } from '../../src/core/rules/rules';
import { finish } from '../../src/core/solver/running';

const COLORS = { s: '#c8c0b0', g: '#40a040', r: '#c03020', k: '#303030', p: '#8888a0' };

/** Each level is rows from the north, apart by spaces. Above them is air. */
export function drawn(...levels: string[]): VoxelModel {
  const rows = levels.map((level) => level.split(' '));
  const size = {
    width: rows[0][0].length,
    height: rows[0].length,
    levels: Math.max(4, levels.length),
  };
  return voxelsFrom(size, (x, y, z) => {
    const hex = COLORS[rows[z]?.[y][x]];
    return hex ? fromHex(hex) : CLEAR;
  });
}

const [FULL, HALF, CORNER, NOOK] = [
  'ssss ssss ssss ssss',
  's... s... s... s...',
  's... .... .... ....',
  'ssss s... s... s...',
];
const tall = (level: string) => drawn(level, level, level, level);

export const FORT = {
  lawn: tall(FULL.replaceAll('s', 'g')),
  solid: tall(FULL),
  wall: tall(HALF),
  corner: tall(CORNER),
  nook: tall(NOOK),
  deck: drawn(FULL),
  'wall cap': drawn(HALF),
  'corner cap': drawn(CORNER),
  'nook cap': drawn(NOOK),
  step: drawn(HALF, CORNER, CORNER, CORNER),
  spire: drawn('rrr. rrr. rr.. ....', 'rr.. rr.. .... ....', 'r... .... .... ....'),
};

const PAVING = 'pppp pppp pppp pppp';
export const TOWN = {
  plaza: drawn(PAVING),
  tower: drawn(PAVING, ...Array(6).fill('.... .rr. .rr. ....')),
  shed: drawn(PAVING, '.... rr.. rr.. ....'),
  park: drawn('gggg gggg gggg gggg'),
  road: drawn('pkkp pkkp pkkp pkkp'),
  'road bend': drawn('pkkp pkkk pkkk pppp'),
  'road fork': drawn('pkkp pkkk pkkk pkkp'),
};

/** As a mesh with two units to a cell, whose lower north-west corner lies at `corner`. */
function asMesh(model: VoxelModel, corner: number[]): Model {
  const surface = voxelSurface(model);
  const positions = surface.positions.map((it, at) => it / 2 + corner[at % 3]);
  return { kind: 'mesh', surfaces: [{ ...surface, positions }] };
}

export function bareKit(kit: Record<string, VoxelModel>, corner?: number[]) {
  const modules = Object.entries(kit).map(([name, model]) => ({
    name,
    model: corner ? asMesh(model, corner) : model,
  }));
  return tilesetOfModules('kit', modules);
}

export function inferred(kit: Record<string, VoxelModel>, corner?: number[], options = {}) {
  return proposeModules(
    bareKit(kit, corner),
    { ...DEFAULT_MODULE_OPTIONS, ...options },
    UNINTERRUPTED,
  );
}

export function firstMap(tileset, seed = 1) {
  const rules = new Rules(tileset);
  const { outcome, layout } = finish(generate(rules, { ...layersOf(tileset.maps[0])[0], seed }));
  return { outcome, layout, ids: [...layout.cells].map((it) => rules.variants.list[it]?.tileId) };
}
