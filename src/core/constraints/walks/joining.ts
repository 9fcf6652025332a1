/** How far a map is from each meaning of `connect`. */
import { NO_CELL } from '../../grid/grid';
import { sumOf } from '../../numbers';
import type { Shortfall } from '../../solver/constraint';
import { NO_NODE } from '../../solver/propagators/connectivity-graph';
import type { ConnectivityGraph } from '../../solver/propagators/connectivity-graph';
import { cellsOfKind, markerCells } from '../../walks/markers';
import type { MarkerCell } from '../../walks/markers';
import { Flood, UNREACHED } from '../../walks/move-graph';
import { nodesOf } from '../../walks/places';
import { floodFromTheSide } from '../../walks/reachability';
import type { WaveField } from './wave-field';

/** A marker that is out of reach counts for this many stray cells, so the way through comes first. */
const MARKER_WEIGHT = 3;

/** Each proposes in its turn. */
export function together(parts: readonly (Shortfall | undefined)[]): Shortfall | undefined {
  const unmet = parts.filter((it) => it !== undefined);
  if (unmet.length === 0) return undefined;
  return {
    distance: sumOf(unmet.map(({ distance }) => distance)),
    propose: (random) => random.oneOf(unmet).propose(random),
  };
}

export function joiningAll(field: WaveField): Shortfall | undefined {
  const graph = field.graph as ConnectivityGraph;
  const regionOf = graph.regions();
  const sizes = new Int32Array(graph.size);
  let [main, total] = [0, 0];
  for (const region of regionOf) {
    if (region === NO_NODE) continue;
    if (++sizes[region] > sizes[main]) main = region;
    total++;
  }
  if (sizes[main] === total) return undefined;
  return {
    distance: total - sizes[main],
    propose(random) {
      const strays = [...regionOf.keys()].filter(
        (it) => regionOf[it] !== NO_NODE && regionOf[it] !== main,
      );
      const cell = graph.cellOf(random.oneOf(strays));
      if (random.below(2)) return [{ cell }];
      return field.approach(new Flood(graph, [main]), [cell]).propose(random);
    },
  };
}

/** One passage of the first marker's cell must lead to all the others. */
export function joiningMarkers(field: WaveField): Shortfall | undefined {
  const markers = markerCells(field).filter(({ cell }) => cell !== NO_CELL);
  if (markers.length === 0) return undefined;
  const starts = field.graph.nodesIn(markers[0].cell).map((node) => [node]);
  const tries = (starts.length > 0 ? starts : [[]]).map((nodes) => {
    const flood = new Flood(field.graph, nodes);
    return together(markers.map((it) => reaching(field, flood, it)));
  });
  return tries.includes(undefined) ? undefined : tries.sort((a, b) => a!.distance - b!.distance)[0];
}

export function joiningFromTheSide(field: WaveField): Shortfall | undefined {
  const markers = markerCells(field).filter(({ cell }) => cell !== NO_CELL);
  const { starts, flood, pits } = floodFromTheSide(field, markers);
  const sought = markers.filter(({ cell }) => flood.nodes.length === 0 || !starts.includes(cell));
  const stranded = together(sought.map((it) => reaching(field, flood, it)));
  if (field.map.connect !== 'all') return stranded;
  const lost = nodesOf(field).filter((cell) => flood.distances[cell] === UNREACHED);
  if (stranded) {
    // Pits are known only once the exit is reached, and must not make that look like a loss.
    return {
      ...stranded,
      distance: MARKER_WEIGHT * stranded.distance + lost.length + flood.nodes.length,
    };
  }
  if (lost.length + pits().length === 0) return undefined;
  return {
    distance: lost.length + pits().length,
    propose(random) {
      const cell = random.oneOf([...lost, ...pits()]);
      const choice = random.below(4);
      if (choice === 0) return [{ cell }];
      if (choice === 1) return field.builder.cut(cell, cell);
      if (lost.includes(cell)) return field.approach(flood, [cell]).propose(random);
      return field.builder.extend(cell, random.oneOf([...starts, ...cellsOfKind(markers)]), random);
    },
  };
}

/** Nothing if the flood reaches the marker. One with a tag may come to the flood instead. */
export function reaching(
  field: WaveField,
  flood: Flood,
  { marker, cell }: MarkerCell,
): Shortfall | undefined {
  if (flood.reaches([cell])) return undefined;
  const { distance, propose } = field.approach(flood, [cell]);
  return {
    distance,
    propose(random) {
      if (flood.nodes.length === 0)
        return [{ cell: random.oneOf(cellsOfKind(markerCells(field))) }];
      const moved =
        'tag' in marker &&
        random.below(2) &&
        field.relocate(marker.tag, flood.cells(), random, [cell]);
      return moved || propose(random);
    },
  };
}
