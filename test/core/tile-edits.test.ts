import { describe, expect, it } from 'vitest';
import { allLayers } from '../../src/core/document/layers';
import { addRule, deleteRule } from '../../src/core/edits/rules';
import { setTileSize } from '../../src/core/edits/tiles/art';
import { paintSegments, setSegmentCount } from '../../src/core/edits/tiles/edges';
import { renameSocket } from '../../src/core/edits/tiles/sockets';
import * as edit from '../../src/core/edits/tiles/tiles';
import { Rules } from '../../src/core/rules/rules';
import { soleLayer } from '../support/layered';
import { picture, rowsOf } from '../support/pictures';
import { refusalOf } from '../support/refusal';
import { legalPairs, tile, tileset } from '../support/tilesets';

const set = tileset([tile('a', 'x', { orientations: 'rotate' }), tile('ab', 'x')], {
  tileSize: { width: 2, height: 2 },
  rules: [
    { kind: 'ban', from: 'a@1', side: 'east', to: 'a' },
    { kind: 'ban', from: 'ab', side: 'south', to: 'a@2' },
    { kind: 'ban', from: 'ab', side: 'east', to: 'ab' },
  ],
  maps: [
    {
      width: 3,
      height: 1,
      presets: [
        { x: 0, y: 0, tiles: ['a@1'] },
        { x: 1, y: 0, tiles: ['a', 'ab'] },
      ],
      kept: { variants: ['a@1', 'ab@0'], rows: ['0 1 .'] },
    },
  ],
});
const [a, ab] = set.tiles;

const ids = ({ tiles }) => tiles.map(({ id }) => id);
const ruleNames = ({ rules }) => rules.map(({ from, to }) => `${from} ${to}`);
const presetNames = ({ maps }) => soleLayer(maps[0]).presets.map(({ tiles }) => tiles);

it('refuses a new name that is too long to be saved', () => {
  const long = 'x'.repeat(1025);
  expect(refusalOf(() => edit.renameTile(set, 'a', long))).toContain('limit is 1,024 characters');
  expect(refusalOf(() => renameSocket(set, 'x', long))).toContain('limit is 1,024 characters');
});

it('adds a tile with the first socket all round', () => {
  const added = edit.addTile(set, 'new', 'a');
  expect(ids(added)).toEqual(['a', 'new', 'ab']);
  expect(added.tiles[1]).toEqual({ ...ab, id: 'new' });
});

it('renames a tile in rules, presets and kept maps', () => {
  const renamed = edit.renameTile(set, 'a', 'z');
  expect(ids(renamed)).toEqual(['z', 'ab']);
  expect(ruleNames(renamed)).toEqual(['z@1 z', 'ab z@2', 'ab ab']);
  expect(presetNames(renamed)).toEqual([['z@1'], ['z', 'ab']]);
  expect(allLayers(renamed)[0].kept).toEqual({ variants: ['z@1', 'ab@0'], rows: ['0 1 .'] });
});

it('deletes a tile with its rules and presets, leaving holes in kept maps', () => {
  const rest = edit.deleteTile(set, 'a');
  expect(ids(rest)).toEqual(['ab']);
  expect(ruleNames(rest)).toEqual(['ab ab']);
  expect(allLayers(rest)[0].presets).toEqual([{ x: 1, y: 0, tiles: ['ab'] }]);
  expect(allLayers(rest)[0].kept).toEqual({ variants: ['ab@0'], rows: ['. 0 .'] });
});

it.each(['east', 'south'])('makes a copy that fits to the %s as the original does', (side) => {
  const doubled = edit.duplicateTile(set, a, 'copy');
  const expected = legalPairs(new Rules(set), side).flatMap((pair) => {
    const [from, to] = pair.split(' ').map((name) => [name, name.replace(/^a@/, 'copy@')]);
    return from.flatMap((near) => to.map((far) => `${near} ${far}`));
  });
  expect(ids(doubled)).toEqual(['a', 'copy', 'ab']);
  expect(new Set(legalPairs(new Rules(doubled), side))).toEqual(new Set(expected));
});

it('moves a tile, no further than the ends', () => {
  expect(ids(edit.moveTile(set, 'a', 9))).toEqual(['ab', 'a']);
  expect(ids(edit.moveTile(set, 'ab', -1))).toEqual(['ab', 'a']);
});

