/** Finds the boxes that reach into a part of the plane, through a uniform grid of buckets. */
import { clamp } from '../../numbers';
import type { Rect, Size } from '../../points';

const BUCKETS_PER_BOX = 4;

export class BoxIndex {
  private readonly side: number;
  private readonly columns: number;
  private readonly rows: number;
  private buckets?: (number[] | undefined)[];

  /** The boxes lie within `extent`, and are about one unit large. */
  constructor(
    private readonly boxes: readonly Rect[],
    { width, height }: Size,
  ) {
    this.side = Math.max(1, Math.sqrt((width * height) / (BUCKETS_PER_BOX * boxes.length)));
    [this.columns, this.rows] = [width, height].map((it) => Math.floor(it / this.side) + 1);
  }

  /** Whether more pairs than that share a bucket. It tells so before the index is built. */
  isCrowded(pairs: number): boolean {
    const counts = new Int32Array(this.columns * this.rows);
    let left = pairs;
    return this.boxes.some((box) => {
      this.forBuckets(box, (bucket) => (left -= ++counts[bucket]));
      return left < 0;
    });
  }

  /** In no order. Those that only touch the part are among them. */
  near(part: Rect): number[] {
    const buckets = (this.buckets ??= this.filled());
    const found = new Set<number>();
    this.forBuckets(part, (bucket) => {
      for (const index of buckets[bucket] ?? []) {
        const { x, y, width, height } = this.boxes[index];
        const isBeside = x > part.x + part.width || x + width < part.x;
        if (!isBeside && y <= part.y + part.height && y + height >= part.y) found.add(index);
      }
    });
    return [...found];
  }

  private filled(): (number[] | undefined)[] {
    const buckets = new Array<number[] | undefined>(this.columns * this.rows);
    this.boxes.forEach((box, index) =>
      this.forBuckets(box, (bucket) => (buckets[bucket] ??= []).push(index)),
    );
    return buckets;
  }

  private forBuckets({ x, y, width, height }: Rect, visit: (bucket: number) => void): void {
    const { side, columns, rows } = this;
    const lane = (at: number, count: number): number => clamp(Math.floor(at / side), 0, count - 1);
    const right = lane(x + width, columns);
    const bottom = lane(y + height, rows);
    for (let row = lane(y, rows); row <= bottom; row++)
      for (let column = lane(x, columns); column <= right; column++) visit(column + row * columns);
  }
}
