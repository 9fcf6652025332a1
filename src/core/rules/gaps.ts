/** A gap is the shape of a tile that a tileset lacks. */
import type { Edge, MapLayer, RuleSource, Socket } from '../document/model';
import { isInnerSide } from '../document/tiles/parts';
import { edgesHaveSymmetry } from '../document/tiles/segments';
import { canonicalOrientation } from '../document/tiles/variants';
import type { Variant } from '../document/tiles/variants';
import type { CellType, OrientationSet, Side } from '../grid/cell-type';
import { cellTypeOf } from '../grid/grids';
import { isQuarterTurn } from '../grid/square/square-cell';
import { withSideMoved } from './pairs';
import { isLegal } from './rules';
import type { Rules } from './rules';
import { weightsByZone } from './zones';

/** What one side of the missing tile must be. */
export interface Need {
  /** The missing tile's own edge, clockwise round it. `needBeside` gives it for a neighbour's. */
  readonly edge: Edge;
  /** The name of a variant that must be able to lie there, by a rule if not by its sockets. */
  readonly neighbour?: string;
}

/** A side that is left out may be anything. */
export type Gap = Readonly<Partial<Record<Side, Need>>>;

export function edgeOf({ edges }: Variant, side: Side): Edge {
  return edges[side].map(({ socket }) => socket);
}

/** For each socket one that fits it, such as a jack for a plug. Null where nothing fits. */
export function matchingSockets(sockets: readonly Socket[], far: Edge): Edge {
  return far.map((id) => {
    const socket = sockets.find((other) => other.id === id);
    if (!socket) return null;
    if (socket.matches?.includes(socket.id) ?? true) return id;
    const listing = sockets.find(({ matches }) => matches?.includes(socket.id));
    return socket.matches?.at(0) ?? listing?.id ?? null;
  });
}

/** What a tile needs in order to have `neighbour` on the given side of it. */
export function needBeside(sockets: readonly Socket[], side: Side, neighbour: Variant): Need {
  const { cellType } = neighbour;
  const facing = cellType.opposite(side);
  const edge = matchingSockets(sockets, cellType.facingEdge(facing, edgeOf(neighbour, facing)));
  return { edge, neighbour: neighbour.name };
}

/** The same where the neighbour turns `facing` to it, which on a mesh may be any side. */
export function needAcross(rules: Rules, side: Side, neighbour: Variant, facing: Side): Need {
  const { cellType, variants, source } = rules;
  const usual = cellType.opposite(side);
  const straight = withSideMoved(variants, neighbour, facing, usual);
  const edge = cellType.facingEdge(facing, edgeOf(neighbour, facing));
  // A tile that cannot turn has no variant that a rule could name.
  return cellType.sameEdge(usual, edgeOf(straight, usual), edgeOf(neighbour, facing))
    ? needBeside(source.sockets, side, straight)
    : { edge: matchingSockets(source.sockets, edge) };
}

/** The side by which the neighbour on `from` meets the one on `to`, if they touch, as hexagons do. */
export function sideBetween(cellType: CellType, from: Side, to: Side): Side | undefined {
  const [start, end] = [cellType.towards(from), cellType.towards(to)];
  return cellType.sides.find((side) => {
    const { x, y } = cellType.towards(side);
    return Math.hypot(start.x + x - end.x, start.y + y - end.y) < 1e-6;
  });
}

/** Whether the variant may lie beside the gap's neighbours, and has its edges where it has none. */
export function fillsGap(rules: Rules, variant: Variant, gap: Gap): boolean {
  return rules.cellType.sides.every((side) => {
    const need = gap[side];
    if (!need) return true;
    return need.neighbour === undefined
      ? rules.cellType.sameEdge(side, edgeOf(variant, side), need.edge)
      : isLegal(rules.verdict(variant, side, rules.variants.named(need.neighbour)[0]));
  });
}

/** Whether the gap lies within a big tile, where no other tile can ever stand. */
export function isInsideBigTile({ variants, cellType }: Rules, gap: Gap): boolean {
  return cellType.sides.some((side) =>
    variants
      .named(gap[side]?.neighbour ?? '')
      .some((it) => isInnerSide(it, cellType.opposite(side))),
  );
}

