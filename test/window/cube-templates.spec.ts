import { expect, test } from './fixtures';

test('a template gives a new set of cubes its modules and maps, as one step', async ({ start }) => {
  const designer = await start({ format: 'tilewright', version: 2, grid: 'cube', tiles: [] });
  const { page } = designer;
  await designer.shell.menu('Tile', 'Add modules from a template…');
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByText('The first map')).toBeVisible();
  await dialog.getByRole('button', { name: 'Terrain' }).click();
  await dialog.getByLabel('Irregular mesh').check();
  await dialog.getByRole('button', { name: /^Add \d+ modules/ }).click();
  await expect(designer.button('Undo add modules')).toBeVisible();

  const { maps, tiles } = await designer.save();
  expect(maps.map(({ id, mesh }) => [id, !!mesh])).toEqual([
    ['island', true],
    ['sea arch', true],
  ]);
  expect(tiles.find(({ id }) => id === 'oak').model).toMatch(/^data:/);
});
