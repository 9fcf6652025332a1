/** What the author asks of the current map, as sentences whose words can be changed. */
import type { MapConstraint } from '../../../../core/constraints/constraints';
import { ordered } from '../../../../core/document/bounds';
import type { Bounds } from '../../../../core/document/bounds';
import { layersOf } from '../../../../core/document/layers';
import { MARKER_KINDS } from '../../../../core/document/model';
import type {
  Count,
  LayerConstraint,
  MapLayer,
  TaggedMarker,
} from '../../../../core/document/model';
import { patch } from '../../../../core/document/patch';
import { tagsOf } from '../../../../core/document/tiles/tile-filters';
import {
  replaceConstraint,
  withoutConstraint,
  withoutTaggedMarker,
  withTaggedMarker,
} from '../../../../core/edits/maps/constraints';
import { changeCount, withoutCount } from '../../../../core/edits/maps/maps';
import { updateLayer } from '../../../../core/edits/update';
import { LIMITS } from '../../../../core/limits';
import type { Session } from '../../../session/session.svelte';

type Options = readonly (readonly [string, string])[];

/** A `label` is followed by the sentence's name. */
export type Word =
  | string
  | { label: string; value: string; options: Options; choose(value: string): void }
  | {
      label: string;
      value?: number;
      min: number;
      max: number;
      set(value: number): void;
      clear?(): void;
    };

export interface Sentence {
  /** Such as "count 2". */
  readonly name: string;
  /** A marker has none. */
  readonly layerIndex?: number;
  readonly constraint: MapConstraint;
  readonly words: readonly Word[];
  remove(): void;
}

const MIRRORS: Options = [
  ['x', 'left to right'],
  ['y', 'top to bottom'],
  ['both', 'both ways'],
];
/** No tag or zone has an empty name. */
const NONE = '';

/** The markers', then each layer's from the bottom up. */
export function sentencesOf(session: Session): Sentence[] {
  const { wholeMap } = session.selection;
  const markers = (wholeMap.taggedMarkers ?? []).map((marker, index) => ({
    name: `marker ${index + 1}`,
    constraint: { kind: 'marker-tag', marker } as const,
    words: markerWords(session, marker, (changes) =>
      session.editWholeMap('Change marker', (it) =>
        withTaggedMarker(it, patch(marker, changes), index),
      ),
    ),
    remove: () => session.editWholeMap('Delete marker', (it) => withoutTaggedMarker(it, index)),
  }));
  return [
    ...markers,
    ...layersOf(wholeMap).flatMap((layer, at) => sentencesOfLayer(session, layer, at)),
  ];
}

function sentencesOfLayer(session: Session, layer: MapLayer, layerIndex: number): Sentence[] {
  const owner = session.selection.hasLayers ? ` of ${layer.layerId}` : '';
  const edit = (label: string, change: (layer: MapLayer) => MapLayer): void =>
    void session.edit(label, (set) => updateLayer(set, layer, change));
  return [
    ...layer.counts.map((count, index) => ({
      name: `count ${index + 1}${owner}`,
      layerIndex,
      constraint: { kind: 'count', count } as const,
      words: countWords(session, layer, count, (changes) =>
        edit('Change count', (it) => changeCount(it, index, changes)),
      ),
      remove: () => edit('Delete count', (it) => withoutCount(it, index)),
    })),
    ...(layer.constraints ?? []).map((constraint, index) => ({
      name: `constraint ${index + 1}${owner}`,
      layerIndex,
      constraint,
      words: constraintWords(session, constraint, (next) =>
        edit('Change constraint', (it) => replaceConstraint(it, index, next)),
      ),
      remove: () => edit('Delete constraint', (it) => withoutConstraint(it, index)),
    })),
  ];
}

function markerWords(
  session: Session,
  { kind, tag }: TaggedMarker,
  change: (changes: Partial<TaggedMarker>) => void,
): Word[] {
  return [
    'The',
    {
      label: 'Kind of',
      value: kind,
      options: named([...MARKER_KINDS, kind]),
      choose: (kind) => change({ kind }),
    },
    'is on a tile tagged',
    {
      label: 'Tag of',
      value: tag,
      options: tagOptions(session, tag),
      choose: (tag) => change({ tag }),
    },
  ];
}

