/** Paints sea, beaches, cliffs and turf, a voxel at a time. */
import { CLEAR, shade } from '../../pixels/color';
import type { Color } from '../../pixels/color';
import { MODULE_SIZE, QUARTER, STOREY } from './columns';
import type { Column, Half, Spot } from './columns';
import type { Tier } from './kit';
import { PAINTS } from './paints';

export const SEA_LEVEL = 4;

/** How far a cliff is set back, in voxels, from the middle of a cell to its face. */
const FLUTES: Readonly<Record<Half, readonly number[]>> = {
  lower: [0.2, 0.2, 1, 1, 0, -1, -1, 0],
  upper: [0.2, 0.2, 0, 1, 0, -1, -1, -1],
};
/** Of smoothstep, at its steepest. */
const SLOPE = 1.5;

export function paintLand(spot: Spot, tier: Tier): Color {
  const { half, row } = spot;
  if (half === 'upper') {
    const isUndercut = row < 2 && inset(spot, ({ lower }) => lower) < -1;
    return depthIn(spot, ({ upper }) => upper) > (isUndercut ? 2 - row : 0) ? cliff(spot) : CLEAR;
  }
  if (tier === 'sea') return shore(spot);
  const depth = depthIn(spot, ({ lower }) => lower);
  if (depth <= 0) return CLEAR;
  const above = inset(spot, ({ upper }) => upper);
  const isSheer = above >= inset(spot, ({ lower }) => lower) - 0.5;
  if (isSheer || above >= 1.5 || row < STOREY - 2) return cliff(spot, depth);
  // A pale edge parts a terrace from the one behind it.
  if (row === STOREY - 1) return depth < 1.2 ? shade(PAINTS.grass, 0.3) : PAINTS.grass;
  return above < -1.5 && depth < 1.5 ? PAINTS.turf : cliff(spot, depth);
}

/** About how many voxels a spot lies inside the columns of a kind, once their corners are rounded. */
function inset({ own, flanks, diagonal }: Spot, isKind: (column: Column) => boolean): number {
  const [a, b] = flanks.map(({ depth }) => {
    const share = (QUARTER + depth + 0.5) / MODULE_SIZE.width;
    return share * share * (3 - 2 * share);
  });
  const [first, second] = flanks.map(({ next }) => Number(isKind(next)));
  const cover =
    a * b * Number(isKind(own)) +
    ((1 - a) * b * first + a * (1 - b) * second) +
    (1 - a) * (1 - b) * Number(isKind(diagonal));
  return ((cover - 0.5) * MODULE_SIZE.width) / SLOPE;
}

function fluteAt({ flanks, half }: Spot): number {
  return FLUTES[half][Math.max(flanks[0].depth, flanks[1].depth)];
}

function depthIn(spot: Spot, isKind: (column: Column) => boolean): number {
  return inset(spot, isKind) - fluteAt(spot);
}

function cliff(spot: Spot, depth: number = depthIn(spot, ({ upper }) => upper)): Color {
  return depth < 2 && fluteAt(spot) > 0.5 ? shade(PAINTS.chalk, -0.06) : PAINTS.chalk;
}

function shore(spot: Spot): Color {
  const { row } = spot;
  if (row < SEA_LEVEL - 1) return PAINTS.sea;
  const rock = depthIn(spot, ({ lower, upper }) => lower && upper);
  if (rock > 0) return row === SEA_LEVEL ? PAINTS.stone : PAINTS.chalk;
  const sand = inset(spot, ({ lower }) => lower);
  if (row >= SEA_LEVEL) return sand > 2 * (row - SEA_LEVEL) ? PAINTS.sand : CLEAR;
  if (sand > -1.5) return PAINTS.wetSand;
  return sand > -2.6 ? PAINTS.foam : sand > -4.9 ? PAINTS.shallows : PAINTS.sea;
}
