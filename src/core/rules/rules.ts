import { UNINTERRUPTED } from '../checkpoint';
import type { Checkpoint } from '../checkpoint';
import { getOrInsert } from '../collections';
import { patternsOf, sourceOfLayer } from '../document/layer-patterns';
import type { RuledLayer } from '../document/layer-patterns';
import type { PatternSettings, Rule, RuleSource, SeamPreset } from '../document/model';
import { isInnerSide, isPrivateSocket } from '../document/tiles/parts';
import type { Segment } from '../document/tiles/parts';
import { Variants } from '../document/tiles/variants';
import type { Variant } from '../document/tiles/variants';
import type { CellType, Side } from '../grid/cell-type';
import { cellTypeOf } from '../grid/grids';
import { Memo } from '../memo';
import { Patterns } from './overlapping/patterns';
import { pairsOf, partsBigTile, withSideMoved } from './pairs';

/** Why a variant may, or may not, lie beside another. */
export type Verdict = 'sockets-fit' | 'allowed' | 'sockets-clash' | 'banned';

export function isLegal(verdict: Verdict): verdict is 'sockets-fit' | 'allowed' {
  return verdict === 'sockets-fit' || verdict === 'allowed';
}

/** A ban that was learned from the lack of an example is ignored while patterns are on, since they follow the examples anyway. */
export function isInForce({ patterns }: RuleSource, { unseen }: Rule): boolean {
  return !(patterns && unseen);
}

type Sockets = readonly Pick<Segment, 'socket'>[];
type Exceptions = Map<Variant, Rule['kind']>;

const compiled = new Memo<RuleSource, Rules>();

/** A tileset's sockets and exceptions, ready to judge any pair of variants. */
export class Rules {
  readonly cellType: CellType;
  readonly variants: Variants;
  readonly tiles: RuleSource['tiles'];
  readonly subsets: RuleSource['subsets'];
  private readonly matches: Map<string | null, ReadonlySet<string | null>>;
  private readonly exceptions: Record<Side, Map<Variant, Exceptions>>;

  private learned?: Patterns;
  private bySockets?: Rules;
  private readonly byPatterns = new WeakMap<PatternSettings, Rules>();

  /** The same rules for the same source, along with all that has been worked out from them. */
  static of(source: RuleSource, checkpoint?: Checkpoint): Rules {
    return compiled.of(source, [], () => new Rules(source, checkpoint));
  }

  constructor(
    readonly source: RuleSource,
    checkpoint: Checkpoint = UNINTERRUPTED,
    variants: Variants = new Variants(source),
  ) {
    this.cellType = cellTypeOf(source);
    this.variants = variants;
    this.exceptions = this.cellType.bySide(() => new Map());
    this.tiles = source.tiles;
    this.subsets = source.subsets;
    this.matches = new Map(source.sockets.map(({ id, matches }) => [id, new Set(matches ?? [id])]));
    for (const { part, edges } of this.variants.list) {
      for (const [{ socket }] of part ? Object.values(edges) : []) {
        if (isPrivateSocket(socket)) this.matches.set(socket, new Set([socket]));
      }
    }
    for (const rule of source.rules) {
      checkpoint();
      if (isInForce(source, rule)) this.addRule(rule);
    }
  }

  /** Present when patterns decide which maps are legal. Sockets then tell only borders and walks. */
  get patterns(): Patterns | undefined {
    const { patterns, examples = [] } = this.source;
    return patterns && (this.learned ??= new Patterns(this, patterns, examples));
  }

  /** The rules as they hold in a layer, which may be ruled otherwise than the tileset. */
  ofLayer(layer: RuledLayer): Rules {
    const patterns = patternsOf(this.source, layer);
    if (patterns === this.source.patterns) return this;
    const derive = (): Rules =>
      new Rules(sourceOfLayer(this.source, layer), UNINTERRUPTED, this.variants);
    if (!patterns) return (this.bySockets ??= derive());
    return getOrInsert(this.byPatterns, patterns, derive);
  }

