import { describe, expect, it } from 'vitest';
import { artByName } from '../../src/core/art/art';
import { convertMxgmn } from '../../src/core/formats/mxgmn/convert';
import { parseMxgmn } from '../../src/core/formats/mxgmn/parse';
import { Rules } from '../../src/core/rules/rules';
import { mirrored, oriented, picture, rowsOf, turnedClockwise } from '../support/pictures';
import { refusalOf } from '../support/refusal';
import { legalPairs } from '../support/tilesets';

const LOPSIDED = ['abc', 'def', 'ghi'];
const LETTERS = [
  ['X', 'full', 1, ['.x.', 'xxx', '.x.']],
  ['I', 'mirror-xy', 2, ['.x.', '.x.', '.x.']],
  ['\\', 'diagonals', 2, ['x..', '.x.', '..x']],
  ['T', 'mirror-x', 4, ['...', 'xxx', '.x.']],
  ['L', 'diagonal-up', 4, ['.x.', '.xx', '...']],
  ['F', 'none', 8, ['.xx', '.x.', '.x.']],
  ['P', 'none', 8, ['.xx', '.x.', '.x.']],
];

/** mxgmn's numbering: turn counter-clockwise, and from 4 up mirror afterwards. */
function numbered(rows, index) {
  const turned = turnedClockwise(rows, (8 - index) % 4);
  return index >= 4 ? mirrored(turned) : turned;
}

const xml = (tiles, neighbors = '', rest = '') =>
  `<set><tiles>${tiles}</tiles><neighbors>${neighbors}</neighbors>${rest}</set>`;

function convert(text, { images = {}, subset } = {}) {
  const readImage = (name) => picture(...(images[name] ?? LOPSIDED));
  return convertMxgmn(parseMxgmn(text), { name: 'Set', subset, readImage });
}

const looksOf = (tileset, names = new Rules(tileset).variants.names) =>
  artByName(tileset, names).map(rowsOf);
const eastPairs = (tileset) => legalPairs(new Rules(tileset), 'east');

describe.each(LETTERS)('the letter %s', (letter, symmetry, count, art) => {
  const declared = `<tile name="t" symmetry="${letter}" weight=".5"/>`;
  const indices = [...Array(count).keys()];

  it('gives each variant the weight, and the art that mxgmn would draw', () => {
    const { tileset, warnings } = convert(xml(declared));
    expect(warnings).toEqual([]);
    expect(tileset.tiles[0]).toMatchObject({ symmetry, orientations: 'all', weight: count / 2 });
    const names = indices.map((index) => `t@${[0, 3, 2, 1, 4, 5, 6, 7][index]}`);
    expect(looksOf(tileset, names)).toEqual(indices.map((index) => numbered(LOPSIDED, index)));
  });

  it.each([0, 1, 2, 3, 4, 5, 6, 7])('allows just the turns of a pair with number %i', (index) => {
    const text = xml(
      `${declared}<tile name="u" symmetry="F"/>`,
      `<neighbor left="t ${index}" right="u 5"/>`,
    );
    const { tileset } = convert(text, { images: { 't.png': art } });
    const beside = (left, right) => left.map((row, y) => row + right[y]);
    const drawn = (side, join) =>
      legalPairs(new Rules(tileset), side).map((pair) =>
        join(...looksOf(tileset, pair.split(' '))).join('/'),
      );
    const found = [...drawn('east', beside), ...drawn('south', (top, low) => [...top, ...low])];

    const domino = beside(numbered(art, index), numbered(LOPSIDED, 5));
    const expected = [0, 1, 2, 3, 4, 5, 6, 7].map((k) => oriented(domino, k).join('/'));
    expect(found.sort()).toEqual(expected.sort());
  });
});

it('loads unique art for each variant, and shows it unturned', () => {
  const images = { 't 0.png': ['ab', 'cd'], 't 1.png': ['ef', 'gh'] };
  const text = '<set unique="True"><tiles><tile name="t" symmetry="I"/></tiles></set>';
  const { tileset } = convert(text, { images });
  expect(tileset.tileSize).toEqual({ width: 2, height: 2 });
  expect(looksOf(tileset)).toEqual(Object.values(images));
});

