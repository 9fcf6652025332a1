import { describe, expect, it } from 'vitest';
import { findMapFaults } from '../../src/core/checker/faults';
import { UNINTERRUPTED } from '../../src/core/checkpoint';
import { cellsIn, flagsOf } from '../../src/core/document/areas';
import { toKept } from '../../src/core/document/maps/layout';
import { placeUnder } from '../../src/core/fields/plans';
import { modifyInBlocks } from '../../src/core/generation/blocks/modify';
import { buildProblem } from '../../src/core/generation/build-problem';
import { gridOf, rectOf } from '../../src/core/grid/grids';
import { samePoint } from '../../src/core/points';
import { Budget } from '../../src/core/solver/budget';
import { finish } from '../../src/core/solver/running';
import { findReachability } from '../../src/core/walks/reachability';
import { drawnClashes, drawnNeighbours, solvedFile, stepsFrom } from '../support/any-grid';
import { coastTiles, evenTile, gridFile, REGULAR_GRIDS, roadTiles } from '../support/grid-sets';
import { generated, solved } from '../support/solving';

const GRIDS = Object.entries(REGULAR_GRIDS).map(([name, own]) => [name, ...own]);
const STAGGERED = [GRIDS[0], GRIDS[3], GRIDS[5]];
const MESH = ['a mesh', 'square', { mesh: { rings: 8, seed: 2 } }];

/** A plan of sea and plain, a coast that follows it, and huts. */
function realm(kind, map, where = {}) {
  const layers = {
    plan: ['sea', 'plain'].map((id) => evenTile(kind, id, 'plan')),
    ground: coastTiles(kind),
    props: [
      evenTile(kind, 'none', 'air', { empty: true, weight: 12 }),
      evenTile(kind, 'hut', 'air', { on: ['land'], size: { width: 2, height: 2 } }),
      evenTile(kind, 'buoy', 'air', { on: ['sea'] }),
    ],
  };
  const settings = {
    plan: {
      hidden: true,
      ...(!map.mesh && { scale: 5 }),
      fields: [{ tag: 'sea', shape: 'noise', size: 4 }],
    },
    ground: {
      zones: [
        { id: 'dry', subset: 'dry', where: { layer: 'plan', tag: 'plain', inset: 1, ...where } },
      ],
    },
    props: { constraints: [{ kind: 'apart', tag: 'hut', min: 3 }] },
  };
  const idsOf = (tiles) => tiles.map(({ id }) => id);
  const subsets = [
    ...Object.entries(layers).map(([id, tiles]) => ({ id, tiles: idsOf(tiles) })),
    { id: 'dry', tiles: idsOf(layers.ground.filter(({ tags }) => tags[0] === 'land')) },
  ];
  const stack = Object.keys(layers).map((id) => ({ id, subset: id, ...settings[id] }));
  return gridFile(kind, Object.values(layers).flat(), { ...map, layers: stack }, { subsets });
}

describe.each(STAGGERED)('a large map of %s', (_, kind, tiling) => {
  it.each([
    [147, 75, 'none'],
    [74, 78, 'both'],
  ])('is made in blocks at %i×%i with wrap "%s"', (width, height, wrap) => {
    let waves = 0;
    const file = gridFile(kind, coastTiles(kind), { ...tiling, width, height, wrap });
    solvedFile(file, { createObserver: () => (waves++, {}) });
    expect(waves).toBeGreaterThan(3);
  });

  it('is modified in blocks from a background that wraps', () => {
    const map = { ...tiling, width: 46, height: 42, wrap: 'both' };
    const [{ rules, layer }] = solvedFile(gridFile(kind, roadTiles(kind).slice(2), map));
    const problem = buildProblem(rules, layer, UNINTERRUPTED);
    const [budget, effort] = [new Budget(0, UNINTERRUPTED), { observations: 0, contradictions: 0 }];
    const context = { seed: 1, order: 'entropy', stride: 1000, budget, effort } as const;
    const cells = finish(
      modifyInBlocks(problem, context, problem.lattice, problem.table.innerSets()[0]),
    );
    expect(findMapFaults(rules, layer, cells)).toEqual([]);
  });
});

it.each(GRIDS)('draws a plan of %s over the cells that it covers', (_, grid, tiling) => {
  const map = { grid, ...tiling, width: 24, height: 16 };
  const plan = { ...map, width: 3, height: 2, scale: 8 };
  const [own, theirs] = [map, plan].map((it) => gridOf(it).geometry);
  const places = cellsIn([rectOf(map)]);
  const hits = places.filter((place) => {
    const [x, y] = (['x', 'y'] as const).map(
      (axis) => theirs.pivot()[axis] + (own.centre(place)[axis] - own.pivot()[axis]) / 8,
    );
    return samePoint(theirs.placeAt({ x, y }), placeUnder(map, place, plan));
  });
  expect(hits.length / places.length).toBeGreaterThan(gridOf(map).lattice ? 0.99 : 0.6);
});

function expectOverlapsAlike(fileFor) {
  const piece = (x, y, width, height) =>
    solvedFile(fileFor({ endless: true, width, height }), { at: { x, y } });
  const whole = piece(-12, -14, 26, 26);
  piece(-5, -11, 15, 18).forEach(({ layer, cells }, index) => {
    const [own, all] = [rectOf(layer), rectOf(whole[index].layer)];
    const expected = cells.map((_, cell) => {
      const [column, row] = [own.x + (cell % own.width), own.y + Math.floor(cell / own.width)];
      return whole[index].cells[column - all.x + (row - all.y) * all.width];
    });
    expect(cells.join()).toBe(expected.join());
  });
  return whole;
}

