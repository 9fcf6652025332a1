import type { Checkpoint } from '../checkpoint';
import { maskOf } from '../document/areas';
import { EMPTY } from '../document/layout';
import type { MapLayer } from '../document/model';
import type { Side } from '../grid/cell-type';

/** What to do with the seams of a map. */
export interface SeamVisitor<Finding> {
  readonly variants: number;
  /** Is asked once for each pair of variants that the map has. Nothing means no visit. */
  judge(near: number, side: Side, far: number): Finding | undefined;
  visit(finding: Finding, cell: number, side: Side, neighbour: number): void;
}

const [UNJUDGED, PLAIN, NOTABLE] = [0, 1, 2];

/** Takes each seam between two filled cells once, from the cell on its west or north. */
export function forEachSeam<Finding>(
  { width, height, wrap }: MapLayer,
  cells: Int32Array,
  visitor: SeamVisitor<Finding>,
  checkpoint: Checkpoint,
): void {
  const east = new Seams(cells, 'east', visitor, checkpoint);
  const south = new Seams(cells, 'south', visitor, checkpoint);
  for (let y = 0; y < height; y++) {
    checkpoint();
    const [first, last] = [y * width, (y + 1) * width - 1];
    east.take(first, last, 1);
    if (wrap === 'x' || wrap === 'both') east.take(last, last + 1, first - last);
    if (y + 1 < height) south.take(first, last + 1, width);
    else if (wrap === 'y' || wrap === 'both') south.take(first, last + 1, -first);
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

  /** Each cell from `from` up to `to` has its neighbour `offset` further on. */
  take(from: number, to: number, offset: number): void {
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

/** The cells that have the map's edge, or a masked cell, on that side. */
export function rimCells(map: MapLayer, side: Side): number[] {
  const edge = edgeCells(map, side);
  const mask = maskOf(map);
  if (!mask) return edge;
  const offset = { north: -map.width, east: 1, south: map.width, west: -1 }[side]!;
  const isAtEdge = new Set(edge);
  const rim: number[] = [];
  for (let cell = 0; cell < mask.length; cell++) {
    if (!mask[cell] && (mask[cell + offset] || isAtEdge.has(cell))) rim.push(cell);
  }
  return rim;
}

function edgeCells({ width, height }: MapLayer, side: Side): number[] {
  if (side === 'north' || side === 'south') {
    const first = side === 'north' ? 0 : (height - 1) * width;
    return Array.from({ length: width }, (_, x) => first + x);
  }
  const first = side === 'west' ? 0 : width - 1;
  return Array.from({ length: height }, (_, y) => first + y * width);
}
