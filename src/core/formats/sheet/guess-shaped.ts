/** Hexagons and diamonds seldom come in square tiles, so a sheet of them is cut where they show best. */
import { range } from '../../collections';
import { LIMITS } from '../../limits';
import { CLEAR } from '../../pixels/color';
import type { Raster } from '../../pixels/raster';
import { pointAt } from '../../points';
import { findShape } from './outline';
import { cutCell, gridSize } from './slice';
import type { SheetGrid } from './slice';

const SMALLEST_TILE = 8;
const LARGEST_TILE = 2 * LIMITS.tileSide;
/** How many times as long one side of a tile may be as the other. */
const MOST_OBLONG = 3;
const CELLS = { lookedAt: 32, taken: 20 };

/** `plain` is what was guessed from the seams of square tiles. It stands if nothing shows a shape. */
export function guessShapedGrid(sheet: Raster, plain: SheetGrid): SheetGrid {
  const { key } = plain;
  if (key === undefined && !sheet.pixels.includes(CLEAR)) return plain;
  const sidesOf = (length: number): number[] =>
    range(LARGEST_TILE + 1).filter((side) => side >= SMALLEST_TILE && length % side === 0);
  const [widths, heights] = [sidesOf(sheet.width), sidesOf(sheet.height)];
  const sizes = [
    ...widths.flatMap((width) => heights.map((height) => ({ width, height }))),
    // A sheet may have been cropped at one end.
    ...[...widths, ...heights].map((side) => ({ width: side, height: side })),
  ];
  const tight = sizes
    .filter(({ width, height }) => Math.max(width / height, height / width) <= MOST_OBLONG)
    .map((tileSize) => ({ tileSize, margin: 0, spacing: 0, key }));
  const shaped = [plain, ...tight].flatMap((grid) => {
    const shape = findShape(firstTiles(sheet, grid));
    return shape ? { ...shape, grid } : [];
  });
  return shaped.sort((a, b) => b.score - a.score).at(0)?.grid ?? plain;
}

function firstTiles(sheet: Raster, grid: SheetGrid): Raster[] {
  const cells = gridSize(sheet, grid);
  const count = Math.min(CELLS.lookedAt, cells.width * cells.height);
  const tiles: Raster[] = [];
  for (let cell = 0; cell < count && tiles.length < CELLS.taken; cell++) {
    const image = cutCell(sheet, grid, pointAt(cells, cell));
    if (image.pixels.some((color) => color !== CLEAR)) tiles.push(image);
  }
  return tiles;
}
