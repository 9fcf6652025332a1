import { describe, expect, it } from 'vitest';
import { findMapFaults } from '../../src/core/checker/faults';
import { explain } from '../../src/core/diagnostics/conflict/explain';
import { applyFix } from '../../src/core/diagnostics/fixes';
import { layersOf, reviseLayers } from '../../src/core/document/layers';
import { kept } from '../../src/core/edits/maps/base';
import { withStrokesOnKept } from '../../src/core/edits/maps/kept-strokes';
import { withPresets } from '../../src/core/edits/maps/maps';
import { cornersIn, terrainErased, terrainPainted } from '../../src/core/edits/maps/terrain';
import { updateLayer, updateMap } from '../../src/core/edits/update';
import { tilesetOfJson } from '../../src/core/formats/tileset-file/tileset-file';
import { generateStack } from '../../src/core/generation/stack';
import { Rules } from '../../src/core/rules/rules';
import { finish } from '../../src/core/solver/running';
import { layeredFile, plainTile, terrainTiles } from '../support/layered';

const [WIDTH, HEIGHT] = [16, 12];
const size = { width: WIDTH, height: HEIGHT };
const rect = (x, y, width, height) => ({ x, y, width, height });
const coast = (ground = {}, map = {}, tiles = terrainTiles()) =>
  tilesetOfJson(layeredFile({ ground: tiles }, { ...size, ...map }, { ground }));
const groundOf = (set) => layersOf(set.maps[0])[0];
const made = (set) => finish(generateStack(new Rules(set), set.maps[0]));
const namesOf = ({ layout }) => Array.from(layout.cells, (it) => layout.variants[it]);
const paint = (set, area, socket) =>
  updateLayer(set, groundOf(set), (map) =>
    terrainPainted(new Rules(set), map, cornersIn(map, area), socket),
  );

describe('painted corners', () => {
  it.each([
    ['inside', rect(3, 3, 3, 2), [3 + 3 * WIDTH, 4 + 3 * WIDTH]],
    ['on the far edges', rect(WIDTH - 1, HEIGHT - 1, 9, 9), [WIDTH * HEIGHT - 1]],
  ])('bind every cell that meets there, %s', (_, area, cells) => {
    for (const [socket, name] of [
      ['land', 'c15@0'],
      ['water', 'c0@0'],
    ]) {
      const names = namesOf(made(paint(coast(), [area], socket)).layers[0]);
      expect(cells.map((cell) => names[cell])).toEqual(cells.map(() => name));
    }
  });

  it('are stored once where a map wraps, and are checked in all four cells', () => {
    const set = paint(
      coast({}, { wrap: 'both' }),
      [rect(0, 0, 1, 1), rect(WIDTH, HEIGHT, 1, 1)],
      'land',
    );
    expect(groundOf(set).seams).toEqual([
      { x: 0, y: 0, side: 'north', corner: true, socket: 'land' },
    ]);
    const faults = findMapFaults(new Rules(set), groundOf(set), new Int32Array(WIDTH * HEIGHT));
    expect(faults.map(({ cell }) => cell).sort((a, b) => a - b)).toEqual([0, 15, 176, 191]);
    expect(
      terrainErased(groundOf(set), cornersIn(groundOf(set), [rect(WIDTH, 0, 1, 1)])).seams,
    ).toEqual([]);
  });

  it('make way for a terrain that cannot lie beside them', () => {
    const set = paint(
      coast({}, {}, [...terrainTiles(), plainTile('lava', 'lava')]),
      [rect(0, 0, 4, 1)],
      'land',
    );
    const sockets = (it) => groundOf(it).seams.map(({ socket }) => socket);
    expect(sockets(paint(set, [rect(0, 0, 1, 1)], 'water'))).toEqual([
      'water',
      'land',
      'land',
      'land',
    ]);
    expect(sockets(paint(set, [rect(0, 0, 1, 1)], 'lava'))).toEqual(['lava', 'land', 'land']);
    expect(() => paint(set, [rect(0, 0, 1, 1)], 'ice')).toThrow(/No tile .* “ice” at a corner/);
  });
});

describe('exempt presets', () => {
  const presets = ['c15', 'c0'].map((id, at) => ({ x: 4 + at, y: 4, tiles: [id] }));

  it('are offered for two that clash, and the rest is then filled', () => {
    const set = coast({ presets });
    const { fixes } = explain(set, groundOf(set), { kind: 'impossible', message: '' });
    expect(fixes[0].kind).toBe('exempt-presets');
    const fixed = applyFix(set, fixes[0]);
    const { outcome, layers } = made(fixed);
    expect([outcome, ...namesOf(layers[0]).slice(68, 70)]).toEqual(['solved', 'c15@0', 'c0@0']);
    const strict = { ...groundOf(fixed), presets };
    expect(findMapFaults(new Rules(set), strict, layers[0].layout.cells)).toHaveLength(3);
  });

  it('must both be exempt', () => {
    const outcomeWith = (...flags) =>
      made(
        coast(
          { presets: presets.map((it, x) => ({ ...it, x, y: 0, exempt: flags[x] })) },
          { height: 1 },
        ),
      ).outcome;
    expect([outcomeWith(true, true), outcomeWith(true, false)]).toEqual(['solved', 'impossible']);
  });
});

describe('painting on a kept map', () => {
  const tiles = [
    plainTile('air', 'air', { empty: true }),
    plainTile('tree', 'air', { on: ['land'], weight: 5 }),
  ];
  const ground = terrainTiles().map((it) => (it.id === 'c15' ? { ...it, weight: 1e9 } : it));
  const loose = tilesetOfJson(layeredFile({ ground, props: tiles }, size));
  const first = made(loose).layers;
  // An illegal cell, far from the stroke.
  first[0].layout.cells[0] = 0;
  first[1].layout.cells[0] = 16;
  const frozen = updateMap(loose, 'map', (map) =>
    reviseLayers(map, (it) => kept(it, first[it.layerId === 'ground' ? 0 : 1].layout)),
  );
  const flooded = (set, place, layouts = new Map()) =>
    withStrokesOnKept(
      set,
      updateLayer(set, groundOf(set), (map) => withPresets(map, [place], 'c0')),
      layouts,
    );

  it('mends round the stroke through the layers, and nowhere else', () => {
    const { outcome, layers } = made(flooded(frozen, { x: 8, y: 6 }));
    const changed = layers.map((it, at) =>
      namesOf(it).flatMap((name, cell) => (name === namesOf(first[at])[cell] ? [] : cell)),
    );
    expect(outcome).toBe('kept');
    expect(changed[0]).toEqual([87, 88, 89, 103, 104, 105, 119, 120, 121]);
    expect(changed[1]).toEqual(changed[0].filter((cell) => namesOf(first[1])[cell] === 'tree@0'));
    expect(layers[0].violations.map(({ cell }) => cell)).toEqual([0, 0]);
    expect(layers[1].unfounded).toEqual([]);
  });

  it('stores what was mended with the next edit', () => {
    const once = flooded(frozen, { x: 8, y: 6 });
    const layouts = new Map([[groundOf(once), made(once).layers[0].layout]]);
    const twice = flooded(once, { x: 13, y: 2 }, layouts);
    expect(groundOf(twice).kept.painted).toEqual([rect(13, 2, 1, 1)]);
    expect(made(twice).layers[0].violations).toHaveLength(2);
  });
});
