import { expect, it } from 'vitest';
import { findViolations } from '../../src/core/checker/violations';
import { tilesetOfJson } from '../../src/core/formats/tileset-file/tileset-file';
import { generateStack } from '../../src/core/generation/stack';
import { Rules } from '../../src/core/rules/rules';
import { finish } from '../../src/core/solver/running';
import { layeredFile, plainTile, soleLayer } from '../support/layered';

const HUT = ['0,0', '1,0', '0,1', '1,1'].map((offset) => `hut@0+${offset}`);
const WHOLE = ['0 0 0 0', '0 1 2 0', '0 3 4 0', '0 0 0 0'];

function village(rows, map) {
  const props = [
    plainTile('air', 'air'),
    plainTile('hut', 'air', { size: { width: 2, height: 2 } }),
  ];
  const example = { id: 'e', width: 4, height: rows.length, variants: ['air@0', ...HUT], rows };
  const { mask, presets, n = 2, ...settings } = map;
  const file = layeredFile({ props }, settings, { props: { patterns: { n }, mask, presets } });
  return tilesetOfJson({ ...file, examples: [example] });
}

/** Whether each part of a hut has the other three where they belong. */
function hasWholeHuts({ width, variants, cells }) {
  const offsetOf = (part) => (part & 1) + (part >> 1) * width;
  return cells.every((variant, cell) => {
    const part = HUT.indexOf(variants[variant]);
    const corner = cell - offsetOf(part);
    return part < 0 || HUT.every((name, at) => variants[cells[corner + offsetOf(at)]] === name);
  });
}

const NARROW = { width: 9, n: 3, presets: [{ x: 2, y: 0, tiles: ['hut'] }] };
const WALL = [{ x: 0, y: 2, width: 9, height: 1 }];

it.each([
  [
    'an example has half of one',
    [...WHOLE, '0 1 0 0', '0 3 0 0', '0 0 0 0'],
    { width: 9, height: 9 },
  ],
  ['a mask leaves no whole window', WHOLE, { ...NARROW, height: 5, mask: WALL }],
  ['the map is smaller than a pattern', WHOLE, { ...NARROW, height: 2 }],
])('keeps big tiles whole in a layer with patterns when %s', (_, rows, map) => {
  const tileset = village(rows, map);
  for (let seed = 0; seed < 8; seed++) {
    const stack = finish(generateStack(new Rules(tileset), { ...tileset.maps[0], seed }));
    expect([stack.outcome, hasWholeHuts(stack.layers[0].layout)]).toEqual(['solved', true]);
  }
});

it('finds a broken big tile that no window shows', () => {
  const tileset = village(WHOLE, { width: 2, height: 1 });
  const rules = new Rules(tileset);
  const cells = Int32Array.from([HUT[0], 'air@0'], (name) => rules.variants.names.indexOf(name));
  expect(findViolations(rules, soleLayer(tileset.maps[0]), cells)).toMatchObject([
    { cell: 0, side: 'east', cause: 'sockets-clash' },
  ]);
});

it('refuses a preset of a cell that a big tile does not have', () => {
  const presets = [{ x: 0, y: 0, tiles: ['hut@0+2,0'] }];
  expect(() => village(WHOLE, { presets })).toThrow(/presets.*the 2×2 tile has no cell \(2, 0\)/);
});
