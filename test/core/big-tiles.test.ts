import { describe, expect, it } from 'vitest';
import { drawnArt } from '../../src/core/art/art';
import { switchOffIsolatedTiles } from '../../src/core/diagnostics/tileset/groups';
import { convertArt } from '../../src/core/document/images';
import { allLayers } from '../../src/core/document/layers';
import { Variants } from '../../src/core/document/tiles/variants';
import { kept } from '../../src/core/edits/maps/base';
import {
  presetStroke,
  withoutBigPresets,
  withWholeTiles,
} from '../../src/core/edits/maps/big-presets';
import { orientStamp, stamped, stampOf } from '../../src/core/edits/maps/stamps';
import { toggleException } from '../../src/core/edits/rules';
import { ArtEditor, setTileSize } from '../../src/core/edits/tiles/art';
import { setSegmentCount } from '../../src/core/edits/tiles/edges';
import { resizeTile, setBlocked, setHole } from '../../src/core/edits/tiles/footprints';
import { joinTiles } from '../../src/core/edits/tiles/join';
import { setProperty } from '../../src/core/edits/tiles/properties';
import { arrangeSheet } from '../../src/core/edits/tiles/sheet-cells';
import { splitTile } from '../../src/core/edits/tiles/split';
import { addTile, deleteTile, reshapeTiles } from '../../src/core/edits/tiles/tiles';
import { updateLayers } from '../../src/core/edits/update';
import { addSheetImages, tilesetOfImages } from '../../src/core/formats/sheet/add-images';
import { findBigTiles, tileImages, withParts } from '../../src/core/formats/sheet/big-tiles';
import { reloadSheet } from '../../src/core/formats/sheet/reload';
import { sliceSheet } from '../../src/core/formats/sheet/slice';
import {
  parseTilesetFile,
  printTilesetFile,
  tilesetOfJson,
} from '../../src/core/formats/tileset-file/tileset-file';
import { analyzeArt } from '../../src/core/inference/analyze-art';
import { proposeSockets, suggestedOptions } from '../../src/core/inference/infer';
import { fromHex } from '../../src/core/pixels/color';
import { pixelAt, rasterFrom } from '../../src/core/pixels/raster';
import { Rules } from '../../src/core/rules/rules';
import { GRID, paintedSheet, VILLAGE } from '../support/big-sheet';
import { generated } from '../support/solving';

const cell = (x, y, width = 1, height = 1) => ({ x, y, width, height });
const tile = (set, id) => set.tiles.find((it) => it.id === id);
const layer = (set) => allLayers(set)[0];
const presets = (map) => map.presets.map(({ x, y, tiles }) => `${x},${y} ${tiles}`);
const places = (set) =>
  arrangeSheet(set).places.map(
    ({ x, y, width, height }, at) => `${set.tiles[at].id}: ${width}x${height} at ${x},${y}`,
  );
const reopened = (set) => parseTilesetFile(printTilesetFile(convertArt(set, () => 'art.png')));
const sheetOf = (shapes) => ({ name: 'sheet', image: paintedSheet(shapes), warnings: [] });

function imported(shapes = VILLAGE, { single = false } = {}) {
  const sheet = sheetOf(shapes);
  const cuts = sliceSheet(sheet.image, GRID);
  const groups = single ? [] : findBigTiles(cuts);
  return tilesetOfImages('Set', tileImages(withParts(cuts, groups), groups), {
    path: '/sheet.png',
    sheet,
    grid: GRID,
  });
}

function inferred(set, options = {}) {
  const analysis = analyzeArt(set);
  return proposeSockets(set, analysis, { ...suggestedOptions(set, analysis), ...options }).tileset;
}

const ring = (north, east = north, south = north, west = east) => ({ north, east, south, west });
const setOf = (tiles, map = {}, rest = {}) =>
  tilesetOfJson({
    format: 'tilewright',
    version: 2,
    sockets: ['g', 'a', 'b'].map((id) => ({ id })),
    tiles: [{ id: 'grass', edges: ring('g') }, ...tiles],
    maps: [{ id: 'map', width: 6, height: 4, ...map }],
    ...rest,
  });
const HOUSE = { id: 'house', size: { width: 2, height: 2 }, edges: ring('g') };
const solved = (set) => generated(new Rules(set), layer(set));

