import { flagsOf } from '../document/areas';
import type { MapLayer, RuleSource } from '../document/model';
import { switchesOf } from '../document/tile-filters';
import type { Rules } from './rules';
import { describePreset, presetVariants } from '../document/presets';
import type { Variant } from '../document/variants';

/** Zone 0 is all that lies outside the zones, and zone `n` is the nth zone. */
export function zoneIndexByCell(map: MapLayer): Uint8Array | undefined {
  if (map.zones.length === 0) return undefined;
  const zones = new Uint8Array(map.width * map.height);
  map.zones.forEach(({ area }, index) => {
    const flags = flagsOf(map, area);
    for (let cell = 0; cell < flags.length; cell++) if (flags[cell]) zones[cell] = index + 1;
  });
  return zones;
}

/** By zone: the weight of each tile that may stand there without a preset. */
export function tileWeightsByZone(
  source: Pick<RuleSource, 'tiles' | 'subsets'>,
  map: MapLayer,
): Map<string, number>[] {
  return [undefined, ...map.zones].map((zone) => {
    const isOn = switchesOf(source, { subset: zone?.subset ?? map.subset });
    const weights = new Map(source.tiles.map(({ id, weight }) => [id, weight]));
    for (const { tile, weight } of zone?.weights ?? []) weights.set(tile, weight);
    return new Map([...weights].filter(([id, weight]) => weight > 0 && isOn(id)));
  });
}

/** By zone, then by variant: its weight there, or 0 if it needs a preset to stand there. */
export function weightsByZone(rules: Rules, map: MapLayer): number[][] {
  const { variants } = rules;
  return tileWeightsByZone(rules, map).map((weights) =>
    variants.list.map(({ tileId }) => (weights.get(tileId) ?? 0) / variants.named(tileId).length),
  );
}

/** Those that some zone gives a weight, and those of the tiles that presets name. */
export function layerVariants(rules: Rules, map: MapLayer): Variant[] {
  const { variants } = rules;
  const used = new Set(tileWeightsByZone(rules, map).flatMap((weights) => [...weights.keys()]));
  const presets = new Map(map.presets.map((preset) => [describePreset(preset), preset]));
  for (const preset of presets.values()) {
    for (const variant of presetVariants(variants, preset)) used.add(variants.list[variant].tileId);
  }
  return variants.list.filter(({ tileId }) => used.has(tileId));
}
