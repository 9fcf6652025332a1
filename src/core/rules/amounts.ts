/** How much of a field's socket, tag or tile each variant is, and how far it is from being that. */
import { isPrivateSocket } from '../document/footprint';
import type { FieldTarget } from '../document/model';
import type { Variant } from '../document/variants';
import { sumOf } from '../numbers';
import { EMPTY } from '../solver/problem';

/** By variant. */
export interface Affinity {
  /** From 0 to 1: what a cell with it adds to the share. */
  readonly amounts: readonly number[];
  /** 0 for the thing itself. It grows with each terrain that must lie between. */
  readonly distances: readonly number[];
}

const MOST_STEPS = 4;

/** `used` are the variants of the layer, which alone can lead from one terrain to another. */
export function affinityTo(
  { socket, tag, tile }: FieldTarget,
  variants: readonly Variant[],
  used: readonly Variant[],
): Affinity {
  if (socket !== undefined) return affinityOf(() => false, new Set([socket]), variants, used);
  const isNamed = ({ tileId, tags }: Variant): boolean =>
    tag === undefined ? tileId === tile : tags.includes(tag);
  return affinityOf(
    isNamed,
    tag === undefined ? new Set() : terrainsOf(isNamed, used),
    variants,
    used,
  );
}

/** The sockets whose plain tiles all pass the test. Shores count towards these in part. */
export function terrainsOf(
  test: (variant: Variant) => boolean,
  used: readonly Variant[],
): Set<string> {
  const passes = new Map<string, boolean>();
  for (const variant of used) {
    const [first, ...rest] = socketsOf(variant);
    if (first !== undefined && !variant.part && rest.every((it) => it === first))
      passes.set(first, (passes.get(first) ?? true) && test(variant));
  }
  return new Set([...passes.keys()].filter((socket) => passes.get(socket)));
}

export function affinityOf(
  isNamed: (variant: Variant) => boolean,
  terrains: ReadonlySet<string>,
  variants: readonly Variant[],
  used: readonly Variant[],
): Affinity {
  const byTile = new Map<string, string[]>();
  for (const variant of variants) {
    // A big tile is drawn as one, so its parts must agree.
    if (!byTile.has(variant.tileId)) byTile.set(variant.tileId, []);
    else if (!variant.part) continue;
    byTile.get(variant.tileId)!.push(...socketsOf(variant));
  }
  const mean = ({ tileId }: Variant, measure: (socket: string) => number): number => {
    const sockets = byTile.get(tileId)!;
    return sumOf(sockets.map(measure)) / (sockets.length || 1);
  };
  const steps = stepsFrom(terrains.size > 0 ? terrains : used.filter(isNamed).flatMap(socketsOf), [
    ...new Set(used.map(({ tileId }) => byTile.get(tileId)!)),
  ]);
  const amounts = variants.map((it) =>
    isNamed(it) ? 1 : mean(it, (socket) => Number(terrains.has(socket))),
  );
  const distances = variants.map((it, index) =>
    isNamed(it) ? 0 : 1 - amounts[index] + mean(it, (socket) => steps.get(socket) ?? MOST_STEPS),
  );
  return { amounts, distances };
}

/** Breadth first. Two sockets are a step apart if some tile has both. */
function stepsFrom(first: Iterable<string>, tiles: readonly string[][]): Map<string, number> {
  const steps = new Map([...first].map((socket) => [socket, 0]));
  for (let step = 1; step < MOST_STEPS; step++) {
    const reached = tiles.filter((sockets) => sockets.some((it) => steps.has(it)));
    for (const socket of reached.flat()) if (!steps.has(socket)) steps.set(socket, step);
  }
  return steps;
}

function socketsOf({ cellType, edges }: Variant): string[] {
  return cellType.sides.flatMap((side) =>
    edges[side].flatMap(({ socket }) => (socket === null || isPrivateSocket(socket) ? [] : socket)),
  );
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
