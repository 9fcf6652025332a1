import { describe, expect, it } from 'vitest';
import { socketColorOn } from '../../src/core/art/edges/socket-colors';
import { newTileset } from '../../src/core/document/defaults';
import { wangNames } from '../../src/core/formats/import/wang-names';
import { tilesetOfImages } from '../../src/core/formats/sheet/add-images';
import { cellTypeOf } from '../../src/core/grid/grids';
import { brightness, channels, fromHex } from '../../src/core/pixels/color';
import { addTemplate } from '../../src/core/templates/add-template';
import { namesOf, TEMPLATES } from '../../src/core/templates/bitmasks';
import { STOCK_TERRAINS } from '../../src/core/templates/terrain';
import { templateShapesOf } from '../../src/core/templates/top-view';
import { inferred } from '../support/sheets';

const [water, sand] = STOCK_TERRAINS;
const made = (template, isShort) =>
  addTemplate(newTileset('Set', { width: 16, height: 16 }), {
    ...{ template, isShort, isRough: false },
    ...{ ground: water, top: sand },
  });
const idsOf = (items) => items.map(({ id }) => id);

function expectToShowOn(color, art) {
  const [a, b] = [fromHex(color), fromHex(art)];
  const gaps = channels(a).map((value, at) => Math.abs(value - channels(b)[at]));
  expect(Math.max(...gaps, Math.abs(brightness(a) - brightness(b)))).toBeGreaterThan(50);
}

describe('tiles', () => {
  it.each([
    ['corner', ['outer corner', 'edge', 'diagonal', 'inner corner']],
    ['edge', ['end', 'bend', 'straight', 'fork', 'crossing']],
  ])('of a %s template that turn go by their shape', (template, shapes) => {
    const shaped = idsOf(made(template, true).tiles).filter((id) => id.includes(' '));
    expect(shaped.sort()).toEqual(shapes.map((shape) => `sand ${shape}`).sort());
  });

  it.each(['square', 'hex-pointy', 'hex-flat'])('of a %s template all differ in name', (grid) => {
    const cellType = cellTypeOf({ grid });
    for (const template of TEMPLATES) {
      const { masks } = templateShapesOf(cellType)[template];
      const mixed = masks.filter((mask) => mask < Math.max(...masks));
      const names = namesOf(cellType, mixed, false);
      expect(new Set(names).size).toBe(mixed.length);
      expect(names.join()).not.toContain('undefined');
    }
  });

  it('of a Wang set go by their labels, unless they have a name', () => {
    const corners = (...colors) => colors.flatMap((color) => [0, color]);
    const labelled = [
      corners(1, 1, 1, 1),
      corners(1, 1, 1, 1),
      corners(1, 2, 2, 1),
      corners(2, 2, 2, 2),
    ];
    const tiles = ['tile 0', 'tile 1', 'tile 2', 'well'].map((name, id) => ({ id, name }));
    const names = wangNames(cellTypeOf({}), tiles, {
      type: 'corner',
      colors: [{ id: 'none' }, { id: 'Sand' }, { id: 'Dirt' }],
      labels: labelled.map((slots, tile) => ({ tile, slots })),
    });
    expect([...names.values()]).toEqual(['Sand', 'Sand (2)', 'Dirt edge N']);
  });
});

describe('sockets', () => {
  it('differ from each other and from their art, however many have the same', () => {
    for (const { color: art } of [...STOCK_TERRAINS, { color: '#000000' }, { color: '#ffffff' }]) {
      const taken = [];
      while (taken.length < 30) taken.push({ color: socketColorOn(fromHex(art), taken) });
      expect(new Set(taken.map(({ color }) => color)).size).toBe(30);
      for (const { color } of taken) expectToShowOn(color, art);
    }
  });

  it('of a template show on it, and so do inferred ones, which take the names of plain tiles', () => {
    const drawn = made('corner', false);
    const images = drawn.tiles.map(({ id, image }) => ({ name: id, image }));
    for (const { sockets } of [drawn, inferred(tilesetOfImages('Set', images))]) {
      for (const { name, color } of [water, sand])
        expectToShowOn(sockets.find(({ id }) => id === name).color, color);
    }
  });
});
