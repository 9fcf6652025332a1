import { expect, test } from './fixtures';
import { savedEdges, selectedTiles } from './marking';
import { halls, twoMaps } from './sets';

test('Ctrl and Shift select many, which change and go in one step each', async ({ start }) => {
  const designer = await start(halls);
  const { tileNames } = designer;
  await designer.selectTile('rock');
  await tileNames.nth(2).click({ modifiers: ['Shift'] });
  await tileNames.nth(1).click({ modifiers: ['ControlOrMeta'] });
  await expect(selectedTiles(designer)).toHaveText(['rock', 'bend']);
  await expect(designer.button('Orientations')).toHaveText('Mixed');

  await designer.type('Weight', 4);
  await designer.type('Shared tags', 'old, stone');
  await designer.choose('Orientations', 'Both flips');
  const changed = { weight: 4, tags: ['old', 'stone'], orientations: 'flips' };
  expect((await designer.save()).tiles).toMatchObject([changed, halls.tiles[1], changed, {}]);

  await designer.button('Delete 2 tiles').click();
  await expect(tileNames).toHaveText(['hall', 'end']);
  await designer.press('Mod+Z', 'Mod+Z', 'Mod+Z', 'Mod+Z');
  expect((await designer.save()).tiles).toEqual(halls.tiles);
});

test('the keyboard selects ranges, single tiles and all that a tag finds', async ({ start }) => {
  const tiles = halls.tiles.map((tile, index) => ({ ...tile, tags: index % 2 ? ['way'] : [] }));
  const designer = await start({ ...halls, tiles });
  const selected = selectedTiles(designer);
  await designer.selectTile('rock');
  await designer.press('Mod+Shift+C', 'Shift+ArrowRight', 'Mod+End', 'Space');
  await expect(selected).toHaveText(['rock', 'hall', 'end']);
  await designer.press('Escape');
  await expect(selected).toHaveText(['end']);

  await designer.draft('Search tiles', 'way');
  await designer.page.getByRole('listbox', { name: 'Tiles' }).focus();
  await designer.press('Mod+A', 'Mod+Shift+V');
  await expect(selected).toHaveText(['hall', 'end']);
  const rock = 'wall wall wall wall';
  expect(await savedEdges(designer)).toEqual([rock, rock, 'door door wall wall', rock]);
});

test('a subset is made, edited, shared between maps and deleted', async ({ start }) => {
  const designer = await start(twoMaps);
  const { page, tileNames } = designer;
  await designer.selectTile('rock');
  await tileNames.nth(1).click({ modifiers: ['Shift'] });
  await expect(designer.button('Subsets')).toBeHidden();
  await designer.shell.menu('Tile', 'Subsets', 'New subset of the selected tiles');
  await expect(page.getByLabel('Subset name')).toBeFocused();
  await designer.typeName('plain');
  await expect(tileNames.nth(2)).toHaveAccessibleDescription('bend is off in this map');

  await designer.selectTile('hall');
  await designer.press('Shift+T');
  for (const x of [0, 3, 6, 9]) expect(await designer.readCell([x, 4])).toBe('rock');
  await designer.addTile('moss');
  expect((await designer.save()).subsets).toEqual([{ id: 'plain', tiles: ['rock', 'moss'] }]);

  await page.getByRole('combobox', { name: 'Map', exact: true }).selectOption('cellar');
  await expect(page.getByLabel('Tiles in use')).toHaveValue('');
  await designer.button('Map settings').click();
  await page.getByLabel('Subset of this map').selectOption('plain');
  await designer.press('Escape');
  expect((await designer.save()).maps).toMatchObject([{ subset: 'plain' }, { subset: 'plain' }]);

  await designer.shell.menu('Tile', 'Subsets', 'Delete subset');
  await expect(designer.saveState).toContainText('Unsaved');
  expect(JSON.stringify(await designer.save())).not.toContain('subset');
});

test('a long list holds only the tiles near sight, and still reaches them all', async ({
  start,
}) => {
  const tiles = Array.from({ length: 1500 }, (_, index) => ({
    ...halls.tiles[0],
    id: `t${index}`,
  }));
  const designer = await start({ ...halls, tiles });
  const entry = (name: string) => designer.tileNames.filter({ hasText: name });
  await designer.selectTile('t1');
  expect(await designer.tileNames.count()).toBeLessThan(400);
  // Nothing tells whether a wheel event has reached the list, so it is turned until one has.
  await expect(async () => {
    await designer.page.getByRole('region', { name: 'Tiles', exact: true }).hover();
    await designer.page.mouse.wheel(0, 1e6);
    await expect(entry('t1499')).toBeInViewport({ timeout: 2000 });
  }).toPass({ timeout: 20_000 });
  await entry('t1498').click({ modifiers: ['Shift'] });
  await expect(designer.page.getByText('1498 tiles selected')).toBeVisible();
  await designer.press('Home');
  await expect(entry('t0')).toBeInViewport();
  await designer.press('End', 'n');
  await expect(entry('tile')).toBeInViewport({ ratio: 1 });
});

test('a large set shows a hundred tiles in either layout, in groups that fold and can be changed', async ({
  start,
}) => {
  const tiles = ['wall', 'roof', 'lawn', 'pond'].flatMap((kind) =>
    Array.from({ length: 33 }, (_, index) => ({ ...halls.tiles[0], id: `${kind} ${index}` })),
  );
  const designer = await start({ ...halls, tiles });
  const { page, tileNames } = designer;
  await page.setViewportSize({ width: 1280, height: 720 });
  const inSight = () =>
    tileNames.evaluateAll((entries) => {
      const room = entries[0].closest('.scroller').getBoundingClientRect();
      const boxes = entries.map((entry) => entry.getBoundingClientRect());
      return boxes.filter(({ top, bottom }) => top >= room.top && bottom <= room.bottom).length;
    });
  await expect.poll(inSight).toBeGreaterThanOrEqual(100);
  await designer.press('F3');
  await expect(designer.tile.element).toBeHidden();
  await expect.poll(inSight).toBeGreaterThanOrEqual(100);

  await designer.selectTile('wall 32');
  await designer.press('Enter');
  await expect(tileNames.first()).toHaveAccessibleName('wall, 33 tiles, folded');
  await designer.press('ArrowDown', 'Shift+ArrowRight', 'Mod+G');
  await designer.typeName('tiled');
  await expect(selectedTiles(designer)).toHaveText(['roof 0', 'roof 1']);
  await tileNames.filter({ hasText: 'roof 9' }).dragTo(tileNames.filter({ hasText: 'roof 0' }));
  const grouped = (await designer.save()).tiles.filter(({ group }) => group === 'tiled');
  expect(grouped.map(({ id }) => id)).toEqual(['roof 9', 'roof 0', 'roof 1']);

  await designer.draft('Search tiles', 'wall 7');
  await expect(tileNames).toHaveText(['wall 7', 'wall 17', 'wall 27']);
  await designer.shell.menu('Tile', 'List', 'Dense tile list');
  await expect(tileNames.getByText('wall 7')).toHaveCSS('opacity', '1');
  await tileNames.first().dblclick();
  await expect(page.getByLabel('Tile name')).toHaveValue('wall 7');
});
