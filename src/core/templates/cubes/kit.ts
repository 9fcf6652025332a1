/** What a template for cubes says. kit-tiles.ts works out the modules from it. */
import type { Socket } from '../../document/model';
import type { Color } from '../../pixels/color';
import type { Column, Columns, Spot } from './columns';

/** The lowest level has modules of its own, which hold the sea. */
export type Tier = 'sea' | 'land';

export const AIR_SOCKET: Socket = { id: 'air', color: '#cfe3ee', walkable: false };
export const SEABED_SOCKET: Socket = { id: 'seabed', color: '#2f6f8f', walkable: false };
export const STAIRS_SOCKET: Socket = { id: 'stairs', color: '#f2b441', walkable: true };

export interface Kit {
  readonly sockets: readonly Socket[];
  /** The socket of a block where it does not face the air. */
  readonly inside: string;
  /** The socket of a block in the sea. */
  readonly foundation: string;
  /** For the tileset's palette. */
  readonly colors: readonly Color[];
  /** The ways in which one column of a bare module may be finished. */
  finishes(bare: Columns, at: number, tier: Tier): Column[];
  /** What its modules are called, in the order in which they are listed. */
  readonly nouns: readonly string[];
  nounOf(columns: Columns, tier: Tier): string;
  /** Tells apart the modules of one shape. */
  finishOf?(columns: Columns): string;
  /** Of each variant. */
  weight(columns: Columns, tier: Tier): number;
  paint(spot: Spot, tier: Tier): Color;
  readonly ornaments: readonly Ornament[];
}

/** One coordinate, or the first and the last. */
export type VoxelRange = number | readonly [first: number, last: number];
/** Later boxes cover earlier ones, and a clear one cuts a hole. */
export type Cuboid = readonly [x: VoxelRange, y: VoxelRange, z: VoxelRange, color: Color];

/** Gives the modules of one shape an alternative, with something more drawn on it. */
export interface Ornament {
  readonly name: string;
  readonly tiers: readonly Tier[];
  /** See `shapeOf`. Of the ways to turn it, the one with the highest digits first. */
  readonly shape: string;
  /** By default it suits every finish. */
  readonly suits?: (columns: Columns) => boolean;
  /** How often it is chosen, for each time that the plain module is. */
  readonly odds: number;
  readonly tag?: string;
  readonly boxes: readonly Cuboid[];
  /** The modules on the next levels, into which its boxes reach. */
  readonly above?: readonly Columns[];
  /** The socket that holds the first of those on. By default, one of its own. */
  readonly joint?: Socket;
}

/** The colour of the last box that holds a voxel. */
export function colorIn(
  boxes: readonly Cuboid[],
  x: number,
  y: number,
  z: number,
): Color | undefined {
  const holds = (span: VoxelRange, at: number): boolean =>
    typeof span === 'number' ? span === at : span[0] <= at && at <= span[1];
  return boxes.findLast((box) => holds(box[2], z) && holds(box[0], x) && holds(box[1], y))?.[3];
}
