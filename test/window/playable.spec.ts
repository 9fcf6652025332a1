import { addConstraint } from './dock';
import { expect, test } from './fixtures';
import { corners, MAZE_TILES, playableFile, WALLED } from '../support/playable';

test('a route that is too short is named, and eased with one click', async ({ start }) => {
  const designer = await start(
    playableFile(MAZE_TILES, { width: 8, height: 6, ...WALLED, markers: corners(8, 6) }),
  );
  const { page } = designer;
  for (const label of ['Allow no loops', 'Set the route’s length'])
    await addConstraint(page, label);
  await expect(page.getByRole('img', { name: 'Holds: constraint 2' })).toBeVisible();
  await designer.type('At most, in constraint 2', 9);
  await expect(page.getByRole('img', { name: 'Cannot be met: constraint 2' })).toBeVisible();
  await expect(page.getByRole('img', { name: 'Waits for a map: constraint 1' })).toBeVisible();
  await page.getByRole('button', { name: 'Ask for a route of 8 to 12 steps' }).first().click();
  await expect(page.getByRole('img', { name: 'Holds: constraint 2' })).toBeVisible();
  await expect(page.getByLabel('At most, in constraint 2')).toHaveValue('12');
});
