/** Joins the real page, in Chromium, to the built desktop shell on the stand-in. */
import type { Page } from '@playwright/test';
import { BRIDGE } from '../../src/protocol/calls';
import type { Channel } from '../../src/protocol/wire';
import { Designer } from '../window/designer';
import type { Shell } from '../window/shells';
import type { launch } from './launch';

/** Chromium knows nothing of our scheme. Every request is answered here, so nothing is fetched. */
const ADDRESS = 'https://editor.test/index.html';

export async function openPage({ app, seen }: ReturnType<typeof launch>, page: Page) {
  app.emit('ready');
  await new Promise(setImmediate);
  const { webContents } = app.windows[0];

  await page.route('**/*', async (route) => {
    const { pathname } = new URL(route.request().url());
    const response = await seen.serve!(new Request(new URL(pathname, webContents.url)));
    await route.fulfill({
      status: response.status,
      headers: Object.fromEntries(response.headers),
      body: Buffer.from(await response.arrayBuffer()),
    });
  });
  const bridge = () => webContents.world[BRIDGE] as Channel;
  await page.exposeFunction('toHost', (bytes: Uint8Array) => bridge().send(bytes));
  await page.exposeFunction('listenToHost', () =>
    bridge().onMessage((bytes) => {
      // The page may have gone.
      page.evaluate((bytes) => globalThis.fromHost(bytes), bytes).catch(() => {});
    }),
  );
  await page.addInitScript(`globalThis.${BRIDGE} = {
    send: (bytes) => void toHost(bytes),
    onMessage(receive) { globalThis.fromHost = receive; listenToHost(); },
  };`);
  await page.goto(ADDRESS);
  const designer = new Designer({ page } as Shell);
  await designer.ready();
  return designer;
}
