import { describe, expect, it } from 'vitest';
import { range } from '../../src/core/collections';
import { explain } from '../../src/core/diagnostics/conflict/explain';
import { applyFix } from '../../src/core/diagnostics/fixes';
import { CellOptions } from '../../src/core/diagnostics/map/cell-options';
import { failureOf } from '../../src/core/diagnostics/map/failure';
import { describeSockets } from '../../src/core/diagnostics/phrases';
import { allLayers } from '../../src/core/document/layers';
import { layoutOn } from '../../src/core/document/maps/layout';
import { parseTilesetFile } from '../../src/core/formats/tileset-file/tileset-file';
import { CUBE } from '../../src/core/grid/cube/cube-cell';
import { nameSize } from '../../src/core/grid/names';
import { voxelSurface } from '../../src/core/models/voxel-surface';
import { turnedVoxels } from '../../src/core/models/voxel-transforms';
import { voxelsFrom } from '../../src/core/models/voxels';
import { Rules } from '../../src/core/rules/rules';
import { check } from '../support/checking';
import { cubeFile, hillTiles, marchingCubes, towerTiles } from '../support/cube-sets';
import { generated } from '../support/solving';

const MAP = { id: 'm', width: 4, height: 3, levels: 3 };
const opened = (file) => parseTilesetFile(JSON.stringify(file));
const setOf = (tiles, map = {}) => opened(cubeFile(tiles, { ...MAP, ...map }));
const cube = (id, around, edges = {}, fields = {}) => ({
  id,
  edges: { ...CUBE.bySide(() => around), ...edges },
  ...fields,
});
const messages = (set, kind?) => check(set, kind).map((it) => `${it.severity}: ${it.message}`);
const outcomeOf = (set) => generated(new Rules(set), allLayers(set)[0]).outcome;

function explained(set) {
  const [rules, [map]] = [new Rules(set), allLayers(set)];
  return explain(set, map, failureOf(generated(rules, map), map, rules));
}

describe('the check of a tileset of cubes', () => {
  const AIR = cube('air', 'air');
  const GROUND = cube('ground', 'earth', { up: 'air', down: 'bedrock' });

  it('finds nothing in sound ones', () => {
    const onMesh = { mesh: { rings: 2, seed: 1 }, width: undefined, height: undefined };
    const sets = [
      setOf(hillTiles()),
      setOf(towerTiles(), onMesh),
      setOf([AIR, GROUND]),
      setOf([{ id: 'lawn', edges: CUBE.plan.bySide(() => 'grass') }], { levels: 1 }),
    ];
    expect(sets.flatMap((it) => messages(it))).toEqual([]);
  });

  it('tells of a face that the floor does not fit, or that is unmarked', () => {
    expect(messages(setOf([AIR, GROUND], { border: { down: 'air' } }))).toEqual([
      'error: Nothing fits the bottom face of “ground” (bedrock).',
    ]);
    const edges = { ...CUBE.plan.bySide(() => 'earth'), up: 'air' };
    expect(messages(setOf([AIR, { ...GROUND, edges }]))).toEqual([
      'error: Nothing fits the bottom face of “ground”, which is unmarked.',
    ]);
  });

  it('only notes that nothing fits on a roof, while the top is open', () => {
    expect(messages(setOf([AIR, cube('roof', 'air', { up: 'sky' })]))).toEqual([
      'note: Nothing fits on top of “roof”.',
    ]);
  });

  it('holds a symmetry against the top, and against the corners', () => {
    const up = [
      ['air', 'earth'],
      ['air', 'earth'],
    ];
    const turning = { orientations: 'all', symmetry: 'full' };
    const set = setOf([
      cube('ledge', 'air', { up }, turning),
      cube('nook', 'air', {}, { ...turning, corners: '1000 0000' }),
    ]);
    const found = check(set, 'false-symmetry');
    expect(found.map(({ message }) => message.split('but ')[1])).toEqual([
      'its sockets do not.',
      'its corners do not.',
    ]);
    expect(found.map(({ fixes }) => fixes[0].symmetry)).toEqual(['mirror-y', 'diagonal-down']);
  });

  describe.each([
    ['voxels', (model) => model],
    [
      'meshes',
      (model) => {
        const surface = voxelSurface(model);
        const positions = surface.positions.map((it, at) => it / 4 - (at % 3 === 1 ? 0 : 0.5));
        return { kind: 'mesh', surfaces: [{ ...surface, positions }] };
      },
    ],
  ])('with %s', (_, modelOf) => {
    const size = { width: 4, height: 4, levels: 4 };
    const wall = (color) => voxelsFrom(size, (_x, y) => (y === 0 ? color : 0));
    const withModels = (set, ...models) => ({
      ...set,
      tiles: set.tiles.map((tile, at) => ({ ...tile, model: modelOf(models[at]) })),
    });

    it('holds a symmetry against the model', () => {
      const claiming = (symmetry) =>
        withModels(
          setOf([cube('wall', 'air', {}, { orientations: 'all', symmetry })]),
          wall(0xff0000ff),
        );
      expect(check(claiming('mirror-x'))).toEqual([]);
      const [found] = check(claiming('full'));
      expect(found.message).toContain('but its model does not');
      expect(found.fixes[0].symmetry).toBe('mirror-x');
    });

    it('finds a turned copy, but takes no module of another colour for one', () => {
      const set = setOf(['wall', 'turned', 'painted'].map((id) => cube(id, 'air')));
      const red = wall(0xff0000ff);
      const modelled = withModels(set, red, turnedVoxels(red, 1), wall(0xff00ff00));
      expect(messages(modelled)).toEqual([
        'note: “turned” is a turned or mirrored copy of “wall”.',
      ]);
      const [wallTile] = applyFix(modelled, check(modelled)[0].fixes[0]).tiles;
      expect(wallTile).toMatchObject({ orientations: 'rotate', model: modelled.tiles[0].model });
    });
  });

  it('gives a map the levels that a tall module needs', () => {
    const set = setOf([
      AIR,
      cube('tower', 'air', {}, { size: { width: 1, height: 2, levels: 5 } }),
    ]);
    const [{ message, fixes }] = check(set, 'oversized-tile');
    expect(message).toBe('“tower” is 1×2×5, larger than the 4×3×3 map “m”.');
    expect(nameSize(applyFix(set, fixes[0]).maps[0])).toBe('4×3×5');
  });
});

