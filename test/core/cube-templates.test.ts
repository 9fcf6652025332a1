import { describe, expect, it } from 'vitest';
import { newMap, newTileset } from '../../src/core/document/defaults';
import { layersOf, mapOfLayer } from '../../src/core/document/layers';
import { blockSitesOf } from '../../src/core/document/maps/blocks';
import { overridden } from '../../src/core/document/maps/choose-map';
import { levelHeightOf } from '../../src/core/document/tiles/module-space';
import { withWrap } from '../../src/core/edits/maps/tiling';
import { parseMap } from '../../src/core/formats/tileset-file/tileset-file';
import { generateStack } from '../../src/core/generation/stack';
import { gridOf, shapeOfMesh } from '../../src/core/grid/grids';
import { organicMesh } from '../../src/core/grid/mesh/organic-mesh';
import { Rules } from '../../src/core/rules/rules';
import { Random } from '../../src/core/solver/random';
import { finish } from '../../src/core/solver/running';
import { addCubeTemplate } from '../../src/core/templates/cubes/add-cube-template';
import { findReachability } from '../../src/core/walks/reachability';
import { readBundled } from '../../src/main/services/gallery';
import { check } from '../support/checking';

const blank = { ...newTileset('Blank', { width: 32, height: 32 }), grid: 'cube', maps: [] };
const houses = addCubeTemplate(blank, { kind: 'houses', colors: 4 }).tileset;
const terrain = addCubeTemplate(blank, { kind: 'terrain' }).tileset;

function solve(tileset, layer) {
  const rules = Rules.of(tileset);
  const { outcome, layers } = finish(generateStack(rules, mapOfLayer(layer)));
  expect(outcome).toBe('solved');
  const { cells } = layers[0].layout;
  return {
    cells,
    list: rules.variants.list,
    placed: [...cells].map((it) => rules.variants.list[it]),
  };
}

/** On a mesh, with about half of all the blocks that can be built. */
function jumble(tileset, seed) {
  const shape = { ...shapeOfMesh(organicMesh(2, seed), 5), levels: 5, grid: 'cube' };
  const sites = blockSitesOf(shape);
  const random = new Random(seed);
  const free = sites
    .floor()
    .filter((site) => !sites.isCut(site))
    .flatMap((site) => [0, 1, 2, 3, 4].map((z) => sites.atHeight(site, z)));
  const built = free.filter((site) => random.fraction() < 0.8 - 0.15 * sites.heightOf(site));
  const border = { rim: 'air', up: 'air', down: 'seabed' };
  const layer = {
    ...layersOf(tileset.maps.at(-1))[0],
    ...shape,
    border,
    built: sites.blocksAt(built),
  };
  return { layer, sites, free, built, random };
}

describe.each([
  ['houses', houses],
  ['terrain', terrain],
])('the template for %s', (_, tileset) => {
  it('has no problems', () => {
    expect(check(tileset)).toEqual([]);
  });

  it('has a module for any corners, in the sea and above it', () => {
    for (const isInSea of [true, false]) {
      const masks = Rules.of(tileset)
        .variants.list.filter(({ edges }) => (edges.down[0].socket === 'seabed') === isInSea)
        .map(({ corners }) => corners);
      expect(new Set(masks).size).toBe(256);
    }
  });

  it('fills its maps', () => {
    for (const map of tileset.maps) {
      const { placed } = solve(tileset, layersOf(map)[0]);
      expect(placed.some(({ corners }) => corners >= 16)).toBe(true);
    }
  });

  it('builds any blocks on a mesh, and one more changes only the columns beside it', () => {
    for (const seed of [1, 2, 3]) {
      const { layer, sites, free, built, random } = jumble(tileset, seed);
      const { placed } = solve(tileset, layer);
      const site = free[Math.floor(random.fraction() * free.length)];
      const toggled = built.includes(site) ? built.filter((it) => it !== site) : [...built, site];
      const grid = gridOf(layer);
      const around = (point) => sites.cellsAround(sites.atHeight(point, 0)).map(({ cell }) => cell);
      const near = around(site).flatMap((cell) =>
        [0, 1, 2, 3].flatMap((corner) => around(sites.siteAt(cell, corner))),
      );
      const presets = placed.flatMap(({ name }, cell) =>
        near.includes(cell % grid.plan.cellCount) ? [] : { ...grid.placeOf(cell), tiles: [name] },
      );
      solve(tileset, { ...layer, built: sites.blocksAt(toggled), presets });
    }
  });
});

describe('a template in a tileset that has modules', () => {
  const own = { ...terrain, tiles: terrain.tiles.slice(0, 3), subsets: undefined };
  const map = mapOfLayer({ ...layersOf(terrain.maps[1])[0], id: 'town', built: undefined });

  it('leaves its maps their tiles, and takes the height of its levels', () => {
    const modelCell = { size: [1, 1, 1], origin: [0, 0, 0] };
    const before = { ...own, modelCell, maps: [map] };
    const added = addCubeTemplate(before, { kind: 'houses', colors: 1 });
    const { maps, subsets } = added.tileset;
    const tilesOf = ({ layers }) => subsets.find(({ id }) => id === layers[0].subset).tiles;
    expect(maps.map(({ id }) => id)).toEqual(['town', 'town 2']);
    expect(maps.map(tilesOf)).toEqual([own.tiles, added.tiles].map((it) => it.map(({ id }) => id)));
    expect(levelHeightOf({ tiles: added.tiles })).toBe(1);
    solve(added.tileset, layersOf(added.map)[0]);
  });

  it('is refused where a socket of the same name means something else', () => {
    const sockets = [...own.sockets, { id: 'terrace', color: '#000000', walkable: false }];
    expect(() => addCubeTemplate({ ...own, sockets }, { kind: 'houses', colors: 1 })).toThrow(
      'needs a socket "terrace" of its own',
    );
  });
});

it('the bundled island has terraces that are all reached from its beach', () => {
  const tileset = readBundled('lighthouse');
  for (const seed of [3, 4, 5, 6, 7]) {
    const layer = { ...layersOf(tileset.maps[0])[0], seed };
    const { cells, list, placed } = solve(tileset, layer);
    const grid = gridOf(layer);
    const { regions, route } = findReachability(list, layer, cells);
    const levelOf = (cell) => grid.levelOf(grid.placeOf(cell));
    expect(regions).toHaveLength(1);
    expect([...new Set(route.map(levelOf))].sort().slice(0, 3)).toEqual([0, 1, 2]);
    for (const level of [0, 1, 2]) {
      const walked = placed.filter((it, cell) => it.passages.length > 0 && levelOf(cell) === level);
      expect(walked.length).toBeGreaterThan(20);
    }
  }
});

it.each(['x', 'y', 'both'])('keeps ground that reaches the rim as a map wraps in %s', (wrap) => {
  const shape = { width: 4, height: 12, levels: 3, grid: 'cube' };
  const sites = blockSitesOf(shape);
  const hill = sites.siteOf({ x: 2, y: 1, z: 1 });
  const plain = newMap(shape);
  const built = sites.blocksAt([...sites.floor(), hill]);
  const map = { ...plain, layers: [{ ...plain.layers[0], built }] };
  const wrapped = withWrap(map, wrap);
  expect(parseMap(terrain, wrapped).layers[0].built).toContainEqual({ x: 2, y: 1, z: 1 });
  expect(overridden(map, { wrap })).toEqual(wrapped);
  expect(withWrap(wrapped, 'none')).toEqual(map);
  expect(overridden(wrapped, { wrap: 'none' })).toEqual(map);
});
