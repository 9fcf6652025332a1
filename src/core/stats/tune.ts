/**
 * Looks for weights whose real shares are those asked for. Each round moves every weight towards its
 * share, by a stride that shrinks on overshooting. The best are offered only if they are clearly better
 * on unseen seeds. The search is local, and rules can tie shares together, so some may stay far off.
 */
import type { Checkpoint } from '../checkpoint';
import { EMPTY } from '../document/maps/layout';
import type { MapLayer, RuleSource } from '../document/model';
import { reseededLayer } from '../edits/maps/maps';
import { InputError } from '../errors';
import { solveMap } from '../generation/generate';
import { clamp, distanceBetween, sumOf } from '../numbers';
import { Rules } from '../rules/rules';
import { finish } from '../solver/running';
import { reweigh } from './reweigh';
import type { Reweighing } from './reweigh';
import { sharesOf } from './stats';
import { TargetShares, tileNumbers } from './target-shares';

/** What some weights gave over a stretch of seeds. */
export interface Trial {
  readonly runs: number;
  readonly solved: number;
  /** Of the solved maps together. */
  readonly cells: number;
  /** By tile. */
  readonly shares: readonly number[];
  /** From the shares asked for. */
  readonly distance: number;
}

export interface Tuning {
  /** None if nothing was clearly better than the weights as they are. */
  readonly changes: readonly Reweighing[];
  /** By tile. */
  readonly asked: readonly number[];
  /** Both on seeds that the search never saw. */
  readonly before: Trial;
  readonly after: Trial;
  /** The tiles that stay far from their share, by number, the furthest first. */
  readonly outOfReach: readonly number[];
}

interface Watching {
  readonly checkpoint: Checkpoint;
  readonly onProgress: (progress: number) => void;
}

const ROUNDS = 48;
/** A round makes maps until it has tried this many cells, or spent this many steps. */
const ROUND = { cells: 16_000, steps: 1_500_000 };
/** The last trials are as large as this many rounds. */
const FINAL_ROUNDS = 8;
const FIRST_SEARCH_SEED = 2_000_000;
const FIRST_FINAL_SEED = 1_000_000;

/** These are in natural logarithms of a weight. */
const FIRST_STRIDE = 0.4;
const LONGEST_STRIDE = 0.8;
const FURTHEST = Math.log(100);

/** A gain counts if it is this share of the distance, and this share of the cells. */
const LEAST_GAIN = { relative: 0.1, absolute: 0.005 };
const FAR_RATIO = 1.5;
const FAR_SHARE = 0.05;

/** The layer's fields are left out, since they would make up for any weights. */
export function tune(source: RuleSource, map: MapLayer, watching: Watching): Tuning {
  return new Tuner(source, { ...map, fields: undefined }, watching).tune();
}

class Tuner {
  private readonly asked: number[];
  /** The tiles whose weights matter. */
  private readonly weighed: number[];
  private roundsDone = 0;

  constructor(
    private readonly source: RuleSource,
    private readonly map: MapLayer,
    private readonly watching: Watching,
  ) {
    const targetShares = new TargetShares(
      source.tiles,
      new Rules(source, watching.checkpoint),
      map,
    );
    this.asked = targetShares.shares();
    this.weighed = [...source.tiles.keys()].filter((tile) => targetShares.isWeighed[tile]);
  }

  tune(): Tuning {
    const { asked } = this;
    const before = this.try([], FIRST_FINAL_SEED, FINAL_ROUNDS);
    if (before.solved === 0) {
      throw new InputError('No seed that was tried gives a map, so there are no shares to tune.');
    }
    const changes = this.changesFor(this.search());
    const tuned = this.try(changes, FIRST_FINAL_SEED, FINAL_ROUNDS, before.runs);
    const leastGain = Math.max(LEAST_GAIN.absolute, LEAST_GAIN.relative * before.distance);
    const isBetter = costOf(tuned) <= costOf(before) - leastGain;
    const after = isBetter ? tuned : before;
    const gap = (tile: number): number => Math.abs(after.shares[tile] - asked[tile]);
    const outOfReach = this.weighed
      .filter((tile) => isFar(after, tile, asked[tile]))
      .sort((a, b) => gap(b) - gap(a));
    return { changes: isBetter ? changes : [], asked, before, after, outOfReach };
  }

