import { describe, expect, it } from 'vitest';
import { channels, CLEAR, fromHex, rgba, toHex } from '../../src/core/pixels/color';
import { floodFillMask, inked, traced } from '../../src/core/pixels/mask';
import {
  drawnBounds,
  orientRaster,
  rasterFrom,
  sameRaster,
  scaleRaster,
} from '../../src/core/pixels/raster';
import { resample } from '../../src/core/pixels/resample';
import { line } from '../../src/core/points';
import { colorOf, oriented, picture, rowsOf } from '../support/pictures';

const X = colorOf('x');
const at = (x, y) => ({ x, y });
const plot = (art, points, color) => inked(art, traced(art, points), { color, blends: true });
const floodFill = (art, start, color) =>
  inked(art, floodFillMask(art, start), { color, blends: true });

describe('colours', () => {
  it('lie in memory as red, green, blue and alpha', () => {
    const color = fromHex('#0180FEc0');
    expect([...new Uint8Array(Uint32Array.of(color).buffer)]).toEqual([1, 128, 254, 192]);
    expect(channels(color)).toEqual([1, 128, 254, 192]);
  });

  it.each(['#00ff7f', '#01020304'])('come back as %s', (hex) => {
    expect(toHex(fromHex(hex))).toBe(hex);
  });

  it('are all the same when clear', () => {
    expect(fromHex('#ff00ff00')).toBe(CLEAR);
  });
});

describe('drawing', () => {
  it('plots on a copy, and skips points outside', () => {
    const before = picture('...', '...');
    const after = plot(before, [at(1, 0), at(3, 0), at(-1, 1), at(2, 1)], X);
    expect(rowsOf(after)).toEqual(['.x.', '..x']);
    expect(rowsOf(before)).toEqual(['...', '...']);
  });

  it('draws a line without gaps', () => {
    const drawn = plot(picture('....', '....'), line(at(3, 1), at(0, 0)), X);
    expect(rowsOf(drawn)).toEqual(['xx..', '..xx']);
    expect(line(at(1, 1), at(1, 1))).toEqual([at(1, 1)]);
  });

  it('fills a copy, and leaks through neither corners nor edges', () => {
    const before = picture('..a.', '.a..', 'a..a');
    expect(rowsOf(floodFill(before, at(3, 0), X))).toEqual(['..ax', '.axx', 'axxa']);
    expect(rowsOf(before)).toEqual(['..a.', '.a..', 'a..a']);
  });

  it('fills the largest tile', () => {
    const blank = picture(...Array(256).fill('.'.repeat(256)));
    expect(new Set(floodFill(blank, at(9, 9), X).pixels)).toEqual(new Set([X]));
  });

  it('returns the same raster when no pixel changes', () => {
    const raster = picture('x.');
    expect(plot(raster, [at(0, 0), at(2, 0)], X)).toBe(raster);
    expect(floodFill(raster, at(0, 0), X)).toBe(raster);
    expect(floodFill(raster, at(0, 1), X)).toBe(raster);
  });
});

describe('orienting', () => {
  it('mirrors first and then turns clockwise', () => {
    expect(rowsOf(orientRaster(picture('abc', 'def'), 1))).toEqual(['da', 'eb', 'fc']);
    expect(rowsOf(orientRaster(picture('abc', 'def'), 5))).toEqual(['fc', 'eb', 'da']);
  });

  it.each([0, 1, 2, 3, 4, 5, 6, 7])('by %i agrees with the model', (k) => {
    expect(rowsOf(orientRaster(picture('abc', 'def'), k))).toEqual(oriented(['abc', 'def'], k));
  });
});

it('compares rasters by shape and pixels', () => {
  const others = [picture('ab'), picture('ac'), picture('a', 'b')];
  expect(others.map((other) => sameRaster(picture('ab'), other))).toEqual([true, false, false]);
});

it('scales by the nearest pixel', () => {
  expect(rowsOf(scaleRaster(picture('ab'), { width: 4, height: 2 }))).toEqual(['aabb', 'aabb']);
  expect(rowsOf(scaleRaster(picture('abcdef'), { width: 2, height: 1 }))).toEqual(['be']);
});

describe('resampling', () => {
  const grey = (level) => [level, level, level, 255];
  const row = (width, ...colors) => {
    const pixels = Uint32Array.from(colors, (color) => rgba(...color));
    const source = { width: colors.length, height: 1, pixels };
    return Array.from(resample(source, { width, height: 1 }).pixels, channels);
  };

  it('averages by the area covered', () => {
    expect(row(2, grey(0), grey(90), grey(240))).toEqual([grey(30), grey(190)]);
    expect(rowsOf(resample(picture('ac', 'eg'), { width: 1, height: 1 }))).toEqual(['d']);
  });

  it('blends only the pixel that straddles an edge when enlarging', () => {
    expect(row(5, grey(0), grey(200))).toEqual([0, 0, 100, 200, 200].map(grey));
  });

  it('does not let clear pixels darken their neighbours', () => {
    const clear = [0, 0, 0, 0];
    expect(row(2, grey(200), clear, clear, clear)).toEqual([[200, 200, 200, 128], clear]);
  });
});

it('bounds what is drawn, together with other points, within the raster', () => {
  const art = rasterFrom({ width: 8, height: 8 }, (x, y) => (x === 5 && y === 1 ? 0xff0000ff : 0));
  const points = [
    { x: 2.5, y: 4 },
    { x: 4, y: 9 },
  ];
  expect(drawnBounds(art, points)).toEqual({ x: 2, y: 1, width: 4, height: 7 });
});
