/** Guesses at the tile that a map lacks, the likeliest first. Each has yet to be tried. */
import type { Checkpoint } from '../../checkpoint';
import { maskOf } from '../../document/areas';
import { presetVariants } from '../../document/maps/presets';
import type { MapLayer, RuleSource } from '../../document/model';
import { isInnerSide } from '../../document/tiles/parts';
import type { Variant } from '../../document/tiles/variants';
import type { CellType, Side } from '../../grid/cell-type';
import { gridOf } from '../../grid/grids';
import { contains, indexAt, pointAt } from '../../points';
import type { Point } from '../../points';
import { gapWithCorners, missingCorners } from '../../rules/corner-gaps';
import { edgeOf, needBeside } from '../../rules/gaps';
import type { Gap, Need } from '../../rules/gaps';
import type { Rules } from '../../rules/rules';
import { layerVariants } from '../../rules/zones';
import { cellOf, ofKind } from '../demands';
import type { Conflict } from './conflict';
import { GapFinder } from './gap-finder';

export interface GapGuess {
  /** Its most constrained side is first. */
  readonly gap: Gap;
  /** Absent when no one cell lacks it. */
  readonly at?: Point;
}

/** How far from a contradiction the one cell that would clear it is looked for. */
const REACH = 2;
const MAX_LONE_CELLS = 3;

export function* guessGaps(
  source: RuleSource,
  rules: Rules,
  map: MapLayer,
  { demands, reduced }: Conflict,
  checkpoint: Checkpoint,
): Generator<GapGuess> {
  const { cellType } = rules;
  const missing = missingCorners(rules, reduced);
  if (missing) yield { gap: gapWithCorners(rules, missing.corners), at: missing.at };
  const origins = demands.flatMap((it) => cellOf(it) ?? []).map((cell) => indexAt(map, cell));
  const [conflict, whole] = [reduced, map].map(
    (problem) => new GapFinder(source, rules, problem, origins, checkpoint),
  );
  const taken = new Set(map.presets.map((preset) => indexAt(map, preset)));
  const isFree = (cell: number): boolean => !taken.has(cell) && !maskOf(map)?.[cell];
  const meeting = conflict.meetingCells();
  const centre = pointAt(map, meeting.at(0) ?? origins.at(0) ?? 0);
  const near = cellsRound(map, centre, REACH).filter(isFree);
  try {
    let lone = 0;
    // Against borders alone, the contradiction can lie anywhere, but is best shown by the preset.
    const beside = origins.length === 1 ? cellsRound(map, pointAt(map, origins[0]), 1) : [];
    for (const cell of new Set([...beside.filter(isFree), ...near])) {
      if (!conflict.isClearedBy(cell)) continue;
      yield {
        gap: (whole.isClearedBy(cell) ? whole : conflict).gapAt(cell),
        at: pointAt(map, cell),
      };
      if (++lone === MAX_LONE_CELLS) break;
    }
    // No one cell may be enough, as when two terrains need a whole shore between them.
    for (const cell of new Set([...meeting.filter(isFree), ...near.slice(0, 1)])) {
      const [gap, at] = [conflict.gapAt(cell), pointAt(map, cell)];
      const outer = cellType.sides.filter((side) => gap[side] && gap[side].neighbour === undefined);
      yield* bandsOf(rules.cellType, gap).map((band) => ({ gap: band, at }));
      yield { gap, at };
      if (outer.length > 0)
        yield { gap: cellType.bySide((side) => gap[side] ?? gap[outer[0]]!), at };
      if (outer.length > 0) yield { gap: cellType.bySide(() => gap[outer[0]]!), at };
    }
  } finally {
    conflict.release();
  }

  // Last resort: a variant and a tile that fits it on every side can alternate over the whole map.
  const preset = ofKind(demands, 'preset').at(0)?.preset;
  const { list } = rules.variants;
  const model = preset
    ? list.at(presetVariants(rules.variants, preset)[0])!
    : (layerVariants(rules, map).at(0) ?? list[0]);
  yield { gap: cellType.bySide((side) => needBeside(source.sockets, side, model)) };
}

