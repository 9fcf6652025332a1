import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scaleRaster } from '../../src/core/pixels/raster';
import { encodePng } from '../../src/main/files/png';
import { layer, sprite, tilesetChunk } from '../support/aseprite';
import { drawing, sheetOf } from '../support/sheets';
import { expect, test } from './fixtures';

const art = (text: string) => scaleRaster(drawing(text), { width: 16, height: 16 });
const png = (...tiles: string[]) => encodePng(sheetOf(tiles.map(art), tiles.length));
const SPECKLED = 'ww/wg';
const [GREEN, BLUE, RED, WHITE] = ['#40a040ff', '#3060d0ff', '#d03030ff', '#ffffffff'];

test('a linked sheet reloads however it is saved, and follows Save as', async ({
  start,
  folder,
}) => {
  const designer = await start({ tiles: [] });
  const { page, shell } = designer;
  const path = join(folder, 'ground.png');
  const shown = () => expect.poll(() => designer.tile.colorAt([8, 8]));
  writeFileSync(path, png('g', 'w'));
  await shell.chooseFile(() => shell.menu('File', 'Import…'), path);
  await designer.button('Add tiles').click();
  await expect(page.getByRole('status', { name: 'Proposal' })).toBeVisible();
  // Saved while a dialog is open, it is reloaded after the dialog's own change.
  await shell.untilCalled('sheetChanged', () => writeFileSync(path, png('g', SPECKLED)));
  await designer.press('Enter');
  await expect(page.getByText('redrew 1 tile.')).toBeVisible();
  const marked = await designer.save();

  writeFileSync(path, png('b').subarray(0, 40));
  await expect(page.getByRole('alert')).toContainText('ground.png: is a damaged PNG');
  await shown().toBe(GREEN);
  writeFileSync(`${path}.tmp`, png('b', SPECKLED, 'r'));
  renameSync(`${path}.tmp`, path);
  await expect(page.getByText('redrew 1 tile and added 1 unmarked tile')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await shown().toBe(BLUE);
  await designer.press('Mod+Z');
  await expect(designer.tileNames).toHaveCount(2);
  await designer.selectTile('tile 0');
  await shown().toBe(GREEN);

  mkdirSync(join(folder, 'sets'));
  const copy = join(folder, 'sets/copy.tileset.json');
  await designer.saveAs(copy);
  const saved = JSON.parse(readFileSync(copy, 'utf8'));
  expect(saved.links[0].path).toBe('../ground.png');
  expect(saved.tiles).toEqual(marked.tiles);

  await shell.chooseFile(() => designer.press('Mod+O'), copy);
  await shown().toBe(BLUE);
});

test('a dropped Aseprite tileset is chosen, linked afterwards, and found again', async ({
  start,
  folder,
}) => {
  const designer = await start({ tiles: [] });
  const { page, shell } = designer;
  const shown = () => expect.poll(() => designer.tile.colorAt([8, 8]));
  const file = (wall: string) =>
    sprite({ width: 16, height: 16 }, [
      tilesetChunk(0, 'Ground', [art('g'), art('b')]),
      tilesetChunk(1, '<Walls>', [art(wall)]),
      layer('Map', { tileset: 0 }),
    ]);
  const takeWalls = () => page.getByLabel('Take').selectOption('Tileset “<Walls>”');
  const manage = async (button: string) => {
    await shell.menu('File', 'Linked sheets…');
    await designer.button(button).click();
  };
  await designer.drop({ 'keep.aseprite': file('r') });
  await expect(page.getByLabel('Reload when it changes')).toBeDisabled();
  await takeWalls();
  await designer.button('Add tiles').click();
  await expect(page.getByRole('status', { name: 'Proposal' })).toBeVisible();
  await designer.press('Enter');
  await shown().toBe(RED);

  const [path, moved] = ['keep.aseprite', 'moved.ase'].map((name) => join(folder, name));
  await shell.chooseFile(() => manage('Link a sheet…'), path);
  await expect(designer.button('Link')).toBeDisabled();
  await takeWalls();
  await designer.button('Link').click();
  renameSync(path, moved);
  await expect(page.getByRole('alert')).toContainText('keep.aseprite: cannot be read');
  writeFileSync(moved, file('w'));
  await shell.chooseFile(() => manage('Locate…'), moved);
  await shown().toBe(WHITE);
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect((await designer.save()).links).toMatchObject([{ path: 'moved.ase', tileset: '<Walls>' }]);
  await manage('Unlink');
  expect((await designer.save()).links).toBeUndefined();
});
