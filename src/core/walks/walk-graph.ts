import type { Checkpoint } from '../checkpoint';
import { EMPTY } from '../document/maps/layout';
import { forEachSeam } from '../document/maps/seam-visitor';
import type { Judgements, SeamVisitor } from '../document/maps/seam-visitor';
import type { MapLayer } from '../document/model';
import { NO_PASSAGE } from '../document/tiles/passages';
import type { Side } from '../grid/cell-type';
import { Memo } from '../memo';
import type { MoveGraph } from './move-graph';
import type { WalkShape } from './stacked-walks';

const NO_LINK = -1;
const NODES_BETWEEN_CHECKPOINTS = 4096;

const knownCrossings = new Memo<readonly WalkShape[], Judgements<Crossing[]>>();

/** Where one can walk in a map. A node is one passage of one cell, so a bridge has two. */
export class WalkGraph implements MoveGraph {
  /** By cell, and one more: a cell's nodes run up to the next cell's first. */
  readonly firstNode: Int32Array;
  readonly linked: Int32Array;
  private readonly cellByNode: Int32Array;
  /** Each node's links form a chain through `links`, which holds pairs of [node, next link]. */
  private readonly firstLink: Int32Array;
  private readonly links: Int32Array;
  private linksEnd = 0;

  constructor(
    variants: readonly WalkShape[],
    map: MapLayer,
    cells: Int32Array,
    private readonly checkpoint: Checkpoint,
  ) {
    const counts = variants.map((variant) => variant.passages.length);
    this.linked = new Int32Array(
      counts.reduce((a, b) => Math.max(a, b), 0) * (variants.at(0)?.cellType.sides.length ?? 0),
    );
    const firstNode = (this.firstNode = new Int32Array(cells.length + 1));
    for (let cell = 0; cell < cells.length; cell++) {
      firstNode[cell + 1] = firstNode[cell] + (cells[cell] === EMPTY ? 0 : counts[cells[cell]]);
      this.pace(cell);
    }
    this.cellByNode = new Int32Array(firstNode[cells.length]);
    this.firstLink = new Int32Array(this.size);
    for (let node = 0, cell = 0; node < this.size; node++) {
      while (firstNode[cell + 1] <= node) cell++;
      this.cellByNode[node] = cell;
      this.firstLink[node] = NO_LINK;
      this.pace(node);
    }

    const judged = knownCrossings.of(variants, [], () => ({}));
    const forEachCrossable = (visit: SeamVisitor<Crossing[]>['visit']): void => {
      const judge = (near: number, side: Side, far: number, facing: Side): Crossing[] | undefined =>
        crossings(variants[near], side, variants[far], facing);
      if (this.size > 0)
        forEachSeam(map, cells, { variants: variants.length, judge, visit }, checkpoint, judged);
    };
    let crossingCount = 0;
    forEachCrossable((found) => (crossingCount += found.length));
    this.links = new Int32Array(4 * crossingCount);
    forEachCrossable((found, cell, _side, neighbour) => {
      for (const { from, to } of found) {
        this.addLink(firstNode[cell] + from, firstNode[neighbour] + to);
        this.addLink(firstNode[neighbour] + to, firstNode[cell] + from);
      }
    });
  }

  get size(): number {
    return this.cellByNode.length;
  }

  nodesIn(cell: number): number[] {
    const first = this.firstNode[cell];
    return Array.from({ length: this.firstNode[cell + 1] - first }, (_, offset) => first + offset);
  }

  cellOf(node: number): number {
    return this.cellByNode[node];
  }

  link(node: number): number {
    let count = 0;
    for (let link = this.firstLink[node]; link !== NO_LINK; link = this.links[link + 1])
      this.linked[count++] = this.links[link];
    this.pace(node);
    return count;
  }

  private pace(index: number): void {
    if (index % NODES_BETWEEN_CHECKPOINTS === 0) this.checkpoint();
  }

  private addLink(from: number, to: number): void {
    this.links[this.linksEnd] = to;
    this.links[this.linksEnd + 1] = this.firstLink[from];
    this.firstLink[from] = this.linksEnd;
    this.linksEnd += 2;
  }
}

/** A way over a seam, between two passages given by their places in `passages`. */
interface Crossing {
  readonly from: number;
  readonly to: number;
}

function crossings(
  near: WalkShape,
  side: Side,
  far: WalkShape,
  facing: Side,
): Crossing[] | undefined {
  const found: Crossing[] = [];
  for (const [a, b] of near.cellType.touching(side, near.edges[side], far.edges[facing])) {
    if (a.passage === NO_PASSAGE || b.passage === NO_PASSAGE) continue;
    const from = near.passages.indexOf(a.passage);
    const to = far.passages.indexOf(b.passage);
    if (!found.some((other) => other.from === from && other.to === to)) found.push({ from, to });
  }
  return found.length > 0 ? found : undefined;
}
