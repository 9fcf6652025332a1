import { describe, expect, it } from 'vitest';
import { newlyPainted } from '../../src/core/edits/layers/layer-upkeep';
import { updateLayer } from '../../src/core/edits/update';
import { parseTilesetFile } from '../../src/core/formats/tileset-file/tileset-file';
import { generateStack } from '../../src/core/generation/stack';
import { gridOf } from '../../src/core/grid/grids';
import { Rules } from '../../src/core/rules/rules';
import { finish } from '../../src/core/solver/running';
import { bundledText } from '../support/solving';

/** By layer id: the variant in each cell. */
function made(tileset, settings) {
  const [rules, map] = [new Rules(tileset), { ...tileset.maps[0], ...settings }];
  const { outcome, layers } = finish(generateStack(rules, map));
  expect(outcome).toBe('solved');
  return Object.fromEntries(
    layers.map(({ layout }, at) => [
      map.layers[at].id,
      Array.from(layout.cells, (it) => rules.variants.list[it]),
    ]),
  );
}

const tagged = (cells, tag) => [...cells.keys()].filter((cell) => cells[cell].tags.includes(tag));
const carries = (variant, side, socket) => variant.edges[side].some((it) => it.socket === socket);

it.each(['overworld', 'islands', 'realm', 'hamlet', 'old-town'])('%s has no presets', (name) => {
  const layers = parseTilesetFile(bundledText(name)).maps.flatMap(({ layers }) => layers);
  expect(layers.flatMap(({ presets, seams }) => [...presets, ...seams])).toEqual([]);
});

describe('the overworld', () => {
  const overworld = parseTilesetFile(bundledText('overworld'));

  it.each([
    [48, 36, 1],
    [64, 48, 2],
    [64, 48, 3],
    [96, 72, 4],
  ])('has one road that leads to every door, and nowhere else (%i×%i)', (width, height, seed) => {
    const { ground, buildings, roads, woods, props } = made(overworld, { width, height, seed });
    const doors = [...buildings.keys()].filter((cell) => carries(buildings[cell], 'south', 'door'));
    expect(doors.length).toBeGreaterThan(4);
    expect(doors.filter((cell) => buildings[cell].tileId === 'castle')).toHaveLength(1);

    const reached = new Set([doors[0]]);
    const steps = Object.entries({ north: -width, east: 1, south: width, west: -1 });
    for (const cell of reached)
      for (const [side, step] of steps)
        if (carries(roads[cell], side, 'road')) reached.add(cell + step);
    const paved = tagged(roads, 'road');
    expect(reached).toEqual(new Set([...doors, ...paved]));

    expect(tagged(woods, 'wood').length).toBeGreaterThan(0);
    for (const cell of reached) {
      expect(ground[cell].tags).not.toContain('water');
      expect([woods[cell].isEmpty, props[cell].isEmpty]).toEqual([true, true]);
    }
  });
});

it.each([
  [24, 18],
  [64, 48],
  [120, 90],
])('islands has a few wide islands at %i×%i, and not confetti', (width, height) => {
  const [cells] = Object.values(made(parseTilesetFile(bundledText('islands')), { width, height }));
  const land = new Set([...cells.keys()].filter((cell) => !cells[cell].tags.includes('water')));
  expect(land.size / cells.length).toBeGreaterThan(0.25);
  expect(land.size / cells.length).toBeLessThan(0.5);
  const inland = [...land].filter((cell) =>
    [-width, 1, width, -1].every((step) => land.has(cell + step)),
  );
  expect(inland.length / land.size).toBeGreaterThan(0.5);
});

it('a house that is painted on the overworld does not spread beyond its villages', () => {
  const before = parseTilesetFile(bundledText('overworld'));
  const ref = { id: before.maps[0].id, layerId: 'buildings' };
  const painted = (tile) =>
    updateLayer(before, ref, (layer) => ({ ...layer, presets: [{ x: 9, y: 9, tiles: [tile] }] }));
  expect(newlyPainted(before, painted('townhouse'), ref)).toEqual([]);
  expect(newlyPainted(before, painted('pond'), ref)).toEqual(['pond']);
});