describe('importing a sheet', () => {
  it('finds figures on grass and on nothing, with holes, and leaves terrain alone', () => {
    const set = imported();
    expect(places(set)).toEqual([
      'tile 0: 1x1 at 0,0',
      'tile 1: 1x1 at 1,0',
      'tile 3: 2x2 at 3,0',
      'tile 12: 2x2 at 0,2',
    ]);
    expect(tile(set, 'tile 12').holes).toEqual([cell(1, 0)]);
  });

  it('keeps its layout through saving, deleting, adding and another sheet', () => {
    const set = addTile(deleteTile(imported(), 'tile 0'), 'new', 'tile 1');
    expect(places(reopened(set))).toEqual([
      'tile 1: 1x1 at 1,0',
      'new: 1x1 at 0,4',
      'tile 3: 2x2 at 3,0',
      'tile 12: 2x2 at 0,2',
    ]);
    const more = addSheetImages(set, [
      { name: 'late', image: set.tiles[0].image, sheetCell: { x: 2, y: 1 } },
    ]);
    expect(places(more)).toEqual([...places(set), 'late: 1x1 at 2,7']);
  });

  it('reloads one cell of a big tile, and an erased one', () => {
    const set = imported();
    const reload = (from, shapes) => reloadSheet(from, from.links[0], sheetOf(shapes));
    expect(reload(set, VILLAGE).tileset).toBe(set);
    const dotted = reload(set, [...VILLAGE, ['#ff0000', cell(34, 10)]]);
    expect(dotted).toMatchObject({ redrawn: ['tile 3'], added: [], missing: [] });
    expect(pixelAt(tile(dotted.tileset, 'tile 3').image, 10, 10)).toBe(fromHex('#ff0000'));
    const erased = [...VILLAGE, ['#00000000', cell(32, 0, 8, 8)]];
    const { tileset } = reload(set, erased);
    expect(pixelAt(tile(tileset, 'tile 3').image, 9, 6)).toBe(0);
    expect(reload(tileset, erased).tileset).toBe(tileset);
  });

  it.each(['edges', 'corners'])('infers a ring by %s, cell by cell', (matchBy) => {
    const cells = imported([
      ...VILLAGE,
      ['#4a9a4a', cell(40, 16, 8, 8)],
      ['#4a9a4b', cell(43, 19)],
      ['#3060c0', cell(40, 24, 8, 8)],
      ['#3060c1', cell(43, 27)],
    ]);
    const set = inferred(joinTiles(cells, ['tile 17', 'tile 23'], 'shore').tileset, { matchBy });
    const [[grass], [water]] = ['tile 0', 'tile 1'].map((id) => tile(set, id).edges.north);
    expect(tile(set, 'shore').edges).toEqual(
      ring([grass], [grass, water], [water], [water, grass]),
    );
    expect(tile(set, 'tile 3').edges).toEqual(ring(['clear', 'clear']));
  });
});

it('switches sprites off on the ground, though a half-clear tile ties them to it', () => {
  const grasses = [0, 1, 2].map((x) => [`#4a9a4${x}`, cell(24 + 8 * x, 24, 8, 8)]);
  const set = inferred(imported([...VILLAGE, ...grasses, ['#4a9a4a', cell(40, 5, 8, 3)]]));
  const { ids } = switchOffIsolatedTiles({ tileset: set, tiles: set.tiles });
  expect(ids).toEqual(expect.arrayContaining(['tile 3', 'tile 5', 'tile 12']));
  expect(ids).not.toContain('tile 0');
});

