import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parsePalette } from '../../src/core/formats/palette/palette';
import { fromHex, fromHsv, over, parseHex, toHex, toHsv } from '../../src/core/pixels/color';
import {
  flattened,
  isWhole,
  lifted,
  pasted,
  reoriented,
  shifted,
} from '../../src/core/pixels/floating';
import { dithered, inked, mirrored, traced } from '../../src/core/pixels/mask';
import { paletteOf } from '../../src/core/pixels/palette';
import { blankRaster } from '../../src/core/pixels/raster';
import { PixelTurn } from '../../src/core/pixels/pixel-turn';
import * as shapes from '../../src/core/pixels/shapes';
import { colorOf, oriented, picture, rowsOf } from '../support/pictures';
import { SQUARE } from '../../src/core/grid/square/square-cell';

const at = (x, y) => ({ x, y });
const box = (width, height) => ({ x: 0, y: 0, width, height });
const shown = (mask) =>
  rowsOf(inked(blankRaster(mask), mask, { color: colorOf('x'), blends: false }));
const drawn = (width, height, points) => shown(traced({ width, height }, points));
const side = fc.integer({ min: 1, max: 40 });

describe('shapes', () => {
  it('draws small circles and brushes round', () => {
    expect(drawn(5, 5, shapes.ellipse(box(5, 5), false))).toEqual([
      '.xxx.',
      'x...x',
      'x...x',
      'x...x',
      '.xxx.',
    ]);
    const tip = (size) =>
      shown(traced(box(size, size), [at((size - 1) >> 1, (size - 1) >> 1)], shapes.brushTip(size)));
    expect([1, 2, 3, 4].map(tip)).toEqual([
      ['x'],
      ['xx', 'xx'],
      ['.x.', 'xxx', '.x.'],
      ['.xx.', 'xxxx', 'xxxx', '.xx.'],
    ]);
  });

  it('makes any ellipse symmetric, touch its box, and have the rim of its filled self as outline', () => {
    fc.assert(
      fc.property(side, side, (width, height) => {
        const [outline, filled] = [false, true].map((fills) =>
          drawn(width, height, shapes.ellipse(box(width, height), fills)),
        );
        expect([oriented(outline, 4), oriented(outline, 6)]).toEqual([outline, outline]);
        expect([outline[0], oriented(outline, 1)[0]]).toEqual([
          expect.stringContaining('x'),
          expect.stringContaining('x'),
        ]);
        const isInner = (x, y) =>
          [filled[y][x - 1], filled[y][x + 1], filled[y - 1]?.[x], filled[y + 1]?.[x]].every(
            (it) => it === 'x',
          );
        expect(outline).toEqual(
          filled.map((row, y) => [...row].map((it, x) => (isInner(x, y) ? '.' : it)).join('')),
        );
      }),
    );
  });

  it('draws a hollow rectangle, and lines with even steps', () => {
    expect(drawn(4, 3, shapes.rectangle(box(4, 3), false))).toEqual(['xxxx', 'x..x', 'xxxx']);
    const end = shapes.evenLineEnd(at(0, 0), at(5, 3));
    expect(drawn(6, 3, shapes.evenLine(at(0, 0), end))).toEqual(['xx....', '..xx..', '....xx']);
    expect(shapes.evenLineEnd(at(0, 0), at(-1, 9))).toEqual(at(0, 9));
  });

  it('thins a staircase, and keeps straight runs', () => {
    const path = [at(0, 0), at(1, 0), at(1, 1), at(2, 1), at(2, 2), at(3, 2), at(4, 2)];
    expect(drawn(5, 3, shapes.pixelPerfect(path))).toEqual(['x....', '.x...', '..xxx']);
  });

  it('dithers by its density', () => {
    const all = traced(box(4, 2), shapes.rectangle(box(4, 2), true));
    expect([0.25, 0.5, 0.75].map((density) => shown(dithered(all, density)))).toEqual([
      ['x.x.', '....'],
      ['x.x.', '.x.x'],
      ['xxxx', '.x.x'],
    ]);
  });

  it.each(Object.entries(SQUARE.symmetries))(
    'mirrors a stroke into one with the symmetry %s',
    (_name, turns) => {
      const rows = shown(
        mirrored(
          traced(box(5, 5), [at(1, 0)]),
          turns.map((turn) => PixelTurn.ofPicture(box(5, 5), turn)),
        ),
      );
      expect(rows.join('').replaceAll('.', '')).toHaveLength(turns.length);
      for (const turn of turns) expect(oriented(rows, turn)).toEqual(rows);
    },
  );
});

it('keeps the density of a dither that is mirrored', () => {
  const all = traced(box(4, 2), shapes.rectangle(box(4, 2), true));
  expect(shown(dithered(all, 0.5, [PixelTurn.ofPicture(all, 4)]))).toEqual(['x..x', '.xx.']);
});

