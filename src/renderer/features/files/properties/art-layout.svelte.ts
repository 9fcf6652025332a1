import { projectionOf } from '../../../../core/document/tiles/projection';
import type { ArtSetting } from '../../../../core/document/tiles/projection';
import type { CellBox } from '../../../../core/grid/cell-type';
import { LIMITS } from '../../../../core/limits';
import { sameSize } from '../../../../core/points';

export const MARGINS = ['above', 'below', 'left', 'right'] as const;
type Margin = (typeof MARGINS)[number];

/** A cell's size and the room round it, as they are typed. A field that is empty holds null. */
export class ArtLayout {
  width: number | null;
  height: number | null;
  /** Until they are typed, they grow and shrink with the cell. */
  private typed: Partial<Record<Margin | 'side', number | null>> = $state({});
  private readonly first: CellBox;

  constructor(private readonly initial: ArtSetting) {
    this.first = projectionOf(initial).cell;
    this.width = $state(this.first.width);
    this.height = $state(this.first.height);
  }

  margin(name: Margin): number | null {
    const [{ x, y, width, height }, { tileSize }] = [this.first, this.initial];
    const [across, down] = [(this.width ?? width) / width, (this.height ?? height) / height];
    const scaled = {
      above: y * down,
      below: (tileSize.height - y - height) * down,
      left: x * across,
      right: (tileSize.width - x - width) * across,
    };
    return name in this.typed ? this.typed[name]! : Math.round(scaled[name]);
  }

  /** Of a hexagon. Without it, the usual one serves. */
  get side(): number | null {
    const { width, height } = this.first;
    if ('side' in this.typed) return this.typed.side!;
    const scale = Math.min((this.width ?? width) / width, (this.height ?? height) / height);
    const side = this.initial.cell?.side;
    return side ? Math.max(1, Math.round(side * scale)) : null;
  }

  type(name: Margin | 'side', value: number | null): void {
    this.typed = { ...this.typed, [name]: value };
  }

  get resizesCell(): boolean {
    return this.width !== this.first.width || this.height !== this.first.height;
  }

  /** Or what is wrong with it. */
  get setting(): ArtSetting | string {
    const [{ side }, width, height] = [this, this.width ?? 0, this.height ?? 0];
    const [y, below, x, right] = MARGINS.map((name) => this.margin(name) ?? 0);
    const tileSize = { width: x + width + right, height: y + height + below };
    const lengths = [width, height, tileSize.width, tileSize.height];
    if (![...lengths, x, y, side ?? 1].every(Number.isInteger)) return 'Sizes are whole pixels.';
    if (lengths.some((length) => length < 1 || length > LIMITS.tileSide))
      return `With the room round its cell, art is ${tileSize.width} × ${tileSize.height} pixels. Each side must be from 1 to ${LIMITS.tileSide}.`;
    if (side && side >= Math.max(width, height)) return 'A side must be shorter than the cell.';
    const { grid } = this.initial;
    const box = { x, y, width, height, ...(side && { side }) };
    const isAllCell = x === 0 && y === 0 && !side && sameSize(box, tileSize);
    return { grid, tileSize, cell: isAllCell ? undefined : box };
  }
}
