import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { paveGlb, slabVox, TEXTURE } from '../support/models';
import { expect, test } from './fixtures';

const CUBES = { version: 2, grid: 'cube', tiles: [], maps: [{ width: 2, height: 2 }] };

test('an imported model reloads when it is saved, and can be undone', async ({ start, folder }) => {
  const designer = await start(CUBES);
  const { page, shell } = designer;
  const path = join(folder, 'kit/slab.vox');
  mkdirSync(join(folder, 'kit'));
  writeFileSync(path, slabVox(1));
  await shell.chooseFile(() => shell.menu('File', 'Import…'), path);
  await expect(page.getByRole('dialog', { name: 'Import models' })).toContainText('2×2×2 voxels');
  await designer.button('Import').click();
  await page.getByRole('dialog', { name: 'Infer sockets' }).waitFor();
  await designer.press('Escape');
  const modelOf = async () =>
    Buffer.from((await designer.save()).tiles[0].model.split(',')[1], 'base64');

  writeFileSync(path, slabVox(2).subarray(0, 30));
  const fault = page.getByText('slab.vox: is a damaged MagicaVoxel file');
  await expect(fault).toBeVisible();
  writeFileSync(`${path}.tmp`, slabVox(2));
  renameSync(`${path}.tmp`, path);
  await expect(page.getByText('Reloaded “slab”.')).toBeVisible();
  await expect(fault).toHaveCount(0);
  expect(await modelOf()).toEqual(readFileSync(path));
  await designer.press('Mod+Z');
  expect(await modelOf()).toEqual(slabVox(1));
});

test('dropped models become modules, less those that are unticked', async ({ start }) => {
  const designer = await start(CUBES);
  const { page } = designer;
  const lawn = paveGlb({ uri: 'map.png' });
  await designer.drop({ 'lawn.glb': lawn, 'road.glb': lawn, 'map.png': TEXTURE });
  await page.getByRole('checkbox', { name: 'lawn' }).uncheck();
  await designer.button('Import').click();
  await page.getByRole('dialog', { name: 'Infer sockets' }).waitFor();
  await designer.press('Escape');
  const { tiles, textures } = await designer.save();
  expect([tiles.map(({ id }) => id), Object.keys(textures)]).toEqual([
    ['road', 'empty'],
    ['map.png'],
  ]);
});
