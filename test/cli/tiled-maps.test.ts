import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { readTileset } from '../../src/main/files/tileset';
import { ROOT, tilewright } from '../support/cli';
import { png, rowsOf } from '../support/pictures';
import { scratch } from '../support/scratch';
import { layer, SHEET, SHORE, tmx, tsx } from '../support/tiled-files';

function folderWith(map, set = tsx(SHORE)) {
  const disk = scratch({ 'level.tmx': map, 'yard.tsx': set, 'sheet.png': SHEET });
  return { ...disk, run: (line, ...more) => tilewright(disk.folder, ...line.split(' '), ...more) };
}

const namesOf = ({ stdout }) => {
  const { variants, cells } = JSON.parse(stdout);
  return cells.map((at) => variants[at]);
};

it('checks a map against its Wang set, and names each violation', () => {
  const { status, stdout } = folderWith(tmx(4, 1, layer([1, 3, 2, 1]))).run('check level.tmx');
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /^level.tmx: \(2, 0\): error: water .*water.*grass.*\nlevel.tmx: 1 error\n$/,
  );
});

it('completes a map from its presets', () => {
  const { run } = folderWith(tmx(3, 1, layer([1, 0, 2])));
  run('import level.tmx --as presets --out set.json');
  expect(namesOf(run('generate set.json'))).toEqual(['grass@0', 'water edge W@0', 'water@0']);
});

it('learns from a map whose tileset has no Wang set', () => {
  const { run } = folderWith(tmx(3, 2, layer([1, 2, 1, 2, 1, 2])), tsx());
  expect(run('learn level.tmx --n 2 --out set.json').stderr).toContain('2 patterns');
  const [a, b, c, d] = namesOf(run('generate set.json --size 2x2'));
  expect([a === d, b === c, a === b]).toEqual([true, true, false]);
});

it('takes back a map that it exported, and finds what was then changed in it', () => {
  const { run, text, path, json } = folderWith('');
  const set = join(ROOT, 'tilesets/dungeon.tileset.json');
  const made = namesOf(run('generate', set));
  run('generate --out out.tmx', set);
  run('import out.tmx --out back.json --with', set);
  expect(namesOf(run('generate back.json --map out'))).toEqual(made);
  const { maps } = json('back.json');
  expect(maps.at(-1).markers).toEqual(maps[0].markers);
  expect(run('check out.tmx --with', set).status).toBe(0);

  const reversed = (row) => `${row.slice(0, -1).split(',').reverse().join()},`;
  writeFileSync(path('out.tmx'), text('out.tmx').replace(/^[\d,]+,$/gm, reversed));
  expect(run('check out.tmx --with', set).status).toBe(1);
});

it('never writes over a file that the map uses', () => {
  const { run, bytes } = folderWith(tmx(1, 1, layer([1])));
  expect(run('import level.tmx --out sheet.png').status).toBe(2);
  expect(bytes('sheet.png')).toEqual(SHEET);
});

it('writes a tileset over neither another program’s file nor the one of --with', () => {
  const { run, text } = folderWith(tmx(1, 1, layer([1])));
  expect(run('import yard.tsx --out level.tmx').stderr).toContain('--out must end in .json');
  run('import yard.tsx --out set.json');
  const saved = text('set.json');
  expect(run('import level.tmx --with set.json --out set.json').status).toBe(2);
  expect(text('set.json')).toBe(saved);
});

it('draws a tile that is smaller than the cells at their bottom left', () => {
  const props =
    '<tileset firstgid="9" name="Props" tilewidth="1" tileheight="1"><image source="dot.png"/></tileset>';
  const { run, path } = folderWith(tmx(1, 1, props + layer([1]) + layer([9])));
  writeFileSync(path('dot.png'), png('z'));
  run('import level.tmx --out set.json');
  const prop = readTileset(path('set.json')).tiles.findLast(({ image }) => image);
  expect(rowsOf(prop.image)).toEqual(['..', 'z.']);
});

it.each([
  ['generate level.tmx', 'level.tmx: not a Tilewright tileset but XML; import it'],
  [
    'import level.tmx yard.tsx --out a.json',
    'level.tmx: only images and models can be imported several',
  ],
  ['import level.tmx --link --out a.json', '--link does not apply to a Tiled map'],
])('answers %s with the cause alone', (line, cause) => {
  const { status, stderr } = folderWith(tmx(1, 1, `${layer([1])}<imagelayer/>`)).run(line);
  expect([status, stderr.slice(0, cause.length)]).toEqual([2, cause]);
});

it('never exports over a linked sheet', () => {
  const { run, bytes } = folderWith('');
  run('import yard.tsx --link --out set.json');
  for (const line of ['export set.json --format sheet', 'generate set.json']) {
    expect(run(`${line} --out sheet.png`).stderr).toContain('sheet.png: is being read');
  }
  expect(bytes('sheet.png')).toEqual(SHEET);
});
