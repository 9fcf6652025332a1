/** npm run bench:window. Measures the real window in Chromium; docs/performance.md has the results. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, expect } from '@playwright/test';
import { newMap } from '../src/core/document/defaults';
import type { Tileset } from '../src/core/document/model';
import { resized } from '../src/core/edits/maps/maps';
import { gridOf, shapeOfMesh } from '../src/core/grid/grids';
import { organicMesh } from '../src/core/grid/mesh/organic-mesh';
import type { Point } from '../src/core/points';
import { readTileset } from '../src/main/files/tileset';
import { chromiumOptions } from '../test/support/chromium';
import { writeTileset } from '../test/support/saving';
import { Designer } from '../test/window/designer';
import { browserShell } from '../test/window/shells';
import { frameRate, framesUntilPainted } from './frames';
import { largeSet } from './large-set';

const SAMPLES = 40;
const PRESET_TILES: Record<string, string> = { ground: 'grass', props: 'bush' };
const UNDO_STEPS = 1000;
const browser = await chromium.launch(chromiumOptions());
const results: Record<string, string> = {};

async function withEditor(
  tileset: Tileset,
  work: (designer: Designer) => Promise<void>,
): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'tilewright-'));
  const file = join(folder, 'bench.tileset.json');
  writeTileset(file, tileset);
  const shell = await browserShell(browser, { folder, file });
  try {
    await shell.load();
    const designer = new Designer(shell);
    // A large map's first solution may take longer than a test would wait.
    await expect(designer.status).toHaveAttribute('aria-busy', 'false', { timeout: 60_000 });
    await work(designer);
  } finally {
    await shell.close();
    rmSync(folder, { recursive: true });
  }
}

function spread(frames: number[]): string {
  const sorted = frames.toSorted((a, b) => a - b);
  const at = (share: number): string => sorted[Math.floor(share * (sorted.length - 1))].toFixed(1);
  return `median ${at(0.5)}, 90% within ${at(0.9)}`;
}

async function measureStrokes(designer: Designer): Promise<void> {
  const { tile, map, page } = designer;
  const frames = [];
  await tile.hold([[1, 1]]);
  for (let sample = 1; sample <= SAMPLES; sample++) {
    const { x, y } = await tile.locate(1.5 + (sample % 30), 1.5 + 3 * Math.floor(sample / 30));
    frames.push(
      await framesUntilPainted(page, 'pointermove', [tile, map], () => page.mouse.move(x, y)),
    );
  }
  await page.mouse.up();
  results['frames from a stroke to tile and map'] = spread(frames);
}

async function measurePanning(
  { map, page }: Designer,
  name: string,
  zoomSteps: number,
  middle: Point = { x: 64, y: 64 },
): Promise<void> {
  const centre = await map.locate(middle.x, middle.y);
  const circle = async (target: typeof page): Promise<void> => {
    await target.mouse.move(centre.x, centre.y);
    await target.mouse.down({ button: 'middle' });
    for (let step = 0; step < 150; step++) {
      await target.mouse.move(
        centre.x + 150 * Math.sin(step / 12),
        centre.y + 150 * (Math.cos(step / 12) - 1),
      );
    }
    await target.mouse.up({ button: 'middle' });
  };
  const empty = await browser.newPage({ viewport: page.viewportSize() });
  const baseline = await frameRate(empty, () => circle(empty));
  await empty.close();

  await page.mouse.move(centre.x, centre.y);
  for (let step = 0; step < zoomSteps; step++) await page.mouse.wheel(0, -100);
  const rate = await frameRate(page, () => circle(page));
  results[`frame rate when panning ${name}, against an empty page`] = (rate / baseline).toFixed(2);
}

async function measureUndoMemory(designer: Designer): Promise<void> {
  const { tile, page } = designer;
  const session = await page.context().newCDPSession(page);
  const used = async (): Promise<number> => {
    for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
    return usedSize + backingStorageSize;
  };
  await tile.hover([10, 10]);
  const before = await used();
  for (let step = 0; step < UNDO_STEPS; step++) {
    const button = step % 2 === 0 ? 'left' : 'right';
    await Promise.all([page.mouse.down({ button }), page.mouse.up({ button })]);
  }
  const kilobytes = ((await used()) - before) / UNDO_STEPS / 1024;
  results[`KB for each of ${UNDO_STEPS} undo steps (a tile is 4, all art 2000)`] =
    kilobytes.toFixed(1);
}

async function measureSocketEdits(designer: Designer): Promise<void> {
  await designer.selectTile('pillar');
  await designer.button('floor').click();
  const frames = [];
  for (let sample = 0; sample < SAMPLES; sample++) {
    const mark = (): Promise<void> =>
      designer.mark('north', 16, 0.5, sample % 2 === 0 ? 'right' : 'left');
    frames.push(await framesUntilPainted(designer.page, 'pointerdown', [designer.map], mark));
  }
  results['frames from a socket edit to its map'] = spread(frames);
}

/** At 48×36, with only those layers if any are named. */
function overworldOf(ids?: readonly string[]): Tileset {
  const set = readTileset('tilesets/overworld.tileset.json');
  const stays = (id?: string): boolean => !ids || id === undefined || ids.includes(id);
  const layers = set.maps[0].layers
    .filter(({ id }) => stays(id))
    .map((layer) => ({ ...layer, zones: layer.zones.filter(({ where }) => stays(where?.layer)) }));
  return { ...set, maps: [resized({ ...set.maps[0], layers }, { width: 48, height: 36 })] };
}

