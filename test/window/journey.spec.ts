import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { tilewright } from '../support/cli';
import { expect, test } from './fixtures';

const SIZE = 6;
const [STONE, SAND] = ['#484a5e', '#dfae68'];

test('from an empty document to a map that the command line makes again', async ({
  start,
  folder,
}) => {
  const designer = await start();
  const { page, tile, map, status } = designer;
  const read = (name: string) => readFileSync(join(folder, name));
  const legend = page.getByRole('status', { name: 'Reachability legend' });

  await test.step('draw three tiles', async () => {
    await designer.newTileset('Halls', SIZE);
    await expect(designer.tileNames).toHaveCount(0);
    const floors = { rock: 0, hall: SIZE, end: 4 };
    for (const [name, length] of Object.entries(floors)) {
      await designer.addTile(name);
      await designer.press('g');
      await designer.chooseColor(STONE);
      await tile.click([0, 0]);
      if (length === 0) continue;
      await designer.press('b');
      await designer.chooseColor(SAND);
      await tile.drag([
        [0, 2],
        [length - 1, 2],
        [length - 1, 3],
        [0, 3],
      ]);
    }
    await expect(designer.tileNames).toHaveText(['rock', 'hall', 'end']);
  });

  await test.step('mark sockets and symmetry', async () => {
    await designer.addSocket('door');
    await designer.button('door is walkable').click();
    await designer.mark('west', SIZE);
    await designer.choose('Symmetry', 'Top–bottom (T)');
    await designer.choose('Orientations', 'Turns and flips');
    await expect(page.getByRole('group', { name: 'Variants' }).getByRole('button')).toHaveCount(4);

    await designer.selectTile('hall');
    await designer.choose('Symmetry', 'Both mirrors (I)');
    await designer.choose('Orientations', 'Turns');
    // The symmetry marks the west side too.
    await designer.mark('east', SIZE);
    await expect(page.getByRole('group', { name: 'Variants' }).getByRole('button')).toHaveCount(2);
  });

  await test.step('anchors that clash show a violation, until one is erased', async () => {
    await designer.type('Map width', 6);
    await designer.type('Map height', 1);
    await map.click([1, 0]);
    await designer.selectTile('rock');
    await map.click([2, 0]);
    await expect(status).toHaveText(/Impossible.* 1 violation$/);
    await map.hover([1.5, 0]);
    await expect(page.getByRole('tooltip')).toContainText(
      'hall (as drawn) at (1, 0) has door on its east, but rock at (2, 0) has blank on its west.',
    );
    await map.click([1, 0], 'right');
    await expect(status).toHaveText(/Solved.* 0 violations$/);
  });

  await test.step('the rock cuts a region off, until halls replace it', async () => {
    await designer.selectTile('hall');
    await map.click([0, 0]);
    await map.drag([
      [4, 0],
      [5, 0],
    ]);
    await designer.press('1');
    await map.click([0, 0]);
    await designer.press('2');
    await map.click([5, 0]);
    await designer.press('w');
    await expect(legend).toContainText('1 cut off');
    await expect(legend).toContainText('No route to the exit');

    await designer.press('p');
    await map.drag([
      [1, 0],
      [3, 0],
    ]);
    await expect(legend).toContainText('0 cut off');
    await expect(legend).toContainText('Route of 5 steps');
    await designer.type('Map height', 9);
    await designer.type('Seed', 41);
  });

  await test.step('save, reopen and export', async () => {
    await designer.saveAs(join(folder, 'halls.tileset.json'));
    await designer.newTileset('Other', 8);
    await designer.shell.chooseFile(
      () => designer.press('Mod+O'),
      join(folder, 'halls.tileset.json'),
    );
    await expect(designer.tileNames).toHaveText(['rock', 'hall', 'end']);
    await designer.export('Map', 'Plain data (.json)', join(folder, 'window.json'));
    await designer.export('Map', 'Picture (.png)', join(folder, 'window.png'));
    await designer.export('Tileset', 'Runtime tileset (.json)', join(folder, 'runtime.json'));
  });

  const saved = JSON.parse(String(read('halls.tileset.json')));
  expect(saved.tiles[1]).toMatchObject({
    symmetry: 'mirror-xy',
    edges: { north: 'blank', east: 'door', south: 'blank', west: 'door' },
  });
  expect(JSON.parse(String(read('runtime.json'))).variants).toHaveLength(7);

  const picture = PNG.sync.read(read('window.png'));
  const hexAt = (x: number, y: number) =>
    `#${picture.data.toString('hex', 4 * (x + y * picture.width)).slice(0, 6)}`;
  expect([hexAt(20, 1), hexAt(20, 2), hexAt(20, 3), hexAt(20, 4)]).toEqual([
    STONE,
    SAND,
    SAND,
    STONE,
  ]);

  for (const extension of ['json', 'png']) {
    const run = tilewright(folder, 'generate', 'halls.tileset.json', '--out', `cli.${extension}`);
    expect(run.status).toBe(0);
    expect(read(`cli.${extension}`)).toEqual(read(`window.${extension}`));
  }
  const exported = JSON.parse(String(read('cli.json')));
  const [tileId] = exported.variants[exported.cells[3 + 6 * 6]].split('@');
  expect(await designer.readCell([3, 6])).toContain(tileId);
});
