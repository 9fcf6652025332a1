import { findReachability } from '../checker/reachability';
import type { Reachability } from '../checker/reachability';
import type { MapLayer, RuleSource } from '../document/model';
import { Rules } from '../rules/rules';
import type { Running } from '../solver/running';
import { generate } from './generate';
import type { Generation } from './generate';
import type { Controls } from './search';

/** All that the editor shows about a map. */
export interface Preview extends Generation {
  readonly reachability: Reachability;
}

export function* preview(source: RuleSource, map: MapLayer, controls: Controls): Running<Preview> {
  const rules = new Rules(source, controls.checkpoint);
  const generation = yield* generate(rules, map, controls);
  const { cells } = generation.layout;
  const reachability = findReachability(rules.variants.list, map, cells, controls.checkpoint);
  return { ...generation, reachability };
}
