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

async function shoot(designer: Designer, name: string): Promise<void> {
  const { page } = designer;
  // Away from anything that has a tooltip or a cursor.
  await page.mouse.move(480, 18);
  await designer.settle();
  await page.waitForTimeout(REST_MILLISECONDS);
  const picture = PNG.sync.read(await page.screenshot());
  writeFileSync(join(IMAGES, `${name}.png`), PNG.sync.write(picture, PACKING));
}

async function openBundled(designer: Designer, name: string): Promise<void> {
  await designer.button('Gallery…').click();
  await designer.page.getByRole('button', { name: new RegExp(`^${name}`) }).click();
  await expect(designer.page).toHaveTitle(`${name} – Tilewright`);
  await designer.settle();
}

async function shootFeatures(designer: Designer): Promise<void> {
  await designer.button('Hide the checklist').click();
  await designer.press('Mod+J');
  await designer.type('Brush size', 1);
  await openBundled(designer, 'Dungeon');
  await designer.button('floor').click();
  await shoot(designer, 'editor');

  await openBundled(designer, 'Village');
  await shoot(designer, 'sample');

  await openBundled(designer, 'Harbour');
  await shoot(designer, 'building');

  await openBundled(designer, 'Dungeon');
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
