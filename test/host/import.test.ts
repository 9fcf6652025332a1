import { expect, it } from 'vitest';
import { importTileset } from '../support/importing';
import { png, rowsOf } from '../support/pictures';
import { refusalOf } from '../support/refusal';
import { scratch } from '../support/scratch';

const XML = `<set>
  <tiles><tile name="a"/></tiles>
  <subsets><subset name="One"/><subset name="Two"/></subsets>
</set>`;
const ART = png('ab', 'cd');

it.each([
  ['beside a folder of its name', 'Knots.xml', { 'Knots/a.png': ART, 'a.png': png('x') }],
  ['as data.xml among its images', 'Knots/data.xml', { 'Knots/a.png': ART }],
  ['under its own name among its images', 'Knots.xml', { 'a.png': ART }],
  ['beside a plain file of its name', 'Knots.xml', { 'a.png': ART, Knots: 'notes' }],
  ['without an extension', 'Knots', { 'a.png': ART }],
])('imports a set that lies %s', (_, source, files) => {
  const { tileset } = importTileset(scratch({ [source]: XML, ...files }).path(source));
  expect(tileset.name).toBe('Knots');
  expect(rowsOf(tileset.tiles[0].image)).toEqual(['ab', 'cd']);
});

it('finds the subsets of a file saved on Windows', () => {
  const text = `\uFEFF<?xml version="1.0" encoding="utf-8"?>\n${XML}`.replaceAll('\n', '\r\n');
  const { path } = scratch({ 'a.xml': text });
  expect(refusalOf(() => importTileset(path('a.xml'), 'Three'))).toContain('"One" and "Two"');
});

it('names the file, the tile and the image that is missing', () => {
  const { path } = scratch({ 'Knots.xml': XML, 'Knots/b.png': ART });
  expect(refusalOf(() => importTileset(path('Knots.xml')))).toBe(
    `${path('Knots.xml')}: tile "a": ${path('Knots/a.png')}: cannot be read: no such file or directory`,
  );
});
