/** The edits that diagnostics offer. A fix is plain data, and `FIXES` has its words and its effect. */
import { constraintsOf, isConstraint, nameConstraint } from '../constraints/constraints';
import type { MapConstraint } from '../constraints/constraints';
import { allLayers, findLayer, layerRef } from '../document/layers';
import type {
  Dismissal,
  LayerRef,
  MapLayer,
  PatternSettings,
  Preset,
  Rule,
  Tileset,
} from '../document/model';
import { patch } from '../document/patch';
import { undismiss } from '../edits/dismissals';
import { released, resizedInPlace } from '../edits/maps/base';
import { changeField, withoutField } from '../edits/maps/fields';
import {
  withBorder,
  withoutCount,
  withPlaced,
  withPresetMoved,
  withSomeMap,
} from '../edits/maps/maps';
import { deleteZone } from '../edits/maps/zones';
import { changePatterns } from '../edits/patterns';
import { addRule, deleteRule } from '../edits/rules';
import type { PairRef } from '../edits/rules';
import { switchTiles } from '../edits/subsets';
import { addEmptyTile, addMissingTile } from '../edits/tiles/missing-tile';
import { deleteSocket } from '../edits/tiles/sockets';
import { updateLayer, updateMap, updateTiles } from '../edits/update';
import type { OrientationSet, Symmetry } from '../grid/cell-type';
import type { BorderName } from '../grid/grid';
import { nameStackedSize } from '../grid/levels';
import type { StackedSize } from '../grid/levels';
import { nameSide } from '../grid/names';
import { mergeTiles } from '../inference/merge';
import type { Merger } from '../inference/merge';
import type { Point } from '../points';
import type { Gap } from '../rules/gaps';
import { counted, listed } from '../words';
import { withConstraintReplaced, withoutDemand } from './demands';
import type { Demand, MapDemand } from './demands';
import {
  allowPair,
  switchOn,
  withoutBan,
  withoutTag,
  withSymmetry,
  withTileIn,
  withTurning,
} from './fix-edits';
import type { Surrounding } from './fix-edits';
import { quoted } from './phrases';

export type Fix = Readonly<
  | { kind: 'make-tile'; surroundings: readonly Surrounding[]; orientations: OrientationSet }
  | { kind: 'fill-gap'; layer: LayerRef; gap: Gap; at?: Point }
  | { kind: 'allow-pair'; pair: PairRef }
  | { kind: 'exempt-presets'; layer: LayerRef; presets: readonly Preset[]; added: number }
  | { kind: 'lift-bans'; pairs: readonly PairRef[] }
  | { kind: 'set-symmetry'; tileId: string; symmetry: Symmetry }
  | { kind: 'let-turn'; tileIds: readonly string[] }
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
  | { kind: 'enlarge-map'; id: string; size: StackedSize }
  | { kind: 'delete-zone'; layer: LayerRef; id: string }
  | { kind: 'add-empty-tile'; layer: LayerRef }
  | { kind: 'stand-anywhere'; tileIds: readonly string[] }
  | { kind: 'open-border'; label: string; layer: LayerRef; sides: readonly BorderName[] }
  | { kind: 'turn-preset'; layer: LayerRef; preset: Preset; name: string }
  | { kind: 'move-preset'; layer: LayerRef; preset: Preset; to: Point; where: string }
  | {
      kind: 'ease-demand';
      label: string;
      layer: LayerRef;
      demand: MapConstraint;
      eased: MapConstraint;
    }
  | { kind: 'remove-demand'; label: string; layer: LayerRef; demand: MapDemand }
  | { kind: 'drop-dismissals'; dismissals: readonly Dismissal[] }
  | PatternFix
>;

