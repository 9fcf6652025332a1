/** Legal seams whose pixels do not line up. Each is reported for one of its two edges. */
import { groupsOf } from '../../collections';
import { allLayers, layersOf } from '../../document/layers';
import { projectionOf } from '../../document/tiles/projection';
import type { Variant } from '../../document/tiles/variants';
import type { Side } from '../../grid/cell-type';
import { LIMITS } from '../../limits';
import { rulesForPairs } from '../../rules/pairs';
import type { Pair } from '../../rules/pairs';
import { BitRows } from '../../solver/bit-rows';
import { counted } from '../../words';
import { placeOfVariant } from '../diagnostic';
import type { Diagnostic } from '../diagnostic';
import type { Fix } from '../fixes';
import { edgesOn, quoted } from '../phrases';
import { edgeDigests, EdgeTable } from './art-digest';
import type { EdgeDigest } from './art-digest';
import { nameDrawnSides, shownArt } from './context';
import type { CheckContext } from './context';
import { countInBoth, findInBoth, rowOf } from './variant-sets';
import type { VariantSet } from './variant-sets';

/** In a smaller tile the edges are the whole picture, and are meant to differ from the next. */
const MIN_TILE_SIDE = 3;
/** If more tiles clash than this, and over half of those with art, it is taken as deliberate. */
const FEW_TILES = 8;
/** More would bury the rules that the author wrote. */
const MAX_BANS = 8;

/** The variants whose edges on one side look just the same. */
interface EdgeGroup {
  readonly digest: EdgeDigest;
  readonly members: readonly number[];
}

export function findSeamClashes(context: CheckContext): Diagnostic[] {
  const { tiles } = context.tileset;
  const { cell } = projectionOf(context.tileset);
  // A cube's picture is of its top, and says nothing of its faces.
  if (context.cellType.isSolid || Math.min(cell.width, cell.height) < MIN_TILE_SIDE) return [];
  const isCompared = comparedTiles(context);
  const drawn = context.variants.filter(isCompared).flatMap((variant) => {
    context.checkpoint();
    const shown = shownArt(context.tileset, context.tileOf(variant), variant.orientation);
    return shown
      ? [{ variant, edges: edgeDigests(context.cellType, shown.digest, shown.turn) }]
      : [];
  });
  const edgeGroups = context.cellType.bySide((side) =>
    groupsOf(drawn, ({ edges }) => String.fromCharCode(...edges[side].flat())).map((group) => ({
      digest: group[0].edges[side],
      members: group.map(({ variant }) => variant.index),
    })),
  );
  if (context.cellType.sides.some((side) => edgeGroups[side].length > LIMITS.edgeLines)) {
    const most = counted(LIMITS.edgeLines, 'different edge');
    return [general(`The pixels of seams are not compared, since a side has over ${most}.`)];
  }

  const seams = new Seams(context, edgeGroups);
  const faulty = tiles.map(({ id }) => seams.blamedPairs(id)).filter((it) => it.length > 0);
  const drawnTiles = new Set(drawn.map(({ variant }) => variant.tileId)).size;
  if (faulty.length <= Math.max(FEW_TILES, drawnTiles / 2)) {
    return faulty.map((blamed) => seams.diagnose(blamed));
  }
  const message = `The art of ${counted(faulty.length, 'tile')} does not continue across seams.`;
  return [{ ...general(message), identity: { tiles: faulty.map(([{ from }]) => from.tileId) } }];
}

/** Only a ground must continue across seams. A big tile's digest is not by cell, so it is left out. */
function comparedTiles(context: CheckContext): (variant: Variant) => boolean {
  const { tileset } = context;
  const grounds = tileset.maps.flatMap((map) => layersOf(map).find(({ hidden }) => !hidden) ?? []);
  const inGround = context.tilesIn(grounds);
  const elsewhere = context.tilesIn(allLayers(tileset).filter((it) => !grounds.includes(it)));
  // A tile that meets nothing has no seams, and must not count among those whose seams are good.
  const meetsAny = (index: number): boolean =>
    context.cellType.sides.some((side) => rowOf(context.neighbours[side], index).some(Boolean));
  return ({ index, tileId, part, isEmpty, on }) =>
    !part &&
    !context.learnedTiles.has(tileId) &&
    !isEmpty &&
    on.length === 0 &&
    (inGround.has(tileId) || !elsewhere.has(tileId)) &&
    meetsAny(index);
}

function general(message: string): Diagnostic {
  return { kind: 'seam-clash', severity: 'note', message, places: [], fixes: [] };
}

class Seams {
  /** The variants with art. */
  private readonly drawn: VariantSet;
  /** By side, then by variant: the legal neighbours whose pixels clash with it. */
  private readonly clashing: Record<Side, BitRows>;
  /** By side, then by variant: the share of its neighbours with art that clash. */
  private readonly shares: Record<Side, number[]>;

  constructor(
    private readonly context: CheckContext,
    edgeGroups: Record<Side, readonly EdgeGroup[]>,
  ) {
    const { cellType, variants, neighbours } = context;
    const withArt = edgeGroups[cellType.sides[0]].flatMap(({ members }) => members);
    this.drawn = rowOf(BitRows.single(variants.length, withArt));
    this.clashing = cellType.bySide(() => new BitRows(variants.length, variants.length));
    for (const side of cellType.sides) {
      const opposite = cellType.opposite(side);
      if (cellType.directionOf(side) > cellType.directionOf(opposite)) continue;
      this.compare(side, edgeGroups[side], edgeGroups[opposite]);
    }
    this.shares = cellType.bySide((side) =>
      variants.map(
        ({ index }) =>
          countInBoth(rowOf(this.clashing[side], index), this.drawn) /
          (countInBoth(rowOf(neighbours[side], index), this.drawn) || 1),
      ),
    );
  }

