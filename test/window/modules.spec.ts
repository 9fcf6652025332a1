import { PNG } from 'pngjs';
import { readVox } from '../../src/core/formats/vox/read';
import { colorOfVoxel } from '../../src/core/models/voxel-brush';
import { toHex } from '../../src/core/pixels/color';
import { Canvas } from './designer';
import type { Designer } from './designer';
import { expect, test } from './fixtures';

const [RED, BLUE] = ['#c43f3f', '#2f5fa8'];
const SIDES = ['north', 'east', 'south', 'west', 'up', 'down'];
const all = (socket: string) => Object.fromEntries(SIDES.map((side) => [side, socket]));

function cubes(...tiles: object[]) {
  return {
    version: 2,
    grid: 'cube',
    sockets: [{ id: 'wall' }, { id: 'door', walkable: true }],
    tiles,
    maps: [{ id: 'map', width: 2, height: 2, levels: 1 }],
  };
}

/** Where a point of the module is on the screen: x east, y south and z up, in cells. */
async function locate({ page }: Designer, [x, y, z]: number[]) {
  const canvas = page.getByRole('application', { name: 'Module canvas' }).locator('[data-camera]');
  const box = (await canvas.boundingBox())!;
  const { eye, right, up, forward } = JSON.parse((await canvas.getAttribute('data-camera'))!);
  const along = (axis: number[]) =>
    [x, z, y].reduce((sum, it, at) => sum + (it - eye[at]) * axis[at], 0);
  const scale = box.height / 2 / Math.tan((14 * Math.PI) / 180) / along(forward);
  return [
    box.x + box.width / 2 + scale * along(right),
    box.y + box.height / 2 - scale * along(up),
  ] as const;
}

async function drag(designer: Designer, points: number[][], button: 'left' | 'right' = 'left') {
  const { mouse } = designer.page;
  const [first, ...rest] = await Promise.all(points.map((point) => locate(designer, point)));
  await mouse.move(...first);
  await mouse.down({ button });
  for (const point of rest) await mouse.move(...point);
  await mouse.up({ button });
}

const inVoxels = (...points: number[][]) => points.map((point) => point.map((it) => it / 8));

/** Each voxel of the saved module, as "x,y,z colour". */
async function savedVoxels(designer: Designer) {
  const { model: url } = (await designer.save()).tiles[0];
  const model = readVox(Buffer.from(url.split(',')[1], 'base64'));
  return [...model.voxels.keys()].flatMap((at) => {
    const voxel = { x: at % 8, y: (at >> 3) % 8, z: at >> 6 };
    const color = colorOfVoxel(model, voxel);
    return color ? `${Object.values(voxel)} ${toHex(color)}` : [];
  });
}

async function showsRed({ map }: Designer) {
  const { data } = PNG.sync.read(await map.element.screenshot());
  return data.some((red, at) => at % 4 === 0 && red > 120 && red > 2 * data[at + 1]);
}

test('a module is drawn in voxels, by pointer and by keyboard', async ({ start }) => {
  const designer = await start(cubes());
  const { page } = designer;
  await designer.addTile('hut');
  await expect(designer.button('Voxels in a cell')).toHaveText('8×8×8');
  for (const absent of ['Sheet', 'Pencil', 'Add a frame'])
    await expect(designer.button(absent)).toHaveCount(0);

  await test.step('a drag lays a row that does not climb, shows in the map, and is one step', async () => {
    await designer.chooseColor(RED);
    expect(await showsRed(designer)).toBe(false);
    await drag(designer, inVoxels([1.5, 6.5, 0], [3.5, 6.5, 0], [1.5, 6.5, 0]));
    await expect.poll(() => showsRed(designer)).toBe(true);
    await drag(designer, inVoxels([5.5, 1.5, 0], [7.5, 1.5, 0]));
    await designer.press('Mod+Z');
    expect(await savedVoxels(designer)).toEqual([1, 2, 3].map((x) => `${x},6,0 ${RED}`));
  });

  await test.step('paint, remove and pick', async () => {
    await designer.press('g');
    await designer.chooseColor(BLUE);
    await drag(designer, inVoxels([1.5, 6.5, 1]));
    await drag(designer, inVoxels([2.5, 6.5, 1]), 'right');
    await designer.press('i');
    await drag(designer, inVoxels([3.5, 6.5, 1]));
    await expect(page.getByLabel('Hex colour')).toHaveValue(RED);
    expect(await savedVoxels(designer)).toEqual([`1,6,0 ${BLUE}`, `3,6,0 ${RED}`]);
  });

  await test.step('a mirrored box rises to where it ends on a far wall', async () => {
    await designer.press('b', 'u', 'x');
    await drag(designer, inVoxels([0.5, 1.5, 0], [1.5, 0, 7.5]));
    expect(await savedVoxels(designer)).toHaveLength(2 + 2 * (2 * 2 * 8));
    await designer.button('Size, blocking and properties').click();
    await designer.button('Read corners from the model').click();
    await page.getByRole('checkbox', { name: 'Lower south-east' }).click();
    await designer.press('Escape');
    expect((await designer.save()).tiles[0].corners).toBe('1110 1100');
    await designer.press('Mod+Z', 'Mod+Z', 'Mod+Z', 'x');
  });

  await test.step('the keyboard draws a box in the air, and Esc drops one', async () => {
    await page.getByRole('application', { name: 'Module canvas' }).focus();
    await designer.press('PageUp', 'Enter', 'ArrowUp', 'PageUp', 'Enter');
    await designer.press('ArrowLeft', 'Enter', 'ArrowLeft', 'Escape');
    expect((await savedVoxels(designer)).slice(2)).toEqual(
      ['4,3,1', '4,4,1', '4,3,2', '4,4,2'].map((it) => `${it} ${RED}`),
    );
  });
});

