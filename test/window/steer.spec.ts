import { tilewright } from '../support/cli';
import { OPENED_FILE } from './designer';
import { expect, test } from './fixtures';
import { halls, labelInHalls } from './sets';

const rect = (x, y, width, height) => ({ x, y, width, height });
const tagged = {
  ...halls,
  tiles: halls.tiles.map((tile) => (tile.id === 'rock' ? tile : { ...tile, tags: ['way'] })),
};

/** The variants that the command line makes of the saved file, by rows. */
function generated(folder) {
  const { variants, cells } = JSON.parse(tilewright(folder, 'generate', OPENED_FILE).stdout);
  return cells.map((index) => labelInHalls(variants[index]));
}

/** Points at each cell in turn from within the page, which is many times faster than a mouse. */
async function onScreen(designer, { width, height }) {
  await designer.settle();
  return designer.map.element.evaluate(
    async (surface, { width, height }) => {
      const box = surface.getBoundingClientRect();
      const [left, top, across, down] = surface.dataset.grid.split(' ').map(Number);
      const names = [];
      for (let cell = 0; cell < width * height; cell++) {
        const clientX = box.x + left + ((cell % width) + 0.5) * across;
        const clientY = box.y + top + (Math.floor(cell / width) + 0.5) * down;
        surface.dispatchEvent(new PointerEvent('pointermove', { clientX, clientY, bubbles: true }));
        await new Promise((resolve) => setTimeout(resolve));
        const readout = document.querySelector('[aria-label="Cell under the pointer"]');
        names.push(readout.textContent.split(' · ')[1]);
      }
      return names;
    },
    { width, height },
  );
}

test('each brush leaves its mark, in one step of undo', async ({ start }) => {
  const designer = await start(tagged);
  const { page, map } = designer;
  const stroke = (x, y, toX, toY) =>
    map.drag([
      [x, y],
      [toX, toY],
    ]);

  await designer.press('4');
  await stroke(0, 0, 2, 0);
  await designer.press('p', 'Shift+L');
  await page.getByLabel('What to paint').selectOption('any way');
  await stroke(4, 0, 5, 0);
  await designer.press('6', 'Shift+U');
  await stroke(0, 5, 2, 7);
  await designer.button('Zone settings').click();
  await designer.button('Only rock').click();
  await designer.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await designer.press('7');
  await stroke(8, 6, 9, 7);
  expect(await designer.readCell([1, 6])).toBe('rock');
  await designer.press('Shift+M');
  await stroke(0, 6, 1, 6);
  await designer.press('Mod+C');
  await expect(page.getByText('Stamp of 2×1')).toBeVisible();
  await designer.button('Save as stamp').click();
  await expect(page.getByLabel('Stamp name')).toBeFocused();
  await designer.typeName('porch');
  await page.getByRole('button', { name: /^porch/ }).press('Enter');
  expect((await designer.save()).stamps).toMatchObject([{ id: 'porch', width: 2, height: 1 }]);
  await designer.press('z');
  await map.click([5, 4]);
  await designer.press('7', 'Shift+G');
  await map.click([9, 7], 'right');
  await expect(designer.button('Clear the mask')).toBeDisabled();
  await designer.press('Mod+Z');

  expect((await designer.save()).maps[0]).toMatchObject({
    seams: [0, 1].map((x) => ({ x, y: 0, side: 'east', socket: 'door' })),
    presets: [
      ...[4, 5].map((x) => ({ x, y: 0, tag: 'way' })),
      ...[3, 4].map((y) => ({ x: 5, y, tiles: ['rock@0'] })),
    ],
    zones: [{ subset: 'zone', area: [rect(0, 5, 3, 3)] }],
    mask: [rect(8, 6, 2, 2)],
  });
  await designer.press(...Array(8).fill('Mod+Z'));
  await expect(designer.button('Undo')).toBeDisabled();
  expect((await designer.save()).maps).toEqual(halls.maps);
});

test('the palette dims the tiles that cannot go under the pointer', async ({ start }) => {
  const presets = [{ x: 1, y: 1, tiles: ['hall@0'] }];
  const designer = await start({ ...halls, maps: [{ ...halls.maps[0], presets }] });
  const dimmed = designer.tileNames.and(designer.page.getByTitle('It cannot go'));
  await designer.map.hover([2, 1]);
  await expect(dimmed).toHaveText(['rock']);
  await designer.map.hover([6, 6]);
  await expect(dimmed).toHaveCount(0);
});

test('edits are local, and the command line makes what is on screen', async ({ start, folder }) => {
  const designer = await start(halls);
  const [size] = halls.maps;
  const east = (cells) => cells.filter((_, cell) => cell % size.width >= 5);
  const west = (cells) => cells.filter((_, cell) => cell % size.width < 5);
  const first = await onScreen(designer, size);

  const corner = first[0].startsWith('rock') ? 'bend' : 'rock';
  await designer.selectTile(corner);
  await designer.map.click([0, 0]);
  const edited = await onScreen(designer, size);
  expect(edited[0]).toMatch(new RegExp(`^${corner}`));
  expect(east(edited)).toEqual(east(first));

  await designer.press('Shift+M');
  await designer.map.drag([
    [5, 0],
    [9, 7],
  ]);
  await designer.press('Shift+K');
  await expect(designer.page.getByRole('button', { name: /^Undo reroll/i })).toBeVisible();
  const rerolled = await onScreen(designer, size);
  expect(west(rerolled)).toEqual(west(edited));
  expect(east(rerolled)).not.toEqual(east(edited));
  await designer.save();
  expect(generated(folder)).toEqual(rerolled);

  await designer.press('Shift+P');
  await expect(designer.saveState).toContainText('Unsaved');
  await designer.press('r');
  expect(east(await onScreen(designer, size))).toEqual(east(rerolled));
});

test('without local edits, an edit makes the map afresh', async ({ start, folder }) => {
  const designer = await start(halls);
  await designer.map.click([0, 0]);
  expect((await designer.save()).maps[0]).toHaveProperty('base');

  await designer.shell.menu('Map', 'Edit locally');
  await expect(designer.page.getByRole('menu')).toHaveCount(0);
  await designer.map.click([9, 7]);
  const [map] = (await designer.save()).maps;
  expect(map.presets).toHaveLength(2);
  expect(map).not.toHaveProperty('base');
  expect(generated(folder)).toEqual(await onScreen(designer, map));
});
