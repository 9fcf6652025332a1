import { describe, expect, it } from 'vitest';
import { applyFix } from '../../src/core/diagnostics/fixes';
import { allLayers } from '../../src/core/document/layers';
import { generate, loadTileset } from '../../src/library';
import { check } from '../support/checking';
import { tile, tileset, tilesetJson } from '../support/tilesets';

const TILES = [tile('sand', 's'), tile('sea', 'w'), tile('shore', 's w s s')];
const variants = ['sand@0', 'sea@0', 'shore@0'];
const fieldsOf = (row, map = {}) => ({
  maps: [
    { id: 'first' },
    { id: 'bay', width: 3, height: 1, kept: { variants, rows: [row] }, ...map },
  ],
});
const found = (fields) => check(tileset(TILES, fields), 'kept-map');
const made = (fields) => generate(loadTileset(tilesetJson(TILES, fields)), { map: 'bay' });

describe('a kept map', () => {
  it.each([
    ['2 illegal seams', 'seam', fieldsOf('0 1 0')],
    ['1 illegal seam', 'seam', fieldsOf('0 2 1', { border: { east: 's' } })],
    ['1 illegal seam', 'seam', fieldsOf('0 0 0', { presets: [{ x: 0, y: 0, tiles: ['sea'] }] })],
    ['1 empty cell', 'empty', fieldsOf('0 . 0')],
    ['1 unmet demand', 'count', fieldsOf('0 0 0', { counts: [{ tile: 'sea', min: 1 }] })],
  ])('with %s is an error of the check, and a problem in the library', (message, kind, fields) => {
    expect(found(fields)).toMatchObject([
      { severity: 'error', message: `The kept map “bay” has ${message}.`, places: [{ id: 'bay' }] },
    ]);
    expect(made(fields).problems).toEqual(
      Array(parseInt(message)).fill(expect.objectContaining({ kind })),
    );
    const fixed = applyFix(tileset(TILES, fields), found(fields)[0].fixes[0]);
    expect(allLayers(fixed)[1]).toMatchObject({ kept: undefined, base: fields.maps[1]['kept'] });
  });

  it('is judged by the patterns of a learned set', () => {
    const examples = [{ id: 'e', width: 2, height: 2, variants, rows: ['0 0', '0 0'] }];
    const kept = { variants, rows: ['0 0 0', '0 0 1'] };
    const fields = { ...fieldsOf('', { height: 2, kept }), examples, patterns: { n: 2 } };
    expect(found(fields).map(({ message }) => message)).toEqual([
      'The kept map “bay” has 1 foreign window.',
    ]);
    expect(made(fields).problems).toMatchObject([{ kind: 'window', x: 1, y: 0 }]);
  });

  it('that is legal has no problem, even if its tiles are now off', () => {
    const subsets = [{ id: 'dry', tiles: ['sand'] }];
    const fields = { ...fieldsOf('0 2 1', { subset: 'dry' }), subsets };
    expect(found(fields)).toEqual([]);
    expect(made(fields)).not.toHaveProperty('problems');
  });
});
