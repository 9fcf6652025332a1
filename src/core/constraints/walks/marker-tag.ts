/** A marker with a tag in place of a cell: some cell that no other marker has must have the tag. */
import type { TaggedMarker } from '../../document/model';
import { patch } from '../../document/patch';
import { NO_CELL } from '../../grid/grid';
import { markerCells } from '../../walks/markers';
import type { MarkerCell } from '../../walks/markers';
import { playfieldOf } from '../../walks/playfield';
import type { Playfield } from '../../walks/playfield';
import type { ConstraintKind } from '../constraint-kind';
import { needing, objectiveOf } from './wave-field';

interface MarkerTag {
  readonly kind: 'marker-tag';
  readonly marker: TaggedMarker;
}

export const MARKER_TAG: ConstraintKind<MarkerTag> = {
  of: ({ taggedMarkers = [] }) => taggedMarkers.map((marker) => ({ kind: 'marker-tag', marker })),
  keeping: (map, kept) =>
    patch(map, { taggedMarkers: kept.length > 0 ? kept.map(({ marker }) => marker) : undefined }),

  check(specs, filled) {
    const field = playfieldOf(filled);
    return specs.filter((spec) => cellOf(spec, field) === NO_CELL);
  },

  compile(spec, context) {
    const { tag } = spec.marker;
    const { markers, taggedMarkers = [] } = context.map;
    const rivals = taggedMarkers.filter((it) => it.tag === tag).length;
    const objective = objectiveOf(context, (field) => {
      const isPlenty = field.cellsTagged(tag).length >= markers.length + taggedMarkers.length;
      if (isPlenty || cellOf(spec, field) !== NO_CELL) return undefined;
      const anywhere = Array.from(
        { length: field.map.width * field.map.height },
        (_, cell) => cell,
      );
      return {
        distance: 1,
        propose: (random) => field.relocate(tag, anywhere, random) ?? [{ cell: 0 }],
      };
    });
    return [...needing(context, tag, rivals), { objective }];
  },
  readsBelow: () => true,

  cellsOf: (spec, filled) => [cellOf(spec, playfieldOf(filled))].filter((it) => it !== NO_CELL),

  noun: 'a marker',
  name: ({ marker }) => `the ${marker.kind} on a tile tagged "${marker.tag}"`,
  describeAim: ({ marker }) => `has a tile tagged "${marker.tag}" for the ${marker.kind}`,
  describeUnmet: ({ marker }) => `has no tile tagged "${marker.tag}" for the ${marker.kind}`,
  advice: () => 'more weight on the tiles for markers',
};

function cellOf({ marker }: MarkerTag, field: Playfield): number {
  const cells = markerCells(field);
  // The window asks with a copy.
  const isLike = (it: MarkerCell): boolean => JSON.stringify(it.marker) === JSON.stringify(marker);
  return (cells.find((it) => it.marker === marker) ?? cells.find(isLike))?.cell ?? NO_CELL;
}
