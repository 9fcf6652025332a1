import { describe, expect, it } from 'vitest';
import { artByName } from '../../src/core/art/art';
import { cellsIn, withMargin } from '../../src/core/document/areas';
import { newMap } from '../../src/core/document/defaults';
import { allLayers } from '../../src/core/document/layers';
import { blankExample } from '../../src/core/document/maps/examples';
import { EMPTY, layoutOn } from '../../src/core/document/maps/layout';
import { projectionOf } from '../../src/core/document/tiles/projection';
import { Variants } from '../../src/core/document/tiles/variants';
import { addExample } from '../../src/core/edits/examples';
import { addLayer } from '../../src/core/edits/layers/layers';
import { resizedInPlace } from '../../src/core/edits/maps/base';
import { bigPresets, liesWhole, presetStroke } from '../../src/core/edits/maps/big-presets';
import { addMap } from '../../src/core/edits/maps/maps';
import { withSeams } from '../../src/core/edits/maps/seams';
import { orientStamp, stampAt, stampOf } from '../../src/core/edits/maps/stamps';
import { terrainErased, terrainPainted } from '../../src/core/edits/maps/terrain';
import { withMesh, withStagger, withWrap } from '../../src/core/edits/maps/tiling';
import { resizeTile, setHole } from '../../src/core/edits/tiles/footprints';
import { joinTiles } from '../../src/core/edits/tiles/join';
import { markingsOf, pasteMarkings } from '../../src/core/edits/tiles/markings';
import { splitTile } from '../../src/core/edits/tiles/split';
import { generate } from '../../src/core/generation/generate';
import { cellTypeOf, gridOf } from '../../src/core/grid/grids';
import { CLEAR } from '../../src/core/pixels/color';
import { rasterFrom } from '../../src/core/pixels/raster';
import { Rules } from '../../src/core/rules/rules';
import { finish } from '../../src/core/solver/running';
import { tileset } from '../support/tilesets';

const STAGGERED = [
  { grid: 'hex-pointy', stagger: 'odd-rows' },
  { grid: 'hex-flat', stagger: 'even-columns' },
  { grid: 'isometric', stagger: 'odd-rows' },
];
const MESH = { mesh: { rings: 2, seed: 1 } };
const rect = (x, y, width = 1, height = 1) => ({ x, y, width, height });
const layerOf = (set) => allLayers(set)[0];

function setOn({ grid, ...map }) {
  const edges = cellTypeOf({ grid }).bySide(() => 'grass');
  const [first] = Object.keys(edges);
  const tiles = [
    { id: 'grass', edges, symmetry: 'full' },
    { id: 'end', edges: { ...edges, [first]: 'road' } },
    { id: 'barn', edges, size: { width: 2, height: 2 }, weight: 0 },
  ].map((it) => ({ ...it, orientations: 'rotate' }));
  const size = map.mesh ? {} : { width: 10, height: 10 };
  return tileset(tiles, { version: 2, grid, maps: [{ id: 'map', ...size, ...map }] });
}

