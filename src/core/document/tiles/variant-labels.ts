/** What people read in place of a variant's name: "rock" for rock@0, "bend (turned right)" for bend@1. */
import { CellFigure } from '../../grid/cell-figure';
import type { CellType, Orientation } from '../../grid/cell-type';
import { cellTypeOf } from '../../grid/grids';
import { uncapitalised } from '../../words';
import type { RuleSource } from '../model';
import { canonicalOrientation, parseVariantName, variantOrientations } from './variants';
import type { Variant } from './variants';

/** A big tile is named as a whole. */
export function labelOf({
  cellType,
  tileId,
  shape,
  orientation,
}: Pick<Variant, 'cellType' | 'tileId' | 'shape' | 'orientation'>): string {
  if (variantOrientations(cellType, shape).length === 1) return tileId;
  return `${tileId} (${uncapitalised(orientationName(cellType, orientation))})`;
}

/** For a name in a preset or a rule. One that stands for no variant is left as it is written. */
export function labelOfName(source: Pick<RuleSource, 'grid' | 'tiles'>, name: string): string {
  const { tileId, orientation } = parseVariantName(name);
  const shape = source.tiles.find(({ id }) => id === tileId);
  const cellType = cellTypeOf(source);
  if (!shape || orientation === undefined) return name;
  return canonicalOrientation(cellType, shape, orientation) === undefined
    ? name
    : labelOf({ cellType, tileId, shape, orientation });
}

export function orientationName(cellType: CellType, orientation: Orientation): string {
  if (!cellType.isMirrored(orientation)) {
    const turn = turnName((360 * orientation) / cellType.plan.sides.length);
    return turn ? `Turned ${turn}` : 'As drawn';
  }
  const axis = new CellFigure(cellType).axisOf(orientation);
  if (axis === 90) return 'Flipped top to bottom';
  return axis === 0 ? 'Mirrored' : `Mirrored, then turned ${turnName(2 * axis)}`;
}

function turnName(degrees: number): string {
  if (degrees % 180 === 0) return degrees === 0 ? '' : 'half round';
  const [way, amount] = degrees < 180 ? ['right', degrees] : ['left', 360 - degrees];
  return amount === 90 ? way : `${amount}° ${way}`;
}
