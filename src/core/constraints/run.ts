/** The `run` constraint: no straight line has too many cells with a tag in a row. */
import { widenedBy } from '../document/bounds';
import type { RunLength } from '../document/model';
import { gridOf } from '../grid/grids';
import { runConstraint } from '../solver/propagators/run';
import { cellsTagged } from '../walks/playfield';
import type { MapCells } from '../walks/playfield';
import { counted, placeOf } from '../words';
import type { ConstraintKind } from './constraint-kind';
import { listedConstraints } from './listed';
import { splitOptions } from './options';

export const RUN: ConstraintKind<RunLength, RunLength & { readonly cell: number }> = {
  ...listedConstraints('run'),

  check: (specs, filled) =>
    specs.flatMap((spec) => {
      const cell = findOverrun(spec, filled);
      return cell === undefined ? [] : { ...spec, cell };
    }),
  compile: ({ tag, max }, context) =>
    runConstraint({
      ...splitOptions(context, ({ tags }) => tags.includes(tag)),
      max,
      neighbours: context.allNeighbours,
    }),

  cellsOf: ownCells,
  eased: widenedBy,

  locality: ({ tag, max }) => ({ reach: max, tags: [tag] }),

  noun: 'a run',
  name: describeRun,
  describeAim: (spec) => `has ${describeRun(spec)}`,
  describeUnmet: (unmet, map) =>
    `must have ${describeRun(unmet)}, and has more from ${placeOf(gridOf(map).placeOf(unmet.cell))}`,
  advice: () => 'longer runs',
};

function describeRun({ tag, max }: RunLength): string {
  return `at most ${counted(max, 'cell')} tagged "${tag}" in a row`;
}

function ownCells({ tag }: RunLength, filled: MapCells): number[] {
  return cellsTagged({ ...filled, map: { ...filled.map, below: [] } }, tag);
}

/** A cell at which too long a run begins. */
function findOverrun(spec: RunLength, filled: MapCells): number | undefined {
  const grid = gridOf(filled.map);
  const tagged = new Set(ownCells(spec, filled));
  return [...tagged].find((first) =>
    grid.cellType.forwardSides.some((side) => {
      let cell: number | undefined = first;
      for (let more = 0; more < spec.max; more++) {
        cell = grid.neighbour(cell, side)?.cell;
        if (cell === undefined || !tagged.has(cell)) return false;
      }
      return true;
    }),
  );
}
