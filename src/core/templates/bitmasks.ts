/** Autotile bitmasks, and what a template must know about each. */
import { shapeName } from '../document/tiles/terrain-names';
import type { CellType, Orientation, Side } from '../grid/cell-type';
import type { Point } from '../points';

export const TEMPLATES = ['corner', 'edge', 'blob'] as const;
export type Template = (typeof TEMPLATES)[number];

/** A bit for each side and then the corner at its end, clockwise. A set bit is top terrain. */
export type Bitmask = number;

/** Half the width of a path, in sides. Edge and blob tiles share it, so that they can be mixed. */
export const ARM = 0.25;

export interface TemplateShape {
  readonly masks: readonly Bitmask[];
  /** How far a point of the ground lies inside the top terrain, in sides; below 0 it is outside. */
  readonly depth: (mask: Bitmask, point: Point) => number;
  /** A variant's weight against a plain tile's. Broad regions come from keeping busy tiles rare. */
  readonly share: (mask: Bitmask) => number;
}

/** The templates for cells with some number of sides. */
export interface TemplateShapes extends Readonly<Record<Template, TemplateShape>> {
  /** From about -1 to 1. It repeats with the tile, and is the same in all orientations. */
  readonly noise: (point: Point) => number;
}

export function has(mask: Bitmask, bit: number): boolean {
  return ((mask >> bit) & 1) === 1;
}

/** Every mask that has none but these bits, in order. */
export function masksOf(bits: readonly number[]): Bitmask[] {
  return bits.reduce((masks, bit) => [...masks, ...masks.map((it) => it | (1 << bit))], [0]);
}

/** Which segments of a side are top terrain, clockwise. */
export function segmentsOf(
  cellType: CellType,
  template: Template,
  mask: Bitmask,
  side: Side,
): boolean[] {
  const bit = sideBit(cellType, side);
  const before = sideBit(cellType, cellType.nextSide(side, -1)) + 1;
  const bits = template === 'corner' ? [before, bit + 1] : [before, bit, bit + 1];
  return bits.map((it) => has(mask, it));
}

/** Such as "edge N". Tiles that turn go by their shape alone, where that tells them apart. */
export function namesOf(cellType: CellType, masks: readonly Bitmask[], turn: boolean): string[] {
  const slots = Array.from({ length: 2 * cellType.sides.length }, (_, bit) => bit);
  const names = masks.map((mask) =>
    shapeName(
      cellType,
      slots.map((bit) => has(mask, bit)),
    ),
  );
  return names.map(({ noun, bearing }) =>
    turn && names.filter((it) => it.noun === noun).length === 1
      ? noun
      : `${noun} ${bearing}`.trim(),
  );
}

export function orientMask(cellType: CellType, mask: Bitmask, orientation: Orientation): Bitmask {
  let moved = 0;
  for (const side of cellType.sides) {
    const [bit, to] = [sideBit(cellType, side), cellType.orientSide(side, orientation)];
    // A mirror takes the corner at the end of a side to its start.
    const beforeCorner = cellType.isMirrored(orientation) ? cellType.nextSide(to, -1) : to;
    if (has(mask, bit)) moved |= 1 << sideBit(cellType, to);
    if (has(mask, bit + 1)) moved |= 2 << sideBit(cellType, beforeCorner);
  }
  return moved;
}

function sideBit(cellType: CellType, side: Side): number {
  return 2 * cellType.directionOf(side);
}
