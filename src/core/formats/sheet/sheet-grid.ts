import type { Color } from '../../pixels/color';
import type { Point, Size } from '../../points';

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

export function cellCorner({ tileSize, margin, spacing }: SheetGrid, { x, y }: Point): Point {
  return {
    x: margin + x * (tileSize.width + spacing),
    y: margin + y * (tileSize.height + spacing),
  };
}
