import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './fixtures';
import { halls } from './sets';

test('presets take any orientation, and outlast a reroll', async ({ start }) => {
  const designer = await start(halls);
  await designer.selectTile('bend');
  await designer.press('z', 'z');
  await designer.map.click([4, 4]);
  await designer.press('a');
  await designer.map.click([7, 1]);
  await designer.press('r');
  await expect(designer.page.getByLabel('Seed', { exact: true })).not.toHaveValue('1');
  expect(await designer.readCell([4, 4])).toBe('bend (turned half round)');
  expect((await designer.save()).maps[0].presets).toEqual([
    { x: 7, y: 1, tiles: ['bend'] },
    { x: 4, y: 4, tiles: ['bend@2'] },
  ]);
});

test('a kept map stays, and shows the seams that new rules make illegal', async ({ start }) => {
  const rock = { ...halls, tiles: halls.tiles.slice(0, 1), maps: [{ width: 3, height: 2 }] };
  const designer = await start(rock);
  await designer.press('k');
  await expect(designer.status).toHaveText('Kept · 0 violations');
  await designer.button('door').click();
  await designer.mark('east', 8);
  await expect(designer.status).toContainText('4 violations');
  expect((await designer.save()).maps[0].kept.rows).toEqual(['0 0 0', '0 0 0']);

  await designer.press('Mod+J');
  // The tileset's own problems arrive later, and move the rows.
  await expect(designer.page.getByLabel('Problem counts')).toHaveAttribute('aria-busy', 'false');
  await designer.button('Allow in whole tileset').first().click();
  await expect(designer.status).toContainText('0 violations');
});

test('an impossible map shows the rest, and names the cell that nothing fits', async ({
  start,
}) => {
  const presets = [
    { x: 1, y: 1, tiles: ['hall@0'] },
    { x: 3, y: 1, tiles: ['rock'] },
  ];
  const tiles = halls.tiles.slice(0, 2);
  const designer = await start({ ...halls, tiles, maps: [{ width: 5, height: 3, presets }] });
  await expect(designer.page.getByRole('alert')).toHaveText(
    'No map exists: hall (as drawn) at (1, 1) and rock at (3, 1) need a tile with door on its west and wall on its east.',
  );
  expect(await designer.readCell([2, 1])).toBe('no tile');
  expect(await designer.readCell([0, 1])).toBe('hall (as drawn)');
});

test('each map of a file has its own settings', async ({ start }) => {
  const designer = await start(halls);
  const { page, shell } = designer;
  await shell.menu('Map', 'New map');
  await shell.menu('Map', 'Rename map');
  await expect(page.getByLabel('Map name')).toBeFocused();
  await designer.typeName('cellar');
  await designer.button('Map settings').click();
  await page.getByLabel('Wrap', { exact: true }).selectOption('Wraps east to west');
  await page.getByLabel('Border', { exact: true }).selectOption('Set for each side');
  await expect(page.getByLabel('When stuck')).toBeHidden();
  await designer.button('Advanced').click();
  await page.getByLabel('When stuck').selectOption('Backtrack');
  await designer.button('Advanced').click();
  await expect(designer.button('Advanced When stuck: backtrack')).toBeVisible();
  await page.getByLabel('Border on the north').selectOption('door');
  await designer.press('Escape');

  const [level, cellar] = (await designer.save()).maps;
  expect(level).toEqual(halls.maps[0]);
  expect(cellar).toMatchObject({ id: 'cellar', width: 32, wrap: 'x', border: { north: 'door' } });
});

test('the wheel zooms at the pointer, and the middle button pans', async ({ start }) => {
  const designer = await start(halls);
  const { map, page } = designer;
  const [pivot, corner] = [await map.locate(7.5, 2.5), await map.locate(0, 0)];
  await map.hover([7, 2]);
  await page.mouse.wheel(0, -100);
  await expect.poll(async () => (await map.locate(0, 0)).x).toBeLessThan(corner.x);
  expect(Math.abs((await map.locate(7.5, 2.5)).x - pivot.x)).toBeLessThan(2);

  await page.mouse.down({ button: 'middle' });
  await page.mouse.move(pivot.x - 50, pivot.y);
  await page.mouse.up({ button: 'middle' });
  expect(Math.abs((await map.locate(7.5, 2.5)).x - (pivot.x - 50))).toBeLessThan(2);

  await designer.press('f');
  expect(await map.locate(0, 0)).toEqual(corner);
  await expect(designer.saveState).toContainText('Saved as');
});

