import { describe, expect, it } from 'vitest';
import { UNINTERRUPTED } from '../../src/core/checkpoint';
import { layersOf } from '../../src/core/document/layers';
import { resized } from '../../src/core/edits/maps/maps';
import { nameWithCells } from '../../src/core/formats/vox/cell-note';
import { readScene } from '../../src/core/formats/vox/read';
import { writeVoxScene } from '../../src/core/formats/vox/write';
import { generate } from '../../src/core/generation/generate';
import { stackedSize } from '../../src/core/grid/grids';
import { croppedVoxels, turnedVoxels } from '../../src/core/models/voxel-transforms';
import { voxelAt, voxelsFrom } from '../../src/core/models/voxels';
import { fromHex } from '../../src/core/pixels/color';
import { Rules } from '../../src/core/rules/rules';
import { learnScene } from '../../src/core/scenes/learn-scene';
import { moduleName } from '../../src/core/scenes/module-names';
import { addSceneExample } from '../../src/core/scenes/scene-example';
import { finish } from '../../src/core/solver/running';
import { firstMap, FORT, inferred } from '../support/kits';

const SIDE = 10;
/** Each stands at the south-east corner of this cell. */
const POSTS = [
  [1, 1],
  [4, 2],
  [7, 1],
  [2, 6],
  [6, 5],
  [7, 7],
];

/** A lawn with posts under spires. */
function yard(posts = POSTS) {
  const cells = new Map();
  for (const [x, y] of posts) {
    for (const [turn, [dx, dy]] of [
      [1, 1],
      [0, 1],
      [0, 0],
      [1, 0],
    ].entries()) {
      cells.set(`${x + dx},${y + dy},1`, turnedVoxels(FORT.corner, turn));
      cells.set(`${x + dx},${y + dy},2`, turnedVoxels(FORT.spire, turn));
    }
  }
  return voxelsFrom({ width: 4 * SIDE, height: 4 * SIDE, levels: 16 }, (x, y, z) => {
    const model = z < 4 ? FORT.lawn : cells.get([x >> 2, y >> 2, z >> 2].join());
    return model ? model.palette[voxelAt(model, x % 4, y % 4, z % 4)] : 0;
  });
}

const scene = { name: 'yard', model: yard(), cut: {} };
const CUT = { side: 4, height: 4, x: 0, y: 0, z: 0 };

it.each([
  ['solid', () => true],
  ['floor', (x, y, z) => z < 2],
  ['top', (x, y, z) => z < 5],
  ['ceiling', (x, y, z) => z > 5],
  ['wall', (x) => x < 4],
  ['wall', (x, y, z) => x < 2 || z === 0],
  ['wall top', (x, y, z) => x < 4 && z < 4],
  ['corner', (x, y) => x < 4 && y < 4],
  ['upper corner', (x, y, z) => x < 4 && y < 4 && z > 3],
  ['inner corner', (x, y) => x < 4 || y < 4],
  ['slope', (x, y, z) => z <= x],
  ['post', (x, y) => x === 3 && y === 3],
])('a learned module is named as a %s in any turn', (form, isFilled) => {
  const model = voxelsFrom({ width: 8, height: 8, levels: 8 }, (x, y, z) =>
    isFilled(x, y, z) ? fromHex('#d03030') : 0,
  );
  for (const turn of [0, 1, 2, 3])
    expect(moduleName(turnedVoxels(model, turn))).toBe(`red ${form}`);
});

it('a learned module takes the colour that shows from above', () => {
  const turf = voxelsFrom({ width: 4, height: 4, levels: 4 }, (x, y, z) =>
    fromHex(z === 3 ? '#4c9c40' : '#808080'),
  );
  expect(moduleName(turf)).toBe('green solid');
});

describe('a scene of voxels', () => {
  it('gives a tileset whose map has its ground, sky and about as many posts', () => {
    const { tileset, added } = learnScene({ ...scene, cut: CUT }, UNINTERRUPTED);
    expect(added).toHaveLength(3);
    const { ids } = firstMap(tileset, 5);
    expect(new Set(ids.slice(0, SIDE ** 2))).toEqual(new Set(['green solid']));
    expect(new Set(ids.slice(-(SIDE ** 2)))).toEqual(new Set(['empty']));
    const posts = ids.filter((id) => id === 'red corner top').length / 4;
    expect(Math.abs(posts - POSTS.length)).toBeLessThanOrEqual(4);
  });

  it('can be enlarged though one module fills its middle', () => {
    const model = yard([[4, 4]]);
    const { tileset } = learnScene({ ...scene, model, cut: CUT }, UNINTERRUPTED);
    const wider = resized(tileset.maps[0], stackedSize({ width: SIDE + 1, height: SIDE }, 4));
    const { outcome } = finish(generate(new Rules(tileset), layersOf(wider)[0]));
    expect(outcome).toBe('solved');
  });

  it('is matched to modules in any orientation, wherever its cells begin', () => {
    const kit = Object.fromEntries(Object.entries(FORT).filter(([id]) => id !== 'spire'));
    const model = croppedVoxels(scene.model, { width: 42, height: 41, levels: 16 }, -1, 0, 0);
    const target = inferred(kit, undefined, { setsScene: false });
    const { cut, found, added, example } = addSceneExample(
      target,
      { ...scene, model },
      UNINTERRUPTED,
    );
    expect({ cut, found, added }).toEqual({
      cut: { ...CUT, x: 1 },
      found: 124,
      added: ['red corner top'],
    });
    expect(example.variants.filter((name) => name.startsWith('corner@'))).toHaveLength(4);
  });

  it('tells its cells if it was exported, and only their size once it has grown', () => {
    const cutOf = (size) =>
      readScene(
        'yard',
        writeVoxScene(
          [{ model: scene.model, name: 'yard', x: 0, y: 0, z: 0 }],
          nameWithCells(CUT, size),
        ),
      ).cut;
    expect(cutOf(scene.model)).toEqual(CUT);
    expect(cutOf({ ...scene.model, width: 8 })).toEqual({ side: 4, height: 4 });
  });

  it('is refused if it is blank, or its cell is too large', () => {
    const blank = croppedVoxels(scene.model, scene.model, 99, 0, 0);
    expect(() => learnScene({ ...scene, model: blank }, UNINTERRUPTED)).toThrow('holds no voxels');
    expect(() => learnScene({ ...scene, cut: { side: 500 } }, UNINTERRUPTED)).toThrow(
      '1 to 128 voxels',
    );
  });
});
