import { expect, test } from './fixtures';
import { at, expectUnchanged, savedEdges, selectedTiles, sheetOf } from './marking';
import { halls } from './sets';

const PLAIN = 'w w w w';
const edges = { north: 'w', east: 'w', south: 'w', west: 'w' };
const plain = {
  sheetColumns: 3,
  sockets: [{ id: 'w' }, { id: 'd' }],
  tiles: [...'abcdef'].map((name) => ({ id: `tile ${name}`, edges })),
  maps: [{ width: 4, height: 4 }],
};

test('one fast drag paints a row of sides, and undoes or cancels as a whole', async ({ start }) => {
  const designer = await start(plain);
  const sheet = sheetOf(designer);
  await designer.press('t');
  await designer.button('d').click();
  await designer.button('Paint sides').click();
  const alongTheTop = [at(0.5, 0.15), at(2.5, 0.15)];

  await sheet.hold(alongTheTop);
  await expect(designer.saveState).toContainText('Unsaved');
  await designer.press('Escape');
  await designer.page.mouse.up();
  await expectUnchanged(designer);

  await sheet.drag(alongTheTop);
  await sheet.drag([at(0.5, 1.5), at(1.5, 1.5)], 'right');
  const top = Array(3).fill('d w w w');
  expect(await savedEdges(designer)).toEqual([...top, 'w - w w', 'w w w -', PLAIN]);
  await designer.press('Mod+Z', 'Mod+Z');
  expect(await savedEdges(designer)).toEqual(Array(6).fill(PLAIN));
});

test('corners, segments and whole tiles are painted, and Alt picks', async ({ start }) => {
  const designer = await start(plain);
  const { page } = designer;
  const sheet = sheetOf(designer);
  await designer.press('t');
  await designer.button('d').click();
  await page.getByLabel('Divide painted sides').selectOption('3 segments a side');
  await sheet.click(at(2.5, 0.07));
  await designer.button('Paint corners').click();
  await sheet.drag([at(0.9, 0.9), at(1.1, 0.9), at(1.1, 1.1), at(0.9, 1.1)]);
  await designer.button('Paint all four sides').click();
  await sheet.click(at(2.5, 1.5));
  expect(await savedEdges(designer)).toEqual([
    'w w,d d,w w',
    'w w w,d d,w',
    'w,d,w w w w',
    'w,d d,w w w',
    'd,w w w w,d',
    'd d d d',
  ]);

  await page.keyboard.down('Alt');
  await sheet.click(at(0.5, 0.07));
  await page.keyboard.up('Alt');
  await expect(designer.button('w')).toHaveAttribute('aria-current', 'true');
  await expectUnchanged(designer);
});

test('the columns are saved, and the keyboard paints', async ({ start }) => {
  const designer = await start(plain);
  const sheet = sheetOf(designer);
  await designer.press('t');
  await designer.button('d').click();
  await designer.type('Columns', 2);
  await sheet.hover(at(0.5, 2.5));
  await expect(designer.page.getByLabel('Tile under the pointer')).toHaveText('tile e');
  await sheet.element.focus();
  await designer.press('ArrowUp', 'ArrowUp', 'Enter');
  expect((await savedEdges(designer))[4]).toBe('d w w w');
  expect((await designer.save()).sheetColumns).toBe(2);
});

test('a rectangle selects, and markings are stamped and pasted', async ({ start }) => {
  const designer = await start(halls);
  const { page } = designer;
  const sheet = sheetOf(designer);
  await designer.press('t');
  await designer.button('Paint markings').click();
  await sheet.click(at(1.5, 0.5));
  await sheet.hold([at(0.5, 1.5), at(1.5, 1.5)]);
  await designer.press('Escape');
  await page.mouse.up();
  await expectUnchanged(designer);
  await sheet.drag([at(0.5, 1.5), at(1.5, 1.5)]);
  expect((await designer.save()).tiles[3]).toEqual({ ...halls.tiles[1], id: 'end' });
  await designer.press('Mod+Z');
  expect((await designer.save()).tiles).toEqual(halls.tiles);

  await designer.button('Select tiles on the sheet').click();
  await sheet.drag([at(0.5, 0.5), at(0.5, 1.5)]);
  await expect(selectedTiles(designer)).toHaveText(['rock', 'bend']);
  await sheet.hold([at(1.5, 0.5), at(1.5, 1.5)]);
  await designer.press('Escape');
  await page.mouse.up();
  await page.keyboard.down('Shift');
  await sheet.click(at(1.5, 1.5));
  await page.keyboard.up('Shift');
  await expect(selectedTiles(designer)).toHaveText(['rock', 'bend', 'end']);
  await designer.press('Mod+V');
  expect(await savedEdges(designer)).toEqual(Array(4).fill('wall door wall door'));
});

test('a drag switches tiles off in the map', async ({ start }) => {
  const designer = await start(halls);
  const sheet = sheetOf(designer);
  await designer.press('t');
  await designer.button('Switch tiles on and off').click();
  await sheet.hold([at(0.5, 0.5)]);
  await designer.press('Escape');
  await designer.page.mouse.up();
  await expectUnchanged(designer);
  await sheet.drag([at(1.5, 0.5), at(1.5, 1.5), at(0.5, 1.5)]);
  expect((await designer.save()).subsets).toEqual([{ id: 'level', tiles: ['rock'] }]);
  await designer.press('Mod+Z');
  expect((await designer.save()).subsets).toBeUndefined();
});
