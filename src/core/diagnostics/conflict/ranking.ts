/** Ranks the tiles whose absence costs a map the most repairs. */
import { UNINTERRUPTED } from '../../checkpoint';
import type { Checkpoint } from '../../checkpoint';
import { sourceOfLayer } from '../../document/layer-patterns';
import type { MapLayer, RuleSource } from '../../document/model';
import { addBareTile } from '../../edits/tiles/missing-tile';
import { InputError } from '../../errors';
import { Rules } from '../../rules/rules';
import { tileModelOf } from '../../rules/tile-model';
import type { ObserverFactory } from '../../solver/attempt';
import type { Outcome } from '../../solver/problem';
import { ContradictionLog } from './contradictions';
import type { CommonGap } from './contradictions';
import { searchBriefly } from './trials';
import { describeGap } from './wording';

export interface MissingTile extends CommonGap {
  /** In words that follow "a tile". */
  readonly description: string;
  /** What the same seeds took once the tile was added. */
  readonly repairs: number;
}

export interface Ranking {
  readonly runs: number;
  readonly solved: number;
  readonly repairs: number;
  /** Only tiles that lowered the repairs. The one that lowered them most is first. */
  readonly tiles: readonly MissingTile[];
}

/** Seeds are added until one of these is reached, since a few repairs are mostly chance. */
const ENOUGH = { repairs: 2000, cells: 2 ** 18, runs: 256 };
const MIN_RUNS = 16;
const MAX_TILES = 6;

export function rankMissingTiles(
  ofTileset: RuleSource,
  map: MapLayer,
  checkpoint: Checkpoint = UNINTERRUPTED,
  onProgress: (progress: number) => void = () => {},
): Ranking {
  const source = sourceOfLayer(ofTileset, map);
  const rules = new Rules(source, checkpoint);
  if (!tileModelOf(rules, map).matchesSockets)
    throw new InputError('A learned tileset has patterns, so no tile is missing.');
  const contradictions = new ContradictionLog(source, rules, map);
  const run = (tried: Rules, number: number, createObserver: ObserverFactory): Outcome =>
    searchBriefly(tried, { ...map, seed: map.seed + number }, { checkpoint, createObserver });
  const report = (pass: number, done: number): void => onProgress((pass + done) / (1 + MAX_TILES));

  const most = Math.min(ENOUGH.runs, Math.ceil(ENOUGH.cells / (map.width * map.height)));
  let [runs, solved] = [0, 0];
  while (runs < most && (runs < MIN_RUNS || contradictions.count < ENOUGH.repairs)) {
    if (run(rules, runs++, contradictions.createObserver) === 'solved') solved++;
    report(0, runs / most);
  }

  const tiles = contradictions.commonest(MAX_TILES).map(({ gap, share }, place) => {
    const added = new Rules(addBareTile(source, rules, gap, { map }), checkpoint);
    let repairs = 0;
    for (let number = 0; number < runs; number++) {
      run(added, number, () => ({ contradicted: () => repairs++ }));
      report(1 + place, number / runs);
    }
    return { gap, share, description: describeGap(rules, map, gap, 'fully'), repairs };
  });
  return {
    runs,
    solved,
    repairs: contradictions.count,
    tiles: tiles
      .filter((it) => it.repairs < contradictions.count)
      .sort((a, b) => a.repairs - b.repairs),
  };
}
