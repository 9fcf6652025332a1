/** Merges copies into their original. Rules, presets and kept maps still refer to the same art. */
import type { KeptMap, MapLayer, Rule, Tile, Tileset } from '../document/model';
import {
  leadingVariants,
  parseVariantName,
  variantName,
  Variants,
} from '../document/tiles/variants';
import type { Variant } from '../document/tiles/variants';
import { reviseStamps } from '../edits/maps/saved-stamps';
import { revisePatternWeights } from '../edits/patterns';
import { rewriteLinks } from '../edits/tiles/art';
import { deleteTile } from '../edits/tiles/tiles';
import { checkLimits, updateLayers } from '../edits/update';
import type { Orientation } from '../grid/cell-type';
import { LIMITS } from '../limits';
import { rulesForPairs } from '../rules/pairs';
import type { Pair } from '../rules/pairs';
import { Rules } from '../rules/rules';
import type { CopyGroup } from './shapes';

export function mergeCopyGroups(tileset: Tileset, groups: readonly CopyGroup[]): Tileset {
  if (groups.length === 0) return tileset;
  const byOriginal = new Map(groups.map((group) => [group.original.id, group]));
  const tiles = tileset.tiles.map((tile) => {
    const group = byOriginal.get(tile.id);
    if (!group) return tile;
    const { symmetry, orientations, copies } = group;
    const weight = copies.reduce((sum, copy) => sum + copy.tile.weight, tile.weight);
    return { ...tile, symmetry, orientations, weight: Math.min(weight, LIMITS.weight) };
  });
  const destinations = new Map(
    groups.flatMap((group) =>
      [{ tile: group.original, orientation: 0 as const }, ...group.copies].map(
        ({ tile, orientation }) => [tile.id, { group, orientation }] as const,
      ),
    ),
  );
  const groupOf = (name: string): CopyGroup | undefined =>
    destinations.get(parseVariantName(name).tileId)?.group;

  // A rule would spread to the turns that a tile gains, so it is restated pair by pair.
  const isTouched = ({ from, to }: Rule): boolean => Boolean(groupOf(from) ?? groupOf(to));
  const before = new Rules({ ...tileset, rules: tileset.rules.filter(isTouched) });
  const after = new Variants({ ...tileset, tiles });
  const successor = ({ tileId, orientation, part }: Variant): Variant => {
    const destination = destinations.get(tileId);
    const turn = before.cellType.compose(destination?.orientation ?? 0, orientation);
    return after.find(destination?.group.original.id ?? tileId, turn, part?.offset)!;
  };
  const restated = (['allow', 'ban'] as const).flatMap((kind) =>
    rulesForPairs(after, kind, exceptionalPairs(before, kind, successor)),
  );
  const rename = (name: string): string[] => {
    const named = groupOf(name)?.copies.length ? leadingVariants(before.variants, name) : [];
    return named.length > 0 ? named.map((variant) => successor(variant).name) : [name];
  };

  // A linked cell shows one exact orientation, so it must not be made canonical.
  const relink = (name: string): string => {
    const { tileId, orientation = 0, offset } = parseVariantName(name);
    const destination = destinations.get(tileId);
    if (!destination) return name;
    return variantName(
      destination.group.original.id,
      before.cellType.compose(destination.orientation, orientation),
      offset,
    );
  };

  const { examples } = tileset;
  const reweighed = revisePatternWeights(tileset, (entry) => ({
    ...entry,
    cells: entry.cells.map((name) => rename(name)[0]),
  }));
  const restamped = reviseStamps(reweighed, (stamp) => renamedCells(stamp, rename));
  const reshaped: Tileset = {
    ...updateLayers(rewriteLinks(restamped, relink), (map) => renamedIn(map, rename)),
    tiles,
    rules: [...tileset.rules.filter((rule) => !isTouched(rule)), ...restated],
    ...(examples && { examples: examples.map((example) => renamedCells(example, rename)) }),
  };
  const copies = groups.flatMap((group) => group.copies);
  return checkLimits(copies.reduce((rest, { tile }) => deleteTile(rest, tile.id), reshaped));
}

function exceptionalPairs(
  rules: Rules,
  kind: Rule['kind'],
  successor: (variant: Variant) => Variant,
): Pair[] {
  return rules.variants.list.flatMap((from) =>
    rules.cellType.sides.flatMap((side) =>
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

/** A tile, the shape in which it stands for its copies too, and which orientation each of them shows. */
export interface Merger extends Pick<Tile, 'id' | 'symmetry' | 'orientations'> {
  readonly copies: readonly { readonly id: string; readonly orientation: Orientation }[];
}

/** Weights add up, and presets and stored cells follow. The copies must have the tile's own rules. */
export function mergeTiles(tileset: Tileset, { id, copies, ...shape }: Merger): Tileset {
  const tiles = new Map(tileset.tiles.map((tile) => [tile.id, tile]));
  const group = {
    ...shape,
    original: tiles.get(id)!,
    copies: copies.map(({ id, orientation }) => ({ tile: tiles.get(id)!, orientation })),
  };
  const gone = new Set(copies.map(({ id }) => id));
  // Kept out of the merge, which would restate them pair by pair.
  const rules = tileset.rules.filter(({ from, to }) =>
    [from, to].every((name) => !gone.has(parseVariantName(name).tileId)),
  );
  return { ...mergeCopyGroups({ ...tileset, rules: [] }, [group]), rules };
}
