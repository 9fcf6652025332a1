import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, test as base } from '@playwright/test';
import { findElectron } from '../../src/main/cli/electron-binary';
import { startHost } from '../support/cli';
import { Designer, OPENED_FILE } from './designer';
import { browserShell, desktopShell, pageShell, WINDOW } from './shells';
import type { Shell } from './shells';

interface Fixtures {
  /** Otherwise the user has been here before, and has put the checklist away. */
  isFirstRun: boolean;
  folder: string;
  /** Starts the editor, on a file with the given tileset if there is one. */
  start(tileset?: object, env?: NodeJS.ProcessEnv): Promise<Designer>;
}

/** Starting a host and compiling the page cost more than most tests, so a worker's tests share both. */
interface SharedFixtures {
  sharedFolder: string;
  /** Opens a page of the shared host. It has a session of its own, and the file last used. */
  openSharedPage(): Promise<Shell>;
}

/** Windows holds a process's files for a moment after it has ended. */
const remove = (path) => rmSync(path, { recursive: true, maxRetries: 10 });

function updateSettings(folder, changes) {
  const path = join(folder, '.config/settings.json');
  const settings = existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, JSON.stringify({ ...settings, ...changes }));
}

export const test = base.extend<Fixtures, SharedFixtures>({
  isFirstRun: [false, { option: true }],

  sharedFolder: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
    async ({}, use) => {
      const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'tilewright-')));
      await use(folder);
      remove(folder);
    },
    { scope: 'worker' },
  ],

  openSharedPage: [
    async ({ browser, sharedFolder }, use) => {
      const host = await startHost(sharedFolder, ['--browser']);
      const context = await browser.newContext({ viewport: WINDOW });
      // This page keeps the compiled script alive.
      const keeper = await context.newPage();
      await keeper.goto(new URL('/', host.url).href);
      await use(async () => {
        await context.clearPermissions();
        const shell = pageShell(await context.newPage(), host.url, sharedFolder);
        // The answer shows that the host has dealt with the page's last messages.
        return { ...shell, close: () => shell.close().then(() => fetch(host.url).then(() => {})) };
      });
      await context.close();
      await host.stop();
    },
    { scope: 'worker' },
  ],

  async folder({ sharedFolder, isFirstRun }, use) {
    if (!isFirstRun) updateSettings(sharedFolder, { checklist: false });
    await use(sharedFolder);
    for (const name of readdirSync(sharedFolder)) remove(join(sharedFolder, name));
  },

  async start({ browser, folder, openSharedPage }, use, { project }) {
    const electron = project.name === 'electron' ? findElectron() : undefined;
    if (process.env.TILEWRIGHT_REQUIRE_ELECTRON && project.name === 'electron' && !electron) {
      throw new Error('Electron’s binary is not installed. Run `npx install-electron`.');
    }
    test.skip(project.name === 'electron' && !electron, 'Electron’s binary is not installed');

    const shells: Shell[] = [];
    const complaints: string[] = [];
    const openShared = (file) => {
      if (file) updateSettings(folder, { recent: [file] });
      return openSharedPage();
    };
    await use(async (tileset, env) => {
      const file = tileset && join(folder, OPENED_FILE);
      if (file)
        writeFileSync(file, JSON.stringify({ format: 'tilewright', version: 1, ...tileset }));
      const launch = { folder, file, env };
      const shell = await (electron
        ? desktopShell(electron, launch)
        : env || shells.length > 0
          ? browserShell(browser, launch)
          : openShared(file));
      shells.push(shell);
      shell.page.on('pageerror', ({ message }) => complaints.push(message));
      shell.page.on('console', (line) => line.type() === 'error' && complaints.push(line.text()));
      await shell.load();
      const designer = new Designer(shell);
      await designer.settle();
      return designer;
    });
    for (const shell of shells) await shell.close();
    // Breaches of the content security policy show up here too.
    expect(complaints).toEqual([]);
  },
});

export { expect };
