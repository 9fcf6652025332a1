import { describe, expect, it } from 'vitest';
import { findMapFaults } from '../../src/core/checker/faults';
import { findViolations } from '../../src/core/checker/violations';
import { tilesetOfJson } from '../../src/core/formats/tileset-file/tileset-file';
import { adjacency } from '../../src/core/rules/adjacency';
import { isLegal, Rules } from '../../src/core/rules/rules';
import {
  drawnClashes,
  drawnNeighbours,
  solvedFile,
  stepsFrom,
  tumbledMesh,
} from '../support/any-grid';
import { coastTiles, evenTile, gridFile, REGULAR_GRIDS, roadTiles } from '../support/grid-sets';

const SIZE = { width: 11, height: 10 };
const MESH = { mesh: tumbledMesh(3, 5) };
const REGULAR = Object.entries(REGULAR_GRIDS).map(([name, [grid, map]]) => [
  name,
  grid,
  { ...SIZE, ...map },
]);
const ENDS = ['entrance', 'exit'].map((kind) => ({ kind, tag: 'chest' }));

describe.each([...[0, 3, 4, 5].map((at) => REGULAR[at]), ['a mesh', 'square', MESH]])(
  'on %s',
  (name, kind, shape) => {
    function roads(settings) {
      const map = { ...shape, seed: name.length, border: { rim: 'g' }, ...settings };
      const [made] = solvedFile(gridFile(kind, roadTiles(kind), map));
      expect(drawnClashes(made)).toEqual([]);
      const { variants, grid } = made;
      const around = drawnNeighbours(grid);
      const isWay = (cell, at) => variants[cell].edges[grid.cellType.sides[at]][0].socket === 'r';
      const ways = around.map((own, cell) =>
        own.flatMap((far, at) => (isWay(cell, at) ? far.cell : [])),
      );
      const tagged = (tag) => [...variants.keys()].filter((it) => variants[it].tags.includes(tag));
      const walked = [...ways.keys()].filter((cell) => ways[cell].length > 0);
      expect(walked.length).toBeGreaterThan(5);
      return { ...made, around, ways, tagged, walked };
    }

    it('joins all roads into a tree', () => {
      const { ways, walked } = roads({ connect: 'all', constraints: [{ kind: 'no-loops' }] });
      expect(stepsFrom([walked[0]], ways).size).toBe(walked.length);
      expect(ways.flat().length / 2).toBe(walked.length - 1);
    });

    it('leaves no dead ends', () => {
      const { ways, walked } = roads({ constraints: [{ kind: 'no-dead-ends' }] });
      expect(walked.filter((cell) => ways[cell].length < 2)).toEqual([]);
    });

    it('counts, spaces and joins tagged tiles', () => {
      const { around, tagged, ways } = roads({
        counts: [{ tag: 'chest', min: 4, max: 4 }],
        constraints: [
          { kind: 'apart', tag: 'chest', min: 4 },
          { kind: 'joined', tag: 'road' },
        ],
      });
      const [chests, links] = [
        tagged('chest'),
        around.map((own) => own.flatMap((it) => it?.cell ?? [])),
      ];
      expect(chests).toHaveLength(4);
      for (const [at, chest] of chests.entries())
        expect(stepsFrom(chests.toSpliced(at, 1), links).get(chest)).toBeGreaterThanOrEqual(4);
      const onRoads = ways.map((own) => own.filter((it) => tagged('road').includes(it)));
      expect(stepsFrom(tagged('road').slice(0, 1), onRoads).size).toBe(tagged('road').length);
    });

    it('keeps runs short along every line, and finds those that are not', () => {
      const longest = ({ around, variants, grid: { cellType } }) => {
        const lengthFrom = (cell, side, most) => {
          if (most === 0 || !variants[cell].tags.includes('grass')) return 0;
          const far = around[cell][cellType.directionOf(side)];
          return 1 + (far ? lengthFrom(far.cell, cellType.opposite(far.side), most - 1) : 0);
        };
        return Math.max(
          ...around.flatMap((_, cell) => cellType.sides.map((it) => lengthFrom(cell, it, 30))),
        );
      };
      const run = (max) => ({ constraints: [{ kind: 'run', tag: 'grass', max }] });
      expect(longest(roads(run(2)))).toBe(2);
      const free = roads({});
      const faultsAt = (max) =>
        findMapFaults(free.rules, { ...free.layer, ...run(max) }, free.cells);
      expect([faultsAt(longest(free)).length, faultsAt(longest(free) - 1).length]).toEqual([0, 1]);
    });

    it('makes a route of the length asked for, with a key before its gate', () => {
      const { ways, tagged } = roads({
        markers: ENDS,
        counts: [{ tag: 'chest', min: 2, max: 2 }],
        constraints: [
          { kind: 'route', min: 10, max: 14 },
          { kind: 'lock', key: 'key', lock: 'gate' },
        ],
      });
      const [one, other] = tagged('chest');
      expect(Math.abs(stepsFrom([one], ways).get(other) - 12)).toBeLessThanOrEqual(2);
      const shut = ways.map((own) => own.filter((it) => !tagged('gate').includes(it)));
      expect(stepsFrom([one], shut).has(other)).toBe(false);
      expect(tagged('key').some((key) => stepsFrom([one, other], shut).has(key))).toBe(true);
    });

    it('finds just the seams that are drawn wrong', () => {
      const made = solvedFile(gridFile(kind, coastTiles(kind), shape))[0];
      const { list } = made.rules.variants;
      const cells = made.cells.map((it, cell) => (cell % 7 === 0 ? cell % list.length : it));
      const wrong = drawnClashes({ ...made, variants: Array.from(cells, (it) => list[it]) });
      expect(wrong.length).toBeGreaterThan(10);
      expect(2 * findViolations(made.rules, made.layer, cells).length).toBe(wrong.length);
    });
  },
);

