import { expect, test } from './fixtures';
import { halls } from './sets';

const [RED, BLUE] = ['#c43f3f', '#2f5fa8'];

test('strokes leave no gaps, reach the map, and undo or cancel as a whole', async ({ start }) => {
  const designer = await start({ ...halls, tiles: halls.tiles.slice(0, 1) });
  const { tile, map } = designer;
  const expectPixel = (x: number, y: number) => expect.poll(() => tile.colorAt([x, y]));

  await designer.chooseColor(RED);
  await tile.drag([
    [0, 0],
    [7, 7],
  ]);
  await expectPixel(3, 3).toBe(`${RED}ff`);

  await designer.press('g');
  await designer.chooseColor(BLUE);
  await tile.click([6, 1]);
  await expectPixel(7, 5).toBe(`${BLUE}ff`);
  await expectPixel(1, 6).not.toBe(`${BLUE}ff`);
  await expect.poll(() => map.colorAt([2.3, 1.7])).toBe(`${BLUE}ff`);

  await designer.press('e');
  await tile.hold([
    [7, 0],
    [7, 5],
  ]);
  await expectPixel(7, 5).not.toBe(`${BLUE}ff`);
  await designer.press('Escape');
  await designer.page.mouse.up();
  await expectPixel(7, 5).toBe(`${BLUE}ff`);

  await designer.press('i');
  await tile.click([3, 3]);
  await expect(designer.page.getByRole('radio', { name: RED })).toBeChecked();

  await designer.press('Mod+Z', 'Mod+Z');
  await expectPixel(3, 3).not.toBe(`${RED}ff`);
  await expect(designer.saveState).toContainText('Saved as');
  await designer.press('Mod+Shift+Z');
  await expectPixel(3, 3).toBe(`${RED}ff`);
});

for (const [width, height] of [
  [1, 1],
  [256, 100],
]) {
  test(`a tile of ${width} by ${height} pixels can be drawn`, async ({ start }) => {
    const designer = await start();
    await designer.newTileset('Odd', width, height);
    await designer.addTile('only');
    await designer.press('g');
    await designer.chooseColor(RED);
    await designer.tile.click([0, 0]);
    await expect.poll(() => designer.map.colorAt([15, 15])).toBe(`${RED}ff`);
  });
}

test('renaming, copying, moving and deleting tiles keeps presets in step', async ({ start }) => {
  const presets = [{ x: 2, y: 2, tiles: ['bend@1'] }];
  const designer = await start({ ...halls, maps: [{ ...halls.maps[0], presets }] });
  const { page, tileNames } = designer;

  await designer.selectTile('bend');
  await designer.press('F2');
  await designer.typeName('rock');
  await expect(page.getByRole('alert')).toContainText('There is already a tile named “rock”.');
  await designer.press('F2');
  await designer.typeName('<b>turn</b>');
  await designer.type('Weight', 2.5);
  expect(await designer.readCell([2, 2])).toBe('<b>turn</b> (turned right)');

  await designer.press('Mod+D', 'Enter', '[');
  await expect(tileNames).toHaveText(['rock', 'hall', '<b>turn</b> 2', '<b>turn</b>', 'end']);
  await tileNames.last().dragTo(tileNames.first());
  await designer.selectTile('<b>turn</b>');
  await designer.press('Delete');
  await expect(tileNames).toHaveText(['end', 'rock', 'hall', '<b>turn</b> 2']);

  const saved = await designer.save();
  expect(saved.tiles[3].weight).toBe(2.5);
  expect(saved.maps[0].presets).toBeUndefined();
});

test('segments are marked where they show, and read clockwise in the file', async ({ start }) => {
  const designer = await start(halls);
  await designer.button('door').click();
  await designer.button('3 segments').click();
  await designer.mark('north', 8, 0.1);
  await designer.mark('south', 8, 0.1);
  await designer.mark('west', 8, 0.1, 'right');

  await designer.button('Settings of door').click();
  await designer.type('Name', 'gate');

  expect((await designer.save()).tiles[0].edges).toEqual({
    north: ['gate', 'wall', 'wall'],
    east: ['wall', 'wall', 'wall'],
    south: ['wall', 'wall', 'gate'],
    west: ['wall', 'wall', null],
  });
});

test('sockets keep their glyphs when others go, come or are renamed', async ({ start }) => {
  const designer = await start(halls);
  const glyphOf = (name: string) => designer.button(name).locator('path').getAttribute('d');
  const door = await glyphOf('door');
  await designer.button('Settings of wall').click();
  await designer.button('Delete socket').click();
  expect(await glyphOf('door')).toBe(door);

  await designer.button('door').dblclick();
  await designer.typeName('gate');
  await designer.addSocket('water');
  expect(await glyphOf('gate')).toBe(door);
  expect(await glyphOf('water')).not.toBe(door);
});

test('choosing a turned variant says which one the canvas marks', async ({ start }) => {
  const designer = await start(halls);
  await designer.selectTile('bend');
  await designer.button('bend (turned right)').click();
  await designer.press('s');
  await expect(designer.page.getByText('The canvas has it as drawn')).toBeVisible();
});

test('the ends of a tile one pixel wide are wide enough to mark', async ({ start }) => {
  const tileSize = { width: 1, height: 256 };
  const designer = await start({ ...halls, tileSize, tiles: halls.tiles.slice(0, 1) });
  await designer.button('door').click();
  const top = await designer.tile.locate(0.5, 0);
  await designer.page.mouse.click(top.x + 12, top.y - 15);
  expect((await designer.save()).tiles[0].edges).toMatchObject({ north: 'door', east: 'wall' });
});
