/** Finds the symmetry of art, and tiles that are turned or mirrored copies of one another. */
import { artTurnsOf } from '../art/art-turns';
import type { Tile, Tileset } from '../document/model';
import { useKeys } from '../document/tile-uses';
import { isBig } from '../document/tiles/footprint';
import { projectionOf } from '../document/tiles/projection';
import { edgesHaveSymmetry } from '../document/tiles/segments';
import { canonicalOrientation, variantOrientations } from '../document/tiles/variants';
import type { CellType, Orientation, OrientationSet, Symmetry } from '../grid/cell-type';
import { cellTypeOf } from '../grid/grids';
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
  const projection = projectionOf(tileset);
  const { cellType } = projection;
  const sets = PREFERRED_SETS.filter((set) => projection.canTake(set));
  const possible = cellType.orientationSets[sets.at(-1)!];
  /** Art that stands up must not be laid on its side. */
  const possibleFor = (tile: Tile): readonly Orientation[] => {
    const turns = artTurnsOf(tileset, tile);
    if (!tile.image || !turns.overhangs(tile.image)) return possible;
    return cellType.orientationSets['flip-x'].filter((turn) => turns.of(turn).isUpright);
  };
  const useOf = useKeys(tileset);
  const seen = new RasterMap<{ original: Tile; copies: TileCopy[]; orientation: Orientation }>();
  const groups: { original: Tile; copies: TileCopy[] }[] = [];

  for (const tile of tileset.tiles.filter(({ id }) => scope.has(id))) {
    const art = mergesCopies && useOf(tile) ? soleArt(tileset, tile) : undefined;
    const match = art && seen.get(art);
    if (match && useOf(match.original) === useOf(tile)) {
      match.copies.push({ tile, orientation: match.orientation });
      continue;
    }
    const group = { original: tile, copies: [] };
    groups.push(group);
    for (const orientation of art ? possibleFor(tile) : []) {
      seen.getOrInsert(projection.orient(art!, orientation), { ...group, orientation });
    }
  }

  return groups.flatMap(({ original, copies }) => {
    const symmetry =
      findsSymmetry || copies.length > 0 ? symmetryOf(tileset, original) : original.symmetry;
    const needed = [{ tile: original, orientation: 0 as const }, ...copies].flatMap((copy) =>
      cellType.orientationSets[copy.tile.orientations].map((placed) =>
        cellType.compose(copy.orientation, placed),
      ),
    );
    const orientations = smallestSet(
      cellType,
      [original.orientations, ...sets],
      symmetry,
      letsTurn ? [...needed, ...possibleFor(original)] : needed,
    );
    const isSame = symmetry === original.symmetry && orientations === original.orientations;
    return isSame && copies.length === 0 ? [] : [{ original, copies, symmetry, orientations }];
  });
}

/** The tile's art, if its variants are only that art turned and mirrored. */
function soleArt(tileset: Tileset, tile: Tile): Raster | undefined {
  const { image, images, passages, symmetry } = tile;
  // A big tile's holes, blocked cells and links to a sheet hold only as it is drawn.
  if (isBig(tile)) return undefined;
  if (!image || images || passages) return undefined;
  const turns = artTurnsOf(tileset, tile);
  const group = cellTypeOf(tileset).symmetries[symmetry];
  return group.every((turn) => turns.looksAlike(image, turn)) ? image : undefined;
}

function symmetryOf(tileset: Tileset, tile: Tile): Symmetry {
  const art = soleArt(tileset, tile);
  if (!art) return tile.symmetry;
  const symmetry = artTurnsOf(tileset, tile).symmetryOf(art);
  const agrees = edgesHaveSymmetry(cellTypeOf(tileset), { edges: tile.edges, symmetry });
  return agrees ? symmetry : tile.symmetry;
}

/** The first of the sets with the fewest variants that include those needed. */
function smallestSet(
  cellType: CellType,
  sets: readonly OrientationSet[],
  symmetry: Symmetry,
  needed: readonly Orientation[],
): OrientationSet {
  const sizeOf = (orientations: OrientationSet): number =>
    variantOrientations(cellType, { orientations, symmetry }).length;
  return sets
    .filter((orientations) =>
      needed.every(
        (turn) => canonicalOrientation(cellType, { orientations, symmetry }, turn) !== undefined,
      ),
    )
    .reduce((best, other) => (sizeOf(other) < sizeOf(best) ? other : best));
}
