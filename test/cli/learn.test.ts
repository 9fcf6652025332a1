import { expect, it } from 'vitest';
import { rgba } from '../../src/core/pixels/color';
import { rasterFrom } from '../../src/core/pixels/raster';
import { encodePng } from '../../src/main/files/png';
import { tilewright } from '../support/cli';
import { png, pngRows } from '../support/pictures';
import { MEADOW, noise, sampleWindows, windowsOf } from '../support/samples';
import { scratch } from '../support/scratch';

const run = (disk, line) => tilewright(disk.folder, ...line.split(' '));

it('learns a picture, so that each window of an output is one of the sample', () => {
  const disk = scratch({ 'meadow.png': png(...MEADOW) });
  const seen = new Set(sampleWindows(MEADOW, { orientations: 'flip-x', wrapInput: true }));
  expect(
    run(disk, 'learn meadow.png --orientations flip-x --wrap-input --ground --out o.json'),
  ).toMatchObject({ status: 0, stderr: `o.json: ${seen.size} patterns of 5 colours\n` });

  expect(run(disk, 'generate o.json --size 30x12 --wrap x --out map.png').status).toBe(0);
  const rows = pngRows(disk.bytes('map.png'));
  expect(rows).toHaveLength(12);
  expect(rows.slice(-2)).toEqual(['='.repeat(30), '#'.repeat(30)]);
  expect(windowsOf(rows, 3, 'x').filter((window) => !seen.has(window))).toEqual([]);

  expect(run(disk, 'export o.json --format runtime --out game.json').status).toBe(0);
  expect(disk.json('game.json').variants).toHaveLength(seen.size);
});

it('keeps colours apart that differ by one step, in any channel', () => {
  const shade = (x, y) => rgba(x % 20, y, 7, x < 20 ? 255 : 254);
  const disk = scratch({ 'a.png': encodePng(rasterFrom({ width: 40, height: 8 }, shade)) });
  expect(run(disk, 'learn a.png --n 2 --out o.json').stderr).toBe(
    'o.json: 273 patterns of 320 colours\n',
  );
});

it('refuses a rich picture with advice that works', () => {
  const disk = scratch({ 'rich.png': png(...noise(100, 'AHOVcjqx')) });
  expect(run(disk, 'learn rich.png --out o.json')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^.*rich\.png: .*more than 8,192 patterns.*--colors N/),
  });
  expect(disk.list()).toEqual(['rich.png']);
  expect(run(disk, 'learn rich.png --colors 2 --out o.json')).toMatchObject({
    status: 0,
    stderr: 'o.json: 512 patterns of 2 colours\n',
  });
});

it.each([
  ['none.png', 'none.png: '],
  ['text.png', 'text.png: is not a PNG image'],
  ['cut.png', 'cut.png: is a damaged PNG image'],
  ['long.png', 'long.png: The sample is 2049×1; the limit is 2,048 pixels a side'],
  ['shades.png', /shades\.png: The sample has 4,900 colours.*--colors N/],
  ['a.png', 'a.png: holds no whole 3×3 pattern'],
  ['dot.png --n 2', 'pattern; take a larger sample, or --wrap-input'],
  ['a.png --n 6', 'from 2 to 5'],
  ['a.png --colors 1', 'from 2 to 256'],
  ['a.png --orientations some', 'Allowed choices are fixed'],
])('refuses %s', (line, message) => {
  const disk = scratch({
    'text.png': 'words',
    'cut.png': png('ab').subarray(0, 45),
    'long.png': png('a'.repeat(2049)),
    'shades.png': encodePng(rasterFrom({ width: 70, height: 70 }, (x, y) => rgba(x, y, 0, 255))),
    'a.png': png('ab', 'ba'),
    'dot.png': png('a'),
    'o.json': 'old',
  });
  const { status, stderr } = run(disk, `learn ${line} --out o.json`);
  expect(stderr).toMatch(message);
  expect(status).toBe(2);
  expect(disk.text('o.json')).toBe('old');
});

it('never writes over the picture', () => {
  const disk = scratch({ 'a.png': png(...MEADOW) });
  expect(run(disk, 'learn a.png --out a.png').status).toBe(2);
  expect(pngRows(disk.bytes('a.png'))).toEqual(MEADOW);
});
