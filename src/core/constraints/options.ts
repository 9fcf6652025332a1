import type { Variant } from '../document/tiles/variants';
import type { BitRows } from '../solver/bit-rows';
import { EMPTY } from '../solver/problem';
import type { CompileContext } from './constraint-kind';

/** The options whose variant passes a test, and all the others, that of masked cells among them. */
export function splitOptions(
  { variants, table }: CompileContext,
  test: (variant: Variant) => boolean,
): { counted: BitRows; others: BitRows } {
  const passes = (variant: number): boolean => variant !== EMPTY && test(variants[variant]);
  return { counted: table.those(passes), others: table.those((variant) => !passes(variant)) };
}
