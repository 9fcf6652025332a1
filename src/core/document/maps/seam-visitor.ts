import type { Checkpoint } from '../../checkpoint';
import type { Side } from '../../grid/cell-type';
import type { GridShape, SeamRun } from '../../grid/grid';
import { gridOf } from '../../grid/grids';
import { EMPTY } from './layout';

/** What to do with the seams of a map. */
export interface SeamVisitor<Finding> {
  readonly variants: number;
  /** Is asked once for each pair of variants that the map has. Nothing means no visit. */
  judge(near: number, side: Side, far: number, facing: Side): Finding | undefined;
  visit(finding: Finding, cell: number, side: Side, neighbour: number, facing: Side): void;
}

/** What a judge has said, by the two sides. Whoever keeps it for the next map saves asking again. */
export type Judgements<Finding> = Record<string, Judged<Finding> | undefined>;

interface Judged<Finding> {
  /** By pair, in which EMPTY counts as a variant before the first. */
  readonly standings: Uint8Array;
  readonly findings: Map<number, Finding>;
}

const UNJUDGED = 0;
const PLAIN = 1;
const NOTABLE = 2;

/** Takes each seam between two filled cells once. */
export function forEachSeam<Finding>(
  map: GridShape,
  cells: Int32Array,
  visitor: SeamVisitor<Finding>,
  checkpoint: Checkpoint,
  judgements: Judgements<Finding> = {},
): void {
  const seamsFor = (side: Side, facing: Side): Seams<Finding> => {
    const judged = (judgements[`${side} ${facing}`] ??= {
      standings: new Uint8Array((visitor.variants + 1) ** 2),
      findings: new Map(),
    });
    return new Seams<Finding>(cells, side, facing, visitor, judged, checkpoint);
  };
  const bySides: Record<Side, Record<Side, Seams<Finding>>> = {};
  for (const run of gridOf(map).seamRuns()) {
    checkpoint();
    const { side, facing } = run;
    ((bySides[side] ??= {})[facing] ??= seamsFor(side, facing)).take(run);
  }
}

/** The seams at which the same two sides meet. */
class Seams<Finding> {
  constructor(
    private readonly cells: Int32Array,
    private readonly side: Side,
    private readonly facing: Side,
    private readonly visitor: SeamVisitor<Finding>,
    private readonly judged: Judged<Finding>,
    private readonly checkpoint: Checkpoint,
  ) {}

  take({ from, to, step = 1, offset }: SeamRun): void {
    const { cells } = this;
    const { standings } = this.judged;
    const span = this.visitor.variants + 1;
    for (let cell = from; ; cell += step) {
      cell = skipPlain(cells, standings, span, cell, to, step, offset);
      if (cell >= to) return;
      this.look(cell, cell + offset, pairOf(cells[cell], cells[cell + offset], span));
    }
  }

  private look(cell: number, neighbour: number, pair: number): void {
    const { cells, side, facing, visitor } = this;
    const { standings, findings } = this.judged;
    if (standings[pair] === UNJUDGED) {
      this.checkpoint();
      const isFilled = cells[cell] !== EMPTY && cells[neighbour] !== EMPTY;
      const finding = isFilled
        ? visitor.judge(cells[cell], side, cells[neighbour], facing)
        : undefined;
      standings[pair] = finding === undefined ? PLAIN : NOTABLE;
      if (finding !== undefined) findings.set(pair, finding);
    }
    if (standings[pair] === NOTABLE)
      visitor.visit(findings.get(pair)!, cell, side, neighbour, facing);
  }
}

/** The first cell whose seam needs a look, or one past the run. The loop is quicker with no call in it. */
function skipPlain(
  cells: Int32Array,
  standings: Uint8Array,
  span: number,
  from: number,
  to: number,
  step: number,
  offset: number,
): number {
  let cell = from;
  while (cell < to && standings[pairOf(cells[cell], cells[cell + offset], span)] === PLAIN)
    cell += step;
  return cell;
}

function pairOf(near: number, far: number, span: number): number {
  return (Math.imul(near + 1, span) + far + 1) | 0;
}
