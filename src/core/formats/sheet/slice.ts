import { condensed } from '../../art/animation';
import type { Frames } from '../../art/animation';
import { InputError } from '../../errors';
import { LIMITS } from '../../limits';
import { CLEAR } from '../../pixels/color';
import type { Color } from '../../pixels/color';
import { cropRaster, pixelAt, rasterFrom } from '../../pixels/raster';
import type { Raster } from '../../pixels/raster';
import { RasterMap } from '../../pixels/raster-caches';
import { pointAt } from '../../points';
import type { Point, Size } from '../../points';
import { counted, sizeOf } from '../../words';

export interface NamedImage {
  readonly name: string;
  readonly image: Raster;
  readonly frames?: Frames;
}

/** A cell of the sheet. It is named by its number, as Tiled numbers it. */
export interface SheetCut extends NamedImage {
  readonly sheetCell: Point;
  /** A "part" goes into a big tile. */
  readonly fate: 'tile' | 'part' | 'empty' | 'repeat' | 'left-out';
}

/** Every cell of the grid, by rows. */
export function sliceSheet(sheet: Raster, grid: SheetGrid): SheetCut[] {
  const cells = gridSize(sheet, grid);
  const count = cells.width * cells.height;
  if (count === 0) {
    throw new InputError(`no ${sizeOf(grid.tileSize)} tile fits in ${sizeOf(sheet)} pixels`);
  }
  if (count > LIMITS.sheetCells) {
    const most = counted(LIMITS.sheetCells, 'cell');
    throw new InputError(`that grid has ${counted(count, 'cell')}; the limit is ${most}`);
  }
  const cuts = Array.from({ length: count }, (_, cell): SheetCut => {
    const image = cutCell(sheet, grid, pointAt(cells, cell));
    return {
      name: `tile ${cell}`,
      image,
      sheetCell: pointAt(cells, cell),
      fate: image.pixels.every((color) => color === CLEAR) ? 'empty' : 'tile',
    };
  });
  return withRepeats(cuts);
}

/** The same, with their frames for the cells that move. Each of those is a tile. */
export function sliceAnimated(
  { image, frames }: Omit<NamedImage, 'name'>,
  grid: SheetGrid,
): SheetCut[] {
  const cuts = sliceSheet(image, grid);
  if (!frames) return cuts;
  const sliced = frames.map((frame) => sliceSheet(frame.image, grid));
  return withRepeats(
    cuts.map((cut, cell) => {
      const own = frames.map(({ duration }, at) => ({ image: sliced[at][cell].image, duration }));
      return condensed(own) ? { ...cut, frames: own, fate: 'tile' } : cut;
    }),
  );
}

/** Tells tiles from repeats anew. */
export function withRepeats(cuts: readonly SheetCut[]): SheetCut[] {
  const seen = new RasterMap<number>();
  return cuts.map((cut, cell) => {
    if (cut.frames || (cut.fate !== 'tile' && cut.fate !== 'repeat')) return cut;
    return { ...cut, fate: seen.getOrInsert(cut.image, cell) === cell ? 'tile' : 'repeat' };
  });
}

export function keptCuts(cuts: readonly SheetCut[]): SheetCut[] {
  return cuts.filter(({ fate }) => fate === 'tile');
}

/** How tiles lie on a sheet. Margin and spacing mean what they do in Tiled. */
export interface SheetGrid {
  readonly tileSize: Size;
  readonly margin: number;
  readonly spacing: number;
  /** The colour that stands for transparency. */
  readonly key?: Color;
}

/** How many whole tiles lie across and down. */
export function gridSize(sheet: Size, { tileSize, margin, spacing }: SheetGrid): Size {
  const count = (side: keyof Size): number =>
    Math.max(0, Math.floor((sheet[side] - margin + spacing) / (tileSize[side] + spacing)));
  return { width: count('width'), height: count('height') };
}

/** A sheet that was cropped to its art can end within its last tiles. */
export function leftOverNotes(sheet: Raster, grid: SheetGrid): string[] {
  const cells = gridSize(sheet, grid);
  const end = cellCorner(grid, { x: cells.width, y: cells.height });
  const strips = [
    { place: 'on the right', side: 'width', axis: 'x' },
    { place: 'at the bottom', side: 'height', axis: 'y' },
  ] as const;
  return strips.flatMap(({ place, side, axis }) => {
    const length = sheet[side] - end[axis];
    if (length <= grid.tileSize[side] / 2 || length >= grid.tileSize[side]) return [];
    const { pixels } = cropRaster(sheet, {
      x: 0,
      y: 0,
      width: sheet.width,
      height: sheet.height,
      [axis]: end[axis],
      [side]: length,
    });
    const drawn = new Set(pixels.filter((color) => color !== CLEAR && color !== grid.key));
    return drawn.size > 1
      ? `The last ${counted(length, 'pixel')} ${place} are left out, since no whole tile fits there.`
      : [];
  });
}

export function cutCell(sheet: Raster, grid: SheetGrid, cell: Point): Raster {
  const corner = cellCorner(grid, cell);
  return rasterFrom(grid.tileSize, (x, y) => {
    const color = pixelAt(sheet, corner.x + x, corner.y + y);
    return color === grid.key ? CLEAR : color;
  });
}

export function cellCorner({ tileSize, margin, spacing }: SheetGrid, { x, y }: Point): Point {
  return {
    x: margin + x * (tileSize.width + spacing),
    y: margin + y * (tileSize.height + spacing),
  };
}
