import { describe, expect, it } from 'vitest';
import { fillConvex } from '../../src/core/pixels/convex';
import { blankRaster, scaleRaster } from '../../src/core/pixels/raster';
import { composeMap } from '../../src/core/formats/png/compose-map';
import { miniature } from '../../src/core/formats/png/miniature';
import { fromHex } from '../../src/core/pixels/color';
import { pointAt } from '../../src/core/points';
import { gridOf } from '../../src/core/grid/grids';
import { drawnMap } from '../support/drawn-maps';
import { latticeMesh } from '../support/meshes';
import { rowsOf } from '../support/pictures';

const VEIL = fromHex('#20406080');
const plain = (width, height, color) => ({
  width,
  height,
  pixels: new Uint32Array(width * height).fill(color),
});
const pictureOf = ({ set, map, layouts }, scale) => composeMap(set, map, layouts, scale);

describe('the picture of a mesh', () => {
  it('is that of squares if its quads are squares', () => {
    const [mesh, squares] = [{ mesh: latticeMesh(['###', '###'], 10) }, { width: 3, height: 2 }];
    expect(pictureOf(drawnMap(mesh), 3)).toEqual(pictureOf(drawnMap(squares), 3));
  });

  it('puts the art’s top left at a quad’s first point', () => {
    const { points, quads } = latticeMesh(['#']);
    const mesh = { points, quads: [[...quads[0].slice(1), quads[0][0]]] };
    expect(rowsOf(pictureOf(drawnMap({ mesh })))).toEqual(['ca', 'db']);
  });

  it.each([1, 3, 0.3])('covers each pixel just once, at scale %d', (scale) => {
    const drawn = drawnMap({ mesh: { rings: 3, seed: 5 } }, { art: plain(10, 10, VEIL) });
    const picture = pictureOf(drawn, scale);
    const { geometry } = gridOf(drawn.map);
    const wrong = [...picture.pixels.keys()].filter((at) => {
      const { x, y } = pointAt(picture, at);
      const cell = geometry.cellAt({ x: (x + 0.5) / 10 / scale, y: (y + 0.5) / 10 / scale });
      return picture.pixels[at] !== (cell ? VEIL : 0);
    });
    // A centre that lies just on the rim may go either way.
    expect(wrong.filter((at) => picture.pixels[at] !== 0)).toEqual([]);
    expect(wrong.length).toBeLessThan(3);
  });
});

it('gives a pixel whose centre is on a shared side to just one polygon', () => {
  const picture = blankRaster({ width: 4, height: 4 });
  const [a, b, c, d] = [0, 1, 3, 2].map((at) => ({ x: 4 * (at % 2), y: 4 * (at >> 1) }));
  fillConvex(picture, [a, b, c], VEIL);
  fillConvex(picture, [c, d, a], VEIL);
  expect(new Set(picture.pixels)).toEqual(new Set([VEIL]));
});

describe.each([
  ['hex-pointy', 15, 17],
  ['hex-flat', 14, 12],
  ['isometric', 18, 9],
])('the picture of %s cells', (grid, width, height) => {
  const drawn = drawnMap({ width: 9, height: 9 }, { grid, art: plain(width, height, 0xff336699) });

  it('is enlarged pixel for pixel', () => {
    const picture = pictureOf(drawn);
    const size = { width: 3 * picture.width, height: 3 * picture.height };
    expect(pictureOf(drawn, 3).pixels.join()).toBe(scaleRaster(picture, size).pixels.join());
  });

  it('has no cracks in miniature', () => {
    const small = miniature(drawn.set, drawn.map, drawn.layouts, 40);
    expect(small.width).toBeLessThan(60);
    const middle = rowsOf(small)[small.height >> 1];
    expect(middle).toMatch(/^\.{0,3}[^.]+\.{0,3}$/);
  });
});
