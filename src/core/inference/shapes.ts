/** Finds the symmetry of art, and tiles that are turned or mirrored copies of one another. */
import { isBig } from '../document/footprint';
import type { Tile, Tileset } from '../document/model';
import { edgesHaveSymmetry } from '../document/segments';
import { useKeys } from '../document/tile-uses';
import { canonicalOrientation, variantOrientations } from '../document/variants';
import type { Orientation, OrientationSet, Symmetry } from '../grid/cell-type';
import { isQuarterTurn, SQUARE } from '../grid/square/square-cell';
import { orientRaster, sameRaster } from '../pixels/raster';
import type { Raster } from '../pixels/raster';
import { RasterMap } from '../pixels/raster-caches';

export interface TileCopy {
  readonly tile: Tile;
  /** The orientation of the original that it shows. */
  readonly orientation: Orientation;
}

/** A tile with the symmetry and orientations that let it replace its copies. */
export interface CopyGroup extends Pick<Tile, 'symmetry' | 'orientations'> {
  readonly original: Tile;
  readonly copies: readonly TileCopy[];
}

export interface ShapeOptions {
  readonly findsSymmetry: boolean;
  readonly mergesCopies: boolean;
  /** Whether every tile may be placed in every orientation. */
  readonly letsTurn: boolean;
}

/** Of two sets that give the same variants, the earlier is easier to picture. */
const PREFERRED_SETS = ['fixed', 'rotate', 'flip-x', 'flip-y', 'flips', 'all'] as const;

/** The groups of the tiles in `scope` that have copies, or a new symmetry or orientations. */
export function findCopyGroups(
  tileset: Tileset,
  scope: ReadonlySet<string>,
  { findsSymmetry, mergesCopies, letsTurn }: ShapeOptions,
): CopyGroup[] {
  const { width, height } = tileset.tileSize;
  const sets = PREFERRED_SETS.filter(
    (set) => width === height || !SQUARE.orientationSets[set].some(isQuarterTurn),
  );
  const possible = SQUARE.orientationSets[sets.at(-1)!];
  const useOf = useKeys(tileset);
  const seen = new RasterMap<{ original: Tile; copies: TileCopy[]; orientation: Orientation }>();
  const groups: { original: Tile; copies: TileCopy[] }[] = [];

  for (const tile of tileset.tiles.filter(({ id }) => scope.has(id))) {
    const art = mergesCopies && useOf(tile) ? soleArt(tile) : undefined;
    const match = art && seen.get(art);
    if (match && useOf(match.original) === useOf(tile)) {
      match.copies.push({ tile, orientation: match.orientation });
      continue;
    }
    const group = { original: tile, copies: [] };
    groups.push(group);
    for (const orientation of art ? possible : []) {
      seen.getOrInsert(orientRaster(art!, orientation), { ...group, orientation });
    }
  }

  return groups.flatMap(({ original, copies }) => {
    const symmetry = findsSymmetry || copies.length > 0 ? symmetryOf(original) : original.symmetry;
    const needed = [{ tile: original, orientation: 0 as const }, ...copies].flatMap((copy) =>
      SQUARE.orientationSets[copy.tile.orientations].map((placed) =>
        SQUARE.compose(copy.orientation, placed),
      ),
    );
    const orientations = smallestSet(
      [original.orientations, ...sets],
      symmetry,
      letsTurn ? possible : needed,
    );
    const isSame = symmetry === original.symmetry && orientations === original.orientations;
    return isSame && copies.length === 0 ? [] : [{ original, copies, symmetry, orientations }];
  });
}

/** The tile's art, if its variants are only that art turned and mirrored. */
function soleArt(tile: Tile): Raster | undefined {
  const { image, images, passages, symmetry } = tile;
  // A big tile's holes, blocked cells and links to a sheet hold only as it is drawn.
  if (isBig(tile)) return undefined;
  return image && !images && !passages && hasSymmetry(image, symmetry) ? image : undefined;
}

function hasSymmetry(art: Raster, symmetry: Symmetry): boolean {
  return SQUARE.symmetries[symmetry].every((turn) => sameRaster(art, orientRaster(art, turn)));
}

function symmetryOf(tile: Tile): Symmetry {
  const art = soleArt(tile);
  if (!art) return tile.symmetry;
  const same = SQUARE.symmetries.full.filter((turn) => sameRaster(art, orientRaster(art, turn)));
  const symmetry = Object.keys(SQUARE.symmetries).find(
    (name) => SQUARE.symmetries[name].join() === same.join(),
  )!;
  return edgesHaveSymmetry(SQUARE, { edges: tile.edges, symmetry }) ? symmetry : tile.symmetry;
}

/** The first of the sets with the fewest variants that include those needed. */
function smallestSet(
  sets: readonly OrientationSet[],
  symmetry: Symmetry,
  needed: readonly Orientation[],
): OrientationSet {
  const sizeOf = (orientations: OrientationSet): number =>
    variantOrientations(SQUARE, { orientations, symmetry }).length;
  return sets
    .filter((orientations) =>
      needed.every(
        (turn) => canonicalOrientation(SQUARE, { orientations, symmetry }, turn) !== undefined,
      ),
    )
    .reduce((best, other) => (sizeOf(other) < sizeOf(best) ? other : best));
}
