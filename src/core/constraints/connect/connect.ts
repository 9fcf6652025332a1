/** A map's `connect`: its markers, or all that is walkable, must lie in one region. */
import type { MapLayer } from '../../document/model';
import { gridOf } from '../../grid/grids';
import { EMPTY } from '../../solver/problem';
import { connectivityConstraint } from '../../solver/propagators/connectivity';
import { PassageIndex } from '../../solver/propagators/connectivity-graph';
import { findReachability } from '../../walks/reachability';
import type { ConstraintKind } from '../constraint-kind';
import { portsOf } from './ports';

export const CONNECT: ConstraintKind<{ readonly kind: 'connect' }> = {
  of: ({ connect }) => (connect === 'none' ? [] : [{ kind: 'connect' }]),
  keeping: (map, kept) => (kept.length > 0 ? map : { ...map, connect: 'none' }),

  check: (specs, { variants, map, cells, checkpoint }) =>
    findReachability(variants, map, cells, checkpoint).connected ? [] : [...specs],

  compile(_spec, { map, variants, table, directions, allNeighbours }) {
    const grid = gridOf(map);
    const landmarks = [...new Set(map.markers.map((marker) => grid.indexOf(marker)))];
    const isSingleRegion = map.connect === 'all';
    if (!isSingleRegion && landmarks.length < 2) return undefined;
    const byVariant = portsOf(variants, directions);
    const byOption = table.variantOf.map((it) => (it === EMPTY ? [] : byVariant[it]));
    const passages = new PassageIndex(byOption, directions.length);
    return connectivityConstraint({
      passages,
      landmarks,
      isSingleRegion,
      neighbours: allNeighbours,
    });
  },

  restrict: (_spec, { markers }) => ({
    places: markers,
    allows: ({ passages }) => passages.length > 0,
  }),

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
