import { describe, expect, it } from 'vitest';
import { newTileset } from '../../src/core/document/defaults';
import { allLayers } from '../../src/core/document/layers';
import { describeField } from '../../src/core/document/maps/fields';
import { toKept } from '../../src/core/document/maps/layout';
import { carryOver } from '../../src/core/edits/maps/carry-over';
import { changeField, setTileShare } from '../../src/core/edits/maps/fields';
import { deleteSocket, renameSocket } from '../../src/core/edits/tiles/sockets';
import { deleteTile, renameTile } from '../../src/core/edits/tiles/tiles';
import { updateLayers } from '../../src/core/edits/update';
import { pictureOfImage } from '../../src/core/fields/picture';
import { tilesetOfJson } from '../../src/core/formats/tileset-file/tileset-file';
import { fromHex } from '../../src/core/pixels/color';
import { rasterFrom } from '../../src/core/pixels/raster';
import { Rules } from '../../src/core/rules/rules';
import { addTemplate } from '../../src/core/templates/add-template';
import { landformOf, withLandform } from '../../src/core/templates/landforms';
import { suggestedTerrains } from '../../src/core/templates/terrain';
import { layeredFile, plainTile, terrainTiles } from '../support/layered';
import { generated } from '../support/solving';

const open = (fields?, tiles: object[] = terrainTiles()) =>
  tilesetOfJson(layeredFile({ ground: tiles }, { width: 24, height: 18 }, { ground: { fields } }));
const layerIn = (set) => allLayers(set)[0];
const grown = (set) =>
  addTemplate(set, {
    template: 'corner',
    isShort: false,
    isRough: false,
    ...suggestedTerrains(set),
  });

it.each([
  [{ share: 0.5 }, 'must have one of "socket", "tag" and "tile"'],
  [{ socket: 'water' }, 'must have a "share" or a "shape"'],
  [{ socket: 'lava', share: 0.5 }, 'socket "lava" is not declared'],
  [{ tile: 'lava', share: 0.5 }, 'there is no tile "lava"'],
  [{ tile: 'c0', share: 33 }, 'share'],
  [{ tile: 'c0', shape: 'picture' }, 'is needed for the shape "picture"'],
  [{ tile: 'c0', shape: 'picture', picture: ['00', 'f'] }, 'must have rows of one length'],
])('refuses the field %j', (field, message) => {
  expect(() => open([field])).toThrow(message);
});

it('follows a renamed socket or tile, and goes with a deleted one', () => {
  const set = open([
    { socket: 'water', share: 0.5 },
    { tile: 'c3', share: 0.1 },
  ]);
  expect(layerIn(renameTile(renameSocket(set, 'water', 'sea'), 'c3', 'beach')).fields).toEqual([
    { socket: 'sea', share: 0.5 },
    { tile: 'beach', share: 0.1 },
  ]);
  expect(layerIn(deleteTile(deleteSocket(set, 'water'), 'c3')).fields).toEqual([]);
});

it('gives up the cells on screen, as a new weight does', () => {
  const plain = open([{ socket: 'water', shape: 'noise', share: 0.2 }]);
  const { layout } = generated(new Rules(plain), layerIn(plain));
  const before = updateLayers(plain, (map) => ({
    ...map,
    base: { ...toKept(layout), editedArea: [] },
  }));
  const edited = updateLayers(before, (map) => changeField(map, 0, { share: 0.6 }));
  const shown = { layouts: new Map([[layerIn(before), layout]]), watched: layerIn(before) };
  const after = carryOver(before, edited, shown);
  expect(generated(new Rules(after), layerIn(after)).shares![0]).toBeCloseTo(0.6, 1);
});

it('holds typed shares to 100% in all', () => {
  const layer = setTileShare(layerIn(open()), 'c0', 0.7);
  expect(() => setTileShare(layer, 'c15', 0.4)).toThrow('would add up to 110%');
  expect(setTileShare(layer, 'c0').fields).toBeUndefined();
});

describe('landforms', () => {
  const set = grown(grown(grown(newTileset('Isles', { width: 4, height: 4 }))));
  const rules = new Rules(set);
  const island = withLandform(rules, layerIn(set), 'island');

  it('find the sea, its shore and what grows inland', () => {
    expect(island.fields!.map(describeField)).toEqual([
      '58% water, round one island',
      'Some sand, round one island',
      '12% forest, in patches of size 6',
    ]);
  });

  it('keep a shore with its sea, and are known until they are changed', () => {
    const changed = changeField(island, 0, { size: 20 });
    expect(changed.fields!.map(({ size }) => size)).toEqual([20, 20, 6]);
    expect([island, changed].map((it) => landformOf(rules, it))).toEqual(['island', undefined]);
  });

  it('replace a shaped tag that stands for a terrain, and leave a tile’s share', () => {
    const shore = open([
      { tag: 'water', shape: 'noise' },
      { tile: 'c3', share: 0.1 },
    ]);
    const { fields } = withLandform(new Rules(shore), layerIn(shore), 'lakes');
    expect(fields).toMatchObject([{ socket: 'water' }, { tile: 'c3' }]);
  });

  it('take the blue one for the sea among sockets that are named after colours', () => {
    const { tiles, sockets, ...rest } = open();
    const named = (value) =>
      JSON.parse(
        JSON.stringify(value).replaceAll('"water"', '"olive"').replaceAll('"land"', '"teal"'),
      );
    const set = {
      ...rest,
      sockets: named(sockets.map((it) => ({ ...it, walkable: false }))),
      tiles: tiles.map((it) => ({ ...it, edges: named(it.edges) })),
    };
    expect(withLandform(new Rules(set), layerIn(set), 'island').fields[0].socket).toBe('teal');
  });

  it('say what is missing in a set without terrains', () => {
    const bare = open(undefined, [plainTile('grass', 'land')]);
    expect(() => withLandform(new Rules(bare), layerIn(bare), 'lakes')).toThrow(
      'needs two terrains',
    );
  });
});

it('takes a large image small, and what is transparent as mid grey', () => {
  const colors = ['#000000', '#ffffff00', '#ffffff'].map(fromHex);
  const picture = pictureOfImage(
    rasterFrom({ width: 960, height: 20 }, (x) => colors[Math.floor(x / 320)]),
  );
  expect(picture).toEqual(Array(2).fill([...'08f'].map((it) => it.repeat(32)).join('')));
});
