/** SVG paths whose length depends on the plot's width, and not on how many steps there are. */
import type { Size } from '../../../core/points';

const HEADROOM = 3;
const TICK_RADIUS = 2.5;
/** The strip under the curve, where the crosses are. */
export const FOOT = 9;

/** Goes through the highest and the lowest value in each column, so that no spike is lost. */
export function curvePath(values: Float32Array, { width, height }: Size): string {
  const highest = values.reduce((most, value) => Math.max(most, value), 0) || 1;
  const columns = new Map<number, { high: number; low: number }>();
  values.forEach((value, step) => {
    const x = Math.round((step / (values.length - 1)) * width);
    const { high, low } = columns.get(x) ?? { high: value, low: value };
    columns.set(x, { high: Math.max(high, value), low: Math.min(low, value) });
  });
  const y = (value: number): string =>
    (height - FOOT - (value / highest) * (height - FOOT - HEADROOM)).toFixed(1);
  return `M${[...columns].map(([x, { high, low }]) => `${x},${y(high)} ${x},${y(low)}`).join(' ')}`;
}

/** A cross at the foot of the plot for each of these steps, unless it would lie on the last. */
export function ticksPath(steps: readonly number[], last: number, { width, height }: Size): string {
  const [top, side] = [height - 1.5 - 2 * TICK_RADIUS, 2 * TICK_RADIUS];
  const columns: number[] = [];
  for (const step of steps) {
    const x = Math.round((step / last) * width);
    if (x > (columns.at(-1) ?? -Infinity) + side) columns.push(x);
  }
  return columns
    .map((x) => `M${x - TICK_RADIUS},${top}l${side},${side}m0,${-side}l${-side},${side}`)
    .join('');
}
