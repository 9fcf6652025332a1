/**
 * What the checks need of a picture, in some 200 bytes, so that art need not be sent to the host.
 */
import { artTurnsOf } from '../../art/art-turns';
import type { ArtTurns } from '../../art/art-turns';
import { rimOf } from '../../art/edges/cell-rim';
import { profileOf, squaredDistance, toneDistance } from '../../art/edges/edge-profile';
import type { Tone } from '../../art/edges/edge-profile';
import { groupsOf } from '../../collections';
import { convertArt } from '../../document/images';
import type { Tile, Tileset } from '../../document/model';
import { isBig } from '../../document/tiles/footprint';
import { projectionOf } from '../../document/tiles/projection';
import type { ArtSetting } from '../../document/tiles/projection';
import type { CellType, Orientation, Side } from '../../grid/cell-type';
import { cellTypeOf } from '../../grid/grids';
import { Memo } from '../../memo';
import { clamp } from '../../numbers';
import { CLEAR } from '../../pixels/color';
import type { Color } from '../../pixels/color';
import type { Raster } from '../../pixels/raster';
import { modelHashes } from './model-hashes';
import { findTurnedCopies } from './turned-copies';

export interface ArtDigest {
  /** By orientation: a hash of the picture laid that way. */
  readonly hashes: Float64Array;
  /** It was made from another tile's art by a turn that loses pixels, and has that art's hashes. */
  readonly isResampled?: boolean;
  /** The stretches of all sides, clockwise from the first. A cube's art has none. */
  readonly rim: Uint8Array;
}

/** A piece of an edge: the four channels of its tone, then its grain. */
type Stretch = Tone;
/** Clockwise round the tile. */
export type EdgeDigest = readonly Stretch[];

const GRAIN = 4;
const STRETCH_BYTES = 5;
const STRETCHES = profileOf([CLEAR]).length;
const EDGE_BYTES = STRETCHES * STRETCH_BYTES;
/** A step in tone that is no larger than this is hard to see in a map. */
const FAINT = 12;
/** How much larger a step may be in painted art, in multiples of its mean grain. */
const PAINTED_SLACK = 7;
/** How much larger where the two edges have grain, in multiples of that. */
const GRAIN_SLACK = 1.5;

export function isDigestFor(cellType: CellType, { hashes, rim }: ArtDigest): boolean {
  return (
    hashes.length === cellType.orientations.length &&
    rim.length === (cellType.isSolid ? 0 : cellType.sides.length * EDGE_BYTES)
  );
}

export function digestTileset(tileset: Tileset): Tileset<ArtDigest> {
  const { tiles } = tileset;
  const copies = findTurnedCopies(tileset);
  const digestOf = (tile: Tile, art: Raster, seen?: Orientation): ArtDigest => {
    const [own, copy] = [
      digestArt(tileset, tile, art, seen),
      art === tile.image && copies.get(tile),
    ];
    if (!copy) return own;
    const { hashes } = digestOf(copy.original, copy.original.image!);
    const turned = hashes.map((_, turn) => hashes[cellTypeOf(tileset).compose(copy.turn, turn)]);
    return { ...own, hashes: turned, isResampled: true };
  };
  return convertArt<Raster, ArtDigest>(
    tileset,
    (art, index, [name, key]) => digestOf(tiles[index], art, name === 'images' ? Number(key) : 0),
    (model, index) => ({ hashes: modelHashes(tileset, tiles[index], model), rim: NO_RIM }),
  );
}

const NO_RIM = new Uint8Array();
const digests = new Memo<Raster, ArtDigest>(2);

/** Of a tile's art for one orientation. Each picture is read once. */
export function digestArt(
  setting: ArtSetting,
  tile: Tile,
  art: Raster,
  seen: Orientation = 0,
): ArtDigest {
  const turns = artTurnsOf(setting, tile, seen);
  return digests.of(art, [turns], () => {
    const { whole } = turns;
    if (whole.footprint.cellType.isSolid) return { hashes: hashTurns(turns, art), rim: NO_RIM };
    const rim = rimOf(projectionOf(setting));
    const ground = isBig(tile) ? art : rim.bared(art);
    const stretches = whole.footprint.cellType.sides.flatMap((side) => {
      const cells = whole.footprint.outermostCells(side).filter((cell) => cell !== undefined);
      const lines = [0, 1, 2].map((depth) =>
        cells.flatMap((cell) => rim.line(ground, side, depth, whole.cornerOf(cell))),
      );
      return stretchesOf(lines, rim.slipOn(side));
    });
    return { hashes: hashTurns(turns, art), rim: Uint8Array.from(stretches.flat(), Math.round) };
  });
}

/**
 * A turn that is not exact is hashed as an exact one and what is left over, so that mirrored copies
 * share all their hashes. So do the orientations in which the art looks the same.
 */
