import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { png, pngRows } from '../support/pictures';
import { noise, sampleWindows, windowsOf } from '../support/samples';
import { Canvas } from './designer';
import type { Designer } from './designer';
import { expect, test } from './fixtures';

const [WATER, SAND] = ['#2f5fa8', '#f7dc8a'];

const count = ({ page }: Designer) => page.getByRole('status', { name: 'Pattern count' }).last();
const patterns = ({ page }: Designer) =>
  page.getByRole('listbox', { name: 'Patterns' }).getByRole('option');

/** With "~" for water, "s" for sand and "?" for any other colour. */
function rowsIn(path: string) {
  const { width, data } = PNG.sync.read(readFileSync(path));
  const letters = data.toString('hex').replace(/.{8}/g, (hex) => {
    return { [`${WATER}ff`]: '~', [`${SAND}ff`]: 's' }[`#${hex}`] ?? '?';
  });
  return letters.match(new RegExp(`.{${width}}`, 'g'))!;
}

test('a sample is drawn, a preset is painted, and the result is exported', async ({
  start,
  folder,
}) => {
  const designer = await start();
  const { page, map, status } = designer;
  const sample = new Canvas(page, 'Sample canvas');
  await designer.button('New…').click();
  await designer.button('A sample picture').click();
  await designer.type('Name', 'Atolls');
  await expect(count(designer)).toContainText('of 3 colours');
  await expect(page.getByRole('menuitem', { name: 'Tile', exact: true })).toBeHidden();

  await designer.button('water').click();
  await designer.press('g');
  await sample.click([7, 7]);
  await sample.click([4, 2]);
  await expect(count(designer)).toHaveText('1 pattern of 1 colour');
  expect(await designer.readCell([20, 20])).toContain('water');

  await designer.chooseColor(SAND);
  // The pencil keeps its colour through the other layout.
  await designer.press('F3', 'F3', 'u');
  await sample.drag([
    [4, 4],
    [10, 10],
  ]);
  const drawn = [
    ...Array(4).fill('~~~~~~~~~~~~~~~~'),
    '~~~~sssssss~~~~~',
    ...Array(5).fill('~~~~s~~~~~s~~~~~'),
    '~~~~sssssss~~~~~',
    ...Array(5).fill('~~~~~~~~~~~~~~~~'),
  ];
  const seen = new Set(sampleWindows(drawn, { orientations: 'all' }));
  await expect(count(designer)).toHaveText(`${seen.size} patterns of 2 colours`);
  await designer.settle();
  await designer.export('Map', 'Picture (.png)', join(folder, 'before.png'));
  const before = rowsIn(join(folder, 'before.png'));
  expect(before.join('')).toContain('s');

  const x = before[20].indexOf('~', 10);
  await map.click([x, 20]);
  await designer.button(`${SAND} is walkable`).click();
  await designer.settle();
  await expect(status).toContainText(/Solved.* \d+ regions? · 0 violations/);

  await designer.export('Map', 'Picture (.png)', join(folder, 'after.png'));
  const after = rowsIn(join(folder, 'after.png'));
  expect([after[0].length, after.length]).toEqual([48, 48]);
  expect(after[20][x]).toBe('s');
  expect(windowsOf(after, 3).filter((window) => !seen.has(window))).toEqual([]);

  await designer.export('Tileset', 'Runtime tileset (.json)', join(folder, 'game.json'));
  const { variants } = JSON.parse(readFileSync(join(folder, 'game.json'), 'utf8'));
  expect(variants).toHaveLength(seen.size);
});

test('a pattern is found in the sample, reweighted and switched off', async ({ start, folder }) => {
  const designer = await start();
  const { page } = designer;
  await designer.drop({ 'dot.png': png('aaaaa', 'aaaaa', 'aazaa', 'aaaaa', 'aaaaa') });
  await designer.button('Learn from it as a picture…').click();
  await designer.button('2×2').click();
  await designer.button('Learn').click();
  await expect(patterns(designer)).toHaveText(['12', '1', '1', '1', '1']);

  await designer.press('q');
  await new Canvas(page, 'Sample canvas').click([2, 2]);
  await designer.type('Pattern weight', 40);
  await expect(patterns(designer).last()).toHaveText('1→40');
  await designer.button('Pattern is off').click();
  await expect(count(designer)).toContainText('1 off');
  await designer.settle();

  const path = join(folder, 'map.png');
  await designer.export('Map', 'Picture (.png)', path);
  expect(windowsOf(pngRows(readFileSync(path)), 2)).not.toContain('za/aa');
  await designer.button('Pattern is off').click();
  await expect(patterns(designer).last()).toHaveText('1→40');

  await patterns(designer).first().click();
  await designer.press('Mod+A', 'Delete');
  await expect(designer.status).toHaveText('Impossible');
});

test('a rich picture is refused until it is reduced, and passing the limit loses nothing', async ({
  start,
  folder,
}) => {
  const designer = await start();
  const { page, shell } = designer;
  const path = join(folder, 'rich.png');
  writeFileSync(path, png(...noise(100, 'AHOVcjqx')));
  await shell.chooseFile(() => shell.menu('File', 'Learn from a picture…'), path);
  await expect(count(designer)).toContainText(/more than 8,192 patterns.*Reduce the colours/);
  await expect(designer.button('Learn')).toBeDisabled();
  await designer.type('Most colours', 2);
  await expect(page).toHaveTitle('• rich – Tilewright');
  await expect(count(designer)).toHaveText('512 patterns of 2 colours');

  const { element: canvas } = new Canvas(page, 'Sample canvas');
  const box = await canvas.boundingBox();
  await designer.button('5×5').click();
  await expect(count(designer)).toContainText('more than 8,192 patterns');
  expect(await canvas.boundingBox()).toEqual(box);
  await designer.settle();
  await designer.saveAs(join(folder, 'rich.tileset.json'));
  await designer.button('3×3').click();
  await designer.settle();
  await expect(count(designer)).toHaveText('512 patterns of 2 colours');
  await expect(designer.status).toContainText('Solved');
});

test('a large sample shows a drag at once, and learns it at its end', async ({ start }) => {
  const designer = await start();
  const { page } = designer;
  const sample = new Canvas(page, 'Sample canvas');
  await designer.drop({ 'wide.png': png(...Array(97).fill('a'.repeat(97))) });
  await designer.button('Learn from it as a picture…').click();
  await designer.button('Learn').click();
  await designer.chooseColor(SAND);
  const stroke = [
    [20, 20],
    [30, 20],
  ] as [number, number][];
  const plain = await sample.colorAt([25, 20]);

  await sample.hold(stroke);
  await expect.poll(() => sample.colorAt([25, 20])).toBe(`${SAND}ff`);
  await expect(count(designer)).toHaveText('1 pattern of 1 colour');
  await designer.press('Escape');
  await page.mouse.up();
  await expect.poll(() => sample.colorAt([25, 20])).toBe(plain);
  await sample.drag(stroke);
  await expect(count(designer)).toHaveText('16 patterns of 2 colours');

  await designer.press('m');
  await sample.drag([
    [18, 18],
    [32, 22],
  ]);
  const downwards = [
    [25, 20],
    [25, 50],
  ] as [number, number][];
  await sample.drag(downwards);
  await designer.press('Mod+Z');
  // Undo took the selection back too, so the same drag moves it again.
  await sample.drag(downwards);
  await expect.poll(() => sample.colorAt([25, 50])).toBe(`${SAND}ff`);
});