function countWords(
  session: Session,
  { zones }: MapLayer,
  count: Count,
  change: (changes: Count) => void,
): Word[] {
  // A tag goes behind "@", which no tile's id can hold.
  const subjects: Options = [
    ...tagOptions(session, count.tag).map(([tag]) => [`@${tag}`, `Any tagged ${tag}`] as const),
    ...named(session.tileset.tiles.map(({ id }) => id)),
  ];
  const places = zones.flatMap(({ id }): Options => [
    [`1${id}`, `in ${id}`],
    [`*${id}`, `in each part of ${id}`],
  ]);
  const place: Word = {
    label: 'Zone of',
    value: count.zone === undefined ? NONE : `${count.each ? '*' : '1'}${count.zone}`,
    options: [[NONE, 'in the whole map'], ...places],
    choose: (it) =>
      change({ zone: it.slice(1) || undefined, each: it.startsWith('*') || undefined }),
  };
  return [
    'There are',
    ...boundWords(count, change),
    'of',
    {
      label: 'Subject of',
      value: count.tile ?? `@${count.tag}`,
      options: subjects,
      choose: (it) =>
        change(
          it.startsWith('@') ? { tile: undefined, tag: it.slice(1) } : { tile: it, tag: undefined },
        ),
    },
    ...(zones.length > 0 ? [place] : []),
  ];
}

function constraintWords(
  session: Session,
  spec: LayerConstraint,
  replace: (next: LayerConstraint) => void,
): Word[] {
  const change = (changes: object): void => replace(patch(spec, changes));
  const tagWord = (label: string, field: string, value: string, other?: string): Word => ({
    label,
    value,
    options: tagOptions(session, value).filter(([it]) => it !== other),
    choose: (tag) => change({ [field]: tag }),
  });
  const steps = (label: string, field: string, value: number): Word => ({
    label,
    value,
    min: 1,
    max: LIMITS.spacing,
    set: (number) => change({ [field]: number }),
  });
  switch (spec.kind) {
    case 'apart': {
      const { tag, from = tag } = spec;
      const others = tagOptions(session, from).filter(([it]) => it !== tag);
      return [
        'Tiles tagged',
        tagWord('Tag of', 'tag', tag),
        'are at least',
        steps('Steps, in', 'min', spec.min),
        'steps from',
        {
          label: 'From, in',
          value: from === tag ? NONE : from,
          options: [[NONE, 'each other'], ...others],
          choose: (it) => change({ from: it || undefined }),
        },
      ];
    }
    case 'joined':
      return [
        'Tiles tagged',
        tagWord('Tag of', 'tag', spec.tag),
        'form one network that can be walked',
      ];
    case 'run':
      return [
        'At most',
        steps('Cells, in', 'max', spec.max),
        'cells tagged',
        tagWord('Tag of', 'tag', spec.tag),
        'lie in a row',
      ];
    case 'mirror':
      return [
        'The map is mirrored',
        {
          label: 'Axis of',
          value: spec.axis,
          options: MIRRORS,
          choose: (axis) => change({ axis }),
        },
      ];
    case 'no-loops':
      return ['No way runs in a loop'];
    case 'no-dead-ends':
      return ['No way is a dead end, but at a marker'];
    case 'route':
      return [
        'The route is',
        ...boundWords(spec, (changes) => replace(ordered(patch(spec, changes), changes))),
        'steps long',
      ];
    case 'lock':
      return [
        'The key',
        tagWord('Key of', 'key', spec.key, spec.lock),
        'lies before the lock',
        tagWord('Lock of', 'lock', spec.lock, spec.key),
        'and the exit behind it',
      ];
  }
}

function boundWords(bounds: Bounds, change: (changes: Bounds) => void): Word[] {
  const field = (bound: keyof Bounds, label: string): Word => ({
    label,
    value: bounds[bound],
    min: 0,
    max: LIMITS.mapSide ** 2,
    set: (value) => change({ [bound]: value }),
    clear: () => change({ [bound]: undefined }),
  });
  return [field('min', 'At least, in'), 'to', field('max', 'At most, in')];
}

/** A tag stays on offer after its last tile has lost it. */
export function tagOptions(session: Session, chosen?: string): Options {
  return named([...tagsOf(session.tileset.tiles), ...(chosen === undefined ? [] : [chosen])]);
}

function named(names: readonly string[]): Options {
  return [...new Set(names)].map((it) => [it, it]);
}
