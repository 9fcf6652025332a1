import { encodePng } from '../../src/main/files/png';
import { paintedSheet, VILLAGE } from '../support/big-sheet';
import { expect, test } from './fixtures';
import { at, sheetOf } from './marking';

const edges = { north: 'g', east: 'g', south: 'g', west: 'g' };

test('a proposed big tile is unticked, joined on the sheet and split again', async ({ start }) => {
  const designer = await start({ sockets: [{ id: 'blank' }], tiles: [] });
  const { page } = designer;
  await designer.drop({ 'village.png': encodePng(paintedSheet(VILLAGE)) });
  await designer.button('8 by 8').click();
  await page.getByLabel('2×2 at (3, 0)').uncheck();
  await designer.button('Add tiles').click();
  await designer.button('Apply').waitFor();
  await designer.button('Cancel').click();
  await expect(designer.tileNames).toHaveCount(7);

  await designer.press('t');
  await designer.button('Make big tiles').click();
  await sheetOf(designer).drag([at(3.5, 0.5), at(4.5, 1.5)]);
  expect((await designer.save()).tiles.slice(2)).toMatchObject([
    { id: 'big tile', size: { width: 2, height: 2 }, sheetCell: { x: 3, y: 0 } },
    { id: 'tile 12', holes: [{ x: 1, y: 0 }], sheetCell: { x: 0, y: 2 } },
  ]);
  await sheetOf(designer).click(at(4.5, 1.5), 'right');
  await expect(designer.tileNames).toHaveCount(7);
});

test('a tile is made big, partly blocks, and is painted and erased whole', async ({ start }) => {
  const designer = await start({
    sockets: [{ id: 'g' }],
    tiles: [
      { id: 'grass', edges },
      { id: 'tree', edges },
    ],
    maps: [{ width: 6, height: 4 }],
  });
  await designer.selectTile('tree');
  await designer.button('Size, blocking and properties').click();
  await designer.type('Width in cells', 2);
  await designer.type('Height in cells', 2);
  await designer.button('(0, 1) blocks').click();
  await designer.type('New property', 'wood');
  await designer.type('Value of wood', 3);
  await designer.button('Size, blocking and properties').click();

  await designer.map.drag([
    [0, 3],
    [5, 3],
  ]);
  await designer.map.click([3, 3], 'right');
  await designer.settle();
  await expect(designer.status).toContainText('0 violations');
  const { tiles, maps } = await designer.save();
  expect(tiles[1]).toMatchObject({
    blocks: [{ x: 0, y: 1, width: 1, height: 1 }],
    properties: { wood: 3 },
  });
  expect(maps[0].presets).toEqual([0, 4].map((x) => ({ x, y: 2, tiles: ['tree@0'] })));
});
