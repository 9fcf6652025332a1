import { expect, it, vi } from 'vitest';
import { DEFAULT_MAP, newMap } from '../../src/core/document/defaults';
import { ruleSource } from '../../src/core/document/images';
import { mapOfLayer } from '../../src/core/document/layers';
import { DEFAULT_OPTIONS } from '../../src/core/formats/export/exporter';
import { guarded, HOST_ARGUMENTS } from '../../src/protocol/guard';
import { picture } from '../support/pictures';
import { tile, tileset } from '../support/tilesets';

const plain = tileset([tile('t', 'a', { engine: { layer: 2 } })]);
const withImage = (image) => ({ ...plain, tiles: [{ ...plain.tiles[0], image }] });
const set = withImage(picture('ab'));
const layout = { width: 2, height: 1, variants: ['t@0'], cells: new Int32Array(2) };
const map = { ...DEFAULT_MAP, width: 2, height: 1 };
const job = {
  tileset: set,
  format: 'png',
  options: DEFAULT_OPTIONS,
  map: mapOfLayer(map),
  layouts: [layout],
};
const menus = (...items) => [{ label: 'File', items: [{ label: 'Recent', items }] }];

it.each([
  ['save', [set, { path: 'a', digest: 'b' }]],
  ['importSubset', [null]],
  ['exportFile', [job]],
  ['showState', [{ unsaved: true, menus: menus({ id: 'a', label: 'A', enabled: true }) }]],
])('hands a good call of %s on unchanged', (name, args) => {
  expect(guarded({ [name]: (...given) => given }, HOST_ARGUMENTS)[name](...args)).toEqual(args);
});

it('takes a tileset stripped to its rules for a preview', () => {
  const calls = guarded({ runJob: (_, { source }) => source }, HOST_ARGUMENTS);
  expect(calls.runJob('preview', { source: ruleSource(set), map: newMap() }).tiles).toEqual(
    plain.tiles,
  );
});

it.each([
  ['start', 'a spare argument', ['x']],
  ['openRecent', 'no path', []],
  ['openRecent', 'a number for a path', [0]],
  ['setTheme', 'an unknown theme', ['pink']],
  ['saveAs', 'a path for art', [withImage('a.png'), null]],
  ['saveAs', 'too few pixels', [withImage({ ...picture('ab'), height: 2 }), null]],
  ['saveAs', 'untyped pixels', [withImage({ width: 1, height: 1, pixels: [0] }), null]],
  ['runJob', 'too wide a map', ['preview', { source: set, map: newMap({ width: 2049 }) }]],
  ['runJob', 'an unknown job', ['toString', {}]],
  ['exportFile', 'too few cells', [{ ...job, layouts: [{ ...layout, height: 2 }] }]],
  ['exportFile', 'an unknown format', [{ ...job, format: 'exe' }]],
  ['showState', 'a bad nested item', [{ unsaved: true, menus: menus({ role: 'quit' }) }]],
])('refuses %s with %s', (name, _, args) => {
  const call = vi.fn();
  expect(() => guarded({ [name]: call }, HOST_ARGUMENTS)[name](...args)).toThrow(
    `Bad call of ${name}`,
  );
  expect(call).not.toHaveBeenCalled();
});

it('offers no call that has no schema', () => {
  expect(guarded({ internal() {} }, HOST_ARGUMENTS)).not.toHaveProperty('internal');
});
