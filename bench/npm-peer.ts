/** The npm package `wavefunctioncollapse`, given our adjacency tables and weights. */
import { createRequire } from 'node:module';
import { findViolations } from '../src/core/checker/violations';
import type { MapLayer, RuleSource } from '../src/core/document/model';
import { adjacency } from '../src/core/rules/adjacency';
import { Rules } from '../src/core/rules/rules';
import { Random } from '../src/core/solver/random';
import type { Maker } from './timing';

const { SimpleTiledModel } = createRequire(import.meta.url)('wavefunctioncollapse');

const PEER_SIDES = ['west', 'south', 'east', 'north'] as const;

export function npmPeer(source: RuleSource, map: MapLayer): Maker {
  const rules = new Rules(source);
  // It cannot take a weight of 0.
  const variants = rules.variants.list.filter(({ weight }) => weight > 0);
  const propagator = PEER_SIDES.map((side) => {
    const allowed = adjacency(rules, side);
    return variants.map((from) =>
      [...variants.keys()].filter((to) => allowed.has(from.index, variants[to].index)),
    );
  });

  return (seed) => {
    // Its constructor reads only its own format, so the fields that it would set are set here.
    const model = Object.assign(Object.create(SimpleTiledModel.prototype), {
      FMX: map.width,
      FMY: map.height,
      FMXxFMY: map.width * map.height,
      T: variants.length,
      weights: variants.map(({ weight }) => weight),
      periodic: false,
      propagator,
    });
    const random = new Random(seed);
    if (!model.generate(() => random.fraction())) return false;
    const cells = Int32Array.from(model.observed, (option: number) => variants[option].index);
    return findViolations(rules, map, cells).length === 0;
  };
}
