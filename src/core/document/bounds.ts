/** A least and a greatest number, of which either may be missing. */
export interface Bounds {
  readonly min?: number;
  readonly max?: number;
}

export function isWithin(found: number, { min = 0, max = Infinity }: Bounds): boolean {
  return found >= min && found <= max;
}

/** Wider by that much at one end. Nothing if it has no such end, or would then hold any number. */
export function widenedBy<T extends Bounds>(
  bounds: T,
  steps: number,
  end: keyof Bounds,
): T | undefined {
  const bound = bounds[end];
  if (bound === undefined) return undefined;
  const moved = end === 'max' ? bound + steps : bound > steps ? bound - steps : undefined;
  const wider = { ...bounds, [end]: moved };
  return wider.min === undefined && wider.max === undefined ? undefined : wider;
}

/** A bound that has just been moved past the other takes that one along. */
export function ordered<T extends Bounds>(bounds: T, changes: Bounds): T {
  const { min = 0, max = Infinity } = bounds;
  return min <= max ? bounds : { ...bounds, ...('min' in changes ? { max: min } : { min: max }) };
}

export function describeBounds({ min = 0, max }: Bounds): string {
  if (max === undefined) return `at least ${min}`;
  if (min === max) return `exactly ${min}`;
  return min === 0 ? `at most ${max}` : `${min} to ${max}`;
}