describe.each(STAGGERED)('on $grid in $stagger', (tiling) => {
  const set = setOn(tiling);
  const [map, variants] = [layerOf(set), new Variants(set)];
  const grid = gridOf(map);

  it('keeps two ends of road face to face, wherever and however a stamp puts them', () => {
    const { cellType } = grid;
    const [side] = cellType.sides;
    const near = { x: 3, y: 3 };
    const far = grid.across({ ...near, side });
    const cells = new Int32Array(100).fill(EMPTY);
    cells[grid.indexOf(near)] = variants.find('end', 0).index;
    cells[grid.indexOf(far)] = variants.find('end', cellType.sides.length / 2).index;
    const stamp = stampOf(layoutOn(map, variants.names, cells), [rect(0, 0, 10, 10)]);
    for (const turn of cellType.orientationSets.rotate) {
      for (const cell of cellsIn([rect(4, 4, 2, 2)])) {
        const [a, b] = stampAt(orientStamp(variants, stamp, turn), map, cell);
        const towards = cellType.sides[variants.named(a.tiles[0])[0].orientation];
        expect(grid.across({ ...a, side: towards })).toMatchObject({ x: b.x, y: b.y });
      }
    }
  });

  it('joins tiles into one, splits it again, and keeps each cell’s art through a resize', () => {
    const projection = projectionOf(set);
    const art = (color) =>
      rasterFrom(set.tileSize, (x, y) => (projection.covers({ x, y }) ? color : CLEAR));
    const places = [rect(0, 0), rect(1, 0), rect(0, 1)];
    const arts = places.map((_, at) => art(0xff000001 + at));
    const tiles = places.map(({ x, y }, at) => ({
      ...set.tiles[0],
      id: `${at}`,
      sheetCell: { x, y },
      image: arts[at],
    }));
    const joined = joinTiles({ ...set, tiles }, ['0', '1', '2'], 'big').tileset;
    const parts = ['big@0+0,0', 'big@0+1,0', 'big@0+0,1'];
    expect(artByName(joined, parts)).toEqual(arts);
    expect(splitTile(joined, 'big').tileset.tiles.map(({ image }) => image)).toEqual(arts);
    const grown = resizeTile(joined, 'big', { width: 3, height: 3 });
    expect([artByName(grown.tileset, parts), grown.notes]).toEqual([arts, []]);
    const holed = setHole(joined, 'big', { x: 1, y: 0 }, true);
    expect(holed.notes).toEqual(['Cleared the art of that cell.']);
  });

  it('refuses an odd number of staggered lines under a wrap, also in a plan', () => {
    const wrapping = withWrap(set.maps[0], 'both');
    expect(() => resizedInPlace(wrapping, { width: 9, height: 9 })).toThrow(/number is even/);
    const odd = resizedInPlace(set.maps[0], { width: 9, height: 9 });
    expect(() => withWrap(odd, 'both')).toThrow(/this map has 9/);
    const large = { ...set, maps: [resizedInPlace(wrapping, { width: 24, height: 24 })] };
    const planned = addLayer(large, { id: 'map', layerId: 'plan' }, 'plan');
    expect(layerOf(planned)).toMatchObject({ width: 4, height: 4 });
  });

  it('gives new maps and examples its grid', () => {
    const added = addExample(addMap(set, newMap({ id: 'new' })), blankExample('e', rect(0, 0)));
    expect([added.maps[1].grid, added.examples[0].grid]).toEqual([tiling.grid, tiling.grid]);
  });
});

describe.each([...STAGGERED, MESH])('on $grid $mesh', (tiling) => {
  const set = setOn(tiling);
  const [map, rules] = [layerOf(set), new Rules(set)];
  const grid = gridOf(map);
  const sides = cellsIn([rect(0, 0, map.width, map.height)]).flatMap((cell) =>
    grid.cellType.sides.map((side) => ({ ...cell, side })),
  );

  it('paints big tiles that are whole and apart, so that the map can be made', () => {
    const stroke = presetStroke(rules.variants, { tiles: ['barn@1'] });
    const painted = stroke(map, [rect(0, 0, map.width, map.height)]);
    const placed = bigPresets(rules.variants, painted);
    expect(placed.length).toBeGreaterThan(3);
    expect(placed.every((it) => liesWhole(map, it))).toBe(true);
    expect(finish(generate(rules, painted)).outcome).toBe('solved');
  });

  it('stores each seam and each corner once, from whichever cell it is painted', () => {
    const inner = sides.filter((it) => grid.across(it)).length;
    expect(withSeams(map, sides, 'grass').seams).toHaveLength(sides.length - inner / 2);
    const corners = terrainPainted(rules, map, sides, 'grass');
    const fans = sides.reduce((sum, it) => sum + 1 / grid.sidesFromCorner(it).length, 0);
    expect(corners.seams).toHaveLength(Math.round(fans));
    expect(terrainErased(corners, sides).seams).toEqual([]);
  });

  it('has every neighbour in the margin of an area', () => {
    const { x, y } = grid.placeOf(23);
    const neighbours = grid.cellType.sides.flatMap((side) => grid.across({ x, y, side }) ?? []);
    expect(cellsIn(withMargin(map, [rect(x, y)], 1))).toEqual(
      expect.arrayContaining(neighbours.map(({ x, y }) => ({ x, y }))),
    );
  });
});

