import { describe, expect, it } from 'vitest';
import { artByName, variantArt } from '../../src/core/art/art';
import { variantCollision } from '../../src/core/art/collision';
import { composeLayout } from '../../src/core/art/maps/compose';
import { EMPTY, layoutOn } from '../../src/core/document/maps/layout';
import { cellsLedFrom, cellsOfPlaced } from '../../src/core/document/maps/presets';
import { footprintOn } from '../../src/core/document/tiles/footprint';
import { artSizeOf, footprintArtOf } from '../../src/core/document/tiles/footprint-art';
import { projectionOf } from '../../src/core/document/tiles/projection';
import { isLeading, Variants } from '../../src/core/document/tiles/variants';
import { cellTypeOf, gridOf, kindOf } from '../../src/core/grid/grids';
import { sumOf } from '../../src/core/numbers';
import { CLEAR } from '../../src/core/pixels/color';
import {
  cropRaster,
  orientRaster,
  pixelAt,
  rasterFrom,
  sameRaster,
} from '../../src/core/pixels/raster';
import { areaInside } from '../../src/core/polygons';

const SETTINGS = [
  { grid: 'hex-pointy', tileSize: { width: 14, height: 24 }, cell: box(8, 14, 16) },
  { grid: 'hex-flat', tileSize: { width: 16, height: 22 }, cell: box(8, 16, 14) },
  { grid: 'isometric', tileSize: { width: 16, height: 24 }, cell: box(16, 16, 8) },
];
const HOOK = { size: { width: 3, height: 2 }, holes: [{ x: 0, y: 1, width: 1, height: 1 }] };
const FLOWER = {
  size: { width: 3, height: 3 },
  holes: [0, 2].map((y) => ({ x: 0, y, width: 1, height: 1 })),
};

function box(y, width, height) {
  return { x: 0, y, width, height };
}

function setWith(setting, fields) {
  const edges = cellTypeOf(setting).bySide(() => [null]);
  const tile = { id: 'big', weight: 1, orientations: 'all', symmetry: 'none', edges, ...fields };
  return { ...setting, name: '', sockets: [], rules: [], maps: [], tiles: [tile] };
}