function hashTurns(turns: ArtTurns, art: Raster): Float64Array {
  const { cellType } = turns.whole.footprint;
  const { orientations } = cellType;
  const exact = orientations.map((turn) =>
    turns.of(turn).isExact ? hashPixels(turns.whole.orient(art, turn)) : undefined,
  );
  if (cellType.fillsBox) return Float64Array.from(exact, (hash) => hash!);
  const hashOf = (turn: Orientation): number => {
    const exactPart = (rest: Orientation): number | undefined =>
      exact[cellType.compose(turn, cellType.inverse(rest))];
    const rest = orientations.find((it) => exactPart(it) !== undefined)!;
    return Math.abs(exactPart(rest)! - rest);
  };
  const same = cellType.symmetries[turns.symmetryOf(art)];
  return Float64Array.from(orientations, (turn) =>
    Math.min(...same.map((first) => hashOf(cellType.compose(first, turn)))),
  );
}

export function edgeDigests(
  cellType: CellType,
  { rim }: ArtDigest,
  orientation: Orientation,
): Record<Side, EdgeDigest> {
  const drawn = cellType.bySide((side) =>
    Array.from({ length: STRETCHES }, (_, stretch) => {
      const start = (cellType.directionOf(side) * STRETCHES + stretch) * STRETCH_BYTES;
      return [...rim.subarray(start, start + STRETCH_BYTES)];
    }),
  );
  return cellType.orientEdges(drawn, orientation);
}

/** The same for edges that look just the same. */
function edgeKey(edge: EdgeDigest): string {
  return String.fromCharCode(...edge.flatMap((stretch) => stretch.slice(0, GRAIN)));
}

/** Edges packed side by side, since painted art has millions of pairs to compare. */
export class EdgeTable {
  private readonly bytes: Uint8Array;

  constructor(edges: readonly EdgeDigest[]) {
    this.bytes = new Uint8Array(edges.length * EDGE_BYTES);
    edges.forEach((edge, row) =>
      edge.forEach((stretch, at) => this.bytes.set(stretch, row * EDGE_BYTES + at * STRETCH_BYTES)),
    );
  }

  /** Whether two edges that run the same way differ by more than their textures account for. */
  differs(row: number, other: EdgeTable, otherRow: number, tolerance: number): boolean {
    const a = this.bytes;
    const b = other.bytes;
    const end = (row + 1) * EDGE_BYTES;
    let to = otherRow * EDGE_BYTES;
    for (let from = row * EDGE_BYTES; from < end; from += STRETCH_BYTES, to += STRETCH_BYTES) {
      const squared = squaredDistance(
        a[from] - b[to],
        a[from + 1] - b[to + 1],
        a[from + 2] - b[to + 2],
        a[from + 3] - b[to + 3],
      );
      const slack = GRAIN_SLACK * (a[from + GRAIN] + b[to + GRAIN]);
      if (Math.sqrt(squared) > tolerance + slack) return true;
    }
    return false;
  }
}

/**
 * Pixel art repeats its edges from tile to tile, so even a small step is a mistake. In painted art
 * no two edges are alike, and the texture hides more. `tiles` has the pictures of each tile.
 */
export function toleranceFor(cellType: CellType, tiles: readonly (readonly ArtDigest[])[]): number {
  const edges = tiles.flatMap((digests, tile) =>
    digests.flatMap((digest) =>
      Object.values(edgeDigests(cellType, digest, 0)).map((edge) => ({ edge, tile })),
    ),
  );
  const repeated = groupsOf(edges, ({ edge }) => [edge, edge.toReversed()].map(edgeKey).sort()[0])
    .filter((alike) => alike.some(({ tile }) => tile !== alike[0].tile))
    .flat();
  if (2 * repeated.length >= edges.length) return FAINT;
  const grains = edges.flatMap(({ edge }) => edge.map((stretch) => stretch[GRAIN]));
  return FAINT + (PAINTED_SLACK * grains.reduce((sum, grain) => sum + grain)) / grains.length;
}

/**
 * Grain is the change in tone from row to row, as in a texture or along a slanting line. It is the
 * lesser of two steps, so that one wrong row does not raise its own tolerance. It also allows
 * for an edge that lies `slip` of its pixels to either hand.
 */
function stretchesOf(lines: readonly Color[][], slip: number): Stretch[] {
  const [outer, middle, inner] = lines.map(profileOf);
  const [line] = lines;
  const slipped = (slip > 0 ? [-slip, slip] : []).map((by) =>
    profileOf(line.map((_, at) => line[clamp(at + by, 0, line.length - 1)])),
  );
  return outer.map((tone, at) => {
    const grain = Math.min(toneDistance(tone, middle[at]), toneDistance(middle[at], inner[at]));
    const shift = Math.max(0, ...slipped.map((profile) => toneDistance(tone, profile[at])));
    // Two edges meet, and each brings half of the slack.
    return [...tone, grain + shift / (2 * GRAIN_SLACK)];
  });
}

/** 53 bits, so that two of the most pictures a set can have are most unlikely to share one. */
function hashPixels({ width, pixels }: Raster): number {
  let [high, low] = [width, width];
  for (const color of pixels) {
    high = Math.imul(high ^ color, 0x9e3779b1);
    high ^= high >>> 15;
    low = Math.imul(low + color + 1, 0x85ebca6b);
    low ^= low >>> 13;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
