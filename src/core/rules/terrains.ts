/** A layer's sockets seen as terrains: which border on which, and how much of one a variant is. */
import { getOrInsert } from '../collections';
import type { FieldTarget, MapLayer } from '../document/model';
import { isPrivateSocket } from '../document/tiles/parts';
import type { Segment } from '../document/tiles/parts';
import type { Variant, Variants } from '../document/tiles/variants';
import { DOWN, UP } from '../grid/cube/cube-cell';
import { rowsOfFace } from '../grid/cube/face';
import { Memo } from '../memo';
import { sumOf } from '../numbers';
import { EMPTY } from '../solver/problem';
import type { Rules } from './rules';
import { layerVariants } from './zones';

/** By variant: what counts against it where a thing is wanted, and where it is not. */
export interface Costs {
  /** 0 for the thing itself. It grows with each terrain that must lie between. */
  readonly inside: readonly number[];
  readonly outside: readonly number[];
}

export interface Affinity extends Costs {
  /** By variant, from 0 to 1: what a cell with it adds to the share. */
  readonly amounts: readonly number[];
  /**
   * The costs of the segments by each corner, if they differ. Corner n is where side n begins,
   * and a cube has the lower four, then the upper.
   */
  readonly corners?: readonly Costs[];
}

/** Of some segments, against the sockets of a thing. */
interface Measure {
  readonly share: number;
  readonly distance: number;
  readonly isCutOff: boolean;
}

interface CornerGroup {
  readonly own: readonly string[];
  readonly variants: Variant[];
}

type Filling = Record<'amounts' | keyof Costs, number[]>;

const MOST_STEPS = 4;

const knownTerrains = new Memo<readonly Variant[], Terrains>();
const knownSockets = new WeakMap<Variants, ReadonlyMap<string, string[]>>();

export class Terrains {
  /** The layer's variants, which alone can lead from one terrain to another. */
  readonly used: readonly Variant[];
  /** The sockets that some tile has all round, and those tiles' variants. */
  readonly plain: Map<string, Variant[]> = new Map();
  private readonly socketsByTile: ReadonlyMap<string, string[]>;
  private readonly cornerGroups: CornerGroup[][] = [];
  private readonly neighbours = new Map<string, Set<string>>();
  private readonly affinities = new Map<string, Affinity>();

  /** Layers with the same variants share one. */
  static of(rules: Rules, layer: MapLayer): Terrains {
    const used = layerVariants(rules, layer);
    return knownTerrains.of(used, [], () => new Terrains(rules, used));
  }

  private constructor(
    private readonly rules: Rules,
    used: readonly Variant[],
  ) {
    this.used = used;
    this.socketsByTile = socketsByTile(rules.variants);
    for (const variant of this.used) {
      const sockets = [...new Set(this.socketsByTile.get(variant.tileId))];
      this.join(sockets);
      if (sockets.length !== 1 || variant.part) continue;
      getOrInsert(this.plain, sockets[0], () => []).push(variant);
    }
    for (const { id, matches = [] } of rules.source.sockets)
      for (const other of matches) this.join([id, other]);
  }

  /** By socket, breadth first. Two are a step apart if some tile has both, or if they fit. */
  stepsFrom(first: Iterable<string>): Map<string, number> {
    const steps = new Map([...first].map((socket) => [socket, 0]));
    for (const [socket, step] of steps)
      for (const next of this.neighbours.get(socket) ?? [])
        if (!steps.has(next)) steps.set(next, step + 1);
    return steps;
  }

  socketsIn(variants: readonly Variant[]): Set<string> {
    const tiles = [...new Set(variants.map(({ tileId }) => tileId))];
    return new Set(tiles.flatMap((id) => this.socketsByTile.get(id)!));
  }

  /** A tag also stands for the sockets whose plain tiles all have it, so that shores count in part. */
  affinityTo({ socket, tag, tile }: FieldTarget): Affinity {
    const key = JSON.stringify([socket, tag, tile]);
    return getOrInsert(this.affinities, key, () => this.measure({ socket, tag, tile }));
  }

  affinityOf(sockets: ReadonlySet<string>): Affinity {
    const key = JSON.stringify({ sockets: [...sockets] });
    return getOrInsert(this.affinities, key, () => this.measureSockets(sockets));
  }

  private measure({ socket, tag, tile }: FieldTarget): Affinity {
    if (socket !== undefined) return this.measureSockets(new Set([socket]));
    if (tag === undefined) return this.measureSockets(new Set(), ({ tileId }) => tileId === tile);
    const isTagged = ({ tags }: Variant): boolean => tags.includes(tag);
    const sockets = [...this.plain].filter(([, plain]) => plain.every(isTagged)).map(([id]) => id);
    return this.measureSockets(new Set(sockets), isTagged);
  }

