import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '../../src/core/collections';
import { allLayers } from '../../src/core/document/layers';
import { cellsLedFrom, cellsOfPlaced } from '../../src/core/document/maps/presets';
import { isInnerSide } from '../../src/core/document/tiles/parts';
import { isLeading, Variants } from '../../src/core/document/tiles/variants';
import { bigPresets, presetStroke } from '../../src/core/edits/maps/big-presets';
import { resizeTile } from '../../src/core/edits/tiles/footprints';
import { splitTile } from '../../src/core/edits/tiles/split';
import { parseTilesetFile } from '../../src/core/formats/tileset-file/tileset-file';
import { CUBE } from '../../src/core/grid/cube/cube-cell';
import { gridOf, stackedSize } from '../../src/core/grid/grids';
import { Rules } from '../../src/core/rules/rules';
import { cubeFile } from '../support/cube-sets';
import { generated } from '../support/solving';

const setOf = (tiles, map) =>
  parseTilesetFile(JSON.stringify(cubeFile(tiles, { id: 'm', ...map })));
const plain = (id, fields = {}, edges = {}) => ({
  id,
  edges: { ...CUBE.bySide(() => 'g'), ...edges },
  ...fields,
});
const sockets = (variant, side) => variant.edges[side].map(({ socket }) => socket);
const MAP = { width: 6, height: 5, levels: 4 };

/** Each face has 2 by 2 patches for each cell, which are named after the points where they lie. */
function surveyed({ width, height, levels }) {
  const [w, h, l] = [width, height, levels].map((it) => 4 * it);
  const face = (rows, columns, pointAt) =>
    range(rows / 2).map((r) => range(columns / 2).map((c) => pointAt(2 * r + 1, 2 * c + 1).join()));
  const edges = {
    north: face(l, w, (r, c) => [c, 0, l - r]),
    east: face(l, h, (r, c) => [w, c, l - r]),
    south: face(l, w, (r, c) => [w - c, h, l - r]),
    west: face(l, h, (r, c) => [0, h - c, l - r]),
    up: face(h, w, (r, c) => [c, r, l]),
    down: face(h, w, (r, c) => [c, r, 0]),
  };
  return { id: 'big', orientations: 'all', size: { width, height, levels }, edges };
}

/** Where the contract puts a point of the module as drawn, in quarters of a cell. */
function oriented([x, y, z], { width, height }, orientation) {
  let [w, h] = [4 * width, 4 * height];
  if (orientation >= 4) x = w - x;
  for (let turns = orientation % 4; turns > 0; turns--) [x, y, w, h] = [h - y, x, h, w];
  return [x, y, z];
}

const PATCHES = {
  north: (r, c) => [c, 0, 4 - r],
  east: (r, c) => [4, c, 4 - r],
  south: (r, c) => [4 - c, 4, 4 - r],
  west: (r, c) => [0, 4 - c, 4 - r],
  up: (r, c) => [c, r, 4],
  down: (r, c) => [c, r, 0],
};

