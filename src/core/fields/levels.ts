/** From a field's heights to how strongly it pulls each cell. */
import { clamp } from '../numbers';
import type { Relief } from './shapes';

const BINS = 1024;
const BISECTIONS = 30;

/** How a field's heights are read. */
export interface Gauge extends Pick<Relief, 'fade'> {
  /** The height at which it neither pulls nor pushes. */
  readonly outline: number;
}

/**
 * By cell: -1 or less for none of the thing, and 1 or more for nothing else. No level is above its
 * cell's ceiling, and a negative one leaves the cell to another field.
 */
export function levelsOf(
  heights: Float32Array,
  { outline, fade }: Gauge,
  ceilings?: Float32Array,
): Float32Array {
  const levels = new Float32Array(heights.length);
  for (let cell = 0; cell < levels.length; cell++) {
    const ceiling = ceilings?.[cell] ?? Infinity;
    // Pushing the thing out as well would bar the way to a terrain that lies beyond it.
    levels[cell] = ceiling < 0 ? 0 : Math.min((heights[cell] - outline) / fade, ceiling);
  }
  return levels;
}

/** With `cover`, the outline lies at that quantile of the heights. Masked cells do not count. */
export function gaugeOf(
  relief: Relief,
  cover?: number,
  ceilings?: Float32Array,
  mask?: Uint8Array,
): Gauge {
  const outline = cover === undefined ? 0 : outlineFor(relief, cover, ceilings, mask);
  return { outline, fade: relief.fade };
}

/** A cell near the outline counts in part, so that flat ground too has a height for every cover. */
function outlineFor(
  { heights, fade }: Relief,
  cover: number,
  ceilings?: Float32Array,
  mask?: Uint8Array,
): number {
  let [least, most, cells] = [Infinity, -Infinity, 0];
  for (const height of heights) {
    least = Math.min(least, height);
    most = Math.max(most, height);
  }
  const step = (most - least) / (BINS - 1) || 1;
  const histogram = new Float64Array(BINS);
  for (let cell = 0; cell < heights.length; cell++) {
    if (mask?.[cell]) continue;
    histogram[Math.round((heights[cell] - least) / step)] +=
      (clamp(ceilings?.[cell] ?? 1, -1, 1) + 1) / 2;
    cells++;
  }
  let [low, high] = [least - fade, most + fade];
  for (let round = 0; round < BISECTIONS; round++) {
    const middle = (low + high) / 2;
    let covered = 0;
    for (let bin = 0; bin < BINS; bin++)
      covered += (histogram[bin] * (1 + clamp((least + bin * step - middle) / fade, -1, 1))) / 2;
    if (covered > cover * cells) low = middle;
    else high = middle;
  }
  return low;
}