test('a long search is dropped for a newer one', async ({ start }) => {
  const designer = await start(halls);
  await designer.type('Map width', 2048);
  await designer.type('Map height', 2048);
  await expect(designer.status).toHaveAttribute('aria-busy', 'true');
  await designer.press('Mod+Z', 'Mod+Z');
  expect(await designer.readCell([9, 7])).toMatch(/^(rock|hall|bend|end)/);
});

test('a worker that crashes is replaced, and the window says so', async ({ start, folder }) => {
  test.skip(test.info().project.name === 'electron', 'Playwright drops NODE_OPTIONS there');
  const saboteur = join(folder, 'crash.cjs');
  writeFileSync(
    saboteur,
    `const { parentPort, threadId } = require('node:worker_threads');
     if (threadId === 1) {
       const post = parentPort.postMessage.bind(parentPort);
       parentPort.postMessage = (reply) => (reply.id === 2 ? process.exit(7) : post(reply));
     }`,
  );
  const designer = await start(halls, { NODE_OPTIONS: `--require ${JSON.stringify(saboteur)}` });
  await designer.press('r');
  await expect(designer.page.getByRole('alert')).toContainText('The solver crashed (exit code 7)');
  await designer.settle();
  await expect(designer.status).toContainText('Solved');
});

test('the click that closes a flyout or a menu paints nothing', async ({ start }) => {
  const designer = await start(halls);
  const { page, map, tile } = designer;
  for (const [opener, role, canvas] of [
    ['Map settings', 'dialog', map],
    ['Maps', 'menu', map],
    ['Settings of door', 'dialog', tile],
  ] as const) {
    await designer.button(opener).click();
    await expect(page.getByRole(role)).toBeVisible();
    await canvas.click(canvas === map ? [0, 7] : [7, 0]);
    await expect(page.getByRole(role)).toHaveCount(0);
    await expect(designer.saveState).toContainText('Saved as');
  }
  await map.click([0, 7]);
  await expect(designer.saveState).toContainText('Unsaved');
});

test('a marker does not take the place of another', async ({ start }) => {
  const markers = [
    { kind: 'entrance', x: 1, y: 1 },
    { kind: 'exit', x: 5, y: 5 },
  ];
  const designer = await start({ ...halls, maps: [{ ...halls.maps[0], markers }] });
  await designer.press('2');
  await designer.map.drag([
    [3, 1],
    [1, 1],
  ]);
  await expect(designer.page.getByRole('alert')).toContainText('The entrance is at (1, 1)');
  await expect(designer.saveState).toContainText('Saved as');
  expect((await designer.save()).maps[0].markers).toEqual(markers);
});

test('a failure neither covers nor moves the map, and its holes are one problem', async ({
  start,
}) => {
  const presets = [0, 2].flatMap((y) => [
    { x: 1, y, tiles: ['hall@0'] },
    { x: 3, y, tiles: ['rock'] },
  ]);
  const tiles = halls.tiles.slice(0, 2);
  const designer = await start({ ...halls, tiles, maps: [{ width: 5, height: 3, presets }] });
  const { page, map, shell } = designer;
  const canvas = (await map.element.boundingBox())!;
  // The note is at its tallest once the cause has been found.
  await expect(page.getByRole('button', { name: /cause/i })).toBeVisible();
  const failure = (await page.getByRole('alert').boundingBox())!;
  expect(failure.y).toBeGreaterThan((await map.locate(5, 3)).y);
  await expect(page.getByRole('button', { name: /^error: No tile fits/ })).toHaveText([
    /in \d+ cells, the first at \(\d, 0\)/,
  ]);

  await shell.menu('Map', 'Clear all presets');
  await expect(designer.status).toContainText('Solved');
  expect(await map.element.boundingBox()).toEqual(canvas);
});

test('with nothing to walk on, the map stays bright and the legend says why', async ({ start }) => {
  const designer = await start({ ...halls, tiles: halls.tiles.slice(0, 1) });
  const legend = designer.page.getByRole('status', { name: 'Reachability legend' });
  await designer.press('w');
  await expect(legend).toContainText('No tile has a walkable socket');
  expect(await designer.map.colorAt([2, 2], 1)).toBe('#00000000');
  await designer.button('door is walkable').click();
  await expect(legend).toContainText('No socket is walkable');
});