describe('an explanation on cubes', () => {
  it('names two presets that lie one on the other, and allows the pair', () => {
    const presets = ['rock', 'mist'].map((id, z) => ({ x: 1, y: 2, z: z + 1, tiles: [id] }));
    const down = [
      ['stone', 'air'],
      ['stone', 'stone'],
    ];
    const tiles = [cube('mist', 'stone', { down }), cube('vent', 'stone', { up: down })];
    const set = setOf([cube('rock', 'stone'), ...tiles], { presets });
    const { message, fixes } = explained(set);
    expect(message).toBe(
      'No map exists: rock at (1, 2, 1) and mist at (1, 2, 2) cannot lie one on the other. At their seam, stone meets air.',
    );
    expect(outcomeOf(applyFix(set, fixes[0]))).toBe('solved');
  });

  it('finds the module that is missing between the floor and the sky', () => {
    const border = { up: 'air', down: 'stone' };
    const set = setOf([cube('rock', 'stone'), cube('mist', 'air')], { border });
    const { message, fixes } = explained(set);
    expect(message).toMatch(/air on its top.*stone on its bottom/);
    expect(outcomeOf(applyFix(set, fixes[0]))).toBe('solved');
  });

  it('says that no module is a stair', () => {
    const markers = [
      { kind: 'entrance', x: 0, y: 0 },
      { kind: 'exit', x: 3, y: 2, z: 2 },
    ];
    const flat = towerTiles().filter(({ tags }) => !tags.includes('stair'));
    expect(explained(setOf(flat, { markers, connect: 'markers' })).message).toContain(
      'the entrance at (0, 0, 0) and the exit at (3, 2, 2) are on different levels, and no tile is a stair',
    );
  });

  it('moves a tall module down from the ceiling', () => {
    const tower = cube('tower', 'air', {}, { size: { width: 1, height: 1, levels: 2 } });
    const presets = [{ x: 1, y: 1, z: 2, tiles: ['tower'] }];
    const { message, fixes } = explained(setOf([cube('air', 'air'), tower], { presets }));
    expect(message).toBe(
      'No map exists: tower at (1, 1, 2) is 1×1×2 and must be whole, but would reach above the highest level.',
    );
    expect(fixes[0].where).toBe('(1, 1, 1)');
  });

  it('names the corners that no module has, and makes that module', () => {
    const built = [{ x: 2, y: 1, z: 0 }];
    const set = opened(marchingCubes({ ...MAP, built }, { allows: (mask) => mask !== 1 }));
    const { message, fixes } = explained(set);
    expect(message).toContain(
      'the blocks round (1, 0, 0) take a tile with the corners “0010 0000”',
    );
    const fixed = applyFix(set, fixes[0]);
    expect(outcomeOf(fixed)).toBe('solved');
    expect(fixed.tiles.at(-1).edges.east).toEqual(['out', 'out', 'out', 'in']);
  });
});

it('tells the inspector why a module does not fit on another', () => {
  const set = setOf([cube('rock', 'stone'), cube('cloud', 'stone', { down: 'air' })]);
  const [rules, [map]] = [new Rules(set), allLayers(set)];
  const layout = layoutOn(map, rules.variants.names, new Int32Array(36));
  const options = new CellOptions(rules, map, layout, { x: 0, y: 4 });
  expect(options.reasonsAgainst(rules.variants.list[1])).toEqual([
    'Its bottom is air, but rock has stone.',
  ]);
});

it('words a face by its rows, alike from both sides, or else by its shares', () => {
  const face = (...rows) => rows.flatMap((row) => [...row]);
  const step = face('aaaa', 'aaaa', 'bbaa', 'bbaa');
  expect(describeSockets(CUBE, 'east', step)).toBe('a·a / b·a');
  expect(describeSockets(CUBE, 'west', CUBE.facingEdge('east', step))).toBe('a·a / b·a');
  expect(describeSockets(CUBE, 'north', face('aa', 'bb'))).toBe('a / b');
  const stairs = range(16).map((at) => (at % 4 < at >> 2 ? 'b' : 'a'));
  expect(describeSockets(CUBE, 'north', stairs)).toBe('16 patches (10 a, 6 b)');
});
