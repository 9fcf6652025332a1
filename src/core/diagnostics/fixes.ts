/** A fix is plain data, and holds only for the document that its finding was made from. */
import type { LayerRef, MapLayer, PatternSettings, Rule, Tileset } from '../document/model';
import { parseVariantName } from '../document/names';
import { patch, revise } from '../document/patch';
import { canonicalOrientation, Variants } from '../document/variants';
import { released } from '../edits/base';
import { withoutCount } from '../edits/counts';
import { clearException } from '../edits/exceptions';
import type { Target } from '../edits/exceptions';
import { withSomeMap } from '../edits/maps';
import { addMissingTile } from '../edits/missing-tile';
import { addRule, deleteRule } from '../edits/rules';
import { deleteSocket } from '../edits/sockets';
import { switchTiles } from '../edits/subsets';
import { reshapeTiles } from '../edits/tiles';
import { updateLayer, updateLayers } from '../edits/update';
import { ORIENTATION_SETS, SIDES } from '../grid/orientation';
import { mergeTiles } from '../inference/merge-tiles';
import type { Merger } from '../inference/merge-tiles';
import { needBeside } from '../rules/gaps';
import { isLegal, Rules } from '../rules/rules';
import { counted } from '../words';
import type { OrientationSet, Side, Symmetry } from '../grid/cell-type';

/** The names of the variants that a tile must fit between. */
type Surrounding = Readonly<Partial<Record<Side, string>>>;

export type Fix = Readonly<
  | { kind: 'make-tile'; surroundings: readonly Surrounding[]; orientations: OrientationSet }
  | { kind: 'lift-bans'; pairs: readonly Target[] }
  | { kind: 'set-symmetry'; tileId: string; symmetry: Symmetry }
  | { kind: 'ban'; rules: readonly Rule[] }
  | { kind: 'merge'; merger: Merger }
  | { kind: 'delete-rule'; index: number }
  | { kind: 'delete-socket'; id: string }
  | { kind: 'delete-count'; layer: LayerRef; index: number }
  | { kind: 'untag-presets'; layer: LayerRef; tag: string }
  | { kind: 'switch-off'; layer: LayerRef; tileIds: readonly string[] }
  | { kind: 'release-map'; layer: LayerRef }
  | PatternFix
>;

/** The label names the button and the undo step. The hint says all that will change. */
export function describeFix(fix: Fix): { label: string; hint: string } {
  switch (fix.kind) {
    case 'make-tile':
      return { label: 'Make tile', hint: 'Adds a tile that fits there.' };
    case 'lift-bans':
      return { label: 'Lift ban', hint: 'Lets one of the banned tiles lie there again.' };
    case 'set-symmetry':
      return { label: 'Set symmetry', hint: `Sets it to “${fix.symmetry}”, which the tile has.` };
    case 'ban':
      return {
        label: 'Ban',
        hint: `Adds ${counted(fix.rules.length, 'rule')} against the pairs that clash.`,
      };
    case 'merge':
      return {
        label: 'Merge',
        hint: `Keeps “${fix.merger.id}” alone. It takes their weights, presets and cells.`,
      };
    case 'delete-rule':
      return { label: 'Delete rule', hint: 'The same seams stay legal.' };
    case 'delete-socket':
      return { label: 'Delete socket', hint: 'The same seams stay legal.' };
    case 'delete-count':
      return { label: 'Delete count', hint: 'Takes this count out of the map.' };
    case 'untag-presets':
      return { label: 'Drop tag', hint: 'Presets that name nothing else are erased.' };
    case 'switch-off':
      return {
        label: 'Switch off',
        hint: `Leaves ${counted(fix.tileIds.length, 'tile')} out of the map’s subset.`,
      };
    case 'release-map':
      return { label: 'Release', hint: 'Its cells stay, but for those that break the rules.' };
    case 'relearn':
      return { label: fix.label, hint: 'Changes only the settings of the patterns.' };
  }
}

export function applyFix(tileset: Tileset, fix: Fix): Tileset {
  switch (fix.kind) {
    case 'make-tile':
      return fix.surroundings.reduce((set, it) => withTileIn(set, it, fix.orientations), tileset);
    case 'lift-bans':
      return fix.pairs.reduce(withoutBan, tileset);
    case 'set-symmetry':
      return withSymmetry(tileset, fix.tileId, fix.symmetry);
    case 'ban':
      return fix.rules.reduce(addRule, tileset);
    case 'merge':
      return mergeTiles(tileset, fix.merger);
    case 'delete-rule':
      return deleteRule(tileset, tileset.rules[fix.index]);
    case 'delete-socket':
      return deleteSocket(tileset, fix.id);
    case 'delete-count':
      return updateLayer(tileset, fix.layer, (map) => withoutCount(map, fix.index));
    case 'untag-presets':
      return updateLayer(tileset, fix.layer, (map) => withoutTag(map, fix.tag));
    case 'switch-off':
      return switchTiles(withSomeMap(tileset), fix.layer, fix.tileIds, 'off');
    case 'release-map':
      return updateLayer(tileset, fix.layer, released);
    case 'relearn':
      return applyPatternFix(tileset, fix);
  }
}

/** The tile turns at least as its neighbour does, so that it serves every turn of that. */
function withTileIn(tileset: Tileset, surrounding: Surrounding, turns: OrientationSet): Tileset {
  const rules = new Rules(tileset);
  const around = SIDES.flatMap((side) =>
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
  const turnsEnough = ORIENTATION_SETS[turns].every(
    (turn) => canonicalOrientation(tile, turn) !== undefined,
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
function withoutBan(tileset: Tileset, target: Target): Tileset {
  const rules = new Rules(tileset);
  const [from, to] = [target.from, target.to].map((name) => rules.variants.named(name)[0]);
  return rules.verdict(from, target.side, to) === 'banned'
    ? clearException(tileset, target)
    : tileset;
}

/** A name that reached its variant only by way of the old symmetry goes on meaning that variant. */
function withSymmetry(tileset: Tileset, tileId: string, symmetry: Symmetry): Tileset {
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

function withoutTag(map: MapLayer, tag: string): MapLayer {
  const presets = revise(map.presets, (preset) => {
    if (preset.tag !== tag) return preset;
    return preset.tiles.length > 0 ? { ...preset, tag: undefined } : undefined;
  });
  return patch(map, { presets });
}

export interface PatternFix {
  readonly kind: 'relearn';
  /** Names the button and the undo step. */
  readonly label: string;
  readonly settings: Partial<PatternSettings>;
  /** The indices of the rules to delete. */
  readonly lifted?: readonly number[];
}

export const NO_GROUND: PatternFix = {
  kind: 'relearn',
  label: 'Switch off the ground',
  settings: { ground: false },
};

export function applyPatternFix<Source extends Pick<Tileset, 'patterns' | 'rules'>>(
  source: Source,
  { settings, lifted }: PatternFix,
): Source {
  const { patterns, rules } = source;
  return {
    ...source,
    patterns: patterns && patch(patterns, settings),
    rules: lifted ? rules.filter((_, index) => !lifted.includes(index)) : rules,
  };
}
