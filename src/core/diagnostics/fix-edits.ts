/** The edits that only fixes make. fixes.ts has their words. */
import type { MapLayer, Tileset } from '../document/model';
import { patch, revise } from '../document/patch';
import { canonicalOrientation, parseVariantName, Variants } from '../document/tiles/variants';
import { addRule, clearException } from '../edits/rules';
import type { PairRef } from '../edits/rules';
import { addMissingTile, usualWeight } from '../edits/tiles/missing-tile';
import { reshapeTiles } from '../edits/tiles/tiles';
import { updateLayer, updateLayers, updateTiles } from '../edits/update';
import type { OrientationSet, Side, Symmetry } from '../grid/cell-type';
import { needBeside } from '../rules/gaps';
import { isLegal, Rules } from '../rules/rules';

/** The names of the variants that a tile must fit between. */
export type Surrounding = Readonly<Partial<Record<Side, string>>>;

/** The new tile gets at least its neighbour's orientations, so that it fits each of them. */
export function withTileIn(
  tileset: Tileset,
  surrounding: Surrounding,
  turns: OrientationSet,
): Tileset {
  const rules = new Rules(tileset);
  const around = rules.cellType.sides.flatMap((side) =>
    rules.variants.named(surrounding[side] ?? '').map((neighbour) => ({ side, neighbour })),
  );
  const isFilled = rules.variants.list.some((variant) =>
    around.every(({ side, neighbour }) => isLegal(rules.verdict(variant, side, neighbour))),
  );
  if (isFilled) return tileset;
  const needs = around.map(
    ({ side, neighbour }) => [side, needBeside(tileset.sockets, side, neighbour)] as const,
  );
  const added = addMissingTile(tileset, Object.fromEntries(needs));
  const tile = added.tiles.at(-1)!;
  const turnsEnough = rules.cellType.orientationSets[turns].every(
    (turn) => canonicalOrientation(rules.cellType, tile, turn) !== undefined,
  );
  const turned = turnsEnough ? added : reshapeTiles(added, [tile.id], { orientations: turns });

  const needing = around.map(({ neighbour }) => neighbour.tileId);
  const subsets = turned.subsets?.map((subset) =>
    needing.every((id) => subset.tiles.includes(id))
      ? { ...subset, tiles: [...subset.tiles, tile.id] }
      : subset,
  );
  return patch(turned, { subsets });
}

/** Lifting one ban may lift those of its turns too. */
export function withoutBan(tileset: Tileset, target: PairRef): Tileset {
  const rules = new Rules(tileset);
  const [from, to] = [target.from, target.to].map((name) => rules.variants.named(name)[0]);
  return rules.verdict(from, target.side, to) === 'banned'
    ? clearException(tileset, target)
    : tileset;
}

/** Names that relied on the old symmetry are made canonical first, so they keep their variant. */
export function withSymmetry(tileset: Tileset, tileId: string, symmetry: Symmetry): Tileset {
  const variants = new Variants(tileset);
  const plain = (name: string): string => {
    const { tileId: id, orientation } = parseVariantName(name);
    if (id !== tileId || orientation === undefined) return name;
    return variants.find(id, orientation)?.name ?? name;
  };
  const rules = revise(tileset.rules, (rule) =>
    patch(rule, { from: plain(rule.from), to: plain(rule.to) }),
  );
  const renamed = updateLayers(tileset, (map) => {
    const presets = revise(map.presets, (it) => patch(it, { tiles: revise(it.tiles, plain) }));
    return patch(map, { presets });
  });
  return reshapeTiles(patch(renamed, { rules }), [tileId], { symmetry });
}

/** Those that could be mirrored still can. */
export function withTurning(tileset: Tileset, ids: readonly string[]): Tileset {
  const fixed = tileset.tiles.flatMap(({ id, orientations }) =>
    ids.includes(id) && orientations === 'fixed' ? id : [],
  );
  const mirrored = ids.filter((id) => !fixed.includes(id));
  return reshapeTiles(reshapeTiles(tileset, fixed, { orientations: 'rotate' }), mirrored, {
    orientations: 'all',
  });
}

export function withoutTag(map: MapLayer, tag: string): MapLayer {
  const presets = revise(map.presets, (preset) => {
    if (preset.tag !== tag) return preset;
    return preset.tiles.length > 0 ? { ...preset, tag: undefined } : undefined;
  });
  return patch(map, { presets });
}

/** A ban overrides an allow rule, so it is removed first. */
export function allowPair(tileset: Tileset, pair: PairRef): Tileset {
  const unbanned = clearException(tileset, pair);
  const rules = new Rules(unbanned);
  const [from, to] = [pair.from, pair.to].map((name) => rules.variants.named(name)[0]);
  return isLegal(rules.verdict(from, pair.side, to))
    ? unbanned
    : addRule(unbanned, { kind: 'allow', ...pair });
}

/** Undoes all that keeps the tiles out of the map: subsets, and weights of 0. */
export function switchOn(tileset: Tileset, map: MapLayer, ids: readonly string[]): Tileset {
  const used = new Set([map, ...map.zones].map(({ subset }) => subset));
  const subsets =
    tileset.subsets &&
    revise(tileset.subsets, (subset) => {
      const added = used.has(subset.id) ? ids.filter((id) => !subset.tiles.includes(id)) : [];
      return added.length > 0 ? { ...subset, tiles: [...subset.tiles, ...added] } : subset;
    });
  const weighted = updateTiles(patch(tileset, { subsets }), ids, (tile) =>
    patch(tile, { weight: tile.weight || usualWeight(tileset) }),
  );
  return updateLayer(weighted, map, (own) => patch(own, { zones: zonesAllowing(own, ids) }));
}

/** The map's zones, without the weights of 0 that they give these tiles. */
export function zonesAllowing({ zones }: MapLayer, ids: readonly string[]): MapLayer['zones'] {
  return revise(zones, (zone) =>
    patch(zone, {
      weights: revise(zone.weights, (it) =>
        it.weight === 0 && ids.includes(it.tile) ? undefined : it,
      ),
    }),
  );
}
