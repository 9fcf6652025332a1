/** A field's shape as a height for each cell. Heights run from about -1 to 1. */
import { DEFAULT_FEATURE_SIZE } from '../document/maps/fields';
import type { Field, FieldShapeName } from '../document/model';
import { clamp } from '../numbers';
import { mix, noiseOver } from './noise';
import { MID_GREY } from './picture';
import type { FieldPlane } from './plane';

export interface Relief {
  /** By cell. */
  readonly heights: Float32Array;
  /** How far from the outline's height the pull is at its full. */
  readonly fade: number;
}

/** `x` and `y` run from -1 to 1 across the map. */
type HeightAt = (x: number, y: number, noise: number) => number;

const SHAPES: Record<FieldShapeName, (field: Field) => HeightAt> = {
  noise: () => (_x, _y, noise) => noise,
  ridges: () => (_x, _y, noise) => 0.3 - 2 * Math.abs(noise),
  island: () => (x, y, noise) => 0.9 - 1.7 * (x * x + y * y) + 1.1 * noise,
  gradient({ towards = 'north' }) {
    const [east, south] = [
      Number(towards === 'east') - Number(towards === 'west'),
      Number(towards === 'south') - Number(towards === 'north'),
    ];
    return (x, y, noise) => east * x + south * y + 0.35 * noise;
  },
  picture: ({ picture = [] }) => pictureSampler(picture),
};

/** The pull of a sharp outline is at its full about this many cells away. */
const SHARP_CELLS = 0.25;
/** The rim is this part of the way from the edge to the middle, and sinks so deep. */
const RIM = { width: 0.35, depth: 1.5, roughness: 0.9 };

export function reliefOf(field: Field, plane: FieldPlane, key: number): Relief {
  const { shape, size = DEFAULT_FEATURE_SIZE } = field;
  const { raster } = plane;
  const { width, height } = raster;
  if (!shape) return { heights: plane.toCells(new Float32Array(width * height)), fade: 1 };

  const heights = noiseOver(raster, size, key);
  const heightAt = SHAPES[shape](field);
  const hasRim = field.rim ?? shape === 'island';
  const rimNoise = hasRim ? noiseOver(raster, size / 2, key + 1) : undefined;
  const depths = hasRim ? plane.depths?.() : undefined;
  const meanRim = Math.min(size, (RIM.width * Math.min(width, height)) / 2);
  for (let y = 0, square = 0; y < height; y++) {
    for (let x = 0; x < width; x++, square++) {
      let value = heightAt((2 * x + 1) / width - 1, (2 * y + 1) / height - 1, heights[square]);
      if (rimNoise) {
        // An even rim would cut the shape off along straight lines.
        const rimWidth = meanRim * Math.max(0.3, 1 + RIM.roughness * rimNoise[square]);
        const across = Math.max(0, 1 - (depths?.[square] ?? Math.min(x, width - 1 - x)) / rimWidth);
        const down = depths ? 0 : Math.max(0, 1 - Math.min(y, height - 1 - y) / rimWidth);
        value -= RIM.depth * (across * across + down * down);
      }
      heights[square] = field.invert ? -value : value;
    }
  }
  // A picture's greys are meant as they are painted.
  const sharp =
    shape === 'picture' && field.share === undefined ? 1 : SHARP_CELLS * meanSlope(heights, width);
  return {
    heights: asHeightMap(plane.toCells(heights), plane, field),
    fade: mix(clamp(sharp, 0.01, 1), 2, softnessOf(field)),
  };
}

/** With `rise`, each level takes something off the shape, so only its peaks reach the upper ones. */
function asHeightMap(heights: Float32Array, { levels }: FieldPlane, { rise }: Field): Float32Array {
  if (!levels || !rise) return heights;
  const perLevel = heights.length / levels;
  return heights.map((height, cell) => height - (Math.floor(cell / perLevel) + 0.5) / rise);
}

export function softnessOf({ softness, scatter }: Field): number {
  return softness ?? (scatter ? 0.25 : 0);
}

/** By cell, along rows and columns. */
function meanSlope(heights: Float32Array, width: number): number {
  let sum = 0;
  for (let cell = width + 1; cell < heights.length; cell++) {
    if (cell % width === 0) continue;
    sum +=
      Math.abs(heights[cell] - heights[cell - 1]) + Math.abs(heights[cell] - heights[cell - width]);
  }
  return (0.75 * sum) / heights.length;
}

/** Bilinear. */
function pictureSampler(rows: readonly string[]): HeightAt {
  const greys = rows.map((row) => Array.from(row, (digit) => parseInt(digit, 16) / MID_GREY - 1));
  const [width, height] = [rows[0].length, rows.length];
  return (x, y) => {
    const across = clamp(((x + 1) * width - 1) / 2, 0, width - 1);
    const down = clamp(((y + 1) * height - 1) / 2, 0, height - 1);
    const [left, right, top] = [Math.floor(across), Math.ceil(across), Math.floor(down)];
    const along = (row: number[]): number => mix(row[left], row[right], across - left);
    return mix(along(greys[top]), along(greys[Math.ceil(down)]), down - top);
  };
}
