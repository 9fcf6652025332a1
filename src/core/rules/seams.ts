import type { Checkpoint } from '../checkpoint';
import { EMPTY } from '../document/layout';
import type { Side } from '../grid/cell-type';
import type { GridShape, SeamRun } from '../grid/grid';
import { gridOf } from '../grid/grids';

/** What to do with the seams of a map. */
export interface SeamVisitor<Finding> {
  readonly variants: number;
  /** Is asked once for each pair of variants that the map has. Nothing means no visit. */
  judge(near: number, side: Side, far: number): Finding | undefined;
  visit(finding: Finding, cell: number, side: Side, neighbour: number): void;
}

const [UNJUDGED, PLAIN, NOTABLE] = [0, 1, 2];

/** Takes each seam between two filled cells once. */
export function forEachSeam<Finding>(
  map: GridShape,
  cells: Int32Array,
  visitor: SeamVisitor<Finding>,
  checkpoint: Checkpoint,
): void {
  const bySide: Record<Side, Seams<Finding>> = {};
  for (const run of gridOf(map).seamRuns()) {
    checkpoint();
    (bySide[run.side] ??= new Seams(cells, run.side, visitor, checkpoint)).take(run);
  }
}

/** The seams on one side of the cells. */
class Seams<Finding> {
  /** By pair, in which EMPTY counts as a variant before the first. */
  private readonly standings: Uint8Array;
  private readonly findings = new Map<number, Finding>();

  constructor(
    private readonly cells: Int32Array,
    private readonly side: Side,
    private readonly visitor: SeamVisitor<Finding>,
    private readonly checkpoint: Checkpoint,
  ) {
    this.standings = new Uint8Array((visitor.variants + 1) ** 2);
  }

  take({ from, to, offset }: SeamRun): void {
    const { cells, standings } = this;
    const span = this.visitor.variants + 1;
    for (let cell = from; cell < to; cell++) {
      const pair = (cells[cell] + 1) * span + cells[cell + offset] + 1;
      if (standings[pair] !== PLAIN) this.look(cell, cell + offset, pair);
    }
  }

  private look(cell: number, neighbour: number, pair: number): void {
    const { cells, side, standings, findings, visitor } = this;
    if (standings[pair] === UNJUDGED) {
      this.checkpoint();
      const isFilled = cells[cell] !== EMPTY && cells[neighbour] !== EMPTY;
      const finding = isFilled ? visitor.judge(cells[cell], side, cells[neighbour]) : undefined;
      standings[pair] = finding === undefined ? PLAIN : NOTABLE;
      if (finding !== undefined) findings.set(pair, finding);
    }
    if (standings[pair] === NOTABLE) visitor.visit(findings.get(pair)!, cell, side, neighbour);
  }
}
