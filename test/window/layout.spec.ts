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

test('the Level layout gives the map the window, and the keys of the tile’s tools', async ({
  start,
}) => {
  const designer = await start(halls);
  const { page, map, tile } = designer;
  const divider = page.getByRole('separator', { name: 'Resize the tile and the map' });
  await divider.press('ArrowRight');
  const { x: dragged } = (await divider.boundingBox())!;

  await designer.press('`');
  await expect(tile.element).toHaveCount(0);
  for (const [width, height] of [
    [1024, 640],
    [1920, 1080],
    [1280, 720],
  ]) {
    await page.setViewportSize({ width, height });
    await expect
      .poll(async () => {
        const box = (await map.element.boundingBox())!;
        return (box.width * box.height) / (width * height);
      })
      .toBeGreaterThanOrEqual(0.7);
    await expect(designer.tileNames.first()).toBeInViewport();
  }

  await designer.press('e');
  await expect(designer.button('Erase from the map')).toHaveAttribute('aria-pressed', 'true');
  await designer.press('b', 'g', 'b');
  await expect(designer.button('Paint freehand')).toHaveAttribute('aria-pressed', 'true');

  await designer.shell.menu('Draw', 'Pencil');
  await expect(tile.element).toBeVisible();
  expect((await divider.boundingBox())!.x).toBeCloseTo(dragged, 0);
});

test('a change of layout loses nothing, and keys act on what is in sight', async ({ start }) => {
  const layers = [{ id: 'floor' }, { id: 'top' }];
  const designer = await start({
    ...halls,
    version: 2,
    maps: [{ id: 'map', width: 6, height: 6, layers }],
  });
  const { page, map } = designer;
  const search = page.getByPlaceholder('Search');
  await page.setViewportSize({ width: 1024, height: 640 });
  await search.fill('e');
  await designer.button('Symmetry').click();
  await designer.press('F3');
  await expect(search).toHaveValue('e');
  await designer.draft('Seed', 77);
  await designer.press('F3');
  await expect(designer.button('Undo set seed')).toBeEnabled();
  await expect(designer.tile.element).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await designer.press('F3');
  await designer.tileNames.first().click();
  await designer.press('m');
  await map.drag([
    [1, 1],
    [3, 2],
  ]);
  await expect(designer.button('Select no cells')).toBeInViewport({ ratio: 1 });
  await designer.press('Shift+P');
  await expect(designer.button('Undo pin selection')).toBeEnabled();
  await designer.press('Delete');
  await expect(designer.button('Undo unpin selection')).toBeEnabled();
  await designer.tileNames.first().click();
  await designer.press('Mod+C');
  await expect(page.getByText('Stamp of 3×2')).toBeVisible();
  await designer.press('b', 'Mod+V');
  await expect(designer.button('Place the stamp')).toHaveAttribute('aria-pressed', 'true');

  await designer.tileNames.first().click();
  await designer.press('F6');
  await expect(map.element).toBeFocused();
  await designer.press('Shift+F6');
  await expect(page.getByRole('listbox', { name: 'Tiles' })).toBeFocused();

  await designer.button('top').press('F2');
  await designer.typeName('roof');
  await expect(designer.button('Hide roof')).toBeVisible();

  await designer.press('w');
  await designer.button('Walkable sockets').click();
  await page.getByRole('checkbox', { name: 'wall' }).check();
  await designer.press('Escape');
  expect((await designer.save()).sockets).toContainEqual(
    expect.objectContaining({ id: 'wall', walkable: true }),
  );

  await designer.shell.menu('View', 'Tiles and sockets');
  await expect(page.getByRole('menu')).toHaveCount(0);
  await expect(search).not.toBeInViewport();
  await designer.press('Shift+T');
  await expect(search).toBeInViewport();
  await expect(designer.tile.element).toHaveCount(0);

  await designer.save();
  await page.reload();
  await designer.ready();
  await expect(designer.button('Level layout')).toHaveAttribute('aria-pressed', 'true');
});

test('marks can be hidden, and a problem does not move the map', async ({ start }) => {
  const designer = await start({
    sockets: [{ id: 'a' }, { id: 'b' }],
    tiles: ['a', 'b'].map((id) => ({ id, edges: { north: id, east: id, south: id, west: id } })),
    maps: [{ id: 'map', width: 3, height: 3 }],
  });
  const { page, map } = designer;
  const box = await map.element.boundingBox();
  const picture = async () => {
    await page.mouse.move(0, 0);
    await designer.settle();
    return (await map.element.screenshot()).toString('base64');
  };
  await map.click([0, 0]);
  const framed = await picture();
  await designer.shell.menu('View', 'Preset frames');
  await expect.poll(picture).not.toBe(framed);
  const bare = await picture();

  await designer.press('3');
  await map.click([1, 1]);
  await designer.press('p');
  await expect.poll(picture).not.toBe(bare);
  await designer.shell.menu('View', 'Marker badges');
  await expect.poll(picture).toBe(bare);

  await designer.selectTile('b');
  await map.click([1, 0]);
  const count = page.getByRole('button', { name: /^Show \d+ problem/ });
  await expect(count).toBeVisible();
  expect(await map.element.boundingBox()).toEqual(box);
  await count.click();
  await expect(page.getByRole('list', { name: 'Problems' })).toBeInViewport();
});
