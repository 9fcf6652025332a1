/** Marching-cubes terrain: a sea with beaches, and cliffs with stairs between their terraces. */
import { CLEAR, shade, toHex } from '../../pixels/color';
import { hangs, isOdd, isTop, MODULE_SIZE, shapeOf, STOREY } from './columns';
import type { Column, Columns } from './columns';
import { STAIRS_SOCKET } from './kit';
import type { Cuboid, Kit, Ornament, Tier } from './kit';
import { paintLand, SEA_LEVEL } from './land-art';
import { PAINTS } from './paints';
import { broadleaf, bush, conifer, lathed, OPEN_AIR, seaOrnaments } from './props';

export const ROCK = 'rock';
export const SAND = 'sand';
const GRASS = 'grass';
const MEADOW: Column = { lower: true, upper: false, top: GRASS };

/** A flight that climbs northwards. Its lower half stands out from the cliff, and the rest is cut in. */
const STAIRS: readonly Cuboid[] = [
  [[6, 9], [0, 2], 3 * STOREY - 1, PAINTS.path],
  ...Array.from({ length: MODULE_SIZE.levels }).flatMap((_, at): Cuboid[] => {
    const [y, z] = [13 - at, STOREY + at];
    return [
      [[5, 10], y, [z, 3 * STOREY], CLEAR],
      [[4, 11], y, [STOREY, z], PAINTS.chalk],
      [[5, 10], y, z, at % 2 === 0 ? PAINTS.plank : shade(PAINTS.plank, 0.2)],
    ];
  }),
];

function boulder(x: number, y: number, z: number, radii: readonly number[]): Cuboid[] {
  return lathed(x, y, z, radii, (at) => shade(PAINTS.stone, 0.12 * at));
}

function tree(name: string, shape: string, odds: number, boxes: readonly Cuboid[]): Ornament {
  return { name, tag: 'tree', tiers: ['land'], shape, odds, boxes, above: [OPEN_AIR] };
}

const ORNAMENTS: readonly Ornament[] = [
  {
    name: 'stairs',
    tag: 'stairs',
    tiers: ['sea', 'land'],
    shape: '2211',
    odds: 0.1,
    joint: STAIRS_SOCKET,
    above: [[MEADOW, MEADOW, ...OPEN_AIR.slice(2)]],
    boxes: STAIRS,
  },
  tree('oak', '1111', 0.25, [...broadleaf(7, 8), ...bush(13, 4)]),
  tree('pines', '1111', 0.35, [...conifer(5, 6), ...conifer(12, 11, 3)]),
  tree('cliff pine', '1100', 0.12, conifer(7, 4, 3)),
  tree('corner pine', '1110', 0.15, conifer(11, 5)),
  {
    name: 'flowers',
    tiers: ['land'],
    shape: '1111',
    odds: 0.35,
    boxes: [
      ...lathed(6, 9, STOREY - 1, [4], () => shade(PAINTS.grass, 0.12)),
      [4, 8, STOREY, PAINTS.trim],
      [7, 11, STOREY, PAINTS.lamp],
      [8, 7, STOREY, PAINTS.trim],
      [12, 3, [STOREY, STOREY + 1], PAINTS.turf],
      [13, 3, STOREY, PAINTS.turf],
    ],
  },
  {
    name: 'bushes',
    tiers: ['land'],
    shape: '2111',
    odds: 0.3,
    boxes: [...bush(10, 4), ...bush(12, 7, STOREY - 1)],
  },
  {
    name: 'scree',
    tiers: ['sea', 'land'],
    shape: '2221',
    odds: 0.4,
    boxes: boulder(6, 10, STOREY, [2.8, 2.4, 1]),
  },
  {
    name: 'skerry',
    tiers: ['sea'],
    shape: '0000',
    odds: 0.012,
    boxes: [
      ...lathed(7, 8, SEA_LEVEL - 1, [6], () => PAINTS.shallows),
      ...lathed(7, 8, SEA_LEVEL - 1, [4.2], () => PAINTS.foam),
      ...boulder(7, 8, SEA_LEVEL, [3.2, 2.8, 2, 1]),
      ...boulder(11, 11, SEA_LEVEL, [1, 1]),
    ],
  },
  ...seaOrnaments(SEA_LEVEL),
];

function nounOf(columns: Columns, tier: Tier): string {
  const [onLand, atSea] = columns.some(hangs)
    ? ['overhang', 'sea cave']
    : columns.some(({ upper }) => upper)
      ? ['cliff', 'sea cliff']
      : columns.some(isTop)
        ? ['meadow', 'beach']
        : ['air', 'sea'];
  return tier === 'sea' ? atSea : onLand;
}

/** Level ground, open air and solid rock are the likeliest. */
function weightOf(columns: Columns): number {
  if (isOdd(columns)) return 0.01;
  return new Set(shapeOf(columns)).size === 1 ? 1 : 0.3;
}

export const LAND_KIT: Kit = {
  sockets: [
    { id: ROCK, color: toHex(PAINTS.stone), walkable: false },
    { id: SAND, color: toHex(PAINTS.sand), walkable: true },
    { id: GRASS, color: toHex(PAINTS.turf), walkable: true },
  ],
  inside: ROCK,
  foundation: ROCK,
  colors: Object.values(PAINTS),
  finishes: (bare, at, tier) => [
    isTop(bare[at]) ? { ...bare[at], top: tier === 'sea' ? SAND : GRASS } : bare[at],
  ],
  nouns: ['cliff', 'meadow', 'sea cliff', 'beach', 'sea', 'overhang', 'sea cave', 'air'],
  nounOf,
  weight: weightOf,
  paint: paintLand,
  ornaments: ORNAMENTS,
};
