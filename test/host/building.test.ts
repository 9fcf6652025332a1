import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ruleSource } from '../../src/core/document/images';
import { layersOf } from '../../src/core/document/layers';
import { blockSitesOf, carriedBlocks } from '../../src/core/document/maps/blocks';
import { orientCorners, parseCorners } from '../../src/core/document/tiles/corners';
import { kept } from '../../src/core/edits/maps/base';
import { builderOf } from '../../src/core/edits/maps/build/builders';
import { CornerBuilder } from '../../src/core/edits/maps/build/corner-builder';
import { stackedSize } from '../../src/core/grid/grids';
import { Rules } from '../../src/core/rules/rules';
import { editorOn } from '../support/branches';
import { cornerModule, marchingCubes } from '../support/cube-sets';
import { scratch } from '../support/scratch';

const ROWS = { width: 5, height: 4, levels: 4, built: [] };
const MESH = { mesh: { rings: 2 }, levels: 4, built: [] };
const UP = { x: 0, y: 0, z: 1 };
const CHOICES = ['1100 1100', '1000 0000'].map((it) => cornerModule(it, { id: `other ${it}` }));
const noOverhang = (mask) => ((mask >> 4) & ~mask) === 0;

function open(file) {
  const disk = scratch({ 'a.tileset.json': JSON.stringify(file) });
  const editor = editorOn(disk, 'a.tileset.json');
  const rules = new Rules(ruleSource(editor.tileset));
  const layer = () => layersOf(editor.tileset.maps[0])[0];
  const builder = () => builderOf(rules, layer(), editor.shown.layers[0].layout.cells);
  const sites = blockSitesOf(layer());
  const edit = (change) => editor.editLayer(() => change(builder()));
  const add = (block) => edit((it) => it.withBlock(sites.siteOf(block)));
  const remove = (block) => edit((it) => it.withoutBlock(sites.siteOf(block)));
  return { disk, editor, rules, layer, builder, sites, edit, add, remove };
}

it('turns corners as faces turn', () => {
  const { rules } = open(marchingCubes(ROWS));
  for (const { corners, edges } of rules.variants.list) {
    const inside = (side) => [0, 1, 3, 2].map((at) => Number(edges[side][at].socket === 'in'));
    expect(corners).toBe(parseCorners([...inside('down'), ...inside('up')].join('')));
  }
  expect(orientCorners(parseCorners('1000 0100'), 1)).toBe(parseCorners('0100 0010'));
});

describe.each([
  ['rows', ROWS],
  ['rows that wrap', { ...ROWS, wrap: 'both' }],
  ['a mesh', MESH],
])('building on %s', (_name, map) => {
  it('follows every click, and changes only the cells round it', () => {
    const { editor, rules, layer, sites, edit } = open(marchingCubes(map, { more: CHOICES }));
    const inner = sites
      .floor()
      .filter((site) => !sites.isCut(site))
      .slice(0, 6);
    for (const [point, height] of fc.sample(fc.tuple(fc.constantFrom(...inner), fc.nat(3)), {
      seed: 1,
      numRuns: 25,
    })) {
      const [site, [before]] = [sites.atHeight(point, height), editor.cells()];
      const had = sites.sitesOf(layer().built).has(site);
      edit((it) => (had ? it.withoutBlock(site) : it.withBlock(site)));
      const [[after], { outcome, layout }] = [editor.cells(), editor.shown.layers[0]];
      const around = sites.cellsAround(site);
      expect(outcome).toBe('solved');
      expect([...after.keys()].filter((cell) => after[cell] !== before[cell])).toEqual(
        around.map(({ cell }) => cell).sort((a, b) => a - b),
      );
      for (const { cell, corner } of around)
        expect((rules.variants.list[layout.cells[cell]].corners >> corner) & 1).toBe(Number(!had));
    }
  });
});

