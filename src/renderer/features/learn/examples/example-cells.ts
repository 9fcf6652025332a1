import { currentCells } from '../../../../core/document/maps/layout';
import type { Area, Example } from '../../../../core/document/model';
import type { Variant, Variants } from '../../../../core/document/tiles/variants';
import { UP } from '../../../../core/grid/cube/cube-cell';
import type { CellSide, Grid } from '../../../../core/grid/grid';
import { gridOf } from '../../../../core/grid/grids';
import type { Point } from '../../../../core/points';
import { straightened } from '../../../../core/rules/pairs';
import type { Pair } from '../../../../core/rules/pairs';
import type { Sight } from '../../../canvas/gesture';
import { sideNear } from '../../map/tools/drags';
import { floodFill } from '../../map/tools/fill';

/** In cells. */
const NEAR_WALL = 0.25;

/** An example in today's variants. */
export class ExampleCells {
  readonly grid: Grid;
  readonly cells: Int32Array;

  constructor(
    private readonly variants: Variants,
    readonly example: Example,
  ) {
    this.grid = gridOf(example);
    this.cells = currentCells(variants, example, example);
  }

  variantAt(cell: Point): Variant | undefined {
    if (!this.grid.contains(cell)) return undefined;
    return this.variants.list[this.cells[this.grid.indexOf(cell)]];
  }

  /** The nearest seam, if it has a tile on both sides. In 3D, the middle of a top means the one above. */
  seamNear(point: Point, sight?: Sight): { seam: CellSide; pair: Pair } | undefined {
    const { geometry } = this.grid;
    const wall = sideNear(geometry, point);
    const isOnTop =
      wall &&
      sight?.hit &&
      sight.hit.normal.z > 0.5 &&
      geometry.distanceTo(wall, point) > NEAR_WALL;
    const seam = isOnTop ? { ...wall, side: UP } : wall;
    if (!seam) return undefined;
    const far = this.grid.across(seam);
    const from = this.variantAt(seam);
    const to = far && this.variantAt(far);
    if (!from || !to) return undefined;
    const pair = straightened(this.variants, { from, side: seam.side, to, facing: far.side });
    return { seam, pair };
  }

  /** The cells that are joined to this one and hold the same tile, however it is turned. */
  patchAt(cell: Point): Area {
    const { example, variants } = this;
    if (!this.grid.contains(cell)) return [];
    const firsts = variants.list.map(({ tileId }) => variants.named(tileId)[0].index + 1);
    const kinds = Uint32Array.from(this.cells, (variant) => firsts[variant] ?? 0);
    return floodFill(example, kinds, cell);
  }
}
