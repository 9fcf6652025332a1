import { describe, expect, test } from 'vitest';
import { newTileset } from '../../src/core/document/defaults';
import { printCorners } from '../../src/core/document/tiles/corners';
import { cornersInModel } from '../../src/core/document/tiles/model-corners';
import { isEditedHere } from '../../src/core/document/tiles/model-links';
import { addTile } from '../../src/core/edits/tiles/tiles';
import {
  cellVoxelsOf,
  resizedModel,
  setCellVoxels,
  setVoxels,
  voxelsOf,
  withBlankModel,
} from '../../src/core/edits/tiles/voxels';
import { updateTile } from '../../src/core/edits/update';
import { modelDigest } from '../../src/core/models/digest';
import {
  brushed,
  colorOfVoxel,
  mirroredBoxes,
  regionAround,
  runsOf,
  targetOf,
} from '../../src/core/models/voxel-brush';
import { castRay } from '../../src/core/models/voxel-ray';
import { voxelsFrom } from '../../src/core/models/voxels';
import { CLEAR, rgba } from '../../src/core/pixels/color';
import { Random } from '../../src/core/solver/random';

const [RED, BLUE] = [rgba(255, 0, 0, 255), rgba(0, 0, 255, 255)];
const SIZE = { width: 4, height: 4, levels: 3 };
const AIRY = voxelsFrom(SIZE, () => CLEAR);
const FLOOR = voxelsFrom(SIZE, (x, _, z) => (z > 0 ? CLEAR : x < 3 ? RED : BLUE));
const UP = { x: 0, y: 0, z: 1 };

const at = (x, y, z) => ({ x, y, z });
const one = (voxel) => [[voxel, voxel]];
const count = ({ voxels }) => voxels.filter(Boolean).length;

function setWith(...models) {
  return models.reduce(
    (set, model, index) =>
      updateTile(addTile(set, `m${index}`), `m${index}`, (tile) => ({ ...tile, model })),
    { ...newTileset('Set', { width: 8, height: 8 }), grid: 'cube' },
  );
}

describe('a brush', () => {
  const all = [[at(9, 9, 9), at(-1, -1, -1)]];

  test('adds only to air, and paints only what is there', () => {
    const added = brushed(FLOOR, all, 'add', BLUE);
    expect([count(added), colorOfVoxel(added, at(0, 0, 0))]).toEqual([48, RED]);
    const painted = brushed(FLOOR, all, 'paint', BLUE);
    expect([count(painted), colorOfVoxel(painted, at(0, 0, 0))]).toEqual([16, BLUE]);
    expect(count(brushed(FLOOR, one(at(1, 1, 0)), 'remove', BLUE))).toBe(15);
    expect(count(FLOOR)).toBe(16);
  });

  test('gives the same model if it changes nothing', () => {
    expect(brushed(FLOOR, one(at(0, 0, 0)), 'paint', RED)).toBe(FLOOR);
    expect(brushed(FLOOR, one(at(0, 0, 1)), 'remove', RED)).toBe(FLOOR);
    expect(brushed(FLOOR, one(at(4, 0, 1)), 'add', RED)).toBe(FLOOR);
  });

  test('is mirrored both ways', () => {
    const boxes = mirroredBoxes(SIZE, one(at(0, 1, 2)), { x: true, y: true });
    expect(boxes.map(([it]) => it)).toEqual([at(0, 1, 2), at(3, 1, 2), at(0, 2, 2), at(3, 2, 2)]);
  });

  test('takes a colour that no voxel uses once the palette is full, and refuses a 256th', () => {
    const row = { width: 256, height: 1, levels: 1 };
    const full = voxelsFrom(row, (x) => (x < 255 ? rgba(x, 9, 9, 255) : CLEAR));
    expect(() => brushed(full, one(at(255, 0, 0)), 'add', RED)).toThrow('at most 255 colours');
    const repainted = brushed(full, one(at(7, 0, 0)), 'paint', RED);
    const colors = (model) => [...model.voxels.keys()].map((x) => colorOfVoxel(model, at(x, 0, 0)));
    expect(colors(repainted)).toEqual(colors(full).with(7, RED));
  });

  test('finds a surface of one colour, less what is covered', () => {
    const covered = brushed(FLOOR, one(at(0, 0, 1)), 'add', RED);
    const surface = regionAround(covered, { voxel: at(1, 1, 0), normal: UP });
    expect(surface).toHaveLength(11);
    expect(count(brushed(covered, runsOf(surface), 'remove', RED))).toBe(17 - 11);
    expect(regionAround(covered, { voxel: at(1, 1, 0) })).toHaveLength(12);
    expect(regionAround(AIRY, { voxel: at(1, 1, -1), normal: UP })).toHaveLength(16);
    expect(regionAround(AIRY, { voxel: at(-1, 1, 1), normal: at(1, 0, 0) })).toHaveLength(12);
    expect(regionAround(AIRY, { voxel: at(-1, 1, 1) })).toEqual([]);
  });
});