  /** Judges `to` lying on the given side of `from`, and turning `facing` to it. */
  verdict(
    from: Variant,
    side: Side,
    to: Variant,
    facing: Side = this.cellType.opposite(side),
  ): Verdict {
    const exception = this.exceptionAt(from, side, to, facing);
    if (exception) return exception === 'ban' ? 'banned' : 'allowed';
    return this.fitsBySockets(from, side, to, facing) ? 'sockets-fit' : 'sockets-clash';
  }

  /** Rules speak of opposite sides, so any other seam is straightened, from each of its two cells. */
  private exceptionAt(
    from: Variant,
    side: Side,
    to: Variant,
    facing: Side,
  ): Rule['kind'] | undefined {
    const { cellType, variants } = this;
    const usual = cellType.opposite(side);
    const near = this.exceptionsOf(from, side)?.get(withSideMoved(variants, to, facing, usual));
    if (facing === usual || near === 'ban') return near;
    const turned = withSideMoved(variants, from, side, cellType.opposite(facing));
    return this.exceptionsOf(to, facing)?.get(turned) ?? near;
  }

  exceptionsOf(from: Variant, side: Side): ReadonlyMap<Variant, Rule['kind']> | undefined {
    return this.exceptions[side].get(from);
  }

  socketsFit(a: string | null, b: string | null): boolean {
    return Boolean(this.matches.get(a)?.has(b) || this.matches.get(b)?.has(a));
  }

  /** `near` is an edge on that side, and `far` faces it. */
  edgesFit(side: Side, near: Sockets, far: Sockets): boolean {
    const touching = this.cellType.touching(side, near, far);
    return touching.every(([a, b]) => this.socketsFit(a.socket, b.socket));
  }

  /** The verdict if there were no exceptions. */
  fitsBySockets(
    from: Variant,
    side: Side,
    to: Variant,
    facing: Side = this.cellType.opposite(side),
  ): boolean {
    // A big tile's parts keep its own north, so they meet only with opposite sides.
    if (facing !== this.cellType.opposite(side) && isInnerSide(from, side)) return false;
    return this.edgesFit(side, from.edges[side], to.edges[facing]);
  }

  fitsBorder(variant: Variant, side: Side, socket: string): boolean {
    return this.edgesFit(side, variant.edges[side], [{ socket }]);
  }

  /** Whether the middle of the edge is the socket, or fits it. A road with verges carries "road". */
  carries({ edges }: Variant, side: Side, socket: string): boolean {
    return this.cellType.middlesOf(side, edges[side]).some((it) => this.allHave(it, socket));
  }

  /** Whether both edges have the socket, or fit it, at the corner where `side` begins. */
  hasAtCorner({ edges }: Variant, side: Side, socket: string): boolean {
    const before = edges[this.cellType.nextSide(side, -1)];
    return this.cellType.cornerPairs(side, before, edges[side]).some((ends) => {
      const outer = ends.filter((end) => !isPrivateSocket(end.socket));
      return outer.length > 0 && this.allHave(outer, socket);
    });
  }

  private allHave(segments: Sockets, socket: string): boolean {
    return segments.every((it) => it.socket === socket || this.socketsFit(it.socket, socket));
  }

  /** `side` is the variant's own, as `sidesBoundBy` gives it. */
  meetsPainted(
    variant: Variant,
    side: Side,
    { socket, corner }: Pick<SeamPreset, 'socket' | 'corner'>,
  ): boolean {
    return corner ? this.hasAtCorner(variant, side, socket) : this.carries(variant, side, socket);
  }

  private addRule(rule: Rule): void {
    for (const { from, side, to } of pairsOf(this.variants, rule)) {
      if (partsBigTile({ from, side, to })) continue;
      this.addException(rule.kind, from, side, to);
      this.addException(rule.kind, to, this.cellType.opposite(side), from);
    }
  }

  private addException(kind: Rule['kind'], from: Variant, side: Side, to: Variant): void {
    const exceptions = this.exceptions[side].get(from) ?? new Map<Variant, Rule['kind']>();
    if (exceptions.get(to) !== 'ban') exceptions.set(to, kind);
    this.exceptions[side].set(from, exceptions);
  }
}
