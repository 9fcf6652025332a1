/**
 * Houses on quays. Each column takes its finish regardless of the others, and every shape allows a
 * plain wall and a terrace. So any blocks can be built, and a new one changes only those next to it.
 */
import type { Socket } from '../../document/model';
import { toHex } from '../../pixels/color';
import type { Color } from '../../pixels/color';
import { hangs, isExposed, isOdd, isTop, shapeOf } from './columns';
import type { Column, Columns } from './columns';
import { FINISHES, FOOTING, paintHouse, ROOFS, TERRACE } from './house-art';
import type { Finish } from './house-art';
import { HOUSE_ORNAMENTS } from './house-ornaments';
import type { Kit, Tier } from './kit';
import { PAINTS } from './paints';

export const MOST_COLORS = FINISHES.length;

const INSIDE = 'inside';
const QUAY = 'quay';
/** Each colour multiplies the modules, so only the commonest shapes have them all. */
const COLORS_BY_SHAPE: Readonly<Record<string, number>> = {
  ...{ 1000: 4, 1100: 4, 2000: 4, 2100: 4, 2200: 4, 2111: 4, 2211: 4 },
  ...{ 1110: 3, 2220: 3, 2110: 3, 2101: 3 },
};
/** The plainer a finish, the more shapes allow nothing else, so the less it is chosen freely. */
const WALL_ODDS = [0.1, 0.3, 1, 1];
const TERRACE_ODDS = 0.01;
/** These three shape a town that is generated, and not built: low, and with water round it. */
const RARE_ODDS = 0.01;
const STOREY_ODDS: Readonly<Record<Tier, number>> = { sea: 0.5, land: 0.5 };
const SHAPE_ODDS: Readonly<Record<string, number>> = { '0000': 12, 1111: 8 };

/** With that many colours of wall. */
export function housesKit(colors: number): Kit {
  const finishes = FINISHES.slice(0, colors);
  const roofs = new Set(finishes.map(({ roof }) => roof));
  const socket = (id: string, color: Color): Socket => ({
    id,
    color: toHex(color),
    walkable: id === TERRACE,
  });
  return {
    sockets: [
      socket(INSIDE, PAINTS.beam),
      socket(QUAY, PAINTS.weed),
      socket(TERRACE, PAINTS.turf),
      {
        ...socket(FOOTING.id, PAINTS.stone),
        matches: [FOOTING, ...finishes].map(({ id }) => id),
      },
      ...finishes.map(({ id, plaster }) => socket(id, plaster)),
      ...[...roofs].map((id) => socket(id, ROOFS[id])),
    ],
    inside: INSIDE,
    foundation: QUAY,
    colors: [
      ...[...finishes, FOOTING].flatMap(({ plaster, shutters }) => [plaster, shutters]),
      ...Object.values(ROOFS),
      ...Object.values(PAINTS),
    ],
    finishes: (bare, at, tier) => finishesOf(finishes, bare, at, tier),
    nouns: ['wall', 'roof', 'terrace', 'ground floor', 'quay', 'sea', 'arch', 'piles', 'air'],
    nounOf,
    finishOf,
    weight: weightOf,
    paint: paintHouse,
    ornaments: HOUSE_ORNAMENTS,
  };
}

function nounOf(columns: Columns, tier: Tier): string {
  const tops = columns.flatMap(({ top }) => top ?? []);
  const hasUpper = columns.some(({ upper }) => upper);
  if (columns.some(hangs)) return tier === 'sea' ? 'piles' : 'arch';
  if (tier === 'sea') return hasUpper ? 'ground floor' : tops.length > 0 ? 'quay' : 'sea';
  if (tops.length > 0) return tops.every((top) => top === TERRACE) ? 'terrace' : 'roof';
  return hasUpper ? 'wall' : 'air';
}

/** A word for each column, or one for all. A wall's colour tells its roof's. */
function finishOf(columns: Columns): string {
  const isTerrace = columns.every(({ top }) => top === undefined || top === TERRACE);
  const words = columns.flatMap(({ wall, top }) => {
    if (top === TERRACE) return isTerrace ? [] : 'flat';
    return wall ?? top ?? [];
  });
  return new Set(words).size === 1 ? words[0] : words.join('-');
}

function weightOf(columns: Columns, tier: Tier): number {
  const finish = tier === 'sea' ? 1 : columns.reduce((odds, column) => odds * oddsOf(column), 1);
  const shape = shapeOf(columns);
  const tall = columns.filter(({ upper }) => upper).length;
  return (
    finish * (isOdd(columns) ? RARE_ODDS : 1) * STOREY_ODDS[tier] ** tall * (SHAPE_ODDS[shape] ?? 1)
  );
}

function oddsOf({ wall, top }: Column): number {
  if (top === TERRACE) return TERRACE_ODDS;
  return WALL_ODDS[FINISHES.findIndex(({ id }) => id === wall)] ?? 1;
}

function finishesOf(all: readonly Finish[], bare: Columns, at: number, tier: Tier): Column[] {
  const column = bare[at];
  const [plain] = all;
  const hasWall = isExposed(bare, at, 'lower') || isExposed(bare, at, 'upper');
  const walled = ({ id }: Finish): Column => (hasWall ? { ...column, wall: id } : column);
  const terrace = (finish: Finish): Column => ({ ...walled(finish), top: TERRACE });
  if (tier === 'sea') return [isTop(column) ? terrace(FOOTING) : walled(FOOTING)];
  const finishes = hasWall ? all.slice(0, colorsFor(bare)) : [plain];
  if (!isTop(column)) return finishes.map(walled);
  const roofed = finishes.map((finish) => ({ ...walled(finish), top: finish.roof }));
  return [terrace(plain), ...(takesRoofs(bare) ? roofed : [])];
}

function colorsFor(bare: Columns): number {
  return bare.some(hangs) ? 1 : (COLORS_BY_SHAPE[shapeOf(bare)] ?? 2);
}

/** A roof spans one block. Wider tops are terraces, as are those in the angle of taller houses. */
function takesRoofs(bare: Columns): boolean {
  const filled = bare.filter(({ lower }) => lower).length;
  return !bare.some(hangs) && (filled < 3 || (filled === 3 && !bare.some(({ upper }) => upper)));
}
