/** Small things as boxes, which both templates put on their modules. */
import { CLEAR, shade } from '../../pixels/color';
import type { Color } from '../../pixels/color';
import { MODULE_SIZE, STOREY } from './columns';
import type { Columns } from './columns';
import type { Cuboid, Ornament, VoxelRange } from './kit';
import { PAINTS } from './paints';

export const OPEN_AIR: Columns = [0, 1, 2, 3].map(() => ({ lower: false, upper: false }));

/** Round the voxel corner at `x` and `y`, with a radius for each layer from `z` up. */
export function lathed(
  x: number,
  y: number,
  z: number,
  radii: readonly number[],
  colorOf: (layer: number) => Color,
): Cuboid[] {
  return radii.flatMap((radius, layer) =>
    Array.from({ length: Math.round(radius) }, (_, out): Cuboid => {
      const reach = Math.max(1, Math.round(Math.sqrt(radius ** 2 - (out + 0.5) ** 2)));
      return [[x - reach, x + reach - 1], [y - out - 1, y + out], z + layer, colorOf(layer)];
    }),
  );
}

export function broadleaf(x: number, y: number, color: Color = PAINTS.leaves): Cuboid[] {
  return [
    [[x - 1, x], [y - 1, y], [STOREY, STOREY + 3], PAINTS.beam],
    ...lathed(x, y, STOREY + 3, [2.8, 4, 4.4, 4.4, 4, 3.2, 2], (at) =>
      shade(color, 0.07 * (at >> 1) - 0.07),
    ),
  ];
}

export function conifer(x: number, y: number, skipped: number = 0): Cuboid[] {
  const radii = [4, 3.2, 2.2, 3.2, 2.8, 2, 2.8, 2, 1, 2, 1, 1].slice(skipped);
  return [
    [[x - 1, x], [y - 1, y], [STOREY, STOREY + 1], PAINTS.beam],
    ...lathed(x, y, STOREY + 2, radii, (at) => shade(PAINTS.needles, 0.05 * Math.floor(at / 3))),
  ];
}

export function bush(x: number, y: number, z: number = STOREY): Cuboid[] {
  return lathed(x, y, z, [2, 2, 1], (at) => shade(PAINTS.leaves, 0.08 * at));
}

/** It points east, and its middle lies between rows `y - 1` and `y`. */
export function hull(y: number, z: number, color: Color): Cuboid[] {
  const [keel, beam]: VoxelRange[] = [
    [y - 1, y],
    [y - 2, y + 1],
  ];
  return [
    [[3, 12], keel, z, color],
    [[3, 10], beam, z, color],
    [[3, 13], keel, z + 1, PAINTS.trim],
    [[3, 11], beam, z + 1, PAINTS.trim],
    [[4, 10], keel, z + 1, CLEAR],
    [[4, 10], keel, z, PAINTS.plank],
    [7, keel, z + 1, PAINTS.wood],
  ];
}

/** What floats on open water, whose surface is at `z`. */
export function seaOrnaments(z: number): Ornament[] {
  const afloat = { tiers: ['sea'], shape: '0000' } as const;
  const sailRows = MODULE_SIZE.levels - z - 3;
  return [
    {
      ...afloat,
      name: 'ripples',
      odds: 0.25,
      boxes: [
        [[2, 6], 4, z - 1, PAINTS.ripple],
        [[5, 7], 6, z - 1, PAINTS.ripple],
        [[10, 13], 12, z - 1, PAINTS.ripple],
      ],
    },
    {
      ...afloat,
      name: 'sailing boat',
      tag: 'boat',
      odds: 0.012,
      boxes: [
        ...hull(8, z, PAINTS.red),
        [9, 8, [z + 1, MODULE_SIZE.levels - 1], PAINTS.beam],
        ...Array.from({ length: sailRows }, (_, at): Cuboid => {
          const leech = 3 + Math.floor((6 * at) / sailRows);
          return [[leech, 8], 8, z + 3 + at, PAINTS.trim];
        }),
      ],
    },
  ];
}
