/** Starts the WebAssembly of src/kernel, and gives it a set of options. */
import { NO_CELL } from '../grid/grid';
import type { Budget } from './budget';
import { KERNEL_BYTES } from './kernel.generated';
import type { Options } from './options';
import type { Bias } from './problem';

interface Address {
  readonly value: number;
}

/** Described where they are defined, in src/kernel. */
export interface KernelCalls extends Record<
  | 'weights'
  | 'supports'
  | 'edges'
  | 'rows'
  | 'neighbours'
  | 'assumed'
  | 'passive'
  | 'touched'
  | 'pulls'
  | 'costs',
  Address
> {
  readonly memory: { readonly buffer: ArrayBuffer };
  reserveOptions(options: number, directions: number, edges: number, areSparse: boolean): void;
  setHorizon(options: number): void;
  reserveFacts(options: number): void;
  reserveWave(cells: number, listsTouched: boolean): void;
  reserveBias(cells: number, options: number, channels: number): void;
  seedRandom(high: number, low: number): void;
  assume(): void;
  activate(cell: number): void;
  begin(measure: number, tieSpread: number): void;
  undecided(): number;
  nextCell(): number;
  prioritise(cell: number): void;
  observe(most: number): number;
  choicesMade(): number;
  chosenCell(): number;
  chosenOption(): number;
  drawFor(cell: number): number;
  choose(cell: number, option: number): void;
  willChange(cell: number): void;
  revisit(cell: number): void;
  propagate(): number;
  isPropagated(): number;
  culprit(): number;
  trailMark(): number;
  changedCell(since: number, nth: number): number;
  undo(trailMark: number): void;
  forgetHistory(): void;
  writeDecisions(): void;
  touchedCount(): number;
  clearTouched(): void;
}

/** Every engine has it, but TypeScript declares it only along with the DOM. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: unknown };
};

/** Stands in for weight 0, so that options of no weight share a cell evenly when alone in it. */
const NEGLIGIBLE = 1e-200;
/** An instance that has grown past this is left to the garbage collector. */
const MOST_SPARE_BYTES = 2 ** 24;

interface Instance {
  readonly calls: KernelCalls;
  /** Where the steps are counted. */
  budget?: Budget;
  /** Those whose tables it holds. */
  options?: Options;
}

let compiled: object | undefined;
/** Starting an instance and first touching its memory takes as long as solving a small map. */
let spare: Instance | undefined;

function takeInstance(): Instance {
  const taken = spare;
  spare = undefined;
  if (taken) return taken;
  const imports = { host: { spend: (steps: number) => instance.budget?.spend(steps) } };
  compiled ??= new WebAssembly.Module(KERNEL_BYTES);
  const instance: Instance = {
    calls: new WebAssembly.Instance(compiled, imports).exports as KernelCalls,
  };
  return instance;
}

/** It holds one wave at a time: making a new one ends the last. */
export class Kernel {
  private readonly instance: Instance = takeInstance();
  readonly calls: KernelCalls = this.instance.calls;

  constructor(readonly options: Options) {
    const { weights, directions, supports, edges, areSparse } = options;
    const { calls } = this;
    calls.reserveOptions(weights.length, directions, edges.length, areSparse);
    // The same options lie at the same addresses, and for a large set they are megabytes.
    if (this.instance.options !== options) {
      const positive = weights.map((weight) => Math.max(weight, NEGLIGIBLE));
      new Float64Array(calls.memory.buffer, calls.weights.value).set(positive);
      this.view(calls.supports).set(supports);
      const records = this.view(calls.edges);
      edges.forEach((edge, index) => records.set(edge, index * edge.length));
      this.instance.options = options;
    }
    calls.reserveFacts(weights.length);
  }

  countStepsIn(budget: Budget): void {
    this.instance.budget = budget;
  }

  /** For the wave that has just been reserved. */
  setBias({ channels, pulls, costs }: Bias): void {
    const { calls } = this;
    calls.reserveBias(pulls.length / channels, this.options.weights.length, channels);
    new Int16Array(calls.memory.buffer, calls.pulls.value).set(pulls);
    new Float32Array(calls.memory.buffer, calls.costs.value).set(costs);
  }

  /** The cells of its wave that have changed since a trail mark, once for each change. */
  changedSince(trailMark: number): number[] {
    const cells: number[] = [];
    for (;;) {
      const cell = this.calls.changedCell(trailMark, cells.length);
      if (cell === NO_CELL) return cells;
      cells.push(cell);
    }
  }

  /** Lets the next kernel have this one's memory. Neither it nor its wave may be used again. */
  release(): void {
    this.instance.budget = undefined;
    if (this.calls.memory.buffer.byteLength <= MOST_SPARE_BYTES) spare = this.instance;
  }

  /** It holds until the kernel's memory grows, which any change to a cell may cause. */
  view({ value }: Address, length?: number): Int32Array {
    return new Int32Array(this.calls.memory.buffer, value, length);
  }
}
