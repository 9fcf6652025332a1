import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { OPENED_FILE } from './designer';
import { expect, test } from './fixtures';
import { halls } from './sets';

test('the start screen leads to the gallery’s sets and back, and a cancel stays on it', async ({
  start,
}) => {
  const designer = await start();
  const { page, shell } = designer;
  await expect(page).toHaveTitle('Tilewright');
  await expect(designer.startChoice('Make tiles')).toBeFocused();
  await designer.press('Enter');
  await expect(page.getByRole('dialog', { name: 'New tileset' })).toBeVisible();
  await designer.press('Escape', 'n', 'Mod+S');
  await expect(designer.startChoice('Make tiles')).toBeFocused();

  await designer.startChoice('Pipes').click();
  await expect(page).toHaveTitle('Pipes – Tilewright');
  await expect(designer.status).toContainText('Solved');
  await expect(designer.tile.element).toBeHidden();

  await designer.type('Seed', 77);
  const close = () => shell.menu('File', 'Close to the start screen');
  await shell.answer(close, 'Cancel');
  await expect(page).toHaveTitle('• Pipes – Tilewright');
  await shell.answer(close, 'Don’t save');
  await expect(page).toHaveTitle('Tilewright');
});

test('unsaved work is dropped only after a question', async ({ start, folder }) => {
  const designer = await start(halls);
  const { page, shell } = designer;
  const path = join(folder, OPENED_FILE);
  const seed = page.getByLabel('Seed', { exact: true });
  const reopen = () => shell.chooseFile(() => designer.press('Mod+O'), path);

  await designer.type('Seed', 77);
  await expect(page).toHaveTitle('• Halls – Tilewright');
  await shell.answer(reopen, 'Cancel');
  await expect(seed).toHaveValue('77');
  await shell.answer(reopen, 'Don’t save');
  await expect(seed).toHaveValue('1');

  await designer.type('Seed', 78);
  await shell.answer(reopen, 'Save');
  await expect(page).toHaveTitle('Halls – Tilewright');
  await expect(seed).toHaveValue('78');
  expect(JSON.parse(readFileSync(path, 'utf8')).maps[0].seed).toBe(78);
});

test('the next start lists the last file as recent', async ({ start }) => {
  await start(halls);
  const designer = await start();
  await designer.startChoice('opened').click();
  await expect(designer.page).toHaveTitle('Halls – Tilewright');
  await designer.newTileset('Other', 8);
  await designer.press('Mod+K');
  await designer.typeName('recent opened');
  await expect(designer.page).toHaveTitle('Halls – Tilewright');
});

test('a bad file is named with its fault, and the open one stays', async ({ start, folder }) => {
  const designer = await start(halls);
  const bad = join(folder, 'bad.tileset.json');
  writeFileSync(bad, '{"format":"tilewright","version":1,"tiles":[{"id":"a","weight":-1}]}');
  await designer.shell.chooseFile(() => designer.press('Mod+O'), bad);
  await expect(designer.page.getByRole('alert')).toContainText(
    'bad.tileset.json: tiles[0] ("a").weight: must be at least 0',
  );
  await expect(designer.tileNames).toHaveCount(4);
});

test('a subset of an mxgmn tileset is imported as unsaved work', async ({ start, folder }) => {
  mkdirSync(join(folder, 'Yard'));
  for (const name of ['lawn', 'path', 'pond']) {
    writeFileSync(
      join(folder, 'Yard', `${name}.png`),
      PNG.sync.write(new PNG({ width: 4, height: 4 })),
    );
  }
  writeFileSync(
    join(folder, 'Yard.xml'),
    `<set>
      <tiles><tile name="lawn"/><tile name="path" symmetry="I"/><tile name="pond"/></tiles>
      <neighbors><neighbor left="lawn" right="lawn"/><neighbor left="lawn" right="path"/></neighbors>
      <subsets><subset name="Dry"><tile name="lawn"/><tile name="path"/></subset></subsets>
    </set>`,
  );
  const designer = await start();
  const { page, shell } = designer;
  await shell.chooseFile(() => shell.menu('File', 'Import…'), join(folder, 'Yard.xml'));
  await expect(page.getByRole('dialog').getByLabel('Subset')).toBeFocused();
  await designer.press('d', 'Enter');
  await expect(designer.tileNames).toHaveText(['lawn', 'path']);
  await expect(page).toHaveTitle('• Yard Dry – Tilewright');
  await expect(designer.status).toContainText('Solved');
});

test('a failed save is reported until one succeeds', async ({ start, folder }) => {
  const designer = await start(halls);
  const alert = designer.page.getByRole('alert').filter({ hasText: 'a.tileset.json: ' });
  const gone = join(folder, 'gone');
  mkdirSync(gone);
  await designer.saveAs(join(gone, 'a.tileset.json'));
  await expect(designer.saveState).toHaveText('Saved as a.tileset.json');
  rmSync(gone, { recursive: true });
  await designer.press('Mod+S');
  await expect(alert).toContainText('cannot be written: its folder is gone');
  await designer.type('Seed', 5);
  await expect(alert).toContainText('cannot be written');

  await designer.saveAs(join(folder, 'b.tileset.json'));
  await expect(designer.page.getByRole('alert')).toHaveCount(0);
});

test('the page’s file dialog leaves a folder that is deleted', async ({ start, folder }, info) => {
  test.skip(info.project.name === 'electron', 'The desktop has the system’s dialog');
  const designer = await start(halls);
  const dialog = designer.page.getByRole('dialog');
  mkdirSync(join(folder, 'outer', 'inner'), { recursive: true });
  await designer.press('Mod+Shift+S');
  await expect(dialog.getByLabel('File name')).toHaveValue(OPENED_FILE);
  await designer.button('outer').click();
  await expect(designer.button('inner')).toBeVisible();
  rmSync(join(folder, 'outer'), { recursive: true });
  await designer.button('inner').click();
  await expect(dialog.getByText(folder, { exact: true })).toBeVisible();
});

test('a held Enter does not agree to replace a file, and Save waits for the dialog', async ({
  start,
  folder,
}, info) => {
  test.skip(info.project.name === 'electron', 'The desktop has the system’s dialog');
  const designer = await start(halls);
  const { page } = designer;
  writeFileSync(join(folder, 'other.tileset.json'), 'precious');
  await designer.press('Mod+Shift+S');
  await designer.draft('File name', 'other.tileset.json');
  await page.keyboard.down('Enter');
  await expect(designer.button('Replace')).toBeVisible();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(designer.button('Replace')).toBeEnabled();

  const reachesBrowser = await page.evaluateHandle(() => {
    const keys = [];
    addEventListener('keydown', (event) => event.defaultPrevented || keys.push(event.key));
    return keys;
  });
  await designer.press('Mod+S', 'x');
  expect((await reachesBrowser.jsonValue()).join('')).toMatch(/^(Control|Meta)x$/);
  await expect(designer.button('Replace')).toBeVisible();
  expect(readFileSync(join(folder, 'other.tileset.json'), 'utf8')).toBe('precious');
});
