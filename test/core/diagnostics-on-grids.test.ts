import { describe, expect, it } from 'vitest';
import { findViolations } from '../../src/core/checker/violations';
import { explain } from '../../src/core/diagnostics/conflict/explain';
import { rankMissingTiles } from '../../src/core/diagnostics/conflict/ranking';
import { applyFix } from '../../src/core/diagnostics/fixes';
import { CellOptions } from '../../src/core/diagnostics/map/cell-options';
import { failureOf } from '../../src/core/diagnostics/map/failure';
import { diagnoseFaults } from '../../src/core/diagnostics/map/faults';
import { checkTileset } from '../../src/core/diagnostics/tileset/check';
import { allLayers } from '../../src/core/document/layers';
import { layoutOn } from '../../src/core/document/maps/layout';
import { projectionOf } from '../../src/core/document/tiles/projection';
import { updateLayer } from '../../src/core/edits/update';
import { generate } from '../../src/core/generation/generate';
import { cellTypeOf, gridOf } from '../../src/core/grid/grids';
import { rgba } from '../../src/core/pixels/color';
import { rasterFrom } from '../../src/core/pixels/raster';
import { Rules } from '../../src/core/rules/rules';
import { finish } from '../../src/core/solver/running';
import { check } from '../support/checking';
import { FAN } from '../support/meshes';
import { tileset } from '../support/tilesets';

const SHAPES = [
  { name: 'pointy hexagons', grid: 'hex-pointy', map: { width: 7, height: 6 } },
  {
    name: 'flat hexagons',
    grid: 'hex-flat',
    map: { width: 7, height: 6, stagger: 'even-columns' },
  },
  { name: 'diamonds', grid: 'isometric', map: { width: 7, height: 6 } },
  {
    name: 'staggered diamonds',
    grid: 'isometric',
    map: { width: 5, height: 9, stagger: 'odd-rows' },
  },
  { name: 'a mesh', map: { mesh: { rings: 2, seed: 4 } } },
];

/** `sides` are the first edges, clockwise, and the last of them repeats. */
function tileOn(shape, id, sides, fields = {}) {
  const cellType = cellTypeOf(shape);
  const edges = cellType.bySide((side) => sides[cellType.directionOf(side)] ?? sides.at(-1));
  return { id, orientations: 'rotate', edges, ...fields };
}

function setOn(shape, tiles, map = {}, fields = {}) {
  const maps = [{ id: 'map', ...shape.map, ...map }];
  return tileset(tiles, { version: 2, grid: shape.grid, maps, ...fields });
}

const layerOf = (set) => allLayers(set)[0];

function withPresets(set, presets) {
  return updateLayer(set, layerOf(set), (map) => ({ ...map, presets }));
}

function failure(set) {
  const [rules, map] = [new Rules(set), layerOf(set)];
  const found = failureOf(finish(generate(rules, map)), map, rules);
  return found && explain(set, map, found);
}

/** On a mesh, one whose cells do not face each other with opposite sides. */
function someSeam(map) {
  const grid = gridOf(map);
  const seams = [...Array(grid.cellCount).keys()].flatMap((cell) =>
    grid.cellType.sides.map((side) => ({ cell, side, far: grid.neighbour(cell, side) })),
  );
  const isStraight = ({ side, far }) => far.side === grid.cellType.opposite(side);
  const fitting = seams.filter((it) => it.far && isStraight(it) === grid.facesOpposite);
  return fitting[fitting.length >> 1];
}

