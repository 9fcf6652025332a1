/** The alternatives to a town's plain modules. A shape's first two columns are its northern half. */
import { CLEAR, shade } from '../../pixels/color';
import type { Color } from '../../pixels/color';
import { MODULE_SIZE, STOREY } from './columns';
import type { Column, Columns } from './columns';
import { FINISHES, ROOFS, SEA_LEVEL, TERRACE } from './house-art';
import { STAIRS_SOCKET } from './kit';
import type { Cuboid, Ornament } from './kit';
import { PAINTS } from './paints';
import { broadleaf, bush, hull, lathed, OPEN_AIR, seaOrnaments } from './props';

const [PLAIN] = FINISHES;
const PLAIN_TERRACE: Column = { lower: true, upper: false, wall: PLAIN.id, top: TERRACE };

function isPlain(columns: Columns): boolean {
  return columns.every(({ wall }) => FINISHES.slice(1).every(({ id }) => id !== wall));
}

function isAllTerrace(columns: Columns): boolean {
  return columns.every(({ top = TERRACE }) => top === TERRACE);
}

/** Steps that climb eastwards along a wall, from `z` up. */
function flight(x: number, z: number, steps: number): Cuboid[] {
  return Array.from({ length: steps }).flatMap((_, at): Cuboid[] => [
    [x + at, [8, 11], [z, z + at], PLAIN.plaster],
    [x + at, [8, 11], z + at, shade(PAINTS.deck, at % 2 === 0 ? -0.12 : 0)],
  ]);
}

function canopy(z: number, color: Color): Cuboid[] {
  return [4, 5, 6, 7, 8, 9, 10, 11].flatMap((x): Cuboid[] => {
    const stripe = x % 2 === 0 ? color : PAINTS.trim;
    return [
      [x, [8, 9], z, stripe],
      [x, [10, 11], z - 1, stripe],
    ];
  });
}

function pot(x: number, y: number): Cuboid[] {
  return [[[x - 1, x], [y - 1, y], STOREY, ROOFS.tiles], ...bush(x, y, STOREY + 1)];
}

export const HOUSE_ORNAMENTS: readonly Ornament[] = [
  {
    name: 'stairs',
    tag: 'stairs',
    tiers: ['sea', 'land'],
    shape: '2211',
    suits: isPlain,
    odds: 6,
    joint: STAIRS_SOCKET,
    above: [[PLAIN_TERRACE, PLAIN_TERRACE, ...OPEN_AIR.slice(2)]],
    boxes: [
      ...flight(2, STOREY, MODULE_SIZE.levels),
      [[11, 13], 7, [3 * STOREY, 3 * STOREY + 1], CLEAR],
    ],
  },
  {
    name: 'water steps',
    tiers: ['sea'],
    shape: '1100',
    odds: 0.15,
    boxes: [
      [[3, 7], [8, 10], SEA_LEVEL, PAINTS.flags],
      ...[0, 1, 2].map((at): Cuboid => [[7 + at, 12], [8, 10], SEA_LEVEL + 1 + at, PAINTS.coping]),
      [[7, 12], [8, 10], SEA_LEVEL, PAINTS.weed],
      [12, 7, STOREY, CLEAR],
    ],
  },
  {
    name: 'moored boat',
    tiers: ['sea'],
    shape: '1100',
    odds: 0.22,
    boxes: hull(12, SEA_LEVEL, PAINTS.needles),
  },
  {
    name: 'cargo',
    tiers: ['sea'],
    shape: '1100',
    odds: 0.15,
    boxes: [
      [[5, 7], [3, 5], [6, 8], PAINTS.plank],
      [[5, 7], [3, 5], 7, PAINTS.wood],
      [[9, 10], [4, 5], [6, 7], PAINTS.wood],
    ],
  },
  {
    name: 'lamp',
    tiers: ['sea'],
    shape: '1000',
    odds: 0.8,
    boxes: [
      [6, 6, [6, 11], PAINTS.iron],
      [6, 6, 10, PAINTS.lamp],
    ],
  },
  {
    name: 'shop',
    tiers: ['sea'],
    shape: '2211',
    odds: 0.5,
    boxes: [
      ...canopy(11, PAINTS.red),
      [[5, 10], [9, 10], 6, PAINTS.wood],
      [[5, 7], [9, 10], 7, PAINTS.leaves],
      [[8, 10], [9, 10], 7, PAINTS.lamp],
    ],
  },
  {
    name: 'tree',
    tiers: ['sea', 'land'],
    shape: '1111',
    odds: 0.4,
    above: [OPEN_AIR],
    boxes: [...lathed(8, 8, 5, [3], () => PAINTS.turf), ...broadleaf(8, 8)],
  },
  {
    name: 'parasol',
    tiers: ['sea', 'land'],
    shape: '1111',
    odds: 0.3,
    boxes: [
      [[7, 8], [7, 8], [6, 9], PAINTS.wood],
      ...lathed(8, 8, 7, [2], () => PAINTS.trim),
      ...lathed(8, 8, 10, [4.2, 2.4], (at) => (at === 0 ? PLAIN.shutters : PAINTS.trim)),
    ],
  },
  {
    name: 'fountain',
    tiers: ['sea'],
    shape: '1111',
    odds: 0.12,
    boxes: [
      ...lathed(8, 8, 6, [5], () => PAINTS.trim),
      ...lathed(8, 8, 6, [3.8], () => PAINTS.shallows),
      ...lathed(8, 8, 7, [1, 1, 2, 1], (at) => (at < 3 ? PAINTS.coping : PAINTS.foam)),
    ],
  },
  {
    name: 'potted bush',
    tiers: ['land'],
    shape: '1000',
    suits: isAllTerrace,
    odds: 0.6,
    boxes: pot(4, 4),
  },
  {
    name: 'flower bed',
    tiers: ['land'],
    shape: '1100',
    suits: isAllTerrace,
    odds: 0.3,
    boxes: [
      [[4, 11], [5, 6], 6, ROOFS.tiles],
      [[4, 11], [5, 7], 7, PAINTS.leaves],
      [[5, 8], [6, 8], [7, 8], PAINTS.blossom],
      [[6, 7], 8, [4, 6], PAINTS.blossom],
      [[8, 9], 8, [5, 7], PAINTS.leaves],
    ],
  },
  {
    name: 'chimney',
    tiers: ['land'],
    shape: '1000',
    suits: (columns) => !isAllTerrace(columns),
    odds: 0.15,
    boxes: [
      [[3, 4], [3, 4], [7, 10], PAINTS.trim],
      [[3, 4], [3, 4], 11, PAINTS.soot],
    ],
  },
  ...seaOrnaments(SEA_LEVEL),
];
