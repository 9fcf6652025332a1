import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { layeredFile, plainTile, terrainTiles } from '../support/layered';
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

test('a map goes to Tiled with its drawn layers', async ({ start, folder }) => {
  const tiles = {
    plan: [plainTile('sea', 'plan')],
    ground: terrainTiles(),
    props: [plainTile('none', 'air', { empty: true })],
  };
  const designer = await start(layeredFile(tiles, {}, { plan: { hidden: true, scale: 4 } }));
  const path = join(folder, 'level.tmj');
  await designer.export('Map', 'Tiled JSON map (.tmj)', path);
  const { layers } = JSON.parse(readFileSync(path, 'utf8'));
  expect(layers.map(({ name }) => name)).toEqual(['ground', 'props']);
});
