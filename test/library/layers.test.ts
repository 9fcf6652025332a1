import { expect, it } from 'vitest';
import { check, generate, generateInSteps, loadTileset } from '../../src/library';
import { layeredFile, plainTile, terrainTiles } from '../support/layered';

const TILES = {
  plan: ['sea', 'plain'].map((id) => plainTile(id, 'plan', { tags: [id] })),
  ground: terrainTiles(),
  props: [
    plainTile('none', 'air', { empty: true, weight: 4 }),
    plainTile('hut', 'air', { on: ['land'], blocks: true, size: { width: 2, height: 1 } }),
  ],
};
const file = layeredFile(
  TILES,
  { width: 16, height: 12 },
  {
    plan: { hidden: true, scale: 4, presets: [{ x: 1, y: 1, tiles: ['plain'] }] },
    ground: {
      zones: [{ id: 'dry', subset: 'dry', where: { layer: 'plan', tag: 'plain', inset: 1 } }],
    },
  },
);
file.subsets.push({ id: 'dry', tiles: ['c15'] }, { id: 'bare', tiles: ['none'] });
const set = loadTileset(file);
const tilesIn = ({ cells }) =>
  [...new Set(Array.from(cells, (it) => set.variants[it].tile))].sort();
const indexOf = (id) => set.variants.findIndex((it) => it.id === id);

it('gives every layer, with the first drawn one as the cells', () => {
  const { cells, layers, failure } = generate(set);
  expect(failure).toBeUndefined();
  expect(layers).toMatchObject([
    { id: 'plan', hidden: true, width: 4, height: 3 },
    { id: 'ground', hidden: false, width: 16, height: 12, cells },
    { id: 'props', hidden: false },
  ]);
  expect(tilesIn(layers[2])).toEqual(['hut', 'none']);
  expect(set.variants.slice(-3)).toMatchObject([
    { id: 'none@0', tile: 'none', orientation: 0, empty: true },
    ...[0, 1].map((x) => ({
      id: `hut@0+${x},0`,
      tile: 'hut',
      orientation: 0,
      part: { x, y: 0, width: 2, height: 1 },
    })),
  ]);
});

it('sends each option to its layer, and leaves the earlier ones as they were', () => {
  const { layers } = generate(set);
  const dry = generate(set, { subset: 'dry' }).layers;
  expect([dry[0], tilesIn(dry[1])]).toEqual([layers[0], ['c15']]);
  const bare = generate(set, { layers: { props: { subset: 'bare' } } }).layers;
  expect([bare[1], tilesIn(bare[2])]).toEqual([layers[1], ['none']]);
  const small = generate(set, { width: 5, height: 9 }).layers;
  expect(small.map(({ cells }) => cells.length)).toEqual([6, 45, 45]);
  expect(set.variants[small[0].cells[3]].tile).toBe('plain');
});

it.each([
  [{ trees: {} }, 'has no layer "trees"; it has "plan", "ground" and "props"'],
  [{ props: { seed: 2 } }, 'layers.props: there is no option "seed"'],
  [{ props: null }, 'layers.props: the options must be an object'],
  [{ props: { subset: 'x' } }, 'layers[2] ("props").subset: there is no subset "x"'],
])('refuses the layer options %j', (layers, words) => {
  expect(() => generate(set, { layers })).toThrow(words);
});

it('names the layer that fails', () => {
  const { failure } = generate(set, { layers: { props: { border: { north: 'land' } } } });
  expect(failure).toMatchObject({ reason: 'impossible', layer: 'props' });
});

it('checks a whole map, or its cells alone', () => {
  const options = { subset: 'dry', connect: 'all', seed: 3 };
  const map = generate(set, options);
  expect([check(set, map, options), check(set, map.cells, options)]).toEqual([[], []]);

  const props = map.layers[2].cells.fill(indexOf('none@0'));
  props.set([indexOf('hut@0+0,0'), indexOf('hut@0+1,0')]);
  map.cells[0] = indexOf('c0@0');
  expect(check(set, map, options)).toContainEqual(
    expect.objectContaining({ kind: 'unsupported', layer: 'props', x: 0, y: 0 }),
  );
  expect(new Set(check(set, map.cells, options).map(({ layer }) => layer))).toEqual(
    new Set(['ground']),
  );
  expect(() => check(set, { layers: map.layers.slice(1) })).toThrow('the map has 3, not 2');
});

it('shows any layer at each step, and ends with the same map', () => {
  const whole = generate(set, { subset: 'dry' });
  const steps = generateInSteps(set, { subset: 'dry' }, 5);
  const seen = [];
  let step = steps.next();
  for (; !step.done; step = steps.next()) seen.push([step.value.cells(), step.value.cells('plan')]);
  expect(step.value).toEqual(whole);
  expect(seen[0][0]).toEqual(new Int32Array(16 * 12).fill(-1));
  expect(seen.at(-1)).toEqual([whole.cells, whole.layers[0].cells]);
});
