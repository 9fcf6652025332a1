/** The edits that diagnostics offer. A fix is plain data, and `FIXES` has its words and its effect. */
import { isConstraint } from '../constraints/constraints';
import { findLayer, layerRef } from '../document/layers';
import type { LayerRef, MapLayer, PatternSettings, Preset, Rule, Tileset } from '../document/model';
import { patch, revise } from '../document/patch';
import { canonicalOrientation, parseVariantName, Variants } from '../document/variants';
import { released } from '../edits/base';
import { changeField, withoutField } from '../edits/fields';
import { resized, withoutCount, withPlaced, withPresetMoved, withSomeMap } from '../edits/maps';
import { addEmptyTile, addMissingTile, usualWeight } from '../edits/missing-tile';
import { changePatterns } from '../edits/patterns';
import { addRule, clearException, deleteRule } from '../edits/rules';
import type { PairRef } from '../edits/rules';
import { deleteSocket } from '../edits/sockets';
import { switchTiles } from '../edits/subsets';
import { reshapeTiles } from '../edits/tiles';
import { updateLayer, updateLayers, updateMap, updateTiles } from '../edits/update';
import { deleteZone } from '../edits/zones';
import type { OrientationSet, Side, Symmetry } from '../grid/cell-type';
import { mergeTiles } from '../inference/merge';
import type { Merger } from '../inference/merge';
import type { Point, Size } from '../points';
import { needBeside } from '../rules/gaps';
import type { Gap } from '../rules/gaps';
import { isLegal, Rules } from '../rules/rules';
import { counted, placeOf, sizeOf } from '../words';
import { withoutDemand } from './demands';
import type { Demand, MapDemand } from './demands';
import { quoted } from './phrases';

export type Fix = Readonly<
  | { kind: 'make-tile'; surroundings: readonly Surrounding[]; orientations: OrientationSet }
  | { kind: 'fill-gap'; layer: LayerRef; gap: Gap; at?: Point }
  | { kind: 'allow-presets'; pair: PairRef }
  | { kind: 'exempt-presets'; layer: LayerRef; presets: readonly Preset[]; added: number }
  | { kind: 'allow-seam'; pair: PairRef }
  | { kind: 'lift-bans'; pairs: readonly PairRef[] }
  | { kind: 'set-symmetry'; tileId: string; symmetry: Symmetry }
  | { kind: 'ban'; rules: readonly Rule[] }
  | { kind: 'merge'; merger: Merger }
  | { kind: 'delete-rule'; index: number }
  | { kind: 'delete-socket'; id: string }
  | { kind: 'delete-count'; layer: LayerRef; index: number }
  | { kind: 'delete-field'; layer: LayerRef; index: number }
  | { kind: 'set-share'; label: string; layer: LayerRef; index: number; share: number }
  | { kind: 'untag-presets'; layer: LayerRef; tag: string }
  | { kind: 'switch-on'; layer: LayerRef; tileIds: readonly string[] }
  | { kind: 'switch-off'; layer: LayerRef; tileIds: readonly string[] }
  | { kind: 'release-map'; layer: LayerRef }
  | { kind: 'enlarge-map'; id: string; size: Size }
  | { kind: 'delete-zone'; layer: LayerRef; id: string }
  | { kind: 'add-empty-tile'; layer: LayerRef }
  | { kind: 'stand-anywhere'; tileIds: readonly string[] }
  | { kind: 'move-preset'; layer: LayerRef; preset: Preset; to: Point }
  | { kind: 'remove-demand'; label: string; layer: LayerRef; demand: MapDemand }
  | PatternFix
>;

export type FixOf<Kind extends Fix['kind']> = Extract<Fix, { kind: Kind }>;

/** The names of the variants that a tile must fit between. */
type Surrounding = Readonly<Partial<Record<Side, string>>>;

/** Changes what a learned set takes from its examples. */
export interface PatternFix {
  readonly kind: 'relearn';
  readonly label: string;
  readonly settings: Partial<PatternSettings>;
  /** The indices of the rules to delete. */
  readonly lifted?: readonly number[];
  /** It changes this layer's patterns, if the layer has its own. */
  readonly layer?: LayerRef;
}

interface FixType<Data> {
  /** Names the button, unless the fix has a label of its own. */
  readonly label: string;
  /** Names the undo step, where the label would be too short. */
  readonly undoLabel?: string;
  /** Says all that will change. */
  readonly hint: string | ((fix: Data) => string);
  readonly apply: (tileset: Tileset, fix: Data) => Tileset;
}

