import { showDock } from './dock';
import { expect, test } from './fixtures';
import { halls } from './sets';

const rows = (page) => page.getByRole('list', { name: 'Problems' }).getByRole('listitem');
const counts = (page) => page.getByRole('status', { name: 'Problem counts' });

test('a problem leads to its place, and its fix is one undo step', async ({ start }) => {
  const edges = { north: 'wall', east: 'hatch', south: 'wall', west: 'wall' };
  const designer = await start({
    ...halls,
    sockets: [...halls.sockets, { id: 'hatch' }, { id: 'spare' }],
    tiles: [...halls.tiles, { id: 'stray', edges }],
    rules: [{ kind: 'ban', from: 'rock@1', to: 'hall' }],
  });
  const { page } = designer;
  const stray = page.getByRole('option', { name: 'stray', exact: true });
  await expect(rows(page)).toHaveText([/east edge of “stray”/, /no “rock@1”/, /“spare”/]);
  await expect(page.getByRole('tab', { name: 'Problems 2' })).toBeVisible();
  await expect(stray).toHaveAccessibleDescription(/Nothing fits/);

  await designer.press('F8');
  await expect(stray).toHaveAttribute('aria-selected', 'true');
  await designer.button('Make tile').click();
  await expect(counts(page)).toHaveAttribute('title', '1 warning, 1 note');
  await expect(designer.tileNames).toHaveCount(6);
  await designer.press('Mod+Z');
  await expect(counts(page)).toHaveAttribute('title', '1 error, 1 warning, 1 note');
  await expect(designer.saveState).not.toContainText('Unsaved');

  await designer.press('F8');
  await expect(page.locator('li[aria-current="true"]')).toContainText('rock@1');
});

test('the list follows the pencil, and offers no fix in the middle of a stroke', async ({
  start,
}) => {
  const [rock] = halls.tiles;
  const designer = await start({ ...halls, tiles: [rock, { ...rock, id: 'twin' }] });
  const { page } = designer;
  await expect(designer.button('Merge')).toBeEnabled();
  await designer.tile.hold([
    [3, 3],
    [4, 3],
  ]);
  await expect(designer.button('Merge')).toBeDisabled();
  await page.mouse.up();
  await expect(rows(page)).toHaveText([/“door”/]);

  await showDock(page, 'Problems');
  await expect(counts(page)).toHaveAttribute('aria-busy', 'false');
  await rows(page).getByRole('button').first().press('Delete');
  await expect(rows(page)).toHaveCount(0);
  await expect(designer.button('Show dismissed findings')).toBeFocused();
  expect((await designer.save()).dismissed).toMatchObject([{ sockets: ['door'] }]);
  await designer.button('Show dismissed findings').click();
  await designer.button('Restore').click();
  await expect(rows(page)).toHaveText([/“door”/]);

  // Once its finding is gone, a dismissal goes with the edit that mended it.
  await designer.press('Mod+Z');
  await designer.button('Map settings').click();
  await page.getByLabel('Border', { exact: true }).selectOption('door');
  await designer.press('Escape');
  await expect(designer.button('Show dismissed findings')).toBeHidden();
  expect((await designer.save()).dismissed).toBeUndefined();
  await designer.press('Mod+Z');
  await expect(designer.button('Show dismissed findings')).toHaveText('1 dismissed');
});
