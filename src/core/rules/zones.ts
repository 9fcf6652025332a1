import { markArea } from '../document/areas';
import { presetVariants } from '../document/maps/presets';
import type { MapLayer, RuleSource } from '../document/model';
import { switchesOf } from '../document/tiles/tile-filters';
import type { Variant } from '../document/tiles/variants';
import { FOR_EACH_LAYER, Memo } from '../memo';
import type { Rules } from './rules';

/** Zone 0 is all that lies outside the zones, and zone `n` is the nth zone. */
export function zoneIndexByCell(map: MapLayer): Uint8Array | undefined {
  if (map.zones.length === 0) return undefined;
  const zones = new Uint8Array(map.width * map.height);
  map.zones.forEach(({ area }, index) => markArea(zones, map, area, index + 1));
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

type ZoneWeights = readonly (readonly number[])[];

const knownWeights = new Memo<Rules, ZoneWeights>(FOR_EACH_LAYER);
const knownVariants = new Memo<ZoneWeights, readonly Variant[]>(2);

/** By zone, then by variant: its weight there, or 0 if it needs a preset to stand there. */
export function weightsByZone(rules: Rules, map: MapLayer): ZoneWeights {
  const { variants } = rules;
  const zones = JSON.stringify(map.zones.map(({ subset, weights }) => [subset, weights]));
  return knownWeights.of(rules, [map.subset, zones], () =>
    tileWeightsByZone(rules, map).map((weights) => {
      const byVariant = new Array<number>(variants.list.length).fill(0);
      for (const [id, weight] of weights) {
        const own = variants.named(id);
        for (const { index } of own) byVariant[index] = weight / own.length;
      }
      return byVariant;
    }),
  );
}

/**
 * Those that some zone gives a weight, and those of the tiles that presets name. It is the same list
 * until they change, so what follows from it can be remembered by it.
 */
export function layerVariants(rules: Rules, map: MapLayer): readonly Variant[] {
  const { variants } = rules;
  const weights = weightsByZone(rules, map);
  const isFree = (variant: number): boolean => weights.some((zone) => zone[variant] > 0);
  // All pieces of one map must agree on the list.
  const whole = map.piece?.whole.layers.find(({ id }) => id === map.layerId) ?? map;
  const named = [
    ...new Set(whole.presets.map((preset) => presetVariants(variants, preset))),
  ].flat();
  const added = new Set(named.filter((it) => !isFree(it)).map((it) => variants.list[it].tileId));
  return knownVariants.of(weights, [...added].sort(), () =>
    variants.list.filter(({ index, tileId }) => isFree(index) || added.has(tileId)),
  );
}
