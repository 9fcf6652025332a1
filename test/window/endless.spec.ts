import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './fixtures';
import { halls, labelInHalls } from './sets';

test('an endless map is panned, painted far from the origin and exported', async ({ start }) => {
  const map = { id: 'world', width: 12, height: 8, seed: 3, border: { north: 'wall' } };
  const designer = await start({ ...halls, maps: [map, { id: 'room', width: 4, height: 4 }] });
  const { page } = designer;
  await designer.shell.menu('Map', 'Endless');
  await expect(page.getByRole('alert')).toContainText('needs a map with an edge: a "border"');
  await designer.button('Take out what needs an edge').click();

  const box = (await page.getByLabel('Map canvas').boundingBox())!;
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const readout = page.getByLabel('Cell under the pointer');
  const read = async () => {
    await designer.settle();
    await page.mouse.move(x + 1, y);
    await page.mouse.move(x, y);
    const [place, variant] = (await readout.textContent())!.split(' · ');
    return { place: place.match(/-?\d+/g)!.map(Number), variant };
  };
  const pan = async (by: number) => {
    await page.mouse.move(x - by / 2, y);
    await page.mouse.down({ button: 'middle' });
    await page.mouse.move(x + by / 2, y, { steps: 3 });
    await page.mouse.up({ button: 'middle' });
  };

  const expectAt = async (column: number, row: number) => {
    await expect(page.getByLabel('Column in sight')).toHaveValue(String(column));
    await expect(page.getByLabel('Row in sight')).toHaveValue(String(row));
  };

  await expectAt(0, 0);
  await designer.type('Column in sight', -1_000_000_000);
  await designer.type('Row in sight', 500);
  for (const id of ['room', 'world'])
    await page.getByRole('combobox', { name: 'Map', exact: true }).selectOption(id);
  await expectAt(-1_000_000_000, 500);
  await designer.selectTile('end');
  await designer.settle();
  await page.mouse.click(x, y);
  const painted = await read();
  expect(painted.variant).toMatch(/^end \(/);
  for (let times = 0; times < 5; times++) await pan(-400);
  expect((await read()).place[0]).toBeGreaterThan(painted.place[0] + 24);
  for (let times = 0; times < 5; times++) await pan(400);
  expect(await read()).toEqual(painted);

  await designer.press('3');
  await page.mouse.click(x, y);
  const [column, row] = painted.place;
  const presets = [{ x: column, y: row }];
  expect((await designer.save()).maps).toMatchObject([
    { endless: true, width: 12, presets, markers: presets },
    { id: 'room' },
  ]);
  await designer.type('Column in sight', column - 2);
  await designer.type('Row in sight', row - 1);
  const path = join(designer.shell.folder, 'piece.json');
  await designer.export('Map', 'Plain data (.json)', path);
  const made = JSON.parse(readFileSync(path, 'utf8'));
  expect(made).toMatchObject({ x: column - 2, y: row - 1, width: 12, height: 8 });
  expect(labelInHalls(made.variants[made.cells[2 + 12]])).toBe(painted.variant);
});
