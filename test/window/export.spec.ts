import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './fixtures';
import { twoMaps } from './sets';

test('the dialog says what is left out, and one key repeats an export', async ({
  start,
  folder,
}) => {
  const designer = await start(twoMaps);
  const { page } = designer;
  const path = join(folder, 'level.tmx');

  const dialog = await designer.startExport('Tileset', 'mxgmn tileset (.xml)');
  await expect(dialog.getByRole('region', { name: 'Left out' })).toContainText(
    'these gain variants: “rock”, “bend” and “end”',
  );
  await designer.press('Escape');

  writeFileSync(`${path}.png`, 'a painting');
  await designer.press('Mod+E');
  await designer.shell.chooseFile(() => designer.button('Export…').click(), path);
  await expect(page.getByRole('dialog')).toContainText('“level.tmx.png” already exists');
  await designer.press('Escape');

  const other = join(folder, 'other.tmx');
  await designer.export('Map', 'Tiled map (.tmx)', other);
  await designer.type('Map width', 7);
  await page.getByRole('combobox', { name: 'Map', exact: true }).selectOption('cellar');
  await designer.press('Mod+E');
  await expect.poll(() => readFileSync(other, 'utf8')).toContain('name="level" width="7"');
  await expect(page.getByRole('dialog')).toBeHidden();
});