describe.each(SHAPES)('on $name', (shape) => {
  const plain = (id) => tileOn(shape, id, [id], { symmetry: 'full' });

  it('offers the piece of road that lets a dead end be drawn, and the map then exists', () => {
    const tiles = [plain('grass'), tileOn(shape, 'gate', ['road', 'road', 'grass'], { weight: 0 })];
    const set = setOn(shape, tiles, { border: { rim: 'grass' } });
    const grid = gridOf(layerOf(set));
    const { width, height } = grid.geometry.extent;
    const middle = grid.geometry.nearestCell({ x: width / 2, y: height / 2 });
    const broken = withPresets(set, [{ ...middle, tiles: ['gate@0'] }]);
    const { message, fixes } = failure(broken);
    expect(message).toContain(grid.nameOf(middle));
    const fix = fixes.find(({ kind }) => kind === 'fill-gap');
    expect(failure(applyFix(broken, fix))).toBeUndefined();
  });

  it('says what meets at the seam of two presets, and allows just that pair', () => {
    const tiles = [plain('grass'), ...['a', 'b'].map((it) => tileOn(shape, it, [it, 'grass']))];
    const set = setOn(shape, tiles);
    const [grid, { cell, side, far }] = [gridOf(layerOf(set)), someSeam(layerOf(set))];
    const facing = (id, at, to) => ({
      ...grid.placeOf(at),
      tiles: [`${id}@${grid.cellType.directionOf(to)}`],
    });
    const broken = withPresets(set, [facing('a', cell, side), facing('b', far.cell, far.side)]);
    const { message, fixes } = failure(broken);
    expect(message).toContain('cannot lie side by side. At their seam, a meets b.');
    const fix = fixes.find(({ kind }) => kind === 'allow-pair');
    expect(failure(applyFix(broken, fix))).toBeUndefined();
  });

  it('offers for a cell just what the checker accepts there, and mends a seam with its fix', () => {
    const tiles = [plain('grass'), tileOn(shape, 'end', ['road', 'grass'], { weight: 3 })];
    const set = setOn(shape, tiles);
    const [rules, map] = [new Rules(set), layerOf(set)];
    const [grid, { cell, side, far }] = [gridOf(map), someSeam(map)];
    const cells = new Int32Array(grid.cellCount);
    cells[far.cell] = rules.variants.find('end', grid.cellType.directionOf(far.side)).index;
    const layout = layoutOn(map, rules.variants.names, cells);
    const { candidates } = new CellOptions(rules, map, layout, grid.placeOf(cell));
    expect(candidates.map(({ variant }) => variant.name)).toEqual([
      `end@${grid.cellType.directionOf(side)}`,
    ]);

    const faults = findViolations(rules, map, cells).map((it) => ({ kind: 'seam', ...it }));
    const checked = { source: set, variants: rules.variants.list, map, layout };
    const [{ message, fixes }] = diagnoseFaults(faults, checked);
    expect(message).toContain(`${grid.nameOf(grid.placeOf(far.cell))} has road on its ${far.side}`);
    expect(findViolations(new Rules(applyFix(set, fixes[0])), map, cells)).toEqual([]);
  });

  it('moves a big tile that the edge cuts to where it is whole', () => {
    const barn = tileOn(shape, 'barn', ['grass'], { size: { width: 2, height: 2 } });
    const set = setOn(shape, [plain('grass'), barn]);
    const grid = gridOf(layerOf(set));
    const broken = withPresets(set, [{ ...grid.placeOf(grid.cellCount - 1), tiles: ['barn@0'] }]);
    const { message, fixes } = failure(broken);
    expect(message).toContain('is 2×2 and must be whole');
    expect(failure(applyFix(broken, fixes[0]))).toBeUndefined();
  });

  it('finds nothing wrong with a sound set, and makes the tile that a lone edge needs', () => {
    const sound = [plain('grass'), tileOn(shape, 'end', ['road', 'grass'])];
    expect(checkTileset(setOn(shape, sound))).toEqual([]);
    const lone = setOn(shape, [sound[0], { ...sound[1], orientations: 'fixed' }]);
    const unfit = (set) => checkTileset(set).filter(({ kind }) => kind === 'unfit-edge');
    const [{ message, fixes }] = unfit(lone);
    expect(message).toContain(`Nothing fits the ${cellTypeOf(shape).sides[0]} edge of “end”`);
    expect(unfit(applyFix(lone, fixes[0]))).toEqual([]);
  });

  it('ranks a missing tile that spares repairs', () => {
    const tiles = [
      { ...plain('grass'), weight: 0.01 },
      tileOn(shape, 'fork', ['road', 'road', 'road', 'grass']),
      tileOn(shape, 'bridge', ['road', 'river', 'road', 'river', 'grass']),
      tileOn(shape, 'bend', ['river', 'river', 'grass']),
    ];
    const set = setOn(shape, tiles, { border: { rim: 'grass' } });
    const { repairs, tiles: missing } = rankMissingTiles(set, layerOf(set));
    expect(missing[0].repairs).toBeLessThan(repairs);
    expect(missing[0].description).toMatch(/^with (road|river|grass) on its /);
  });
});

it('closes a corner of three hexagons with the tile that it makes', () => {
  const [shape] = SHAPES;
  const tiles = [
    tileOn(shape, 'grass', ['grass']),
    tileOn(shape, 'water', ['water']),
    tileOn(shape, 'pier', ['water', 'grass']),
  ].map((it) => ({ ...it, orientations: 'fixed' }));
  const set = setOn(shape, tiles);
  const corners = (it) =>
    checkTileset(it).filter(({ message }) => /^“pier” .* north(-east)? corner/.test(message));
  const [{ message, advice, fixes }] = corners(set);
  expect(message).toContain('north-east corner');
  expect(advice).toContain('no two of them fit each other');
  expect(corners(applyFix(set, fixes[0])).map((it) => it.message)).not.toContain(message);
});

