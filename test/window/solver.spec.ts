import { addConstraint } from './dock';
import { expect, test } from './fixtures';
import { halls } from './sets';

test('a count on a tag is met, saved, and named when it cannot be', async ({ start }) => {
  const designer = await start(halls);
  const { page } = designer;
  await designer.selectTile('rock');
  await designer.button('Tags').click();
  await designer.type('Tile tags', 'solid, dull');
  await designer.press('Escape');
  await addConstraint(page, 'Limit how many of a tile');
  await page.getByLabel('Subject of count 1').selectOption('Any tagged solid');
  await designer.type('At least, in count 1', 81);
  await expect(page.getByRole('alert')).toHaveText(
    'No map exists that has at least 81 tagged "solid". The map has only 80 cells. A map can be made with at least 80 tagged "solid".',
  );
  await page.getByRole('tab', { name: 'Problems' }).click();
  await expect(
    page.getByText(/The map must have at least 81 tagged "solid", and has/),
  ).toBeVisible();
  await page.getByRole('tab', { name: 'Constraints' }).click();

  await designer.type('At most, in count 1', 80);
  await expect(designer.status).toHaveText(/^Solved in [^·]+ · 0 violations/);
  await designer.type('At most, in count 1', ' ');
  await designer.press('Escape');
  const { tiles, maps } = await designer.save();
  expect([tiles[0].tags, maps[0].counts]).toEqual([['solid', 'dull'], [{ tag: 'solid', min: 80 }]]);
});

test('joining everything leaves one region', async ({ start }) => {
  const fork = { ...halls.tiles[2], id: 'fork', edges: { ...halls.tiles[2].edges, south: 'door' } };
  const designer = await start({
    ...halls,
    tiles: [...halls.tiles, fork],
    maps: [{ width: 40, height: 40 }],
  });
  await expect(designer.status).toContainText(/\d\d regions/);
  await designer.button('Map settings').click();
  await designer.page.getByLabel('Must join').selectOption('Everything walkable');
  await expect(designer.status).toContainText('· 1 region ·');
});

test('a large map shows its progress, and gives way to the next edit', async ({ start }) => {
  const designer = await start({ ...halls, maps: [{ width: 2048, height: 1, connect: 'all' }] });
  await designer.type('Map height', 2048);
  const bar = designer.page.getByRole('progressbar', { name: 'Solving' });
  await expect
    .poll(() => bar.evaluate((it: HTMLProgressElement) => it.value), { timeout: 60_000 })
    .toBeGreaterThan(0);
  await designer.type('Map height', 2);
  await designer.settle();
  await expect(bar).toBeHidden();
});
