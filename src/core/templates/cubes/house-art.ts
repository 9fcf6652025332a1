/** Paints quays, walls, roofs, railings and arches, a voxel at a time. */
import { CLEAR, fromHex, shade } from '../../pixels/color';
import type { Color } from '../../pixels/color';
import { gapTo, hangs, isTop, QUARTER, STOREY } from './columns';
import type { Column, Flank, Spot } from './columns';
import type { Tier } from './kit';
import { PAINTS } from './paints';

export interface Finish {
  readonly id: string;
  readonly plaster: Color;
  readonly shutters: Color;
  readonly roof: string;
  /** What the lower storey of a block has in the middle of its wall. */
  readonly feature: 'balcony' | 'flowers' | 'window';
}

export const TERRACE = 'terrace';
export const ROOFS: Readonly<Record<string, Color>> = {
  tiles: fromHex('#d9683f'),
  slate: fromHex('#5a6f8c'),
};

function finish(
  id: string,
  plaster: string,
  shutters: string,
  roof: string,
  feature: Finish['feature'],
): Finish {
  return { id, plaster: fromHex(plaster), shutters: fromHex(shutters), roof, feature };
}

/** The first is the one that every module has. */
export const FINISHES: readonly Finish[] = [
  finish('white', '#fff0d6', '#4f93c4', 'tiles', 'window'),
  finish('ochre', '#fbcf6e', '#4c8f6a', 'tiles', 'balcony'),
  finish('coral', '#f79c88', '#fbf3e2', 'tiles', 'flowers'),
  finish('blue', '#92cbe0', '#fbf3e2', 'slate', 'balcony'),
];

/** The storey that stands on a quay. Any finish may stand on it. */
export const FOOTING = finish('footing', '#e3d2b4', '#8a5a3c', 'tiles', 'window');

export const SEA_LEVEL = 2;
const LAST_ROW = STOREY - 1;
/** How far the underside of an arch hangs down, from the wall that it springs from outwards. */
const ARCH = [6, 4, 3, 2, 1, 1, 0, 0];

export function paintHouse(spot: Spot, tier: Tier): Color {
  const { own, half } = spot;
  if (half === 'upper') return own.upper ? wall(spot) : open(spot, tier);
  if (own.lower) return tier === 'sea' ? quay(spot) : wall(spot);
  if (tier === 'sea' && spot.row < SEA_LEVEL) return water(spot);
  return hangs(own) ? support(spot, tier) : CLEAR;
}

function finishOf({ wall }: Column): Finish {
  return wall === FOOTING.id ? FOOTING : (FINISHES.find(({ id }) => id === wall) ?? FINISHES[0]);
}

function isRoof({ top }: Column): boolean {
  return top !== undefined && top !== TERRACE;
}

function water(spot: Spot): Color {
  const gap = spot.row === SEA_LEVEL - 1 ? gapTo(spot, ({ lower }) => lower) : Infinity;
  return gap < 1 ? PAINTS.foam : gap < 4 ? PAINTS.shallows : PAINTS.sea;
}

function quay(spot: Spot): Color {
  const { own, row } = spot;
  const inset = gapTo(spot, ({ lower }) => !lower);
  if (row === LAST_ROW && !own.upper) return inset < 1 ? PAINTS.coping : paving(spot, PAINTS.flags);
  if (inset > 0) return PAINTS.stone;
  if (row === LAST_ROW) return PAINTS.coping;
  return row <= SEA_LEVEL ? PAINTS.weed : PAINTS.stone;
}

/** Squares, two to a cell each way. */
function paving({ flanks }: Spot, color: Color): Color {
  const [a, b] = flanks.map(({ depth }) => depth < QUARTER / 2);
  return a === b ? color : shade(color, -0.04);
}

function wall(spot: Spot): Color {
  const { own, half, row, flanks } = spot;
  const style = finishOf(own);
  const inset = gapTo(spot, (column) => !column[half]);
  if (half === 'lower' && row === LAST_ROW && isTop(own))
    return inset < 1 ? PAINTS.trim : paving(spot, PAINTS.deck);
  for (const flank of flanks) {
    const color = flank.next[half] || flank.depth > 1 ? undefined : opening(spot, flank, style);
    if (color !== undefined) return color;
  }
  if (inset > 0) return half === 'upper' && row === 0 ? PAINTS.beam : PAINTS.indoors;
  return style === FOOTING && row === LAST_ROW ? PAINTS.trim : style.plaster;
}

