import { Canvas } from './designer';
import { expect, test } from './fixtures';
import { expectUnchanged, selectedTiles } from './marking';
import { halls } from './sets';

test('a click bans a neighbour, turned too, and another takes the rule away', async ({ start }) => {
  const designer = await start(halls);
  await designer.selectTile('hall');
  await designer.press('q');
  const east = designer.page.getByRole('toolbar', { name: 'To the east' }).getByRole('button');
  await expect(east).toHaveCount(4);
  await designer.button('end (turned right) east of hall (as drawn): Fits').click();
  expect((await designer.save()).rules).toEqual([
    { kind: 'ban', from: 'hall@0', side: 'east', to: 'end@1' },
  ]);

  await designer.button('hall (turned right)').click();
  await designer.button('end (turned half round) south of hall (turned right): Banned').click();
  expect((await designer.save()).rules).toBeUndefined();
  await designer.press('Mod+Z');
  await expect(
    designer.button('end (turned half round) south of hall (turned right): Banned'),
  ).toBeVisible();
});

test('the keyboard allows a misfit in one orientation', async ({ start }) => {
  const designer = await start(halls);
  const { page } = designer;
  await designer.selectTile('hall');
  await designer.press('q');
  await page.getByLabel('Show what does not fit').check();
  await page.getByLabel('Turned pairs too').uncheck();
  await designer.button('rock east of hall (as drawn): Does not fit').focus();
  await designer.press('ArrowRight', 'ArrowRight', 'Enter');
  await expect(page.getByRole('status', { name: 'Pair' })).toContainText('Allowed');
  expect((await designer.save()).rules).toEqual([
    { kind: 'allow', from: 'hall@0', side: 'east', to: 'hall@1', exact: true },
  ]);
});

test('the matrix frees one pair of a broad rule, and undoes or cancels', async ({ start }) => {
  const rules = [{ kind: 'ban', from: 'rock', to: 'end' }];
  const designer = await start({ ...halls, rules });
  const matrix = new Canvas(designer.page, 'Rule matrix');
  const readout = designer.page.getByRole('status', { name: 'Pair' });
  await designer.press('Shift+Q');
  await matrix.hover([7, 0]);
  await expect(readout).toContainText('Banned end (as drawn) east of rock');
  await matrix.hold([[7, 0]]);
  await expect(readout).toContainText('Fits');
  await designer.press('Escape');
  await designer.page.mouse.up();
  await expectUnchanged(designer);

  await matrix.click([7, 0]);
  await expect.poll(() => matrix.colorAt([7, 0])).toBe('#5f8fd6ff');
  await matrix.hover([9, 0]);
  await expect(readout).toContainText('Banned end (turned half round) east of rock');
  await designer.press('Mod+Z');
  await expectUnchanged(designer);

  await matrix.click([0, 0], 'right');
  await matrix.click([-0.9, 4]);
  await expect(selectedTiles(designer)).toHaveText(['bend']);
  await expectUnchanged(designer);
});

test('a click on a matrix of hundreds zooms in before it edits', async ({ start }) => {
  const tiles = Array.from({ length: 100 }, (_, index) => ({ ...halls.tiles[2], id: `t${index}` }));
  const designer = await start({ ...halls, tiles });
  const matrix = new Canvas(designer.page, 'Rule matrix');
  await designer.press('Shift+Q');
  await matrix.click([200, 202]);
  await expectUnchanged(designer);
  await matrix.click([200, 202]);
  expect((await designer.save()).rules).toEqual([
    { kind: 'ban', from: 't50@2', side: 'east', to: 't50@0' },
  ]);
});

test('the keyboard’s cursor is never hidden by the matrix’s headers', async ({ start }) => {
  const designer = await start(halls);
  await designer.press('Shift+Q');
  await new Canvas(designer.page, 'Rule matrix').element.focus();
  await designer.press(
    '+',
    '+',
    '+',
    '+',
    ...Array(9).fill('ArrowLeft'),
    ...Array(9).fill('ArrowUp'),
    'Enter',
  );
  expect((await designer.save()).rules).toEqual([
    { kind: 'ban', from: 'rock@0', side: 'east', to: 'rock@0' },
  ]);
});
