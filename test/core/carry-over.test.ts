import { describe, expect, it } from 'vitest';
import { allLayers } from '../../src/core/document/layers';
import { withoutStoredCells } from '../../src/core/document/maps/choose-map';
import { rerolled } from '../../src/core/edits/maps/base';
import { carryOver } from '../../src/core/edits/maps/carry-over';
import { changeSocket } from '../../src/core/edits/tiles/sockets';
import {
  addTile,
  deleteTile,
  renameTile,
  reshapeTiles,
  setWeight,
} from '../../src/core/edits/tiles/tiles';
import { updateLayer } from '../../src/core/edits/update';
import {
  parseTilesetFile,
  printTilesetFile,
} from '../../src/core/formats/tileset-file/tileset-file';
import { layerIn, tile, tileset } from '../support/tilesets';

const plain = tileset([tile('moss', 'a'), tile('fern', 'a')], {
  maps: ['seen', 'hidden'].map((id) => ({ id, width: 3, height: 1 })),
});
const layout = {
  width: 3,
  height: 1,
  variants: ['moss@0', 'fern@0'],
  cells: Int32Array.of(0, 1, 0),
};
const sightOf = (set) => ({
  layouts: new Map(allLayers(set).map((map) => [map, layout])),
  watched: allLayers(set)[0],
});

const setting = (fields) => (set) =>
  updateLayer(set, layerIn('seen'), (map) => ({ ...map, ...fields }));
const preset = setting({ presets: [{ x: 0, y: 0, tiles: ['fern'] }] });
const ban = (set) => ({ ...set, rules: [{ kind: 'ban', from: 'moss', to: 'fern', exact: false }] });
const walkable = (set) => changeSocket(set, 'a', { walkable: true });
const turning = (set) => reshapeTiles(set, ['fern'], { orientations: 'rotate' });
const zone = (weight) =>
  setting({
    zones: [
      { id: 'z', weights: [{ tile: 'fern', weight }], area: [{ x: 1, y: 0, width: 2, height: 1 }] },
    ],
  });

const edited = (set, edit, seen = sightOf(set)) => carryOver(set, edit(set), seen);
const basesOf = (set) =>
  allLayers(parseTilesetFile(printTilesetFile(set))).map(({ base }) =>
    base?.rows[0].replace(/\d/g, (index) => base.variants[index].slice(0, -2)),
  );
const WHOLE = 'moss fern moss';

describe('a map made from its seed', () => {
  it.each([
    ['a preset', preset, [WHOLE, undefined]],
    ['a rule', ban, [WHOLE, WHOLE]],
    ['a deleted tile', (set) => deleteTile(set, 'fern'), ['moss . moss', 'moss . moss']],
    ['a zone that switches a tile off', zone(0), [WHOLE, undefined]],
    ['a zone with a new weight', zone(4), ['moss . .', undefined]],
    ['a zone that changes no weight', zone(1), [WHOLE, undefined]],
    ['a marker that need not be joined', setting({ markers: [{ kind: 'exit', x: 0, y: 0 }] }), []],
    ['a socket', walkable, []],
    ['a weight', (set) => setWeight(set, 'fern', 2), []],
  ])('after %s', (_, edit, [seen, hidden]) => {
    expect(basesOf(edited(plain, edit))).toEqual([seen, hidden]);
  });
});

describe('a map edited in place', () => {
  const based = edited(plain, ban);

  it.each([
    ['a socket', walkable, [WHOLE, WHOLE]],
    ['a new name', (set) => renameTile(set, 'fern', 'ivy'), ['moss ivy moss', 'moss ivy moss']],
    ['a weight', (set) => setWeight(set, 'fern', 2), [undefined, WHOLE]],
    ['a new tile', (set) => addTile(set, 'ivy'), [undefined, WHOLE]],
    ['a tile that may turn', turning, [undefined, WHOLE]],
    ['another seed', setting({ seed: 5 }), [undefined, WHOLE]],
    [
      'regenerating',
      (set) => updateLayer(set, layerIn('seen'), withoutStoredCells),
      [undefined, WHOLE],
    ],
    [
      'a reroll of one cell',
      (set) =>
        updateLayer(set, layerIn('seen'), (map) =>
          rerolled(map, layout, [{ x: 0, y: 0, width: 1, height: 1 }]),
        ),
      ['. fern moss', WHOLE],
    ],
  ])('after %s', (_, edit, bases) => {
    expect(basesOf(edited(based, edit))).toEqual(bases);
  });

  it('keeps its cells for the new tile that ends a failure', () => {
    const failing = { layouts: new Map() };
    expect(basesOf(edited(based, (set) => addTile(set, 'ivy'), failing))).toEqual([WHOLE, WHOLE]);
  });

  it('is the same object after an edit of art', () => {
    const recolored = changeSocket(based, 'a', { color: '#123456' });
    expect(carryOver(based, recolored, sightOf(based))).toBe(recolored);
  });
});
