/** An area is rectangles in the file, which are short and outlast a resize, and flags in memory. */
import type { Rect, Size } from '../geometry';
import type { Area, MapSpec } from './model';

/** By cell: 1 inside the area, else 0. The rectangles must lie within `size`. */
export function flagsOf({ width, height }: Size, area: Area): Uint8Array {
  // Marking only the corners and summing makes the cost the same however much they overlap.
  const span = width + 1;
  const corners = new Int32Array(span * (height + 1));
  for (const rect of area) {
    const [top, bottom] = [rect.y * span + rect.x, (rect.y + rect.height) * span + rect.x];
    corners[top]++;
    corners[top + rect.width]--;
    corners[bottom]--;
    corners[bottom + rect.width]++;
  }
  const flags = new Uint8Array(width * height);
  const depths = new Int32Array(width);
  for (let y = 0; y < height; y++) {
    for (let x = 0, sum = 0; x < width; x++) {
      depths[x] += sum += corners[y * span + x];
      if (depths[x] > 0) flags[y * width + x] = 1;
    }
  }
  return flags;
}

/** The same cells always give the same rectangles, however they were painted. */
export function areaOf({ width, height }: Size, flags: Uint8Array): Rect[] {
  const rects: { x: number; y: number; width: number; height: number }[] = [];
  /** By column: the latest rectangle that begins there. */
  const latest = new Map<number, (typeof rects)[number]>();
  for (let y = 0; y < height; y++) {
    const row = flags.subarray(y * width, (y + 1) * width);
    for (let x = row.indexOf(1), end; x >= 0; x = row.indexOf(1, end)) {
      end = row.indexOf(0, x);
      if (end < 0) end = width;
      const above = latest.get(x);
      if (above && above.width === end - x && above.y + above.height === y) above.height++;
      else latest.set(x, rects[rects.push({ x, y, width: end - x, height: 1 }) - 1]);
    }
  }
  return rects;
}

export function clipped(area: Area, size: Size): Rect[] {
  return area
    .map((rect) => ({
      ...rect,
      width: Math.min(rect.width, size.width - rect.x),
      height: Math.min(rect.height, size.height - rect.y),
    }))
    .filter(({ width, height }) => width > 0 && height > 0);
}

const knownMasks = new WeakMap<Area, Size & { flags: Uint8Array }>();

/** By cell: 1 if it is no part of the map. Nothing for a whole rectangle. For reading only. */
export function maskOf({ width, height, mask }: MapSpec): Uint8Array | undefined {
  if (mask.length === 0) return undefined;
  let known = knownMasks.get(mask);
  if (known?.width !== width || known.height !== height) {
    knownMasks.set(mask, (known = { width, height, flags: flagsOf({ width, height }, mask) }));
  }
  return known.flags;
}
