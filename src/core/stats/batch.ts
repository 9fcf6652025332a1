import { UNINTERRUPTED } from '../checkpoint';
import type { Checkpoint } from '../checkpoint';
import { EMPTY } from '../document/layout';
import type { MapLayer, RuleSource } from '../document/model';
import { reseededLayer } from '../edits/maps';
import { InputError } from '../errors';
import { solveMap } from '../generation/generate';
import { gridOf } from '../grid/grids';
import { entropyOf, sumOf } from '../numbers';
import { pointAt } from '../points';
import { patternDistance } from '../rules/overlapping/proportions';
import { Rules } from '../rules/rules';
import { tileModelOf } from '../rules/tile-model';
import type { ObserverFactory } from '../solver/attempt';
import type { Running } from '../solver/running';
import { UnionFind } from '../union-find';
import { findReachability } from '../walks/reachability';
import { counted } from '../words';
import { addHits } from './heat';
import { summarise } from './stats';
import type { Stats } from './stats';
import { addSample, emptyTally, joinTallies } from './tally';
import type { Sample, Tally } from './tally';
import { askedShares, tileNumbers } from './target-shares';

export function checkSeeds({ seed }: MapLayer, runs: number): void {
  if (Number.isSafeInteger(seed + (runs - 1))) return;
  throw new InputError(`${counted(runs, 'run')} from seed ${seed} pass the largest seed`);
}

/** Makes a map with one seed after another, and tallies what they give. */
export class Batch {
  readonly tally: Tally;
  private readonly rules: Rules;
  private readonly tileOf: Int32Array;
  /** The map with the demand that "connected" is judged by. None if no tile can be walked. */
  private readonly walked?: MapLayer & { readonly connect: 'markers' | 'all' };

  constructor(
    private readonly source: RuleSource,
    private readonly map: MapLayer,
    private readonly checkpoint: Checkpoint = UNINTERRUPTED,
  ) {
    this.rules = new Rules(source, checkpoint);
    this.tileOf = tileNumbers(source.tiles, this.rules);
    this.tally = emptyTally(source.tiles.length, map);
    if (this.rules.variants.list.some(({ passages }) => passages.length > 0)) {
      const joinsMarkers = map.connect !== 'all' && map.markers.length > 1;
      this.walked = { ...map, connect: joinsMarkers ? 'markers' : 'all' };
    }
  }

  *take(seed: number): Running<Sample> {
    const { rules, map, checkpoint, tally } = this;
    const createObserver: ObserverFactory = (_wave, placeOf) => ({
      contradicted: (cell) => addHits(tally.heat, pointAt(map, placeOf(cell))),
    });
    const started = performance.now();
    const solution = yield* solveMap(rules, reseededLayer(map, seed), {
      checkpoint,
      createObserver,
    });
    const { outcome, observations, contradictions, cells } = solution;
    const { patterns } = tileModelOf(rules, map);
    const sample: Sample = {
      seed,
      outcome,
      observations,
      contradictions,
      milliseconds: performance.now() - started,
      ...(outcome === 'solved' && { ...this.countTiles(cells), ...this.walk(cells) }),
      ...(outcome === 'solved' &&
        patterns && { patternDistance: patternDistance(patterns, map, cells) }),
    };
    addSample(tally, sample);
    return sample;
  }

  /** `others` are the tallies of batches that took other seeds of the same map. */
  stats(others: readonly Tally[] = []): Stats {
    const { source, rules, map } = this;
    const asked = askedShares(rules, map);
    const tiles = source.tiles.map(({ id }, tile) => ({ id, asked: asked[tile] }));
    return summarise(others.reduce(joinTallies, this.tally), tiles, this.walked?.connect);
  }

  private countTiles(cells: Int32Array): Pick<Sample, 'diversity' | 'largestPatch'> {
    const { tileOf, tally } = this;
    const tiles = new Int32Array(cells.length);
    const uses = new Int32Array(tally.uses.length);
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell] === EMPTY) tiles[cell] = EMPTY;
      else uses[(tiles[cell] = tileOf[cells[cell]])]++;
    }
    uses.forEach((count, tile) => (tally.uses[tile] += count));
    return {
      diversity: diversityOf(uses),
      largestPatch: largestPatch(this.map, tiles, this.checkpoint),
    };
  }

  private walk(cells: Int32Array): Pick<Sample, 'isConnected' | 'routeLength' | 'deadEnds'> {
    const { rules, walked, checkpoint } = this;
    if (!walked) return {};
    const reach = findReachability(rules.variants.list, walked, cells, checkpoint);
    return {
      isConnected: reach.connected,
      routeLength: reach.route.length > 0 ? reach.route.length - 1 : undefined,
      deadEnds: reach.deadEnds.length,
    };
  }
}

function diversityOf(counts: Int32Array): number {
  const total = sumOf(counts) || 1;
  return entropyOf(Array.from(counts, (count) => count / total));
}

/** The most cells of one tile that are joined side to side. `tiles` holds a number or EMPTY by cell. */
export function largestPatch(map: MapLayer, tiles: Int32Array, checkpoint: Checkpoint): number {
  const patches = new UnionFind(tiles.length);
  let largest = tiles.some((tile) => tile !== EMPTY) ? 1 : 0;

  function join(near: number, far: number): void {
    if (tiles[near] !== tiles[far] || tiles[near] === EMPTY) return;
    if (patches.union(near, far)) largest = Math.max(largest, patches.sizeOf(near));
  }

  for (const { from, to, offset } of gridOf(map).seamRuns()) {
    checkpoint();
    for (let cell = from; cell < to; cell++) join(cell, cell + offset);
  }
  return largest;
}
