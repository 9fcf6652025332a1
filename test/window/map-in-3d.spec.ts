import { PNG } from 'pngjs';
import { gridOf, shapeOfMesh } from '../../src/core/grid/grids';
import { organicMesh } from '../../src/core/grid/mesh/organic-mesh';
import { marchingCubes } from '../support/cube-sets';
import type { Designer } from './designer';
import { expect, test } from './fixtures';

const SIDES = ['north', 'east', 'south', 'west', 'up', 'down'];
const all = (socket: string) => Object.fromEntries(SIDES.map((side) => [side, socket]));
const rock = (x: number, y: number, z = 0) => ({ x, y, z, tiles: ['rock'] });

/** Everything fits everything but gold, and only presets are not air. */
const yard = (map: object) => ({
  version: 2,
  grid: 'cube',
  sockets: [
    { id: 'any', color: '#e02020', walkable: true },
    { id: 'gold', color: '#e0c020' },
  ],
  tiles: [
    { id: 'rock', edges: all('any'), weight: 0, orientations: 'all' },
    { id: 'gold', edges: all('gold'), weight: 0 },
    { id: 'air', edges: all('any'), empty: true },
  ],
  maps: [{ id: 'yard', ...map }],
});
const BOX = { width: 5, height: 4, levels: 3 };

/** Works the 3D view. Points are x east, y south and z up. */
function sceneOf({ page, map: { element } }: Designer) {
  const camera = async () =>
    JSON.parse((await element.locator('[data-camera]').getAttribute('data-camera'))!);
  async function locate(x: number, y: number, z: number): Promise<[number, number]> {
    const [{ eye, right, up, forward, focalLength }, box] = [
      await camera(),
      (await element.boundingBox())!,
    ];
    const along = (axis) => [x, z, y].reduce((sum, it, at) => sum + (it - eye[at]) * axis[at], 0);
    const scale = focalLength / along(forward);
    return [
      box.x + box.width / 2 + scale * along(right),
      box.y + box.height / 2 - scale * along(up),
    ];
  }
  return {
    camera,
    locate,
    readout: page.getByLabel('Cell under the pointer'),
    hover: async (x, y, z) => page.mouse.move(...(await locate(x, y, z))),
    click: async (x, y, z, button: 'left' | 'right' = 'left') =>
      page.mouse.click(...(await locate(x, y, z)), { button }),
    async isRedAt(x, y, z) {
      const [left, top] = await locate(x, y, z);
      const shot = await page.screenshot({ clip: { x: left, y: top, width: 1, height: 1 } });
      const [red, green] = PNG.sync.read(shot).data;
      return red > 1.5 * green;
    },
  };
}

const placesOf = (items = []) => items.map(({ x, y, z = 0 }) => `${x} ${y} ${z}`).sort();

test('tools work on what the pointer hits, or on the level of the cut', async ({ start }) => {
  const designer = await start(yard({ ...BOX, presets: [rock(1, 1), rock(1, 1, 1)] }));
  const { page } = designer;
  const scene = sceneOf(designer);
  await scene.hover(1.5, 1.5, 2);
  await expect(scene.readout).toContainText('(1, 1, 1) · rock');

  // A right drag turns the view, and only a right click erases.
  const before = await scene.camera();
  const [x, y] = await scene.locate(1.5, 1.5, 2);
  await page.mouse.down({ button: 'right' });
  await page.mouse.move(x + 30, y + 40);
  await page.mouse.up({ button: 'right' });
  expect((await scene.camera()).forward).not.toEqual(before.forward);
  await expect(designer.saveState).toContainText('Saved');
  await scene.click(1.5, 1.5, 2, 'right');
  await scene.click(3.5, 2.5, 0);

  await page.getByRole('slider', { name: 'Level' }).fill('1');
  await scene.hover(3.5, 1.5, 1);
  await page.mouse.down();
  await scene.hover(4.5, 1.5, 1);
  await page.mouse.up();

  // The cursor appears under the pointer.
  await designer.press('1', 'ArrowDown', 'PageUp');
  await expect(scene.readout).toContainText('(4, 2, 2)');
  await designer.press('Enter');

  // Without a cut, a selection takes whole columns.
  await designer.press('Shift+PageUp', 'Shift+M');
  await scene.hover(0.5, 3.5, 0);
  await page.mouse.down();
  await scene.hover(1.5, 3.5, 0);
  await page.mouse.up();
  await expect(page.getByText('6 cells selected')).toBeVisible();

  const [map] = (await designer.save()).maps;
  expect(placesOf(map.presets)).toEqual(['1 1 0', '3 1 1', '3 2 0', '4 1 1']);
  expect(placesOf(map.markers)).toEqual(['4 2 2']);
});

