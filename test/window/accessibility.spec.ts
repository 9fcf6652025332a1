import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import axe from 'axe-core';
import { expect, test } from './fixtures';

test.use({ isFirstRun: true });

/** Only colour differs in the light theme, so only contrast is scanned there. */
function faultsIn(page: Page, part: string): Promise<string[]> {
  return page.evaluate(async (part) => {
    const { run } = (window as unknown as { axe: typeof axe }).axe;
    const faults: string[] = [];
    for (const [theme, rules] of [
      ['light', { runOnly: 'color-contrast' }],
      ['dark', {}],
    ] as const) {
      document.documentElement.dataset.theme = theme;
      const { violations } = await run(part, {
        ...rules,
        resultTypes: ['violations'],
        selectors: false,
      });
      for (const { id, impact, nodes } of violations) {
        if (impact !== 'serious' && impact !== 'critical') continue;
        faults.push(
          ...nodes.map((node) => `${theme}, ${id}: ${node.html}\n${node.failureSummary}`),
        );
      }
    }
    return faults;
  }, part);
}

test('axe finds nothing serious in the main screens and dialogs', async ({ start }) => {
  test.slow();
  const primer = JSON.parse(readFileSync('tilesets/primer.tileset.json', 'utf8'));
  // A socket that no tile uses gives Problems a row.
  const designer = await start({ ...primer, sockets: [...primer.sockets, { id: 'spare' }] });
  const { page, shell } = designer;
  await page.evaluate(axe.source);
  const scan = async (name: string, part: string) =>
    expect.soft(await faultsIn(page, part), name).toEqual([]);

  await expect(page.getByRole('list', { name: 'Problems' })).toBeVisible();
  await scan('first screen', 'body');
  await designer.press('Shift+O');
  await designer.button('Use this map as an example').click();
  for (const mode of ['Examples', 'Pairs', 'Sheet', 'Passages', 'Sockets']) {
    await designer.button(mode).click();
    await scan(mode, 'section[aria-label="Tile"]');
  }
  await designer.press('w', 'Shift+W');
  await expect(page.getByRole('slider', { name: 'Timeline' })).toBeVisible();
  await scan('watching', 'section[aria-label="Map"]');
  await designer.press('Shift+W', 'Shift+J');
  await expect(page.getByLabel('Report status')).toContainText(/Seeds \d+ to/);
  await scan('report', '.dock');
  await designer.press('F3');
  await expect(designer.tile.element).toHaveCount(0);
  await scan('the Level layout', 'main');
  await designer.press('F3');
  await designer.button('Figures').click();
  await expect(page.getByRole('slider', { name: 'Diversity by seed' })).toBeVisible();
  await scan('figures', '.dock');

  for (const [menu, item] of [
    ['File', 'New…'],
    ['File', 'Export…'],
    ['Tile', 'Add terrain from a template…'],
    ['Tile', 'Infer sockets…'],
    ['Map', 'Map settings…'],
    ['Help', 'Find a command…'],
    ['Help', 'Shortcuts…'],
    ['File', 'Gallery…'],
  ]) {
    await shell.menu(menu, item);
    await expect(page.getByRole('dialog')).toBeVisible();
    await scan(item, 'dialog, [role="dialog"]');
    if (item !== 'Gallery…') await designer.press('Escape');
  }

  await shell.answer(() => page.getByRole('button', { name: /^Crypt/ }).click(), 'Don’t save');
  await expect(page).toHaveTitle('Crypt – Tilewright');
  await scan('a sample', 'main');
  await shell.menu('File', 'Close to the start screen');
  await expect(page).toHaveTitle('Tilewright');
  await scan('start screen', 'body');
});
