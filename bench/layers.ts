/** What layers and big tiles cost, against the same map without them. */
import { tilesetOfJson } from '../src/core/formats/tileset-file/tileset-file';
import { generateStack } from '../src/core/generation/stack';
import { Rules } from '../src/core/rules/rules';
import { finish } from '../src/core/solver/running';
import { layeredFile, plainTile, terrainTiles } from '../test/support/layered';
import { timeInTurns, warmUp } from './timing';
import type { Maker } from './timing';

const SIZE = { width: 128, height: 128 };
const SEEDS = 100;
const WARM_UP_MILLISECONDS = 200;

const none = plainTile('none', 'air', { empty: true, weight: 20 });
const tree = plainTile('tree', 'air', { on: ['land'], blocks: true, tags: ['tree'], weight: 3 });
const buoy = plainTile('buoy', 'air', { on: ['water'] });
const barn = plainTile('barn', 'air', { on: ['land'], size: { width: 3, height: 2 } });
const house = plainTile('house', 'land', { size: { width: 3, height: 2 }, orientations: 'rotate' });
const keep = plainTile('keep', 'land', { size: { width: 4, height: 4 } });
const paths = ['path air path air', 'path path air air', 'path air air air'].map((sides) => {
  const [north, east, south, west] = sides.split(' ');
  return { id: sides, edges: { north, east, south, west }, orientations: 'rotate', on: ['land'] };
});

const ground = terrainTiles();
const plan = ['sea', 'plain'].map((id) => plainTile(id, 'plan', { tags: [id] }));
const props = [none, tree, buoy];
const bare = { ...none, id: 'bare' };

export const LAYER_TILES = { ground, props, barn, house, keep };

function planned(): object {
  const zones = ['sea', 'plain'].map((tag) => ({
    id: tag,
    subset: tag,
    where: { layer: 'plan', tag, inset: 2 },
  }));
  const settings = { plan: { hidden: true, scale: 8 }, ground: { zones } };
  const file = layeredFile({ plan, ground, props }, SIZE, settings);
  file.subsets.push({ id: 'sea', tiles: ['c0'] }, { id: 'plain', tiles: ['c15'] });
  return file;
}

export function layers(): object {
  const alone = layeredFile({ ground }, SIZE);
  const cases: Record<string, [object, object]> = {
    'plan, ground and props': [planned(), alone],
    'ground, paths and props': [
      layeredFile({ ground, paths: [bare, ...paths], props }, SIZE),
      alone,
    ],
    'a turning 3×2 in the ground': [layeredFile({ ground: [...ground, house] }, SIZE), alone],
    'that and a 4×4': [layeredFile({ ground: [...ground, house, keep] }, SIZE), alone],
    'big props': [
      layeredFile({ ground, props: [...props, barn] }, SIZE),
      layeredFile({ ground, props }, SIZE),
    ],
  };
  return Object.fromEntries(Object.entries(cases).map(([name, files]) => [name, compare(files)]));
}

function compare(files: readonly object[]): object {
  const makers = files.map(tilesetOfJson).map((set): Maker => (seed) => {
    const { outcome } = finish(generateStack(new Rules(set), { ...set.maps[0], seed }));
    return outcome === 'solved';
  });
  for (const make of makers) warmUp(make, WARM_UP_MILLISECONDS);
  const [time, without] = timeInTurns(makers, SEEDS).map(({ milliseconds }) => milliseconds);
  return { ms: time.toFixed(1), without: without.toFixed(1), ratio: (time / without).toFixed(2) };
}
