/** Tiles that one tile could stand for: the same art, sockets and passages, perhaps turned or mirrored. */
import { groupsOf } from '../../collections';
import type { Tile } from '../../document/model';
import { useKeys } from '../../document/tile-uses';
import { orientCorners } from '../../document/tiles/corners';
import { isBig } from '../../document/tiles/footprint';
import type { Segment } from '../../document/tiles/parts';
import { NO_PASSAGE } from '../../document/tiles/passages';
import { edgesHaveSymmetry } from '../../document/tiles/segments';
import {
  canonicalOrientation,
  parseVariantName,
  variantOrientations,
} from '../../document/tiles/variants';
import { ORIENTATION_SET_NAMES } from '../../grid/cell-type';
import type { Orientation } from '../../grid/cell-type';
import type { Merger } from '../../inference/merge';
import { counted } from '../../words';
import { placesOfTiles } from '../diagnostic';
import type { Diagnostic } from '../diagnostic';
import { quoted } from '../phrases';
import type { ArtDigest } from './art-digest';
import { shownArt } from './context';
import type { CheckContext } from './context';
import { trueSymmetry } from './symmetries';

type Shape = Pick<Tile, 'symmetry' | 'orientations'>;

export function findDuplicates(context: CheckContext): Diagnostic[] {
  const { tiles, rules } = context.tileset;
  const ruled = new Set(
    rules.flatMap(({ from, to }) => [from, to].map((name) => parseVariantName(name).tileId)),
  );
  const useOf = useKeys(context.tileset);
  // Rules and separate art are tied to orientations, so such a tile cannot be a turned copy.
  const isRigid = ({ id, images }: Tile<ArtDigest>): boolean =>
    ruled.has(id) || images !== undefined;

  const keyOf = (tile: Tile<ArtDigest>): string => {
    context.checkpoint();
    return JSON.stringify([
      useOf(tile),
      isRigid(tile) ? rigidKey(context, tile) : turningKey(context, tile),
    ]);
  };
  const candidates = tiles.filter(
    (tile) =>
      !isBig(tile) &&
      !tile.object &&
      !context.learnedTiles.has(tile.id) &&
      useOf(tile) &&
      edgesHaveSymmetry(context.cellType, tile),
  );
  // A merge keeps the first, which should have the better art.
  candidates.sort((a, b) => Number(!!a.image?.isResampled) - Number(!!b.image?.isResampled));
  return groupsOf(candidates, keyOf)
    .filter((group) => group.length > 1)
    .map((group) => diagnose(context, group, isRigid(group[0])));
}

function diagnose(
  context: CheckContext,
  group: readonly Tile<ArtDigest>[],
  isRigid: boolean,
): Diagnostic {
  const { cellType } = context;
  const [original, ...rest] = group;
  const signatures = new Map(
    context.orientations.map((turn) => [turn, signatureOf(context, original, turn)]),
  );
  const members = group.map((tile) => {
    const signature = signatureOf(context, tile, 0);
    return {
      tile,
      orientation: context.orientations.find((turn) => signatures.get(turn) === signature)!,
    };
  });
  const needed = members.flatMap(({ tile, orientation }) =>
    variantOrientations(cellType, tile).map((placed) => cellType.compose(orientation, placed)),
  );
  const { symmetry, orientations } = isRigid
    ? original
    : shapeFor(context, original, needed, signatures);
  const merger: Merger = {
    id: original.id,
    symmetry,
    orientations,
    copies: members.slice(1).map(({ tile, orientation }) => ({ id: tile.id, orientation })),
  };

  const distinct = new Set(needed.map((turn) => signatures.get(turn)));
  const gained = variantOrientations(cellType, merger)
    .map((turn) => signatures.get(turn))
    .filter((signature) => !distinct.has(signature)).length;
  const isTurned = merger.copies.some(({ orientation }) => orientation !== 0);
  const hasArt = Boolean(original.model ?? original.image ?? original.images);
  const ownSignatures = new Set(
    variantOrientations(cellType, original).map((turn) => signatures.get(turn)),
  );
  const addsNothing = distinct.size === ownSignatures.size;
  const ids = rest.map(({ id }) => id);
  const [first, ...others] = placesOfTiles(ids, 'art');
  const copy = `${isTurned ? 'turned or mirrored ' : ''}${ids.length > 1 ? 'copies' : 'copy'}`;
  return {
    kind: 'duplicate',
    // Tiles without art may yet be drawn differently, and a sheet often has each turn of a tile.
    severity: hasArt && addsNothing ? 'warning' : 'note',
    message: `${quoted(...ids)} ${ids.length > 1 ? 'are' : 'is a'} ${copy} of ${quoted(original.id)}.`,
    advice: [
      hasArt ? 'Art, sockets and rules are the same.' : 'They have the same sockets, and no art.',
      ...(gained > 0 ? [`As one tile they would gain ${counted(gained, 'variant')}.`] : []),
    ].join(' '),
    places: [{ ...first, beside: context.variantsOf(original.id)[0].name }, ...others],
    fixes: [{ kind: 'merge', merger }],
    identity: { tiles: group.map(({ id }) => id) },
  };
}

