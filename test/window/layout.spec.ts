import { expect, test } from './fixtures';
import { halls } from './sets';

test('dividers are dragged to their limits within the security policy', async ({ start }) => {
  const { page } = await start(halls);
  for (const [name, axis] of [
    ['Resize the tile and the map', 'x'],
    ['Resize the socket list', 'y'],
  ] as const) {
    const divider = page.getByRole('separator', { name });
    const before = (await divider.boundingBox())!;
    const grip = { x: before.x + before.width / 2, y: before.y + before.height / 2 };
    await page.mouse.move(grip.x, grip.y);
    await page.mouse.down();
    for (const at of [20, 10, grip[axis], 700, 710, 1200, 1210]) {
      const to = { ...grip, [axis]: axis === 'y' ? Math.min(at, 715) : at };
      await page.mouse.move(to.x, to.y);
    }
    await expect(page.locator('body')).toHaveCSS('cursor', /resize$/);
    await page.mouse.up();
    expect((await divider.boundingBox())![axis]).toBeGreaterThan(before[axis]);
  }
});

test('the smallest window shows every variant and tool, and the map bar in one row', async ({
  start,
}) => {
  const tiles = [{ ...halls.tiles[2], orientations: 'all' }];
  const designer = await start({ ...halls, tiles });
  const { page } = designer;
  await page.setViewportSize({ width: 960, height: 560 });
  const variants = page.getByRole('group', { name: 'Variants' }).getByRole('button');
  await expect(variants).toHaveCount(8);
  await expect(variants.last()).toBeInViewport({ ratio: 1 });

  await designer.press('b');
  for (const name of ['Tile tools', 'Map tools']) {
    const rail = page.getByRole('toolbar', { name });
    const [outer, last] = [
      await rail.boundingBox(),
      await rail.getByRole('button').last().boundingBox(),
    ];
    expect(last.x + last.width).toBeLessThan(outer.x + outer.width);
    expect(last.y + last.height).toBeLessThan(outer.y + outer.height);
  }

  await page.getByRole('separator', { name: 'Resize the tile and the map' }).press('End');
  const settings = designer.button('Map settings');
  await expect(settings).toBeInViewport({ ratio: 1 });
  expect((await settings.boundingBox())!.y).toBe((await designer.button('Maps').boundingBox())!.y);
});