  /** One for each edge of the tile that is at fault. */
  blamedPairs(tileId: string): Pair[] {
    const { context } = this;
    context.checkpoint();
    return context
      .variantsOf(tileId)
      .flatMap((from) =>
        context.cellType.sides.flatMap((side) => this.blamedPair(from, side) ?? []),
      );
  }

  diagnose(blamed: readonly Pair[]): Diagnostic {
    const { context } = this;
    context.checkpoint();
    // A rule that lets unlike sockets meet may well be meant to show.
    const bySockets = blamed.filter(
      ({ from, side, to }) => context.rules.verdict(from, side, to) === 'sockets-fit',
    );
    const telling = bySockets.length > 0 ? bySockets : blamed;
    const [{ from, side, to }] = telling;
    const sides = telling.filter((pair) => pair.from === from).map((pair) => pair.side);
    const partners = new Set(
      [to.index, ...sides.flatMap((it) => this.clashing[it].members(from.index))].map(
        (index) => context.variants[index].tileId,
      ),
    );
    const others = partners.size > 1 ? ` and ${counted(partners.size - 1, 'other')}` : '';
    return {
      kind: 'seam-clash',
      severity: bySockets.length > 0 ? 'warning' : 'note',
      message: `The pixels on the ${edgesOn(sides, context.cellType)} of ${quoted(context.nameOf(from))} clash with ${quoted(to.tileId)}${others}.`,
      advice:
        bySockets.length > 0
          ? 'Their sockets let them meet. Redraw the edge, or give it another socket.'
          : 'A rule lets them meet.',
      places: [{ ...placeOfVariant(from, 'art', [side]), beside: to.name }],
      fixes: this.banning(blamed),
      identity: this.identityOf(blamed),
    };
  }

  /** With every edge and every partner, of which the message names only the first. */
  private identityOf(blamed: readonly Pair[]): Diagnostic['identity'] {
    const others = new Set<string>();
    for (const { from, side } of blamed)
      for (const far of this.clashing[side].members(from.index))
        others.add(this.context.variants[far].tileId);
    return {
      others: [...others],
      detail: nameDrawnSides(blamed.map(({ from, side }) => ({ variant: from, side }))),
    };
  }

  /** Of two edges that clash, the one that clashes with more of its neighbours is at fault. */
  private blamedPair(from: Variant, side: Side): Pair | undefined {
    const share = this.shares[side][from.index];
    if (share === 0) return undefined;
    const row = rowOf(this.clashing[side], from.index);
    const to = findInBoth(row, row, (far) => {
      const other = this.shares[this.context.cellType.opposite(side)][far];
      return share > other || (share === other && from.index >= far);
    });
    return to === undefined ? undefined : { from, side, to: this.context.variants[to] };
  }

  /** Offers no ban that would leave an edge with nothing to fit it. */
  private banning(blamed: readonly Pair[]): Fix[] {
    const { variants, rules } = this.context;
    const own = this.context.variantsOf(blamed[0].from.tileId);
    const pairs: Pair[] = [];
    for (const from of own) {
      for (const side of rules.cellType.sides) {
        for (const far of this.clashing[side].members(from.index)) {
          const shares = [
            this.shares[side][from.index],
            this.shares[rules.cellType.opposite(side)][far],
          ];
          if (shares.includes(1) || pairs.length > 16 * MAX_BANS) return [];
          pairs.push({ from, side, to: variants[far] });
        }
      }
    }
    const bans = rulesForPairs(rules.variants, 'ban', pairs);
    return bans.length > MAX_BANS ? [] : [{ kind: 'ban', rules: bans }];
  }

  /** Each two looks are compared once, for the side and its opposite, and only if they may meet. */
  private compare(side: Side, near: readonly EdgeGroup[], far: readonly EdgeGroup[]): void {
    const { cellType, variants, neighbours, tolerance, checkpoint } = this.context;
    const nearEdges = new EdgeTable(near.map(({ digest }) => cellType.facingEdge(side, digest)));
    const farEdges = new EdgeTable(far.map(({ digest }) => digest));
    const farGroupOf = new Int32Array(variants.length);
    far.forEach(({ members }, group) => members.forEach((it) => (farGroupOf[it] = group)));
    const unlikeNear = new BitRows(near.length, variants.length);
    const unlikeFar = new BitRows(far.length, variants.length);
    const lastCompared = new Int32Array(far.length).fill(-1);
    near.forEach(({ members }, row) => {
      checkpoint();
      const met = new Int32Array(this.drawn.length);
      for (const member of members) {
        rowOf(neighbours[side], member).forEach((bits, word) => (met[word] |= bits));
      }
      findInBoth(met, this.drawn, (to) => {
        const group = farGroupOf[to];
        if (lastCompared[group] !== row && nearEdges.differs(row, farEdges, group, tolerance)) {
          for (const member of far[group].members) unlikeNear.add(row, member);
          for (const member of members) unlikeFar.add(group, member);
        }
        lastCompared[group] = row;
        return false;
      });
    });
    this.noteClashes(side, near, unlikeNear);
    this.noteClashes(cellType.opposite(side), far, unlikeFar);
  }

  /** `unlike` has a row for each group: the variants whose facing edges differ from its own. */
  private noteClashes(side: Side, groups: readonly EdgeGroup[], unlike: BitRows): void {
    groups.forEach(({ members }, group) => {
      this.context.checkpoint();
      const differing = rowOf(unlike, group);
      for (const member of members) {
        const clashing = rowOf(this.clashing[side], member);
        rowOf(this.context.neighbours[side], member).forEach(
          (bits, word) => (clashing[word] = bits & differing[word]),
        );
      }
    });
  }
}
