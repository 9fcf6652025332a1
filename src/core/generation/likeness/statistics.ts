/** How far a map is from its samples, by the counts of small arrangements of tiles. */
import { isShifted, skewed } from '../../grid/staggered/stagger';
import type { LevelSample, Samples, Setting } from '../../layers/samples';
import { scramble, sumOf } from '../../numbers';
import type { Point, Rect } from '../../points';
import { EMPTY } from '../../solver/problem';

/** What is counted at each cell: the symbols at some steps from it, east and south. */
interface Feature {
  readonly steps: readonly Point[];
  /** By variant. */
  readonly symbols: Int32Array;
  readonly weight: number;
  /** Counts it apart in each of that context's places. */
  readonly context?: number;
}

const block = (side: number, stride: number = 1): Point[] =>
  Array.from({ length: side * side }, (_, at) => ({
    x: stride * (at % side),
    y: stride * Math.floor(at / side),
  }));
const pairs = (distance: number): Point[][] =>
  [
    { x: distance, y: 0 },
    { x: 0, y: distance },
  ].map((far) => [{ x: 0, y: 0 }, far]);

/** Pairs this far apart give features their size. */
const DISTANCES = [2, 4, 8];
const WEIGHTS = { tile: 2, pair: 0.5, corner: 1, window: 0.5, far: 2, context: 2, copy: 0.15 };
/** Every other cell of 7×7 tells a copied stretch nearly as surely as all of them. */
const COPY_STEPS = block(4, 2);
const NO_KEY = -1;

/** The squared Hellinger distance of each feature's counts, and a cost for each copied stretch. */
export class Statistics {
  private readonly histograms: readonly Histogram[];
  private readonly copies: Histogram;

  /** `shares` are by variant. `cells` are read again at each `update`. */
  constructor(
    samples: Samples,
    private readonly shares: readonly number[],
    cells: Int32Array,
  ) {
    const { terrains, kinds, list, map } = samples;
    const tiles = Int32Array.from(shares.keys());
    const found = shares.map(() => 0);
    for (const sample of list) for (const it of sample.cells) if (it !== EMPTY) found[it]++;
    const [known, commonest] = [sumOf(found), found.indexOf(Math.max(...found))];
    // Where an author has changed a weight, the samples count for that much more or less.
    const gains = found.map((count, variant) => (count && (shares[variant] * known) / count) || 0);
    const things = kinds.map((kind) => (kind === kinds[commonest] ? NO_KEY : kind));
    const features: Feature[] = [
      { steps: block(1), symbols: tiles, weight: WEIGHTS.tile },
      ...pairs(1).map((steps) => ({ steps, symbols: tiles, weight: WEIGHTS.pair })),
      { steps: block(2), symbols: kinds, weight: WEIGHTS.corner },
      { steps: block(3), symbols: terrains, weight: WEIGHTS.window },
      ...DISTANCES.flatMap(pairs).map((steps) => ({
        steps,
        symbols: terrains,
        weight: WEIGHTS.far,
      })),
      ...map.contexts.map((_, context) => ({
        steps: block(1),
        symbols: things,
        weight: WEIGHTS.context,
        context,
      })),
    ];
    const histogramOf = (feature: Feature): Histogram =>
      new Histogram(feature, map, cells, Math.max(known, cells.length));
    this.histograms = features.map(histogramOf);
    for (const histogram of this.histograms) histogram.aimAt(list, gains);
    this.histograms[0].aimAtShares(shares);
    this.copies = histogramOf({ steps: COPY_STEPS, symbols: tiles, weight: WEIGHTS.copy });
    this.copies.avoid(list);
    this.histograms = [...this.histograms, this.copies];
    this.update({ x: 0, y: 0, width: map.width, height: map.height });
  }

  /** For each cell, and copies aside. */
  get distance(): number {
    const others = this.histograms.filter((it) => it !== this.copies);
    return sumOf(others.map((it) => it.cost)) / this.copies.keys.length;
  }

  /** After the cells in that rectangle have changed. Gives how much further the map has moved. */
  update(changed: Rect): number {
    let change = 0;
    for (const histogram of this.histograms) change += histogram.update(changed);
    return change;
  }

  /** By cell: what would be gained if the arrangements that cover it were gone. */
  surpluses(): Float32Array {
    const sums = new Float32Array(this.copies.keys.length);
    for (const histogram of this.histograms) histogram.addSurpluses(sums);
    return sums;
  }

  /** By variant: what one more of it would gain. */
  shortfalls(): number[] {
    return this.shares.map((_, variant) => this.histograms[0].gainOfOne(variant));
  }
}

/** Keys are hashed into a table. The few that share a slot blur the counts, and do no other harm. */
class Histogram {
  /** By cell of the map. */
  readonly keys: Int32Array;
  private readonly counts: Int32Array;
  /** Square roots. For an avoided feature: 1 for the keys that cost. */
  private readonly targets: Float32Array;
  /** The feature's steps from a shifted row or column. */
  private readonly shiftedSteps: readonly Point[];
  private readonly reach: Point;
  private isAvoided = false;

  constructor(
    private readonly feature: Feature,
    private readonly map: Setting,
    private readonly cells: Int32Array,
    mostKeys: number,
  ) {
    const slots = 2 ** Math.min(20, 36 - Math.clz32(Math.max(1024, mostKeys)));
    this.keys = new Int32Array(cells.length).fill(NO_KEY);
    this.counts = new Int32Array(slots);
    this.targets = new Float32Array(slots);
    const steps = (this.shiftedSteps = feature.steps.map((it) => skewed(it, map.stagger)));
    const furthest = (axis: keyof Point): number => Math.max(...steps.map((it) => it[axis]));
    this.reach = { x: furthest('x'), y: furthest('y') };
  }