describe('floating pixels', () => {
  const floating = lifted(picture('abc', 'd..', 'efg'), box(2, 2));

  it('lose nothing that they pass over or hang out of', () => {
    const away = shifted(floating, at(2, 1));
    expect(rowsOf(flattened(away))).toEqual(['..c', '..a', 'efd']);
    expect(rowsOf(flattened(shifted(away, at(-2, -1))))).toEqual(['abc', 'd..', 'efg']);
  });

  it('let the art show through their clear parts', () => {
    expect(rowsOf(flattened(shifted(floating, at(1, 1))))).toEqual(['..c', '.ab', 'edg']);
  });

  it.each([
    [at(1, 0), at(1, 0)],
    [at(12, 30), at(1, 1)],
    [at(-5, 2), at(0, 1)],
  ])('copied at %j are pasted on the art, at %j', (from, to) => {
    expect(pasted(floating.under, floating.piece, from).at).toEqual(to);
  });

  it('cover art that is smaller than they are, when pasted', () => {
    const large = pasted(picture('..'), picture('abc', 'def'), at(7, -7));
    expect(rowsOf(flattened(large))).toEqual(['de']);
  });

  it('cannot be moved or turned wholly off the art', () => {
    expect(shifted(floating, at(9, -9)).at).toEqual(at(2, -1));
    const bar = shifted(lifted(picture('abc', 'def', 'ghi'), box(3, 1)), at(2, 0));
    expect(reoriented(bar, 1).at).toEqual(at(2, -1));
  });

  it('are whole when they are as large as the art, even turned', () => {
    const whole = lifted(picture('abcd', 'efgh'), box(4, 2));
    expect([whole, reoriented(whole, 1), floating].map(isWhole)).toEqual([true, true, false]);
  });

  it('come back after four turns', () => {
    const oblong = lifted(picture('abcd', 'efgh'), box(4, 1));
    expect([1, 1, 1, 1].reduce(reoriented, oblong)).toEqual(oblong);
  });
});

describe('colours', () => {
  it('blend by their opacity', () => {
    const blend = (top, bottom) => toHex(over(fromHex(top), fromHex(bottom)));
    expect(blend('#ff000080', '#0000ff')).toBe('#80007f');
    expect(blend('#ff000080', '#00000000')).toBe('#ff000080');
    expect(blend('#ff000080', '#ff000080')).toBe('#ff0000c0');
  });

  it('come back exactly from hue, saturation and value', () => {
    fc.assert(
      fc.property(
        fc.integer({ min: 2 ** 24, max: 2 ** 32 - 1 }),
        (color) => fromHsv(toHsv(color)) === color,
      ),
    );
    expect(toHsv(fromHex('#0000ff'))).toEqual({ hue: 240, saturation: 1, value: 1, alpha: 1 });
  });

  it('are read as people type them', () => {
    expect(['F80', '#f808', 'Ff8800'].map((text) => toHex(parseHex(text)))).toEqual([
      '#ff8800',
      '#ff880088',
      '#ff8800',
    ]);
    expect(['', 'orange', '#12345'].map(parseHex)).toEqual([undefined, undefined, undefined]);
  });
});

describe('palettes', () => {
  it('come from art as ramps, greys first', () => {
    const pixels = Uint32Array.from(
      ['#8080ff', '#ff0000', '#00000000', '#000080', '#ffffff', '#400000'],
      fromHex,
    );
    expect(paletteOf([{ pixels }])).toEqual([
      '#ffffff',
      '#400000',
      '#ff0000',
      '#000080',
      '#8080ff',
    ]);
  });

  it.each([
    [
      'GIMP Palette\r\nName: Two: more\r\nColumns: 8\r\n#\r\n  0  16 255\tSky 2\r\n255 0 0\r\n\r\n',
      ['#0010ff', '#ff0000'],
    ],
    ['GIMP Palette\nChannels: RGBA\n1 2 3 128 Mist', ['#01020380']],
    ['0010FF\r#ff0000\rff0000\r', ['#0010ff', '#ff0000']],
  ])('load from %j', (text, colors) => {
    expect(parsePalette(text)).toEqual(colors);
  });

  it.each([
    ['GIMP Palette\n1 2 300', 'line 2: must be red, green and blue'],
    ['ffffff\n<html>', 'line 2: must be a colour'],
    ['GIMP Palette', 'has no colours'],
    [Array.from({ length: 1025 }, (_, at) => 100000 + at).join('\n'), 'the limit of 1024'],
  ])('refuse a bad file (%#)', (text, message) => {
    expect(() => parsePalette(text)).toThrow(message);
  });
});
