import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { newMap } from '../../src/core/document/defaults';
import { dismiss } from '../../src/core/edits/dismissals';
import {
  deleteStamp,
  freeStampId,
  renameStamp,
  saveStamp,
  stampOfSaved,
} from '../../src/core/edits/maps/saved-stamps';
import { deleteTiles, renameTile, reshapeTiles } from '../../src/core/edits/tiles/tiles';
import {
  parseTilesetFile,
  printTilesetFile,
} from '../../src/core/formats/tileset-file/tileset-file';
import { mergeTiles } from '../../src/core/inference/merge';
import { tilesetOfPicture } from '../../src/core/learn/picture';
import { redrawSample } from '../../src/core/learn/picture-edits';
import { mergeBranches } from '../support/branches';
import { FROZEN_FOLDER } from '../support/frozen';
import { refusalOf } from '../support/refusal';
import { scratch } from '../support/scratch';
import { drawing } from '../support/sheets';
import { tile, tileset } from '../support/tilesets';

const TILES = [
  tile('grass', 'g'),
  tile('bend', 'r r g g', { orientations: 'rotate', weight: 0.5 }),
  tile('lawn', 'g'),
];
const row = (...names) => ({
  width: names.length,
  height: 1,
  presets: names.map((name, x) => ({ x, y: 0, tiles: [name] })),
});
const SET = saveStamp(tileset(TILES), 'lane', row('lawn@0', 'bend@1'));
const namesIn = ({ stamps }) => stampOfSaved(stamps[0]).presets.map(({ tiles }) => tiles[0]);

it.each(['stamps', 'staggered-stamp'])('reads, holds and saves the frozen %s alike', (name) => {
  const text = readFileSync(join(FROZEN_FOLDER, `${name}.tileset.json`), 'utf8');
  const set = parseTilesetFile(text);
  const [saved] = set.stamps;
  expect(stampOfSaved(saved).presets).toHaveLength(3);
  const again = saveStamp(deleteStamp(set, saved.id), saved.id, stampOfSaved(saved));
  expect(JSON.parse(printTilesetFile(again)).stamps).toEqual(JSON.parse(text).stamps);
});

it('follows its tiles through renames, merges, lost turns and deletions', () => {
  expect(namesIn(renameTile(SET, 'bend', 'turn'))).toEqual(['lawn@0', 'turn@1']);
  const merger = { ...SET.tiles[0], copies: [{ id: 'lawn', orientation: 0 }] };
  expect(namesIn(mergeTiles(SET, merger))).toEqual(['grass@0', 'bend@1']);
  expect(namesIn(reshapeTiles(SET, ['bend'], { orientations: 'fixed' }))).toEqual([
    'lawn@0',
    'bend',
  ]);
  expect(namesIn(deleteTiles(SET, ['lawn']))).toEqual(['bend@1']);
  expect(deleteTiles(SET, ['lawn', 'bend']).stamps).toBeUndefined();
});

it('keeps a colour that has been drawn out of the sample', () => {
  const sample = tilesetOfPicture('Dots', drawing('ggg/grg/ggg'));
  const names = sample.tiles.map(({ id }) => `${id}@0`);
  const stamped = saveStamp(sample, 'dot', row(...names));
  expect(namesIn(redrawSample(stamped, drawing('ggg/ggg/ggg')))).toEqual(names);
});

it('is named after its rarest tile, and listed by name', () => {
  expect(freeStampId(SET, row('grass@0', 'bend@0'))).toBe('bend');
  const two = saveStamp(SET, 'arch', row('grass@0'));
  expect(two.stamps.map(({ id }) => id)).toEqual(['arch', 'lane']);
  expect(renameStamp(two, 'arch', 'well').stamps.map(({ id }) => id)).toEqual(['lane', 'well']);
  expect(refusalOf(() => renameStamp(two, 'arch', 'lane'))).toContain('already a stamp named');
});

it('is refused past its limit, or if it names no tile of the file', () => {
  const huge = { ...row('grass@0'), width: 257, height: 256 };
  expect(refusalOf(() => saveStamp(SET, 'huge', huge))).toContain(
    'limit is 65,536 cells in one stamp',
  );
  const stray = printTilesetFile({ ...SET, tiles: SET.tiles.slice(0, 2) });
  expect(refusalOf(() => parseTilesetFile(stray))).toMatch(/stamps\[0\].*no tile "lawn"/);
});

it.each(['__proto__', 'a "b" \'c\'', '<b>&amp;', '../d\\e', ' $& 木 '])(
  'keeps %s as the name of a stamp, a tile, a group and a dismissed socket',
  (id) => {
    const named = tileset([tile(id, 'g', { group: id })], {
      version: 2,
      sockets: [{ id: 'g' }, { id }],
      dismissed: [{ kind: 'unused-socket', severity: 'note', sockets: [id] }],
    });
    const set = parseTilesetFile(printTilesetFile(saveStamp(named, id, row(`${id}@0`))));
    expect(set).toMatchObject({
      tiles: [{ id, group: id }],
      stamps: [{ id, variants: [`${id}@0`] }],
      dismissed: [{ sockets: [id] }],
    });
  },
);

it('merges in git with the stamps and dismissals of another branch', () => {
  const unused = (id) => ({ kind: 'unused-socket', severity: 'note', sockets: [id] });
  const adding = (id) => (set) => dismiss(saveStamp(set, id, row('grass@0')), unused(id));
  const disk = scratch({
    'a.json': printTilesetFile(
      adding('yard')(adding('mill')({ ...SET, maps: [newMap({ width: 2, height: 2 })] })),
    ),
  });
  const edits = ['arch', 'well'].map((id) => (editor) => editor.edit(adding(id)));
  expect(mergeBranches(disk, 'a.json', edits).conflicts).toBe(0);
  const { stamps, dismissed } = parseTilesetFile(disk.bytes('merged.json').toString());
  expect(stamps.map(({ id }) => id)).toEqual(['arch', 'lane', 'mill', 'well', 'yard']);
  expect(dismissed).toEqual(['arch', 'mill', 'well', 'yard'].map(unused));
});
