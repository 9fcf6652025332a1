/** A map's `connect`: its markers, or all that is walkable, must lie in one region. */
import type { MapLayer } from '../../document/model';
import { gridOf } from '../../grid/grids';
import { EMPTY } from '../../solver/problem';
import { connectivityConstraint } from '../../solver/propagators/connectivity';
import type { Connectivity } from '../../solver/propagators/connectivity';
import { PassageIndex } from '../../solver/propagators/connectivity-graph';
import { findReachability } from '../../walks/reachability';
import { shapeOver, walksBelow } from '../../walks/stacked-walks';
import type { CompileContext, ConstraintKind } from '../constraint-kind';
import { keepJoined } from './keep-joined';
import { portsOf } from './ports';

export const CONNECT: ConstraintKind<{ readonly kind: 'connect' }> = {
  of: ({ connect }) => (connect === 'none' ? [] : [{ kind: 'connect' }]),
  keeping: (map, kept) => (kept.length > 0 ? map : { ...map, connect: 'none' }),

  check: (specs, { variants, map, cells, checkpoint }) =>
    findReachability(variants, map, cells, checkpoint).connected ? [] : [...specs],

  compile(_spec, context) {
    const { map, allNeighbours } = context;
    const grid = gridOf(map);
    const landmarks = [...new Set(map.markers.map((marker) => grid.indexOf(marker)))];
    const isSingleRegion = map.connect === 'all';
    if (!isSingleRegion && landmarks.length < 2) return undefined;
    return connectivityConstraint({
      passagesAt: passagesByCell(context),
      landmarks,
      isSingleRegion,
      neighbours: allNeighbours,
    });
  },

  /** For markers alone, repair digs the few ways that they need, and thickets may stay closed. */
  draftRule(_spec, context) {
    const below = context.map.connect === 'all' && walksBelow(context.variants, context.map);
    return below ? keepJoined(below, context) : undefined;
  },

  readsBelow: () => true,

  restrict(_spec, map, variants) {
    const below = walksBelow(variants, map);
    return map.markers.map((place) => {
      const cell = gridOf(map).indexOf(place);
      const lower = below?.shapes[below.cells[cell]];
      return { cells: [cell], allows: (variant) => !!shapeOver(lower, variant)?.passages.length };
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

/** What an option lets one walk depends on what lies below it. */
export function passagesByCell({
  map,
  variants,
  table,
  directions,
}: CompileContext): Connectivity['passagesAt'] {
  const below = walksBelow(variants, map);
  const options = table.variantOf.map((variant) =>
    variant === EMPTY ? undefined : variants[variant],
  );
  const byLower = [undefined, ...(below?.shapes ?? [])].map((lower) =>
    options.map((option) => shapeOver(lower, option)),
  );
  const shapes = [...new Set(byLower.flat())].filter((shape) => shape !== undefined);
  const ports = new Map(portsOf(shapes, directions).map((it, at) => [shapes[at], it]));
  const depth = shapes.reduce((most, { passages }) => Math.max(most, passages.length), 1);
  const indices = byLower.map(
    (byOption) =>
      new PassageIndex(
        byOption.map((shape) => (shape ? ports.get(shape)! : [])),
        directions.length,
        depth,
      ),
  );
  return below ? (cell) => indices[below.cells[cell] + 1] : () => indices[0];
}