/** Asks only for the edges, on each side where sockets can tell what fits. */
export function regardlessOfBans(gap: Gap): Gap {
  const needs = Object.entries(gap).map(([side, need]) => [
    side,
    need?.edge.includes(null) === false ? { edge: need.edge } : need,
  ]);
  return Object.fromEntries(needs) as Gap;
}

/** The variants that need no preset to stand in the map, outside its zones. */
export function variantsOn(rules: Rules, map: MapLayer): Variant[] {
  const [weights] = weightsByZone(rules, map);
  return rules.variants.list.filter(({ index }) => weights[index] > 0);
}

/** The socket of an edge that has only one. */
export function soleSocket(edge: Edge): string | undefined {
  return edge.every((socket) => socket === edge[0]) ? (edge[0] ?? undefined) : undefined;
}

/** The sockets that some tile has all round. Such a one is a ground, as against a road or a wall. */
export function groundSockets(source: Pick<RuleSource, 'grid' | 'tiles'>): Set<string | undefined> {
  const sole = source.tiles.map(({ edges }) => soleSocket(cellTypeOf(source).allSegments(edges)));
  return new Set(sole.filter((socket) => socket !== undefined));
}

/**
 * Gives each free side an edge that some tile fits. It prefers one that meets the sides next to it
 * as edges meet at the corners of the set's own tiles, and then the commonest. `among` are the
 * variants that it will have to meet.
 */
export function completeGap(
  rules: Rules,
  sockets: readonly Socket[],
  gap: Gap,
  among: readonly Variant[] = [],
): Record<Side, Need> {
  const { cellType } = rules;
  const list = among.length > 0 ? among : rules.variants.list;
  const cornerKey = (before: Edge, after: Edge): string =>
    [
      ...new Set(
        cellType.cornerPairs(cellType.sides[0], before, after).map((it) => JSON.stringify(it)),
      ),
    ].join();
  const corners = new Set(
    list.flatMap((variant) =>
      cellType.plan.sides.map((side) =>
        cornerKey(edgeOf(variant, side), edgeOf(variant, cellType.nextSide(side))),
      ),
    ),
  );
  const needs = { ...gap };
  for (const side of cellType.sides.filter((free) => !gap[free])) {
    const [before, after] = [needs[cellType.nextSide(side, -1)], needs[cellType.nextSide(side)]];
    const agreement = ({ edge }: Need): number =>
      Number(before !== undefined && corners.has(cornerKey(before.edge, edge))) +
      Number(after !== undefined && corners.has(cornerKey(edge, after.edge)));
    const choices = list
      .filter((variant) => !isInnerSide(variant, cellType.opposite(side)))
      .toSorted((a, b) => b.weight - a.weight)
      .map((variant) => needBeside(sockets, side, variant));
    const marked = choices.filter(({ edge }) => !edge.includes(null));
    needs[side] = (marked.length > 0 ? marked : choices).reduce<Need | undefined>(
      (best, need) => (!best || agreement(need) > agreement(best) ? need : best),
      undefined,
    );
  }
  const fallback = Object.values(gap).find(Boolean)?.edge ?? [sockets.at(0)?.id ?? null];
  return cellType.bySide((side) => needs[side] ?? { edge: fallback });
}

const WIDEST_FIRST = ['all', 'rotate', 'flips', 'flip-x', 'flip-y'] as const;

/** The turns that most tiles with a direction can take. A side view, for one, only flips. */
export function customaryTurns(source: Pick<RuleSource, 'grid' | 'tiles'>): OrientationSet {
  const [{ tiles }, cellType] = [source, cellTypeOf(source)];
  const directed = tiles.filter(({ edges, symmetry }) =>
    cellType.allSegments(edges).includes(null)
      ? symmetry !== 'full'
      : !edgesHaveSymmetry(cellType, { edges, symmetry: 'full' }),
  );
  const turnsQuarters = (set: OrientationSet): boolean =>
    cellType.orientationSets[set].some(isQuarterTurn);
  const isSquare = tiles.some(({ orientations }) => turnsQuarters(orientations));
  const isCustomary = (set: OrientationSet): boolean => {
    const able = directed.filter((tile) =>
      cellType.orientationSets[set].every(
        (turn) => canonicalOrientation(cellType, tile, turn) !== undefined,
      ),
    );
    return (isSquare || !turnsQuarters(set)) && 2 * able.length > directed.length;
  };
  return WIDEST_FIRST.find(isCustomary) ?? 'fixed';
}
