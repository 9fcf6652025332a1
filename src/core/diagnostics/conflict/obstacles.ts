/** Says what keeps one variant out of one cell. */
import type { Checkpoint } from '../../checkpoint';
import type { MapLayer } from '../../document/model';
import { samePoint } from '../../points';
import type { Point } from '../../points';
import type { Rules } from '../../rules/rules';
import { termsOf } from '../../rules/terms';
import type { Demand } from '../demands';
import { findConflict } from './conflict';
import { describeObstacles } from './wording';

export interface Obstacles {
  readonly culprits: readonly Demand[];
  readonly message: string;
}

/** `unplaceableAt` must have ruled the variant out, and the cell must not be masked. */
export function obstaclesTo(
  rules: Rules,
  map: MapLayer,
  place: Point,
  variant: string,
  checkpoint: Checkpoint,
): Obstacles {
  const wish = { ...place, tiles: [variant] };
  const presets = [...map.presets.filter((preset) => !samePoint(preset, place)), wish];
  const { culprits } = findConflict(rules, { ...map, presets }, checkpoint, wish);
  return { culprits, message: describeObstacles(culprits, termsOf(rules.source)) };
}