export type FixOf<Kind extends Fix['kind']> = Extract<Fix, { kind: Kind }>;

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
  /** It is offered on one map, but changes the tiles or the rules that all maps share. */
  readonly changesTileset?: boolean;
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
    changesTileset: true,
    apply: (tileset, { layer, gap, at }) =>
      addMissingTile(tileset, gap, { map: findLayer(withSomeMap(tileset), layer)!, at }),
  },
  'allow-pair': {
    label: 'Allow in whole tileset',
    undoLabel: 'Allow pair',
    hint: 'Adds a rule that lets these two lie side by side.',
    changesTileset: true,
    apply: (tileset, { pair }) => allowPair(tileset, pair),
  },
  'exempt-presets': {
    label: 'Keep them as they are',
    hint: ({ added }) =>
      `Exempts the presets that clash from the rules among themselves${added > 0 ? `, with ${counted(added, 'new one')} beside them,` : ''} and fills the rest.`,
    apply: (tileset, { layer, presets }) =>
      updateLayer(tileset, layer, (map) => withPlaced(map, presets)),
  },
  'lift-bans': {
    label: 'Lift ban',
    hint: 'Lets one of the banned tiles lie there again.',
    apply: (tileset, { pairs }) => pairs.reduce(withoutBan, tileset),
  },
  'set-symmetry': {
    label: 'Set symmetry',
    hint: 'Sets it to the symmetry that the tile has.',
    apply: (tileset, { tileId, symmetry }) => withSymmetry(tileset, tileId, symmetry),
  },
  'let-turn': {
    label: 'Let them turn',
    hint: ({ tileIds }) => `${quoted(...tileIds)} may then take quarter turns.`,
    changesTileset: true,
    apply: (tileset, { tileIds }) => withTurning(tileset, tileIds),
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
    changesTileset: true,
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
    hint: ({ size }) => `Makes it ${nameStackedSize(size)}.`,
    apply: (tileset, { id, size }) => updateMap(tileset, id, (map) => resizedInPlace(map, size)),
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
    changesTileset: true,
    apply: (tileset, { tileIds }) =>
      updateTiles(tileset, tileIds, (tile) => patch(tile, { on: undefined })),
  },
  'open-border': {
    label: 'Open the border',
    hint: 'Any edge may then face it, in this map.',
    apply: (tileset, { layer, sides }) =>
      updateLayer(tileset, layer, (map) => withBorder(map, sides)),
  },
  'turn-preset': {
    label: 'Turn the preset',
    hint: 'The same tile stays in its cell, lying a way that fits.',
    apply: (tileset, { layer, preset, name }) =>
      updateLayer(tileset, layer, (map) => withPlaced(map, [{ ...preset, tiles: [name] }])),
  },
  'move-preset': {
    label: 'Move the preset',
    hint: ({ where }) => `To ${where}, the nearest cell where it fits.`,
    apply: (tileset, { layer, preset, to }) =>
      updateLayer(tileset, layer, (map) => withPresetMoved(map, preset, to)),
  },
  'ease-demand': {
    label: 'Ask for less',
    hint: 'The nearest demand with which a map was found.',
    apply: (tileset, { layer, demand, eased }) =>
      updateLayer(tileset, ownerOf(tileset, layer, demand), (map) =>
        withConstraintReplaced(map, demand, eased),
      ),
  },
  'remove-demand': {
    label: 'Remove the cause',
    hint: 'Takes it out of the map.',
    apply: (tileset, { layer, demand }) =>
      updateLayer(tileset, ownerOf(tileset, layer, demand), (map) => withoutDemand(map, demand)),
  },
  'drop-dismissals': {
    label: 'Drop',
    undoLabel: 'Drop idle dismissals',
    hint: 'If such a finding comes back, it is shown again.',
    apply: (tileset, { dismissals }) => undismiss(tileset, dismissals),
  },
  relearn: {
    label: 'Learn the patterns that fit',
    hint: 'Changes the patterns, for every map that has them.',
    apply: (tileset, fix) =>
      changePatterns(applyPatternFix(tileset, { ...fix, settings: {} }), fix.settings, fix.layer),
  },
} satisfies { [Kind in Fix['kind']]: FixType<FixOf<Kind>> };

export const CHANGES_TILESET = 'This changes the whole tileset, and so every map.';

function typeOf({ kind }: Fix): FixType<Fix> {
  return FIXES[kind] as FixType<Fix>;
}

export function describeFix(fix: Fix): { label: string; undoLabel: string; hint: string } {
  const type = typeOf(fix);
  const label = 'label' in fix ? fix.label : type.label;
  const effect = typeof type.hint === 'string' ? type.hint : type.hint(fix);
  const hint = type.changesTileset ? `${effect} ${CHANGES_TILESET}` : effect;
  return { label, undoLabel: type.undoLabel ?? label, hint };
}

export function applyFix(tileset: Tileset, fix: Fix): Tileset {
  return typeOf(fix).apply(tileset, fix);
}

/** A layer may have a constraint on walks from one below it. */
function ownerOf(tileset: Tileset, layer: LayerRef, demand: MapDemand): LayerRef {
  if (!isConstraint(demand)) return layer;
  const has = (it: MapLayer): boolean =>
    constraintsOf(it).map(nameConstraint).includes(nameConstraint(demand));
  const owners = allLayers(tileset).filter((it) => it.id === layer.id && has(it));
  return owners.find(({ layerId }) => layerId === layer.layerId) ?? owners.at(0) ?? layer;
}

export function removalOf(demand: Demand, layer: LayerRef): FixOf<'remove-demand' | 'relearn'> {
  if (demand.kind === 'ground') return { ...NO_GROUND, layer: layerRef(layer) };
  const label = `Remove ${isConstraint(demand) && demand.kind !== 'count' ? 'demand' : demand.kind}`;
  return { kind: 'remove-demand', label, layer: layerRef(layer), demand };
}

export function openingOf(sides: readonly BorderName[], layer: LayerRef): FixOf<'open-border'> {
  const named =
    sides.length > 2
      ? counted(sides.length, 'border')
      : `the ${listed(sides.map(nameSide))} border${sides.length > 1 ? 's' : ''}`;
  return { kind: 'open-border', label: `Open ${named}`, layer: layerRef(layer), sides };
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
