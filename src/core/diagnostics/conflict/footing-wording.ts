import { presetVariants } from '../../document/maps/presets';
import type { MapLayer, Preset } from '../../document/model';
import { footprintOf, isBig } from '../../document/tiles/footprint';
import { isCounted } from '../../document/tiles/tile-filters';
import { nameStackedSize } from '../../grid/levels';
import { nameCell } from '../../grid/names';
import { sumOf } from '../../numbers';
import type { Rules } from '../../rules/rules';
import { namePreset, termsOf } from '../../rules/terms';
import { layerVariants } from '../../rules/zones';
import { counted, eitherOf, listed, someListed } from '../../words';
import { ofKind } from '../demands';
import type { Demand } from '../demands';
import { footingOf, whyUnfounded } from '../map/footing';

/** Puts into words the causes that no author asked for: what props stand on, and that big tiles are whole. */
/** A blamed preset whose every tile lacks its ground or is cut, and why. */
export function unfoundedPreset(
  rules: Rules,
  map: MapLayer,
  demands: readonly Demand[],
): { preset: Preset; reason: string } | undefined {
  for (const { preset } of ofKind(demands, 'preset')) {
    const reasons = presetVariants(rules.variants, preset).map((index) =>
      whyUnfounded(rules, map, preset, rules.variants.list[index]),
    );
    if (reasons.length > 0 && reasons.every(Boolean))
      return {
        preset,
        reason: `${namePreset(preset, termsOf(rules.source))} at ${nameCell(map, preset)} ${reasons[0]}`,
      };
  }
  return undefined;
}

/** Of props that would end a conflict if they could stand anywhere. */
export function describeFooting(
  { variants }: Rules,
  map: MapLayer,
  ids: readonly string[],
): string {
  const [{ on, tileId }] = variants.named(ids[0]);
  const cells = sumOf(footingOf(variants.list, map, on));
  const where =
    cells > 0
      ? `which lies below only ${cells.toLocaleString('en')} of ${counted(map.width * map.height, 'cell')}`
      : 'and the layers below have none';
  const others = ids.length > 1 ? ` What ${listed(ids.slice(1))} must stand on matters too.` : '';
  return `${tileId} must stand on ${eitherOf(on)}, ${where}.${others}`;
}

/** Of the big tiles that the blamed presets and counts ask for, or that are all that a layer has. */
export function describeWholeness(rules: Rules, map: MapLayer, demands: readonly Demand[]): string {
  const { variants } = rules;
  const own = layerVariants(rules, map);
  const asked = [
    ...ofKind(demands, 'preset').flatMap(({ preset }) =>
      presetVariants(variants, preset).map((index) => variants.list[index]),
    ),
    ...ofKind(demands, 'count').flatMap(({ count }) =>
      own.filter((it) => count.min && isCounted(count, it)),
    ),
    ...(own.every(({ part }) => part) ? own : []),
  ];
  const sizes = rules.tiles
    .filter((tile) => isBig(tile) && asked.some(({ tileId }) => tileId === tile.id))
    .map((tile) => `${tile.id} is ${nameStackedSize(footprintOf(tile))}`);
  return sizes.length > 0 ? `A big tile must be whole, and ${someListed(sizes)}.` : '';
}