/** Each click paints another cell in the middle of the island. */
async function measurePresets(designer: Designer, name: string, layer: string): Promise<void> {
  const { map, page } = designer;
  await designer.button(layer).click();
  await designer.page.getByLabel('Search tiles').fill(PRESET_TILES[layer]);
  await designer.selectTile(PRESET_TILES[layer]);
  await designer.page.getByLabel('Search tiles').clear();
  const frames = [];
  for (let sample = 0; sample < SAMPLES; sample++) {
    await map.hover([17 + 2 * (sample % 8), 14 + 2 * Math.floor(sample / 8)]);
    frames.push(await framesUntilPainted(page, 'pointerdown', [map], () => page.mouse.down()));
    await page.mouse.up();
  }
  await expect(designer.status).toContainText('Solved');
  results[`frames from a preset in "${layer}" to the stack of ${name}`] = spread(frames);
}

await withEditor(largeSet(), async (designer) => {
  await measureStrokes(designer);
  await measureUndoMemory(designer);
  await measurePanning(designer, 'the whole map', 0);
  await measurePanning(designer, 'close up', 5);
});
for (const [name, set] of Object.entries({
  '128×128 hexagons': largeSet(undefined, 'hex-pointy'),
  '5,000 quads': { ...largeSet(), maps: [newMap(shapeOfMesh(organicMesh(20, 1)))] },
})) {
  const { width, height } = gridOf(set.maps[0]).geometry.extent;
  const middle = { x: width / 2, y: height / 2 };
  await withEditor(set, async (designer) => {
    await measurePanning(designer, name, 0, middle);
    await measurePanning(designer, `${name} close up`, 5, middle);
  });
}

const dungeon = readTileset('tilesets/dungeon.tileset.json');
await withEditor(
  { ...dungeon, maps: [{ ...dungeon.maps[0], width: 32, height: 32 }] },
  measureSocketEdits,
);

for (const layers of [['plan', 'ground', 'props'], undefined]) {
  const set = overworldOf(layers);
  await withEditor(set, async (designer) => {
    for (const layer of ['props', 'ground'])
      await measurePresets(designer, `${set.maps[0].layers.length} layers`, layer);
  });
}

console.log(`Chromium ${browser.version()}`);
console.table(results);
await browser.close();