describe.each(SETTINGS)('a big tile on $grid', (setting) => {
  const cellType = cellTypeOf(setting);

  it('lies in one piece, in every orientation, on every row of every stagger', () => {
    const variants = new Variants(setWith(setting, HOOK));
    for (const stagger of kindOf(setting).staggers) {
      const map = { grid: setting.grid, stagger, width: 12, height: 12 };
      const grid = gridOf(map);
      for (const leading of variants.list.filter(isLeading)) {
        for (const place of [5, 6].map((at) => ({ x: at, y: at }))) {
          const placed = cellsOfPlaced(variants, map, place, leading);
          const cells = placed.map((it) => grid.indexOf(it.place));
          expect(cellsLedFrom(variants.list, map)(grid.indexOf(place), leading)).toEqual(cells);
          const joints = placed.flatMap(({ variant }, at) =>
            cellType.sides
              .filter((side) => variant.edges[side][0].socket)
              .map((side) => {
                const far = grid.neighbour(cells[at], side);
                const other = placed[cells.indexOf(far.cell)]?.variant;
                return other?.edges[far.side][0].socket === variant.edges[side][0].socket;
              }),
          );
          expect(new Set(joints)).toEqual(new Set([true]));
        }
      }
    }
  });

  it('is drawn from its pieces as it was drawn whole, tall art included', () => {
    const projection = projectionOf(setting);
    const whole = footprintArtOf(setting, HOOK);
    const rises = (x, y) =>
      Array.from({ length: setting.cell.y + 1 }).some((_, up) => whole.covers({ x, y: y + up }));
    const image = rasterFrom(whole.size, (x, y) =>
      rises(x, y) ? 0x80000000 + x + 256 * y : CLEAR,
    );
    const set = setWith(setting, { ...HOOK, image });
    const parts = new Variants(set).placed('big', 0);
    const cells = new Int32Array(6).fill(EMPTY);
    parts.forEach(({ part }, at) => (cells[part.offset.x + 3 * part.offset.y] = at));
    const names = parts.map(({ name }) => name);
    const layout = layoutOn({ grid: setting.grid, ...HOOK.size }, names, cells);
    expect(sameRaster(composeLayout(set, layout), image)).toBe(true);

    // A piece has nothing but what lies in its cell or straight above it.
    for (const piece of artByName(set, names)) {
      const strays = [...piece.pixels.keys()].filter((at) => {
        const [x, y] = [at % piece.width, Math.floor(at / piece.width)];
        const isOver = Array.from({ length: piece.height }).some((_, up) =>
          projection.covers({ x, y: y + up }),
        );
        return pixelAt(piece, x, y) !== CLEAR && !isOver;
      });
      expect(strays).toEqual([]);
    }
  });

  it('turns each cell of its art to where that part goes, without gaps', () => {
    const whole = footprintArtOf(setting, HOOK);
    const colorOf = (cell) => (cell ? 0xff000001 + whole.footprint.indexOf(cell) : CLEAR);
    const image = rasterFrom(whole.size, (x, y) => colorOf(whole.cellUnder({ x, y })));
    const set = setWith(setting, { ...HOOK, image });
    const projection = projectionOf(setting);
    const middle = projection.toPixels({ x: 0.5, y: 0.5 });
    const { list, names } = new Variants(set);
    artByName(set, names).forEach((piece, at) => {
      const { footprint, offset } = list[at].part;
      expect(pixelAt(piece, middle.x, middle.y)).toBe(colorOf(footprint.drawnCell(offset)));
      const ground = rasterFrom(piece, (x, y) =>
        Number(projection.covers({ x, y }) && pixelAt(piece, x, y) === CLEAR),
      );
      expect(ground.pixels).not.toContain(1);
    });
  });

  it('loses none of its collision shape when that is cut into cells', () => {
    const whole = footprintArtOf(setting, HOOK);
    const { geometry } = whole.footprint.grid;
    const corners = [whole.footprint.cells[1], ...whole.footprint.cells.slice(3)].map((cell) =>
      whole.toPixels(geometry.centre(cell)),
    );
    const set = setWith(setting, { ...HOOK, collision: [corners] });
    const parts = new Variants(set).placed('big', 1);
    const pieces = parts.flatMap((part) => variantCollision(set, set.tiles[0], part));
    expect(pieces.length).toBeGreaterThan(2);
    expect(sumOf(pieces.map(areaInside))).toBeCloseTo(areaInside(corners), 3);
  });
});

it('leaves no clear line between a turned hexagon and its overhang', () => {
  const tileSize = { width: 40, height: 40 };
  const cell = { x: 13, y: 12, width: 14, height: 16 };
  const projection = projectionOf({ grid: 'hex-pointy', tileSize, cell });
  const art = rasterFrom(tileSize, () => 0xff00ff00);
  const middle = cropRaster(projection.orient(art, 1), { x: 10, y: 10, width: 20, height: 20 });
  expect(middle.pixels).not.toContain(CLEAR);
});

it('mirrors a tall isometric building as a picture', () => {
  const [, , setting] = SETTINGS;
  const shape = { size: { width: 3, height: 1 } };
  const image = rasterFrom(artSizeOf(setting, shape), (x, y) => 0xff000000 + x + 256 * y);
  const set = setWith(setting, { ...shape, image });
  expect(variantArt(set, set.tiles[0], 7)).toEqual(orientRaster(image, 4));
});

it('gives seven hexagons the full symmetry, and three stretches a side', () => {
  const flower = footprintOn({ grid: 'hex-pointy' }, FLOWER);
  expect(flower.faultWith('full')).toBeUndefined();
  expect(footprintOn({ grid: 'hex-pointy' }, HOOK).faultWith('[2]')).toMatch(/symmetry/);
  expect(flower.rim).toHaveLength(18);
  expect(flower.outermostCells('east')).toEqual([0, 1, 2].map((y) => ({ x: 2, y })));
  expect(flower.edgeAt({ x: 2, y: 2 }, 'east', ['a', 'b', 'c'])).toEqual(['c']);
  expect(flower.edgeAt({ x: 1, y: 2 }, 'west', ['a', 'b', 'c'])).toEqual(['a']);
});
