/**
 * Describes the variants' passages to the solver, which knows nothing of segments. A port is a
 * stretch of a seam within which no variant's passages begin or end.
 */
import { InputError } from '../../errors';
import type { Direction } from '../../grid/directions';
import { LIMITS } from '../../limits';
import { Memo } from '../../memo';
import { EMPTY } from '../../solver/problem';
import { PassageIndex } from '../../solver/propagators/connectivity-graph';
import type { PassagePorts, Passages } from '../../solver/propagators/connectivity-graph';
import type { Segment } from '../../document/parts';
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
  const indices = byLower.map(
    (byOption) =>
      new PassageIndex(
        byOption.map((shape) => (shape ? ports.get(shape)! : [])),
        directions.length,
        depth,
      ),
  );
  return below ? (cell) => indices[below.cells[cell] + 1] : () => indices[0];
}

export function portsOf(
  variants: readonly WalkShape[],
  directions: readonly Direction[],
): PassagePorts {
  // Edges run clockwise, so one of each two that meet is read backwards.
  const edgeOf = ({ edges }: WalkShape, direction: number): readonly Segment[] => {
    const { side, opposite } = directions[direction];
    return direction < opposite ? edges[side] : edges[side].toReversed();
  };
  const edges = directions.map((_, direction) => variants.map((it) => edgeOf(it, direction)));
  const middles = directions.map(({ opposite }, at) =>
    portMiddles(edges[at].concat(edges[opposite])),
  );
  return variants.map((variant, index) =>
    variant.passages.map((passage) =>
      middles.map((along, direction) => {
        const edge = edges[direction][index];
        return along.reduce(
          (ports, at, port) =>
            edge[Math.floor(at * edge.length)].passage === passage ? ports | (1 << port) : ports,
          0,
        );
      }),
    ),
  );
}

/** From 0 to 1 along the seam. */
function portMiddles(edges: readonly (readonly Segment[])[]): number[] {
  const cuts = new Set([0, 1]);
  for (const edge of edges) {
    edge.forEach(({ passage }, index) => {
      if (index > 0 && passage !== edge[index - 1].passage) cuts.add(index / edge.length);
    });
  }
  if (cuts.size - 1 > LIMITS.ports) {
    throw new InputError(
      `Walkable segments divide a side into ${cuts.size - 1} stretches; with "connect" the limit is ${LIMITS.ports}.`,
    );
  }
  const sorted = [...cuts].sort((a, b) => a - b);
  return sorted.slice(1).map((end, index) => (sorted[index] + end) / 2);
}
