import { describe, expect, it } from 'vitest';
import { artByName } from '../../src/core/art/art';
import { starterArt } from '../../src/core/art/starter-art';
import { newTileset } from '../../src/core/document/defaults';
import { projectionOf } from '../../src/core/document/tiles/projection';
import { edgesHaveSymmetry } from '../../src/core/document/tiles/segments';
import { cellTypeOf } from '../../src/core/grid/grids';
import { CLEAR, fromHex } from '../../src/core/pixels/color';
import { pixelAt } from '../../src/core/pixels/raster';
import { pointAt } from '../../src/core/points';
import { Rules } from '../../src/core/rules/rules';
import { addTemplate } from '../../src/core/templates/add-template';
import { STOCK_TERRAINS } from '../../src/core/templates/terrain';
import { check } from '../support/checking';

const flat = (name, color) => ({ name, color, texture: 'flat', walkable: true });
const [RED, BLUE] = [flat('red', '#c00000'), flat('blue', '#0000c0')];
const socketOf = (color) => ((color & 0xff) > ((color >> 16) & 0xff) ? 'red' : 'blue');

const SETTINGS = {
  'hex-pointy': { tileSize: { width: 28, height: 32 } },
  'hex-flat': { tileSize: { width: 36, height: 30 }, cell: { x: 2, y: 6, width: 32, height: 22 } },
  isometric: { tileSize: { width: 48, height: 32 }, cell: { x: 0, y: 8, width: 48, height: 24 } },
};

const made = (grid, options) =>
  addTemplate(
    { ...newTileset('Set', SETTINGS[grid].tileSize), ...SETTINGS[grid], grid, maps: [] },
    { ground: RED, top: BLUE, isShort: false, isRough: true, ...options },
  );

const markingsOf = (tileset) =>
  new Rules(tileset).variants.list
    .map(({ edges }) => cellTypeOf(tileset).sides.map((side) => edges[side].map((it) => it.socket)))
    .map((sides) => sides.join(' | '))
    .sort();

/** The segments whose socket the art does not show, and the pixels on the wrong side of the outline. */
function faultsIn(tileset, variant, art) {
  const projection = projectionOf(tileset);
  const wrongSegments = projection.cellType.sides.flatMap((side) =>
    variant.edges[side].flatMap(({ socket }, at, { length }) => {
      const along = length === 1 ? 0.5 : 0.14 + (0.72 * at) / (length - 1);
      const { x, y } = projection.toPixels(projection.cellType.pointFrom(side, along, 0.05));
      const shown = socketOf(pixelAt(art, Math.floor(x), Math.floor(y)));
      return shown === socket ? [] : `${variant.name} ${side}.${at}`;
    }),
  );
  const strays = art.pixels.filter(
    (color, at) => (color !== CLEAR) !== projection.covers(pointAt(art, at)),
  );
  return [...wrongSegments, ...(strays.length > 0 ? [`${variant.name} outline`] : [])];
}

describe.each([
  ['hex-pointy', 'corner', 64, 13],
  ['hex-pointy', 'edge', 64, 13],
  ['hex-flat', 'edge', 64, 13],
  ['hex-flat', 'blob', 65, 14],
  ['isometric', 'corner', 16, 6],
  ['isometric', 'edge', 16, 6],
  ['isometric', 'blob', 48, 15],
])('on %s, the %s template', (grid, template, count, shortCount) => {
  const [full, short] = [false, true].map((isShort) => made(grid, { template, isShort }));

  it(`has ${count} tiles, or ${shortCount} that turn into the same`, () => {
    expect([full.tiles.length, short.tiles.length]).toEqual([count, shortCount]);
    // A blob that stands alone has the sockets of the ground.
    expect(new Set(markingsOf(full)).size).toBe(template === 'blob' ? count - 1 : count);
    expect(markingsOf(short)).toEqual(markingsOf(full));
    expect(short.tiles.every((it) => edgesHaveSymmetry(cellTypeOf(short), it))).toBe(true);
  });

  it('fills the cell and no more, and shows each socket where it is', () => {
    for (const tileset of [full, short]) {
      const { list, names } = new Rules(tileset).variants;
      const arts = artByName(tileset, names);
      expect(list.flatMap((it) => faultsIn(tileset, it, arts[it.index]))).toEqual([]);
    }
  });
});

it.each([
  [undefined, 16, 16],
  ['isometric', 32, 16],
  ['hex-flat', 32, 28],
])(
  'short forms on %s have the symmetry that they claim, textures and all',
  (grid, width, height) => {
    const [ground, top] = STOCK_TERRAINS;
    const empty = { ...newTileset('Set', { width, height }), grid, maps: [] };
    for (const template of ['corner', 'edge']) {
      const tileset = addTemplate(empty, { template, ground, top, isShort: true, isRough: true });
      expect(check(tileset)).toEqual([]);
    }
  },
);

it('names a symmetry in a finding as the window does', () => {
  const tileset = made('hex-pointy', { template: 'edge' });
  const tiles = [
    { ...tileset.tiles.find(({ id }) => id === 'blue straight E-W'), symmetry: '[7]' },
  ];
  const [{ message, advice }] = check({ ...tileset, tiles }, 'false-symmetry');
  expect(message).toBe('“blue straight E-W” has symmetry “Steep up”, but its sockets do not.');
  expect(advice).not.toContain('[');
});

it('names a hexagon’s tiles by its own sides and corners', () => {
  const edgesOf = (template, id) =>
    made('hex-pointy', { template }).tiles.find((tile) => tile.id === id).edges;
  expect(edgesOf('edge', 'blue straight E-W')).toMatchObject({ west: ['red', 'blue', 'red'] });
  expect(edgesOf('corner', 'blue tip S')).toMatchObject({ 'north-east': ['blue', 'red'] });
});

it.each(Object.keys(SETTINGS))('starter art for a missing tile on %s suits its sockets', (grid) => {
  const whole = made(grid, { template: 'edge' });
  const { id } = whole.tiles[7];
  const tiles = whole.tiles.map((tile) => (tile.id === id ? { ...tile, image: undefined } : tile));
  const tileset = { ...whole, tiles };
  const rules = new Rules(tileset);
  const [variant] = rules.variants.named(id);
  const art = starterArt(tileset, rules, variant, {});
  expect(faultsIn(tileset, variant, art)).toEqual([]);
  expect(art.pixels).toContain(fromHex(BLUE.color));
});