/** The path tiles that the set lacks: transitions between two kinds of path, and bends. */
export function guessPassageGaps({ sockets }: RuleSource, rules: Rules, map: MapLayer): GapGuess[] {
  const { cellType } = rules;
  const { sides } = cellType.plan;
  const ways = new Map<string, Need>();
  const joined = new Set<string>();
  const keyOf = (a: Need, turn: number, b: Need): string => JSON.stringify([a.edge, turn, b.edge]);
  for (const variant of map.below ? layerVariants(rules, map) : rules.variants.list) {
    for (const side of sides.filter((it) => passagesOn(variant, it).length > 0)) {
      const { edge } = needBeside(sockets, cellType.opposite(side), variant);
      if (cellType.rowsOf(edge).every((row) => row[0] === row.at(-1)))
        ways.set(edge.join(), { edge });
      for (let turn = 1; turn < sides.length; turn++) {
        const other = cellType.nextSide(side, turn);
        if (!passagesOn(variant, other).some((it) => passagesOn(variant, side).includes(it)))
          continue;
        joined.add(keyOf({ edge: edgeOf(variant, side) }, turn, { edge: edgeOf(variant, other) }));
      }
    }
  }
  const needs = [...ways.values()];
  const [ahead] = cellType.forwardSides;
  const straights = needs.flatMap((from, index) =>
    needs
      .slice(index)
      .flatMap<Gap>((to) =>
        joined.has(keyOf(from, sides.length / 2, to))
          ? []
          : { [cellType.opposite(ahead)]: from, [ahead]: to },
      ),
  );
  // The gentler bend first, where there are two.
  const turns = Array.from({ length: sides.length / 2 - 1 }, (_, at) => at + 1).reverse();
  const bends = turns.flatMap((turn) =>
    needs.flatMap<Gap>((it) =>
      joined.has(keyOf(it, turn, it)) ? [] : { [cellType.nextSide(ahead, -turn)]: it, [ahead]: it },
    ),
  );
  return [...straights, ...bends].map((gap) => ({ gap }));
}

function passagesOn({ edges, passages }: Variant, side: Side): number[] {
  if (isInnerSide({ edges }, side)) return [];
  return edges[side].map(({ passage }) => passage).filter((it) => passages.includes(it));
}

/** Tiles that have two opposite needs, and can be laid in a line between them. */
function bandsOf(cellType: CellType, gap: Gap): Gap[] {
  return cellType.plan.forwardSides.flatMap<Gap>((forward) => {
    const side = cellType.opposite(forward);
    const [near, far] = [gap[side], gap[forward]];
    if (!near || !far) return [];
    const ends = cellType.cornerPairs(side, near.edge, far.edge);
    if (ends.every(([one, other]) => one === other)) return [];
    const edge = cellType.edgeOfRows(ends);
    const half = cellType.plan.sides.length / 2;
    const band: Record<Side, Need> = { [side]: near, [forward]: far };
    // A hexagon has two sides on each bank.
    for (let step = 1; step < half; step++) {
      const isCrossed = step === half - 1;
      band[cellType.nextSide(side, step)] = { edge: isCrossed ? edge : near.edge };
      band[cellType.nextSide(forward, step)] = {
        edge: isCrossed ? cellType.facingEdge(side, edge) : far.edge,
      };
    }
    return band;
  });
}

/** The nearest first. */
function cellsRound(map: MapLayer, centre: Point, reach: number): number[] {
  const grid = gridOf(map);
  if (!grid.lattice) return [...grid.stepsFrom([grid.indexOf(centre)], reach).keys()];
  const span = 2 * reach + 1;
  return Array.from({ length: span * span }, (_, at) => pointAt({ width: span, height: span }, at))
    .map(({ x, y }) => ({ x: x - reach, y: y - reach }))
    .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y))
    .map(({ x, y }) => ({ x: centre.x + x, y: centre.y + y }))
    .filter((point) => contains(map, point))
    .map((point) => indexAt(map, point));
}
