import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { startHost } from '../support/cli';
import { Designer, OPENED_FILE } from './designer';
import { expect, test } from './fixtures';
import { halls } from './sets';

const fileWith = (seed) =>
  JSON.stringify({
    format: 'tilewright',
    version: 1,
    ...halls,
    maps: [{ ...halls.maps[0], seed }],
  });
const seedIn = (path) => JSON.parse(readFileSync(path, 'utf8')).maps[0].seed;

function journalsIn(folder) {
  const journals = join(folder, '.config', 'journal');
  const names = readdirSync(join(folder, '.config')).includes('journal')
    ? readdirSync(journals)
    : [];
  return names
    .filter((name) => name.endsWith('.journal'))
    .map((name) => readFileSync(join(journals, name), 'latin1'));
}

test('unsaved work outlasts a crashed page and a killed host', async ({
  browser,
  folder,
}, info) => {
  test.skip(info.project.name === 'electron', 'It kills the browser shell’s host');
  const path = join(folder, OPENED_FILE);
  writeFileSync(path, fileWith(1));
  const context = await browser.newContext();
  const visit = async ({ url }) => {
    const page = await context.newPage();
    await page.goto(url);
    return new Designer({ page, folder });
  };
  let host = await startHost(folder, ['--browser', path]);
  try {
    const first = await visit(host);
    await first.settle();
    // Edits that never pause must not put the journal off.
    await first.page.getByLabel('Seed', { exact: true }).focus();
    while (journalsIn(folder).length === 0) await first.press('ArrowUp', 'Enter');
    await first.type('Seed', 77);
    await expect.poll(() => journalsIn(folder).join()).toContain('"seed":77');
    const crashed = first.page.waitForEvent('crash');
    (await context.newCDPSession(first.page)).send('Page.crash').catch(() => {});
    await crashed;

    const second = await visit(host);
    const offer = second.page.getByRole('dialog', { name: 'Recover unsaved work' });
    await expect(offer).toContainText('Halls');
    await second.press('Escape');
    await expect(second.page.getByLabel('Seed', { exact: true })).toHaveValue('1');
    await second.press('Mod+K');
    await second.typeName('recover');
    await second.button('Recover').click();
    await expect(second.page.getByLabel('Seed', { exact: true })).toHaveValue('77');
    await second.type('Seed', 78);
    await expect.poll(() => journalsIn(folder)).toEqual([expect.stringContaining('"seed":78')]);
    await host.stop('SIGKILL');
    await expect(second.page.getByRole('dialog', { name: 'Reconnecting' })).toContainText(
      'start it again',
    );

    host = await startHost(folder, ['--browser']);
    const third = await visit(host);
    await third.button('Recover').click();
    await expect(third.page).toHaveTitle('• Halls – Tilewright');
    await third.save();
    expect(seedIn(path)).toBe(78);
    await expect.poll(() => journalsIn(folder)).toEqual([]);
  } finally {
    await context.close();
    await host.stop();
  }
});

test('typing that a closing tab cut short is offered back, even with its folder gone', async ({
  start,
  folder,
}, info) => {
  test.skip(info.project.name === 'electron', 'The desktop has no tab to close');
  const designer = await start(halls);
  const { page } = designer;
  page.on('dialog', (question) => question.accept());
  const inner = join(folder, 'inner');
  mkdirSync(inner);
  await designer.saveAs(join(inner, 'a.tileset.json'));
  await designer.draft('Seed', 41);
  rmSync(inner, { recursive: true });
  await page.reload();
  await designer.button('Recover').click();
  await expect(page.getByLabel('Seed', { exact: true })).toHaveValue('41');
  await expect(page.getByRole('alert', { name: 'File changed on disk' })).toContainText(
    'a.tileset.json is no longer on disk',
  );

  await page.reload();
  await designer.button('Discard').click();
  await expect.poll(() => journalsIn(folder)).toEqual([]);
  await designer.shell.menu('File', 'Recover…');
  await designer.button('Delete').dblclick();
  await designer.button('Delete for good').click();
  await expect.poll(() => readdirSync(join(folder, '.config/journal'))).toEqual([]);
});

