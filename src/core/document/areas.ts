/** An area is a list of rectangles in the document, and a flag for each cell while it is edited. */
import type { GridShape } from '../grid/grid';
import { gridOf } from '../grid/grids';
import { Memo } from '../memo';
import { contains, indexAt, intersection, isInside } from '../points';
import type { Point, Rect, Size } from '../points';
import { grown } from '../points';
import type { Area, MapLayer, Zone } from './model';

/** By cell: 1 inside the area, else 0. The rectangles must lie within `size`. */
export function flagsOf(size: Size, area: Area): Uint8Array {
  const flags = new Uint8Array(size.width * size.height);
  markArea(flags, size, area, 1);
  return flags;
}

/** The same for the cells of `bounds`, which holds the area and may lie anywhere. */
export function flagsWithin(bounds: Rect, area: Area): Uint8Array {
  return flagsOf(bounds, shifted(area, { x: -bounds.x, y: -bounds.y }));
}

/** Writes `value` to the area's cells. */
export function markArea(cells: Uint8Array, size: Size, area: Area, value: number): void {
  // The rectangles that the editor makes never overlap, but those of a file may, many times over.
  const rects = countCells(area) > cells.length ? areaOf(size, overlaid(size, area)) : area;
  for (const { x, y, width, height } of rects) {
    for (let first = y * size.width + x, row = 0; row < height; row++, first += size.width)
      for (let cell = first; cell < first + width; cell++) cells[cell] = value;
  }
}

/** Flags by a 2D difference array, so that the cost does not depend on the overlap. */
function overlaid({ width, height }: Size, area: Area): Uint8Array {
  const span = width + 1;
  const corners = new Int32Array(span * (height + 1));
  for (const rect of area) {
    const [top, bottom] = [rect.y * span + rect.x, (rect.y + rect.height) * span + rect.x];
    corners[top]++;
    corners[top + rect.width]--;
    corners[bottom]--;
    corners[bottom + rect.width]++;
  }
  const flags = new Uint8Array(width * height);
  const depths = new Int32Array(width);
  for (let y = 0; y < height; y++) {
    for (let x = 0, sum = 0; x < width; x++) {
      depths[x] += sum += corners[y * span + x];
      if (depths[x] > 0) flags[y * width + x] = 1;
    }
  }
  return flags;
}

/** The same cells always give the same rectangles, however they were painted. */
export function areaOf({ width, height }: Size, flags: Uint8Array): Rect[] {
  const rects: { x: number; y: number; width: number; height: number }[] = [];
  /** By column: the latest rectangle that begins there. */
  const latest = new Map<number, (typeof rects)[number]>();
  for (let y = 0; y < height; y++) {
    const row = flags.subarray(y * width, (y + 1) * width);
    for (let x = row.indexOf(1), end; x >= 0; x = row.indexOf(1, end)) {
      end = row.indexOf(0, x);
      if (end < 0) end = width;
      const above = latest.get(x);
      if (above && above.width === end - x && above.y + above.height === y) above.height++;
      else latest.set(x, rects[rects.push({ x, y, width: end - x, height: 1 }) - 1]);
    }
  }
  return rects;
}

export function whole({ width, height }: Size): Rect {
  return { x: 0, y: 0, width, height };
}

export function clipped<Box extends Rect>(area: readonly Box[], size: Size): Box[] {
  const bounds = whole(size);
  return area.flatMap((rect) => {
    const part = intersection(rect, bounds);
    return part ? { ...rect, ...part } : [];
  });
}

/** The very same area if it has all of `more` already. */
export function joined(size: Size, area: Area, more: Area): Area {
  return marked(size, area, more, 1);
}

/** The very same area if it has none of `less`. */
export function subtracted(size: Size, area: Area, less: Area): Area {
  return area.length === 0 ? area : marked(size, area, less, 0);
}

function marked(size: Size, area: Area, part: Area, flag: 0 | 1): Area {
  if (part.length === 0) return area;
  const [flags, inPart] = [flagsOf(size, area), flagsOf(size, clipped(part, size))];
  let isChanged = false;
  for (let cell = inPart.indexOf(1); cell >= 0; cell = inPart.indexOf(1, cell + 1)) {
    isChanged ||= flags[cell] !== flag;
    flags[cell] = flag;
  }
  return isChanged ? areaOf(size, flags) : area;
}

export function areaAt(cells: readonly Point[]): Rect[] {
  return cells.map(({ x, y }) => ({ x, y, width: 1, height: 1 }));
}

/** Where rectangles overlap, a cell comes once for each. */
export function cellsIn(area: Area): Point[] {
  return area.flatMap(({ x, y, width, height }) =>
    Array.from({ length: width * height }, (_, at) => ({
      x: x + (at % width),
      y: y + Math.floor(at / width),
    })),
  );
}

/** Where rectangles overlap, a cell counts once for each. */
export function countCells(area: readonly Size[]): number {
  return area.reduce((count, { width, height }) => count + width * height, 0);
}

export function shifted<T extends Point>(items: readonly T[], by: Point): T[] {
  return items.map((item) => ({ ...item, x: item.x + by.x, y: item.y + by.y }));
}

/** It may then reach outside the map. */
export function widened(area: Area, margin: number): Rect[] {
  return area.map((rect) => grown(rect, margin));
}

/** The area and at least the cells within that many steps of it, as far as the map has them. */
export function withMargin(map: GridShape, area: Area, steps: number): Rect[] {
  const grid = gridOf(map);
  if (grid.rows) return clipped(widened(area, steps), map);
  const sources = cellsIn(clipped(area, map)).map((place) => grid.indexOf(place));
  const flags = new Uint8Array(grid.cellCount);
  for (const cell of grid.stepsFrom(sources, steps).keys()) flags[cell] = 1;
  return areaOf(map, flags);
}

/** The smallest rectangle that holds the area. */
export function boundsOf(area: Area): Rect {
  if (area.length === 0) return { x: 0, y: 0, width: 0, height: 0 };
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of area) {
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + width), Math.max(bottom, y + height)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** Tells whether the area has a cell. Its cost depends on the area's extent, not on the map's. */
export function areaPredicate(area: Area): (cell: Point) => boolean {
  const bounds = boundsOf(area);
  const flags = flagsWithin(bounds, area);
  return (cell) =>
    isInside(bounds, cell) && flags[cell.x - bounds.x + (cell.y - bounds.y) * bounds.width] === 1;
}

const masks = new Memo<Area, Uint8Array>();

/** By cell: 1 if it is no part of the map. Nothing for a whole rectangle. For reading only. */
export function maskOf({ width, height, mask }: MapLayer): Uint8Array | undefined {
  if (mask.length === 0) return undefined;
  return masks.of(mask, [width, height], () => flagsOf({ width, height }, mask));
}

/** Whether the cell is within the map's size and not masked. */
export function isOnMap(map: MapLayer, cell: Point): boolean {
  if (map.endless && !map.piece) return true;
  return contains(map, cell) && !maskOf(map)?.[indexAt(map, cell)];
}

export function zoneAt({ zones }: MapLayer, cell: Point): Zone | undefined {
  return zones.findLast(({ area }) => area.some((rect) => isInside(rect, cell)));
}
