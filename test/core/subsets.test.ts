import { describe, expect, it } from 'vitest';
import { ruleSource, sameRuleSource } from '../../src/core/document/images';
import { allLayers } from '../../src/core/document/layers';
import { addSubset, deleteSubset, renameSubset, switchTiles } from '../../src/core/edits/subsets';
import { deleteTile, duplicateTile, renameTile, setWeight } from '../../src/core/edits/tiles/tiles';
import { updateTile } from '../../src/core/edits/update';
import {
  parseTilesetFile,
  printTilesetFile,
} from '../../src/core/formats/tileset-file/tileset-file';
import { Rules } from '../../src/core/rules/rules';
import { generate, loadTileset } from '../../src/library';
import { soleLayer } from '../support/layered';
import { generated, mapOf, solved, tilesIn } from '../support/solving';
import { layerIn, tile, tileset, tilesetJson } from '../support/tilesets';

const TILES = [tile('a', 'x'), tile('b', 'x'), tile('c', 'x')];
const FIELDS = {
  subsets: [{ id: 'few', tiles: ['a', 'b'] }],
  maps: [{ id: 'one', width: 8, height: 8, subset: 'few' }, { id: 'two' }],
};
const set = tileset(TILES, FIELDS);
const rules = new Rules(ruleSource(set));

describe('the file', () => {
  it('keeps subsets, and has no trace of them once the last is deleted', () => {
    expect(parseTilesetFile(printTilesetFile(set))).toEqual(set);
    expect(printTilesetFile(deleteSubset(set, 'few'))).not.toContain('subset');
  });

  it.each([
    [{ maps: [{ subset: 'many' }] }, 'there is no subset "many"'],
    [{ subsets: [{ id: 'few', tiles: ['a@0'] }] }, 'there is no tile "a@0"'],
    [{ subsets: [...FIELDS.subsets, ...FIELDS.subsets] }, '"few" is used twice'],
  ])('is refused with %j', (fields, message) => {
    expect(() => tileset(TILES, { ...FIELDS, ...fields })).toThrow(message);
  });
});

describe('edits', () => {
  it('follow tiles that are renamed, copied or deleted', () => {
    expect(renameTile(set, 'a', 'z').subsets[0].tiles).toEqual(['z', 'b']);
    expect(duplicateTile(set, set.tiles[0], 'z').subsets[0].tiles).toEqual(['a', 'z', 'b']);
    expect(duplicateTile(set, set.tiles[2], 'z').subsets[0].tiles).toEqual(['a', 'b']);
    expect(deleteTile(set, 'a').subsets[0].tiles).toEqual(['b']);
  });

  it('rename a subset in its maps, but not to a name in use', () => {
    expect(allLayers(renameSubset(set, 'few', 'some')).map((map) => map.subset)).toEqual([
      'some',
      undefined,
    ]);
    expect(() =>
      renameSubset(
        addSubset(set, layerIn('two'), () => true),
        'few',
        'two',
      ),
    ).toThrow('already');
  });

  it('give a map a subset only when a tile is switched off', () => {
    expect(switchTiles(set, layerIn('two'), ['a'], 'on')).toBe(set);
    const { subsets, maps } = switchTiles(set, layerIn('two'), ['b'], 'off');
    expect([subsets[1], soleLayer(maps[1]).subset]).toEqual([
      { id: 'two', tiles: ['a', 'c'] },
      'two',
    ]);
  });

  it('count as a change of the rules, as art does not', () => {
    expect(sameRuleSource(set, switchTiles(set, layerIn('one'), ['c'], 'on'))).toBe(false);
    expect(sameRuleSource(set, setWeight(set, 'a', 2))).toBe(false);
    expect(
      sameRuleSource(
        set,
        updateTile(set, 'a', (old) => ({ ...old, image: 'a.png' })),
      ),
    ).toBe(true);
  });
});

describe('a tile that is off', () => {
  it.each([8, 300])('is left out of a map %i cells wide', (side) => {
    const { cells } = solved(rules, mapOf(side, side, { subset: 'few' }));
    expect(new Set(tilesIn(rules, cells))).toEqual(new Set(['a', 'b']));
  });

  it('stands where a preset names it, and for no count', () => {
    const presets = [{ x: 0, y: 0, tiles: ['c'] }];
    const { cells } = solved(rules, mapOf(8, 8, { subset: 'few', presets }));
    expect(tilesIn(rules, cells).lastIndexOf('c')).toBe(0);
    const counts = [{ tile: 'c', min: 1 }];
    expect(solved(rules, mapOf(8, 8, { subset: 'few', counts })).outcome).toBe('impossible');
  });

  it('does not stand in when nothing else is on', () => {
    const none = new Rules(switchTiles(set, layerIn('one'), ['a', 'b'], 'off'));
    const { outcome, layout } = generated(none, allLayers(set)[0]);
    expect([outcome, new Set(layout.cells)]).toEqual(['impossible', new Set([-1])]);
  });
});

it('is an option of the library', () => {
  const loaded = loadTileset(tilesetJson(TILES, FIELDS));
  const used = (options) => new Set(generate(loaded, options).cells).size;
  expect(loaded.subsets).toEqual(['few']);
  expect([{}, { subset: null }, { map: 'two' }, { map: 'two', subset: 'few' }].map(used)).toEqual([
    2, 3, 3, 2,
  ]);
  expect(() => used({ subset: 'many' })).toThrow('there is no subset "many"');
});
