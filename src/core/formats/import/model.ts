/** Another program's tileset or map once it is read: plain data with its art. */
import type { GameFile, GameLayer, GameMap, LevelCell } from '../../document/game-data';
import { stepsOf, turnOfSteps, turnsBySixths } from '../../document/game/game-turns';
import type { GameTileData } from '../../document/game/tile-digest';
import type { MapLayer, Marker, Socket } from '../../document/model';
import type { CellType, Orientation, OrientationSet } from '../../grid/cell-type';
import type { Tiling } from '../../grid/grid';
import { SQUARE } from '../../grid/square/square-cell';
import type { Point, Size } from '../../points';

/** Its art stands on the bottom left of the box round its cell. */
export interface StandingTile extends GameTileData {
  /** From there, in pixels. */
  readonly offset?: Point;
}

export interface ImportedTile extends StandingTile {
  readonly id: number;
  /** The id that the tile gets here. */
  readonly name: string;
  readonly probability: number;
  readonly tags: readonly string[];
  /** In a file that we exported, the variant whose art the tile shows. */
  readonly variant?: string;
}

export interface WangColor extends Socket {
  readonly probability: number;
}

export interface WangSet {
  readonly name: string;
  readonly type: 'corner' | 'edge' | 'mixed';
  /** The first stands for no colour. */
  readonly colors: readonly WangColor[];
  /** Indices into `colors`, clockwise from the top. Slots that the type does not use are 0. */
  readonly labels: readonly { readonly tile: number; readonly slots: readonly number[] }[];
  readonly warnings: readonly string[];
}

export interface ImportedTileset {
  readonly name: string;
  readonly tiles: readonly ImportedTile[];
  /** Of its sheet, if `tiles` are all the cells of one. */
  readonly columns?: number;
  /** If it tells of a grid that is not square. In a level, the level's holds. */
  readonly layout?: Pick<Tiling, 'grid'> & { readonly cell: LevelCell };
  readonly orientations: OrientationSet;
  readonly wangSets: readonly WangSet[];
  /** The whole path of its own file, if exported maps can refer to that. */
  readonly path?: string;
  readonly warnings: readonly string[];
}

/** One that the map does not use has no tiles. */
export interface MapTileset extends ImportedTileset {
  /** Without one, only objects show its tiles. */
  readonly firstGid?: number;
  /** The id of one of the map's `sources`. */
  readonly source?: string;
  /** Why it cannot be read, if no visible cell needs it. */
  readonly fault?: string;
}

export interface ImportedLayer {
  /** With its groups', as in "Town/Roofs". No two layers of a map have the same. */
  readonly id: string;
  readonly game: GameLayer;
  readonly locked?: boolean;
  /** Of a layer of tiles: global ids with their flip flags, for each cell of the map by rows. */
  readonly gids?: Uint32Array;
}

export interface ImportedMap extends Size, Tiling {
  readonly name: string;
  readonly cell: LevelCell;
  /** By rising `firstGid`. */
  readonly tilesets: readonly MapTileset[];
  /** The lowest first. */
  readonly layers: readonly ImportedLayer[];
  readonly markers: readonly Marker[];
  readonly game: GameMap;
  /** Their ids hold within this map. */
  readonly sources: readonly GameFile[];
  /** Those that an export of ours has left in the map's properties. */
  readonly settings: Partial<Pick<MapLayer, 'seed' | 'wrap'>>;
  readonly warnings: readonly string[];
}

/** A cell is one number, a gid: a tile's global id, with its flips in the top bits. */
const H = 0b100;
const V = 0b010;
const D = 0b001;
const FLAGS_BY_ORIENTATION = [0, H | D, H | V, V | D, H, H | V | D, V, D];
const FLAG_SHIFT = 29;
/** On hexagons, D turns by one sixth and this bit by two. */
const TWO_SIXTHS = 0x10000000;
const ID_MASK = 0x0fffffff;

export const NO_TILE = 0;

export function hasTiles(gids: Uint32Array | undefined): boolean {
  return gids?.some((gid) => gid !== NO_TILE) ?? false;
}

/** `turn` is a game turn on that cell type. */
export function toGid(id: number, turn: Orientation, cellType: CellType = SQUARE): number {
  const { first, sixths } = stepsOf(cellType, turn);
  const flags = FLAGS_BY_ORIENTATION[first] | (sixths === 1 ? D : 0);
  return ((flags << FLAG_SHIFT) | (sixths === 2 ? TWO_SIXTHS : 0) | id) >>> 0;
}

export function fromGid(
  gid: number,
  cellType: CellType = SQUARE,
): { id: number; orientation: Orientation } {
  const [id, flags] = [gid & ID_MASK, gid >>> FLAG_SHIFT];
  if (!turnsBySixths(cellType)) return { id, orientation: FLAGS_BY_ORIENTATION.indexOf(flags) };
  const first = FLAGS_BY_ORIENTATION.indexOf(flags & ~D);
  const sixths = (flags & D) + (gid & TWO_SIXTHS ? 2 : 0);
  return { id, orientation: turnOfSteps(cellType, { first, sixths }) };
}
