import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { generate, loadTileset, survey } from '../../out/library/index.js';
import { sameRaster } from '../../src/core/pixels/raster';
import { decodeSheet } from '../../src/main/files/png';
import { chromiumOptions } from '../support/chromium';
import { ROOT, tilewright } from '../support/cli';
import { expect, test } from './fixtures';

// These pages run the solver, which needs the optimizing compiler.
test.use({ launchOptions: chromiumOptions() });

/** From disk, so nothing is fetched. The exports are in `folder`. */
function serve(page, folder) {
  return page.route('**/*', (route) => {
    const { pathname } = new URL(route.request().url());
    const isExport = /^\/out\/[^/]+$/.test(pathname);
    return route.fulfill({
      path: isExport ? join(folder, basename(pathname)) : join(ROOT, pathname),
    });
  });
}

test('the example page draws the level that the command line does', async ({ page, folder }, {
  project,
}) => {
  test.skip(project.name === 'electron', 'It needs no shell');
  const dungeon = join(ROOT, 'tilesets/dungeon.tileset.json');
  tilewright(folder, 'export', dungeon, '--format', 'runtime', '--out', 'dungeon.json');
  tilewright(folder, 'generate', dungeon, '--seed', 5, '--out', 'level.png');
  await serve(page, folder);
  await page.goto('http://game.test/examples/level.html');
  await page.getByLabel('Seed').fill('5');
  await expect(page.getByRole('status')).toHaveText('24×20 cells from seed 5');
  const url = await page.locator('canvas').evaluate((canvas) => canvas.toDataURL());
  const drawn = decodeSheet(Buffer.from(url.split(',')[1], 'base64'));
  const expected = decodeSheet(readFileSync(join(folder, 'level.png')));
  expect(sameRaster(drawn, expected)).toBe(true);
});

test('the endless example is walked into chunks that were not there at first', async ({
  page,
  folder,
}, { project }) => {
  test.skip(project.name === 'electron', 'It needs no shell');
  const dungeon = join(ROOT, 'tilesets/dungeon.tileset.json');
  tilewright(folder, 'export', dungeon, '--format', 'runtime', '--out', 'dungeon.json');
  await serve(page, folder);
  await page.goto('http://game.test/examples/world.html');
  const status = page.getByRole('status');
  await expect(status).toContainText('25 chunks');
  const [x, y] = (await status.textContent())!.match(/-?\d+/g)!.map(Number);

  const tileset = loadTileset(readFileSync(dungeon, 'utf8'));
  const world = {
    endless: true,
    seed: 1,
    connect: 'all',
    border: {},
    presets: [],
    markers: [],
  } as const;
  const side = 120;
  const map = generate(tileset, {
    ...world,
    at: { x: -side / 2, y: -side / 2 },
    width: side,
    height: side,
  });
  const distances = survey(tileset, map, world).distancesFrom(x + side / 2 + (y + side / 2) * side);
  const goals = [...distances.keys()].filter((it) => it % side === 20 && distances[it] > 0);
  let cell = goals.sort((a, b) => distances[a] - distances[b])[0];
  const moves = [
    ['east', 1, 'ArrowLeft'],
    ['west', -1, 'ArrowRight'],
    ['south', side, 'ArrowUp'],
    ['north', -side, 'ArrowDown'],
  ] as const;
  const way = [];
  while (distances[cell] > 0) {
    const { open } = tileset.variants[map.cells[cell]];
    const [, step, key] = moves.find(
      ([to, by]) => open.includes(to) && distances[cell + by] === distances[cell] - 1,
    )!;
    way.unshift({
      key,
      place: `At ${(cell % side) - side / 2}, ${Math.floor(cell / side) - side / 2},`,
    });
    cell += step;
  }
  for (const [done, { key }] of way.entries()) {
    await page.keyboard.press(key);
    if (done % 8 === 0) await expect(status).toContainText('25 chunks');
  }
  await expect(status).toContainText(way.at(-1).place);
});

test('five seeds of the vault and of the cliffs are played to the end with the keys', async ({
  page,
  folder,
}, { project }) => {
  test.skip(project.name === 'electron', 'It needs no shell');
  const paths = ['vault', 'cliffs'].map((name) => [
    name,
    join(ROOT, `tilesets/${name}.tileset.json`),
  ]);
  for (const [name, path] of paths)
    tilewright(folder, 'export', path, '--format', 'runtime', '--out', `${name}.json`);
  await serve(page, folder);
  // One hangs in the air only briefly, and a busy machine may be slower than that between two keys.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto('http://game.test/examples/play.html');
  const status = page.getByRole('status');
  await expect(status).toContainText('Find the');

  for (const [name, path] of paths) {
    const set = loadTileset(readFileSync(path, 'utf8'));
    await page.getByLabel('Game').selectOption(name);
    for (let seed = 2; seed <= 6; seed++) {
      await page.getByLabel('Seed').fill(String(seed));
      await page.keyboard.press('Enter');
      await expect(status).toContainText('Find the');
      const map = generate(set, { seed });
      const walk = async (cells) => {
        const keys = { 1: 'Right', [-1]: 'Left', [map.width]: 'Down', [-map.width]: 'Up' };
        for (let at = 1; at < cells.length; at++)
          await page.keyboard.press(`Arrow${keys[cells[at] - cells[at - 1]]}`);
      };
      const { route, distancesFrom } = survey(set, map);
      if (name === 'vault') {
        const [key, gate] = ['key', 'gate'].map((tag) =>
          map.layers[1].cells.findIndex((it) => set.variants[it].tags.includes(tag)),
        );
        const toKey = distancesFrom(key, ['gate']);
        const steps = { north: -map.width, east: 1, south: map.width, west: -1 };
        const way = [route[route.indexOf(gate) - 1]];
        for (let [cell] = way; cell !== key; way.push(cell)) {
          const from = cell;
          cell = set.variants[map.cells[from]].open
            .map((it) => from + steps[it])
            .find((it) => toKey[it] === toKey[from] - 1);
        }
        await walk(route.slice(0, route.indexOf(gate) + 1));
        await expect(status).toHaveText('The gate is locked.');
        await walk([...way, ...way.toReversed().slice(1), ...route.slice(route.indexOf(gate))]);
      } else await walk(route);
      await expect(status).toContainText('You win');
    }
  }
});
