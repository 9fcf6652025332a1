import { layeredFile, plainTile, terrainTiles } from '../support/layered';
import { expect, test } from './fixtures';

const SIZE = { width: 12, height: 8 };
const rowsOf = (page) => page.getByRole('region', { name: 'Layers' }).getByRole('listitem');

test('a layer is added blank, painted, hidden, locked, moved and undone', async ({ start }) => {
  const file = layeredFile({ ground: [plainTile('grass', 'land'), plainTile('hut', 'wood')] });
  const subsets = [{ id: 'lawn', tiles: ['grass'] }];
  const designer = await start({ ...file, subsets, maps: [{ ...SIZE, subset: 'lawn' }] });
  const { page, map } = designer;
  await expect(rowsOf(page)).toHaveCount(0);
  const grass = await map.colorAt([3, 3]);
  await designer.button('Maps').click();
  await page.getByRole('menuitem', { name: 'Add layer' }).click();
  await expect(rowsOf(page)).toHaveText(['layer', 'ground']);

  await designer.selectTile('hut');
  await map.drag([
    [3, 3],
    [4, 3],
  ]);
  expect(await designer.readCell([3, 3])).toMatch(/^layer: hut/);
  await expect(page.getByLabel('Cell under the pointer')).toContainText('ground: grass');
  await expect(designer.status).toContainText('Solved');
  await expect.poll(() => map.colorAt([3, 3])).not.toBe(grass);
  await designer.button('Hide layer').click();
  await expect.poll(() => map.colorAt([3, 3])).toBe(grass);
  await designer.button('Show layer').click();

  await designer.button('Lock layer').click();
  await map.click([6, 6]);
  await expect(page.getByText('The layer “layer” is locked.').first()).toBeVisible();
  await designer.button('layer').dblclick();
  await designer.typeName('huts');
  const saved = await designer.save();
  expect(saved.maps[0].layers[1]).toMatchObject({ id: 'huts', locked: true });
  expect(saved.maps[0].layers[1].presets).toHaveLength(2);
  expect(saved.subsets[1].tiles).toEqual(['hut', 'empty']);

  await designer.button('huts').dragTo(designer.button('ground'));
  await expect(rowsOf(page)).toHaveText(['ground', 'huts']);
  await designer.press('Alt+Shift+ArrowUp');
  await expect(rowsOf(page)).toHaveText(['huts', 'ground']);
  await designer.press(...Array(6).fill('Mod+Z'));
  await expect(rowsOf(page)).toHaveCount(0);
});

test('a zone follows a painted plan, and a failure names its layer', async ({ start }) => {
  const file = layeredFile(
    {
      plan: [plainTile('hill', 'any'), plainTile('sea', 'any', { weight: 0 })],
      ground: terrainTiles(),
    },
    SIZE,
    { plan: { hidden: true, scale: 4 }, ground: { zones: [{ id: 'sea', subset: 'water' }] } },
  );
  const subsets = [...file.subsets, { id: 'water', tiles: ['c0'] }, { id: 'nothing', tiles: [] }];
  const designer = await start({ ...file, subsets });
  const { page, map } = designer;
  await designer.button('plan').click();
  await designer.selectTile('sea');
  await map.click([2, 1]);
  await designer.button('ground').click();
  await designer.shell.menu('Map', 'Tools', 'Paint zones');
  await designer.button('Zone settings').click();
  await page.getByLabel('Layer that the zone follows').selectOption('plan');
  await designer.type('Inset of the zone', 0);
  await page.getByLabel('Natural borders').uncheck();
  await designer.press('Escape');
  expect(await designer.readCell([8, 4])).toMatch(/^ground: c0/);
  await expect(page.getByLabel('Cell under the pointer')).toContainText('zone: sea · plan: sea');

  await page.getByLabel('Tiles in use').selectOption('nothing');
  await designer.button('plan').click();
  await expect(designer.status).toContainText('in the layer “ground”');
  await designer.button('Go there').click();
  await expect(designer.button('ground')).toHaveAttribute('aria-current', 'true');
});

test('a new plan takes tiles of the ground side by side', async ({ start }) => {
  const designer = await start(layeredFile({ ground: terrainTiles() }, { width: 24, height: 16 }));
  await designer.shell.menu('Map', 'Layers', 'Add plan');
  for (const [x, tile] of ['c0', 'c15'].entries()) {
    await designer.page.getByLabel('Search tiles').fill(tile);
    await designer.tileNames.first().click();
    await designer.map.click([x, 1]);
  }
  expect(await designer.readCell([1, 1])).toMatch(/^plan: c15/);
  expect(await designer.readCell([2, 1])).toMatch(/^plan: empty/);
  await expect(designer.status).toContainText('Solved');
});
