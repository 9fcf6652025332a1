/** Predicts a cell's tile from the tiles round it in other layers (CART, with Gini impurity). */
import type { Checkpoint } from '../checkpoint';
import { cellsIn } from '../document/areas';
import { EMPTY } from '../document/maps/layout';
import { cellAtStep } from '../grid/staggered/stagger';
import type { StaggeredSize } from '../grid/staggered/stagger';
import { sumOf } from '../numbers';
import type { Point } from '../points';

/** `under` has the layers that are looked at, with their tiles in one numbering. Cells that are EMPTY teach nothing. */
export interface Lesson extends StaggeredSize {
  readonly cells: Int32Array;
  readonly under: readonly Int32Array[];
}

export interface TreeNode {
  /** Counted in the order of growing, so it is the same for the same lessons. */
  readonly id: number;
  /** By tile: how many of the lessons' cells that lead here have it. */
  readonly counts: ReadonlyMap<number, number>;
  readonly size: number;
  readonly parent?: TreeNode;
  split?: Test & { readonly yes: TreeNode; readonly no: TreeNode };
}

interface Test {
  readonly probe: number;
  readonly level: number;
  readonly value: number;
}

/** Where to look, from a cell. */
interface Probe extends Point {
  readonly layer: number;
}

/** Two cells all round, and further down, where a tall roof or crown has its foot. */
const STEPS = cellsIn([
  { x: -2, y: -2, width: 5, height: 5 },
  { x: -1, y: 3, width: 3, height: 2 },
]);
/** Far cells and fine classes tell a few lessons apart by chance, so their tests count for less. */
const DISCOUNT = { bySquaredStep: 0.08, byLevel: 0.03 };
const DEEPEST = 48;
const MOST_ROWS = 20_000;

export class DecisionTree {
  private readonly root: TreeNode;
  /** By level, then by tile of the lower layer plus 1: its class, numbered from 0. */
  private readonly classes: readonly Int32Array[];
  private readonly probes: readonly Probe[];
  /** By probe, then by row: the tile below plus 1. */
  private readonly windows: readonly Int32Array[];
  private readonly labels: Int32Array;
  private nodes = 0;

  /** `levels` each put the lower layer's tiles in classes, the coarsest first. */
  constructor(
    lessons: readonly Lesson[],
    levels: readonly ArrayLike<number>[],
    private readonly checkpoint: Checkpoint,
  ) {
    this.classes = levels.map((level) => {
      const numbers = new Map(Array.from(level, (key, tile) => [key, tile + 1]));
      return Int32Array.from([0, ...Array.from(level, (key) => numbers.get(key)!)]);
    });
    const probes = (lessons.at(0)?.under ?? []).flatMap((_, layer) =>
      STEPS.map((step) => ({ ...step, layer })),
    );
    this.probes = probes;
    const all = lessons.flatMap((lesson) =>
      [...lesson.cells.keys()]
        .filter((cell) => lesson.cells[cell] !== EMPTY)
        .map((cell) => ({ lesson, cell })),
    );
    const stride = Math.max(1, all.length / MOST_ROWS);
    const rows = all
      .filter((_, at) => at % stride < 1)
      .sort((a, b) => a.lesson.cells[a.cell] - b.lesson.cells[b.cell]);
    this.labels = Int32Array.from(rows, ({ lesson, cell }) => lesson.cells[cell]);
    this.windows = probes.map((probe) =>
      Int32Array.from(rows, ({ lesson, cell }) => tileAt(lesson, lesson.under, cell, probe)),
    );
    this.root = this.grow(Int32Array.from(rows.keys()), 0);
  }

  leafAt(size: StaggeredSize, under: Lesson['under'], cell: number): TreeNode {
    let node = this.root;
    for (let { split } = node; split; { split } = node) {
      const tile = tileAt(size, under, cell, this.probes[split.probe]);
      node = this.classes[split.level][tile] === split.value ? split.yes : split.no;
    }
    return node;
  }

