import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encodePng } from '../../src/main/files/png';
import { encodeJpeg, enlarged, spritesAndTerrain } from '../support/sheets';
import { SHEET, tsx } from '../support/tiled-files';
import { expect, test } from './fixtures';

const EMPTY = { sockets: [{ id: 'blank' }], tiles: [] };

test('large dropped tiles are shrunk if the designer agrees, and a GIF is named', async ({
  start,
}) => {
  const designer = await start(EMPTY);
  const { page } = designer;
  const files = { 'a.png': encodePng(enlarged('g', 300)), 'b.jpg': encodeJpeg(enlarged('b', 300)) };
  await designer.drop({ ...files, 'c.gif': Buffer.from('GIF89a') });
  await expect(page.getByRole('alert')).toContainText('c.gif: is an image in GIF format');

  await designer.drop(files);
  await expect(page.getByRole('dialog')).toContainText('importing shrinks 300×300 to 150×150');
  await designer.button('Cancel').click();
  await expect(designer.tileNames).toHaveCount(0);
  await designer.drop(files);
  await designer.button('Shrink and add tiles').click();
  await designer.button('Apply').click();
  await expect(designer.tileNames).toHaveText(['a', 'b']);
});

test('a JPEG sheet is cut into tiles that are shrunk, and is not linked', async ({
  start,
  folder,
}) => {
  const designer = await start(EMPTY);
  const { page, shell } = designer;
  writeFileSync(join(folder, 'wide.jpg'), encodeJpeg(enlarged('gb', 640, 320)));
  await shell.chooseFile(() => shell.menu('File', 'Import…'), join(folder, 'wide.jpg'));
  await designer.draft('Tile width', 320);
  await designer.draft('Tile height', 320);
  await expect(page.getByRole('dialog')).toContainText('importing shrinks 320×320 to 160×160');
  await expect(page.getByLabel('Reload when it changes')).toBeDisabled();
  await designer.button('Shrink and add tiles').click();
  await designer.button('Apply').click();
  await expect(designer.tileNames).toHaveCount(2);
});

test('inference switches off the sprites on a sheet of terrain', async ({ start }) => {
  const designer = await start(EMPTY);
  const { page } = designer;
  await designer.drop({ 'mixed.png': encodePng(spritesAndTerrain()) });
  await designer.button('16 by 16').click();
  await designer.button('Add tiles').click();
  const choice = page.getByLabel('Switch off 5 tiles that cannot meet the rest');
  await choice.uncheck();
  await expect(page.getByRole('dialog').getByText('switched off')).toHaveCount(0);
  await choice.check();
  await expect(page.getByRole('dialog').getByText('switched off')).toHaveCount(5);
  await designer.button('Apply').click();
  expect((await designer.save()).subsets[0].tiles).toEqual(['tile 5', 'tile 6', 'tile 7']);
});

test('an image from outside the folder is named before it comes in', async ({ start, folder }) => {
  const { page, shell } = await start(EMPTY);
  mkdirSync(join(folder, 'in'));
  writeFileSync(join(folder, 'mine.png'), SHEET);
  writeFileSync(join(folder, 'in/yard.tsx'), tsx('', '', '<image source="../mine.png"/>'));
  await shell.chooseFile(() => shell.menu('File', 'Import…'), join(folder, 'in/yard.tsx'));
  await expect(page.getByRole('dialog')).toContainText(
    `Took 1 image from outside its folder: ${join(folder, 'mine.png')}`,
  );
});