describe('a big module', () => {
  it('gives each part the patches that lie on it, however it is turned', () => {
    const side = fc.integer({ min: 1, max: 3 });
    const sizes = fc.record({ width: side, height: side, levels: side });
    fc.assert(
      fc.property(sizes, (size) => {
        fc.pre(size.width * size.height * size.levels > 1);
        const { list } = new Variants(setOf([surveyed(size)], MAP));
        expect(list.length).toBe(8 * size.width * size.height * size.levels);
        const wrong = list.flatMap((variant) => {
          const [x, y, z = 0] = variant.name.split('+')[1].split(',').map(Number);
          return CUBE.sides
            .filter((it) => !isInnerSide(variant, it))
            .flatMap((it) => {
              const rows = CUBE.rowsOf(sockets(variant, it));
              const quarter = (at) => (2 * at < rows.length ? 1 : 3);
              return rows.flatMap((row, r) =>
                row.flatMap((socket, c) => {
                  const [dx, dy, dz] = PATCHES[it](quarter(r), quarter(c));
                  const at = oriented(socket.split(',').map(Number), size, variant.orientation);
                  const isThere = at.join() === [4 * x + dx, 4 * y + dy, 4 * z + dz].join();
                  return isThere ? [] : `${variant.name} ${it} ${socket}`;
                }),
              );
            });
        });
        expect(wrong).toEqual([]);
      }),
      { seed: 1, numRuns: 12 },
    );
  });

  const arch = plain('arch', {
    orientations: 'all',
    size: { width: 3, height: 2, levels: 2 },
    holes: [{ x: 1, y: 0, width: 1, height: 2 }],
    blocks: [{ x: 0, y: 0, z: 1, width: 1, height: 1 }],
  });

  it('names its parts by column, row and level, without its holes', () => {
    const variants = new Variants(setOf([arch], MAP));
    const turned = variants.placed('arch', 1);
    expect(turned.map(({ name }) => name.slice('arch@1+'.length)).join(' ')).toBe(
      '0,0,0 1,0,0 0,2,0 1,2,0 0,0,1 1,0,1 0,1,1 1,1,1 0,2,1 1,2,1',
    );
    expect(turned.filter(({ blocks }) => blocks).map(({ name }) => name)).toEqual(['arch@1+1,0,1']);
    expect(variants.named('arch@1+1,2')).toEqual([turned[3]]);
    expect(variants.named('arch@1+0,3,0')).toEqual([]);
    expect(variants.turned(turned[5], 3).name).toBe('arch@0+0,0,1');
  });

  it.each([
    ['in rows', MAP],
    ['where the map wraps', { ...MAP, wrap: 'both' }],
    ['on a mesh', { mesh: { rings: 3, seed: 1 }, levels: 3 }],
  ])('is whole and counts once %s', (_, shape) => {
    const tower = plain('tower', {
      orientations: 'rotate',
      size: { width: 1, height: 2, levels: 3 },
    });
    const counts = [{ tile: 'tower', min: 3, max: 3 }];
    const set = setOf([plain('air', { weight: 9 }), tower], { ...shape, counts });
    const [rules, [map]] = [new Rules(set), allLayers(set)];
    const { outcome, layout } = generated(rules, map);
    expect(outcome).toBe('solved');
    const [{ list }, grid] = [rules.variants, gridOf(map)];
    const firsts = range(grid.cellCount).filter((it) => list[layout.cells[it]].part?.isFirst);
    expect(firsts.length).toBe(3);
    expect(layout.cells.filter((it) => list[it].part).length).toBe(18);
    for (const cell of firsts) {
      const leading = list[layout.cells[cell]];
      const parts = cellsOfPlaced(rules.variants, map, grid.placeOf(cell), leading);
      const cells = parts.map(({ place }) => grid.indexOf(place));
      expect(cells.map((it) => layout.cells[it])).toEqual(parts.map((it) => it.variant.index));
      expect(cellsLedFrom(list, map)(cell, leading)).toEqual(cells);
    }
  });

  it('does not reach from the last row of a level into the next level', () => {
    const set = setOf([arch], MAP);
    const [variants, [map]] = [new Variants(set), allLayers(set)];
    const leading = variants.list.find(isLeading);
    const places = cellsOfPlaced(variants, map, { x: 0, y: 4 }, leading).map((it) => it.place);
    expect(places.filter((it) => gridOf(map).contains(it)).length).toBe(5);
  });

  it('is painted whole, as near to the brush as the walls and the ceiling allow', () => {
    const set = setOf([arch], MAP);
    const [variants, [map]] = [new Variants(set), allLayers(set)];
    const corner = { x: 5, y: map.height - 1, width: 1, height: 1 };
    for (const name of ['arch@0', 'arch@1']) {
      const painted = presetStroke(variants, { tiles: [name] })(map, [corner]);
      const [{ cells }] = bigPresets(variants, painted);
      expect(cells.every((it) => gridOf(map).levelOf(it) >= 2 && gridOf(map).contains(it))).toBe(
        true,
      );
      expect(cells).toContainEqual({ x: 5, y: map.height - 1 });
    }
  });

  it('is a stair two cells high, which is the only way between two floors', () => {
    const stair = plain(
      'stair',
      { size: { width: 1, height: 1, levels: 2 } },
      { west: [['g'], ['r']], east: [['r'], ['g']] },
    );
    const ends = [plain('start', {}, { east: 'r' }), plain('end', {}, { west: 'r' })];
    const markers = [
      { kind: 'entrance', x: 0, y: 0 },
      { kind: 'exit', x: 2, y: 0, z: 1 },
    ];
    const shape = {
      width: 3,
      height: 1,
      levels: 2,
      markers,
      connect: 'markers',
      border: { rim: 'g' },
    };
    const outcomeWith = (fields) => {
      const set = setOf([plain('rock'), { ...stair, ...fields }, ...ends], shape);
      const { outcome, layout } = generated(new Rules(set), allLayers(set)[0]);
      return outcome === 'solved' ? [...layout.cells].map((it) => layout.variants[it]) : outcome;
    };
    expect(outcomeWith({}).join(' ')).toBe(
      'start@0 stair@0+0,0,0 rock@0 rock@0 stair@0+0,0,1 end@0',
    );
    expect(outcomeWith({ passages: [['west'], ['east']] })).toBe('impossible');
  });

  it('keeps the patches, holes and presets of its cells when it is resized', () => {
    const size = { width: 2, height: 2, levels: 2 };
    const holes = [{ x: 0, y: 1, z: 1, width: 1, height: 1 }];
    const presets = [{ x: 2, y: 1, z: 1, tiles: ['big@0+1,1,1'] }];
    const set = setOf([{ ...surveyed(size), holes }], { ...MAP, presets });
    const { tileset, notes } = resizeTile(set, 'big', stackedSize({ width: 2, height: 3 }, 3));
    const [before, after] = [set, tileset].map((it) => new Variants(it));
    expect(notes).toEqual([]);
    expect(after.placed('big', 0).length).toBe(17);
    expect(allLayers(tileset)[0].presets).toEqual(allLayers(set)[0].presets);
    for (const old of before.placed('big', 0)) {
      const [now] = after.named(old.name);
      for (const side of ['north', 'east', 'west', 'down'].filter((it) => !isInnerSide(old, it)))
        expect(CUBE.sameEdge(side, sockets(old, side), sockets(now, side))).toBe(true);
    }
  });

  it('splits into modules that rules hold together', () => {
    const tower = plain('tower', { size: { width: 1, height: 2, levels: 2 } });
    const { tileset } = splitTile(setOf([tower], MAP), 'tower');
    expect(tileset.tiles.map(({ id }) => id)).toEqual(
      ['0-0-0', '0-1-0', '0-0-1', '0-1-1'].map((it) => `tower ${it}`),
    );
    expect(tileset.rules.map(({ side }) => side).sort()).toEqual(['south', 'south', 'up', 'up']);
  });
});
