import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { convertArt } from '../../src/core/document/images';
import { allLayers, mapOfLayer } from '../../src/core/document/layers';
import { withPresets } from '../../src/core/edits/maps/maps';
import { deleteTile, renameTile } from '../../src/core/edits/tiles/tiles';
import { toRuntime } from '../../src/core/formats/runtime/runtime';
import {
  parseTilesetFile,
  printTilesetFile,
} from '../../src/core/formats/tileset-file/tileset-file';
import { SQUARE } from '../../src/core/grid/square/square-cell';
import { pictureOf, tilesetOfPicture, withPicture } from '../../src/core/learn/picture';
import { rgba } from '../../src/core/pixels/color';
import { rasterFrom } from '../../src/core/pixels/raster';
import { Rules } from '../../src/core/rules/rules';
import { tileModelOf } from '../../src/core/rules/tile-model';
import { CAVES, pictureOfRows, sampleOf, sampleWindows } from '../support/samples';
import { generated, mapOf } from '../support/solving';
import { grid, tile, tileset } from '../support/tilesets';

function countsOf(source) {
  const rules = new Rules(source);
  const { n, list } = rules.patterns!;
  const spell = (cells) =>
    Array.from(
      cells,
      (cell: number, at) => (at && at % n === 0 ? '/' : '') + rules.variants.list[cell].tileId,
    );
  return Object.fromEntries(list.map(({ cells, weight }) => [spell(cells).join(''), weight]));
}

const noise = (side) => rasterFrom({ width: side, height: side }, (x, y) => rgba(x, y, 0, 255));

it('counts the windows of the sample in each of its orientations', () => {
  const rows = fc
    .integer({ min: 1, max: 7 })
    .chain((width) =>
      fc.array(fc.stringMatching(new RegExp(`^[abc]{${width}}$`)), { minLength: 1, maxLength: 7 }),
    );
  const settings = fc.record({
    n: fc.integer({ min: 2, max: 5 }),
    orientations: fc.constantFrom(...Object.keys(SQUARE.orientationSets)),
    wrapInput: fc.boolean(),
  });
  fc.assert(
    fc.property(rows, settings, (sample, chosen) => {
      const expected = {};
      for (const window of sampleWindows(sample, chosen))
        expected[window] = (expected[window] ?? 0) + 1;
      expect(countsOf(sampleOf(sample, chosen))).toEqual(expected);
    }),
  );
});

it('tells patterns apart however many colours there are', () => {
  const rules = new Rules(tilesetOfPicture('rich', noise(20), { n: 5, wrapInput: true }));
  expect([rules.variants.list.length, rules.patterns!.list.length]).toEqual([400, 400]);
});

it('refuses too many patterns or colours, and advises fewer colours', () => {
  const rules = new Rules(tilesetOfPicture('rich', noise(40), { orientations: 'all' }));
  expect(() => generated(rules, mapOf(8, 8))).toThrow(
    /more than 8,192 patterns.*Reduce the colours/,
  );
  expect(() => tilesetOfPicture('photo', noise(70))).toThrow(/4,900 colours.*Reduce the colours/);
});

describe('a weight of the author’s', () => {
  const weights = [
    { cells: [...'abab'], weight: 0 },
    { cells: [...'baba'], weight: 7 },
    { cells: [...'aaaaaaaaa'], weight: 3 },
  ];
  const plain = sampleOf(['abaa', 'abaa'], { n: 2 });
  const weighed = { ...plain, patterns: { ...plain.patterns, weights } };

  it('replaces the count, and lies idle at another N', () => {
    expect(countsOf(weighed)).toEqual({ 'ab/ab': 0, 'ba/ba': 7, 'aa/aa': 1 });
  });

  it('follows a tile that is renamed or deleted, as the examples do', () => {
    expect(countsOf(renameTile(weighed, 'b', 'c'))).toEqual({ 'ac/ac': 0, 'ca/ca': 7, 'aa/aa': 1 });
    const lessened = deleteTile(weighed, 'b');
    expect([countsOf(lessened), lessened.patterns!.weights]).toEqual([
      { 'aa/aa': 1 },
      [weights[2]],
    ]);
  });

  it('is saved with the sample', () => {
    const stored = convertArt(weighed, () => 'pixel.png');
    expect(parseTilesetFile(printTilesetFile(stored))).toEqual(stored);
  });

  it('makes the checker tell a pattern that is off from one never seen', () => {
    const rules = new Rules(weighed);
    const { map, cells } = grid(rules, ['a b b a a .', 'a b b a a a']);
    expect(tileModelOf(rules, map).foreignWindows(map, cells)).toEqual([
      { cell: 0, n: 2, cause: 'off' },
      { cell: 1, n: 2, cause: 'unseen' },
    ]);
  });
});

