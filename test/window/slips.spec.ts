/** What a slip of the hand, or an answer given in haste, must not cost. */
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { png, pngRows } from '../support/pictures';
import { OPENED_FILE } from './designer';
import { expect, test } from './fixtures';
import { halls } from './sets';

test.beforeEach(() => {
  test.skip(test.info().project.name === 'electron', 'The desktop’s dialogs are the system’s own');
});

/** Two clicks as a hand makes them, with time between them for the next dialog to open. */
async function doubleClick(page, { x, y }, between) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.up();
  await between();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test('a double click on a Gallery card does not answer the question that follows', async ({
  start,
}) => {
  const designer = await start(halls);
  const { page } = designer;
  const question = page.getByRole('dialog', { name: 'Save the changes' });
  await designer.type('Seed', 77);
  await designer.button('Gallery…').click();
  await page.getByRole('button', { name: /^Pipes/ }).click();
  const dontSave = await middleOf(question.getByRole('button', { name: 'Don’t save' }));
  await designer.press('Escape');

  await designer.button('Gallery…').click();
  await expect(page.getByRole('button', { name: /^Pipes/ })).toBeVisible();
  await doubleClick(page, dontSave, () => expect(question).toBeVisible());
  await expect(question).toBeVisible();

  await question.getByRole('button', { name: 'Don’t save' }).click();
  await expect(page).not.toHaveTitle(/Halls/);
  await designer.shell.menu('File', 'Recover…');
  await expect(page.getByRole('list', { name: 'Unsaved work' })).toContainText('Discarded');
  await designer.button('Recover').click();
  await expect(page.getByLabel('Seed', { exact: true })).toHaveValue('77');
});

test('a double click on Save neither replaces a file nor paints behind the dialog', async ({
  start,
  folder,
}) => {
  const designer = await start(halls);
  const { page } = designer;
  const [name, save] = [
    page.getByLabel('File name'),
    page.getByRole('dialog').getByText('Save', { exact: true }),
  ];
  writeFileSync(join(folder, 'taken.tileset.json'), 'theirs');
  await designer.press('Mod+Shift+S');
  await name.fill('taken');
  await doubleClick(page, await middleOf(save), () =>
    expect(designer.button('Replace')).toBeVisible(),
  );
  await designer.button('Choose another name…').click();
  await expect(name).toHaveValue('taken 2.tileset.json');
  await name.fill('free');
  await doubleClick(page, await middleOf(save), () =>
    expect(designer.saveState).toContainText('Saved as free'),
  );
  await expect(designer.saveState).toContainText('Saved as free');
  await expect(page.getByRole('button', { name: /^Undo/ })).toBeDisabled();
  expect(readFileSync(join(folder, 'taken.tileset.json'), 'utf8')).toBe('theirs');
});

test('a double click on Add tiles leaves the inference open', async ({ start }) => {
  const designer = await start({ tiles: [] });
  const proposal = designer.page.getByRole('status', { name: 'Proposal' });
  await designer.drop({ 's.png': png(...Array(16).fill('a'.repeat(16) + 'b'.repeat(16))) });
  await designer.draft('Tile width', 16);
  await designer.draft('Tile height', 16);
  await doubleClick(designer.page, await middleOf(designer.button('Add tiles')), () =>
    expect(proposal).toBeVisible(),
  );
  await expect(proposal).toBeVisible();
});

test('the palette runs the command that is named exactly', async ({ start }) => {
  const designer = await start(halls);
  const run = async (name) => {
    await designer.press('Mod+K');
    await designer.typeName(name);
  };
  const count = await designer.tileNames.count();
  await run('Delete tile');
  await expect(designer.tileNames).toHaveCount(count - 1);
  await run('Delete tile');
  await expect(designer.tileNames).toHaveCount(count - 2);
  await run('New map');
  await expect(designer.page.getByRole('button', { name: /^Undo/ })).toHaveAccessibleName(/map/);
});

