import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { drawnSet, exportLayout, exportTileset, filled } from '../support/exporting';
import { png, pngRows } from '../support/pictures';
import { refusalOf } from '../support/refusal';
import { scratch } from '../support/scratch';
import { tile } from '../support/tilesets';

const setOf = (fields = {}, ...more) =>
  drawnSet([...more, tile('t', 'a', { image: 'aa/aa', symmetry: 'full', ...fields })]);
const SET = setOf();
const REDRAWN = setOf({ image: 'bb/bb', weight: 2 });
const RENUMBERED = setOf({}, tile('first', 'a'));

function folder(files = {}) {
  const disk = scratch(files);
  const everything = () =>
    fs
      .readdirSync(disk.folder, { recursive: true })
      .filter((name) => fs.statSync(disk.path(name)).isFile())
      .map((name) => [name, disk.bytes(name).toString('latin1')]);
  const write = (set, name, format?) =>
    format
      ? exportTileset(set, format, disk.path(name))
      : exportLayout(set, filled(set, ['t']), disk.path(name));
  return {
    ...disk,
    write,
    edit: (name, change) => fs.writeFileSync(disk.path(name), change(disk.text(name))),
    /** Also makes sure that no file has changed. */
    refusal(...args) {
      const before = everything();
      const message = refusalOf(() => write(...args));
      expect(everything()).toEqual(before);
      return message;
    },
  };
}

const addShapes = (text) => text.replace('</tile>', '<objectgroup/></tile>');

describe.each([
  ['m.tmx', undefined, 'm.tmx.png'],
  ['m.tmj', undefined, 'm.tmj.png'],
  ['s.tsx', 'tsx', 's.tsx.png'],
  ['s.xml', 'mxgmn', 's/t.png'],
  ['s.json', 'runtime', 's.atlas.png'],
])('the image beside %s', (name, format, image) => {
  it('is spared if no export wrote it', () => {
    expect(folder({ [image]: png('x') }).refusal(SET, name, format)).toContain(
      `${image}: already exists, and no export or import wrote it`,
    );
  });

  it('is replaced by the next export, but by no other', () => {
    const disk = folder();
    disk.write(SET, name, format);
    disk.write(REDRAWN, name, format);
    expect(pngRows(disk.bytes(image))).toEqual(['bb', 'bb']);
    expect(disk.refusal(SET, image)).toContain(`belongs to the export of ${name}`);
  });
});

describe('a map’s .tsx', () => {
  it('is checked before the atlas is written', () => {
    expect(folder({ 'm.tmx.tsx': '<tileset/>' }).refusal(SET, 'm.tmx')).toContain('already exists');
  });

  it('is its own, so that another map of the set leaves it alone', () => {
    const disk = folder();
    disk.write(SET, 'a.tmx');
    const before = disk.text('a.tmx.tsx');
    disk.write(RENUMBERED, 'b.tmx');
    expect(disk.text('a.tmx.tsx')).toBe(before);
  });

  it('keeps a designer’s edits while its tiles keep their numbers', () => {
    const disk = folder();
    disk.write(SET, 'm.tmx');
    disk.edit('m.tmx.tsx', addShapes);
    expect(disk.write(SET, 'm.tmx').warnings).toEqual([]);
    expect(disk.write(REDRAWN, 'm.tmx').warnings).toEqual([
      expect.stringContaining('m.tmx.tsx was edited after it was exported, so it is kept'),
    ]);
    expect(disk.text('m.tmx.tsx')).toContain('<objectgroup/>');
    expect(pngRows(disk.bytes('m.tmx.png'))).toEqual(['bb', 'bb']);
    expect(disk.refusal(RENUMBERED, 'm.tmx')).toContain('m.tmx.tsx: has been edited');
  });

  it('does not count as edited when only its line ends have changed', () => {
    const disk = folder();
    disk.write(SET, 'm.tmx');
    disk.edit('m.tmx.tsx', (text) => text.replaceAll('\n', '\r\n'));
    disk.write(RENUMBERED, 'm.tmx');
    expect(disk.text('m.tmx.tsx')).toContain('first@0');
  });
});

it.each(['tmx', 'tmj'])('does not renumber the tiles under a copy of a .%s', (extension) => {
  const [disk, name] = [folder(), `a & b.${extension}`];
  disk.write(SET, name);
  fs.copyFileSync(disk.path(name), disk.path(`copy.${extension}`));
  disk.write(REDRAWN, name);
  expect(disk.refusal(RENUMBERED, name)).toContain(`also serves copy.${extension}`);
});

it.each(['tsx', 'tsj'])('does not renumber a named .%s under a hand-made map', (format) => {
  const name = `set.${format}`;
  const disk = folder({ 'mine.tmx': `<map><tileset firstgid="1" source="${name}"/></map>` });
  disk.write(SET, name, format);
  expect(disk.write(REDRAWN, name, format).warnings).toEqual([]);
  expect(disk.refusal(RENUMBERED, name, format)).toContain(`${name}: also serves mine.tmx`);
  fs.rmSync(disk.path('mine.tmx'));
  expect(disk.write(RENUMBERED, name, format).warnings).toEqual([
    expect.stringContaining('new numbers'),
  ]);
});

it.each([
  ['something', RENUMBERED],
  ['nothing', SET],
])('names an edited map with its side files, when it has %s new for it', (_, set) => {
  const disk = folder();
  disk.write(SET, 'm.tmx');
  disk.edit('m.tmx', (text) => `${text} `);
  disk.edit('m.tmx.tsx', () => '<tileset/>');
  expect(disk.refusal(set, 'm.tmx')).toMatch(/m\.tmx: has been edited.*\n.*m\.tmx\.tsx: already/);
});

it.each(['m.tmx', 'm.tmx.tsx', 'm.tmx.png'])('changes no file if %s cannot be written', (name) => {
  const disk = folder();
  disk.write(SET, 'm.tmx');
  fs.chmodSync(disk.path(name), 0o444);
  expect(disk.refusal(RENUMBERED, 'm.tmx')).toContain(`${name}: is read-only`);
});

it('spares an exported tileset that was edited, though it is named', () => {
  const disk = folder();
  disk.write(SET, 's.tsx', 'tsx');
  disk.edit('s.tsx', addShapes);
  expect(disk.refusal(REDRAWN, 's.tsx', 'tsx')).toContain('s.tsx: has been edited');
});

it('refuses a file where mxgmn’s folder would go', () => {
  expect(folder({ s: 'text' }).refusal(SET, 's.xml', 'mxgmn')).toContain('not a directory');
});

it('keeps mxgmn’s images in a folder of their own, whatever the file is called', () => {
  expect(folder({ 'in/keep.txt': '' }).refusal(SET, 'in/...xml', 'mxgmn')).toContain(
    'needs a name',
  );
});
