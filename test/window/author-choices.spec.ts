import { scaleRaster } from '../../src/core/pixels/raster';
import { encodePng } from '../../src/main/files/png';
import { tilewright } from '../support/cli';
import { drawing } from '../support/sheets';
import { OPENED_FILE } from './designer';
import { expect, test } from './fixtures';
import { halls } from './sets';

const rect = (x, y, width, height) => ({ x, y, width, height });
const withMap = (fields) => ({ ...halls, maps: [{ ...halls.maps[0], ...fields }] });
const notice = ({ page }, text) => page.getByRole('alert').filter({ hasText: text });

/** The map on screen by rows, which is what the command line makes of the saved file. */
async function rowsOf(designer) {
  await designer.settle();
  await designer.save();
  const made = tilewright(designer.shell.folder, 'generate', OPENED_FILE);
  const { variants, cells, width, height } = JSON.parse(made.stdout);
  return Array.from({ length: height }, (_, y) =>
    cells.slice(y * width, (y + 1) * width).map((index) => variants[index]),
  );
}
const west = (rows, columns) => rows.map((row) => row.slice(0, columns));

async function rerollWest(designer) {
  await designer.press('Shift+M');
  await designer.map.drag([
    [0, 0],
    [3, 7],
  ]);
  await designer.press('Shift+K');
  await expect(designer.page.getByRole('button', { name: /^Undo reroll/i })).toBeVisible();
}

test('a weight spares a rerolled selection, and shows in the rest', async ({ start }) => {
  const designer = await start(halls);
  await rerollWest(designer);
  const before = await rowsOf(designer);
  await designer.type('Weight', 50);
  const after = await rowsOf(designer);
  expect(west(after, 4)).toEqual(west(before, 4));
  const rocks = (rows) => rows.flat().filter((name) => name === 'rock@0').length;
  expect(rocks(after)).toBeGreaterThan(rocks(before));
});

test('only a click on a dot takes a seed, and says what that drops', async ({ start }) => {
  const designer = await start(halls);
  const { page } = designer;
  await rerollWest(designer);
  await designer.press('Shift+J');
  await designer.button('Figures').click();
  const chart = page.getByRole('slider', { name: 'Diversity by seed' });
  await expect(chart.locator('.dots')).toBeAttached({ timeout: 20_000 });
  const box = (await chart.boundingBox())!;
  await page.mouse.click(box.x + 10, box.y + box.height / 2);
  await expect(page.getByRole('button', { name: /^Undo reroll/i })).toBeVisible();

  const path = (await chart.locator('.dots').getAttribute('d'))!;
  const [x, y] = path.split('M').at(-1)!.split(/[ h]/).map(Number);
  await page.mouse.click(box.x + x, box.y + y);
  await expect(page.getByRole('button', { name: /^Undo take seed/i })).toBeVisible();
  await expect(notice(designer, 'without the cells that you had rerolled')).toBeVisible();
  await designer.press('Mod+Z');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('after one preset, a tile that may turn is turned', async ({ start }) => {
  const designer = await start({
    ...halls,
    tiles: [halls.tiles[0], { ...halls.tiles[0], id: 'b' }],
  });
  await designer.map.click([0, 0]);
  await designer.settle();
  await designer.choose('Orientations', 'Turns');
  expect((await rowsOf(designer)).flat()).toContain('rock@1');
});

test('resizing keeps the level, and enlarging brings back what was cut off', async ({ start }) => {
  const [mask, zones] = [[rect(9, 0, 1, 2)], [{ id: 'z', area: [rect(6, 6, 3, 2)] }]];
  const designer = await start(withMap({ mask, zones }));
  const before = await rowsOf(designer);
  await designer.type('Map width', 5);
  await expect(notice(designer, 'cuts off 6 zone cells and 2 masked cells')).toBeVisible();
  expect(await rowsOf(designer)).toEqual(west(before, 5));
  await designer.type('Map width', 14);
  expect(west(await rowsOf(designer), 10)).toEqual(before);
  expect((await designer.save()).maps[0]).toMatchObject({ width: 14, mask, zones });
});

test('a kept map is resized, and says truly why cells are empty', async ({ start }) => {
  const designer = await start(halls);
  const before = await rowsOf(designer);
  await designer.button('Keep this map').click();
  await expect(designer.status).toContainText('Kept');
  await designer.type('Map width', 11);
  await expect(notice(designer, 'The kept map has no tile at (10, 0)')).toBeVisible();
  await expect(designer.page.getByText('no longer exists')).toHaveCount(0);
  await designer.button('Keep this map').click();
  expect(west(await rowsOf(designer), 10)).toEqual(before);

  await designer.type('Weight', 50);
  await expect(notice(designer, 'To see this change')).toBeVisible();
  expect(west(await rowsOf(designer), 10)).toEqual(before);
});

test('commands spare the tiles that the search hides', async ({ start }) => {
  const designer = await start(halls);
  const { page, tileNames } = designer;
  await designer.selectTile('rock');
  await designer.press('Mod+A');
  await designer.draft('Search tiles', 'end');
  for (const layout of ['Level', 'Tiles']) await designer.button(`${layout} layout`).click();
  await expect(tileNames).toHaveText(['bend', 'end']);
  await designer.type('Weight', 7);
  const weights = (await designer.save()).tiles.map(({ weight }) => weight);
  expect(weights).toEqual([undefined, undefined, 7, 7]);

  await tileNames.first().click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Delete 2 tiles' }).click();
  await expect(designer.button('Undo delete 2 tiles')).toBeVisible();
  await page.getByLabel('Search tiles').clear();
  await expect(tileNames).toHaveText(['rock', 'hall']);

  await designer.selectTile('rock');
  await designer.draft('Search tiles', 'hall');
  await page.getByRole('listbox', { name: 'Tiles' }).press('Delete');
  await expect(designer.button('Delete tile')).toBeDisabled();
  expect((await designer.save()).tiles.map(({ id }) => id)).toEqual(['rock', 'hall']);
});

test('tiles from a template or an image are on in a map with a subset', async ({ start }) => {
  const subsets = [{ id: 'some', tiles: ['rock', 'hall', 'bend'] }];
  const designer = await start({ ...withMap({ subset: 'some' }), subsets });
  await designer.shell.menu('Tile', 'Add terrain from a template…');
  await designer.page.getByRole('button', { name: /^Add \d+ tiles/ }).click();
  await expect(designer.page.getByRole('dialog')).toHaveCount(0);
  const art = scaleRaster(drawing('gr/ww'), halls.tileSize);
  await designer.drop({ 'pond.png': encodePng(art), 'pool.png': encodePng(art) });
  await designer.page.getByRole('dialog').getByRole('button', { name: 'Cancel' }).click();
  await expect(designer.button('Undo add 2 tiles')).toBeVisible();

  const saved = await designer.save();
  const ids = saved.tiles.map(({ id }) => id);
  expect(ids.slice(5)).toContain('pond');
  expect(saved.subsets[0].tiles).toEqual(ids.filter((id) => id !== 'end'));
});
