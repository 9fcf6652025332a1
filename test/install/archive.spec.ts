/** What electron-builder packs, round an empty file in place of Electron's binary. */
import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launch } from '../desktop/launch';
import { openPage } from '../desktop/page';
import { ROOT } from '../support/cli';
import { expect, test } from '../window/fixtures';
import { run } from './consumer';

test('the app’s archive holds the editor, with its workers beside it', async ({ folder, page }) => {
  mkdirSync(join(folder, 'electron'));
  writeFileSync(join(folder, 'electron', 'electron'), '');
  const settings = {
    extends: join(ROOT, 'electron-builder.yml'),
    electronDist: join(folder, 'electron'),
    // Under node_modules, the test runner leaves the modules as they are.
    directories: { output: join(folder, 'node_modules') },
    // They are bytes of the real binary.
    electronFuses: null,
  };
  writeFileSync(join(folder, 'settings.json'), JSON.stringify(settings));
  run(
    ROOT,
    `npm run electron-builder -- --linux --x64 --dir -c "${join(folder, 'settings.json')}"`,
  );

  // Node cannot read an archive, so a folder takes its name. No worker can start from that one.
  const resources = join(folder, 'node_modules', 'linux-unpacked', 'resources');
  const root = join(resources, 'app.asar');
  run(resources, 'npx --yes @electron/asar@3.4.1 extract app.asar extracted');
  rmSync(root);
  renameSync(join(resources, 'extracted'), root);
  rmSync(join(root, 'out', 'main', 'worker.js'));

  const desktop = launch(folder, { root, isPackaged: true });
  try {
    const designer = await openPage(desktop, page);
    await page.getByRole('button', { name: /^Pipes/ }).click();
    await expect(page).toHaveTitle('Pipes – Tilewright');
    await expect(designer.status).toContainText('Solved');
  } finally {
    desktop.stop();
  }
});
