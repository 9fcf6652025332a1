import { describe, expect, it } from 'vitest';
import { findMapFaults } from '../../src/core/checker/faults';
import { range } from '../../src/core/collections';
import { portsOf } from '../../src/core/constraints/walks/ports';
import { layersOf } from '../../src/core/document/layers';
import { tilesetOfJson } from '../../src/core/formats/tileset-file/tileset-file';
import { CUBE } from '../../src/core/grid/cube/cube-cell';
import { directionsOf } from '../../src/core/grid/directions';
import { gridOf } from '../../src/core/grid/grids';
import { Rules } from '../../src/core/rules/rules';
import { Random } from '../../src/core/solver/random';
import { withLandform } from '../../src/core/templates/landforms';
import { findReachability } from '../../src/core/walks/reachability';
import { shapeOver } from '../../src/core/walks/stacked-walks';
import { solvedFile, stepsFrom, tumbledMesh } from '../support/any-grid';
import { cubeFile, hillTiles, towerTiles } from '../support/cube-sets';

const BOX = { width: 7, height: 6, levels: 3 };
const MESH = { mesh: tumbledMesh(2, 5), levels: 3 };
const SHUT = { rim: 'g', up: 'g', down: 'g' };

describe.each([
  ['cubes', BOX],
  ['a mesh with levels', MESH],
])('on %s', (_, shape) => {
  function tower(settings) {
    const [made] = solvedFile(cubeFile(towerTiles(), { ...shape, border: SHUT, ...settings }));
    const { variants, grid } = made;
    const beside = (cell, sides) => sides.flatMap((it) => grid.neighbour(cell, it)?.cell ?? []);
    const isWay = (cell, side) => variants[cell].edges[side].some(({ socket }) => socket === 'r');
    const ways = variants.map((_, cell) =>
      beside(
        cell,
        CUBE.sides.filter((side) => isWay(cell, side)),
      ),
    );
    const around = variants.map((_, cell) => beside(cell, CUBE.sides));
    const tagged = (tag) => [...variants.keys()].filter((it) => variants[it].tags.includes(tag));
    const walked = [...ways.keys()].filter((cell) => ways[cell].length > 0);
    const levelOf = (cell) => grid.levelOf(grid.placeOf(cell));
    return { ...made, ways, around, tagged, walked, levelOf };
  }
  const ends = [0, 2].map((z) => ({
    kind: z ? 'exit' : 'entrance',
    ...(shape.mesh ? { quad: 3 } : { x: 1, y: 1 }),
    z,
  }));

  it('joins the floors by stairs into a tree', () => {
    const constraints = [{ kind: 'no-loops' }];
    const { ways, walked, levelOf } = tower({ markers: ends, connect: 'all', constraints });
    expect(new Set(walked.map(levelOf)).size).toBe(3);
    expect(stepsFrom([walked[0]], ways).size).toBe(walked.length);
    expect(ways.flat().length / 2).toBe(walked.length - 1);
  });

  it('leaves no dead ends', () => {
    const { ways, walked } = tower({ constraints: [{ kind: 'no-dead-ends' }] });
    expect(walked.length).toBeGreaterThan(10);
    expect(walked.filter((cell) => ways[cell].length < 2)).toEqual([]);
  });

  it('counts and spaces tiles through the floors', () => {
    const { around, tagged } = tower({
      counts: [{ tag: 'chest', min: 4, max: 4 }],
      constraints: [{ kind: 'apart', tag: 'chest', min: 4 }],
    });
    const chests = tagged('chest');
    expect(chests).toHaveLength(4);
    for (const [at, chest] of chests.entries())
      expect(stepsFrom(chests.toSpliced(at, 1), around).get(chest)).toBeGreaterThanOrEqual(4);
  });

  it('keeps upright runs short too', () => {
    const { tagged, grid } = tower({ constraints: [{ kind: 'run', tag: 'grass', max: 1 }] });
    const rock = tagged('grass');
    expect(rock.length).toBeGreaterThan(10);
    expect(rock.filter((cell) => rock.includes(cell + grid.plan.cellCount))).toEqual([]);
  });

  it('makes a route upstairs of the length asked for, with a key before its gate', () => {
    const { ways, tagged, layer, grid, rules, cells } = tower({
      markers: ends,
      constraints: [
        { kind: 'route', min: 12, max: 16 },
        { kind: 'lock', key: 'key', lock: 'gate' },
      ],
    });
    const [from, to] = layer.markers.map((it) => grid.indexOf(it));
    const steps = stepsFrom([from], ways).get(to);
    expect(Math.abs(steps - 14)).toBeLessThanOrEqual(2);
    expect(findReachability(rules.variants.list, layer, cells).route).toHaveLength(steps + 1);
    const shut = ways.map((own) => own.filter((it) => !tagged('gate').includes(it)));
    expect(stepsFrom([from], shut).has(to)).toBe(false);
    expect(tagged('key').some((key) => stepsFrom([from], shut).has(key))).toBe(true);
  });

  it('places markers by tag, and joins them', () => {
    const markers = ['entrance', 'exit'].map((kind) => ({ kind, tag: 'chest' }));
    const { ways, layer, grid, rules, cells, tagged } = tower({ markers, connect: 'markers' });
    const [from, to] = findReachability(rules.variants.list, layer, cells).markers.map((it) =>
      grid.indexOf(it),
    );
    expect(tagged('chest')).toEqual(expect.arrayContaining([from, to]));
    expect(stepsFrom([from], ways).get(to)).toBeGreaterThan(0);
  });
});

