/** A least and a greatest number, of which either may be missing. */
export interface Bounds {
  readonly min?: number;
  readonly max?: number;
}

export function isWithin(found: number, { min = 0, max = Infinity }: Bounds): boolean {
  return found >= min && found <= max;
}

/** Wider by that much at each end. Nothing once they would hold any number. */
export function widenedBy<T extends Bounds>(bounds: T, steps: number): T | undefined {
  const min = (bounds.min ?? 0) > steps ? bounds.min! - steps : undefined;
  const max = bounds.max === undefined ? undefined : bounds.max + steps;
  return min === undefined && max === undefined ? undefined : { ...bounds, min, max };
}
