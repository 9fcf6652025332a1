import { terrainTiles } from '../support/layered';
import { addConstraint } from './dock';
import { expect, test } from './fixtures';

const coast = {
  version: 2,
  sockets: [{ id: 'land', walkable: true }, { id: 'water' }],
  tiles: [...terrainTiles().map((tile) => ({ ...tile, tags: undefined })), { id: 'tower' }],
  maps: [{ id: 'map', width: 16, height: 12 }],
};

test('a tile without sockets is scattered, and its settings are found again', async ({ start }) => {
  const designer = await start(coast);
  const { page } = designer;
  await designer.tileNames.filter({ hasText: 'tower' }).click();
  await designer.button('Scatter…').click();
  await page.getByLabel('Amount').selectOption({ label: 'Exactly' });
  await designer.type('Number', 3);
  await expect(page.getByText('3 placed')).toBeVisible();
  await designer.button('Scatter').click();

  await designer.button('Stands on land').click();
  await expect(page.getByLabel('Number')).toHaveValue('3');
  await designer.button('Cancel').click();
  await designer.map.click([8, 6]);
  const [ground, props] = (await designer.save()).maps[0].layers;
  expect([ground.presets ?? [], props.presets.length]).toEqual([[], 1]);
  expect([ground.id, props.counts]).toEqual(['ground', [{ tile: 'tower', min: 3, max: 3 }]]);
});

test('a wide terrain brush mends a kept map, which stays kept', async ({ start }) => {
  const designer = await start(coast);
  await designer.settle();
  await designer.press('K', 'Shift+4', 'Shift+>', 'Shift+>', 'Shift+>', 'Shift+>');
  await designer.page.getByLabel('Socket to paint').selectOption('water');
  await designer.map.click([8, 6]);
  await designer.settle();
  await expect(designer.status).toHaveText(/^Kept.* 0 violations/);
  const [{ seams, kept }] = (await designer.save()).maps;
  expect([seams.length, kept.painted]).toEqual([21, undefined]);
  expect(kept.variants[kept.rows[6].split(' ')[8]]).toBe('c0@0');
});

test('constraints are added, changed and removed as sentences', async ({ start }) => {
  const designer = await start({ ...coast, tiles: terrainTiles() });
  const { page } = designer;
  await designer.selectTile('c5');
  await addConstraint(page, 'Join tiles up');
  await addConstraint(page, 'Keep tiles apart');
  await designer.button('Delete constraint 1').click();
  await designer.type('Steps, in constraint 1', 2);
  await page.getByLabel('From, in constraint 1').selectOption('land');
  const { maps, tiles } = await designer.save();
  expect(maps[0].constraints).toEqual([{ kind: 'apart', tag: 'c5', from: 'land', min: 2 }]);
  expect(tiles[5].tags).toEqual(['c5']);
});