it('widens a preset to the whole tile when its variant is gone', () => {
  const fixed = edit.reshapeTiles(set, [a.id], { orientations: 'fixed' });
  expect(presetNames(fixed)).toEqual([['a'], ['a', 'ab']]);
  expect(edit.reshapeTiles(set, [a.id], { symmetry: 'full' }).maps).toBe(set.maps);
});

it('adds and deletes a rule', () => {
  const rule = { kind: 'allow', from: 'a', to: 'ab', exact: false };
  expect(ruleNames(deleteRule(addRule(set, rule), set.rules[0]))).toEqual([
    'ab a@2',
    'ab ab',
    'a ab',
  ]);
});

describe('edges', () => {
  it('take paint on just the named segments', () => {
    const places = [
      { side: 'north', index: 1 },
      { side: 'west', index: 0 },
    ];
    const painted = paintSegments(tileset([tile('t', 'x,x')]), 't', places, null);
    expect(painted.tiles[0].edges).toEqual(tile('t', 'x,- x,x x,x -,x').edges);
  });

  it('carry their sockets and passages into new segments', () => {
    const passages = [['north.0', 'west'], ['north.1']];
    const start = tileset([tile('t', 'x,y x x x,y,x', { passages })]);
    const [divided] = setSegmentCount(start, 't', ['north'], 4).tiles;
    expect(divided.edges).toEqual(tile('t', 'x,x,y,y x x x,y,x').edges);
    expect(divided.passages).toEqual([
      ['north.0', 'north.1', 'west'],
      ['north.2', 'north.3'],
    ]);
    expect(setSegmentCount(start, 't', ['west'], 1).tiles[0].edges.west).toEqual(['y']);
  });
});

describe('art', () => {
  const [first, second] = [picture('ab', 'cd'), picture('ef', 'gh')];

  it('scales with the tile size', () => {
    const drawn = { ...set, tiles: [{ ...ab, image: first, images: { 0: second } }] };
    const { tileSize, tiles } = setTileSize(drawn, { width: 4, height: 2 });
    expect(tileSize).toEqual({ width: 4, height: 2 });
    expect(rowsOf(tiles[0].image)).toEqual(['aabb', 'ccdd']);
    expect(rowsOf(tiles[0].images[0])).toEqual(['eeff', 'gghh']);
  });
});

describe('refusals', () => {
  it.each([
    ['', 'A tile needs a name.'],
    ['ab', 'There is already a tile named “ab”.'],
    ['x@1', 'A tile’s name cannot contain “@”.'],
  ])('meet the id "%s"', (id, message) => {
    expect(refusalOf(() => edit.addTile(set, id))).toBe(message);
    expect(refusalOf(() => edit.renameTile(set, 'a', id))).toBe(message);
    expect(refusalOf(() => edit.duplicateTile(set, a, id))).toBe(message);
  });

  it('keep quarter turns and oblong tiles apart, whichever comes first', () => {
    const size = { width: 4, height: 2 };
    expect(refusalOf(() => setTileSize(set, size))).toContain('“a” takes quarter turns');
    const oblong = tileset([tile('t')], { tileSize: size });
    const reshape = (orientations) =>
      edit.reshapeTiles(oblong, [oblong.tiles[0].id], { orientations });
    expect(refusalOf(() => reshape('rotate'))).toContain('square');
    expect(reshape('flips').tiles[0].orientations).toBe('flips');
  });

  it('hold a tileset to the limits', () => {
    const tiles = Array.from({ length: 1024 }, (_, id) => ({ id: `${id}`, orientations: 'all' }));
    expect(refusalOf(() => edit.addTile(tileset(tiles), 'more'))).toBe(
      'That would make 8,193 variants; the limit is 8,192 variants.',
    );
  });
});

it.each([
  ['the same name', () => edit.renameTile(set, 'a', 'a')],
  ['an unknown tile', () => edit.deleteTile(set, 'gone')],
  ['the same place', () => edit.moveTile(set, 'ab', 5)],
  ['the same weight', () => edit.setWeight(set, 'a', 1)],
  ['the same shape', () => edit.reshapeTiles(set, [a.id], { orientations: 'rotate' })],
  ['the same socket', () => paintSegments(set, 'a', [{ side: 'east', index: 0 }], 'x')],
  ['the same segments', () => setSegmentCount(set, 'a', ['north', 'east'], 1)],
  ['the same size', () => setTileSize(set, { width: 2, height: 2 })],
  ['an unknown rule', () => deleteRule(set, { kind: 'ban', from: 'a', to: 'a' })],
])('returns the very same document for %s', (_, change) => {
  expect(change()).toBe(set);
});
