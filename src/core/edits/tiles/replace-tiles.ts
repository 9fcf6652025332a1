/** Puts tiles in the place of others, and restates all that named those. */
import type { Tile, Tileset } from '../../document/model';
import { patch, revise } from '../../document/patch';
import { leadingVariants, parseVariantName, Variants } from '../../document/tiles/variants';
import type { Variant } from '../../document/tiles/variants';
import { updateLayers } from '../update';
import { rewriteNames } from './references';

/** `successor` names what each old variant becomes. What names a tile itself goes to the first new one. */
export function replaceTiles(
  tileset: Tileset,
  old: readonly Tile[],
  added: readonly Tile[],
  successor: (variant: Variant) => string | undefined,
): Tileset {
  const variants = new Variants(tileset);
  const gone = new Set(old.map(({ id }) => id));
  const isGone = (name: string): boolean => gone.has(parseVariantName(name).tileId);
  const successors = (name: string, isPreset: boolean = false): string[] => {
    if (!isGone(name)) return [name];
    const named = isPreset ? leadingVariants(variants, name) : variants.named(name);
    return named.flatMap((variant) => successor(variant) ?? []);
  };
  const once = <T>(items: readonly T[], keyOf: (item: T) => unknown): readonly T[] =>
    revise(items, (item, at) =>
      items.findIndex((other) => keyOf(other) === keyOf(item)) === at ? item : undefined,
    );

  const restated: Tileset = {
    ...updateLayers(tileset, (map) =>
      patch(map, {
        presets: revise(map.presets, (preset) => {
          if (!preset.tiles.some(isGone)) return preset;
          const tiles = preset.tiles.flatMap((name) => successors(name, true));
          return tiles.length > 0 || preset.tag !== undefined ? { ...preset, tiles } : undefined;
        }),
      }),
    ),
    tiles: tileset.tiles.flatMap((tile) =>
      tile === old[0] ? added : gone.has(tile.id) ? [] : tile,
    ),
    rules: tileset.rules.flatMap((rule) =>
      successors(rule.from).flatMap((from) =>
        successors(rule.to).map((to) => patch(rule, { from, to })),
      ),
    ),
    subsets: tileset.subsets?.map((subset) =>
      subset.tiles.some(isGone)
        ? {
            ...subset,
            tiles: [
              ...new Set(
                subset.tiles.flatMap((id) => (isGone(id) ? added.map((it) => it.id) : id)),
              ),
            ],
          }
        : subset,
    ),
  };
  const renamed = rewriteNames(restated, (name) =>
    gone.has(name) ? added[0].id : successors(name).at(0),
  );
  return updateLayers(renamed, (map) =>
    patch(map, {
      zones: revise(map.zones, (zone) =>
        patch(zone, { weights: once(zone.weights, ({ tile }) => tile) }),
      ),
    }),
  );
}