describe('patterns of tiles', () => {
  const tiles = [tile('arrow', '-', { orientations: 'rotate' }), tile('sign')];
  const example = {
    id: 'yard',
    width: 3,
    height: 2,
    variants: ['arrow@0', 'arrow@1', 'sign'],
    rows: ['0 1 2', '0 0 0'],
  };
  const learned = (fields) => new Rules(tileset(tiles, { examples: [example], ...fields }));
  const names = ({ patterns, variants }) =>
    patterns.list.map(
      ({ cells, weight }) =>
        `${weight}: ${Array.from(cells, (at: number) => variants.names[at]).join(' ')}`,
    );

  it('turn with their tiles, unless a tile cannot take the turn', () => {
    expect(names(learned({ patterns: { n: 2, orientations: 'rotate' } }))).toEqual([
      '1: arrow@0 arrow@1 arrow@0 arrow@0',
      '1: arrow@1 sign@0 arrow@0 arrow@0',
      '1: arrow@1 arrow@1 arrow@1 arrow@2',
      '1: arrow@2 arrow@2 arrow@3 arrow@2',
      '1: arrow@0 arrow@3 arrow@3 arrow@3',
    ]);
  });

  it('are off when they hold a banned pair', () => {
    const rules = [{ kind: 'ban', from: 'sign', side: 'west', to: 'arrow@1' }];
    expect(names(learned({ patterns: { n: 2 }, rules })).map((it) => it[0])).toEqual(['1', '0']);
  });

  it('are refused with their place when an example is amiss', () => {
    expect(() => learned({ examples: [{ ...example, height: 3 }] })).toThrow(
      'examples[0] ("yard").rows',
    );
    expect(() => learned({ patterns: { n: 6 } })).toThrow('patterns.n: must be at most 5');
  });
});

describe('redrawing a sample', () => {
  const before = sampleOf(['ab', 'ca']);
  const redrawn = (source, rows) => withPicture(source, 'sample', pictureOfRows(rows));

  it('keeps the colours that stay, and adds and drops the others', () => {
    const after = redrawn(before, ['add', 'caa']);
    expect(pictureOf(after, after.examples![0])).toEqual(pictureOfRows(['add', 'caa']));
    for (const list of [after.tiles, after.sockets]) {
      expect(list.map(({ id }) => id)).toEqual(['a', 'c', '#640000']);
    }
  });

  it('keeps a colour that a preset asks for', () => {
    const steered = {
      ...before,
      maps: [mapOfLayer(withPresets(allLayers(before)[0], [{ x: 1, y: 1 }], 'b'))],
    };
    expect(allLayers(redrawn(steered, ['aa']))).toEqual(allLayers(steered));
  });

  it('changes nothing when the pixels are the same', () => {
    expect(redrawn(before, ['ab', 'ca'])).toBe(before);
  });
});

it('exports the patterns as variants, each drawn as its north-west cell', () => {
  const { json, atlas } = toRuntime(sampleOf(CAVES, { orientations: 'all' }), 'atlas.png');
  const { variants, cellVariants, adjacency } = JSON.parse(json);
  const letters = variants.map(({ cells }) => cells.map((at) => cellVariants[at].tile).join(''));
  const known = sampleWindows(CAVES, { orientations: 'all' }).map((it) => it.replaceAll('/', ''));
  expect(new Set(letters)).toEqual(new Set(known));
  variants.forEach(({ x, y }, at) => {
    expect(atlas.pixels[x + y * atlas.width] & 255).toBe(letters[at].charCodeAt(0));
    const below = [...letters.keys()].filter((it) => letters[it].startsWith(letters[at].slice(3)));
    expect(adjacency.south[at]).toEqual(below);
  });
});
