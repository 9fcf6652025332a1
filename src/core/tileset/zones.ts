import { flagsOf } from './areas';
import type { MapSpec, Zone } from './model';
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

/** By ground, then by variant: its weight there, or 0 if it needs a preset to stand there. */
export function weightsByGround(rules: Rules, map: MapSpec): number[][] {
  return [undefined, ...map.zones].map((zone) => weightsIn(rules, map, zone));
}

function weightsIn(rules: Rules, map: MapSpec, zone?: Zone): number[] {
  const isOn = switchesOf(rules, { subset: zone?.subset ?? map.subset });
  const own = new Map(zone?.weights.map(({ tile, weight }) => [tile, weight]));
  return rules.variants.list.map(({ tileId, weight }) => {
    if (!isOn(tileId)) return 0;
    return own.has(tileId) ? own.get(tileId)! / rules.variants.named(tileId).length : weight;
  });
}
