import type { Designer } from './designer';
import { expect, test } from './fixtures';
import { expectUnchanged } from './marking';
import { halls } from './sets';

const edges = { north: 'door', east: 'door', south: 'door', west: 'door' };
const crossing = { ...halls, tiles: [{ id: 'crossing', symmetry: 'full', edges }] };
const [NORTH, EAST, SOUTH, WEST] = [
  [4, 0],
  [7, 4],
  [4, 7],
  [0, 4],
] as const;

const passagesIn = ({ page }: Designer) =>
  page.getByRole('list', { name: 'Passages' }).getByRole('listitem');

test('drags make a bridge, which the map follows, and undo or cancel', async ({ start }) => {
  const designer = await start(crossing);
  const passages = passagesIn(designer);
  await designer.press('j');
  await designer.tile.hold([NORTH, EAST]);
  await expect(passages).toHaveText(['1 north, east', '2 south, west']);
  await expect(designer.page.getByText('do not have the tile’s symmetry')).toBeVisible();
  await designer.press('Escape');
  await designer.page.mouse.up();
  await expectUnchanged(designer);

  await designer.tile.drag([NORTH, EAST, SOUTH]);
  await designer.tile.drag([WEST, EAST]);
  await expect(designer.status).toContainText('18 regions');
  expect((await designer.save()).tiles[0].passages).toEqual([
    ['north', 'south'],
    ['east', 'west'],
  ]);

  await designer.button('Reset passages').click();
  await expect(passages).toHaveCount(1);
  await designer.press('Mod+Z');
  await expectUnchanged(designer);
  await designer.press('Mod+Z');
  await expect(passages).toHaveCount(1);
});

test('clicks part, close and join, and Esc lets go of the first', async ({ start }) => {
  const designer = await start(crossing);
  const passages = passagesIn(designer);
  await designer.press('j');
  await designer.mark('east', 8, 0.5, 'right');
  await expect(passages).toHaveText(['1 north, south, west', '2 east (dead end)']);
  await designer.mark('east', 8, 0.5, 'right');
  await expect(passages).toHaveText(['1 north, south, west', 'Closed: east']);

  await designer.mark('north', 8);
  await designer.press('Escape');
  await designer.mark('east', 8);
  await expect(passages).toHaveCount(2);
  await designer.mark('west', 8);
  await expect(passages).toHaveText(['1 north, east, south, west']);
});

test('the keyboard joins two segments', async ({ start }) => {
  const designer = await start(crossing);
  await designer.press('j');
  await designer.tile.element.focus();
  await designer.press(
    ...Array(4).fill('ArrowLeft'),
    'Enter',
    ...Array(7).fill('ArrowRight'),
    'Enter',
  );
  await expect(passagesIn(designer)).toHaveText(['1 north, south', '2 east, west']);
});
