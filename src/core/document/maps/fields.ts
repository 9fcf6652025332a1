/** A field in words. */
import { counted } from '../../words';
import type { Field, FieldShapeName, FieldTarget } from '../model';

export const DEFAULT_FEATURE_SIZE = 12;

export const SHAPE_NAMES: Readonly<Record<FieldShapeName, string>> = {
  noise: 'patches',
  ridges: 'winding bands',
  island: 'one island',
  gradient: 'a gradient',
  picture: 'a painting',
};

export function targetName({ socket, tag, tile }: FieldTarget): string {
  return (socket ?? tag ?? tile)!;
}

/** Such as "35% water, in patches of size 12". */
export function describeField(field: Field): string {
  const { shape, rise } = field;
  return describeOutline(field) + (shape && rise ? `, rising ${counted(rise, 'level')}` : '');
}

function describeOutline(field: Field): string {
  const { shape, share, scatter, invert, towards = 'north', size = DEFAULT_FEATURE_SIZE } = field;
  const amount = share === undefined ? 'More' : `${Math.round(100 * share)}%`;
  const what = shape && scatter ? `Some ${targetName(field)}` : `${amount} ${targetName(field)}`;
  if (!shape) return `${what}, anywhere`;
  if (shape === 'picture') return `${what}, where it is painted ${invert ? 'dark' : 'light'}`;
  if (shape === 'gradient') return `${what}, ${invert ? 'away from' : 'towards'} the ${towards}`;
  if (shape === 'island') return `${what}, ${invert ? 'round' : 'in'} ${SHAPE_NAMES.island}`;
  return `${what}, ${invert ? 'between' : 'in'} ${SHAPE_NAMES[shape]} of size ${size}`;
}