test('blocks are added and removed, by pointer and by keyboard', async ({ start }) => {
  const designer = await start(marchingCubes({ ...BOX, built: [] }));
  const scene = sceneOf(designer);
  const blocks = async () => placesOf((await designer.save()).maps[0].built);
  await designer.press('Alt+B');
  await scene.click(1, 1, 0);
  await scene.click(4, 3, 0);
  await designer.settle();
  await scene.click(1, 1, 1);
  await scene.click(4, 3, 1, 'right');
  expect(await blocks()).toEqual(['1 1 0', '1 1 1']);

  // The cursor appears under the pointer.
  await scene.hover(3, 2, 0);
  await designer.press('ArrowUp', 'Enter');
  await designer.settle();
  await designer.press('Enter', 'ArrowLeft', 'ArrowLeft', 'Delete');
  expect(await blocks()).toEqual(['1 1 0', '3 1 0', '3 1 1']);
  await designer.press('Mod+Z');
  expect(await blocks()).toEqual(['1 1 0', '1 1 1', '3 1 0', '3 1 1']);

  // At a level of its own, the cursor spans the two columns and takes a block from under one.
  await designer.map.element.focus();
  await scene.hover(2, 3, 0);
  await designer.press('ArrowUp', 'ArrowUp', 'PageUp', 'Enter');
  await designer.press('ArrowRight', 'PageDown', 'Delete');
  await designer.press('Shift+PageUp', 'Enter');
  expect(await blocks()).toEqual(['1 1 0', '1 1 1', '2 1 1', '3 1 1', '3 1 2']);
});

test('a seam between levels is marked, explained and inspected', async ({ start }) => {
  const presets = [rock(2, 2), { ...rock(2, 2, 1), tiles: ['gold'] }];
  const designer = await start(yard({ ...BOX, presets }));
  const { page } = designer;
  const scene = sceneOf(designer);
  await scene.hover(2.5, 2.5, 1);
  await expect(page.getByRole('tooltip')).toContainText(/rock.*gold/);

  await designer.press('Shift+I');
  await scene.click(2.5, 3, 0.5);
  const card = page.getByRole('region', { name: 'Inspector' });
  await expect(card).toContainText('(2, 2, 0)');
  await card.getByLabel('What to inspect').selectOption('top seam');
  await expect(card).toContainText('gold');

  await designer.press('Escape');
  await designer.shell.menu('Check', 'Watch the solver');
  await expect(
    page.getByRole('application', { name: 'Watch canvas' }).locator('[data-camera]'),
  ).toBeVisible();
});

test('draw calls follow the modules and not the cells, and come back after a reset', async ({
  start,
}) => {
  const mesh = organicMesh(2, 1);
  const { geometry } = gridOf(shapeOfMesh(mesh));
  const presets = ['rock@4', 'rock@0'].map((name, at) => ({ quad: 3 + at, z: 1, tiles: [name] }));
  const designer = await start(yard({ mesh: { rings: 2, seed: 1 }, levels: 2, presets }));
  const { page } = designer;
  const scene = sceneOf(designer);
  const { x, y } = geometry.centre({ x: 3, y: 0 });
  await expect.poll(() => scene.isRedAt(x, y, 2)).toBe(true);

  const canvas = designer.map.element.locator('[data-camera]');
  const callsOfAFrame = async () => {
    await page.mouse.move(0, 0);
    await designer.settle();
    return canvas.evaluate(async (it: HTMLCanvasElement) => {
      const gl = it.getContext('webgl2')!;
      const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      await frame();
      const counts: number[] = [];
      const names = ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'];
      for (const name of names) gl[name] = (...args) => counts.push(args[4] ?? 1);
      await frame();
      const idle = counts.length;
      it.dispatchEvent(new KeyboardEvent('keydown', { key: '-', bubbles: true }));
      await frame();
      for (const name of names) delete gl[name];
      return { idle, calls: counts.length, copies: counts.reduce((sum, count) => sum + count, 0) };
    });
  };
  const few = await callsOfAFrame();
  expect(few.idle).toBe(0);

  await designer.press('Shift+G');
  await page.getByRole('slider', { name: 'Level' }).fill('0');
  await scene.click(x, y, 0);
  await designer.press('Shift+PageUp');
  const many = await callsOfAFrame();
  expect(many.calls).toBe(few.calls);
  expect(many.copies).toBeGreaterThan(few.copies + 20);

  const losing = await canvas.evaluateHandle((it: HTMLCanvasElement) =>
    it.getContext('webgl2')!.getExtension('WEBGL_lose_context'),
  );
  await losing.evaluate((it) => it!.loseContext());
  await expect(page.getByText('The graphics card was reset')).toBeVisible();
  await losing.evaluate((it) => it!.restoreContext());
  await expect.poll(() => scene.isRedAt(x, y, 2)).toBe(true);
});

test('without WebGL the window says so, and the levels are edited from above', async ({
  start,
}) => {
  const designer = await start(yard(BOX));
  const { page, map } = designer;
  await designer.button('Levels from above').click();
  await page.evaluate(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === 'webgl2' ? null : getContext.call(this, kind, ...rest);
    };
  });
  await designer.button('Levels from above').click();
  await expect(page.getByText('3D needs WebGL 2')).toBeVisible();

  // Level 1 begins at x = 7. A drag that strays over level 0 keeps to its own.
  await map.drag([
    [8, 3],
    [3, 3],
  ]);
  await designer.press('ArrowDown', 'PageUp', 'Enter');
  const [saved] = (await designer.save()).maps;
  expect(placesOf(saved.presets)).toEqual(['0 3 1', '1 3 1', '3 3 1']);
});
