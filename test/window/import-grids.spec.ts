import { encodePng } from '../../src/main/files/png';
import { levelFiles, shapedArt } from '../support/grid-levels';
import { sheetOf } from '../support/sheets';
import { layer } from '../support/tiled-files';
import { expect, test } from './fixtures';
import { halls } from './sets';

test('a sheet of diamonds becomes an isometric tileset, which LDtk is not offered', async ({
  start,
}) => {
  const designer = await start(halls);
  const { page, shell } = designer;
  const art = shapedArt(
    'isometric',
    { width: 32, height: 40 },
    { x: 0, y: 20, width: 32, height: 16 },
    4,
  );
  await designer.drop({ 'ground.png': encodePng(sheetOf(art, 3)) });
  await expect(page.getByLabel('Grid', { exact: true }).locator(':checked')).toHaveText(
    'Isometric diamonds',
  );
  await expect(page.getByRole('dialog')).toContainText('The open tileset’s tiles are square.');
  await expect(page.getByLabel('Cell from the top')).toHaveValue('20');
  await page.getByLabel('Cell from the top').fill('21');
  await page.getByLabel('Cell height').focus();
  await designer.button('Add tiles').click();
  await designer.button('Apply').click();
  await expect(designer.tileNames).toHaveCount(6);
  await shell.menu('File', 'Export…');
  const formats = page.getByLabel('Format');
  await expect(formats).toContainText('Godot');
  await expect(formats).not.toContainText('LDtk');
  await designer.button('Cancel').click();
  await designer.drop({ 'more.png': encodePng(sheetOf(art, 3)) });
  await page.getByLabel('Add to').selectOption('ground');
  await expect(page.getByLabel('Cell from the top')).toBeHidden();
});

test('a hexagonal level comes in as an example, and its pairs make a map', async ({ start }) => {
  const designer = await start(halls);
  const { page } = designer;
  const hexagonal = 'orientation="hexagonal" staggerindex="even" hexsidelength="8"';
  const files = levelFiles(hexagonal, [16, 16], layer([1, 1, 2, 2, 1, 2, 2, 3, 1, 1, 2, 3]));
  await designer.drop(
    Object.fromEntries(Object.entries(files).map(([name, it]) => [name, Buffer.from(it)])),
  );
  await page.getByLabel('An example to learn from').check();
  await designer.button('Import').click();
  await expect(page.getByLabel('Seams of the example')).toHaveText('0 illegal seams');
  await expect(page.getByLabel('Learn patterns')).toBeHidden();
  await expect(page.getByLabel('Map status')).toContainText('0 violations');
});
