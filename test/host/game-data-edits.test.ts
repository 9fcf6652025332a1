import { describe, expect, it } from 'vitest';
import { frameAt } from '../../src/core/art/animation';
import { outlineRound } from '../../src/core/art/collision';
import { layersOf } from '../../src/core/document/layers';
import { deleteExample, renameExample } from '../../src/core/edits/examples';
import { deleteLayer, moveLayer, renameLayer } from '../../src/core/edits/layers/layers';
import { changeMarker } from '../../src/core/edits/maps/maps';
import { replaceColor, setTileSize } from '../../src/core/edits/tiles/art';
import { resizeTile } from '../../src/core/edits/tiles/footprints';
import { deleteFrame, duplicateFrame, redrawFrame } from '../../src/core/edits/tiles/frames';
import { decodeTileset, encodeTileset, readTileset } from '../../src/main/files/tileset';
import { drawnSet } from '../support/exporting';
import { FROZEN_FOLDER } from '../support/frozen';
import { colorOf, picture, rowsOf } from '../support/pictures';
import { tile } from '../support/tilesets';

const PATH = `${FROZEN_FOLDER}/game-data.tileset.json`;
const set = readTileset(PATH);
const [map] = set.maps;
const reopened = (changed) => decodeTileset(Buffer.from(encodeTileset(changed, PATH)), PATH);

it('follows a layer’s new name wherever it is named', () => {
  const renamed = renameLayer(renameLayer(map, 'ground', 'soil'), 'things', 'loot');
  expect(renamed.layers[1]).toMatchObject({
    like: { over: ['soil'] },
    game: { drawnFrom: 'soil', name: undefined },
  });
  expect([renamed.markers[0].layer, renamed.game.groups[1].after]).toEqual(['loot', 'soil']);
});

it('lets a layer go that another follows, but not above it', () => {
  const { maps } = reopened({ ...set, maps: [deleteLayer(map, 'ground')] });
  expect(maps[0].layers[0].like).toEqual({ examples: ['one'], over: [], follows: true });
  expect(() => moveLayer(map, 'ground', 1)).toThrow('“things” is placed to suit “ground”');
});

it('follows an example’s new name, and its deletion', () => {
  const likeness = (changed) => reopened(changed).maps[0].layers[0].like;
  expect(likeness(renameExample(set, 'one', 'two'))).toEqual({ examples: ['two', null] });
  expect(likeness(deleteExample(set, 'one'))).toBeUndefined();
});

it('resizes frames, collision and origins with their tile', () => {
  const [scaled] = reopened(setTileSize(set, { width: 4, height: 4 })).tiles;
  expect([scaled.collision[0][1], scaled.frames[1].image.width]).toEqual([{ x: 4, y: 0 }, 4]);
  const [wide] = reopened(resizeTile(set, 'a', { width: 2, height: 1 }).tileset).tiles;
  expect([wide.origin, wide.frames[1].image.width]).toEqual([[set.tiles[0].origin[0], null], 4]);
});

it('gives a marker any kind, but keeps to one exit', () => {
  const layer = { ...layersOf(map)[0], markers: [map.markers[0], { kind: 'exit', x: 1, y: 0 }] };
  const [boss] = changeMarker(layer, layer.markers[0], { kind: 'boss', name: 'Ogre' }).markers;
  expect(boss).toMatchObject({ kind: 'boss', object: { kind: 'boss', name: 'Ogre' } });
  expect(() => changeMarker(layer, layer.markers[0], { kind: 'exit' })).toThrow(
    'The exit is at (1, 0)',
  );
  const tagged = { ...layer, taggedMarkers: [{ kind: 'entrance', tag: 'door' }] };
  expect(() => changeMarker(tagged, layer.markers[1], { kind: 'entrance' })).toThrow(
    'The entrance is on a tile tagged “door” already.',
  );
});

it('outlines art by its convex hull', () => {
  const corners = outlineRound(picture('..a.', '.aa.', 'aaa.')).map(({ x, y }) => `${x},${y}`);
  expect(corners).toEqual(['3,0', '3,3', '0,3', '0,2', '2,0']);
  expect(outlineRound(picture('..'))).toBeUndefined();
});

describe('frames', () => {
  const still = { ...drawnSet([tile('t')]), tileSize: { width: 1, height: 1 } };
  const drawn = { ...still, tiles: [{ ...still.tiles[0], image: picture('a') }] };
  const moving = redrawFrame(duplicateFrame(drawn, 't', 0), 't', 1, picture('b'));
  const looks = ({ tiles: [{ image, frames = [] }] }) =>
    [image, ...frames.map((it) => it.image)].map(rowsOf).join('');

  it('begin with the still art, which follows the first', () => {
    expect(looks(moving)).toBe('aab');
    expect(looks(redrawFrame(moving, 't', 0, picture('c')))).toBe('ccb');
    expect(looks(replaceColor(moving, colorOf('b'), colorOf('d')))).toBe('aad');
    expect(looks(deleteFrame(moving, 't', 0))).toBe('b');
  });

  it('play in a loop', () => {
    const shown = [0, 149, 150, 310].map((time) => frameAt(moving.tiles[0].frames, time));
    expect(shown.map(({ image, left }) => `${rowsOf(image)}${left}`)).toEqual([
      'a150',
      'a1',
      'b150',
      'a140',
    ]);
  });
});
