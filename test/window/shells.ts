/** The few things that a test does differently in the browser and in Electron. */
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { _electron, expect } from '@playwright/test';
import type { Browser, Page } from '@playwright/test';
import { BRIDGE } from '../../src/protocol/calls';
import { ROOT, startHost } from '../support/cli';

export interface Launch {
  folder: string;
  file?: string;
  env?: NodeJS.ProcessEnv;
  /** An installed command line, in place of the checkout's. */
  cli?: string;
}

export interface Shell {
  page: Page;
  folder: string;
  /** Waits for the editor's page. */
  load(): Promise<unknown>;
  /** Takes the menu, any submenu, and the item. */
  menu(menu: string, ...items: string[]): Promise<void>;
  /** Runs `open`, and answers the file dialog that it opens. */
  chooseFile(open: () => Promise<void>, path: string): Promise<void>;
  /** Runs `open`, and presses a button of the question about unsaved work. */
  answer(open: () => Promise<void>, button: string): Promise<void>;
  /** Runs `cause`, and waits until the host has made that call to the page. */
  untilCalled(call: string, cause: () => unknown): Promise<void>;
  close(): Promise<void>;
}

export const WINDOW = { width: 1280, height: 720 };

export async function browserShell(
  browser: Browser,
  { folder, file, env, cli }: Launch,
  screen: { viewport?: typeof WINDOW; deviceScaleFactor?: number } = {},
): Promise<Shell> {
  const host = await startHost(folder, ['--browser', ...(file ? [file] : [])], env, cli);
  const page = await browser.newPage({ viewport: WINDOW, ...screen });
  let socket;
  page.on('websocket', (opened) => (socket = opened));
  return {
    page,
    folder,
    load: () => page.goto(host.url),
    async menu(menu, ...items) {
      await page.getByRole('menuitem', { name: menu, exact: true }).click();
      for (const item of items)
        await page.getByRole('menu').getByText(item, { exact: true }).click();
    },
    async chooseFile(open, path) {
      await open();
      const name = page.getByLabel('File name');
      await name.fill(path);
      await name.press('Enter');
      await name.waitFor({ state: 'detached' });
    },
    async answer(open, button) {
      await open();
      const question = page.getByRole('dialog', { name: 'Save the changes' });
      await question.getByRole('button', { name: button, exact: true }).click();
    },
    async untilCalled(call, cause) {
      const called = socket.waitForEvent('framereceived', ({ payload }) => payload.includes(call));
      await cause();
      await called;
    },
    async close() {
      await page.close();
      await host.stop();
    },
  };
}

/** Native menus and dialogs are out of Playwright's reach, so the main process answers them. */
export async function desktopShell(executablePath: string, launch: Launch): Promise<Shell> {
  const { folder, file, env } = launch;
  const environment: NodeJS.ProcessEnv = {
    ...process.env,
    ...env,
    TILEWRIGHT_CONFIG_DIR: join(folder, '.config'),
  };
  // Terminals inside other Electron apps set this, and then no window would open.
  delete environment.ELECTRON_RUN_AS_NODE;
  const app = await _electron.launch({
    executablePath,
    args: [
      ROOT,
      // With a shared one, each launch would hand its file to the first and end.
      `--user-data-dir=${mkdtempSync(join(folder, '.electron-'))}`,
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      ...(file ? [file] : []),
    ],
    cwd: folder,
    env: environment as Record<string, string>,
  });
  const page = await app.firstWindow();
  return {
    page,
    folder,
    async load() {
      await page.waitForLoadState();
      // The menu comes from the page, once it has started.
      await expect.poll(() => app.evaluate(({ Menu }) => !!Menu.getApplicationMenu())).toBe(true);
      // Emulated, since a runner's screen may be smaller than this.
      await page.setViewportSize(WINDOW);
    },
    async menu(menu, ...items) {
      // The menu follows the page's state a moment later.
      const clickIfEnabled = () =>
        app.evaluate(
          ({ Menu }, [menu, item]) => {
            // Without the mark of its access key.
            const text = ({ label }) => label.replace(/&(.)/g, '$1');
            const found = Menu.getApplicationMenu()
              ?.items.find((it) => text(it) === menu)
              ?.submenu?.items.flatMap((it) => it.submenu?.items ?? it)
              .find((it) => text(it) === item && it.enabled);
            found?.click();
            return found !== undefined;
          },
          [menu, items.at(-1)],
        );
      // The command comes by IPC, which the test's next key could overtake.
      await this.untilCalled('runCommand', () => expect.poll(clickIfEnabled).toBe(true));
    },
    async untilCalled(call, cause) {
      const listener = await page.evaluateHandle(listenFor, [BRIDGE, call]);
      await cause();
      await listener.evaluate(({ hasRun }) => hasRun);
    },
    async chooseFile(open, path) {
      const choice = await app.evaluateHandle(({ dialog }, filePath) => {
        const choice = { isMade: false };
        dialog.showOpenDialog = dialog.showSaveDialog = async () => {
          choice.isMade = true;
          return { canceled: false, filePath, filePaths: [filePath] };
        };
        return choice;
      }, path);
      await open();
      await expect.poll(() => choice.evaluate(({ isMade }) => isMade)).toBe(true);
    },
    async answer(open, button) {
      await app.evaluate(({ dialog }, button) => {
        dialog.showMessageBox = async (...args: unknown[]) => {
          const { buttons } = args.at(-1) as { buttons: string[] };
          return { response: buttons.indexOf(button), checkboxChecked: false };
        };
      }, button);
      await open();
    },
    async close() {
      // Or it would ask about unsaved work.
      await app.evaluate(({ BrowserWindow }) => {
        for (const window of BrowserWindow.getAllWindows()) window.removeAllListeners('close');
      });
      await app.close();
    },
  };
}

/** Runs in the page. */
function listenFor([bridge, call]: string[]) {
  const hasRun = new Promise((resolve) =>
    globalThis[bridge].onMessage((bytes: Uint8Array) => {
      if (new TextDecoder().decode(bytes).includes(call)) setTimeout(resolve);
    }),
  );
  return { hasRun };
}
