import { UNINTERRUPTED } from '../checkpoint';
import type { Checkpoint } from '../checkpoint';
import { layersOf } from '../document/layers';
import { findLayerIndex } from '../document/maps/choose-map';
import { EMPTY } from '../document/maps/layout';
import { layoutOn } from '../document/maps/layout';
import type { MapLayer, MapSettings, MapSpec, RuleSource } from '../document/model';
import { reseededAroundKept } from '../edits/maps/maps';
import { InputError } from '../errors';
import { generate, NO_FAULTS, solveMap } from '../generation/generate';
import type { Generation } from '../generation/generate';
import { generateStack } from '../generation/stack';
import { gridOf } from '../grid/grids';
import { finishedCells } from '../layers/finished';
import { cellsOf, hasFailed } from '../layers/stacking';
import { entropyOf, sumOf } from '../numbers';
import { pointAt } from '../points';
import { patternDistance } from '../rules/overlapping/proportions';
import { Rules } from '../rules/rules';
import { tileModelOf } from '../rules/tile-model';
import type { ObserverFactory } from '../solver/attempt';
import type { Running } from '../solver/running';
import { UnionFind } from '../union-find';
import { allMarkers } from '../walks/markers';
import { findReachability } from '../walks/reachability';
import { counted } from '../words';
import { addHits } from './heat';
import { summarise } from './stats';
import type { Stats } from './stats';
import { addSample, emptyTally, joinTallies } from './tally';
import type { Sample, Tally } from './tally';
import { askedShares, tileNumbers } from './target-shares';

export function checkSeeds({ seed }: MapSettings, runs: number): void {
  if (Number.isSafeInteger(seed + (runs - 1))) return;
  throw new InputError(`${counted(runs, 'run')} from seed ${seed} pass the largest seed`);
}

/** Makes a map with one seed after another, and tallies what they give. */
export class Batch {
  readonly tally: Tally;
  private readonly rules: Rules;
  private readonly tileOf: Int32Array;
  /** The first drawn layer, of which diversity and patches are measured. */
  private readonly ground: number;
  /** What "connected" is judged by. None if no tile can be walked. */
  private readonly joins?: 'markers' | 'all';

  constructor(
    private readonly source: RuleSource,
    private readonly map: MapSpec,
    private readonly checkpoint: Checkpoint = UNINTERRUPTED,
  ) {
    this.rules = new Rules(source, checkpoint);
    this.tileOf = tileNumbers(source.tiles, this.rules);
    this.ground = findLayerIndex(map);
    this.tally = emptyTally(source.tiles.length, map);
    if (map.movement || this.rules.variants.list.some(({ passages }) => passages.length > 0))
      this.joins = map.connect !== 'all' && allMarkers(map).length > 1 ? 'markers' : 'all';
  }

  *take(seed: number): Running<Sample> {
    const { rules, checkpoint, tally } = this;
    const map = reseededAroundKept(this.map, seed);
    const effort = { observations: 0, contradictions: 0 };
    const started = performance.now();
    const stack = yield* generateStack(rules, map, {
      checkpoint,
      stopsAtFailure: true,
      generateLayer: (_rules, layer) => this.search(layer, effort),
    });
    const outcome = stack.outcome === 'kept' ? 'solved' : stack.outcome;
    const sample: Sample = {
      seed,
      outcome,
      ...effort,
      milliseconds: performance.now() - started,
      ...(outcome === 'solved' && this.measure(map, cellsOf(stack.layers))),
    };
    if (outcome !== 'solved') tally.layers[stack.layers.findIndex(hasFailed)].failures++;
    addSample(tally, sample);
    return sample;
  }

  /** `others` are the tallies of batches that took other seeds of the same map. */
  stats(others: readonly Tally[] = []): Stats {
    const { source, rules, map } = this;
    const layers = layersOf(map).map((layer) => {
      const asked = askedShares(rules, layer);
      const tiles = source.tiles.map(({ id }, tile) => ({ id, asked: asked[tile] }));
      return { id: layer.layerId, tiles };
    });
    return summarise(others.reduce(joinTallies, this.tally), layers, this.ground, this.joins);
  }

  /** Unlike `generate`, it spends nothing on showing a layer that fails. */
  private *search(
    layer: MapLayer,
    effort: Record<'observations' | 'contradictions', number>,
  ): Running<Generation> {
    const { rules, checkpoint, tally } = this;
    if (layer.kept) return yield* generate(rules, layer, { checkpoint });
    const { scale = 1 } = layer;
    const createObserver: ObserverFactory = (_wave, placeOf) => ({
      contradicted(cell) {
        const { x, y } = pointAt(layer, placeOf(cell));
        addHits(tally.heat, { x: x * scale, y: y * scale });
      },
    });
    const solution = yield* solveMap(rules, layer, { checkpoint, createObserver });
    effort.observations += solution.observations;
    effort.contradictions += solution.contradictions;
    const layout = layoutOn(layer, rules.variants.names, solution.cells);
    return { outcome: solution.outcome, layout, ...NO_FAULTS };
  }

  /** `cells` are by layer. */
  private measure(map: MapSpec, cells: readonly Int32Array[]): Partial<Sample> {
    const { rules, tileOf, tally, ground, checkpoint } = this;
    const views = layersOf(map);
    const tiles = cells.map((own) => own.map((it) => (it === EMPTY ? EMPTY : tileOf[it])));
    const uses = tiles.map((own, layer) => {
      const counts = new Int32Array(this.source.tiles.length);
      for (let cell = 0; cell < own.length; cell++) if (own[cell] !== EMPTY) counts[own[cell]]++;
      counts.forEach((count, tile) => (tally.layers[layer].uses[tile] += count));
      return counts;
    });
    const learned = views.findIndex((layer) => tileModelOf(rules, layer).patterns);
    const { patterns } = tileModelOf(rules, views.at(learned));
    return {
      diversity: diversityOf(uses[ground]),
      largestPatch: largestPatch(views[ground], tiles[ground], checkpoint),
      ...this.walk(map, cells),
      ...(patterns && {
        patternDistance: patternDistance(patterns, views[learned], cells[learned]),
      }),
    };
  }

  private walk(map: MapSpec, cells: readonly Int32Array[]): Partial<Sample> {
    const { rules, joins, checkpoint } = this;
    if (!joins) return {};
    const top = finishedCells(rules, map, cells);
    const reach = findReachability(
      top.variants,
      { ...top.map, connect: joins },
      top.cells,
      checkpoint,
    );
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

  for (const { from, to, step = 1, offset } of gridOf(map).seamRuns()) {
    checkpoint();
    for (let cell = from; cell < to; cell += step) join(cell, cell + offset);
  }
  return largest;
}
