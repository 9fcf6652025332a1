import { areaOf } from '../../../../core/document/areas';
import { currentCells } from '../../../../core/document/layout';
import type { Area, Example } from '../../../../core/document/model';
import type { Variant, Variants } from '../../../../core/document/variants';
import type { CellSide } from '../../../../core/grid/grid';
import { patchAt } from '../../../../core/pixels/mask';
import { contains, indexAt } from '../../../../core/points';
import type { Point } from '../../../../core/points';
import type { Pair } from '../../../../core/rules/pairs';
import { sideNear } from '../../map/tools/drags';

const STEPS = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
};

/** An example in today's variants. */
export class ExampleCells {
  readonly cells: Int32Array;

  constructor(
    private readonly variants: Variants,
    readonly example: Example,
  ) {
    this.cells = currentCells(variants, example, example);
  }

  variantAt(cell: Point): Variant | undefined {
    if (!contains(this.example, cell)) return undefined;
    return this.variants.list[this.cells[indexAt(this.example, cell)]];
  }

  /** The nearest seam, if it has a tile on both sides. */
  seamNear(point: Point): { seam: CellSide; pair: Pair } | undefined {
    const seam = sideNear(this.example, point);
    if (!seam) return undefined;
    const { x, y, side } = seam;
    const from = this.variantAt(seam);
    const to = this.variantAt({ x: x + STEPS[side].x, y: y + STEPS[side].y });
    return from && to && { seam, pair: { from, side, to } };
  }

  /** The cells that are joined to this one and hold the same tile, however it is turned. */
  patchAt(cell: Point): Area {
    const { example, variants } = this;
    if (!contains(example, cell)) return [];
    const firsts = variants.list.map(({ tileId }) => variants.named(tileId)[0].index + 1);
    const pixels = Uint32Array.from(this.cells, (variant) => firsts[variant] ?? 0);
    const { width, height } = example;
    return areaOf(example, patchAt({ width, height, pixels }, cell).marks);
  }
}