/** Doors and windows are set one voxel into the wall. */
function opening(
  { half, row }: Spot,
  { next, depth, along }: Flank,
  style: Finish,
): Color | undefined {
  const recess = (color: Color): Color => (depth === 0 ? CLEAR : color);
  if (half === 'lower') {
    if (hangs(next) || row < 1 || row > 3) return undefined;
    if (along === 3 || along === 4) return recess(PAINTS.glass);
    return depth === 0 && (along === 2 || along === 5) ? style.shutters : undefined;
  }
  if (isRoof(next)) return undefined;
  const isMiddle = along === QUARTER - 1;
  if (next.lower) {
    const door = style === FINISHES[0] ? style.shutters : PAINTS.wood;
    if (along >= QUARTER - 2 && row < (isMiddle ? 5 : 4)) return recess(door);
    return (along === 2 || along === 3) && (row === 2 || row === 3)
      ? recess(PAINTS.glass)
      : undefined;
  }
  if (row > 3 || row < (style.feature === 'balcony' ? 0 : 1)) return undefined;
  if (isMiddle) return recess(PAINTS.glass);
  return depth === 0 && along === QUARTER - 2 ? style.shutters : undefined;
}

/** The upper half of a column that has no block there. */
function open(spot: Spot, tier: Tier): Color {
  const { own } = spot;
  if (isRoof(own)) return roof(spot);
  if (own.lower) return tier === 'sea' ? bollard(spot) : railing(spot);
  return eaves(spot) || projection(spot);
}

/** Hipped, and running straight into any taller neighbour. */
function roof(spot: Spot): Color {
  const { own, row, flanks } = spot;
  const hasChimney = ({ next, depth, along }: Flank): boolean =>
    isRoof(next) && depth === 0 && (along === 3 || along === 4) && differs(own, next);
  if (flanks.some(hasChimney)) return row === LAST_ROW ? PAINTS.soot : PAINTS.trim;
  const inset = Math.min(
    QUARTER - 1,
    gapTo(spot, (column) => !column.upper && !isRoof(column)),
  );
  return row > (inset + 1) >> 1 ? CLEAR : course(own, row);
}

/** Whether they are two houses, with a party wall between them. */
function differs(a: Column, b: Column): boolean {
  return a.wall !== undefined && b.wall !== undefined && a.wall !== b.wall;
}

function course({ top }: Column, row: number): Color {
  return shade(ROOFS[top!], [-0.1, 0, -0.04, 0.05, 0.16][row]);
}

function eaves(spot: Spot): Color {
  if (spot.row > 0) return CLEAR;
  const top = Object.keys(ROOFS).find((id) => gapTo(spot, (column) => column.top === id) === 0);
  return top ? course({ ...spot.own, top }, 0) : CLEAR;
}

/** What stands out from the wall of the next column. */
function projection({ flanks, row }: Spot): Color {
  for (const { next, depth, along } of flanks) {
    if (!next.upper || depth > 1 || along < QUARTER - 3 || row > 1) continue;
    const { feature, shutters } = finishOf(next);
    if (feature === 'flowers' && depth === 0 && row === 0 && along >= QUARTER - 2)
      return along === QUARTER - 1 ? PAINTS.blossom : PAINTS.leaves;
    if (feature !== 'balcony') continue;
    if (row === 0) return PAINTS.plank;
    if (depth === 1 || along === QUARTER - 3) return shutters;
  }
  return CLEAR;
}

function isOnEdge(spot: Spot): boolean {
  return gapTo(spot, ({ lower, upper }) => !lower && !upper) === 0;
}

function railing(spot: Spot): Color {
  if (spot.row > 1 || !isOnEdge(spot)) return CLEAR;
  const along = Math.max(...spot.flanks.map(({ depth }) => depth));
  return spot.row === 1 || along % 3 === 0 ? PAINTS.trim : CLEAR;
}

function bollard(spot: Spot): Color {
  const along = Math.max(...spot.flanks.map(({ depth }) => depth));
  return spot.row === 0 && along === 4 && isOnEdge(spot) ? PAINTS.iron : CLEAR;
}

/** Under a block with none below it: half an arch from each wall beside it, or else beams or piles. */
function support(spot: Spot, tier: Tier): Color {
  const { flanks, row } = spot;
  const walls = flanks.filter(({ next }) => next.lower);
  const drop = Math.max(0, ...walls.map(({ depth }) => ARCH[depth]));
  if (STOREY - row <= drop) return tier === 'sea' ? PAINTS.stone : PAINTS.coping;
  if (walls.length > 0) return CLEAR;
  const beams = flanks.filter(({ depth }) => depth === 1 || depth === 2).length;
  if (tier === 'sea' && beams === 2) return PAINTS.beam;
  return row === LAST_ROW && beams > 0 ? PAINTS.beam : CLEAR;
}
