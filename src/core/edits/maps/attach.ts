/** Whether a click on a module means that module's cell, or the empty one against it. */
import { maskOf } from '../../document/areas';
import { presetVariants } from '../../document/maps/presets';
import type { MapLayer } from '../../document/model';
import { isInnerSide } from '../../document/tiles/parts';
import type { Variant } from '../../document/tiles/variants';
import type { Side } from '../../grid/cell-type';
import { DOWN } from '../../grid/cube/cube-cell';
import { gridOf } from '../../grid/grids';
import type { Point } from '../../points';
import { isLegal } from '../../rules/rules';
import type { Rules } from '../../rules/rules';
import type { PresetChoice } from './areas';

/**
 * True if the choice does not fit among the neighbours of the `hit` module, but in the empty cell in
 * `front` fits both that module and what it would stand on. It judges by the `shown` cells alone,
 * since it answers at each move of the pointer.
 */
export function attachesInFront(
  rules: Rules,
  map: MapLayer,
  shown: Int32Array,
  choice: PresetChoice,
  places: { readonly hit: Point; readonly front: Point },
): boolean {
  const [grid, mask, { variants }] = [gridOf(map), maskOf(map), rules];
  const [hit, front] = [grid.indexOf(places.hit), grid.indexOf(places.front)];
  const variantAt = (cell: number): Variant | undefined => variants.list[shown[cell]];
  const isFilled = (cell: number): boolean => variantAt(cell)?.isEmpty === false;
  if (!isFilled(hit) || isFilled(front) || mask?.[front]) return false;

  const fitsOn = (variant: Variant, cell: number, side: Side): boolean => {
    if (isInnerSide(variant, side)) return true;
    const border = grid.borderAt(cell, side, mask);
    const socket = border && map.border[border];
    if (socket) return rules.fitsBorder(variant, side, socket);
    const far = grid.neighbour(cell, side);
    const other = far && variantAt(far.cell);
    return !other || isLegal(rules.verdict(variant, side, other, far.side));
  };
  const chosen = presetVariants(variants, { ...places.hit, ...choice }).map(
    (it) => variants.list[it],
  );
  const fitsIn = (cell: number, sides: readonly Side[]): boolean =>
    chosen.some((variant) => sides.every((side) => fitsOn(variant, cell, side)));
  const { sides } = grid.cellType;
  const supports = sides.filter((it) => it === DOWN || grid.neighbour(front, it)?.cell === hit);
  // Air is painted to clear a cell.
  return !chosen.some((it) => it.isEmpty) && !fitsIn(hit, sides) && fitsIn(front, supports);
}
