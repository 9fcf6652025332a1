import { Canvas } from './designer';
import type { Designer } from './designer';
import { expect, test } from './fixtures';
import { halls } from './sets';

const CELLS_LAYER = 1;

function watching({ page }: Designer) {
  return {
    canvas: new Canvas(page, 'Watch canvas'),
    line: page.getByRole('status', { name: 'Step' }),
    plot: page.getByRole('slider', { name: 'Timeline' }),
    readout: page.getByLabel('Cell under the pointer'),
  };
}

test('a search plays to the map, steps and scrubs back, and follows an edit', async ({ start }) => {
  const designer = await start(halls);
  const { canvas, line, plot, readout } = watching(designer);
  const variant = await designer.readCell([4, 3]);
  const color = await designer.map.colorAt([4, 3]);

  await designer.button('Watch the solver').click();
  await expect(line).toHaveText(/solved with \d+ choices/, { timeout: 20_000 });
  await canvas.hover([4, 3]);
  await expect(readout).toHaveText(`(4, 3) · ${variant}`);
  await expect.poll(() => canvas.colorAt([4, 3], CELLS_LAYER)).toBe(color);

  await plot.click();
  await expect(line).toHaveText(/^Step \d\d: chose/);
  await designer.press('Home');
  await canvas.hover([4, 3]);
  await expect(readout).toContainText('11 candidates');
  await expect.poll(() => canvas.colorAt([4, 3], CELLS_LAYER)).not.toBe(color);
  await designer.press('0', '0', '8');
  await expect(line).toHaveText(/^Step 1: chose \S+ at \(\d, \d\) from 11; narrowed \d+ cells$/);
  await canvas.click([4, 3]);
  await expect(readout).toHaveText(`(4, 3) · ${variant}`);

  await designer.button('First step').click();
  await designer.selectTile('end');
  await designer.type('Weight', 0);
  await designer.settle();
  await designer.page.getByLabel('What to watch').selectOption('The seed’s search');
  await designer.button('First step').click();
  await canvas.hover([4, 3]);
  await expect(readout).toContainText('7 candidates');
  await expect(designer.page.getByText(/Your map differs in \d+ cells/)).toBeVisible();
  await designer.page.getByLabel('What to watch').selectOption('The map on screen');
  await expect(line).toHaveText(/solved with/, { timeout: 20_000 });
  await expect(designer.page.getByText(/Your map differs/)).toBeHidden();

  await designer.shell.menu('Map', 'Tools', 'Paint presets');
  await expect(designer.map.element).toBeVisible();
});

test('an impossible map plays up to its contradiction', async ({ start }) => {
  const presets = ['hall@0', 'rock'].map((name, x) => ({ x, y: 0, tiles: [name] }));
  const designer = await start({ ...halls, maps: [{ ...halls.maps[0], presets }] });
  const { line } = watching(designer);
  await designer.press('Shift+J', 'Shift+W');
  await expect(line).toHaveText(/contradiction at \(1, 0\)$/);
  // The report makes way, and leaves no other tab open in its place.
  await expect(designer.button('Dock')).toHaveAttribute('aria-pressed', 'false');
  await designer.button('Play').click();
  await expect(line).toContainText('no map exists');
  await designer.button('First step').click();
  await designer.button('Next contradiction').click();
  await expect(line).toHaveText(/^Step 1: .*contradiction/);
});

test('tiles at random and the heat map leave the document alone', async ({ start }) => {
  const designer = await start(halls);
  const { line } = watching(designer);
  const before = await designer.readCell([4, 3]);
  await designer.press('Shift+Y');
  await expect(line).toHaveText(/\d+ of 142 seams \(\d+%\) are illegal$/);
  await designer.button('Stop watching').click();

  await designer.press('d');
  await expect(designer.page.getByRole('status', { name: 'Entropy legend' })).toHaveText(
    /\d+ cells? forced\s+\d+ cells chosen/,
  );
  expect(await designer.readCell([4, 3])).toBe(before);
  await expect(designer.status).toContainText('0 violations');
  await expect(designer.button('Undo')).toBeDisabled();
});
