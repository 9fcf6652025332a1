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
    const given = new Map(zone?.weights.map(({ tile, weight }) => [tile, weight]));
    const weights = new Map<string, number>();
    for (const { id, weight: own } of source.tiles) {
      const weight = given.get(id) ?? own;
      if (weight > 0 && isOn(id)) weights.set(id, weight);
    }
    return weights;
  });
}

/** By zone, then by variant: its weight there, or 0 if it needs a preset to stand there. */
export function weightsByZone(rules: Rules, map: MapLayer): number[][] {
  const { variants } = rules;
  return tileWeightsByZone(rules, map).map((weights) => {
    const byVariant = new Array<number>(variants.list.length).fill(0);
    for (const [id, weight] of weights) {
      const own = variants.named(id);
      for (const { index } of own) byVariant[index] = weight / own.length;
    }
    return byVariant;
  });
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
