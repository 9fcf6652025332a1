/** The parts of a map that each have a heading in its `changes`. */
import type { GridShape } from '../../grid/grid';
import type { Point, Rect, Size } from '../../points';

const LARGE_SIDE = 128;

export class Regions {
  private readonly columns: number;
  private readonly rows: number;

  /** They depend on the map's size alone, so that every branch has the same. */
  constructor(private readonly map: GridShape) {
    const countAlong = (side: number): number => Math.min(side, side > LARGE_SIDE ? 8 : 4);
    const { width, height, levels = 1 } = map;
    // A rectangle in `changes` can then be written with one `z`.
    [this.columns, this.rows] = [countAlong(width), levels > 1 ? levels : countAlong(height)];
  }

  headings(): string[] {
    const { mesh, levels = 1 } = this.map;
    return this.within(this.map).map(({ x, y, width, height }) => {
      const columns = `${mesh ? 'quads' : 'x'} ${x}-${x + width - 1}`;
      if (levels > 1) return `${columns}, z ${y / height}`;
      return mesh ? columns : `${columns}, y ${y}-${y + height - 1}`;
    });
  }

  /** In the cells of a layer of that size, by rows. On a coarse plan, some may have no cell. */
  within(size: Size): Rect[] {
    const spans = (side: number, count: number): [start: number, length: number][] =>
      Array.from({ length: count }, (_, at) => {
        const [start, end] = [at, at + 1].map((it) => Math.ceil((it * side) / count));
        return [start, end - start];
      });
    return spans(size.height, this.rows).flatMap(([y, height]) =>
      spans(size.width, this.columns).map(([x, width]) => ({ x, y, width, height })),
    );
  }

  /** By index. It is `from` if there is no other to choose. */
  nearest(from: number, among: readonly number[]): number {
    const { columns } = this;
    const distanceTo = (to: number): number =>
      Math.hypot(
        (to % columns) - (from % columns),
        Math.floor(to / columns) - Math.floor(from / columns),
      );
    return among.toSorted((a, b) => distanceTo(a) - distanceTo(b)).at(0) ?? from;
  }

  indexOf({ x, y }: Point, size: Size = this.map): number {
    const along = (at: number, side: number, count: number): number =>
      Math.min(count - 1, Math.floor((at * count) / side));
    return along(x, size.width, this.columns) + this.columns * along(y, size.height, this.rows);
  }
}
