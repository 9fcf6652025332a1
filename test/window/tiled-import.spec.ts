import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { layer, SHEET, SHORE, tmx, tsx } from '../support/tiled-files';
import { expect, test } from './fixtures';
import { halls } from './sets';

const LEVEL = Buffer.from(tmx(4, 1, `${layer([1, 3, 2, 1])}<imagelayer name="&lt;Sky>"/>`));

test('a Tiled tileset asks which Wang set, and its map is then checked and undone', async ({
  start,
  folder,
}) => {
  const designer = await start(halls);
  const { page, shell } = designer;
  const other = SHORE.replace('Shore', 'Other').replace('grass', 'sand');
  writeFileSync(join(folder, 'sheet.png'), SHEET);
  writeFileSync(join(folder, 'yard.tsx'), tsx(other + SHORE));
  writeFileSync(join(folder, 'level.tmx'), LEVEL);
  const choose = (name: string) =>
    shell.chooseFile(() => shell.menu('File', 'Import…'), join(folder, name));

  await choose('yard.tsx');
  await page.getByLabel('Wang set').selectOption('Shore');
  await designer.button('Import').click();
  await expect(page.getByRole('button', { name: 'grass' }).first()).toBeVisible();

  await choose('level.tmx');
  await expect(page.getByText('Found the tile for 4 of 4 filled cells')).toBeVisible();
  await designer.button('Import').click();
  await expect(page.getByText('Kept · 1 violation')).toBeVisible();
  await expect(designer.button('<Sky>')).toBeVisible();
  await designer.press('Mod+Z');
  await expect(page.getByText('0 violations')).toBeVisible();
});

test('a dropped map brings its tiles along, and a broken one changes nothing', async ({
  start,
}) => {
  const designer = await start(halls);
  const { page, shell } = designer;
  await designer.drop({ 'bad.tmx': Buffer.from('<map>') });
  await expect(page.getByRole('alert')).toContainText('bad.tmx: not valid XML');
  await expect(designer.saveState).toContainText('Saved as');

  writeFileSync(join(shell.folder, 'sheet.png'), SHEET);
  await designer.drop({ 'level.tmx': LEVEL, 'yard.tsx': Buffer.from(tsx(SHORE)) });
  // The desktop knows the folder, and finds the image there.
  if (test.info().project.name === 'browser') {
    const dialog = page.getByRole('dialog', { name: 'level.tmx needs sheet.png' });
    await dialog.locator('input').setInputFiles(join(shell.folder, 'sheet.png'));
  }
  await page.getByLabel('An example to learn from').check();
  await expect(page.getByText('a new tileset of 3 tiles')).toBeVisible();
  await designer.button('Import').click();
  await expect(page.getByLabel('Learn patterns')).toBeVisible();
  await expect(designer.saveState).toContainText('Unsaved');
});
