import { flagsOf } from './areas';
import type { MapSpec, RuleSource } from './model';
import type { Rules } from './rules';
import { switchesOf } from './subsets';

/** Ground 0 is all that lies outside the zones, and ground `n` is the nth zone. */
export function groundsOf(map: MapSpec): Uint8Array | undefined {
  if (map.zones.length === 0) return undefined;
  const grounds = new Uint8Array(map.width * map.height);
  map.zones.forEach(({ area }, index) => {
    const flags = flagsOf(map, area);
    for (let cell = 0; cell < flags.length; cell++) if (flags[cell]) grounds[cell] = index + 1;
  });
  return grounds;
}

/** By ground: the weight of each tile that may stand there without a preset. */
export function tileWeightsByGround(
  source: Pick<RuleSource, 'tiles' | 'subsets'>,
  map: MapSpec,
): Map<string, number>[] {
  return [undefined, ...map.zones].map((zone) => {
    const isOn = switchesOf(source, { subset: zone?.subset ?? map.subset });
    const weights = new Map(source.tiles.map(({ id, weight }) => [id, weight]));
    for (const { tile, weight } of zone?.weights ?? []) weights.set(tile, weight);
    return new Map([...weights].filter(([id, weight]) => weight > 0 && isOn(id)));
  });
}

/** By ground, then by variant: its weight there, or 0 if it needs a preset to stand there. */
export function weightsByGround(rules: Rules, map: MapSpec): number[][] {
  const { variants } = rules;
  return tileWeightsByGround(rules, map).map((weights) =>
    variants.list.map(({ tileId }) => (weights.get(tileId) ?? 0) / variants.named(tileId).length),
  );
}
