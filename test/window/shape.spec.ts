import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromHex } from '../../src/core/pixels/color';
import { rasterFrom } from '../../src/core/pixels/raster';
import { encodePng } from '../../src/main/files/png';
import { layeredFile, terrainTiles } from '../support/layered';
import { expect, test } from './fixtures';

const shore = {
  ...layeredFile({ ground: terrainTiles() }),
  maps: [{ id: 'map', width: 24, height: 18 }],
};

test('an island is one click, and a drag of its share is one undo step', async ({ start }) => {
  const designer = await start(shore);
  const { page } = designer;
  await designer.button('Shape').click();
  await designer.button('Island').click();
  await expect(designer.button('58% water, round one island')).toBeVisible();

  const box = (await page.getByRole('slider', { name: 'Share' }).boundingBox())!;
  await page.mouse.move(box.x + box.width * 0.58, box.y + box.height / 2);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width + 20, box.y + box.height / 2, { steps: 4 });
  await expect(designer.button('100% water, round one island')).toBeVisible();
  await page.mouse.up();
  await designer.press('Escape');
  expect(await designer.readCell([12, 9])).toMatch(/^c0\b/);

  await designer.press('Mod+Z');
  expect(await designer.readCell([12, 9])).toMatch(/^c15/);
  expect(await designer.readCell([0, 0])).toMatch(/^c0\b/);
});

test('a field takes a grey picture, and is painted over', async ({ start, folder }) => {
  const designer = await start(shore);
  const { shell } = designer;
  const halves = rasterFrom({ width: 24, height: 18 }, (x) =>
    fromHex(x < 12 ? '#ffffff' : '#000000'),
  );
  writeFileSync(join(folder, 'heights.png'), encodePng(halves));
  await designer.button('Shape').click();
  await designer.button('Add field').click();
  await designer.page.getByLabel('What the field steers').selectOption('water (socket)');
  await designer.page.getByLabel('Shape of the field').selectOption('In a painting');
  await shell.chooseFile(
    () => designer.button('Import a grey picture…').click(),
    join(folder, 'heights.png'),
  );
  await expect(designer.page.getByRole('button', { name: /^Undo import/i })).toBeEnabled();
  await shell.menu('Map', 'Shape', 'Paint the field');
  await expect.poll(() => designer.readCell([3, 9])).toMatch(/^c0\b/);
  expect(await designer.readCell([19, 9])).toMatch(/^c15/);

  await designer.map.click([19, 9]);
  expect(await designer.readCell([19, 9])).toMatch(/^c0\b/);
  expect((await designer.save()).maps[0].fields[0].picture[0]).toBe('ffffffffffff000000000000');
});
