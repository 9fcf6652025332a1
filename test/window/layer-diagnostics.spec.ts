import { layeredFile, plainTile } from '../support/layered';
import { expect, test } from './fixtures';

const ground = [plainTile('lawn', 'land', { tags: ['land'] }), plainTile('sea', 'land')];
const tree = plainTile('tree', 'air', { on: ['land'] });
const SIZE = { width: 12, height: 8 };

test('a layer of props without an empty tile is explained, mended, watched and reported', async ({
  start,
}) => {
  const designer = await start(layeredFile({ ground, props: [tree] }, SIZE));
  const { page } = designer;
  await expect(page.getByRole('alert')).toContainText(
    /no solution for the "props" layer exists.*must stand on land/,
  );
  await designer.button('Add an empty tile').first().click();
  await expect(designer.status).toContainText('Solved');

  await designer.press('Shift+J');
  await designer.button('Tile shares').click();
  await expect(page.getByLabel('Report status')).toContainText('layer “props”', {
    timeout: 20_000,
  });
  await expect(page.getByRole('region', { name: 'Report' })).toContainText('tree');

  await designer.press('Shift+W');
  await expect(page.getByText(/^Step \d+: solved/)).toBeVisible({ timeout: 20_000 });
});

test('a layer is ruled by the patterns of an example', async ({ start }) => {
  const rows = Array(4).fill('0 1 0 1');
  const example = { id: 'stripes', width: 4, height: 4, variants: ['lawn@0', 'sea@0'], rows };
  const props = [plainTile('air', 'air', { empty: true }), tree];
  const designer = await start({
    ...layeredFile({ ground, props }, SIZE),
    examples: [example, { ...example, id: 'copy' }],
  });
  const { page } = designer;
  await designer.button('ground').click();
  await designer.button('Map settings').click();
  await page.getByLabel('Ruled by').selectOption({ label: 'Patterns of examples' });
  await page
    .getByRole('group', { name: 'Examples that it learns from' })
    .getByRole('checkbox', { name: 'copy' })
    .uncheck();
  await expect(designer.status).toContainText('Solved');
  await designer.press('Escape');
  const saved = await designer.save();
  expect(saved.maps[0].layers.map(({ patterns }) => patterns?.examples)).toEqual([
    ['stripes'],
    undefined,
  ]);
});
