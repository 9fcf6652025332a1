import { describe, expect, it } from 'vitest';
import { generate, geometry, loadTileset, survey } from '../../src/library';
import { tilewright } from '../support/cli';
import { edgeTile, gridFile, roadTiles } from '../support/grid-sets';
import { FAN } from '../support/meshes';
import { refusalOf } from '../support/refusal';
import { scratch } from '../support/scratch';

const roads = (grid, map) => gridFile(grid, roadTiles(grid), map);
const ENDS = [
  { kind: 'entrance', quad: 0 },
  { kind: 'exit', quad: 3 },
];

function run(file, ...args) {
  const place = scratch({ 'set.json': file });
  return { ...place, ...tilewright(place.folder, args[0], 'set.json', ...args.slice(1)) };
}

describe('the command line', () => {
  it('exports hexagons with a half turn of sides and the box of their cell', () => {
    const { json } = run(roads('hex-flat', {}), 'export', '--format=runtime', '--out=r.json');
    const { grid, cell, adjacency } = json('r.json');
    expect([grid, cell]).toEqual(['hex-flat', { x: 0, y: 0, width: 32, height: 32, side: 16 }]);
    expect(Object.keys(adjacency)).toEqual(['north-east', 'south-east', 'south']);
  });

  it('says in map JSON how the cells lie, unless they are squares', () => {
    const made = (...args) => JSON.parse(run(roads(...args), 'generate').stdout);
    expect(made('hex-pointy', {})).toMatchObject({ grid: 'hex-pointy', stagger: 'odd-rows' });
    expect(made('square', { mesh: FAN, markers: ENDS })).toMatchObject({ ...FAN, markers: ENDS });
    expect(Object.keys(made('square', {})).join()).toBe('width,height,seed,markers,variants,cells');
  });

  it('writes a line of CSV for each quad', () => {
    const { text } = run(roads('square', { mesh: FAN }), 'generate', '--out=m.csv');
    expect(text('m.csv')).toMatch(/^(\w+@\d\n){5}$/);
  });

  it('makes the mesh that the library makes', () => {
    const file = roads('square', { width: 6, height: 6 });
    const made = JSON.parse(run(file, 'generate', '--rings=2', '--mesh-seed=4').stdout);
    const { quads, cells } = generate(loadTileset(file), { mesh: { rings: 2, seed: 4 } });
    expect([made.quads, made.cells]).toEqual([quads, [...cells]]);
  });

  it('warns of tiles that cannot turn on a mesh', () => {
    const post = edgeTile('square', { ring: 'gggr', period: 4 }, { orientations: 'fixed' });
    const file = gridFile('square', [...roadTiles('square'), { ...post, id: 'post' }], {
      mesh: FAN,
    });
    expect(run(file, 'generate').stderr).toContain('“post” cannot turn');
  });

  it.each([
    ['square', { mesh: FAN }, '--size=4x4', '--size does not apply to a mesh'],
    ['square', { mesh: FAN }, '--wrap', 'not possible on an irregular mesh'],
    ['square', { mesh: FAN }, '--mesh-seed=2', '--mesh-seed needs --rings'],
    ['hex-pointy', {}, '--rings=2', 'A mesh takes square tiles'],
    ['hex-pointy', { height: 5 }, '--wrap', 'only if their number is even'],
    ['hex-flat', { wrap: 'x' }, '--size=5x4', 'only if their number is even'],
  ])('refuses on %s %j the flag %s', (grid, map, flag, message) => {
    const { status, stderr } = run(roads(grid, map), 'generate', flag);
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  });
});

describe('the library', () => {
  const squares = loadTileset(roads('square', {}));

  it('takes a mesh, with quads for places', () => {
    const options = { mesh: FAN, markers: ENDS, connect: 'markers', border: { rim: 'g' } };
    const made = generate(squares, options);
    expect(made).toMatchObject({ ...FAN, width: 5, height: 1, markers: ENDS });
    expect(survey(squares, made, options).route).toEqual(expect.arrayContaining([0, 3]));
  });

  it('gives an endless plan its own stagger, as map JSON does', () => {
    const layers = [{ id: 'plan', hidden: true, scale: 2 }, { id: 'ground' }];
    const file = roads('hex-pointy', { endless: true, width: 4, height: 4, layers });
    const made = generate(loadTileset(file), { at: { x: 0, y: 2 } });
    const expected = { stagger: 'odd-rows', layers: [{ stagger: 'even-rows' }, {}] };
    expect(made).toMatchObject(expected);
    expect(JSON.parse(run(file, 'generate', '--at=0,2').stdout)).toMatchObject(expected);
  });

  it.each([
    [{ markers: ENDS }, 'is only for a map with a "mesh"'],
    [{ mesh: FAN, mask: [{ x: 0, y: 0 }] }, 'is not for a mesh'],
    [{ mesh: { ...FAN, quads: FAN.quads.map((it) => it.toReversed()) } }, 'anticlockwise'],
    [{ mesh: FAN, width: 9 }, 'not possible on an irregular mesh'],
  ])('refuses faulty options %#', (options, message) => {
    expect(refusalOf(() => generate(squares, options))).toContain(message);
  });

  it.each([
    ['hex-pointy', { width: 4, height: 3 }],
    ['isometric', { width: 4, height: 3 }],
    ['square', { mesh: { rings: 1 } }],
  ])('tells where the cells of %s %j lie', (grid, map) => {
    const tileset = loadTileset(roads(grid, map));
    const made = generate(tileset);
    const where = geometry(tileset, made);
    expect(where.drawingOrder().toSorted((a, b) => a - b)).toEqual([...made.cells.keys()]);
    for (const cell of made.cells.keys()) {
      const [a, , c] = where.artCorners(cell);
      expect(where.cellAt({ x: (a.x + c.x) / 2, y: (a.y + c.y) / 2 })).toBe(cell);
      expect(where.outline(cell)).toHaveLength(where.neighbours(cell).length);
      for (const other of where.neighbours(cell).filter((it) => it >= 0))
        expect(where.neighbours(other)).toContain(cell);
    }
    expect(tileset.variants.flatMap(({ open }) => open)).toContain(
      grid === 'hex-pointy' ? 'south-west' : 'south',
    );
  });
});