test('a whole name typed over the suggestion gets one extension, in a new folder', async ({
  start,
  folder,
}) => {
  const designer = await start(halls);
  const name = designer.page.getByLabel('File name');
  await designer.press('Mod+Shift+S');
  await designer.button('New folder').click();
  await designer.typeName('levels');
  await expect(name).toBeFocused();
  await designer.typeName('isles.tileset.json');
  await expect(designer.saveState).toContainText('Saved as');
  await designer.startExport('Map', 'tmx');
  await designer.button('Export…').click();
  await expect(name).toBeFocused();
  await designer.typeName('isles.tmx');
  await expect(designer.page.getByText('Exported isles.tmx')).toBeVisible();
  expect(readdirSync(join(folder, 'levels')).sort()).toEqual([
    'isles.tileset.json',
    'isles.tmx',
    'isles.tmx.png',
    'isles.tmx.tsx',
  ]);
});

test('an export asks before it replaces a map that was edited, and keeps that', async ({
  start,
  folder,
}) => {
  const designer = await start(halls);
  const { page, shell } = designer;
  const path = join(folder, 'level.tmx');
  await designer.export('Map', 'tmx', path);
  const edited = readFileSync(path, 'utf8').replace('</map>', '<objectgroup/></map>');
  writeFileSync(path, edited);
  await designer.type('Seed', 5);
  await designer.settle();

  const question = page.getByRole('dialog', { name: /^Replace / });
  await designer.press('Mod+E');
  await expect(question).toContainText('“level.tmx” has been edited');
  await designer.press('Enter');
  await expect(question).toBeHidden();
  expect(readFileSync(path, 'utf8')).toBe(edited);
  await designer.press('Mod+E');
  await question.getByRole('button', { name: 'Replace' }).click();
  await expect.poll(() => readFileSync(path, 'utf8')).not.toBe(edited);

  await shell.menu('File', 'Recover…');
  await expect(page.getByRole('heading', { name: 'Replaced files' })).toBeVisible();
  await designer.button('Restore…').click();
  await question.getByRole('button', { name: 'Replace' }).click();
  await expect(page.getByText('Restored level.tmx')).toBeVisible();
  expect(readFileSync(path, 'utf8')).toBe(edited);

  await shell.menu('File', 'Recover…');
  const kept = page.getByRole('list', { name: 'Replaced files' }).getByRole('listitem');
  await expect(kept).toHaveCount(2);
  await kept.first().getByRole('button', { name: 'Delete' }).click();
  await designer.button('Delete for good').click();
  await expect(kept).toHaveCount(1);
});

test('a save over another’s version proposes a new name, and keeps theirs', async ({
  start,
  folder,
}) => {
  const designer = await start(halls);
  const { page, shell } = designer;
  await designer.type('Seed', 5);
  writeFileSync(join(folder, OPENED_FILE), '<<<<<<< theirs');
  await designer.press('Mod+S');
  await page.getByRole('dialog').getByRole('button', { name: 'Save as…' }).click();
  await expect(page.getByLabel('File name')).toHaveValue('opened 2.tileset.json');
  await designer.press('Escape', 'Mod+S');
  await designer.button('Overwrite').click();
  await expect(designer.saveState).toContainText('Saved as');
  await designer.type('Seed', 6);
  await designer.save();

  await shell.menu('File', 'Recover…');
  await shell.chooseFile(() => designer.button('Restore as…').click(), join(folder, 't.json'));
  await expect(page.getByText('Restored t.json')).toBeVisible();
  expect(readFileSync(join(folder, 't.json'), 'utf8')).toBe('<<<<<<< theirs');
});

test('a sample is exported as its picture', async ({ start, folder }) => {
  const designer = await start();
  const rows = ['aaaa', 'azaa', 'aaaa', 'aaab'];
  await designer.drop({ 'dot.png': png(...rows) });
  await designer.button('Learn from it as a picture…').click();
  await designer.button('Learn').click();
  await expect(designer.page).toHaveTitle(/dot/);
  await designer.export('Tileset', 'sample', join(folder, 'again.png'));
  expect(pngRows(readFileSync(join(folder, 'again.png')))).toEqual(rows);
});

test('a misspelt field is named when its file opens', async ({ start }) => {
  const [first, ...others] = halls.tiles;
  const { page } = await start({ ...halls, tiles: [{ ...first, Weight: 9 }, ...others] });
  await expect(page.getByText(/"Weight"/)).toBeVisible();
});
