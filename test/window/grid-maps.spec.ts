import { gridOf, shapeOfMesh } from '../../src/core/grid/grids';
import { organicMesh } from '../../src/core/grid/mesh/organic-mesh';
import { pngUrl } from '../support/pictures';
import { expect, test } from './fixtures';
import { halls } from './sets';

/** Gives what the canvas's helpers take for the middle of a cell. */
function cellsOf(shape) {
  return (x: number, y = 0) => {
    const centre = gridOf(shape).geometry.centre({ x, y });
    return [centre.x - 0.5, centre.y - 0.5] as const;
  };
}

const SIDES = ['north-east', 'east', 'south-east', 'south-west', 'west', 'north-west'];
const hexagon = (id: string, ...roads: number[]) => ({
  id,
  orientations: 'rotate',
  weight: roads.length > 0 ? 0.001 : 1,
  edges: Object.fromEntries(SIDES.map((side, at) => [side, roads.includes(at) ? 'road' : 'grass'])),
});
const realm = {
  version: 2,
  name: 'Realm',
  grid: 'hex-pointy',
  tileSize: { width: 14, height: 16 },
  sockets: [
    { id: 'grass', color: '#55aa44' },
    { id: 'road', color: '#ccaa66', walkable: true },
  ],
  tiles: [
    hexagon('field'),
    hexagon('end', 0),
    hexagon('sharp', 0, 1),
    hexagon('bend', 0, 2),
    hexagon('straight', 0, 3),
  ],
  maps: [{ id: 'realm', width: 8, height: 7, seed: 1 }],
};

test('a level is made on hexagons, by pointer and keyboard', async ({ start }) => {
  const designer = await start(realm);
  const { page, map } = designer;
  const at = cellsOf({ ...realm.maps[0], grid: realm.grid });

  await designer.press('1');
  await map.click(at(2, 2));
  await designer.press('4');
  await map.drag([at(2, 2), at(4, 2)]);
  // Down from an even row leads south-east, and End south-west.
  await designer.press('Enter', 'Enter', 'ArrowDown', 'End', 'End', 'Enter', '2', 'Enter', 'w');
  await expect(page.getByLabel('Reachability legend')).toContainText('Route of 5 steps');
  await designer.press('w');
  expect(await designer.readCell(at(4, 4))).toMatch(/^straight/);

  // The stamp's second cell is south-east of its first, in whichever row that lands.
  await designer.press('Shift+M');
  await map.drag([at(6, 0), at(6, 1)]);
  await designer.press('Shift+C');
  await expect(page.getByText(/^Stamp of/)).toBeVisible();
  await map.click(at(1, 6));
  await designer.press('7');
  await designer.type('Map brush size', 3);
  await map.click(at(6, 5));
  expect(await designer.readCell(at(7, 6))).toBe('masked');
  expect(await designer.readCell(at(5, 6))).not.toBe('masked');

  await designer.shell.menu('Map', 'Map settings…');
  await expect(page.getByText(/only if their number is even, and this map has 7/)).toBeVisible();
  await expect(page.getByLabel('Wrap').getByRole('option')).toHaveCount(2);
  await expect(page.getByLabel('Seen from')).toHaveCount(0);
  await page.getByRole('combobox', { name: 'Layout' }).selectOption('Even rows shifted');
  await designer.press('Escape');
  expect((await designer.save()).maps).toMatchObject([
    {
      stagger: 'even-rows',
      markers: [
        { kind: 'entrance', x: 2, y: 2 },
        { kind: 'exit', x: 3, y: 5 },
      ],
      presets: [
        { x: 0, y: 5 },
        { x: 1, y: 6 },
      ],
    },
  ]);
});

test('tall art is picked where it is seen, and painted by its ground', async ({ start }) => {
  const edges = { north: 'grass', east: 'grass', south: 'grass', west: 'grass' };
  const level = { id: 'yard', width: 4, height: 4, seed: 1 };
  const designer = await start({
    version: 2,
    name: 'Yard',
    grid: 'isometric',
    tileSize: { width: 8, height: 12 },
    cell: { x: 0, y: 8, width: 8, height: 4 },
    sockets: [{ id: 'grass', color: '#55aa44' }],
    tiles: [
      { id: 'lawn', edges },
      { id: 'tower', weight: 0, edges, image: pngUrl(...Array(12).fill('...rr...')) },
    ],
    maps: [{ ...level, presets: [{ x: 2, y: 2, tiles: ['tower'] }] }],
  });
  const { page, map } = designer;
  const [x, y] = cellsOf({ ...level, grid: 'isometric' })(1, 1);
  const selected = page
    .getByRole('listbox', { name: 'Tiles' })
    .getByRole('option', { selected: true });

  await page.keyboard.down('Alt');
  await map.click([x, y]);
  await expect(selected).toHaveAccessibleName('tower');
  await map.click([x + 0.3, y]);
  await expect(selected).toHaveAccessibleName('lawn');
  await page.keyboard.up('Alt');

  await designer.press('Shift+I');
  await map.click([x, y]);
  await expect(page.getByRole('region', { name: 'Inspector' })).toContainText('(2, 2)');
  await designer.press('Escape', 'p');
  await map.click([x, y]);
  expect((await designer.save()).maps[0].presets).toMatchObject([
    { x: 1, y: 1 },
    { x: 2, y: 2 },
  ]);
});

test('a map becomes a mesh, whose points are dragged and never fold', async ({ start }) => {
  const designer = await start(halls);
  const { page, map } = designer;
  await expect(designer.button('Move points')).toHaveCount(0);
  await designer.shell.menu('Map', 'Map settings…');
  await page.getByLabel('Extent').selectOption('Irregular mesh');
  await designer.type('Rings of the mesh', 3);
  await designer.press('Escape');
  await expect(designer.button('Place the stamp')).toHaveCount(0);
  await expect(page.getByLabel('Map width')).toHaveCount(0);

  const shape = shapeOfMesh(organicMesh(3, 1));
  const { geometry } = gridOf(shape);
  const { width, height } = geometry.extent;
  const quad = geometry.nearestCell({ x: width / 2 + 1, y: height / 2 });
  const variant = await designer.readCell(cellsOf(shape)(quad.x));
  await expect(page.getByLabel('Cell under the pointer')).toContainText(`quad ${quad.x}`);

  const [{ x, y }] = geometry.polygon(quad);
  const index = shape.mesh.quads[4 * quad.x];
  const pointNow = async () => (await designer.save()).maps[0].mesh.points[index];
  const before = await pointNow();
  await designer.button('Move points').click();
  await map.drag([
    [x - 0.5, y - 0.5],
    [x + 2.5, y - 0.5],
  ]);
  const dragged = await pointNow();
  expect(dragged[0] - before[0]).toBeGreaterThan(0.1);
  expect(dragged[0] - before[0]).toBeLessThan(1.5);

  await designer.press('Mod+Z');
  await map.hover([x - 0.5, y - 0.5]);
  await designer.press('Enter', 'Enter', 'ArrowUp', 'ArrowUp', 'Enter');
  const [nudgedX, nudgedY] = await pointNow();
  expect(nudgedX).toBeCloseTo(before[0]);
  expect(nudgedY).toBeCloseTo(before[1] - 0.1);
  expect(await designer.readCell(cellsOf(shape)(quad.x))).toBe(variant);
});
