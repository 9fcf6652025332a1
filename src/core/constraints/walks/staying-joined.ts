/**
 * `connect` for one block of an endless map. If all was joined before the block was solved again, it
 * still is when each walk in the block leads to its rim, and the rim's walks that met still meet.
 */
import { UNINTERRUPTED } from '../../checkpoint';
import { getOrInsert } from '../../collections';
import { EMPTY } from '../../document/maps/layout';
import type { MapLayer } from '../../document/model';
import { gridOf } from '../../grid/grids';
import { grown, isInside, ORIGIN, pointAt } from '../../points';
import type { Constraint, Shortfall } from '../../solver/constraint';
import { connectivityConstraint } from '../../solver/propagators/connectivity';
import {
  ConnectivityGraph,
  NO_NODE,
  PassageIndex,
} from '../../solver/propagators/connectivity-graph';
import type { Wave } from '../../solver/wave';
import { Flood } from '../../walks/move-graph';
import type { CompileContext } from '../constraint-kind';
import { together } from './joining';
import { RegionMerger } from './merging';
import { passagesOf } from './ports';
import { objectiveOf } from './wave-field';
import type { WaveField } from './wave-field';

const ALL_PORTS = -1;
/** Repair leaves so many only where it has given up. */
const MANY_PIECES = 4;

/** How wide a rim must be to lead all the way round. Staggered diamonds in a row touch only at corners. */
export function ringWidthOf({ grid, stagger }: MapLayer): number {
  const square = gridOf({ grid, stagger, width: 2, height: 2 });
  const beside = square.cellType.sides.map((side) => square.neighbour(0, side)?.cell);
  return beside.includes(1) && beside.includes(2) ? 1 : 2;
}

export function stayingJoined(
  context: CompileContext,
  { rim, before }: NonNullable<MapLayer['block']>,
): Constraint[] {
  const { map, table } = context;
  const inner = grown({ ...ORIGIN, width: map.width, height: map.height }, -rim);
  const isRim = before.map((_, cell) => Number(!isInside(inner, pointAt(map, cell))));
  const passages = passagesOf(context);

  const { lanes, depth } = passages.passagesAt(0);
  // With the rim as one open ring, the propagator sees to the many strays, and leaves few splits.
  const ring = new PassageIndex(
    table.variantOf.map(() => [new Array<number>(lanes).fill(ALL_PORTS)]),
    lanes,
    depth,
  );
  const leadingOut = connectivityConstraint({
    ...passages,
    passagesAt: (cell) => (isRim[cell] ? ring : passages.passagesAt(cell)),
    landmarks: [],
    isSingleRegion: true,
  });

  /** The nodes of the rim, by the region that they lay in. A hole counts as open every way it could be. */
  const groupsIn = (wave: Wave): number[][] => {
    const rows = wave.problem.start.clone(UNINTERRUPTED);
    before.forEach((variant, cell) => {
      if (variant !== EMPTY) rows.setOnly(cell, table.variantOf.indexOf(variant));
    });
    const graph = new ConnectivityGraph(wave, passages, rows);
    const groups = new Map<number, number[]>();
    graph.regions().forEach((region, node) => {
      const cell = graph.cellOf(node);
      if (region === NO_NODE || !isRim[cell] || before[cell] === EMPTY) return;
      getOrInsert(groups, region, () => []).push(node);
    });
    return [...groups.values()];
  };
  let known: number[][] | undefined;
  const groupsOf = (wave: Wave): number[][] => (known ??= groupsIn(wave));
  return [
    { ...leadingOut, isImplied: true },
    {
      isImplied: true,
      // Most of the rim is in one group. A propagator joins that far sooner than a local search.
      propagator(wave, given) {
        const [largest = []] = groupsOf(wave).toSorted((a, b) => b.length - a.length);
        const landmarks = [...new Set(largest.map((node) => Math.floor(node / depth)))];
        const joining = connectivityConstraint({ ...passages, landmarks, isSingleRegion: false });
        return joining.propagator!(wave, given);
      },
    },
    {
      objective(wave) {
        const groups = groupsOf(wave);
        const merger = new RegionMerger(wave, context, { flags: isRim, groups });
        if ((merger.assess()?.distance ?? 0) >= MANY_PIECES) return merger;
        return objectiveOf(context, (it) => shortfallOf(it, groups, isRim))!(wave);
      },
    },
  ];
}

function shortfallOf(
  field: WaveField,
  groups: readonly (readonly number[])[],
  isRim: Int32Array,
): Shortfall | undefined {
  const graph = field.graph as ConnectivityGraph;
  const regionOf = graph.regions();
  const leaving = new Set(regionOf.filter((_, node) => isRim[graph.cellOf(node)]));
  const strays = [...regionOf.keys()].filter(
    (node) => regionOf[node] !== NO_NODE && !leaving.has(regionOf[node]),
  );
  const splits = groups.flatMap(([first, ...others]) => {
    const apart = new Set(others.map((node) => regionOf[node]));
    apart.delete(regionOf[first]);
    const main = apart.size > 0 ? new Flood(graph, [first]) : undefined;
    return Array.from(apart, (region) => field.approach(main!, new Flood(graph, [region]).cells()));
  });
  const stray: Shortfall = {
    distance: strays.length,
    propose: (random) => [{ cell: graph.cellOf(random.oneOf(strays)) }],
  };
  return together([strays.length > 0 ? stray : undefined, ...splits]);
}
