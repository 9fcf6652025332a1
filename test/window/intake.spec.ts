import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromHex } from '../../src/core/pixels/color';
import { scaleRaster } from '../../src/core/pixels/raster';
import { encodePng } from '../../src/main/files/png';
import { drawing, sheetOf } from '../support/sheets';
import type { Designer } from './designer';
import { expect, test } from './fixtures';
import { halls } from './sets';

const art = (text: string, side = 16) => scaleRaster(drawing(text), { width: side, height: side });
const [FIELD, ROAD, TURNED_ROAD, BEND, KEYED] = [
  'gggg/gggg/gggg/gggg',
  'grrg/grrg/grrg/grrg',
  'gggg/rrrr/rrrr/gggg',
  'grrg/grrr/grrr/gggg',
  'wwww/wwww/wwww/wwww',
];
const ROADS = [FIELD, ROAD, TURNED_ROAD, BEND, FIELD, KEYED].map((text) => art(text));
const SHEET = sheetOf(ROADS, 3, { margin: 1, spacing: 2, gutter: fromHex('#000000') });
const EMPTY = { sockets: [{ id: 'blank' }], tiles: [] };

const status = ({ page }: Designer, name: string) => page.getByRole('status', { name });
const proposed = ({ page }: Designer, what: string) =>
  page.getByRole('list', { name: `Proposed ${what}` }).getByRole('listitem');

async function pointAtSheet({ page }: Designer, column: number, row: number) {
  const { x, y, width, height } = (await page.getByRole('img', { name: 'Sheet' }).boundingBox())!;
  await page.mouse.move(x + ((column + 0.5) * width) / 3, y + ((row + 0.5) * height) / 2);
}

test('a sheet is sliced live, marked by inference, and undone a step at a time', async ({
  start,
  folder,
}) => {
  const designer = await start(EMPTY);
  const { page, shell } = designer;
  writeFileSync(join(folder, 'roads.png'), encodePng(SHEET));
  await shell.chooseFile(() => shell.menu('File', 'Import…'), join(folder, 'roads.png'));
  const found = status(designer, 'Tiles found');
  await expect(found).toContainText('5 tiles');
  await expect(page.getByLabel('Spacing')).toHaveValue('2');

  await designer.draft('Tile width', 99);
  await expect(found).toHaveText('No 99×16 tile fits in 54×36 pixels.');
  await expect(designer.button('Add tiles')).toBeDisabled();
  await designer.draft('Tile width', 16);

  await pointAtSheet(designer, 1, 0);
  await page.mouse.down();
  await pointAtSheet(designer, 2, 0);
  await page.mouse.up();
  await designer.button('Pick the key from the sheet').click();
  await pointAtSheet(designer, 2, 1);
  await page.mouse.down();
  await page.mouse.up();
  await expect(found).toContainText('Skipped: 1 empty, 1 repeated and 2 left out');
  await pointAtSheet(designer, 2, 0);
  await page.mouse.down();
  await pointAtSheet(designer, 1, 0);
  await page.mouse.up();
  await expect(found).toContainText('4 tiles');
  await designer.button('Add tiles').click();

  await expect(status(designer, 'Proposal')).toContainText('1 turned copy merged');
  await expect(proposed(designer, 'sockets')).toHaveText(['green', 'red']);
  await expect(page.getByRole('figure').locator('canvas')).toBeVisible();
  await page.getByLabel('Merge turned copies').click();
  await expect(proposed(designer, 'tiles')).toHaveCount(4);
  await designer.press('Space', 'Enter');
  await expect(designer.tileNames).toHaveText(['tile 0', 'tile 1', 'tile 3']);
  await expect(designer.status).toContainText('Solved');
  expect((await designer.save()).tiles[1]).toMatchObject({
    orientations: 'rotate',
    edges: { north: ['green', 'red', 'green'], east: 'green' },
  });

  await designer.press('Mod+Z');
  await expect(designer.tileNames).toHaveCount(4);
  await expect(designer.status).toHaveText('No sockets yet');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await designer.button('Infer them from the art…').click();
  await expect(status(designer, 'Proposal')).toBeVisible();
  await designer.press('Escape', 'Mod+Z');
  expect(await designer.save()).toMatchObject(EMPTY);
});

test('cancelled dialogs leave the document and its map alone', async ({ start }) => {
  const designer = await start();
  const { page, shell } = designer;
  const dialog = page.getByRole('dialog');
  await designer.startChoice('Dungeon').click();
  await expect(page.getByText('Click or drag to paint floor')).toBeVisible();
  const before = await designer.readCell([3, 3]);
  for (const open of [
    () => designer.drop({ 'roads.png': encodePng(SHEET) }),
    () => shell.menu('Tile', 'Infer sockets…'),
    () => shell.menu('Tile', 'Add terrain from a template…'),
  ]) {
    await open();
    await expect(dialog.locator('canvas').last()).toBeVisible();
    await designer.press('Escape');
    await expect(dialog).toHaveCount(0);
  }
  await expect(page).toHaveTitle('Dungeon – Tilewright');
  expect(await designer.readCell([3, 3])).toBe(before);

  // The tiles would fit, but a set from the gallery is not the user's own.
  await designer.drop({ 'lane_1.png': encodePng(ROADS[1]), 'lane_2.png': encodePng(ROADS[3]) });
  await expect(page).toHaveTitle('• lane – Tilewright');
});

