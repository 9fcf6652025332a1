import type { Tile } from '../../document/model';
import { footprintOn } from '../../document/tiles/footprint';
import { passagesHaveSymmetry } from '../../document/tiles/passages';
import { cornersHaveSymmetry, edgesHaveSymmetry } from '../../document/tiles/segments';
import { variantOrientations } from '../../document/tiles/variants';
import type { Orientation, Symmetry } from '../../grid/cell-type';
import { quotedSymmetry } from '../../grid/symmetry-names';
import { counted } from '../../words';
import { placesOfTiles } from '../diagnostic';
import type { Diagnostic, Severity, TilePlace } from '../diagnostic';
import { quoted } from '../phrases';
import { edgeDigests, EdgeTable } from './art-digest';
import type { ArtDigest } from './art-digest';
import type { CheckContext } from './context';

export function findFalseSymmetries(context: CheckContext): Diagnostic[] {
  return context.tileset.tiles.flatMap((tile): Diagnostic[] => {
    context.checkpoint();
    const asymmetry = tile.symmetry === 'none' ? undefined : findAsymmetry(context, tile);
    if (!asymmetry) return [];
    const symmetry = trueSymmetry(context, tile);
    const lost = lostVariants(context, tile, symmetry);
    const [claimed, found] = [tile.symmetry, symmetry].map((it) =>
      quotedSymmetry(context.cellType, it),
    );
    return [
      {
        kind: 'false-symmetry',
        severity: asymmetry.severity,
        message: `${quoted(tile.id)} has symmetry ${claimed}, but its ${asymmetry.subject} not.`,
        advice:
          lost > 0
            ? `With ${found} it would have ${counted(lost, 'more variant')}.`
            : `Its true symmetry is ${found}.`,
        places: placesOfTiles([tile.id], asymmetry.part),
        fixes: [{ kind: 'set-symmetry', tileId: tile.id, symmetry }],
        identity: { detail: `${tile.symmetry}, ${asymmetry.part}` },
      },
    ];
  });
}

/** The largest symmetry that the sockets, the passages, the corners and all of the shared art have. */
export function trueSymmetry(
  { tileset, cellType, orientations }: CheckContext,
  tile: Tile<ArtDigest>,
): Symmetry {
  const [{ images }, art] = [tile, tile.model ?? tile.image];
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
          art?.hashes[turn] === art?.hashes[0] &&
          // Variants with art of their own must stay apart.
          (!images || claimed.includes(turn)),
      ) &&
      !footprintOn(tileset, tile).faultWith(symmetry) &&
      edgesHaveSymmetry(cellType, { ...tile, symmetry }) &&
      cornersHaveSymmetry(cellType, { ...tile, symmetry }) &&
      passagesHaveSymmetry(cellType, { ...tile, symmetry }, tileset.sockets),
  )!;
}

interface Asymmetry {
  readonly severity: Severity;
  readonly subject: string;
  readonly part: TilePlace['part'];
}

function findAsymmetry(context: CheckContext, tile: Tile<ArtDigest>): Asymmetry | undefined {
  const { cellType } = context;
  if (!edgesHaveSymmetry(cellType, tile)) {
    return { severity: 'error', subject: 'sockets do', part: 'sockets' };
  }
  if (!cornersHaveSymmetry(cellType, tile))
    return { severity: 'error', subject: 'corners do', part: 'sockets' };
  if (!passagesHaveSymmetry(cellType, tile, context.tileset.sockets)) {
    return { severity: 'warning', subject: 'passages do', part: 'passages' };
  }
  // Separate art for each variant is not expected to be symmetric.
  const [{ model, images }, art] = [tile, tile.model ?? tile.image];
  if (!art || images || tile.empty) return undefined;
  const broken = cellType.symmetries[tile.symmetry].filter(
    (turn) => context.orientations.includes(turn) && art.hashes[turn] !== art.hashes[0],
  );
  if (broken.length === 0) return undefined;

  const edgesAt = (turn: Orientation): EdgeTable => {
    const edges = edgeDigests(cellType, art, turn);
    return new EdgeTable(cellType.sides.map((side) => edges[side]));
  };
  const showsAtEdges = (turn: Orientation): boolean => {
    const [drawn, turned] = [edgesAt(0), edgesAt(turn)];
    return cellType.sides.some((_, row) => drawn.differs(row, turned, row, context.tolerance));
  };
  if (!cellType.isSolid && broken.some(showsAtEdges))
    return { severity: 'warning', subject: 'edge pixels do', part: 'art' };
  // Asymmetric art is harmless if the false symmetry hides no variant.
  if (lostVariants(context, tile, trueSymmetry(context, tile)) <= 0) return undefined;
  return { severity: 'note', subject: model ? 'model does' : 'art does', part: 'art' };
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