describe('a ray', () => {
  test('meets a face, the floor, a far wall or nothing', () => {
    expect(castRay(FLOOR, [1.5, 9, 2.5], [0, -1, 0])).toEqual({ voxel: at(1, 2, 0), normal: UP });
    expect(castRay(AIRY, [1.5, 9, 2.5], [0, -1, 0])).toEqual({ voxel: at(1, 2, -1), normal: UP });
    expect(targetOf(castRay(FLOOR, [1.5, 2.5, 9], [0, 0, -1]), 'add')).toEqual(at(1, 0, 2));
    expect(castRay(FLOOR, [1.5, 0.5, 9], [0, 0, -1])?.normal).toEqual(at(0, 1, 0));
    expect(castRay(FLOOR, [5, 9, 2], [0, -1, 0])).toBeUndefined();
    expect(castRay(FLOOR, [1, 9, 2], [0, 1, 0])).toBeUndefined();
  });

  test('finds the voxel that small steps along it find', () => {
    const random = new Random(1);
    const near = (middle, reach) => middle + (random.below(2001) / 1000 - 1) * reach;
    for (let round = 0; round < 100; round++) {
      const model = voxelsFrom(SIZE, () => (random.below(5) === 0 ? RED : CLEAR));
      const origin = [near(2, 9), 7 * (round % 2) - 2, near(2, 9)];
      const direction = [near(2, 1.9), near(1.5, 1.4), near(2, 1.9)].map((it, i) => it - origin[i]);
      const passed = Array.from({ length: 8000 }, (_, step) => {
        const [x, z, y] = origin.map((it, axis) =>
          Math.floor(it + (direction[axis] * step) / 2000),
        );
        return at(x, y, z);
      });
      const { voxel } = castRay(model, origin, direction);
      expect(colorOfVoxel(model, voxel) ? voxel : undefined).toEqual(
        passed.find((it) => colorOfVoxel(model, it)),
      );
    }
  });
});

describe('the models of a tileset', () => {
  test('start as air, with the voxels of the first', () => {
    const first = withBlankModel(setWith(undefined), 'm0').tiles[0].model;
    expect(first).toMatchObject({ width: 8, height: 8, levels: 8 });
    const second = withBlankModel(setWith(FLOOR, undefined), 'm1').tiles[1].model;
    expect(second).toMatchObject(SIZE);
    expect(count(second)).toBe(0);
  });

  test('can be drawn on up to the top of their cell', () => {
    const set = setWith(
      FLOOR,
      voxelsFrom({ ...SIZE, levels: 1 }, () => RED),
    );
    expect(voxelsOf(set, set.tiles[0])).toBe(FLOOR);
    expect(voxelsOf(set, set.tiles[1])).toMatchObject(SIZE);
  });

  test('are scaled together, and a low one stays low', () => {
    const set = setWith(
      FLOOR,
      voxelsFrom({ ...SIZE, levels: 1 }, () => RED),
    );
    const doubled = setCellVoxels(set, { width: 8, height: 8, levels: 6 });
    expect(cellVoxelsOf(doubled)).toEqual({ width: 8, height: 8, levels: 6 });
    expect(doubled.tiles.map(({ model }) => count(model))).toEqual([128, 128]);
    expect(setCellVoxels(doubled, SIZE)).toEqual(set);
    expect(setCellVoxels(set, SIZE)).toBe(set);
    expect(() => setCellVoxels(set, { width: 999, height: 999, levels: 999 })).toThrow(/m0.*limit/);
  });

  test('take their level’s height along when they are scaled', () => {
    const set = { ...setWith(FLOOR), modelCell: { size: [2, 1.5, 2], origin: [0, 0, 0] } };
    expect(setCellVoxels(set, { ...SIZE, levels: 6 }).modelCell.size).toEqual([2, 3, 2]);
  });

  test('keep the file that they were named by, as a link that has been edited', () => {
    const link = { path: '/art/floor.vox', digest: modelDigest(FLOOR) };
    const set = setWith({ ...FLOOR, file: { ...link, bytes: new Uint8Array() } });
    const drawn = brushed(set.tiles[0].model, one(at(0, 0, 1)), 'add', RED);
    const [tile] = setVoxels(set, 'm0', drawn).tiles;
    expect([tile.modelLink, isEditedHere(tile)]).toEqual([link, true]);
  });

  test('grow with their module, from the lower north-west', () => {
    const grown = resizedModel(
      FLOOR,
      { width: 1, height: 1 },
      { width: 2, height: 2, levels: 2 },
      SIZE.levels / SIZE.width,
    );
    expect(grown).toMatchObject({ width: 8, height: 4, levels: 6 });
    expect([count(grown), colorOfVoxel(grown, at(3, 3, 0))]).toEqual([16, BLUE]);
  });
});

describe('corners', () => {
  const cornersOf = (model) => {
    const set = setWith(model);
    return printCorners(cornersInModel(set, set.tiles[0]));
  };

  test('are read from voxels', () => {
    const step = brushed(FLOOR, [[at(2, 0, 0), at(3, 1, 2)]], 'add', RED);
    expect(cornersOf(step)).toBe('1111 0100');
    expect(cornersOf(brushed(AIRY, [[at(1, 1, 0), at(2, 2, 2)]], 'add', RED))).toBe('0000 0000');
  });

  test('are read from a mesh that is open at the sides', () => {
    const ground = {
      positions: new Float32Array([-0.5, 0.5, -0.5, -0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, -0.5]),
      normals: new Float32Array([0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0]),
      indices: new Uint32Array([0, 1, 2, 0, 2, 3]),
      material: { color: [1, 1, 1, 1] },
    };
    expect(cornersOf({ kind: 'mesh', surfaces: [ground] })).toBe('1111 0000');
  });
});