it('changes the stagger and back without losing a preset', () => {
  const [map] = setOn({ grid: 'hex-pointy', presets: [{ x: 1, y: 1, tiles: ['end'] }] }).maps;
  expect(withStagger(withStagger(map, 'even-rows'), 'odd-rows')).toEqual(map);
  expect(() => withStagger(map, 'odd-columns')).toThrow(/takes "odd-rows" or "even-rows"/);
});

it('refuses the markings of a hexagon on a square', () => {
  const hexagons = setOn(STAGGERED[0]);
  const markings = markingsOf(hexagons, hexagons.tiles[1]);
  expect(() => pasteMarkings(setOn({}), ['end'], markings)).toThrow(/another grid/);
});

describe('putting a map on a mesh', () => {
  const organic = { rings: 3, seed: 2 };

  it('moves what was placed to the same part of the map, pointing the same way', () => {
    const set = setOn({
      border: { rim: 'grass' },
      presets: [{ x: 2, y: 5, tiles: ['end@1'] }],
      markers: [{ kind: 'entrance', x: 8, y: 5 }],
      zones: [{ id: 'north', area: [rect(0, 0, 10, 3)] }],
    });
    const { tileset: meshed, notes } = withMesh(set, 'map', organic);
    const { presets, markers, zones, border } = layerOf(meshed);
    const { geometry, cellType } = gridOf(layerOf(meshed));
    const share = (point, axis) => point[axis] / geometry.extent[axis === 'x' ? 'width' : 'height'];
    expect([notes, border]).toEqual([[], { rim: 'grass' }]);
    // A quad is a tenth of the mesh wide.
    expect(Math.abs(share(geometry.centre(presets[0]), 'x') - 0.25)).toBeLessThan(0.1);
    expect(share(geometry.centre(markers[0]), 'x')).toBeCloseTo(0.85, 1);
    const depths = cellsIn(zones[0].area).map((it) => share(geometry.centre(it), 'y'));
    expect(Math.max(...depths)).toBeCloseTo(0.3, 1);
    const side = cellType.sides[presets[0].tiles[0].at(-1)];
    const mouth = geometry.pointOn({ ...presets[0], side }, 0.5);
    expect(mouth.x - geometry.centre(presets[0]).x).toBeGreaterThan(0.25);

    const back = layerOf(withMesh(meshed, 'map').tileset);
    expect([back.mesh, back.border]).toEqual([undefined, layerOf(set).border]);
    expect(back.presets[0].tiles).toEqual(['end@1']);
  });

  it('keeps what stood in a corner apart, and off the rim unless it touched the border', () => {
    const presets = [0, 1, 2].map((at) => ({ x: at, y: at, tiles: ['grass'] }));
    const layer = layerOf(withMesh(setOn({ presets }), 'map', organic).tileset);
    const rim = gridOf(layer)
      .openSides()
      .map(({ cell }) => cell);
    expect(layer.presets.map(({ x }) => rim.includes(x)).sort()).toEqual([false, false, true]);
  });

  it('names all that cannot come along, and keeps markers that would share a quad', () => {
    const cells = cellsIn([rect(0, 0, 3, 3)]);
    const set = setOn({
      wrap: 'x',
      border: { north: 'road' },
      presets: cells.map((it) => ({ ...it, tiles: ['grass'] })),
      markers: cells.map((it) => ({ ...it, kind: 'waypoint' })),
      constraints: [{ kind: 'mirror', axis: 'x' }],
    });
    const { tileset: meshed, notes } = withMesh(set, 'map', { rings: 1, seed: 1 });
    expect(new Set(layerOf(meshed).markers.map(({ x }) => x)).size).toBe(9);
    expect(notes).toEqual([
      `Removed ${9 - layerOf(meshed).presets.length} presets for which there was no room.`,
      'Switched off wrapping and a mirrored map, which an irregular mesh cannot have.',
      'A mesh has one border, so it takes what most of the four were.',
    ]);
  });

  it('is refused for hexagons, as are a size and a stamp once it is there', () => {
    expect(() => withMesh(setOn(STAGGERED[0]), 'map', organic)).toThrow(/takes square tiles/);
    const [map] = setOn(MESH).maps;
    expect(() => resizedInPlace(map, { width: 4, height: 4 })).toThrow(/irregular mesh/);
    expect(() => stampAt({ width: 1, height: 1, presets: [] }, map, rect(0, 0))).toThrow(
      /Stamping/,
    );
  });
});
