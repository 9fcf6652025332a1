import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { findElectron } from '../../src/main/cli/electron-binary';
import { Designer, OPENED_FILE } from './designer';
import { browserShell, desktopShell } from './shells';
import type { Shell } from './shells';

interface Fixtures {
  /** Otherwise the user has been here before, and has put the checklist away. */
  isFirstRun: boolean;
  folder: string;
  /** Starts the editor, on a file with the given tileset, or else on its start screen. */
  start(tileset?: object, env?: NodeJS.ProcessEnv): Promise<Designer>;
}

export const test = base.extend<Fixtures>({
  isFirstRun: [false, { option: true }],

  async folder({ isFirstRun }, use) {
    const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'tilewright-')));
    if (!isFirstRun) {
      mkdirSync(join(folder, '.config'));
      writeFileSync(join(folder, '.config/settings.json'), '{ "checklist": false }');
    }
    await use(folder);
    // Windows holds a process's files for a moment after it has ended.
    rmSync(folder, { recursive: true, maxRetries: 10 });
  },

  async start({ browser, folder }, use, { project }) {
    const electron = project.name === 'electron' ? findElectron() : undefined;
    if (process.env.TILEWRIGHT_REQUIRE_ELECTRON && project.name === 'electron' && !electron) {
      throw new Error('Electron’s binary is not installed. Run `npx install-electron`.');
    }
    test.skip(project.name === 'electron' && !electron, 'Electron’s binary is not installed');

    const shells: Shell[] = [];
    const complaints: string[] = [];
    await use(async (tileset, env) => {
      const file = tileset && join(folder, OPENED_FILE);
      if (file)
        writeFileSync(file, JSON.stringify({ format: 'tilewright', version: 1, ...tileset }));
      const launch = { folder, file, env };
      const shell = await (electron
        ? desktopShell(electron, launch)
        : browserShell(browser, launch));
      shells.push(shell);
      shell.page.on('pageerror', ({ message }) => complaints.push(message));
      shell.page.on('console', (line) => line.type() === 'error' && complaints.push(line.text()));
      await shell.load();
      const designer = new Designer(shell);
      await designer.ready();
      return designer;
    });
    for (const shell of shells) await shell.close();
    // Breaches of the content security policy show up here too.
    expect(complaints).toEqual([]);
  },
});

export { expect };
