import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cellsIn } from '../../src/core/document/areas';
import { passageOf } from '../../src/core/document/tiles/passages';
import {
  parseTilesetFile,
  printTilesetFile,
} from '../../src/core/formats/tileset-file/tileset-file';
import { gridOf } from '../../src/core/grid/grids';

const open = (fields) =>
  parseTilesetFile(
    JSON.stringify({
      format: 'tilewright',
      version: 2,
      grid: 'cube',
      sockets: [{ id: 'a', walkable: true }, { id: 'b' }],
      tiles: [{ id: 't' }],
      ...fields,
    }),
  );
const withMap = (fields) => open({ maps: [{ width: 4, height: 3, levels: 5, ...fields }] });
const withTile = (fields, more?) => open({ tiles: [{ id: 't', ...fields }], ...more });
const saved = (tileset) => JSON.parse(printTilesetFile(tileset));

describe('places on levels', () => {
  it('are numbered by level, then row', () => {
    const [map] = withMap({ markers: [{ kind: 'exit', x: 1, y: 2, z: 3 }] }).maps;
    expect(gridOf(map).indexOf(map.markers[0])).toBe(1 + 4 * (2 + 3 * 3));
  });

  it.each([
    { width: 4, height: 3, presets: [{ x: 1, y: 2, z: 4, tiles: ['t'] }] },
    { width: 4, height: 3, mask: [{ x: 0, y: 0, z: 1, width: 2, height: 3, levels: 2 }] },
    { width: 4, height: 3, built: [{ x: 4, y: 3, z: 5 }] },
    { mesh: { rings: 1, seed: 1 }, presets: [{ quad: 3, z: 2, tiles: ['t'] }] },
    { mesh: { rings: 1, seed: 1 }, mask: [{ quad: 3, count: 2, z: 1, levels: 3 }] },
    { mesh: { rings: 1, seed: 1 }, built: [{ point: 2, z: 1 }] },
  ])('are saved as they were given: %j', (fields) => {
    const map = { ...fields, levels: 5 };
    expect(saved(open({ maps: [map] })).maps[0]).toMatchObject(map);
  });

  it('keep the cells of any rectangle of rows through a save', () => {
    const tileset = withMap({});
    const [map] = tileset.maps;
    fc.assert(
      fc.property(fc.nat(14), fc.nat(14), (a, b) => {
        const mask = [{ x: 1, y: Math.min(a, b), width: 2, height: Math.abs(a - b) + 1 }];
        const masked = { ...tileset, maps: [{ ...map, layers: [{ ...map.layers[0], mask }] }] };
        const [layer] = parseTilesetFile(printTilesetFile(masked)).maps[0].layers;
        expect(cellsIn(layer.mask)).toEqual(cellsIn(mask));
      }),
    );
  });

  it.each([
    [{ presets: [{ x: 0, y: 3, tiles: ['t'] }] }, /outside a level of 3 rows/],
    [{ presets: [{ x: 0, y: 0, z: 5, tiles: ['t'] }] }, /z: is too high for 5 levels/],
    [{ mask: [{ x: 0, y: 2, width: 1, height: 2 }] }, /outside a level/],
    [{ mask: [{ x: 0, y: 0, z: 3, width: 1, height: 1, levels: 3 }] }, /too high/],
    [{ built: [{ x: 5, y: 0 }] }, /built\[0\]: its "x", "y" and "z" must give a point/],
    [{ built: [{ x: 0, y: 4 }] }, /must give a point/],
    [{ built: [{ x: 0, y: 0, z: 6 }] }, /must give a point/],
    [{ built: [{ point: 1 }] }, /must give a point/],
    [{ width: 1024, height: 1024 }, /the limit is 1,048,576 cells/],
    [{ levels: 0 }, /levels: must be at least 1/],
  ])('refuses %j', (fields, cause) => {
    expect(() => withMap(fields)).toThrow(cause);
  });

  it.each([
    [{ levels: 2 }, /levels take cubes/],
    [{ built: [] }, /building with blocks is not possible on squares/],
  ])('refuses %j for flat tiles', (map, cause) => {
    expect(() => open({ grid: 'square', maps: [map] })).toThrow(cause);
  });
});

describe('faces', () => {
  const north = [
    ['a', 'b', 'a'],
    ['b', 'b', 'a'],
  ];

  it('keep their rows, columns and passages through a save', () => {
    const given = {
      edges: { north, east: ['a', 'a', 'a'], up: 'b' },
      passages: [['north.0', 'east'], ['north.5']],
    };
    expect(saved(withTile(given)).tiles[0]).toEqual({ id: 't', ...given });
  });

  it('number their patches by rows', () => {
    const [tile] = withTile({ edges: { north }, passages: [['north.5']] }).tiles;
    const joined = [...tile.edges.north.keys()].filter((at) => passageOf(tile, 'north', at) === 0);
    expect(joined).toEqual([22, 23, 28, 29, 34, 35]);
  });

  it.each([
    [{ edges: { up: [['a'], ['a', 'b']] } }, {}, /rows of one length/],
    [{ edges: { up: Array(5).fill(Array(7).fill('a')) } }, {}, /5 rows of 7 do not divide/],
    [{ edges: { north }, passages: [['north.6']] }, {}, /no "north.6"/],
    [{ edges: { north } }, { grid: 'square' }, /a list of rows is for cubes/],
  ])('refuses %j', (tile, more, cause) => {
    expect(() => withTile(tile, more)).toThrow(cause);
  });
});