  get cost(): number {
    const { counts, targets } = this;
    let misses = 0;
    for (let key = 0; key < counts.length; key++)
      misses += (Math.sqrt(counts[key]) - targets[key]) ** 2;
    return this.feature.weight * misses;
  }

  /** The samples' counts, scaled to as many places of each context as the map has. */
  aimAt(samples: readonly LevelSample[], gains: readonly number[]): void {
    const { targets } = this;
    const placesIn = (settings: readonly LevelSample[]): Map<number, number> => {
      const places = new Map<number, number>();
      for (const setting of settings) {
        this.forEachPlace(setting, (cell) => {
          const context = this.contextAt(setting, cell);
          if (setting.cells[cell] !== EMPTY) places.set(context, (places.get(context) ?? 0) + 1);
        });
      }
      return places;
    };
    const [had, has] = [placesIn(samples), placesIn([{ ...this.map, cells: this.cells }])];
    for (const sample of samples) {
      this.forEachPlace(sample, (cell) => {
        const key = this.keyAt(sample, sample.cells, cell);
        const context = this.contextAt(sample, cell);
        if (key !== NO_KEY)
          targets[key] += (gains[sample.cells[cell]] * (has.get(context) ?? 0)) / had.get(context)!;
      });
    }
    for (let key = 0; key < targets.length; key++) targets[key] = Math.sqrt(targets[key]);
  }

  /** For single tiles, so that those which no sample has are wanted too. */
  aimAtShares(shares: readonly number[]): void {
    const filled = this.cells.filter((it) => it !== EMPTY).length;
    shares.forEach(
      (share, variant) => (this.targets[this.keyOfTile(variant)] = Math.sqrt(share * filled)),
    );
  }

  /** Makes it costly to have what the samples have just once. What they repeat is their texture. */
  avoid(samples: readonly LevelSample[]): void {
    this.isAvoided = true;
    const { targets } = this;
    for (const sample of samples) {
      this.forEachPlace(sample, (cell) => {
        const key = this.keyAt(sample, sample.cells, cell);
        if (key !== NO_KEY) targets[key]++;
      });
    }
    for (let key = 0; key < targets.length; key++) targets[key] = Number(targets[key] === 1);
  }

  update({ x, y, width, height }: Rect): number {
    const { keys, map, reach, cells } = this;
    const [right, bottom] = [
      Math.min(x + width, map.width - reach.x),
      Math.min(y + height, map.height - reach.y),
    ];
    let change = 0;
    for (let row = Math.max(0, y - reach.y); row < bottom; row++) {
      for (let column = Math.max(0, x - reach.x); column < right; column++) {
        const cell = column + row * map.width;
        const old = keys[cell];
        const key = this.keyAt(map, cells, cell);
        if (key === old) continue;
        if (old !== NO_KEY) change -= this.costOfNth(old, this.counts[old]--);
        if (key !== NO_KEY) change += this.costOfNth(key, ++this.counts[key]);
        keys[cell] = key;
      }
    }
    return change;
  }

  addSurpluses(sums: Float32Array): void {
    const { keys, counts, reach, map } = this;
    const middle = (reach.x >> 1) + (reach.y >> 1) * map.width;
    for (let cell = 0; cell < keys.length; cell++) {
      const key = keys[cell];
      if (key !== NO_KEY) sums[cell + middle] += Math.max(0, this.costOfNth(key, counts[key]));
    }
  }

  gainOfOne(variant: number): number {
    const key = this.keyOfTile(variant);
    return Math.max(0, -this.costOfNth(key, this.counts[key] + 1));
  }

  /** What the nth of a key adds to the cost. */
  private costOfNth(key: number, n: number): number {
    const target = this.targets[key];
    const cost = this.isAvoided ? target : 1 - 2 * target * (Math.sqrt(n) - Math.sqrt(n - 1));
    return this.feature.weight * cost;
  }

  private forEachPlace({ width, height }: Setting, visit: (cell: number) => void): void {
    for (let y = 0; y < height - this.reach.y; y++)
      for (let x = 0; x < width - this.reach.x; x++) visit(x + y * width);
  }

  private contextAt({ contexts }: Setting, cell: number): number {
    return this.feature.context === undefined ? 0 : contexts[this.feature.context][cell];
  }

  private keyOfTile(variant: number): number {
    return scramble(Math.imul(variant + 1, MIXER)) & (this.counts.length - 1);
  }

  private keyAt(setting: Setting, cells: Int32Array, cell: number): number {
    const { symbols } = this.feature;
    const steps = isShifted(setting, cell) ? this.shiftedSteps : this.feature.steps;
    let hash = this.contextAt(setting, cell);
    for (let at = 0; at < steps.length; at++) {
      const variant = cells[cell + steps[at].x + steps[at].y * setting.width];
      if (variant === EMPTY || symbols[variant] === NO_KEY) return NO_KEY;
      hash = Math.imul(hash + symbols[variant] + 1, MIXER);
    }
    return scramble(hash) & (this.counts.length - 1);
  }
}

/** Odd, with its bits well mixed. */
const MIXER = 0x2c1b3c6d;