export const FIXES = {
  'make-tile': {
    label: 'Make tile',
    hint: 'Adds a tile that fits there.',
    apply: (tileset, { surroundings, orientations }) =>
      surroundings.reduce((set, it) => withTileIn(set, it, orientations), tileset),
  },
  'fill-gap': {
    label: 'Create the missing tile',
    hint: 'It gets its sockets, and first art from its neighbours.',
    apply: (tileset, { layer, gap, at }) =>
      addMissingTile(tileset, gap, { map: findLayer(withSomeMap(tileset), layer)!, at }),
  },
  'allow-presets': {
    label: 'Allow the pair',
    hint: 'The two presets may then lie side by side.',
    apply: (tileset, { pair }) => allowPair(tileset, pair),
  },
  'exempt-presets': {
    label: 'Keep them as they are',
    hint: ({ added }) =>
      `Exempts the presets that clash from the rules among themselves${added > 0 ? `, with ${counted(added, 'new one')} beside them,` : ''} and fills the rest.`,
    apply: (tileset, { layer, presets }) =>
      updateLayer(tileset, layer, (map) => withPlaced(map, presets)),
  },
  'allow-seam': {
    label: 'Allow',
    undoLabel: 'Allow pair',
    hint: 'Adds a rule that allows these two side by side.',
    apply: (tileset, { pair }) => addRule(tileset, { kind: 'allow', ...pair }),
  },
  'lift-bans': {
    label: 'Lift ban',
    hint: 'Lets one of the banned tiles lie there again.',
    apply: (tileset, { pairs }) => pairs.reduce(withoutBan, tileset),
  },
  'set-symmetry': {
    label: 'Set symmetry',
    hint: ({ symmetry }) => `Sets it to “${symmetry}”, which the tile has.`,
    apply: (tileset, { tileId, symmetry }) => withSymmetry(tileset, tileId, symmetry),
  },
  ban: {
    label: 'Ban',
    hint: ({ rules }) => `Adds ${counted(rules.length, 'rule')} against the pairs that clash.`,
    apply: (tileset, { rules }) => rules.reduce(addRule, tileset),
  },
  merge: {
    label: 'Merge',
    hint: ({ merger }) => `Keeps “${merger.id}” alone. It takes their weights, presets and cells.`,
    apply: (tileset, { merger }) => mergeTiles(tileset, merger),
  },
  'delete-rule': {
    label: 'Delete rule',
    hint: 'The same seams stay legal.',
    apply: (tileset, { index }) => deleteRule(tileset, tileset.rules[index]),
  },
  'delete-socket': {
    label: 'Delete socket',
    hint: 'The same seams stay legal.',
    apply: (tileset, { id }) => deleteSocket(tileset, id),
  },
  'delete-count': {
    label: 'Delete count',
    hint: 'Takes this count out of the map.',
    apply: (tileset, { layer, index }) =>
      updateLayer(tileset, layer, (map) => withoutCount(map, index)),
  },
  'delete-field': {
    label: 'Delete field',
    hint: 'Takes this field out of the shape.',
    apply: (tileset, { layer, index }) =>
      updateLayer(tileset, layer, (map) => withoutField(map, index)),
  },
  'set-share': {
    label: 'Change share',
    hint: 'Asks for the share that the map has.',
    apply: (tileset, { layer, index, share }) =>
      updateLayer(tileset, layer, (map) => changeField(map, index, { share })),
  },
  'untag-presets': {
    label: 'Drop tag',
    hint: 'Presets that name nothing else are erased.',
    apply: (tileset, { layer, tag }) => updateLayer(tileset, layer, (map) => withoutTag(map, tag)),
  },
  'switch-on': {
    label: 'Switch on what fits',
    hint: 'Into the map’s subsets, with a weight above 0.',
    apply: (tileset, { layer, tileIds }) =>
      switchOn(tileset, findLayer(withSomeMap(tileset), layer)!, tileIds),
  },
  'switch-off': {
    label: 'Switch off',
    hint: ({ tileIds }) => `Leaves ${counted(tileIds.length, 'tile')} out of the map’s subset.`,
    apply: (tileset, { layer, tileIds }) =>
      switchTiles(withSomeMap(tileset), layer, tileIds, 'off'),
  },
  'release-map': {
    label: 'Release',
    hint: 'Its cells stay, but for those that break the rules.',
    apply: (tileset, { layer }) => updateLayer(tileset, layer, released),
  },
  'enlarge-map': {
    label: 'Enlarge map',
    hint: ({ size }) => `Makes it ${sizeOf(size)}.`,
    apply: (tileset, { id, size }) => updateMap(tileset, id, (map) => resized(map, size)),
  },
  'delete-zone': {
    label: 'Delete zone',
    hint: 'It covers no cell, so the map stays as it is.',
    apply: (tileset, { layer, id }) => updateLayer(tileset, layer, (map) => deleteZone(map, id)),
  },
  'add-empty-tile': {
    label: 'Add an empty tile',
    hint: 'It fills the cells of the layer that nothing else can.',
    apply: (tileset, { layer }) => addEmptyTile(tileset, layer),
  },
  'stand-anywhere': {
    label: 'Let it stand anywhere',
    hint: ({ tileIds }) => `Clears what ${quoted(...tileIds)} must stand on.`,
    apply: (tileset, { tileIds }) =>
      updateTiles(tileset, tileIds, (tile) => patch(tile, { on: undefined })),
  },
  'move-preset': {
    label: 'Move the preset',
    hint: ({ to }) => `To ${placeOf(to)}, where the whole tile fits.`,
    apply: (tileset, { layer, preset, to }) =>
      updateLayer(tileset, layer, (map) => withPresetMoved(map, preset, to)),
  },
  'remove-demand': {
    label: 'Remove',
    hint: 'Takes it out of the map.',
    apply: (tileset, { layer, demand }) =>
      updateLayer(tileset, layer, (map) => withoutDemand(map, demand)),
  },
  relearn: {
    label: 'Learn the patterns that fit',
    hint: 'Changes only the settings of the patterns.',
    apply: (tileset, fix) =>
      changePatterns(applyPatternFix(tileset, { ...fix, settings: {} }), fix.settings, fix.layer),
  },
} satisfies { [Kind in Fix['kind']]: FixType<FixOf<Kind>> };

