import { Canvas } from './designer';
import type { Designer } from './designer';
import { showDock } from './dock';
import { expect, test } from './fixtures';
import { halls, twoMaps } from './sets';

const statusOf = ({ page }: Designer) => page.getByRole('status', { name: 'Report status' });
const seedOf = ({ page }: Designer) => page.getByLabel('Seed', { exact: true });
const showMap = ({ page }: Designer, id: string) =>
  page.getByRole('combobox', { name: 'Map', exact: true }).selectOption(id);

async function runReport(designer: Designer) {
  await showDock(designer.page, 'Report');
  await expect(statusOf(designer)).toContainText('Seeds 1 to 100', { timeout: 20_000 });
}

async function renameMap(designer: Designer, name: string) {
  await designer.shell.menu('Map', 'Rename map');
  await designer.type('Map name', name);
}

test('a report shows only with its own map, through switching, renaming and deleting', async ({
  start,
}) => {
  const designer = await start(twoMaps);
  const { page } = designer;
  const highest = page.getByRole('button', { name: /^Highest seed/ });
  await runReport(designer);

  await showMap(designer, 'cellar');
  await expect(designer.button('Run 100 seeds')).toBeVisible();
  await designer.button('Tile shares').click();
  await expect(page.getByRole('row', { name: /rock/ })).toContainText('–');
  await designer.button('Figures').click();

  await showMap(designer, 'level');
  await renameMap(designer, 'attic');
  await expect(statusOf(designer)).toHaveText('Seeds 1 to 100 of “attic”');
  const seed = /\d+/.exec((await highest.textContent())!)![0];
  await highest.click();
  await expect(seedOf(designer)).toHaveValue(seed);

  await page.getByRole('tab', { name: /^Rules/ }).click();
  await designer.shell.menu('Map', 'Delete map');
  await renameMap(designer, 'attic');
  await page.getByRole('tab', { name: 'Report' }).click();
  await expect(designer.button('Run 100 seeds')).toBeVisible();
  await expect(seedOf(designer)).toHaveValue('2');

  await designer.press('Mod+Z', 'Mod+Z');
  await expect(statusOf(designer)).toHaveText('Seeds 1 to 100 of “attic”');
});

test('missing tiles are found before any report has run', async ({ start }) => {
  const designer = await start({ ...halls, tiles: halls.tiles.slice(0, 3) });
  await designer.shell.menu('Check', 'Find missing tiles');
  await expect(designer.page.getByRole('region', { name: 'Missing tiles' })).toContainText(
    /\d+ seeds needed/,
    { timeout: 20_000 },
  );
  await expect(designer.button('Run 100 seeds')).toBeVisible();
});

test('a map that is all masked has no unreal figure', async ({ start }) => {
  const mask = [{ x: 0, y: 0, width: 10, height: 8 }];
  const designer = await start({ ...halls, maps: [{ ...halls.maps[0], mask }] });
  await runReport(designer);
  for (const view of ['Seeds', 'Tile shares', 'Contradictions', 'Figures']) {
    await designer.button(view).click();
    expect(await designer.page.locator('body').innerHTML()).not.toMatch(/NaN|Infinity/);
  }
});

for (const stored of ['base', 'kept']) {
  test(`watching a map with ${stored} cells ends on those`, async ({ start }) => {
    const cells = { variants: ['hall@0'], rows: Array(8).fill(Array(10).fill(0).join(' ')) };
    const designer = await start({ ...halls, maps: [{ ...halls.maps[0], [stored]: cells }] });
    const { page } = designer;
    await designer.button('Watch the solver').click();
    await expect(page.getByRole('status', { name: 'Step' })).toHaveText(/solved with|illegal/, {
      timeout: 20_000,
    });
    for (let x = 0; x < 8; x++) {
      await new Canvas(page, 'Watch canvas').hover([x, x]);
      await expect(page.getByLabel('Cell under the pointer')).toHaveText(
        `(${x}, ${x}) · hall (as drawn)`,
      );
    }
    await expect(page.getByText(/Your map differs/)).toBeHidden();
  });
}

test('a kept map that is out of sight is checked too, and can be released', async ({ start }) => {
  const kept = { variants: ['hall@0', 'rock@0'], rows: ['0 1'] };
  const maps = [...halls.maps, { id: 'vault', width: 2, height: 1, kept }];
  const designer = await start({ ...halls, maps });
  const problem = designer.page.getByText('The kept map “vault” has 1 illegal seam.');
  await designer.press('Mod+J');
  await problem.click();
  await expect(designer.status).toContainText('1 violation');
  await expect(problem).toBeHidden();
  await showMap(designer, 'level');
  await designer.page.getByRole('button', { name: /^Release/ }).click();
  await expect(problem).toBeHidden();
  expect((await designer.save()).maps[1]).toMatchObject({ base: kept });
});

test('a tile that never meets the others is switched off by its fix', async ({ start }) => {
  const edges = { north: 'air', east: 'air', south: 'air', west: 'air' };
  const designer = await start({
    ...halls,
    sockets: [...halls.sockets, { id: 'air' }],
    tiles: [...halls.tiles, { id: 'coin', weight: 1000, edges }],
  });
  expect(await designer.readCell([2, 2])).toBe('coin');
  await designer.press('Mod+J');
  await expect(designer.page.getByText(/^“coin” can never meet “rock”/)).toBeVisible();
  await designer.page.getByRole('button', { name: /^Switch off/ }).click();
  await expect.poll(() => designer.readCell([2, 2])).not.toBe('coin');
});
