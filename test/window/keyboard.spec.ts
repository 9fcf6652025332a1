import { expect, test } from './fixtures';
import { halls } from './sets';

test('space presses a button that was reached by Tab, wherever the pointer is', async ({
  start,
}) => {
  const designer = await start(halls);
  const reach = designer.button('Reachability');
  const violations = designer.button('Violations');
  await violations.click();
  await designer.map.hover([2, 2]);
  // After a click, space over a canvas is the start of a pan.
  await designer.press('Space', 'Tab', 'Space');
  await expect(reach).toHaveAttribute('aria-pressed', 'true');
  await expect(violations).toHaveAttribute('aria-pressed', 'false');
});

test('the keyboard returns to where it was after a rename', async ({ start }) => {
  const designer = await start(halls);
  const { page } = designer;
  await designer.selectTile('hall');
  await designer.press('F2');
  await designer.typeName('passage');
  await designer.press('ArrowRight', 'F2', 'Escape', 'ArrowRight');
  await expect(page.getByLabel('Tile name')).toHaveValue('end');

  await designer.button('door').dblclick();
  await designer.typeName('gate');
  await expect(designer.button('gate')).toBeFocused();

  await designer.button('Maps').click();
  await page.getByRole('menuitem', { name: 'Rename map' }).click();
  await expect(page.getByLabel('Map name')).toBeFocused();
  await designer.typeName('cellar');
  await expect(designer.button('Maps')).toBeFocused();
});

test('the map is painted without a pointer', async ({ start }) => {
  const designer = await start({ ...halls, maps: [{ width: 5, height: 5 }] });
  await designer.button('Fit the map').click();
  await designer.press('Tab', 'Enter', 'ArrowRight', 'Space', 'ArrowDown', 'Enter', 'Delete');
  await designer.press('1', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter');
  await expect(designer.page.getByLabel('Cell under the pointer')).toContainText('(4, 3)');

  expect((await designer.save()).maps[0]).toMatchObject({
    presets: [
      { x: 2, y: 2, tiles: ['rock@0'] },
      { x: 3, y: 2, tiles: ['rock@0'] },
    ],
    markers: [{ kind: 'entrance', x: 4, y: 3 }],
  });
});

test('space with a drag pans, and paints nothing', async ({ start }) => {
  const designer = await start(halls);
  const { map, page } = designer;
  await designer.button('Fit the map').click();
  await designer.press('Tab');
  const corner = await map.locate(0, 0);
  await page.keyboard.down('Space');
  await map.drag([
    [2, 2],
    [4, 2],
  ]);
  await page.keyboard.up('Space');
  expect((await map.locate(0, 0)).x).toBeGreaterThan(corner.x);
  await expect(designer.saveState).toContainText('Saved as');
});

test('a tooltip that the focus opened goes when the pointer moves on', async ({ start }) => {
  const designer = await start(halls);
  const tip = designer.page.locator('.tip');
  await designer.button('Violations').click();
  await designer.press('Tab');
  await expect(tip).toContainText('Reachability');
  await designer.tile.hover([2, 2]);
  await expect(tip).toHaveCount(0);
  await expect(designer.button('Reachability')).toBeFocused();
});