  private grow(rows: Int32Array, depth: number, parent?: TreeNode): TreeNode {
    this.checkpoint();
    const counts = new Map<number, number>();
    for (const row of rows) counts.set(this.labels[row], (counts.get(this.labels[row]) ?? 0) + 1);
    const node: TreeNode = { id: this.nodes++, counts, size: rows.length, parent };
    const test = counts.size > 1 && depth < DEEPEST ? this.bestTest(rows, counts) : undefined;
    if (!test) return node;
    const passes = (row: number): boolean =>
      this.classes[test.level][this.windows[test.probe][row]] === test.value;
    const yes = this.grow(rows.filter(passes), depth + 1, node);
    node.split = {
      ...test,
      yes,
      no: this.grow(
        rows.filter((row) => !passes(row)),
        depth + 1,
        node,
      ),
    };
    return node;
  }

  /** The tallies come label by label, so each value's sums of squares can be kept up in one pass. */
  private bestTest(rows: Int32Array, counts: TreeNode['counts']): Test | undefined {
    const { length } = this.classes[0];
    const [sizes, squares, products, runs, runLabels] = Array.from(
      { length: 5 },
      () => new Float64Array(length),
    );
    const allSquares = sumOf([...counts.values()].map((count) => count * count));
    let [best, most]: [Test | undefined, number] = [undefined, 1e-6];
    this.probes.forEach(({ x, y }, probe) => {
      const tallies = tally(this.windows[probe], rows, counts, length);
      this.classes.forEach((classOf, level) => {
        const values: number[] = [];
        for (const { label, tile, count, total } of tallies) {
          const value = classOf[tile];
          if (sizes[value] === 0) values.push(value);
          if (runLabels[value] !== label) runs[value] = 0;
          runLabels[value] = label;
          sizes[value] += count;
          squares[value] += count * (2 * runs[value] + count);
          runs[value] += count;
          products[value] += count * total;
        }
        const discount = 1 + DISCOUNT.bySquaredStep * (x * x + y * y) + DISCOUNT.byLevel * level;
        for (const value of values) {
          const others =
            (allSquares - 2 * products[value] + squares[value]) / (rows.length - sizes[value]);
          const gain =
            (squares[value] / sizes[value] + others - allSquares / rows.length) / discount;
          if (values.length > 1 && gain > most) [best, most] = [{ probe, level, value }, gain];
          sizes[value] = squares[value] = products[value] = runs[value] = 0;
        }
      });
    });
    return best;
  }
}

/** How many of a label's `total` rows have one tile below. */
interface Tally {
  readonly label: number;
  readonly tile: number;
  readonly count: number;
  readonly total: number;
}

/** `counts` has the labels in the order of the rows. */
function tally(
  window: Int32Array,
  rows: Int32Array,
  counts: TreeNode['counts'],
  tiles: number,
): Tally[] {
  const [tallies, found] = [[] as Tally[], new Int32Array(tiles)];
  let at = 0;
  for (const [label, total] of counts) {
    const met: number[] = [];
    for (const end = at + total; at < end; at++) {
      const tile = window[rows[at]];
      if (found[tile]++ === 0) met.push(tile);
    }
    for (const tile of met) {
      tallies.push({ label, tile, count: found[tile], total });
      found[tile] = 0;
    }
  }
  return tallies;
}

/** Plus 1, so that EMPTY is 0. Past the edge, the outermost cell goes on. */
function tileAt(size: StaggeredSize, under: Lesson['under'], cell: number, probe: Probe): number {
  return 1 + under[probe.layer][cellAtStep(size, cell, probe)];
}

/** The tile that a node has most often. */
export function likeliest({ counts }: TreeNode): number {
  let [best, most] = [EMPTY, 0];
  for (const [tile, count] of counts) if (count > most) [best, most] = [tile, count];
  return best;
}