/** The cells that one comes to over sides that carry one of the sockets. */
function followed(tileset, cells, start, ...sockets) {
  const grid = gridOf(tileset.maps[0]);
  const reached = new Set([start]);
  for (const cell of reached)
    for (const side of grid.cellType.sides) {
      const next = grid.neighbour(cell, side);
      if (next && sockets.some((it) => carries(cells[cell], side, it))) reached.add(next.cell);
    }
  return [...reached];
}

it.each([
  ['realm', { width: 14, height: 14 }],
  ['hamlet', { width: 12, height: 12 }],
  ['hamlet', { width: 12, height: 30, stagger: 'odd-rows' }],
])('the %s can be laid as %o', (name, settings) => {
  const layers = Object.values(made(parseTilesetFile(bundledText(name)), settings));
  expect(tagged(layers.at(-1), 'building')).not.toEqual([]);
});

it('nobody walks on the realm’s waters', () => {
  const layers = made(parseTilesetFile(bundledText('realm')), {});
  const waters = tagged(layers.ground, 'shallow');
  expect(waters).not.toEqual([]);
  for (const cells of Object.values(layers))
    expect(waters.filter((cell) => cells[cell].passages.length > 0)).toEqual([]);
});

describe.each([1, 2, 3])('with seed %i', (seed) => {
  it('the realm’s rivers run from mountains to the sea, and one road joins its towns', () => {
    const realm = parseTilesetFile(bundledText('realm'));
    const { ground, country, springs, rivers, towns, roads, scenery } = made(realm, { seed });
    expect(tagged(springs, 'spring')).toHaveLength(3);
    for (const spring of tagged(springs, 'spring')) {
      expect(country[spring].tags).toContain('mountains');
      const course = followed(realm, rivers, spring, 'river');
      expect(course.some((cell) => ground[cell].tags.includes('coast'))).toBe(true);
    }

    const settlements = tagged(towns, 'settlement');
    expect(settlements.length).toBeGreaterThan(4);
    expect(tagged(scenery, 'building')).toEqual(settlements);
    const network = followed(realm, roads, settlements[0], 'road');
    expect(network).toEqual(expect.arrayContaining(settlements));
    const overRivers = network.filter((cell) => rivers[cell].tags.includes('river'));
    expect(new Set(overRivers)).toEqual(new Set(tagged(roads, 'bridge')));
  });

  it('the hamlet has a path to every door, and nothing stands on it', () => {
    const hamlet = parseTilesetFile(bundledText('hamlet'));
    const { plots, paths, upright } = made(hamlet, { seed });
    const doors = tagged(plots, 'home').flatMap((cell) =>
      ['south', 'east'].filter((it) => carries(plots[cell], it, 'door')).map((it) => [cell, it]),
    );
    expect(doors.length).toBeGreaterThan(6);
    // Paths may also meet by way of the square.
    const starts = tagged(plots, 'square');
    const network = starts.flatMap((cell) => followed(hamlet, paths, cell, 'path'));
    for (const [cell, side] of doors) {
      expect(carries(paths[cell], side, 'path')).toBe(true);
      expect(network).toContain(cell);
      expect(upright[cell].tags).toContain('building');
    }
    expect(tagged(paths, 'path').filter((cell) => !upright[cell].isEmpty)).toEqual([]);
  });

  it('the old town is mostly houses within a wall, and its canal has a bridge', () => {
    const town = parseTilesetFile(bundledText('old-town'));
    const [cells] = Object.values(made(town, { seed }));
    expect(tagged(cells, 'house').length / cells.length).toBeGreaterThan(0.45);
    const rim = gridOf(town.maps[0]).outline('rim');
    expect(tagged(cells, 'wall')).toEqual(expect.arrayContaining(rim.map(({ cell }) => cell)));
    const [from, to] = tagged(cells, 'water-gate');
    const canal = followed(town, cells, from, 'canal');
    expect(canal).toContain(to);
    expect(canal.some((cell) => cells[cell].tags.includes('bridge'))).toBe(true);
  });
});
