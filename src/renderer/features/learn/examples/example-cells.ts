import { currentCells } from '../../../../core/document/layout';
import type { Area, Example } from '../../../../core/document/model';
import type { Variant, Variants } from '../../../../core/document/variants';
import type { CellSide, Grid } from '../../../../core/grid/grid';
import { gridOf } from '../../../../core/grid/grids';
import type { Point } from '../../../../core/points';
import { straightened } from '../../../../core/rules/pairs';
import type { Pair } from '../../../../core/rules/pairs';
import { sideNear } from '../../map/tools/drags';
import { floodFill } from '../../map/tools/fill';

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

  /** The nearest seam, if it has a tile on both sides. */
  seamNear(point: Point): { seam: CellSide; pair: Pair } | undefined {
    const seam = sideNear(this.grid.geometry, point);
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
