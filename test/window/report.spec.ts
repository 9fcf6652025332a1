import { showDock } from './dock';
import { expect, test } from './fixtures';
import { halls } from './sets';

/** Halls that cannot end, placed at random with no second try, fail on some seeds. */
const chancy = {
  ...halls,
  tiles: halls.tiles.slice(0, 3),
  maps: [{ id: 'level', width: 6, height: 5, seed: 1, order: 'random', recovery: 'stop' }],
};

test('a report leads to its seeds, and says when it is out of date', async ({ start }) => {
  const designer = await start(chancy);
  const { page } = designer;
  const status = page.getByRole('status', { name: 'Report status' });
  await designer.press('Shift+J');
  await expect(status).toHaveText('Seeds 1 to 100 of “level”', { timeout: 20_000 });

  await page.getByLabel('Order of the seeds').selectOption('Failures first');
  const first = page.getByRole('group', { name: 'Seeds', exact: true }).getByRole('button').first();
  await expect(first).toHaveAccessibleName(/^Seed \d+, no map$/);
  await designer.button('Figures').click();
  await page.getByRole('button', { name: /^No map seed/ }).click();
  await expect(designer.status).toContainText('Not found');
  const chart = page.getByRole('slider', { name: 'Diversity by seed' });
  await chart.press('End');
  await chart.press('Enter');
  await expect(page.getByLabel('Seed', { exact: true })).toHaveValue('100');
  await page.getByRole('button', { name: /^Highest seed/ }).click();
  await expect(designer.status).toContainText('Solved');
  await expect(status).toContainText('Seeds 1 to 100');

  await designer.button('Contradictions').click();
  await expect(page.getByRole('img', { name: /^Heat map of \d+ contradictions/ })).toBeVisible();
  expect(await designer.map.colorAt([2, 2], 2)).toBe('#00000000');
  await designer.button('Contradictions on the map').click();
  await expect.poll(() => designer.map.colorAt([2, 2], 2)).not.toBe('#00000000');

  await designer.type('Weight', 3);
  await expect(status).toContainText('Changed since this run');
  await designer.press('Mod+Z');
  await expect(status).toContainText('Seeds 1 to 100');
});

test('a typed share becomes a field, and weights are tuned in one undo step', async ({ start }) => {
  const designer = await start({ ...halls, maps: [{ id: 'level', width: 32, height: 32 }] });
  const { page } = designer;
  await showDock(designer.page, 'Report');
  await designer.button('Tile shares').click();
  await designer.type('Share asked for rock', 60);
  const rock = page.getByRole('row', { name: /^rock/ });
  await expect(rock).toContainText(/(5[7-9]|6[0-2])(\.\d)?%/, { timeout: 20_000 });
  expect((await designer.save()).maps[0].fields).toEqual([{ tile: 'rock', share: 0.6 }]);
  await designer.press('Mod+Z');

  await designer.button('Tune weights').click();
  await designer.button('Apply').click({ timeout: 25_000 });
  expect((await designer.save()).tiles[0].tunedBy).toBeGreaterThan(0);
  await designer.press('Mod+Z');
  await expect(page.getByLabel('Weight', { exact: true })).toHaveValue('1');
  await expect(designer.button('Undo')).toBeDisabled();
});

test('the strip marks failed seeds, stays put on a pick, and follows edits', async ({ start }) => {
  const designer = await start(chancy);
  const strip = designer.page.getByRole('group', { name: 'Other seeds' });
  const seeds = strip.getByRole('button', { name: /^Seed/ });
  const failed = strip.getByRole('button', { name: /no map$/ });
  await designer.button('Other seeds').click();
  await expect(seeds.last()).toHaveAttribute('aria-busy', 'false', { timeout: 20_000 });
  const listed = await seeds.allTextContents();

  await strip
    .getByRole('button', { name: /^Seed \d+$/, pressed: false })
    .first()
    .click();
  await expect(designer.status).toContainText('Solved');
  await failed.last().click();
  await expect(designer.status).toContainText('Not found');
  await expect(failed.last()).toHaveAttribute('aria-pressed', 'true');
  expect(await seeds.allTextContents()).toEqual(listed);

  await designer.type('Map height', 1);
  await expect(seeds.last()).toHaveAttribute('aria-busy', 'false');
  await expect(failed).toHaveCount(0);
  const count = await seeds.count();
  await designer.button('More seeds').click();
  await expect(seeds.first()).toHaveText(String(1 + count));
});
