import { writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { encodePng } from '../../src/main/files/png';
import { tilewright } from '../support/cli';
import { png, pngRows } from '../support/pictures';
import { scratch } from '../support/scratch';
import { drawing } from '../support/sheets';

const artOf = ({ image }) => pngRows(Buffer.from(image.split(',')[1], 'base64')).join('/');
const run = (disk, line) =>
  tilewright(disk.folder, 'import', ...line.split(' '), '--out', 'o.json');

it('slices a sheet by the grid that it is given', () => {
  const disk = scratch({ 'cave.png': png('##########', '#ak#kk#ak#', '##########', '#cd#ef#..#') });
  const result = run(disk, 'cave.png --tile 2x1 --margin 1 --spacing 1 --key 6b0000');
  expect(result).toMatchObject({ status: 0, stderr: '' });
  const { name, tiles } = disk.json('o.json');
  expect(name).toBe('cave');
  expect(tiles.map(artOf)).toEqual(['a.', 'cd', 'ef']);
});

it('keeps the art as PNG files, and replaces those only while they are its own output', () => {
  const disk = scratch({ 'cave.png': png('abc') });
  const again = (flags = '') => run(disk, `cave.png --tile 1x1 --art-files${flags}`);
  const shown = () =>
    disk.json('o.json').tiles.map(({ image }) => pngRows(disk.bytes(image)).join());
  expect([again().status, shown()]).toEqual([0, ['a', 'b', 'c']]);
  writeFileSync(disk.path('cave.png'), png('de'));
  expect([again().status, shown(), disk.list('o.json.art').length]).toEqual([0, ['d', 'e'], 2]);

  const [{ image }] = disk.json('o.json').tiles;
  expect(tilewright(disk.folder, 'generate', 'o.json', '--out', image).stderr).toContain(
    'is being read',
  );
  writeFileSync(disk.path(image), png('z'));
  expect([again().stderr, shown()]).toEqual([
    expect.stringContaining('art that was edited'),
    ['z', 'e'],
  ]);
  expect([again(' --force').stderr, shown()]).toEqual([
    expect.stringContaining('is kept in'),
    ['d', 'e'],
  ]);
});

it('says which grid it guessed', () => {
  const disk = scratch({ 'a.png': png(...Array(16).fill('a'.repeat(16) + 'z'.repeat(16))) });
  expect(run(disk, 'a.png').stderr).toBe('a.png: guessed --tile 16x16 --margin 0 --spacing 0\n');
  expect(disk.json('o.json').tiles).toHaveLength(2);
});

it.each(['roads', 'roads/2.png roads/10.png roads/end.png'])('infers a set from %s', (sources) => {
  const disk = scratch({
    'roads/10.png': encodePng(drawing('ggg/rrr/ggg')),
    'roads/2.png': encodePng(drawing('grg/grg/grg')),
    'roads/end.png': encodePng(drawing('ggg/ggg/ggg')),
    'roads/notes.txt': '',
  });
  expect(run(disk, `${sources} --infer`)).toMatchObject({
    status: 0,
    stderr: 'o.json: inferred 2 sockets for 2 tiles, by edges at tolerance 0\n',
  });
  expect(disk.json('o.json')).toMatchObject({
    name: 'roads',
    tiles: [{ id: '2', orientations: 'rotate', symmetry: 'mirror-xy' }, { id: 'end' }],
  });
  expect(tilewright(disk.folder, 'generate', 'o.json').status).toBe(0);
});

const HUGE = png('a');
HUGE.writeUInt32BE(9000, 16);
HUGE.writeUInt32BE(9000, 20);

it.each([
  ['huge.png', 'huge.png: is 9000×9000; a sheet is 1 to 16,384 pixels a side'],
  ['cut.png', 'cut.png: is a damaged PNG image'],
  ['text.png', 'text.png: is not a PNG image'],
  ['clear.png', 'clear.png: there are no tiles with anything drawn on them'],
  ['a.png --tile 8x8', 'a.png: no 8×8 tile fits in 1×1 pixels'],
  ['a.png wide.png', '"wide" is 2×1, but the other tiles are 1×1.'],
  ['a.png a.png --margin 1', '--margin does not apply to images that are one tile each'],
  ['a.png --subset x', '--subset does not apply to images'],
  ['a.xml --infer', '--infer does not apply to an mxgmn tileset'],
  ['a.png --key pink', 'It must be a colour such as ff00ff.'],
  ['a.png --turn', '--turn does not apply to unmarked tiles; add --infer'],
  ['bare', 'bare: has no PNG, JPEG or Aseprite images in it'],
])('refuses %s', (line, message) => {
  const disk = scratch({
    'huge.png': HUGE,
    'cut.png': png('ab').subarray(0, 45),
    'text.png': 'words',
    'clear.png': png('.'),
    'a.png': png('a'),
    'wide.png': png('ab'),
    'bare/notes.txt': '',
    'a.xml': '<set><tiles><tile name="a"/></tiles></set>',
    'o.json': 'old',
  });
  expect(run(disk, line)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect(disk.text('o.json')).toBe('old');
});
