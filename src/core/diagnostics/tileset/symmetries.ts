import type { Tile } from '../../document/model';
import { passagesHaveSymmetry } from '../../document/passages';
import { edgesHaveSymmetry } from '../../document/segments';
import { variantOrientations } from '../../document/variants';
import type { Symmetry } from '../../grid/cell-type';
import { counted } from '../../words';
import { placesOfTiles } from '../diagnostic';
import type { Diagnostic, Severity, TilePlace } from '../diagnostic';
import { quoted } from '../phrases';
import { edgeDigests, edgesDiffer } from './art-digest';
import type { ArtDigest } from './art-digest';
import type { CheckContext } from './context';

export function findFalseSymmetries(context: CheckContext): Diagnostic[] {
  return context.tileset.tiles.flatMap((tile): Diagnostic[] => {
    context.checkpoint();
    const denial = tile.symmetry === 'none' ? undefined : findDenial(context, tile);
    if (!denial) return [];
    const symmetry = trueSymmetry(context, tile);
    const lost = lostVariants(context, tile, symmetry);
    return [
      {
        kind: 'false-symmetry',
        severity: denial.severity,
        message: `${quoted(tile.id)} has symmetry “${tile.symmetry}”, but its ${denial.witness} not.`,
        advice:
          lost > 0
            ? `With “${symmetry}” it would have ${counted(lost, 'more variant')}.`
            : `Its true symmetry is “${symmetry}”.`,
        places: placesOfTiles([tile.id], denial.part),
        fixes: [{ kind: 'set-symmetry', tileId: tile.id, symmetry }],
      },
    ];
  });
}

/** The largest that the sockets, the passages and every pixel of the shared art bear out. */
export function trueSymmetry(
  { tileset, cellType, orientations }: CheckContext,
  tile: Tile<ArtDigest>,
): Symmetry {
  const { image, images } = tile;
  const { symmetries } = cellType;
  const claimed = symmetries[tile.symmetry];
  const largestFirst = Object.keys(symmetries).sort(
    (a, b) => symmetries[b].length - symmetries[a].length,
  );
  return largestFirst.find(
    (symmetry) =>
      cellType.symmetries[symmetry].every(
        (turn) =>
          orientations.includes(turn) &&
          image?.prints[turn] === image?.prints[0] &&
          // Variants with art of their own must stay apart.
          (!images || claimed.includes(turn)),
      ) &&
      edgesHaveSymmetry(cellType, { ...tile, symmetry }) &&
      passagesHaveSymmetry(cellType, { ...tile, symmetry }, tileset.sockets),
  )!;
}

interface Denial {
  readonly severity: Severity;
  readonly witness: string;
  readonly part: TilePlace['part'];
}

function findDenial(context: CheckContext, tile: Tile<ArtDigest>): Denial | undefined {
  const { cellType } = context;
  if (!edgesHaveSymmetry(cellType, tile)) {
    return { severity: 'error', witness: 'sockets do', part: 'sockets' };
  }
  if (!passagesHaveSymmetry(cellType, tile, context.tileset.sockets)) {
    return { severity: 'warning', witness: 'passages do', part: 'passages' };
  }
  // Art is drawn for each variant just because turning it would not do.
  const { image, images } = tile;
  if (!image || images) return undefined;
  const broken = cellType.symmetries[tile.symmetry].filter(
    (turn) => context.orientations.includes(turn) && image.prints[turn] !== image.prints[0],
  );
  if (broken.length === 0) return undefined;

  const drawn = edgeDigests(image, 0);
  const showsAtEdges = broken.some((turn) => {
    const turned = edgeDigests(image, turn);
    return cellType.sides.some((side) => edgesDiffer(drawn[side], turned[side], context.tolerance));
  });
  if (showsAtEdges) return { severity: 'warning', witness: 'edge pixels do', part: 'art' };
  // A lopsided tree that never turns loses nothing by being called symmetric.
  if (lostVariants(context, tile, trueSymmetry(context, tile)) <= 0) return undefined;
  return { severity: 'note', witness: 'art does', part: 'art' };
}

function lostVariants(
  { cellType }: CheckContext,
  tile: Tile<ArtDigest>,
  symmetry: Symmetry,
): number {
  return (
    variantOrientations(cellType, { ...tile, symmetry }).length -
    variantOrientations(cellType, tile).length
  );
}
