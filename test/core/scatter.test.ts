import { describe, expect, it } from 'vitest';
import { checkTileset } from '../../src/core/diagnostics/tileset/check';
import { scattered } from '../../src/core/edits/layers/scatter';
import { findFaults } from '../../src/core/formats/tileset-file/references';
import { tilesetOfJson } from '../../src/core/formats/tileset-file/tileset-file';
import { generateStack } from '../../src/core/generation/stack';
import { groundsFor, propGroupOf, scatterOf, suggestedScatter } from '../../src/core/layers/props';
import { Rules } from '../../src/core/rules/rules';
import { finish } from '../../src/core/solver/running';
import { terrainTiles } from '../support/layered';

/** As a sheet is imported: untagged terrain, and other tiles with no sockets. */
const sheet = (map = {}) =>
  tilesetOfJson({
    format: 'tilewright',
    version: 2,
    sockets: [{ id: 'water' }, { id: 'land', walkable: true }],
    tiles: [
      ...terrainTiles().map((it) => ({ ...it, tags: undefined, weight: it.id === 'c15' ? 60 : 1 })),
      ...['oak', 'pine', 'rock', 'unused'].map((id) => ({ id })),
      { id: 'castle', size: { width: 3, height: 4 } },
    ],
    maps: [{ id: 'map', width: 64, height: 64, ...map }],
  });
const plain = { on: ['land'], share: 0.1, spacing: 1, blocks: false };
const scatter = (set, ids, settings = {}) => scattered(set, 'map', ids, { ...plain, ...settings });

function made(set) {
  const rules = new Rules(set);
  const { outcome, layers } = finish(generateStack(rules, set.maps[0]));
  const [ground, props] = layers.map(({ layout }) =>
    Array.from(layout.cells, (it) => rules.variants.list[it].tileId),
  );
  const cellsOf = (...ids) => [...props.keys()].filter((cell) => ids.includes(props[cell]));
  const land = ground.filter((id) => id === 'c15').length;
  return { outcome, ground, cellsOf, shareOf: (...ids) => cellsOf(...ids).length / land };
}

describe('scattering', () => {
  it('offers plain terrain as ground, and suggests one of a landmark', () => {
    const set = sheet();
    expect(groundsFor(set, set.maps[0], ['oak'])).toEqual([
      { tag: 'land', tileIds: ['c15'] },
      { tag: 'water', tileIds: ['c0'] },
    ]);
    expect(suggestedScatter(set, set.maps[0], ['castle'])).toMatchObject({
      on: ['land'],
      count: 1,
    });
  });

  it('places a number of each tile, and takes those counts back for one of all', () => {
    const ids = ['oak', 'pine', 'castle'];
    const set = scatter(sheet(), ids, { count: 2, each: true });
    const { cellsOf } = made(set);
    expect(ids.map((id) => cellsOf(id).length)).toEqual([2, 2, 24]);
    expect(scatterOf(set, set.maps[0], ids)).toMatchObject({ count: 2, each: true });
    const together = scatter(set, ids, { count: 5 });
    expect(together.maps[0].layers[1].counts).toEqual([{ tag: 'oak', min: 5, max: 5 }]);
  });

  it('makes props of tiles without sockets, and each keeps its share as others join', () => {
    let set = scatter(sheet(), ['oak', 'pine'], { share: 0.3 });
    set = scatter(set, ['rock'], { share: 0.2 });
    set = scatter(set, ['castle'], { count: 1, blocks: true });
    const { outcome, ground, cellsOf, shareOf } = made(set);
    expect([outcome, findFaults(set)]).toEqual(['solved', []]);
    expect(set.maps[0].layers.map(({ id }) => id)).toEqual(['ground', 'props']);
    expect(cellsOf('castle')).toHaveLength(12);
    expect(cellsOf('oak', 'pine', 'rock', 'castle').every((it) => ground[it] === 'c15')).toBe(true);
    expect(shareOf('oak', 'pine')).toBeCloseTo(0.3, 1);
    expect(shareOf('rock')).toBeCloseTo(0.2, 1);
  });

  it('reads back what was set, from any tile of the group, and takes it away again', () => {
    const settings = { ...plain, share: 0.04, spacing: 3, clumps: 6, blocks: true };
    const set = scatter(sheet(), ['oak', 'pine'], settings);
    const group = propGroupOf(set, set.maps[0], ['pine']);
    expect(group).toEqual(['oak', 'pine']);
    expect(scatterOf(set, set.maps[0], group)).toEqual(settings);
    expect(scatter(set, group, settings)).toBe(set);
    const plainer = scatter(set, group);
    expect(scatterOf(plainer, plainer.maps[0], group)).toEqual(plain);
  });

  it('tells of a sheet’s many unused tiles in one warning', () => {
    const set = sheet();
    const spare = Array.from({ length: 20 }, (_, at) => ({
      ...set.tiles.at(-2),
      id: `spare ${at}`,
    }));
    const found = checkTileset(scatter({ ...set, tiles: [...set.tiles, ...spare] }, ['oak']));
    expect(found.filter(({ kind }) => kind === 'unfit-edge')).toMatchObject([
      { severity: 'warning', message: expect.stringContaining('have no sockets') },
    ]);
  });

  it('takes a tile’s presets up to the layer of props', () => {
    const presets = [{ x: 5, y: 5, tiles: ['castle'] }];
    const set = scatter(sheet({ presets }), ['castle'], { count: 1 });
    expect(set.maps[0].layers.map((it) => it.presets)).toEqual([[], presets]);
    expect(made(set).cellsOf('castle')[0]).toBe(5 * 64 + 5);
  });
});