describe.each(REGULAR.toSpliced(4, 1))('a mirror on %s', (_, kind, shape) => {
  it.each([
    ['x', 10, 9],
    ['y', 10, 9],
    ['both', 9, 10],
  ])('shows the same picture when flipped along %s at %i×%i', (axis, width, height) => {
    const map = { ...shape, width, height, constraints: [{ kind: 'mirror', axis }] };
    const [{ grid, variants }] = solvedFile(gridFile(kind, coastTiles(kind), map));
    const { geometry, cellType } = grid;
    const corners = variants.flatMap(({ edges }, cell) =>
      cellType.sides.map((side) => ({
        ...geometry.pointOn({ ...grid.placeOf(cell), side }, 0),
        socket: edges[side][0].socket,
      })),
    );
    const keyOf = ({ x, y }) => `${Math.round(8 * x)} ${Math.round(8 * y)}`;
    const sockets = new Map(corners.map((it) => [keyOf(it), it.socket]));
    expect(new Set(sockets.values()).size).toBe(2);
    for (const along of axis === 'both' ? ['x', 'y'] : [axis]) {
      const length = geometry.extent[along === 'x' ? 'width' : 'height'];
      const isMirror = (shift) => {
        const images = corners.map((it) =>
          sockets.get(keyOf({ ...it, [along]: length + shift - it[along] })),
        );
        const alike = images.filter((it, at) => it === corners[at].socket).length;
        return alike > 0.9 * corners.length;
      };
      expect([0, -0.5, 0.5, -0.75].some(isMirror)).toBe(true);
    }
  });
});

describe('rules on a mesh', () => {
  const rules = [
    { kind: 'ban', from: 'grgr', to: 'grgr' },
    { kind: 'ban', from: 'ggrr@0', side: 'south', to: 'grrr@0', exact: true },
    { kind: 'allow', from: 'gggr@0', side: 'west', to: 'gggg' },
    { kind: 'allow', from: 'ggrr@1', side: 'west', to: 'gggr@0', exact: true },
  ];
  const wide = evenTile('square', 'barn', 'g', {
    size: { width: 2, height: 1 },
    orientations: 'rotate',
  });
  const file = gridFile('square', [...roadTiles('square'), wide], MESH, { rules });

  it('are the same for the solver and the checker, from either side of any seam', () => {
    const set = new Rules(tilesetOfJson(file));
    const [{ list }, { sides }] = [set.variants, set.cellType];
    for (const [side, facing] of sides.flatMap((one) => sides.map((other) => [one, other]))) {
      const table = adjacency(set, side, undefined, facing);
      const all = (test) =>
        list.flatMap((from) => list.map((to) => Number(test(from, to)))).join('');
      const tabled = all((from, to) => table.has(from.index, to.index));
      expect(all((from, to) => isLegal(set.verdict(from, side, to, facing)))).toBe(tabled);
      expect(all((from, to) => isLegal(set.verdict(to, facing, from, side)))).toBe(tabled);
    }
  });

  it('hold however two quads are turned', () => {
    const tiles = roadTiles('square').map((it) => (it.id === 'grgr' ? { ...it, weight: 50 } : it));
    const touching = (more) => {
      const [{ grid, variants }] = solvedFile(gridFile('square', tiles, MESH, more));
      const isStraight = (cell) => variants[cell]?.tileId === 'grgr';
      return drawnNeighbours(grid).some(
        (own, cell) => isStraight(cell) && own.some((it) => isStraight(it?.cell)),
      );
    };
    expect([touching({}), touching({ rules: rules.slice(0, 1) })]).toEqual([true, false]);
  });

  it('keep a big tile to its own number of cells', () => {
    const [{ variants }] = solvedFile(file);
    const parts = variants.filter(({ part }) => part);
    expect(parts.length).toBeGreaterThan(0);
    expect(2 * parts.filter(({ part }) => part.isFirst).length).toBe(parts.length);
  });
});
