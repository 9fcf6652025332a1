/** What `keepProportions` does for a map: the same seeds, with it and without. */
import type { Checkpoint } from '../checkpoint';
import type { MapLayer, RuleSource } from '../document/model';
import { InputError } from '../errors';
import { finish } from '../solver/running';
import { checkSeeds, Batch } from './batch';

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
  const { patterns } = source;
  if (!patterns) throw new InputError('Only a learned tileset has proportions to keep.');
  checkSeeds(map, RUNS);
  const [plain, guided] = [false, true].map((keepProportions, pass) => {
    const set = { ...source, patterns: { ...patterns, keepProportions } };
    const batch = new Batch(set, map, checkpoint);
    for (let run = 0; run < RUNS; run++) {
      onProgress?.((pass + run / RUNS) / 2);
      finish(batch.take(map.seed + run));
    }
    return batch.stats().patternDistance?.mean ?? null;
  });
  return { runs: RUNS, without: plain, with: guided };
}