describe('joining and splitting', () => {
  const parts = [
    { id: 'left', tags: ['town'], blocks: true, edges: ring('g', 'a', 'g', 'g') },
    { id: 'right', edges: ring(['g', 'b'], 'g', 'g', 'a') },
  ];
  const rest = {
    sheetColumns: 3,
    rules: [
      { kind: 'ban', from: 'right', side: 'east', to: 'left' },
      { kind: 'allow', from: 'left', side: 'east', to: 'right' },
    ],
    subsets: [{ id: 'all', tiles: ['grass', 'left', 'right'] }],
  };
  const map = {
    presets: [
      { x: 1, y: 0, tiles: ['left'] },
      { x: 5, y: 2, tiles: ['left'] },
    ],
    counts: [{ tile: 'left', max: 1 }],
  };
  const { tileset: joined, notes } = joinTiles(setOf(parts, map, rest), ['left', 'right'], 'town');

  it('keeps the ring and all that named the tiles, and tells what went', () => {
    expect(tile(joined, 'town')).toMatchObject({
      size: { width: 2, height: 1 },
      tags: ['town'],
      blocks: [cell(0, 0)],
      edges: ring(['g', 'g', 'g', 'b'], ['g'], ['g', 'g']),
    });
    expect(joined.rules).toMatchObject([{ kind: 'ban', from: 'town@0+1,0', to: 'town@0+0,0' }]);
    expect(joined.subsets[0].tiles).toEqual(['grass', 'town']);
    expect(layer(joined).counts).toEqual([{ tile: 'town', max: 1 }]);
    expect(presets(layer(reopened(joined)))).toEqual(['1,0 town@0+0,0']);
    expect(notes).toEqual([
      'Removed 1 socket and 1 rule that only its inside used.',
      'Removed 1 preset that no longer fitted.',
    ]);
  });

  it('splits into tiles that hold together, and joins them again', () => {
    const { tileset } = splitTile(joined, 'town');
    expect(presets(layer(reopened(tileset)))).toEqual(['1,0 town 0-0@0', '2,0 town 1-0@0']);
    expect(solved(tileset).outcome).toBe('solved');
    const again = joinTiles(tileset, ['town 0-0', 'town 1-0'], 'town').tileset;
    expect([again.tiles, again.rules]).toEqual([joined.tiles, joined.rules]);
  });

  it('gives the art that import would, fills in a repeated cell, and stays linked', () => {
    const shapes = [...VILLAGE, ['#4a9a4a', cell(8, 16, 8, 8)]];
    const set = imported(shapes, { single: true });
    const { tileset } = joinTiles(set, ['tile 12', 'tile 18', 'tile 19'], 'wall');
    expect(tile(tileset, 'wall').holes).toBeUndefined();
    const reload = reloadSheet(
      tileset,
      tileset.links[0],
      sheetOf([...shapes, ['#ff0000', cell(9, 17)]]),
    );
    expect(reload).toMatchObject({ redrawn: ['wall'], added: [] });
    const tower = joinTiles(set, ['tile 3', 'tile 4', 'tile 9', 'tile 10'], 'tower').tileset;
    expect(tile(tower, 'tower').image).toEqual(tile(imported(), 'tile 3').image);
  });

  it('refuses tiles that lie apart', () => {
    expect(() => joinTiles(imported(), ['tile 0', 'tile 3'], 'x')).toThrow('do not touch');
  });
});

describe('a footprint that changes', () => {
  const pinned = setOf([HOUSE], {
    presets: [0, 2, 4].map((x) => ({ x, y: 0, tiles: ['house@0'] })),
  });
  const frozen = updateLayers(pinned, (map) => kept(map, solved(pinned).layout));

  it('mends presets and kept cells, says so, and leaves a file that opens', () => {
    const { tileset, notes } = resizeTile(frozen, 'house', { width: 3, height: 2 });
    expect(presets(layer(reopened(tileset)))).toEqual(['0,0 house@0']);
    expect(layer(tileset).kept.variants.join()).not.toContain('house');
    expect(notes).toEqual([expect.stringMatching(/^Removed 2 presets and \d+ kept cells/)]);
    const holed = setHole(frozen, 'house', { x: 1, y: 1 }, true).tileset;
    expect(
      layer(reopened(holed)).kept.variants.filter((name) => name.startsWith('house')),
    ).toHaveLength(3);
  });

  it('keeps art, sockets and passages where they were, and drops a symmetry that it lacks', () => {
    const image = rasterFrom({ width: 16, height: 16 }, () => fromHex('#ff0000'));
    const road = {
      id: 'road',
      symmetry: 'diagonals',
      edges: ring(['a', 'b']),
      passages: [['north.1']],
    };
    const small = convertArt(setOf([{ ...road, image: 'art.png' }]), () => image);
    const { tileset, notes } = resizeTile(small, 'road', { width: 2, height: 1 });
    const wide = tile(tileset, 'road');
    expect(wide).toMatchObject({
      symmetry: 'none',
      passages: [['north.1', 'north.3']],
      edges: ring(['a', 'b', 'a', 'b'], ['a', 'b']),
    });
    expect([15, 16].map((x) => pixelAt(wide.image, x, 0))).toEqual([fromHex('#ff0000'), 0]);
    expect(notes).toHaveLength(1);
    expect(resizeTile(tileset, 'road', { width: 1, height: 1 }).tileset.tiles[1].image).toEqual(
      image,
    );
    expect(() => reshapeTiles(tileset, ['road'], { symmetry: 'full' })).toThrow('footprint');
    expect(setSegmentCount(tileset, 'road', ['north'], 3).tiles[1].edges.north).toHaveLength(6);
    expect(setTileSize(tileset, { width: 8, height: 8 }).tiles[1].image).toMatchObject({
      width: 16,
      height: 8,
    });
  });

  it('refuses holes that cut it in two', () => {
    const { tileset } = setHole(pinned, 'house', { x: 0, y: 1 }, true);
    expect(() => setHole(tileset, 'house', { x: 1, y: 0 }, true)).toThrow('cut it in two');
  });
});