/** The tile's own shape if that shows all the needed faces; else the one with the fewest variants. */
function shapeFor(
  context: CheckContext,
  tile: Tile<ArtDigest>,
  needed: readonly Orientation[],
  signatures: ReadonlyMap<Orientation, string>,
): Shape {
  const { cellType } = context;
  const showsAll = (shape: Shape): boolean =>
    needed.every((turn) => {
      const shown = canonicalOrientation(cellType, shape, turn);
      return shown !== undefined && signatures.get(shown) === signatures.get(turn);
    });
  if (showsAll(tile)) return tile;
  const sets = ORIENTATION_SET_NAMES.filter((set) =>
    cellType.orientationSets[set].every((turn) => signatures.has(turn)),
  );
  const symmetry = trueSymmetry(context, tile);
  return sets
    .map((orientations) => ({ symmetry, orientations }))
    .filter(showsAll)
    .sort(
      (a, b) => variantOrientations(cellType, a).length - variantOrientations(cellType, b).length,
    )[0];
}

/** Without art there is no telling whether a turn would suit a tile, so only its own turns count. */
function turningKey(context: CheckContext, tile: Tile<ArtDigest>): string[] {
  const turns =
    (tile.model ?? tile.image) ? context.orientations : variantOrientations(context.cellType, tile);
  return [...new Set(turns.map((turn) => signatureOf(context, tile, turn)))].sort();
}

function rigidKey(context: CheckContext, tile: Tile<ArtDigest>): unknown[] {
  return context
    .variantsOf(tile.id)
    .map((variant) => [
      tile.symmetry,
      variant.orientation,
      signatureOf(context, tile, variant.orientation),
      context.cellType.sides.map((side) =>
        [...(context.rules.exceptionsOf(variant, side) ?? [])]
          .map(([{ index }, kind]) => `${kind} ${index}`)
          .sort(),
      ),
    ]);
}

/** Equal for two tiles exactly when their art, corners, sockets and passages are, in these orientations. */
function signatureOf(
  context: CheckContext,
  tile: Tile<ArtDigest>,
  orientation: Orientation,
): string {
  const shown = shownArt(context.tileset, tile, orientation);
  const art = tile.model?.hashes[orientation] ?? shown?.digest.hashes[shown.turn];
  const [drawn] = context.variantsOf(tile.id);
  const edges = context.cellType.orientEdges(drawn.edges, orientation);
  const passages = [NO_PASSAGE];
  const describe = ({ socket, passage }: Segment): string => {
    if (!passages.includes(passage)) passages.push(passage);
    return `${passages.indexOf(passage)}${JSON.stringify(socket)}`;
  };
  const sides = context.cellType.sides.map((side) => {
    const segments = edges[side].map(describe);
    return segments.every((it) => it === segments[0]) ? segments[0] : segments.join();
  });
  return `${art} ${orientCorners(drawn.corners, orientation)} ${sides.join(' ')}`;
}
