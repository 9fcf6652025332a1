/**
 * Drafts a layer of props by dart throwing, as in Poisson-disc sampling. Each cell draws a tile by
 * weight, and the props that come up are placed in a random order, the biggest first. One that finds
 * no room tries again close by. So the density is the same everywhere, which a search that works
 * outwards from its last choice cannot give.
 */
import type { Checkpoint } from '../checkpoint';
import type { CompileContext, DraftRule } from '../constraints/constraint-kind';
import { draftRules } from '../constraints/constraints';
import { cellsLedFrom } from '../document/maps/presets';
import { isInnerSide } from '../document/tiles/parts';
import { isLeading } from '../document/tiles/variants';
import type { Variant } from '../document/tiles/variants';
import type { Side } from '../grid/cell-type';
import { NO_CELL } from '../grid/grid';
import type { Rules } from '../rules/rules';
import { tileModelOf } from '../rules/tile-model';
import { layerVariants } from '../rules/zones';
import { mayLieBeside } from '../solver/options';
import { EMPTY } from '../solver/problem';
import type { Drafter, Problem } from '../solver/problem';
import type { Random } from '../solver/random';
import type { Placement, Wave } from '../solver/wave';
import type { OptionTable } from './option-table';

type Context = CompileContext & { readonly table: OptionTable };

/** How many places a prop tries, and how many steps of a random walk lie between two of them. */
const TRIES = 8;
const STEPS_BETWEEN_TRIES = 3;

/** Only for a layer with an empty tile that may lie all round each of its other tiles. */
export function scatterDraft(
  rules: Rules,
  context: Context,
  checkpoint: Checkpoint,
): Drafter | undefined {
  const { map, variants, directions, table } = context;
  if (map.order !== 'entropy' || !variants.some(({ isEmpty }) => isEmpty)) return undefined;
  if (tileModelOf(rules, map).patterns) return undefined;
  const used = layerVariants(rules, map);
  const background = used.find(({ isEmpty, part }) => isEmpty && !part);
  if (!background) return undefined;
  const options = table.options(directions, checkpoint);
  const optionOf = ({ index }: Variant): number => table.optionFor(0, index);
  const surroundsAll = directions.every(({ side }, at) =>
    used.every(
      (it) =>
        isInnerSide(it, side) || mayLieBeside(options, optionOf(it), at, optionOf(background)),
    ),
  );
  if (!surroundsAll) return undefined;
  return (wave, random) =>
    new DartThrower(context, background, wave.problem, random, checkpoint).run(wave);
}

class DartThrower {
  /** By cell: an option, or EMPTY while it is free. */
  private readonly cells: Int32Array;
  private readonly rules: readonly DraftRule[];
  private readonly cellsOf: ReturnType<typeof cellsLedFrom>;
  private readonly neighbours: Int32Array;
  /** By option: how many cells the tile that it leads covers. 0 for a later part. */
  private readonly sizes: readonly number[];
  /** By option: the weight of that whole tile. */
  private readonly weights: readonly number[];

  constructor(
    private readonly context: Context,
    private readonly background: Variant,
    private readonly problem: Problem,
    private readonly random: Random,
    private readonly checkpoint: Checkpoint,
  ) {
    const { map, variants, table } = context;
    this.cells = new Int32Array(problem.start.rows).fill(EMPTY);
    this.rules = problem.constraints.length > 0 ? draftRules(context) : [];
    this.cellsOf = cellsLedFrom(variants, map);
    this.neighbours = problem.neighbours();
    this.sizes = table.variantOf.map((variant) => {
      if (variant === EMPTY || !isLeading(variants[variant])) return 0;
      let size = 1;
      while (variants.at(variant + size)?.part?.isFirst === false) size++;
      return size;
    });
    this.weights = table.weights.map((weight, option) => weight * this.sizes[option]);
  }