it('reads comments, unknown attributes, other cases and spaces in names', () => {
  const { tileset, warnings } = convert(`<?xml version="1.0"?><!-- mine -->
    <Set size="3"><Tiles><Tile Name="old road" symmetry="L" by="me"/><tile name="room 2"/></Tiles>
    <neighbors><neighbor left=" old road  1 " right="room 2"/></neighbors></Set>`);
  expect(warnings).toEqual([]);
  expect(tileset.tiles[1]).toMatchObject({ id: 'room 2', symmetry: 'full', weight: 1 });
  expect(eastPairs(tileset)).toContain('old road@3 room 2@0');
});

describe('subsets', () => {
  const text = xml(
    '<tile name="a"/><tile name="b"/>',
    '<neighbor left="a" right="a"/><neighbor left="a" right="b"/>',
    `<subsets><subset name="Few"><tile name="a"/><tile name="z"/></subset>
     <subset name="None"/></subsets>`,
  );

  it('take their tiles and the pairs among them', () => {
    const { tileset, warnings } = convert(text, { subset: 'Few' });
    expect(tileset.name).toBe('Set Few');
    expect(tileset.tiles.map(({ id }) => id)).toEqual(['a']);
    expect(eastPairs(tileset)).toEqual(['a@0 a@0']);
    expect(warnings).toEqual(['Subset "Few" names "z", which is not a declared tile.']);
  });

  it.each([
    ['few', 'there is no subset "few"; the file has "Few" and "None"'],
    ['None', 'subset "None" names no declared tile'],
  ])('refuse "%s"', (subset, message) => {
    expect(refusalOf(() => convert(text, { subset }))).toBe(message);
  });
});

it('warns once of each thing that it had to change', () => {
  const { tileset, warnings } = convert(
    xml(
      '<tile name="a@b" symmetry="Q"/><tile name="a_b"/>',
      `<neighbor left="a@b" right="a_b"/><neighbor left="z 1" right="a_b"/>
       <neighbor left="z" right="z"/>`,
    ),
  );
  expect(warnings).toEqual([
    'Tile "a@b" has the unknown symmetry "Q", which is read as X.',
    'Tile "a@b" is now "a_b 2", since an id cannot contain "@".',
    'The pairs with "z" are left out, since it is not a declared tile.',
  ]);
  expect(tileset.tiles[0].symmetry).toBe('full');
  expect(eastPairs(tileset)).toEqual(['a_b 2@0 a_b@0', 'a_b@0 a_b 2@0']);
});

const A = '<tile name="a"/>';

it.each([
  ['', 'not valid XML'],
  ['<set>\n<tiles>\n</set>', '(line 3, column 1)'],
  ['\n\n<set>\n<tiles>\n</set>', '(line 5, column 1)'],
  ['\n\n<?xml version="1.0"?>\n<set/>', "XML declaration isn't allowed here (line 3"],
  [`<!DOCTYPE set [<!ENTITY e "a">]>${xml('<tile name="&e;"/>')}`, 'not valid XML'],
  ['<samples/>', 'not an mxgmn tileset: <samples> has no <tiles>'],
  [xml(A, '<pair/>'), '<neighbors> holds <pair>'],
  [xml(`${A}<tile/>`), '<tile> number 2 has no "name"'],
  [xml(A, '<neighbor left="a"/>'), '<neighbor> number 1 has no "right"'],
  [xml(A + A), 'tile "a" is declared twice'],
  [xml('<tile name="a" weight="0,5"/>'), 'tile "a": weight "0,5" must be a number'],
  [xml('<tile name="a" weight="-1"/>'), 'tile "a": weight "-1" must be a number'],
  [xml('<tile name="../a"/>'), 'tile "../a": a name with a slash cannot name an image'],
  [xml(A, '<neighbor left="a 8" right="a"/>'), 'neighbor "a 8": the number must be from 0 to 7'],
  [xml(`${A}<tile name="small"/>`), 'tile "small": small.png is 1×1, not 3×3'],
  [xml('<tile name="wide"/>'), 'tile "wide": wide.png is 2×1, not 2×2'],
])('refuses %j', (text, message) => {
  const images = { 'small.png': ['a'], 'wide.png': ['ab'] };
  expect(refusalOf(() => convert(text, { images }))).toContain(message);
});