it('draws on a turned big tile', () => {
  const set = setOf([{ ...HOUSE, size: { width: 2, height: 1 }, orientations: 'rotate' }]);
  const editor = new ArtEditor(set, set.tiles[1], 1, true);
  expect(editor.art).toMatchObject({ width: 16, height: 32 });
  const art = rasterFrom(editor.art, (x, y) => (x === 0 && y === 31 ? fromHex('#ff0000') : 0));
  expect(
    drawnArt({ tileSize: { width: 16, height: 16 } }, editor.redrawn(art).tiles[1], 1),
  ).toEqual(art);
});

it('writes blocked cells and properties in their shortest form', () => {
  const set = setBlocked(setOf([HOUSE]), 'house', [cell(0, 1, 2)], true);
  expect(set.tiles[1].blocks).toEqual([cell(0, 1, 2)]);
  expect(setBlocked(set, 'house', [cell(0, 0, 2)], true).tiles[1].blocks).toBe(true);
  const named = setProperty(set, 'house', undefined, ['beds', 2]);
  expect(() => setProperty(named, 'house', undefined, ['beds', 3])).toThrow('already a property');
  expect(setProperty(named, 'house', 'beds').tiles[1].properties).toBeUndefined();
});

it('bans a pair of whole tiles, and lifts the ban', () => {
  const target = { from: 'house@0', side: 'east', to: 'grass@0', exact: true };
  const banned = toggleException(setOf([HOUSE]), target);
  expect(banned.rules).toEqual([{ kind: 'ban', ...target }]);
  expect(toggleException(banned, target).rules).toEqual([]);
});

describe('presets of a big tile', () => {
  const set = setOf([HOUSE, { ...HOUSE, id: 'barn', size: { width: 2, height: 1 }, weight: 0 }]);
  const variants = new Variants(set);
  const paint = (map, area, fills = false) =>
    presetStroke(variants, { tiles: ['house@0'] }, fills)(map, [area]);

  it('do not overlap in a stroke, and stay within the border and off the mask', () => {
    expect(presets(paint(layer(set), cell(1, 3, 5)))).toEqual(['1,2 house@0', '3,2 house@0']);
    expect(presets(paint(layer(set), cell(0, 0, 5, 3), true))).toEqual([
      '0,0 house@0',
      '2,0 house@0',
    ]);
    expect(presets(paint({ ...layer(set), mask: [cell(1, 1)] }, cell(0, 0)))).toEqual([]);
    expect(presets(paint({ ...layer(set), wrap: 'x' }, cell(5, 0)))).toEqual(['5,0 house@0']);
  });

  it('go with any of their cells', () => {
    const map = paint(layer(set), cell(0, 0));
    expect(withoutBigPresets(variants, map, [cell(1, 1)]).presets).toEqual([]);
    expect(presets(paint(map, cell(1, 1)))).toEqual(['1,1 house@0']);
    expect(paint(map, cell(0, 0))).toBe(map);
  });

  it('are copied, turned and stamped whole', () => {
    const map = {
      ...layer(set),
      presets: [
        { x: 0, y: 0, tiles: ['house'] },
        { x: 3, y: 0, tiles: ['barn'] },
      ],
    };
    const { layout } = generated(new Rules(set), map);
    const copy = (area) => stampOf(layout, withWholeTiles(variants, layout, [area]));
    const house = orientStamp(variants, copy(cell(1, 1)), 1);
    expect(presets(house).sort()).toEqual(
      ['0,0', '0,1', '1,0', '1,1'].map((at) => `${at} house@0+${at}`),
    );
    expect(orientStamp(variants, copy(cell(3, 0)), 1).unturnable).toEqual(['barn']);
    expect(stamped(variants, layer(set), house, { x: 6, y: 1 }).presets).toEqual([]);
    expect(stamped(variants, layer(set), house, { x: 5, y: 1 }).presets).toHaveLength(4);
  });
});
