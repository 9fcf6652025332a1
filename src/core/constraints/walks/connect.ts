/** A map's `connect`: its markers, or all that is walkable, must lie in one region. */
import type { MapLayer } from '../../document/model';
import { gridOf } from '../../grid/grids';
import type { Constraint } from '../../solver/constraint';
import { connectivityConstraint } from '../../solver/propagators/connectivity';
import { findReachability } from '../../walks/reachability';
import { shapeOver, walksBelow } from '../../walks/stacked-walks';
import type { CompileContext, ConstraintKind } from '../constraint-kind';
import { joiningAll, joiningFromTheSide, joiningMarkers } from './joining';
import { keepJoined } from './keep-joined';
import { RegionMerger } from './merging';
import { passagesOf } from './ports';
import { ringWidthOf, stayingJoined } from './staying-joined';
import { objectiveOf } from './wave-field';

/** With so many cells and regions, a look at the whole map after each move would cost too much. */
const LARGE = { cells: 2048, regions: 24 };

export const CONNECT: ConstraintKind<{ readonly kind: 'connect' }> = {
  of: ({ connect }) => (connect === 'none' ? [] : [{ kind: 'connect' }]),
  keeping: (map, kept) => (kept.length > 0 ? map : { ...map, connect: 'none' }),

  check: (specs, { variants, map, cells, checkpoint }) =>
    findReachability(variants, map, cells, checkpoint).connected ? [] : [...specs],

  compile(_spec, context) {
    const { movement, piece, block, taggedMarkers = [] } = context.map;
    if (piece) return block && stayingJoined(context, block);
    if (movement) return { objective: objectiveOf(context, joiningFromTheSide) };
    const placed =
      taggedMarkers.length > 0 ? [{ objective: objectiveOf(context, joiningMarkers) }] : [];
    return [...fixedConnection(context), ...placed];
  },

  /** For markers alone, repair digs the few ways that they need, and thickets may stay closed. */
  draftRule(_spec, context) {
    const below =
      context.map.connect === 'all' &&
      !context.map.movement &&
      walksBelow(context.variants, context.map);
    return below ? keepJoined(below, context) : undefined;
  },

  readsBelow: () => true,
  locality: (_spec, map) =>
    map.connect === 'all' && !map.movement ? { reach: ringWidthOf(map), tags: [] } : undefined,

  restrict(_spec, map, variants) {
    const below = walksBelow(variants, map);
    return map.markers.map((place) => {
      const cell = gridOf(map).indexOf(place);
      const lower = below?.shapes[below.cells[cell]];
      return {
        cells: [cell],
        allows(variant) {
          const shape = shapeOver(lower, variant);
          return !!shape && (map.movement ? !shape.blocks : shape.passages.length > 0);
        },
      };
    });
  },

  noun: 'the connection',
  name: () => 'joining everything walkable',
  describeAim: (_spec, map) => `joins ${whatToJoin(map)}`,
  describeUnmet: (_unmet, map) => `does not join ${whatToJoin(map)}`,
  advice: ({ piece, tile }) =>
    piece === 'pattern' ? `more walkable ${tile}s` : 'more weight on walkable tiles',
};

function whatToJoin({ connect }: MapLayer): string {
  return connect === 'all' ? 'everything walkable' : 'the markers';
}

/** The markers with a tag aside. */
export function fixedConnection(context: CompileContext, isDirect?: boolean): Constraint[] {
  const { map } = context;
  const landmarks = [...new Set(map.markers.map((marker) => gridOf(map).indexOf(marker)))];
  const isSingleRegion = map.connect === 'all';
  if (!isSingleRegion && landmarks.length < 2) return [];
  const { propagator } = connectivityConstraint({
    ...passagesOf(context),
    landmarks,
    isSingleRegion,
    isDirect,
    isTree: map.constraints?.some(({ kind }) => kind === 'no-loops'),
  });
  const measured = objectiveOf(context, isSingleRegion ? joiningAll : joiningMarkers)!;
  const objective: Constraint['objective'] = (wave) => {
    const merger = isSingleRegion && wave.size >= LARGE.cells && new RegionMerger(wave, context);
    return merger && (merger.assess()?.distance ?? 0) >= LARGE.regions ? merger : measured(wave);
  };
  return [{ propagator, objective }];
}
