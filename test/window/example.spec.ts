import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { sameRaster } from '../../src/core/pixels/raster';
import { decodeSheet } from '../../src/main/files/png';
import { ROOT, tilewright } from '../support/cli';
import { expect, test } from './fixtures';

test('the example page draws the level that the command line does', async ({ page, folder }, {
  project,
}) => {
  test.skip(project.name === 'electron', 'It needs no shell');
  const dungeon = join(ROOT, 'tilesets/dungeon.tileset.json');
  tilewright(folder, 'export', dungeon, '--format', 'runtime', '--out', 'dungeon.json');
  tilewright(folder, 'generate', dungeon, '--seed', 5, '--out', 'level.png');
  // Answered from disk, so nothing is fetched.
  await page.route('**/*', (route) => {
    const { pathname } = new URL(route.request().url());
    const isExport = pathname.startsWith('/out/dungeon.');
    return route.fulfill({
      path: isExport ? join(folder, basename(pathname)) : join(ROOT, pathname),
    });
  });
  await page.goto('http://game.test/examples/level.html');
  await page.getByLabel('Seed').fill('5');
  await expect(page.getByRole('status')).toHaveText('24×20 cells from seed 5');
  const url = await page.locator('canvas').evaluate((canvas) => canvas.toDataURL());
  const drawn = decodeSheet(Buffer.from(url.split(',')[1], 'base64'));
  const expected = decodeSheet(readFileSync(join(folder, 'level.png')));
  expect(sameRaster(drawn, expected)).toBe(true);
});
