import type { Raster } from './raster';

const MULTIPLIERS = [0x9e3779b1, 0x85ebca6b];

/** 16 hex digits that tell one picture from another. Files hold them, so the sum must never change. */
export function digestOf(raster: Raster): string {
  return MULTIPLIERS.map((it) => (hashOf(raster, it) >>> 0).toString(16).padStart(8, '0')).join('');
}

export function hashOf({ pixels }: Raster, multiplier: number = MULTIPLIERS[0]): number {
  let hash = 0;
  for (const color of pixels) hash = Math.imul(hash ^ color ^ (hash >>> 15), multiplier) + 1;
  return hash;
}
