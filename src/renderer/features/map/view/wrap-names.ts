import type { Wrap } from '../../../../core/grid/grid';

export const WRAP_NAMES: Readonly<Record<Wrap, string>> = {
  none: 'Does not wrap',
  x: 'Wraps east to west',
  y: 'Wraps south to north',
  both: 'Wraps both ways',
};