it('does not fault a tile for a corner of four on a mesh, where three may meet', () => {
  const sockets = ['a', 'b', 'c'].flatMap((id) => [
    { id: `${id}-plug`, matches: [`${id}-jack`] },
    { id: `${id}-jack`, matches: [`${id}-plug`] },
  ]);
  const corners = (shape) => {
    const tiles = ['ab', 'bc', 'ca'].map(([from, to]) =>
      tileOn(shape, from, [`${from}-jack`, `${to}-plug`, 'grass']),
    );
    const set = setOn(shape, tiles, {}, { sockets: [...sockets, { id: 'grass' }] });
    return checkTileset(set).filter(({ kind }) => kind === 'never-inside');
  };
  expect(corners({ map: { width: 8, height: 8 } })).not.toEqual([]);
  expect(corners(SHAPES.at(-1))).toEqual([]);
});

it('says why a chequerboard cannot go round five quads', () => {
  const shape = { map: { mesh: FAN } };
  const sockets = [
    { id: 'black', matches: ['white'] },
    { id: 'white', matches: ['black'] },
  ];
  const tiles = sockets.map(({ id }) => tileOn(shape, id, [id], { symmetry: 'full' }));
  expect(failure(setOn(shape, tiles, {}, { sockets })).message).toContain(
    'cannot fill a 5-quad map. At some corners of a mesh, three or five quads meet.',
  );
});

it('names the tiles that cannot turn on a mesh, and lets them', () => {
  const shape = { map: { mesh: FAN } };
  const end = tileOn(shape, 'end', ['road', 'grass'], { orientations: 'fixed' });
  const tiles = [tileOn(shape, 'grass', ['grass'], { symmetry: 'full' }), end];
  const set = setOn(shape, tiles, {
    presets: [{ quad: 0, tiles: ['end'] }],
    border: { rim: 'grass' },
  });
  const upright = (it) => checkTileset(it).filter(({ kind }) => kind === 'upright-tile');
  expect(upright(set)).toMatchObject([
    { severity: 'warning', message: '“end” cannot turn, but map “map” is a mesh.' },
  ]);
  const { message, fixes } = failure(set);
  expect(message).toContain('Each quad of a mesh has its own north, and end cannot turn.');
  expect([failure(applyFix(set, fixes[0])), upright(applyFix(set, fixes[0]))]).toEqual([
    undefined,
    [],
  ]);
});

it('warns of a diamond example that a staggered map is to resemble', () => {
  const examples = [{ id: 'town', width: 1, height: 1, variants: ['grass@0'], rows: ['0'] }];
  const kinds = (shape) => {
    const tiles = [tileOn(shape, 'grass', ['grass'], { symmetry: 'full' })];
    const set = setOn(shape, tiles, { like: { examples: ['town'] } }, { examples });
    return checkTileset(set).map(({ kind }) => kind);
  };
  expect([kinds(SHAPES[2]), kinds(SHAPES[3])]).toEqual([[], ['unlike-example']]);
});

it.each([1, 2, 5, 7])(
  'finds a copy of a hexagon in orientation %i, and keeps the original',
  (turn) => {
    const [shape] = SHAPES;
    const cellType = cellTypeOf(shape);
    const bend = tileOn(shape, 'bend', ['a', 'b', 'g'], { orientations: 'fixed' });
    const copy = {
      ...bend,
      id: 'copy',
      edges: cellType.bySide(
        (side) => bend.edges[cellType.orientSide(side, cellType.inverse(turn))],
      ),
    };
    const tileSize = { width: 28, height: 32 };
    const set = setOn(shape, [copy, bend], {}, { tileSize });
    const projection = projectionOf(set);
    const art = projection.clipped(rasterFrom(tileSize, (x, y) => rgba(9 * x, 8 * y, 0, 255)));
    const found = (image) =>
      check(
        {
          ...set,
          tiles: [
            { ...set.tiles[0], image },
            { ...set.tiles[1], image: art },
          ],
        },
        'duplicate',
      );
    expect(found(projection.orient(art, turn))).toMatchObject([
      { fixes: [{ merger: { id: 'bend', copies: [{ id: 'copy', orientation: turn }] } }] },
    ]);
    expect(found(projection.orient(art, 4))).toEqual([]);
  },
);
