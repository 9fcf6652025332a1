/** Cuts a box out of a map or a big tile, or enlarges it. Each cell keeps its neighbours. */
import type { GridShape } from '../../grid/grid';
import { planSizeOf, stackedSize, tilingOf } from '../../grid/grids';
import { folded, splitByLevel, unfolded } from '../../grid/levels';
import type { LevelPlace, StackedSize } from '../../grid/levels';
import { contains, ORIGIN } from '../../points';
import type { Point, Rect } from '../../points';
import { EMPTY } from '../../solver/problem';
import { areaOf, boundsOf, clipped, countCells, flagsOf, shifted } from '../areas';
import type { Area } from '../model';

export class Crop {
  /** The box is of the size `to`, and begins at `corner`. It may reach past `from`. */
  constructor(
    private readonly from: StackedSize,
    readonly to: StackedSize,
    readonly corner: LevelPlace = ORIGIN,
  ) {}

  /** The smallest box that holds the area. */
  static around(from: StackedSize, area: Area): Crop {
    const parts = area.flatMap((rect) => byLevel(from, rect));
    const { x, y, ...plan } = boundsOf(parts);
    const { y: z, height: levels } = boundsOf(parts.map((it) => ({ ...it, y: it.z, height: 1 })));
    return new Crop(from, stackedSize(plan, levels > 1 ? levels : undefined), { x, y, z });
  }

  /** The box as a map of its own. */
  shapeOf(whole: GridShape): GridShape {
    const { width, height, levels } = this.to;
    return { width, height, ...tilingOf({ ...whole, levels }, this.corner) };
  }

  /** Without those that fall off. */
  places<Place extends Point>(places: readonly Place[]): Place[] {
    const { from, to, corner } = this;
    return places.flatMap((place) => {
      const { x, y, z = 0 } = unfolded(from, place);
      const moved = folded(to, { x: x - corner.x, y: y - corner.y, z: z - (corner.z ?? 0) });
      return contains(to, moved) ? { ...place, ...moved } : [];
    });
  }

  area(area: Area): Rect[] {
    const [{ to }, rects] = [this, this.rects(area)];
    // Whole levels that follow one another become one rectangle again.
    return (to.levels ?? 1) > 1 && rects.length > 1 ? areaOf(to, flagsOf(to, rects)) : rects;
  }

  /** Of those that stay. Where rectangles overlap, a cell counts once for each. */
  countCells(area: Area): number {
    return countCells(this.rects(area));
  }

  private rects(area: Area): Rect[] {
    const { from, to, corner } = this;
    const [plan, { levels = 1 }] = [planSizeOf(to), to];
    return area
      .flatMap((rect) => byLevel(from, rect))
      .flatMap(({ z, ...part }) => {
        const level = z - (corner.z ?? 0);
        if (level < 0 || level >= levels) return [];
        const inPlan = clipped(shifted([part], { x: -corner.x, y: -corner.y }), plan);
        return shifted(inPlan, { x: 0, y: level * plan.height });
      });
  }

  /** By cell. New ones are EMPTY. */
  cells(cells: Int32Array): Int32Array {
    const { from, to, corner } = this;
    const cropped = new Int32Array(to.width * to.height).fill(EMPTY);
    const [left, right] = [Math.max(0, corner.x), Math.min(from.width, corner.x + to.width)];
    for (let row = 0; row < to.height && left < right; row++) {
      const { y, z = 0 } = unfolded(to, { x: 0, y: row });
      const old = folded(from, { x: left, y: y + corner.y, z: z + (corner.z ?? 0) });
      if (!contains(from, old)) continue;
      const first = old.y * from.width;
      cropped.set(cells.subarray(first + left, first + right), row * to.width + left - corner.x);
    }
    return cropped;
  }
}

/** What a rectangle has on each level, in that level's own rows. */
function byLevel(size: StackedSize, rect: Rect): (Rect & { readonly z: number })[] {
  if ((size.levels ?? 1) === 1) return [{ ...rect, z: 0 }];
  const plan = planSizeOf(size);
  return splitByLevel(rect, plan.height).flatMap(({ level, part }) =>
    clipped([{ ...part, z: level }], plan),
  );
}