test('a dropped connection comes back with the edits, undo and Save', async ({
  start,
  folder,
}, info) => {
  test.skip(info.project.name === 'electron', 'The desktop has no socket');
  const designer = await start(halls);
  const { page } = designer;
  const line = { isCut: false, ends: [] };
  await page.routeWebSocket(/host/, (socket) => {
    if (line.isCut) return socket.close();
    line.ends = [socket, socket.connectToServer()];
  });
  await page.reload();
  await designer.settle();
  await designer.type('Seed', 5);
  await designer.type('Seed', 6);
  line.isCut = true;
  for (const end of line.ends) await end.close();
  const waiting = page.getByRole('dialog', { name: 'Reconnecting' });
  await expect(waiting).toBeVisible();
  await designer.press('Escape');
  await expect(waiting).toBeVisible();
  line.isCut = false;
  await expect(waiting).toHaveCount(0);

  await designer.press('Mod+Z');
  await expect(designer.status).toContainText('Solved');
  await designer.save();
  expect(seedIn(join(folder, OPENED_FILE))).toBe(5);
  writeFileSync(join(folder, OPENED_FILE), fileWith(9));
  await expect(page.getByLabel('Seed', { exact: true })).toHaveValue('9');
});

test('a changed file opens once the image that it names has come', async ({ start, folder }) => {
  const designer = await start(halls);
  const alert = designer.page.getByRole('alert', { name: 'File changed on disk' });
  const tiles = [{ id: 'late', image: 'late.png' }];
  writeFileSync(
    join(folder, OPENED_FILE),
    JSON.stringify({ format: 'tilewright', version: 1, name: 'Late', tiles }),
  );
  await expect(alert).toContainText('late.png');
  // By key, since a late report of the same change may find the image and take the button away.
  await alert.getByRole('button', { name: 'Try again' }).focus();
  writeFileSync(join(folder, 'late.png'), PNG.sync.write(new PNG({ width: 16, height: 16 })));
  await designer.press('Enter');
  await expect(designer.page).toHaveTitle('Late – Tilewright');
  await expect(alert).toHaveCount(0);
});

test('a file that changes on disk is reloaded, or asked about', async ({ start, folder }) => {
  const designer = await start(halls);
  const { page, shell } = designer;
  const path = join(folder, OPENED_FILE);
  const seed = page.getByLabel('Seed', { exact: true });
  const alert = page.getByRole('alert', { name: 'File changed on disk' });

  writeFileSync(path, `<<<<<<< HEAD\n${fileWith(2)}`);
  await expect(alert).toContainText('merge conflict');
  writeFileSync(path, fileWith(2));
  await expect(seed).toHaveValue('2');
  await expect(page).toHaveTitle('Halls – Tilewright');

  await designer.type('Seed', 3);
  writeFileSync(path, fileWith(4));
  await alert.getByRole('button', { name: 'Reload' }).click();
  await expect(seed).toHaveValue('4');
  await designer.press('Mod+Z');
  await expect(seed).toHaveValue('3');

  writeFileSync(path, fileWith(5));
  await alert.getByRole('button', { name: 'Keep mine' }).click();
  await designer.press('Mod+S');
  await expect(designer.button('Overwrite')).toBeVisible();
  expect(seedIn(path)).toBe(5);
  await designer.button('Overwrite').click();
  await expect(page).toHaveTitle('Halls – Tilewright');
  expect(seedIn(path)).toBe(3);

  rmSync(path);
  await expect(alert).toContainText('no longer on disk');
  await expect(page).toHaveTitle('• Halls – Tilewright');
  await shell.menu('File', 'Restore previous version');
  await expect(seed).toHaveValue('5');
  await designer.save();
  expect(seedIn(path)).toBe(5);
  await expect(alert).toHaveCount(0);
});