function typeOf({ kind }: Fix): FixType<Fix> {
  return FIXES[kind] as FixType<Fix>;
}

export function describeFix(fix: Fix): { label: string; undoLabel: string; hint: string } {
  const type = typeOf(fix);
  const label = 'label' in fix ? fix.label : type.label;
  const hint = typeof type.hint === 'string' ? type.hint : type.hint(fix);
  return { label, undoLabel: type.undoLabel ?? label, hint };
}

export function applyFix(tileset: Tileset, fix: Fix): Tileset {
  return typeOf(fix).apply(tileset, fix);
}

export function removalOf(demand: Demand, layer: LayerRef): Fix {
  if (demand.kind === 'ground') return { ...NO_GROUND, layer: layerRef(layer) };
  const label = `Remove ${isConstraint(demand) && demand.kind !== 'count' ? 'demand' : demand.kind}`;
  return { kind: 'remove-demand', label, layer: layerRef(layer), demand };
}

/** The new tile gets at least its neighbour's orientations, so that it fits each of them. */
function withTileIn(tileset: Tileset, surrounding: Surrounding, turns: OrientationSet): Tileset {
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
function withoutBan(tileset: Tileset, target: PairRef): Tileset {
  const rules = new Rules(tileset);
  const [from, to] = [target.from, target.to].map((name) => rules.variants.named(name)[0]);
  return rules.verdict(from, target.side, to) === 'banned'
    ? clearException(tileset, target)
    : tileset;
}

/** Names that relied on the old symmetry are made canonical first, so they keep their variant. */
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

/** A ban overrides an allow rule, so it is removed first. */
function allowPair(tileset: Tileset, pair: PairRef): Tileset {
  const unbanned = clearException(tileset, pair);
  const rules = new Rules(unbanned);
  const [from, to] = [pair.from, pair.to].map((name) => rules.variants.named(name)[0]);
  return isLegal(rules.verdict(from, pair.side, to))
    ? unbanned
    : addRule(unbanned, { kind: 'allow', ...pair });
}

/** Undoes all that keeps the tiles out of the map: subsets, and weights of 0. */
function switchOn(tileset: Tileset, map: MapLayer, ids: readonly string[]): Tileset {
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
