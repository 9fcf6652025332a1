/** The `run` constraint: no straight line has too many cells with a tag in a row. */
import { widenedBy } from '../document/bounds';
import type { RunLength } from '../document/model';
import { NO_CELL } from '../grid/grid';
import type { HalfEdge } from '../grid/grid';
import { cellTypeOf, gridOf } from '../grid/grids';
import { nameCell } from '../grid/names';
import { lazy } from '../memo';
import { runConstraint } from '../solver/propagators/run';
import type { Lines } from '../solver/propagators/run';
import { cellsTagged } from '../walks/playfield';
import type { MapCells } from '../walks/playfield';
import { counted } from '../words';
import type { CompileContext, ConstraintKind } from './constraint-kind';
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
      lines: lazy(() => linesOf(context)),
    }),

  cellsOf: ownCells,
  eased: widenedBy,

  locality: ({ tag, max }) => ({ reach: max, tags: [tag] }),

  noun: 'a run',
  name: describeRun,
  describeAim: (spec) => `has ${describeRun(spec)}`,
  describeUnmet: (unmet, map) =>
    `must have ${describeRun(unmet)}, and has more from ${nameCell(map, unmet.cell)}`,
  advice: () => 'longer runs',
};

function describeRun({ tag, max }: RunLength): string {
  return `at most ${counted(max, 'cell')} tagged "${tag}" in a row`;
}

function ownCells({ tag }: RunLength, filled: MapCells): number[] {
  return cellsTagged({ ...filled, map: { ...filled.map, below: [] } }, tag);
}

/** A line leaves each cell opposite to where it came in, so on a mesh it follows a strip of quads. */
function linesOf({ map, directions, allNeighbours }: CompileContext): Lines {
  const cellType = cellTypeOf(map);
  const sides = cellType.sides.length;
  const opposites = cellType.sides.map((side) => cellType.directionOf(cellType.opposite(side)));
  const neighbours = allNeighbours();
  const cells = neighbours.length / directions.length;
  const ahead = new Int32Array(cells * sides).fill(NO_CELL);
  directions.forEach(({ side, facing }, direction) => {
    const [out, onward] = [cellType.directionOf(side), opposites[cellType.directionOf(facing)]];
    for (let cell = 0; cell < cells; cell++) {
      const next = neighbours[cell * directions.length + direction];
      if (next !== NO_CELL) ahead[cell * sides + out] = next * sides + onward;
    }
  });
  const axes = opposites.flatMap((back, way) => (way < back ? [[way, back] as const] : []));
  return { sides, axes, ahead };
}

/** A cell at which too long a run begins. */
function findOverrun(spec: RunLength, filled: MapCells): number | undefined {
  const grid = gridOf(filled.map);
  const { cellType } = grid;
  const tagged = new Set(ownCells(spec, filled));
  const overruns = ({ cell, side }: HalfEdge): boolean => {
    for (let more = 0; more < spec.max; more++) {
      const far = grid.neighbour(cell, side);
      if (!far || !tagged.has(far.cell)) return false;
      [cell, side] = [far.cell, cellType.opposite(far.side)];
    }
    return true;
  };
  const sides = grid.facesOpposite ? cellType.forwardSides : cellType.sides;
  return [...tagged].find((cell) => sides.some((side) => overruns({ cell, side })));
}
