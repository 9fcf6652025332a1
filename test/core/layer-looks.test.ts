import { expect, it } from 'vitest';
import { convertArt } from '../../src/core/document/images';
import { fromKept } from '../../src/core/document/maps/layout';
import { composeMap } from '../../src/core/formats/png/compose-map';
import { parseTilesetFile } from '../../src/core/formats/tileset-file/tileset-file';
import { channels } from '../../src/core/pixels/color';
import { plainTile } from '../support/layered';
import { picture, rowsOf } from '../support/pictures';

const CHEST = { source: 'set', id: 7 };
const box = (x, y, width, height) => ({ x, y, width, height });

const TILES = [
  plainTile('grass', 'any', { image: 'gg/gg' }),
  plainTile('roof', 'any', { image: 'rr/rr' }),
  plainTile('chest', 'any', { image: '../ab', object: { tile: CHEST, box: box(0, 1, 2, 1) } }),
  plainTile('spawn', 'any', { empty: true, object: { name: 'hi', box: box(0, 0, 2, 2) } }),
  plainTile('none', 'any', { empty: true }),
];
const VARIANTS = TILES.map(({ id }) => `${id}@0`);

/** A 2×2 map of grass, under a layer with these rows. */
function drawn(rows, game, mapGame = {}, side = 2) {
  const layers = [
    { id: 'ground', kept: { variants: VARIANTS, rows: ['0 0', '0 0'] } },
    { id: 'top', game, kept: { variants: VARIANTS, rows } },
  ];
  const file = {
    format: 'tilewright',
    version: 2,
    tileSize: { width: 2, height: 2 },
    sockets: [{ id: 'any' }],
    tiles: TILES,
    sources: [{ id: 'set', path: 'set.tsx' }],
    maps: [{ width: 2, height: 2, layers, game: mapGame }],
  };
  const set = convertArt(parseTilesetFile(JSON.stringify(file)), (it) => picture(...it.split('/')));
  const [map] = set.maps;
  const layouts = map.layers.map(({ kept }) => fromKept(kept, map));
  return composeMap(set, map, layouts, side / 2);
}

const ROOF = ['1 4', '4 4'];
const BLANK = ['4 4', '4 4'];

it('adds up the offsets of a layer and its groups, and cuts off what leaves the map', () => {
  const groups = [
    { id: 'outer', offset: { x: 3, y: 0 } },
    { id: 'inner', group: 'outer' },
  ];
  const game = { group: 'inner', offset: { x: 0, y: -1 } };
  expect(rowsOf(drawn(ROOF, game, { groups }))).toEqual(['gggr', 'gggg', 'gggg', 'gggg']);
});

it('multiplies opacities and tints', () => {
  const groups = [{ id: 'dusk', opacity: 0.5, tint: '#000000' }];
  const [red] = channels(drawn(ROOF, { group: 'dusk', opacity: 0.5 }, { groups }).pixels[0]);
  expect(red).toBe(Math.round(0.75 * 'g'.charCodeAt(0)));
});

it('leaves out a layer that is invisible, or whose group is', () => {
  const groups = [{ id: 'logic', invisible: true }];
  for (const game of [{ invisible: true }, { group: 'logic' }])
    expect(rowsOf(drawn(ROOF, game, { groups }))[0]).toBe('gggg');
});

it('draws a tile object in its box, flipped, stretched or rotated, whoever placed it', () => {
  const objects = [
    { tile: { ...CHEST, orientation: 4 }, box: box(0, 0, 4, 1) },
    { tile: CHEST, box: box(1, 1, 2, 1), rotation: 90 },
    { tile: CHEST, box: box(2, 1, 2, 1), invisible: true },
  ];
  const rows = rowsOf(drawn(['4 4', '4 2'], { holds: 'objects', objects }));
  expect(rows).toEqual(['bbaa', 'aggg', 'bggg', 'ggab']);
});

it('outlines and names an object without art, where there is room', () => {
  const marked = (rows, objects, side) =>
    rowsOf(drawn(rows, { holds: 'objects', objects, color: '#ffffff' }, {}, side)).map((row) =>
      row.replace(/[^g]/g, '#'),
    );
  const far = {
    shape: 'polyline',
    box: box(0, 1, 0, 0),
    points: [-1e15, 1e15].map((x) => ({ x, y: 0 })),
  };
  expect(marked(BLANK, [far], 8)[4]).toBe('#'.repeat(16));
  expect(marked(['3 4', '4 4'], [], 8)[3]).toBe('#ggggggg#ggggggg');
  expect(marked(['3 4', '4 4'], [], 16)[3]).toBe(`#g${'#'.repeat(9)}ggggg#${'g'.repeat(15)}`);
  expect(marked(['3 4', '4 4'], [], 4).join('')).not.toContain('#');
});
