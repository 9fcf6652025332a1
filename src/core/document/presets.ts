import type { Side } from '../grid/cell-type';
import type { CellSide } from '../grid/grid';
import { opposite } from '../grid/orientation';
import type { Point } from '../points';
import type { MapLayer, Preset, SeamPreset } from './model';
import type { Variants } from './variants';

/** The indices of the variants that a preset leaves its cell. */
export function presetVariants(variants: Variants, { tiles, tag }: Preset): number[] {
  const named = tiles.flatMap((name) => variants.named(name));
  const tagged = tag === undefined ? [] : variants.list.filter(({ tags }) => tags.includes(tag));
  return [...named, ...tagged].map(({ index }) => index);
}

/** Such as "meadow or daisy", or "any water". */
export function describePreset({ tiles, tag }: Preset): string {
  return [...tiles, ...(tag === undefined ? [] : [`any ${tag}`])].join(' or ');
}

type Shape = Pick<MapLayer, 'width' | 'height' | 'wrap'>;

const STEPS: Record<Side, Point> = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
};

/** The same seam as seen from the cell across it. Nothing at an edge that does not wrap. */
export function across({ width, height, wrap }: Shape, near: CellSide): CellSide | undefined {
  const [x, y] = [near.x + STEPS[near.side].x, near.y + STEPS[near.side].y];
  if ((x < 0 || x >= width) && wrap !== 'x' && wrap !== 'both') return undefined;
  if ((y < 0 || y >= height) && wrap !== 'y' && wrap !== 'both') return undefined;
  return { x: (x + width) % width, y: (y + height) % height, side: opposite(near.side) };
}

/** The one or two edges that meet at a seam. */
export function edgesAt(map: Shape, seam: SeamPreset): CellSide[] {
  const far = across(map, seam);
  return far ? [seam, far] : [seam];
}
