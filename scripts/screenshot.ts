/** Takes the pictures of the README and the manual from the real window. */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, expect } from '@playwright/test';
import { PNG } from 'pngjs';
import { chromiumOptions } from '../test/support/chromium';
import { Designer } from '../test/window/designer';
import { browserShell } from '../test/window/shells';
import { followTutorial } from '../test/window/tutorial';

const IMAGES = 'docs/images';
/** Pixel art and flat panels pack best as plain RGB with no filter. */
const PACKING = { colorType: 2, filterType: 0, deflateStrategy: 0 } as const;
/** Longer than a dialog's own preview takes. */
const REST_MILLISECONDS = 1500;
const SOLVE_MILLISECONDS = 60_000;
/** The buttons of the two layouts. The first is named after what the document is made of. */
const [TILES, LEVEL] = [/^(?!Level)/, /^Level/];

async function shoot(designer: Designer, name: string): Promise<void> {
  const { page } = designer;
  // Away from anything that has a tooltip or a cursor.
  await page.mouse.move(480, 2);
  await designer.settle();
  await page.waitForTimeout(REST_MILLISECONDS);
  const picture = PNG.sync.read(await page.screenshot());
  writeFileSync(join(IMAGES, `${name}.png`), PNG.sync.write(picture, PACKING));
}

async function openBundled(designer: Designer, name: string, layout: RegExp): Promise<void> {
  const { page } = designer;
  await designer.button('Gallery…').click();
  await page.getByRole('button', { name: new RegExp(`^${name}`) }).click();
  await expect(page).toHaveTitle(`${name} – Tilewright`);
  await page.getByRole('group', { name: 'Layout' }).getByRole('button', { name: layout }).click();
  await expect(designer.status).toContainText('Solved', { timeout: SOLVE_MILLISECONDS });
}

async function shootFeatures(designer: Designer): Promise<void> {
  const { page, shell } = designer;
  await designer.button('Hide the checklist').click();
  await openBundled(designer, 'Overworld', LEVEL);
  await shoot(designer, 'level');

  const level = join(shell.folder, 'river.tmx');
  await openBundled(designer, 'Roads and rivers', LEVEL);
  await designer.export('Map', 'Tiled map (.tmx)', level);
  await designer.button('Dismiss').click();
  await shell.chooseFile(() => shell.menu('File', 'Import…'), level);
  await expect(page.getByRole('dialog').locator('canvas')).toHaveCount(6, {
    timeout: SOLVE_MILLISECONDS,
  });
  await shoot(designer, 'levels');
  await designer.press('Escape');

  await openBundled(designer, 'Vault', LEVEL);
  await designer.button('Constraints').click();
  await designer.press('w');
  await shoot(designer, 'constraints');
  await designer.press('w');

  await openBundled(designer, 'Village', TILES);
  await shoot(designer, 'sample');

  await openBundled(designer, 'Harbour', TILES);
  await shoot(designer, 'building');
  await designer.button('Level layout').click();
  await shoot(designer, 'town');

  await openBundled(designer, 'Dungeon', TILES);
  await designer.selectTile('door');
  await designer.button('floor').click();
  await shoot(designer, 'editor');
  await designer.selectTile('corner');
  await designer.button('Delete tile').click();
  await designer.button('Create the missing tile').waitFor();
  await shoot(designer, 'failure');
}

const folder = mkdtempSync(join(tmpdir(), 'tilewright-'));
const browser = await chromium.launch(chromiumOptions());
const shell = await browserShell(browser, { folder });
try {
  mkdirSync(IMAGES, { recursive: true });
  await shell.load();
  const designer = new Designer(shell);
  await followTutorial(designer, (moment) => shoot(designer, `tutorial-${moment}`));
  await designer.button('Dismiss').click();
  await shootFeatures(designer);
} finally {
  await shell.close();
  await browser.close();
  rmSync(folder, { recursive: true });
}