  run(wave: Wave): Int32Array | undefined {
    const { cells, sizes } = this;
    const { table, variants } = this.context;
    const { start } = this.problem;
    const bound: number[] = [];
    const darts: Placement[] = [];
    for (let cell = 0; cell < cells.length; cell++) {
      if (cell % 4096 === 0) this.checkpoint();
      if (!start.has(cell, table.optionFor(cell, this.background.index))) {
        bound.push(cell);
        continue;
      }
      let variant = table.variantOf[wave.draw(cell)];
      while (!isLeading(variants[variant])) variant--;
      if (variant !== this.background.index)
        darts.push({ cell, option: table.optionFor(cell, variant) });
    }

    if (!this.fillBound(bound)) return undefined;
    this.addLacking();
    this.shuffle(darts).sort((a, b) => sizes[b.option] - sizes[a.option]);
    darts.forEach((dart, at) => {
      if (at % 1024 === 0) this.checkpoint();
      this.throw(dart);
    });
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell] === EMPTY) cells[cell] = table.optionFor(cell, this.background.index);
    }
    return cells;
  }

  /** These cannot be left empty, so they take a tile even against the constraints. */
  private fillBound(bound: readonly number[]): boolean {
    const { cells } = this;
    const { blank } = this.context.table;
    for (const cell of bound) {
      if (blank !== undefined && this.problem.start.has(cell, blank)) cells[cell] = blank;
      if (cells[cell] !== EMPTY) continue;
      const options = this.leadingOptions(cell);
      if (!this.placeOneOf(cell, options, this.rules)) this.placeOneOf(cell, options, []);
    }
    // The rim of an endless map's block may hold part of a big tile.
    for (const cell of bound)
      if (cells[cell] === EMPTY) cells[cell] = this.problem.start.only(cell);
    return bound.every((cell) => cells[cell] !== EMPTY);
  }

  /** Before the others, which might leave them no room. */
  private addLacking(): void {
    const { variants, table } = this.context;
    const bySize = [...this.sizes.keys()].filter((option) => this.sizes[option] > 0);
    const isLacking = (option: number): boolean =>
      table.variantOf[option] !== this.background.index &&
      this.rules.some((rule) => rule.lacks?.(variants[table.variantOf[option]]));
    bySize.sort((a, b) => this.sizes[b] - this.sizes[a]);
    if (!bySize.some(isLacking)) return;
    const order = this.shuffle(this.cells.map((_, cell) => cell));
    for (const size of new Set(bySize.map((option) => this.sizes[option]))) {
      let lacking = bySize.filter((option) => this.sizes[option] === size && isLacking(option));
      for (let at = 0; at < order.length && lacking.length > 0; at++) {
        if (at % 4096 === 0) this.checkpoint();
        const options = lacking.filter((option) => this.problem.start.has(order[at], option));
        if (this.placeOneOf(order[at], options, this.rules)) lacking = lacking.filter(isLacking);
      }
    }
  }

  private throw({ cell, option }: Placement): void {
    const { sides } = this.background.cellType;
    for (let tries = 0; tries < TRIES && !this.place(cell, option, this.rules); tries++) {
      for (let step = 0; step < STEPS_BETWEEN_TRIES; step++)
        cell = this.beside(cell, sides[this.random.below(sides.length)]);
    }
  }

  /** The cell itself if it has no neighbour there. */
  private beside(cell: number, side: Side): number {
    const { directions } = this.context;
    for (let direction = 0; direction < directions.length; direction++) {
      const next = this.neighbours[cell * directions.length + direction];
      if (next !== NO_CELL && directions[direction].side === side) return next;
    }
    return cell;
  }

  private placeOneOf(cell: number, options: number[], rules: readonly DraftRule[]): boolean {
    while (options.length > 0) {
      const option = this.random.weighted(options, this.weights);
      if (this.place(cell, option, rules)) return true;
      options = options.filter((other) => other !== option);
    }
    return false;
  }

  private place(leader: number, option: number, rules: readonly DraftRule[]): boolean {
    const { cells } = this;
    if (cells[leader] !== EMPTY || !this.problem.start.has(leader, option)) return false;
    const { variants, table } = this.context;
    const variant = variants[table.variantOf[option]];
    const own = this.cellsOf(leader, variant);
    if (!own || own.some((cell) => cells[cell] !== EMPTY)) return false;
    own.forEach((cell, at) => (cells[cell] = table.optionFor(cell, variant.index + at)));
    if (!own.every((cell) => this.fits(cell)) || !rules.every((it) => it.admits(own, variant))) {
      for (const cell of own) cells[cell] = EMPTY;
      return false;
    }
    for (const rule of this.rules) rule.add(own, variant);
    return true;
  }

  private fits(cell: number): boolean {
    const { cells, neighbours } = this;
    const { start, kernel } = this.problem;
    const { directions } = kernel.options;
    if (!start.has(cell, cells[cell])) return false;
    for (let direction = 0; direction < directions; direction++) {
      const other = neighbours[cell * directions + direction];
      if (other === NO_CELL || cells[other] === EMPTY) continue;
      if (!mayLieBeside(kernel.options, cells[cell], direction, cells[other])) return false;
    }
    return true;
  }

  private leadingOptions(cell: number): number[] {
    return this.problem.start.members(cell).filter((option) => this.sizes[option] > 0);
  }

  /** Fisher–Yates, in place. */
  private shuffle<List extends Int32Array | unknown[]>(list: List): List {
    for (let at = list.length - 1; at > 0; at--) {
      const other = this.random.below(at + 1);
      const item = list[at];
      list[at] = list[other];
      list[other] = item;
    }
    return list;
  }
}
