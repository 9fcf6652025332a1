/** Gives tiles their new shapes. Rules, presets and kept maps go on meaning the same pictures. */
import type { KeptMap, MapLayer, Rule, Tileset } from '../document/model';
import { parseVariantName, variantName } from '../document/names';
import { Variants } from '../document/variants';
import type { Variant } from '../document/variants';
import { rewriteLinks } from '../edits/links';
import { deleteTile } from '../edits/tiles';
import { checkLimits, updateLayers } from '../edits/update';
import { compose, SIDES } from '../grid/orientation';
import { LIMITS } from '../limits';
import { rulesForPairs } from '../rules/pairs';
import type { Pair } from '../rules/pairs';
import { Rules } from '../rules/rules';
import type { Family } from './shapes';

export function mergeFamilies(tileset: Tileset, families: readonly Family[]): Tileset {
  if (families.length === 0) return tileset;
  const byOriginal = new Map(families.map((family) => [family.original.id, family]));
  const tiles = tileset.tiles.map((tile) => {
    const family = byOriginal.get(tile.id);
    if (!family) return tile;
    const { symmetry, orientations, copies } = family;
    const weight = copies.reduce((sum, copy) => sum + copy.tile.weight, tile.weight);
    return { ...tile, symmetry, orientations, weight: Math.min(weight, LIMITS.weight) };
  });
  const heirs = new Map(
    families.flatMap((family) =>
      [{ tile: family.original, orientation: 0 as const }, ...family.copies].map(
        ({ tile, orientation }) => [tile.id, { family, orientation }] as const,
      ),
    ),
  );
  const heirOf = (name: string): Family | undefined =>
    heirs.get(parseVariantName(name).tileId)?.family;

  // A rule would spread to the turns that a tile gains, so it is restated pair by pair.
  const isTouched = ({ from, to }: Rule): boolean => Boolean(heirOf(from) ?? heirOf(to));
  const before = new Rules({ ...tileset, rules: tileset.rules.filter(isTouched) });
  const after = new Variants({ ...tileset, tiles });
  const successor = ({ tileId, orientation }: Variant): Variant => {
    const heir = heirs.get(tileId);
    const turn = compose(heir?.orientation ?? 0, orientation);
    return after.find(heir?.family.original.id ?? tileId, turn)!;
  };
  const restated = (['allow', 'ban'] as const).flatMap((kind) =>
    rulesForPairs(after, kind, exceptionalPairs(before, kind, successor)),
  );
  const rename = (name: string): string[] => {
    const named = heirOf(name)?.copies.length ? before.variants.named(name) : [];
    return named.length > 0 ? named.map((variant) => successor(variant).name) : [name];
  };

  // A linked cell shows one very orientation, and not just any of its variant.
  const relink = (name: string): string => {
    const { tileId, orientation = 0 } = parseVariantName(name);
    const heir = heirs.get(tileId);
    if (!heir) return name;
    return variantName(heir.family.original.id, compose(heir.orientation, orientation));
  };

  const { examples, patterns } = tileset;
  const reshaped: Tileset = {
    ...updateLayers(rewriteLinks(tileset, relink), (map) => renamedIn(map, rename)),
    tiles,
    rules: [...tileset.rules.filter((rule) => !isTouched(rule)), ...restated],
    ...(examples && { examples: examples.map((example) => renamedCells(example, rename)) }),
    ...(patterns && {
      patterns: {
        ...patterns,
        weights: patterns.weights.map((it) => ({
          ...it,
          cells: it.cells.map((name) => rename(name)[0]),
        })),
      },
    }),
  };
  const copies = families.flatMap((family) => family.copies);
  return checkLimits(copies.reduce((rest, { tile }) => deleteTile(rest, tile.id), reshaped));
}

function exceptionalPairs(
  rules: Rules,
  kind: Rule['kind'],
  successor: (variant: Variant) => Variant,
): Pair[] {
  return rules.variants.list.flatMap((from) =>
    SIDES.flatMap((side) =>
      [...(rules.exceptionsOf(from, side) ?? [])]
        .filter(([, found]) => found === kind)
        .map(([to]) => ({ from: successor(from), side, to: successor(to) })),
    ),
  );
}

function renamedCells<Stored extends KeptMap>(
  stored: Stored,
  rename: (name: string) => string[],
): Stored {
  return { ...stored, variants: stored.variants.map((name) => rename(name)[0]) };
}

function renamedIn(map: MapLayer, rename: (name: string) => string[]): MapLayer {
  const { presets, base, kept } = map;
  return {
    ...map,
    presets: presets.map((preset) => ({
      ...preset,
      tiles: [...new Set(preset.tiles.flatMap(rename))],
    })),
    ...(base && { base: renamedCells(base, rename) }),
    ...(kept && { kept: renamedCells(kept, rename) }),
  };
}