describe('a click', () => {
  const block = { x: 2, y: 2, z: 0 };

  it('aims at the ground, and then at each face of a block', () => {
    const { builder, sites, add } = open(marchingCubes(ROWS));
    const aim = (x, y, z, normal = UP) => {
      const { filled, free } = builder().aimAt({ point: { x, y, z }, normal });
      return [filled, free].map((site) => site && sites.blocksAt([site])[0]);
    };
    expect(aim(2.3, 1.8, 0)).toEqual([undefined, block]);
    add(block);
    expect(aim(2.2, 1.9, 0.5)).toEqual([block, { ...block, z: 1 }]);
    expect(aim(2.5, 2.1, 0.2, { x: 1, y: 0, z: 0 })).toEqual([block, { ...block, x: 3 }]);
    expect(aim(1.9, 1.5, 0.2, { x: 0, y: -1, z: 0 })).toEqual([block, { ...block, y: 1 }]);
    // On a roof that rises out of its block.
    expect(aim(2.3, 2, 0.7, { x: 0.7, y: 0, z: 0.7 })).toEqual([block, { ...block, z: 1 }]);
  });

  it('on the ground beside a block aims at the ground', () => {
    const { builder, sites, add } = open(marchingCubes(ROWS));
    add(block);
    expect(builder().aimAt({ point: { x: 2.9, y: 2.9, z: 0.1 }, normal: UP })).toEqual({
      free: sites.siteOf({ x: 3, y: 3, z: 0 }),
    });
  });

  it('does not repeat the choices of the click before', () => {
    const map = { ...ROWS, width: 12, order: 'scanline' };
    const { editor, sites, add } = open(marchingCubes(map, { more: CHOICES }));
    const houses = [1, 3, 5, 7, 9, 11].map((x) => {
      add({ ...block, x });
      const around = sites.cellsAround(sites.siteOf({ ...block, x }));
      return around.map(({ cell }) => editor.cells()[0][cell]).join();
    });
    expect(new Set(houses).size).toBeGreaterThan(2);
  });

  it('brings or takes the column where no module can hang', () => {
    const { layer, add, remove } = open(marchingCubes(ROWS, { allows: noOverhang }));
    add({ ...block, z: 2 });
    expect(layer().built.map(({ z }) => z)).toEqual([0, 1, 2]);
    remove({ ...block, z: 1 });
    expect(layer().built).toEqual([block]);
  });

  it('is refused with its cause', () => {
    const { add } = open(marchingCubes(ROWS, { allows: (mask) => mask < 2 }));
    add(block);
    expect(() => add({ ...block, x: 3 })).toThrow(
      /needs a module with the corners (1100|0011) 0000/,
    );
    expect(() => add({ ...block, x: 0 })).toThrow(/edge/);
    expect(() => add({ ...block, z: 4 })).toThrow(/more levels/);
  });

  it('keeps a generated shape, and what is saved opens the same', () => {
    const shut = { rim: 'out', up: 'out' };
    const { disk, editor, layer, sites, edit } = open(
      marchingCubes({ ...ROWS, built: undefined, border: shut }),
    );
    const [before] = editor.cells();
    const site = sites.siteOf(block);
    edit((it) => (it.withBlock(site) === layer() ? it.withoutBlock(site) : it.withBlock(site)));
    const [after] = editor.cells();
    expect(after.filter((name, cell) => name !== before[cell])).toHaveLength(4);
    expect(layer().built.length).toBeGreaterThan(5);
    editor.save();
    expect(editorOn(disk, 'a.tileset.json').cells()).toEqual([after]);
  });

  it('shows even where it breaks a constraint', () => {
    const file = marchingCubes({ ...ROWS, counts: [{ tile: '1000 0000', max: 0 }] });
    const { editor, add } = open(file);
    add(block);
    expect(editor.shown.layers[0].outcome).toBe('impossible');
    expect(editor.cells()[0].filter((name) => name.startsWith('1000 0000'))).toHaveLength(4);
  });

  it('mends a kept map', () => {
    const { editor, add } = open(marchingCubes(ROWS));
    editor.editLayer(kept);
    add(block);
    expect(editor.cells()[0].filter((name) => name.startsWith('1000 0000'))).toHaveLength(4);
  });
});

it('clears the blocks, but for ground that the modules need', () => {
  const ground = { ...ROWS, built: undefined, border: { down: 'in', up: 'out' } };
  const { editor, rules, layer } = open(marchingCubes(ground));
  const { built } = new CornerBuilder(
    rules,
    layer(),
    editor.shown.layers[0].layout.cells,
  ).cleared();
  expect(built.map(({ z }) => z)).toEqual(Array(6 * 5).fill(0));
});

it('keeps blocks in place through a resize, and off the new rim', () => {
  const [old, smaller] = [6, 3].map((width) => ({
    grid: 'cube',
    ...stackedSize({ width, height: 4 }, 3),
  }));
  const built = [1, 2, 3, 5].map((x) => ({ x, y: 2, z: 1 }));
  expect(carriedBlocks(built, old, smaller)).toEqual(built.slice(0, 2));
  expect(carriedBlocks(built.slice(0, 2), smaller, old)).toEqual(built.slice(0, 2));
});

describe('modules without corners', () => {
  const module = (id, down, up, fields?) => ({
    id,
    edges: { north: 's', east: 's', south: 's', west: 's', down, up },
    ...fields,
  });
  const file = {
    ...marchingCubes({ ...ROWS, built: undefined, border: { up: 'air' } }),
    sockets: ['s', 'air', 'stone'].map((id) => ({ id })),
    tiles: [
      module('air', 'air', 'air', { empty: true, weight: 1e9 }),
      module('wall', 'stone', 'stone'),
      module('roof', 'stone', 'air'),
    ],
  };

  it('are aimed past, where the ground shows through one', () => {
    const { builder, edit } = open(file);
    edit((it) => it.withBlock(6));
    const aim = (x, z, normal) => builder().aimAt({ point: { x, y: 1.5, z }, normal }).free;
    expect(aim(1.5, 0, UP)).toBe(26);
    expect(aim(1, 0.5, { x: 1, y: 0, z: 0 })).toBe(7);
  });

  it('settle round a filled or an emptied cell', () => {
    const { editor, builder, edit } = open(file);
    const column = () => [0, 1, 2, 3].map((z) => editor.cells()[0][6 + 20 * z].split('@')[0]);
    const top = (z) => builder().aimAt({ point: { x: 1.5, y: 1.5, z }, normal: UP });
    for (const z of [0, 1, 2]) edit((it) => it.withBlock(top(z).free));
    expect(column()).toEqual(['wall', 'wall', 'roof', 'air']);
    edit((it) => it.withoutBlock(top(2).filled));
    expect(column()).toEqual(['roof', 'air', 'air', 'air']);
    expect(
      builder().aimAt({ point: { x: 2, y: 1.5, z: 0.5 }, normal: { x: 1, y: 0, z: 0 } }),
    ).toEqual({ filled: 6, free: 7 });
  });
});
