import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import type { Designer } from './designer';
import { expect, test } from './fixtures';

const [GRASS, SAND] = ['#5aa64c', '#dfae68'];

async function startOn(designer: Designer, grid: string, name: string) {
  await designer.button('New…').click();
  await designer.page
    .getByRole('group', { name: 'Grid' })
    .getByRole('button', { name: grid })
    .click();
  await designer.type('Name', name);
  await expect(designer.page).toHaveTitle(`${name} – Tilewright`);
}

function colorIn({ width, data }: PNG, x: number, y: number) {
  const at = 4 * (x + y * width);
  return `#${data.subarray(at, at + 4).toString('hex')}`;
}

/** Clockwise from the north-east: the steps to a neighbour in half cells and rows, as in odd rows. */
const STEPS = [
  [1, -1],
  [2, 0],
  [1, 1],
  [-1, 1],
  [-2, 0],
  [-1, -1],
];
const ARMS: Record<string, number[]> = { grass: [], straight: [1, 4], bend: [0, 2], end: [1] };

test('a hexagonal road set, from nothing to an export', async ({ start, folder }) => {
  const designer = await start();
  const { page, tile } = designer;
  const variants = page.getByRole('group', { name: 'Variants' }).getByRole('button');
  const addGrass = async (name: string, symmetry: string) => {
    await designer.addTile(name);
    await designer.press('g');
    await designer.chooseColor(GRASS);
    await tile.click([14, 16]);
    await designer.choose('Symmetry', symmetry);
    await designer.choose('Orientations', 'Turns');
    await designer.press('b');
    await designer.chooseColor(SAND);
  };

  await test.step('draw grass and three roads', async () => {
    await startOn(designer, 'Pointy hex', 'Roads');
    await addGrass('grass', 'Full');
    await expect(variants).toHaveCount(1);
    await designer.type('Brush size', 6);
    await designer.button('Mirror strokes').click();
    await addGrass('straight', 'Both mirrors');
    await tile.drag([
      [14, 15],
      [30, 15],
    ]);
    await expect(variants).toHaveCount(3);
    await addGrass('bend', 'Top–bottom');
    // Turned by a sixth, its north-east arm leads east. The mirror draws the other.
    await designer.button('bend (turned 60° right)').click();
    await tile.drag([
      [14, 15],
      [30, 15],
    ]);
    await addGrass('end', 'Top–bottom');
    await tile.drag([
      [14, 15],
      [30, 15],
    ]);
    await expect(variants).toHaveCount(6);
  });

  await test.step('mark the roads on the ring, by pointer and by keyboard', async () => {
    await designer.addSocket('road');
    await tile.click([29, 16]);
    await designer.selectTile('bend');
    await tile.click([22, 2]);
    await designer.selectTile('straight');
    await tile.element.focus();
    await page.mouse.move(0, 0);
    await designer.press(...Array<string>(9).fill('ArrowRight'), 'Enter');
    await designer.type('Map width', 8);
    await designer.type('Map height', 8);
    await designer.settle();
    await expect(designer.status).toContainText('0 violations');
    await expect(page.getByText('No problems so far')).toBeVisible();
  });

  await test.step('the export has roads that meet, in its data and in its pixels', async () => {
    await designer.export('Map', 'Plain data (.json)', join(folder, 'roads.json'));
    await designer.export('Map', 'Picture (.png)', join(folder, 'roads.png'));
    const map = JSON.parse(readFileSync(join(folder, 'roads.json'), 'utf8'));
    const picture = PNG.sync.read(readFileSync(join(folder, 'roads.png')));
    expect(map).toMatchObject({ grid: 'hex-pointy', width: 8, height: 8 });
    expect([picture.width, picture.height]).toEqual([8.5 * 28, 7 * 24 + 32]);

    const names: string[] = map.cells.map((cell: number) => map.variants[cell]);
    expect(new Set(names.map((name) => name.split('@')[0])).size).toBe(4);
    const hasRoad = (name: string, side: number) => {
      const [id, turn] = name.split('@');
      return ARMS[id].some((arm) => (arm + Number(turn)) % 6 === side);
    };
    const faults = names.flatMap((name, cell) => {
      const row = Math.floor(cell / 8);
      const half = 2 * (cell % 8) + (row % 2);
      return STEPS.flatMap(([across, down], side) => {
        const [x, y] = [Math.floor((half + across) / 2), row + down];
        if (x < 0 || y < 0 || x > 7 || y > 7) return [];
        const isRoad = hasRoad(name, side);
        const seam = colorIn(picture, 14 + 14 * half + 7 * across, 16 + 24 * row + 12 * down);
        const meets = isRoad === hasRoad(names[x + 8 * y], (side + 3) % 6);
        return meets && seam === `${isRoad ? SAND : GRASS}ff` ? [] : `${name} ${side} ${seam}`;
      });
    });
    expect(faults).toEqual([]);
    const colors = new Set<string>();
    for (let y = 8; y < picture.height - 8; y++)
      for (let x = 14; x < picture.width - 14; x++) colors.add(colorIn(picture, x, y));
    expect(colors).toEqual(new Set([`${GRASS}ff`, `${SAND}ff`]));
  });
});

test('isometric art fills its diamond, rises above it, and takes more room', async ({ start }) => {
  const designer = await start();
  const { page, tile } = designer;
  const shows = (cell: [number, number]) => expect.poll(() => tile.colorAt(cell));
  await startOn(designer, 'Isometric', 'Village');
  await designer.addTile('post');
  await designer.press('g');
  await designer.chooseColor(GRASS);
  await tile.click([16, 24]);
  await designer.button('Show neighbours').click();
  await shows([2, 24]).toBe(`${GRASS}ff`);
  await shows([2, 17]).toBe('#00000000');

  await designer.press('b');
  await designer.chooseColor(SAND);
  await tile.drag([
    [16, 24],
    [16, 4],
  ]);
  await shows([16, 4]).toBe(`${SAND}ff`);
  await designer.button('Keep strokes in the cell').click();
  await tile.drag([
    [12, 24],
    [12, 4],
  ]);
  await shows([12, 22]).toBe(`${SAND}ff`);
  await shows([12, 4]).toBe('#00000000');

  await designer.shell.menu('Edit', 'Tileset properties…');
  await designer.type('Room above', 250);
  await expect(page.getByRole('alert')).toContainText('art is 32 × 266 pixels');
  await designer.draft('Room above', 24);
  await expect(page.getByLabel('Art size')).toContainText('32 × 40');
  await designer.press('Enter');
  await shows([16, 12]).toBe(`${SAND}ff`);
  await shows([16, 11]).toBe('#00000000');
});