test('faces are marked with their symmetry, and passages joined', async ({ start }) => {
  const designer = await start(cubes({ id: 'gate', symmetry: 'half-turn', edges: all('wall') }));
  const { page } = designer;
  const savedEdges = async () => (await designer.save()).tiles[0].edges;
  await designer.button('door').click();
  await designer.button('2×2 patches').click();

  await test.step('a side, and the underside', async () => {
    await drag(designer, [[0.25, 1, 0.25]]);
    await designer.button('Look from below').click();
    await drag(designer, [[0.75, 0.25, 0]]);
    await designer.button('Look from below').click();
    const lowerLeft = [
      ['wall', 'wall'],
      ['wall', 'door'],
    ];
    expect(await savedEdges()).toMatchObject({
      south: lowerLeft,
      north: lowerLeft,
      down: [
        ['wall', 'door'],
        ['door', 'wall'],
      ],
    });
  });

  await test.step('Shift fills a face', async () => {
    await page.keyboard.down('Shift');
    await drag(designer, [[1, 0.75, 0.75]]);
    await page.keyboard.up('Shift');
    const { east, west } = await savedEdges();
    expect(new Set([east, west].flat(2))).toEqual(new Set(['door']));
  });

  await test.step('the keyboard goes round to a far face', async () => {
    await designer.press('ArrowRight', 'ArrowRight', 'ArrowRight');
    await expect(page.getByLabel('Patch under the pointer')).toHaveText(
      'north · row 1, column 2 · wall',
    );
    await designer.press('Enter');
    expect((await savedEdges()).north[0]).toEqual(['door', 'wall']);
    await designer.press('Delete');
  });

  await test.step('a drag to a far opening makes a bridge', async () => {
    await designer.press('j');
    await drag(designer, [
      [0.75, 0, 0.25],
      [0.25, 1, 0.25],
    ]);
    const passages = page.getByRole('list', { name: 'Passages' }).getByRole('listitem');
    await expect(passages).toHaveText([/north, south$/, /east, west, down$/]);
    await drag(designer, [[1, 0.5, 0.5]], 'right');
    await expect(passages.filter({ hasText: 'dead end' })).toHaveText(/east/);
  });

  await test.step('a pair is banned above', async () => {
    await designer.press('q');
    await page.getByLabel('Show what does not fit').check();
    await page.getByRole('toolbar', { name: 'Above' }).getByRole('button').click();
    expect((await designer.save()).rules).toMatchObject([{ side: 'up' }]);
  });
});

test('without WebGL, slices and the unfolded cube serve', async ({ start }) => {
  const designer = await start(cubes());
  const { page } = designer;
  await page.evaluate(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind.startsWith('webgl') ? null : getContext.call(this, kind, ...rest);
    };
  });
  await designer.addTile('hut');
  await designer.chooseColor(RED);
  await designer.type('Slice', 2);
  await new Canvas(page, 'Slice canvas').drag([
    [1, 5],
    [2, 5],
  ]);
  expect(await savedVoxels(designer)).toEqual([`1,5,2 ${RED}`, `2,5,2 ${RED}`]);

  await designer.button('door').click();
  await new Canvas(page, 'Unfolded cube').click([180, 60]);
  await designer.press('ArrowDown', 'ArrowDown', 'Enter');
  expect((await designer.save()).tiles[0].edges).toEqual({
    ...all('wall'),
    up: 'door',
    down: 'door',
  });
});