  /**
   * Gives, by tile, the logarithm of what to multiply the weight that it asks with by. It always
   * starts from those weights, not from tuned ones, so that tuning again cannot drift.
   */
  private search(): number[] {
    const { asked, weighed } = this;
    let logs = asked.map(() => 0);
    let best = { logs, cost: Infinity };
    const strides = asked.map(() => FIRST_STRIDE);
    const lastErrors = asked.map(() => 0);
    for (let round = 0, seed = FIRST_SEARCH_SEED; round < ROUNDS; round++) {
      const trial = this.try(this.changesFor(logs), seed, 1);
      seed += trial.runs;
      if (costOf(trial) < best.cost) best = { logs, cost: costOf(trial) };
      if (trial.solved === 0) {
        logs = logs.map((log, tile) => (log + best.logs[tile]) / 2);
        continue;
      }
      logs = [...logs];
      for (const tile of weighed) {
        // One more cell on each side keeps a tile that is rare, or missing, from swinging wildly.
        const [wanted, got] = [asked[tile], trial.shares[tile]].map((it) => it * trial.cells + 1);
        const error = (2 * (wanted - got)) / (wanted + got);
        const hasOvershot = error * lastErrors[tile] < 0;
        strides[tile] = Math.min(LONGEST_STRIDE, strides[tile] * (hasOvershot ? 0.6 : 1.15));
        lastErrors[tile] = error;
        logs[tile] = clamp(logs[tile] + strides[tile] * error, -FURTHEST, FURTHEST);
      }
    }
    return best.logs;
  }

  /** The weights keep their total, and so their standing beside tiles that this map does not use. */
  private changesFor(logs: readonly number[]): Reweighing[] {
    const { weighed } = this;
    const { tiles } = this.source;
    const untuning = (tile: number): number => 1 / (tiles[tile].tunedBy ?? 1);
    const tuning = (tile: number): number => untuning(tile) * Math.exp(logs[tile]);
    const totalWith = (factor: (tile: number) => number): number =>
      weighed.reduce((sum, tile) => sum + tiles[tile].weight * factor(tile), 0);
    const scale = totalWith(untuning) / totalWith(tuning) || 1;
    return weighed.map((tile) => ({
      tile: tiles[tile].id,
      factor: scale * tuning(tile),
    }));
  }

  /** Does that many rounds' worth of runs, or exactly `fixedRuns`. */
  private try(changes: Reweighing[], firstSeed: number, rounds: number, fixedRuns?: number): Trial {
    const { checkpoint, onProgress } = this.watching;
    const { tiles, inZones } = reweigh(this.source.tiles, changes);
    const rules = new Rules({ ...this.source, tiles }, checkpoint);
    const map = inZones(this.map);
    const tileOf = tileNumbers(tiles, rules);
    const uses = new Float64Array(tiles.length);
    let [runs, solved, steps, done] = [0, 0, 0, 0];
    while (done < 1) {
      onProgress((this.roundsDone + done * rounds) / (ROUNDS + 2 * FINAL_ROUNDS));
      const solution = finish(
        solveMap(rules, reseededLayer(map, firstSeed + runs++), { checkpoint }),
      );
      steps += solution.steps;
      if (solution.outcome === 'solved') {
        solved++;
        for (const variant of solution.cells) if (variant !== EMPTY) uses[tileOf[variant]]++;
      }
      const effort = Math.max((runs * solution.cells.length) / ROUND.cells, steps / ROUND.steps);
      done = fixedRuns ? runs / fixedRuns : effort / rounds;
    }
    this.roundsDone += rounds;
    const shares = sharesOf(uses);
    const cells = sumOf(uses);
    const distance = solved > 0 ? distanceBetween(shares, this.asked) : 1;
    return { runs, solved, cells, shares, distance };
  }
}

/** Better shares are not worth maps that fail. */
function costOf({ distance, solved, runs }: Trial): number {
  return distance + (1 - solved / runs);
}

/** A miss of a few cells may be chance. */
function isFar({ shares, cells }: Trial, tile: number, asked: number): boolean {
  const [low, high] = [Math.min(shares[tile], asked), Math.max(shares[tile], asked)];
  const isBeyondChance = (high - low) * cells > 4 * Math.sqrt(high * cells);
  return isBeyondChance && (high > FAR_RATIO * low || high - low > FAR_SHARE);
}
