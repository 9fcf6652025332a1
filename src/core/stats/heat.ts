import type { GridShape } from '../grid/grid';
import { gridOf } from '../grid/grids';
import { indexAt, pointAt } from '../points';
import type { Point, Size } from '../points';

/** How often something hit each part of a map. Its width and height are in squares. */
export interface HeatMap extends Size {
  /** The side of a square, in cells. It is 1 unless the map is large. */
  readonly span: number;
  /** By rows. */
  readonly counts: number[];
}

/** A square of a heat map, placed by its first cell. */
export interface Hotspot extends Point {
  readonly count: number;
}

/** Finer squares would each be hit too rarely to show a pattern. */
const MOST_SQUARES_A_SIDE = 64;

export function emptyHeatMap(
  map: GridShape,
  mostSquaresASide: number = MOST_SQUARES_A_SIDE,
): HeatMap {
  // Without rows, cells that follow each other need not lie together.
  const span = gridOf(map).rows ? Math.ceil(Math.max(map.width, map.height) / mostSquaresASide) : 1;
  const [width, height] = [Math.ceil(map.width / span), Math.ceil(map.height / span)];
  return { width, height, span, counts: new Array<number>(width * height).fill(0) };
}

export function addHits(heat: HeatMap, { x, y }: Point, times: number = 1): void {
  const square = { x: Math.floor(x / heat.span), y: Math.floor(y / heat.span) };
  heat.counts[indexAt(heat, square)] += times;
}

/** The squares that were hit, the hottest first. */
export function hotspots(heat: HeatMap): Hotspot[] {
  return heat.counts
    .flatMap((count, square) => {
      const { x, y } = pointAt(heat, square);
      return count > 0 ? [{ x: x * heat.span, y: y * heat.span, count }] : [];
    })
    .sort((a, b) => b.count - a.count);
}
