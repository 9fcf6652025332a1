import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launch } from '../desktop/launch';
import { openPage } from '../desktop/page';
import { isPrevented } from '../desktop/stand-in';
import { expect, test } from './fixtures';
import { halls } from './sets';

test('the page works with the desktop shell, on a stand-in for Electron', async ({ folder, page }, {
  project,
}) => {
  test.skip(project.name === 'electron', 'It needs no Electron');
  const path = join(folder, 'halls.tileset.json');
  writeFileSync(path, JSON.stringify({ format: 'tilewright', version: 1, ...halls }));
  const desktop = launch(folder);
  const { app, seen } = desktop;
  const answer = async (button: string) => {
    await expect.poll(() => seen.questions).toHaveLength(1);
    seen.questions[0].press(button);
  };
  try {
    const designer = await openPage(desktop, page);
    await designer.button('New…').click();
    isPrevented(app, 'open-file', path);
    await expect(page.getByText('halls.tileset.json was not opened')).toBeVisible();
    await designer.press('Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    isPrevented(app, 'open-file', path);
    await expect(page).toHaveTitle('Halls – Tilewright');

    await designer.type('Seed', 77);
    const journals = join(folder, '.config', 'journal');
    await expect
      .poll(() => existsSync(journals) && readdirSync(journals).join())
      .toMatch(/\.journal(,|$)/);
    app.windows[0].webContents.crash('crashed');
    await answer('Reload');
    await page.reload();
    await designer.button('Recover').click();
    await expect(page).toHaveTitle('• Halls – Tilewright');

    await designer.type('Seed', 78);
    const undo = () =>
      seen.menu?.flatMap(({ submenu }) => submenu ?? []).find(({ id }) => id === 'edit.undo');
    await expect.poll(() => undo()?.enabled).toBe(true);
    await designer.draft('Seed', 79);
    app.quit();
    await answer('Save');
    await expect.poll(() => app.exitCode).toBe(0);
    expect(JSON.parse(readFileSync(path, 'utf8')).maps[0].seed).toBe(79);
  } finally {
    desktop.stop();
  }
});