  private measureSockets(
    sockets: ReadonlySet<string>,
    isNamed: (variant: Variant) => boolean = () => false,
  ): Affinity {
    const { list, cellType } = this.rules.variants;
    const steps = this.stepsFrom(
      sockets.size > 0 ? sockets : this.socketsIn(this.used.filter(isNamed)),
    );
    const { rules, patterns } = this.rules.source;
    const socketsDecide = steps.size > 0 && !patterns && rules.every(({ kind }) => kind === 'ban');
    const measured = (own: readonly string[]): Measure => {
      const mean = (measure: (socket: string) => number): number =>
        sumOf(own.map(measure)) / (own.length || 1);
      return {
        share: mean((it) => Number(sockets.has(it))),
        distance: mean((it) => Math.min(MOST_STEPS, steps.get(it) ?? MOST_STEPS)),
        // One such tile would spread over the whole map, and leave no way to the thing.
        isCutOff: socketsDecide && own.length > 0 && own.every((it) => !steps.has(it)),
      };
    };
    const set = (
      costs: Filling,
      variant: Variant,
      { share, distance, isCutOff }: Measure,
    ): void => {
      const amount = isNamed(variant) ? 1 : share;
      costs.amounts[variant.index] = amount;
      costs.inside[variant.index] = amount === 1 ? 0 : 1 - amount + distance;
      costs.outside[variant.index] = isCutOff ? MOST_STEPS : 2 * amount;
    };
    // A big tile is placed as one, so its parts must agree.
    const byTile = new Map(Array.from(this.socketsByTile, ([id, own]) => [id, measured(own)]));
    const whole: Filling = { amounts: [], inside: [], outside: [] };
    for (const variant of list) set(whole, variant, byTile.get(variant.tileId)!);
    if (patterns || whole.amounts.every(Number.isInteger)) return whole;

    const corners = Array.from({ length: cellType.cornerCount }, (_, corner) => {
      const costs = { amounts: [], inside: [...whole.inside], outside: [...whole.outside] };
      for (const { own, variants } of this.groupsByCorner(corner)) {
        const measure = measured(own);
        for (const variant of variants) set(costs, variant, measure);
      }
      return costs;
    });
    return { ...whole, corners };
  }

  /** The layer's single tiles, by the sockets at that corner. Most of them share a few. */
  private groupsByCorner(corner: number): readonly CornerGroup[] {
    if (!this.cornerGroups[corner]) {
      const groups = new Map<string, CornerGroup>();
      for (const variant of this.used.filter(({ part }) => !part)) {
        const own = socketsByCorner(variant, corner);
        const key = own.join('\0');
        getOrInsert(groups, key, () => ({ own, variants: [] })).variants.push(variant);
      }
      this.cornerGroups[corner] = [...groups.values()];
    }
    return this.cornerGroups[corner];
  }

  private join(sockets: readonly string[]): void {
    for (const socket of sockets) {
      const known = getOrInsert(this.neighbours, socket, () => new Set());
      for (const other of sockets) known.add(other);
    }
  }
}

function socketsByTile(variants: Variants): ReadonlyMap<string, string[]> {
  if (!knownSockets.has(variants)) {
    const byTile = new Map<string, string[]>();
    for (const variant of variants.list) {
      const known = byTile.get(variant.tileId);
      if (!known) byTile.set(variant.tileId, socketsOf(variant));
      else if (variant.part) known.push(...socketsOf(variant));
    }
    knownSockets.set(variants, byTile);
  }
  return knownSockets.get(variants)!;
}

function socketsOf({ cellType, edges }: Variant): string[] {
  return ownSockets(cellType.allSegments(edges));
}

/** The nearer half of each of the two sides that meet there, or the nearer quarter of three faces. */
function socketsByCorner({ cellType, edges }: Variant, corner: number): string[] {
  const { sides } = cellType.plan;
  const [around, isUpper] = [corner % sides.length, corner >= sides.length];
  const [before, after] = [edges[sides.at(around - 1)!], edges[sides[around]]];
  if (!cellType.isSolid) return ownSockets([...halfOf(before, true), ...halfOf(after, false)]);
  const { x, y } = cellType.corners()[around];
  const quarterOf = (face: readonly Segment[], isLow: boolean, isLate: boolean): Segment[] =>
    halfOf(rowsOfFace(face), isLow).flatMap((row) => halfOf(row, isLate));
  return ownSockets([
    ...quarterOf(before, !isUpper, true),
    ...quarterOf(after, !isUpper, false),
    ...quarterOf(edges[isUpper ? UP : DOWN], y > 0.5, x > 0.5),
  ]);
}

/** Both halves have the middle one. */
function halfOf<T>(list: readonly T[], isSecond: boolean): T[] {
  return isSecond ? list.slice(list.length >> 1) : list.slice(0, (list.length + 1) >> 1);
}

function ownSockets(segments: readonly Segment[]): string[] {
  return segments
    .map(({ socket }) => socket)
    .filter((socket): socket is string => socket !== null && !isPrivateSocket(socket));
}

/** Among the cells that hold a tile. */
export function shareIn(cells: Int32Array, { amounts }: Affinity): number {
  let [sum, count] = [0, 0];
  for (const variant of cells) {
    if (variant === EMPTY) continue;
    sum += amounts[variant];
    count++;
  }
  return sum / (count || 1);
}
