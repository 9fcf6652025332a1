import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { tilewright } from '../support/cli';
import { expect, test } from './fixtures';
import { halls } from './sets';
import { followTutorial } from './tutorial';

test.describe('on the first run', () => {
  test.use({ isFirstRun: true });

  test('the checklist leads to an exported map, and can be put away', async ({ start, folder }) => {
    const designer = await start();
    const checklist = ({ page }) => page.getByRole('complementary', { name: 'Checklist' });
    await followTutorial(designer);
    expect(existsSync(join(folder, 'isles.tmx'))).toBe(true);
    expect(
      tilewright(folder, 'generate', 'isles.tileset.json', '--seed', 7, '--out', 'isles.png')
        .status,
    ).toBe(0);

    await expect(checklist(designer)).toBeVisible();
    await designer.press('Mod+Z');
    await expect(designer.button('Step 4, Paint')).toHaveAttribute('aria-pressed', 'true');
    await designer.press('Mod+Y');
    await designer.button('Hide the checklist').click();
    await expect(checklist(designer)).toBeHidden();

    // The file has presets and has been saved, but not by this window's user.
    const later = await start();
    await later.startChoice('isles').click();
    await later.settle();
    await expect(checklist(later)).toBeHidden();
    await later.shell.menu('Help', 'Checklist');
    const steps = checklist(later).getByRole('listitem');
    await expect(steps).toHaveText([/^1 Reroll/, /^2 Paint/, /^3 Save/, /^4 Export/]);
    await later.press('r');
    await expect(later.button('Step 1, Reroll, done')).toBeVisible();
  });
});

test('the palette and the shortcuts list hold the same commands, and no two share a key', async ({
  start,
}) => {
  const designer = await start();
  const { page } = designer;
  const dialog = page.getByRole('dialog');
  const menus = dialog.getByRole('region', { name: /^(?!Pointer|Keyboard|Lists|In )/ });

  // Which commands are live depends only on the kind of document.
  for (const [bundled, own] of [
    ['Primer', 'Paint corners'],
    ['Crypt', 'Find a pattern'],
  ] as const) {
    await designer.startChoice(bundled).click();
    await expect(page).toHaveTitle(`${bundled} – Tilewright`);

    let listed: string[] = [];
    for (const layout of ['one', 'the other']) {
      await designer.press('F3', 'F1');
      await dialog.getByLabel('Also commands without a key').check();
      const keys = await menus.locator('kbd').allTextContents();
      listed = await menus.getByRole('term').allTextContents();
      expect(keys).toEqual(expect.arrayContaining(['R', 'B', 'PageDown']));
      const repeated = keys.filter((key, place) => keys.indexOf(key) !== place);
      expect(repeated, `in ${layout} layout`).toEqual([]);
      expect(listed).toContain(own);
      await designer.button('Close').click();
    }

    await designer.press('Mod+K');
    const found = await dialog.getByRole('option').locator('> :first-child').allTextContents();
    expect([...found, 'Find a command…'].sort()).toEqual(listed.sort());
    await dialog.getByRole('button', { name: 'Cancel' }).click();
    await designer.shell.menu('File', 'Close to the start screen');
  }
});

test('the palette reaches fields and panels, also by other programs’ words', async ({ start }) => {
  const designer = await start(halls);
  const run = async (words) => {
    await designer.press('Mod+K');
    await designer.typeName(words);
    await expect(designer.page.getByRole('dialog', { name: 'Find a command' })).toHaveCount(0);
  };
  const field = (name) => designer.page.getByLabel(name, { exact: true });
  for (const [words, name, value] of [
    ['probability', 'Weight', '3'],
    ['map size', 'Map width', '7'],
    ['seed…', 'Seed', '12'],
  ]) {
    await run(words);
    await expect(field(name)).toBeFocused();
    await designer.typeName(value);
  }
  await run('3 segments');
  await run('socket color');
  await expect(field('Name')).toHaveValue('wall');
  await designer.press('Escape');

  const { tiles, maps } = await designer.save();
  expect(tiles[0]).toMatchObject({ weight: 3, edges: { north: ['wall', 'wall', 'wall'] } });
  expect(maps[0]).toMatchObject({ width: 7, seed: 12 });
});
