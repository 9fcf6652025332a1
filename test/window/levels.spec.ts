import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MEADOW } from '../support/meadow';
import { expect, test } from './fixtures';
import { halls } from './sets';

test('a level gives more like it, on the game’s own tileset', async ({ start, folder }) => {
  const designer = await start(halls);
  const { page, shell } = designer;
  for (const [name, contents] of Object.entries(MEADOW))
    writeFileSync(join(folder, name), contents);
  await shell.chooseFile(() => shell.menu('File', 'Import…'), join(folder, 'meadow.tmx'));
  const dialog = page.getByRole('dialog', { name: 'Import meadow.tmx' });
  await expect(dialog.getByLabel('More levels like this')).toBeChecked();
  await expect(dialog.getByRole('list', { name: 'What was found' })).toContainText(
    'same border all round',
  );
  await expect(dialog.locator('canvas')).toHaveCount(6);
  await designer.button('Import').click();
  await expect(page.getByText('0 violations')).toBeVisible();

  const path = join(folder, 'new.tmx');
  await designer.export('Map', 'Tiled map (.tmx)', path);
  expect(readFileSync(path, 'utf8')).toContain('source="meadow.tsx"');
});

test('a frame is drawn and plays in the map, and a tile and a marker get their data', async ({
  start,
}) => {
  const designer = await start(halls);
  const { page } = designer;
  await designer.button('Add a frame').click();
  await expect(designer.button('Frame 2')).toHaveAttribute('aria-pressed', 'true');
  await designer.type('Hex colour', '#ff00ff');
  await designer.button('Fill').click();
  await designer.tile.click([1, 1]);
  await designer.type('Frame duration', 300);
  const hasMagenta = () =>
    designer.map.element
      .locator('canvas')
      .first()
      .evaluate((canvas: HTMLCanvasElement) => {
        const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
        return new Uint32Array(data.buffer).includes(0xffff00ff);
      });
  for (const isShown of [true, false, true])
    await expect.poll(hasMagenta, { intervals: [30] }).toBe(isShown);

  await designer.button('Size, blocking and properties').click();
  await designer.button('Fit to art').click();
  await page.locator('circle:not(.middle)[role]').last().click({ button: 'right' });
  await page
    .locator('circle:not(.middle)[role]')
    .first()
    .dragTo(page.locator('circle.middle').last());
  await designer.press('Escape');

  await designer.shell.menu('Map', 'Tools', 'Place waypoint');
  await designer.map.click([2, 2]);
  await designer.button('Marker kinds and properties').click();
  await designer.type('Marker kind', 'shop');
  await designer.type('New property', 'stock');
  await designer.type('Value of stock', 12);
  await designer.press('Escape');

  const { tiles, maps } = await designer.save();
  expect(tiles[0].frames.map(({ duration }) => duration)).toEqual([150, 300]);
  expect(tiles[0].collision[0]).toHaveLength(3);
  expect(maps[0].markers.at(-1)).toEqual({ kind: 'shop', x: 2, y: 2, properties: { stock: 12 } });
});
