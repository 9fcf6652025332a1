import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeTileset } from '../support/saving';
import { CAVES, sampleOf } from '../support/samples';
import { expect, test } from './fixtures';

const MARKS_LAYER = 3;

function fileOf(folder: string, tileset, map: object) {
  const path = join(folder, 'learned.json');
  writeTileset(path, tileset);
  return { ...JSON.parse(readFileSync(path, 'utf8')), maps: [{ id: 'map', seed: 1, ...map }] };
}

test('foreign windows are marked, and the map that they rule out is explained and mended', async ({
  start,
  folder,
}) => {
  const stripes = sampleOf(['aabb', 'aabb'], { n: 2, wrapInput: true });
  const presets = [{ x: 3, y: 2, tiles: ['a'] }];
  const designer = await start(fileOf(folder, stripes, { width: 12, height: 8, presets }));
  const { page, map, status } = designer;
  await expect(status).toContainText(/Solved.* 0 violations/);
  const clear = await map.colorAt([4, 6], MARKS_LAYER);

  await designer.press('k');
  await designer.button('b').click();
  await map.click([3, 5]);
  await expect(status).toContainText('4 violations');
  await expect.poll(() => map.colorAt([4, 6], MARKS_LAYER)).not.toBe(clear);
  expect(await map.colorAt([5, 6], MARKS_LAYER)).toBe(clear);
  await map.hover([4, 6]);
  await expect(page.getByRole('tooltip')).toContainText(
    'The 2×2 window at (3, 5) is not in the sample.',
  );

  await designer.press('k');
  await expect(page.getByRole('alert')).toHaveText(
    'No map exists: a at (3, 2) and b at (3, 5) cannot stand together. It helps to add orientations.',
  );
  await designer.button('Add orientations').click();
  await expect(status).toContainText(/Solved.* 0 violations/);
  expect((await designer.save()).patterns.orientations).toBe('all');
});

test('a learned set is watched, and its report offers to keep the proportions', async ({
  start,
  folder,
}) => {
  const caves = sampleOf(CAVES, { wrapInput: true });
  const designer = await start(fileOf(folder, caves, { width: 16, height: 16 }));
  const { page } = designer;
  await designer.press('Shift+W');
  const step = page.getByRole('status', { name: 'Step' });
  await expect(step).toContainText('solved with');
  await page.getByRole('slider', { name: 'Timeline' }).press('Home');
  await designer.press('0');
  await expect(step).toContainText(/chose one of \d+ patterns/);

  await designer.press('Shift+W', 'Shift+J');
  await designer.button('Figures').click();
  await expect(page.getByRole('button', { name: /^Pattern distance/ })).toContainText(/\d%/);
  await designer.button('Colour shares').click();
  await designer.button('Compare proportions').click();
  const proportions = page.getByRole('status', { name: 'Proportions' });
  await expect(proportions).toContainText('without it');
  const [plain, guided] = (await proportions.textContent())!.match(/[\d.]+(?=%)/g)!.map(Number);
  expect(guided).toBeLessThan(plain);
  await page.getByRole('region', { name: 'Report' }).getByLabel('Keep proportions').check();
  expect((await designer.save()).patterns.keepProportions).toBe(true);
});

test('a sample too small for a pattern is one problem', async ({ start, folder }) => {
  const tiny = sampleOf(['ab', 'ba'], { n: 3, wrapInput: false });
  const { page } = await start(fileOf(folder, tiny, { width: 6, height: 6 }));
  await expect(page.getByRole('list', { name: 'Problems' }).getByRole('listitem')).toHaveText([
    /no whole 3×3 pattern/,
  ]);
});