it.each(['x', 'y'])('mirrors each level in %s, and not the levels', (axis) => {
  const constraints = [{ kind: 'mirror', axis }];
  const [{ variants, rules, layer, cells }] = solvedFile(
    cubeFile(towerTiles(), { ...BOX, border: SHUT, constraints }),
  );
  const idAt = (x, y, z) => variants[x + 7 * (y + 6 * z)].tileId;
  const ids = (read) => range(3).map((z) => range(42).map((i) => read(i % 7, (i / 7) | 0, z)));
  expect(ids((x, y, z) => (axis === 'x' ? idAt(6 - x, y, z) : idAt(x, 5 - y, z)))).toEqual(
    ids(idAt),
  );
  expect(ids(idAt)[0]).not.toEqual(ids(idAt)[2]);
  expect(findMapFaults(rules, layer, cells)).toEqual([]);
});

it('gives two passages a port in common just where their patches touch', () => {
  const random = new Random(1);
  const tiles = range(3).map((id) => {
    const face = (side) => range(side).map(() => range(side).map(() => random.oneOf('rgggggg')));
    const edges = CUBE.bySide(() => face(random.oneOf([2, 3, 8])));
    const parts = CUBE.sides.flatMap((side) => edges[side].flat().map((_, at) => `${side}.${at}`));
    const passages = [0, 1].map((own) => parts.filter((_, at) => at % 2 === own));
    return { id: `t${id}`, orientations: 'all', edges, passages };
  });
  const set = tilesetOfJson(cubeFile(tiles, MESH));
  const [{ list }, directions] = [new Rules(set).variants, directionsOf(gridOf(set.maps[0]))];
  const ports = portsOf(list, directions);
  const lanes = range(ports[0][0].length);
  expect(lanes.length).toBeGreaterThan(directions.length);
  const [touch, share] = [new Set(), new Set()];
  directions.forEach(({ side, facing, opposite }, way) => {
    const own = lanes.filter((lane) => lane % directions.length === way);
    for (const [a, b] of range(60).map(() => [random.oneOf(list), random.oneOf(list)])) {
      const name = (p, q) => `${way} ${a.name} ${p} ${b.name} ${q}`;
      for (const [p, q] of CUBE.touching(side, a.edges[side], b.edges[facing]))
        if (p.passage >= 0 && q.passage >= 0) touch.add(name(p.passage, q.passage));
      ports[a.index].forEach((near, p) =>
        ports[b.index].forEach((far, q) => {
          if (own.some((lane) => near[lane] & far[lane - way + opposite]))
            share.add(name(a.passages[p], b.passages[q]));
        }),
      );
    }
  });
  expect(touch.size).toBeGreaterThan(100);
  expect(share).toEqual(touch);
});

it('walks two layers by the patches of either', () => {
  const shape = (...face) => ({
    cellType: CUBE,
    passages: [0],
    blocks: false,
    edges: CUBE.bySide(() => face.map((it) => ({ socket: null, passage: it - 1 }))),
  });
  const { edges } = shapeOver(shape(1, 0, 0, 0), shape(0, 0, 0, 0, 0, 0, 0, 0, 1));
  expect(edges.up.map(({ passage }) => passage + 1).join('')).toBe(
    ['111000', '111000', '111000', '000000', '000011', '000011'].join(''),
  );
});

describe.each([
  ['cubes', { width: 14, height: 14, levels: 5 }],
  ['a mesh with levels', { mesh: { rings: 4, seed: 1 }, levels: 5 }],
])('a field on %s', (_, shape) => {
  function rockByLevel(more) {
    const fields = [{ socket: 'rock', shape: 'island', share: 0.25, ...more }];
    const [{ variants, grid }] = solvedFile(cubeFile(hillTiles(), { ...shape, fields }));
    const size = grid.plan.cellCount;
    return range(5).map(
      (z) => variants.slice(z * size, (z + 1) * size).filter((it) => it.corners & 1).length / size,
    );
  }

  it('asks the same of every level', () => {
    for (const share of rockByLevel({})) expect(Math.abs(share - 0.25)).toBeLessThan(0.1);
  });

  it('makes a hill if it rises', () => {
    const shares = rockByLevel({ rise: 2 });
    expect(shares).toEqual(shares.toSorted((a, b) => b - a));
    expect(shares[0]).toBeGreaterThan(shares[4] + 0.3);
    expect(Math.abs(shares.reduce((a, b) => a + b) / 5 - 0.25)).toBeLessThan(0.1);
  });
});

it('makes an island of cubes as a height map of what is solid', () => {
  const set = tilesetOfJson(cubeFile(hillTiles(), { width: 24, height: 24, levels: 6 }));
  const { fields } = withLandform(new Rules(set), layersOf(set.maps[0])[0], 'island');
  expect(fields).toMatchObject([{ socket: 'rock', shape: 'island', size: 8, rise: 2 }]);
});
