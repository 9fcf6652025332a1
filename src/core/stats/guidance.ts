/** What `keepProportions` does for a map: the same seeds, with it and without. */
import type { Checkpoint } from '../checkpoint';
import { sourceOfLayer } from '../document/layer-patterns';
import type { MapLayer, RuleSource } from '../document/model';
import { reseededLayer } from '../edits/maps/maps';
import { InputError } from '../errors';
import { solveMap } from '../generation/generate';
import { patternDistance } from '../rules/overlapping/proportions';
import { Rules } from '../rules/rules';
import { finish } from '../solver/running';
import { checkSeeds } from './batch';
import { accumulatorOf, joinAccumulators, spreadOf } from './spread';
import type { Accumulator } from './spread';

/** Mean distances from the patterns' shares. Each is null if no seed gave a map. */
export interface Guidance {
  readonly runs: number;
  readonly without: number | null;
  readonly with: number | null;
}

const RUNS = 10;

export function measureGuidance(
  source: RuleSource,
  map: MapLayer,
  {
    checkpoint,
    onProgress,
  }: { checkpoint?: Checkpoint; onProgress?: (progress: number) => void } = {},
): Guidance {
  const own = sourceOfLayer(source, map);
  const { patterns } = own;
  if (!patterns) throw new InputError('Only a learned tileset has proportions to keep.');
  checkSeeds(map, RUNS);
  const [plain, guided] = [false, true].map((keepProportions, pass) => {
    const rules = new Rules({ ...own, patterns: { ...patterns, keepProportions } }, checkpoint);
    let distances: Accumulator | undefined;
    for (let run = 0; run < RUNS; run++) {
      onProgress?.((pass + run / RUNS) / 2);
      const layer = reseededLayer({ ...map, patterns: true }, map.seed + run);
      const { outcome, cells } = finish(solveMap(rules, layer, { checkpoint }));
      if (outcome !== 'solved') continue;
      const distance = patternDistance(rules.patterns!, layer, cells);
      distances = joinAccumulators(distances, accumulatorOf(distance, layer.seed));
    }
    return spreadOf(distances)?.mean ?? null;
  });
  return { runs: RUNS, without: plain, with: guided };
}
