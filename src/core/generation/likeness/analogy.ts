/** Draws what the samples have in the most similar places, as in image analogies. */
import type { Checkpoint } from '../../checkpoint';
import { neighbourTable } from '../../grid/directions';
import { NO_CELL } from '../../grid/grid';
import { gridOf } from '../../grid/grids';
import { likeliest } from '../../layers/decision-tree';
import type { TreeNode } from '../../layers/decision-tree';
import type { Samples } from '../../layers/samples';
import { EMPTY } from '../../solver/problem';
import type { Picker } from '../../solver/problem';
import type { Random } from '../../solver/random';
import type { Wave } from '../../solver/wave';
import type { OptionTable } from '../option-table';

/** By variant: how often it was seen. */
type Counts = Map<number, number>;

/** The odds of a pair that no sample has, against one that they have. */
const UNSEEN = 1 / 64;

export class Analogy {
  /** By context, then by key. */
  private readonly seenIn: Map<number, Counts>[];
  private readonly pairs = new Set<number>();
  private readonly totals: Counts = new Map();

  constructor(
    private readonly samples: Samples,
    private readonly table: OptionTable,
    /** By cell, for a layer that follows another. */
    private readonly predictions: readonly TreeNode[] | undefined,
    checkpoint: Checkpoint,
  ) {
    this.seenIn = samples.map.contexts.map(() => new Map<number, Counts>());
    const count = (counts: Counts, variant: number): Counts =>
      counts.set(variant, (counts.get(variant) ?? 0) + 1);
    for (const sample of samples.list) {
      const { cells, contexts } = sample;
      const neighbours = neighbourTable(gridOf(sample), checkpoint);
      const directions = neighbours.length / cells.length;
      cells.forEach((variant, cell) => {
        if (variant === EMPTY) return;
        count(this.totals, variant);
        this.seenIn.forEach((byKey, at) => {
          const key = contexts[at][cell];
          byKey.set(key, count(byKey.get(key) ?? new Map<number, number>(), variant));
        });
        for (let direction = 0; direction < directions; direction++) {
          const other = cells[neighbours[cell * directions + direction]] ?? EMPTY;
          if (other !== EMPTY) this.pairs.add(this.pairKey(variant, direction, other));
        }
      });
    }
  }

  picker(wave: Wave, random: Random): Picker {
    const { variantOf, weights } = this.table;
    const odds: number[] = [];
    if (this.predictions) wave.prioritise(surestFirst(this.predictions));
    // Without these, a lone piece of a pond could be drawn wherever no neighbour is decided yet.
    const expected = this.predictions?.map(likeliest);
    return (cell) => {
      const left = wave.rows.members(cell);
      const seen = this.nearestSeen(cell, left);
      const options = seen ? left.filter((option) => seen.has(variantOf[option])) : left;
      for (const option of options) {
        const variant = variantOf[option];
        odds[option] =
          weights[option] * (seen ? seen.get(variant)! / this.totals.get(variant)! : 1);
      }
      for (let direction = 0; options.length > 1 && direction < wave.directions; direction++) {
        const other = wave.neighbours[cell * wave.directions + direction];
        if (other === NO_CELL) continue;
        const decided = wave.rows.only(other);
        const far = decided === EMPTY ? (expected?.[other] ?? EMPTY) : variantOf[decided];
        if (far === EMPTY) continue;
        for (const option of options) {
          if (!this.pairs.has(this.pairKey(variantOf[option], direction, far)))
            odds[option] *= UNSEEN;
        }
      }
      return random.weighted(options, odds);
    };
  }

  /** Under the most telling context for which the samples have any of the options. */
  private nearestSeen(cell: number, options: readonly number[]): TreeNode['counts'] | undefined {
    const { variantOf } = this.table;
    const hasSome = (seen?: TreeNode['counts']): boolean =>
      options.some((option) => seen?.has(variantOf[option]));
    for (let node = this.predictions?.[cell]; node; node = node.parent)
      if (hasSome(node.counts)) return node.counts;
    return this.seenIn
      .map((byKey, at) => byKey.get(this.samples.map.contexts[at][cell]))
      .find(hasSome);
  }

  private pairKey(near: number, direction: number, far: number): number {
    const { length } = this.samples.kinds;
    return (direction * length + near) * length + far;
  }
}

/** A crown must be placed before the blanks round it, or they would leave it no room. */
function surestFirst(predictions: readonly TreeNode[]): Int32Array {
  let root = predictions[0];
  while (root.parent) root = root.parent;
  const usual = likeliest(root);
  const sureness = predictions.map((leaf) =>
    likeliest(leaf) === usual ? 0 : leaf.counts.get(likeliest(leaf))! / (leaf.size + 1),
  );
  return Int32Array.from(predictions.keys())
    .filter((cell) => sureness[cell] > 0)
    .sort((a, b) => sureness[b] - sureness[a]);
}
