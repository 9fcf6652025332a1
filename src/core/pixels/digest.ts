import type { Raster } from './raster';

/** 16 hex digits that tell one picture from another. Files hold them, so the sum must never change. */
export function digestOf({ pixels }: Raster): string {
  const lane = (multiplier: number): string => {
    let hash = 0;
    for (const color of pixels) hash = Math.imul(hash ^ color ^ (hash >>> 15), multiplier) + 1;
    return (hash >>> 0).toString(16).padStart(8, '0');
  };
  return lane(0x9e3779b1) + lane(0x85ebca6b);
}
