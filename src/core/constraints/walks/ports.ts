/**
 * Describes the variants' passages to the solver, which knows nothing of segments. A port is all
 * the places on a seam that no variant's passages tell apart.
 */
import { getOrInsert } from '../../collections';
import { NO_PASSAGE } from '../../document/tiles/passages';
import { InputError } from '../../errors';
import type { CellType } from '../../grid/cell-type';
import type { Direction } from '../../grid/directions';
import { LIMITS } from '../../limits';
import { Memo } from '../../memo';
import { EMPTY } from '../../solver/problem';
import { PassageIndex } from '../../solver/propagators/connectivity-graph';
import type { PassagePorts, Passages } from '../../solver/propagators/connectivity-graph';
import type { WalkShape } from '../../walks/stacked-walks';
import { shapeOver, walksBelow } from '../../walks/stacked-walks';
import type { CompileContext } from '../constraint-kind';

const knownPassages = new Memo<CompileContext, Passages>();

/** What an option lets one walk depends on what lies below it. */
export function passagesOf(context: CompileContext): Passages {
  return knownPassages.of(context, [], () => ({
    passagesAt: passagesByCell(context),
    neighbours: context.allNeighbours,
  }));
}

function passagesByCell({
  map,
  variants,
  table,
  directions,
}: CompileContext): Passages['passagesAt'] {
  const below = walksBelow(variants, map);
  const options = table.variantOf.map((variant) =>
    variant === EMPTY ? undefined : variants[variant],
  );
  const byLower = [undefined, ...(below?.shapes ?? [])].map((lower) =>
    options.map((option) => shapeOver(lower, option)),
  );
  const shapes = [...new Set(byLower.flat())].filter((shape) => shape !== undefined);
  const ports = new Map(portsOf(shapes, directions).map((it, at) => [shapes[at], it]));
  const depth = shapes.reduce((most, { passages }) => Math.max(most, passages.length), 1);
  const lanes = [...ports.values()].flat().at(0)?.length ?? directions.length;
  const indices = byLower.map(
    (byOption) =>
      new PassageIndex(
        byOption.map((shape) => (shape ? ports.get(shape)! : [])),
        lanes,
        depth,
      ),
  );
  return below ? (cell) => indices[below.cells[cell] + 1] : () => indices[0];
}

export function portsOf(
  variants: readonly WalkShape[],
  directions: readonly Direction[],
): PassagePorts {
  const seams: Map<string, Ports>[] = [];
  // One of each two edges that meet is read as the other sees it.
  const edges = directions.map(({ side, opposite }, direction) =>
    variants.map(({ cellType, edges }) => {
      const passages = edges[side].map(({ passage }) => passage);
      return direction < opposite ? passages : cellType.facingEdge(side, passages);
    }),
  );
  directions.forEach(({ opposite }, direction) => {
    if (direction > opposite || variants.length === 0) return;
    const both = edges[direction].concat(edges[opposite]);
    seams[direction] = seams[opposite] = portsOfSeam(variants[0].cellType, both);
  });
  const words = seams
    .flatMap((seam) => [...seam.values()].flatMap((ports) => [...ports.values()]))
    .reduce((most, { length }) => Math.max(most, length), 1);
  return variants.map(({ passages }, index) => {
    const own = directions.map((_, at) => seams[at].get(edges[at][index].join())!);
    return passages.map((passage) =>
      Array.from(
        { length: words * own.length },
        (_, lane) => own[lane % own.length].get(passage)?.[Math.floor(lane / own.length)] ?? 0,
      ),
    );
  });
}

/** By passage: its ports on one edge, as words of bits. */
type Ports = Map<number, number[]>;

/** An edge is the passage of each segment, and is joined into its key. */
function portsOfSeam(cellType: CellType, all: readonly number[][]): Map<string, Ports> {
  const edges = new Map(all.map((edge) => [edge.join(), edge]));
  const middles = middlesBetweenCuts(cellType, [...edges.values()]);
  const samples = Array.from(edges.values(), (edge) => cellType.sampledAt(edge, middles));
  const places = samples[0].map((_, at) => samples.map((sample) => sample[at]));
  const walked = places.filter((passages) => passages.some((it) => it !== NO_PASSAGE));
  const distinct = [...new Map(walked.map((passages) => [passages.join(), passages])).values()];
  if (distinct.length > LIMITS.ports) {
    throw new InputError(
      `The tiles' walkable segments together divide a side into ${distinct.length} different parts; for rules about walking the limit is ${LIMITS.ports}.`,
    );
  }
  return new Map(
    [...edges.keys()].map((key, edge) => {
      const ports: Ports = new Map();
      distinct.forEach(({ [edge]: passage }, port) => {
        getOrInsert(ports, passage, () => [])[port >> 5] |= 1 << port;
      });
      return [key, ports];
    }),
  );
}

/** From 0 to 1. No segment of any edge ends between two cuts. */
function middlesBetweenCuts(cellType: CellType, edges: readonly number[][]): number[] {
  const counts = [...new Set(edges.map((edge) => cellType.divisionsOf(edge)))];
  const ends = counts.flatMap((length) => Array.from({ length }, (_, at) => (at + 1) / length));
  const cuts = [0, ...new Set(ends)].sort((a, b) => a - b);
  return cuts.slice(1).map((end, index) => (cuts[index] + end) / 2);
}
