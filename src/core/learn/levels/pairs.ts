/** Which motifs may lie side by side, and sockets that say the same. */
import type { CellType, Side } from '../../grid/cell-type';
import { gridOf } from '../../grid/grids';
import { NOTHING } from './study';
import type { LayerStudy } from './study';

/** By side, then by motif: those beyond it, and how often each was seen there. */
export type Neighbours = Readonly<Record<Side, readonly Map<number, number>[]>>;

/** So often, and never with another, makes two motifs parts of one thing. */
const SURELY_BOUND = 3;

function noNeighbours({ cellType, motifs }: LayerStudy): Neighbours {
  return cellType.bySide(() => motifs.map(() => new Map<number, number>()));
}

function add(
  cellType: CellType,
  neighbours: Neighbours,
  from: number,
  side: Side,
  to: number,
  count: number,
): void {
  const [near, far] = [neighbours[side][from], neighbours[cellType.opposite(side)][to]];
  near.set(to, (near.get(to) ?? 0) + count);
  far.set(from, (far.get(from) ?? 0) + count);
}

export function seenPairs(study: LayerStudy): Neighbours {
  const seen = noNeighbours(study);
  for (const { cells, ...size } of study.grids) {
    for (const { from, to, step = 1, offset, side } of gridOf(size).seamRuns())
      for (let cell = from; cell < to; cell += step)
        add(study.cellType, seen, cells[cell], side, cells[cell + offset], 1);
  }
  return seen;
}

/** The one motif that was ever seen on that side, if there is just one and it is a tile. */
export function onlyNeighbour(seen: Neighbours, motif: number, side: Side): number | undefined {
  const [only, other] = seen[side][motif].keys();
  return other === undefined && only !== NOTHING && motif !== NOTHING ? only : undefined;
}

/** Two edges that were seen with one neighbour in common may also have each other's neighbours. */
export function widenedPairs(study: LayerStudy, seen: Neighbours): Neighbours {
  const { cellType } = study;
  const wide = noNeighbours(study);
  const isBound = (motif: number, side: Side): boolean =>
    seen[side][motif].get(onlyNeighbour(seen, motif, side)!)! >= SURELY_BOUND;
  for (const side of cellType.forwardSides) {
    const back = cellType.opposite(side);
    seen[side].forEach((own, from) => {
      const alike = new Set([...own.keys()].flatMap((to) => [...seen[back][to].keys()]));
      const theirs = new Set([...alike].flatMap((other) => [...seen[side][other].keys()]));
      for (const to of theirs) {
        if (own.has(to) || !(isBound(from, side) || isBound(to, back)))
          add(cellType, wide, from, side, to, own.get(to) ?? 0);
      }
    });
  }
  return wide;
}

export function allPairs(study: LayerStudy): Neighbours {
  const all = new Map([...study.motifs.keys()].map((motif) => [motif, 0]));
  return study.cellType.bySide(() => study.motifs.map(() => all));
}
