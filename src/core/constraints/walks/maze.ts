/** The constraints `no-loops` and `no-dead-ends`. Both go by the passages, whatever the movement. */
import type { MapLayer } from '../../document/model';
import { gridOf } from '../../grid/grids';
import { nameCell } from '../../grid/names';
import type { Constraint } from '../../solver/constraint';
import { noDeadEndsConstraint } from '../../solver/propagators/dead-ends';
import { noLoopsConstraint } from '../../solver/propagators/loops';
import { UnionFind } from '../../union-find';
import { cellsOfKind, markerCells } from '../../walks/markers';
import { linksOf, nodesOf } from '../../walks/places';
import { playfieldOf } from '../../walks/playfield';
import type { Playfield } from '../../walks/playfield';
import type { CompileContext, ConstraintKind } from '../constraint-kind';
import { listedConstraints } from '../listed';
import { splitOptions } from '../options';
import { passagesOf } from './ports';
import { cellsTaggedBelow, objectiveOf } from './wave-field';

interface Spec<Kind> {
  readonly kind: Kind;
}

type Kind<Name> = ConstraintKind<Spec<Name>, Spec<Name> & { readonly cell: number }>;

export const NO_LOOPS: Kind<'no-loops'> = {
  ...listedConstraints('no-loops'),
  check: (specs, filled) => atFirst(specs, loopsIn(playfieldOf(fromAbove(filled)))),
  compile: (_spec, context) => ({
    ...noLoopsConstraint(passagesOf(context)),
    objective: removing(loopsIn, context),
  }),
  readsBelow: () => true,
  cellsOf: (_spec, filled) => loopsIn(playfieldOf(fromAbove(filled))),

  noun: 'the rule against loops',
  name: () => 'having no loops',
  describeAim: () => 'has no loops',
  describeUnmet: ({ cell }, map) => `has a loop through ${nameCell(map, cell)}`,
  advice: () => 'more weight on dead ends and forks',
};

export const NO_DEAD_ENDS: Kind<'no-dead-ends'> = {
  ...listedConstraints('no-dead-ends'),
  check: (specs, filled) => atFirst(specs, deadEndsIn(playfieldOf(fromAbove(filled)))),

  compile(_spec, context) {
    const { map } = context;
    const tags = (map.taggedMarkers ?? []).map(({ tag }) => tag);
    const propagated = noDeadEndsConstraint({
      ...passagesOf(context),
      exemptCells: new Set([
        ...map.markers.map((marker) => gridOf(map).indexOf(marker)),
        ...tags.flatMap((tag) => cellsTaggedBelow(context, tag)),
      ]),
      exemptOptions: splitOptions(context, (it) => it.tags.some((tag) => tags.includes(tag)))
        .counted,
    });
    const objective = removing(deadEndsIn, context);
    if (tags.length === 0) return { ...propagated, objective };
    // Of the cells with a marker's tag, only the one that gets the marker may be a dead end.
    return [propagated, { objective }];
  },
  readsBelow: () => true,
  cellsOf: (_spec, filled) => deadEndsIn(playfieldOf(fromAbove(filled))),

  noun: 'the rule against dead ends',
  name: () => 'having no dead ends',
  describeAim: () => 'has no dead ends',
  describeUnmet: ({ cell }, map) => `has a dead end at ${nameCell(map, cell)}`,
  advice: () => 'more weight on bends and forks',
};

function removing(
  find: (field: Playfield) => number[],
  context: CompileContext,
): Constraint['objective'] {
  return objectiveOf(fromAbove(context), (field) => {
    const cells = find(field);
    if (cells.length === 0) return undefined;
    return { distance: cells.length, propose: (random) => [{ cell: random.oneOf(cells) }] };
  });
}

function fromAbove<Context extends { readonly map: MapLayer }>(context: Context): Context {
  return { ...context, map: { ...context.map, movement: undefined } };
}

function atFirst<T>(specs: readonly T[], cells: readonly number[]): (T & { cell: number })[] {
  return cells.length > 0 ? specs.map((spec) => ({ ...spec, cell: cells[0] })) : [];
}

/** A cell of each loop. */
function loopsIn(field: Playfield): number[] {
  const { graph } = field;
  const trees = new UnionFind(graph.size);
  return nodesOf(field)
    .filter(
      (node) =>
        linksOf(graph, node).filter((next) => next >= node && !trees.union(node, next)).length > 0,
    )
    .map((node) => graph.cellOf(node));
}

function deadEndsIn(field: Playfield): number[] {
  const { graph } = field;
  const marked = cellsOfKind(markerCells(field));
  return nodesOf(field)
    .filter((node) => graph.link(node) < 2)
    .map((node) => graph.cellOf(node))
    .filter((cell) => !marked.includes(cell));
}
