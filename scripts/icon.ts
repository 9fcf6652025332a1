/** Draws the app's icon: the window's mark on a plate, with the margin that macOS expects. */
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { chromiumOptions } from '../test/support/chromium';

const mark = readFileSync('src/renderer/icon.svg', 'utf8');
const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage({ viewport: { width: 512, height: 512 } });
await page.setContent(`
  <body style="margin: 50px">
    <div style="width: 288px; height: 288px; padding: 62px; border-radius: 92px; background: #1c1f27">
      ${mark}
    </div>
  </body>`);
await page.screenshot({ path: 'resources/icon.png', omitBackground: true });
await browser.close();