it.each(GRIDS.slice(1, 5).concat([GRIDS[6]]))(
  'makes the same endless coast of %s from any origin',
  (_, kind, tiling) => {
    const [whole] = expectOverlapsAlike((map) =>
      gridFile(kind, coastTiles(kind), { ...tiling, ...map }),
    );
    expect(drawnClashes(whole)).toEqual([]);
    expect(new Set(whole.cells).size).toBeGreaterThan(10);
  },
);

describe.each([GRIDS[3], GRIDS[5]])('an endless map of %s', (_, kind, tiling) => {
  it.each([false, true])(
    'has the same plan, zones and props from any origin (natural: %s)',
    (natural) => {
      const whole = expectOverlapsAlike((map) => realm(kind, { ...tiling, ...map }, { natural }));
      expect(new Set(whole[2].variants.map(({ tileId }) => tileId)).size).toBe(3);
    },
  );

  it('joins every road across the blocks', () => {
    const map = { ...tiling, endless: true, width: 44, height: 44, connect: 'all' };
    const [{ rules, layer, cells }] = solvedFile(gridFile(kind, roadTiles(kind), map), {
      at: { x: -21, y: -21 },
    });
    const { regions, connected } = findReachability(rules.variants.list, layer, cells);
    expect(connected).toBe(true);
    expect(Math.max(...regions.map(({ size }) => size))).toBeGreaterThan(300);
  });
});

describe.each([
  ...STAGGERED.map(([name, kind, map]) => [name, kind, { ...map, width: 30, height: 30 }]),
  MESH,
])('a map of %s', (_, kind, shape) => {
  const coast = (settings) =>
    solvedFile(gridFile(kind, coastTiles(kind), { ...shape, ...settings }))[0];

  it('has an island of the share asked for, with sea all round', () => {
    const { grid, variants } = coast({ fields: [{ socket: 'l', shape: 'island', share: 0.4 }] });
    const landIn = (cells) => {
      const segments = cells.flatMap((cell) => grid.cellType.allSegments(variants[cell].edges));
      return segments.filter(({ socket }) => socket === 'l').length / segments.length;
    };
    expect(Math.abs(landIn([...variants.keys()]) - 0.4)).toBeLessThan(0.05);
    expect(landIn(grid.openSides().map(({ cell }) => cell))).toBeLessThan(0.02);
    expect(variants.filter(({ tags }) => tags[0] === 'land').length).toBeGreaterThan(
      0.2 * variants.length,
    );
  });

  it('has zones on the rows and columns that the plan covers, and props on their ground', () => {
    const [plan, ground, props] = solvedFile(realm(kind, shape, { inset: 0 }));
    const { scale = 1 } = plan.layer;
    const isDry = flagsOf(ground.layer, ground.layer.zones[0].area);
    expect(new Set(isDry).size).toBe(2);
    const astray = [...isDry.keys()].filter((cell) => {
      const { x, y } = ground.grid.placeOf(cell);
      const under = plan.grid.indexOf({ x: Math.floor(x / scale), y: Math.floor(y / scale) });
      return (plan.variants[under].tileId === 'plain') !== !!isDry[cell];
    });
    expect(astray).toEqual([]);
    const huts = [...isDry.keys()].filter((cell) => props.variants[cell].tileId === 'hut');
    expect(new Set(huts.map((cell) => ground.variants[cell].tags[0]))).toEqual(new Set(['land']));
  });

  it.each(['base', 'kept'])('changes only the cells near a preset on its %s cells', (stored) => {
    const before = coast({});
    const { rules, grid, layer, variants } = before;
    const cell = variants.findIndex(({ tags }, at) => at > 400 && tags[0] === 'water');
    const place = grid.placeOf(cell);
    const cells = toKept({ ...layer, variants: rules.variants.names, cells: before.cells });
    const after = generated(rules, {
      ...layer,
      presets: [{ ...place, tiles: [], tag: 'land' }],
      [stored]: { ...cells, painted: [{ ...place, width: 1, height: 1 }] },
    });
    expect(after.violations).toEqual([]);
    const steps = stepsFrom(
      [cell],
      drawnNeighbours(grid).map((own) => own.flatMap((it) => it?.cell ?? [])),
    );
    const changed = [...steps.keys()].filter((it) => after.layout.cells[it] !== before.cells[it]);
    expect(changed).toContain(cell);
    expect(Math.max(...changed.map((it) => steps.get(it)))).toBeLessThanOrEqual(4);
  });

  it('turns its border to masked cells', () => {
    const { rules, layer } = coast({ border: { rim: 'w' } });
    const mask = [{ x: 11, y: layer.height >> 1, width: 3, height: 1 }];
    const { cells } = solved(rules, { ...layer, mask });
    const open = drawnNeighbours(coast({}).grid).flatMap((own, cell) =>
      cells[cell] < 0 ? own : [],
    );
    const sockets = open.flatMap(
      (far) => rules.variants.list[cells[far?.cell]]?.edges[far.side] ?? [],
    );
    expect(new Set(sockets.map(({ socket }) => socket))).toEqual(new Set(['w']));
  });
});
