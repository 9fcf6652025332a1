import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures';
import { halls } from './sets';

test('a set that loses a tile says what it needs, and gets its map back', async ({ start }) => {
  const designer = await start(JSON.parse(readFileSync('tilesets/dungeon.tileset.json', 'utf8')));
  const { page } = designer;
  await designer.selectTile('corner');
  await designer.button('Delete tile').click();
  await expect(page.getByRole('alert')).toHaveText(
    /^No map exists: stairs-up at \(3, 3\) and the rock borders .* need a tile with rock·wall·floor/,
    { timeout: 20_000 },
  );
  await designer.button('3 causes').click();
  await expect(designer.button('Remove stairs-up at (3, 3)')).toBeVisible();
  await designer.press('Escape');

  await designer.button('Create the missing tile').click();
  await expect(designer.status).toContainText(/Solved.* 0 violations/, { timeout: 20_000 });
  await expect(page.getByRole('alert')).toBeHidden();
  await expect(page.getByRole('option', { name: 'rock-wall-floor' })).toHaveAttribute(
    'aria-selected',
    'true',
  );
});

test('the inspector says what keeps a tile out of a cell, and bans the pair at a seam', async ({
  start,
}) => {
  const presets = [
    { x: 1, y: 1, tiles: ['hall@0'] },
    { x: 1, y: 4, tiles: ['rock'] },
    { x: 2, y: 4, tiles: ['rock'] },
  ];
  const designer = await start({ ...halls, maps: [{ ...halls.maps[0], presets }] });
  const { page } = designer;
  const card = page.getByRole('region', { name: 'Inspector' });
  await designer.press('Shift+I');
  await designer.map.click([2, 1]);
  await expect(card.getByRole('group', { name: 'Candidates' })).toContainText('%');
  await expect(card.getByRole('status', { name: 'Why' })).toContainText(
    /rock cannot go here.*It is kept out by hall \(as drawn\) at \(1, 1\)\./s,
  );

  const seam = await designer.map.locate(2, 4.5);
  await page.mouse.click(seam.x, seam.y);
  await expect(card).toContainText('The sockets agree: wall fits wall.');
  await expect(designer.button('Ban pair')).toHaveAccessibleDescription(/the whole tileset/);
  await designer.button('Ban pair').click();
  await expect(card).toContainText('A rule bans rock');
  await expect(page.getByRole('alert')).toContainText(
    'cannot lie side by side. A rule bans the pair.',
  );
  await designer.button('Lift ban').click();
  await expect(designer.status).toContainText('Solved');
});