test('the tolerance decides whether near colours are one socket', async ({ start }) => {
  const designer = await start(EMPTY);
  const [field, paler] = [art(FIELD), art(FIELD)];
  paler.pixels.fill(fromHex('#46a646'));
  await designer.drop({ 'a.png': encodePng(field), 'b.png': encodePng(paler) });
  await expect(designer.page.getByLabel('Tolerance')).toBeFocused();
  await designer.press('Home');
  await expect(status(designer, 'Proposal')).toContainText('2 sockets on 2 tiles');
  await designer.press('PageUp');
  await expect(status(designer, 'Proposal')).toContainText('1 socket on 2 tiles');
});

test('dropped tiles join the open set if their size agrees, and else start a new one', async ({
  start,
}) => {
  const designer = await start({ ...halls, name: 'Halls', tileSize: { width: 16, height: 16 } });
  const { page, shell } = designer;
  const count = await designer.tileNames.count();
  const files = (side: number) => ({
    'road 10.png': encodePng(art(ROAD, side)),
    'road 9.png': encodePng(art(BEND, side)),
  });
  await designer.drop(files(16));
  await expect(proposed(designer, 'tiles')).toHaveCount(2);
  await designer.button('Cancel').click();
  await expect(designer.tileNames.last()).toHaveText('road 10');

  await shell.answer(() => designer.drop(files(8)), 'Cancel');
  await expect(designer.tileNames).toHaveCount(count + 2);
  await designer.press('Mod+Z');
  await expect(page).toHaveTitle('Halls – Tilewright');

  await designer.drop(files(8));
  await designer.button('Apply').click();
  await expect(page).toHaveTitle('• road – Tilewright');
  await expect(designer.tileNames).toHaveText(['road 9', 'road 10']);
});

test('huge, broken and mismatched images are refused', async ({ start }) => {
  const designer = await start();
  const good = encodePng(art(ROAD));
  const huge = Buffer.from(good);
  huge.writeUInt32BE(50_000, 16);
  const cases: [Record<string, Buffer>, string][] = [
    [{ 'huge.png': huge }, 'huge.png: is 50000×16'],
    [{ 'a.png': good, 'cut.png': good.subarray(0, 50) }, 'cut.png: is a damaged PNG image'],
    [{ 'a.png': good, 'b.png': encodePng(art(ROAD, 8)) }, '"b" is 8×8'],
    [{ 'notes.txt': Buffer.from('words') }, 'notes.txt: is not a PNG image'],
  ];
  for (const [files, message] of cases) {
    await designer.drop(files);
    await expect(designer.page.getByRole('alert')).toContainText(message);
  }
  await expect(designer.page).toHaveTitle('Tilewright');
});

test('templates make two terrains and then a third, in one undo step each', async ({ start }) => {
  const designer = await start(EMPTY);
  const { page, shell } = designer;
  const open = () => shell.menu('Tile', 'Add terrain from a template…');
  await open();
  await expect(page.getByRole('figure').locator('canvas')).toBeVisible();
  await designer.button('47 blob').click();
  await expect(proposed(designer, 'tiles')).toHaveCount(48);
  await designer.button('16 corners').click();
  await designer.type('On top name', '<b>beach');
  await expect(designer.tileNames).toHaveCount(16);

  await open();
  const top = page.getByRole('group', { name: 'On top' });
  await top.getByRole('button', { name: 'Tile <b>beach' }).click();
  await expect(page.getByRole('alert')).toHaveText('Choose two different terrains.');
  await top.getByRole('button', { name: 'New stone' }).click();
  await designer.button('16 edges').click();
  await page.getByLabel('Short form').click();
  await designer.button('Add 5 tiles').click();
  await expect(designer.tileNames).toHaveCount(21);
  await expect(designer.status).toContainText('Solved');
  const { sockets, tiles } = await designer.save();
  expect(sockets.map(({ id }) => id)).toEqual(['water', '<b>beach', 'stone']);
  expect(tiles.at(-1).edges.north).toEqual(['<b>beach', 'stone', '<b>beach']);

  await designer.press('Mod+Z');
  await expect(designer.tileNames).toHaveCount(16);
  await designer.press('Mod+Z');
  expect(await designer.save()).toMatchObject(EMPTY);
});
