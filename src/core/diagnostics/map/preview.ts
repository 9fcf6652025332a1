/** What is wrong with the map that the editor shows. It may have millions of faults, so only the first get words. */
import type { MapFault } from '../../checker/faults';
import type { Preview } from '../../generation/generate';
import { nameCell } from '../../grid/names';
import { indexAt } from '../../points';
import { termsOf } from '../../rules/terms';
import { EMPTY } from '../../solver/problem';
import { counted } from '../../words';
import type { Diagnostic, DiagnosticKind, Place } from '../diagnostic';
import { diagnoseFaults } from './faults';
import type { CheckedMap } from './faults';
import { diagnoseShares } from './shares';

export interface PreviewDiagnostics {
  readonly first: readonly Diagnostic[];
  readonly errors: number;
  readonly warnings: number;
}

/** With one of these no cell can be filled, which is not worth saying again. */
const FATAL: readonly DiagnosticKind[] = ['no-patterns', 'too-many-patterns'];

export function diagnosePreview(
  preview: Preview & CheckedMap,
  most: number,
  ofTileset: readonly Diagnostic[],
): PreviewDiagnostics {
  const { layout, unmet, unfounded, violations, foreign, reachability } = preview;
  const holes = ofTileset.some(({ kind }) => FATAL.includes(kind)) ? [] : diagnoseHoles(preview);
  const faults = [
    ...unmet,
    ...unfounded.slice(0, most),
    ...violations.slice(0, most).map((it): MapFault => ({ kind: 'seam', ...it })),
    ...foreign.slice(0, most).map((it): MapFault => ({ kind: 'window', ...it })),
  ];
  const { tile } = termsOf(preview.source, preview.map);
  const markers = reachability.strandedMarkers;
  const regions = reachability.regions.filter(({ cutOff }) => cutOff);
  const shares = diagnoseShares(preview.map, preview);
  const first = [
    ...holes,
    ...diagnoseFaults(faults, preview),
    ...shares,
    ...markers
      .slice(0, most)
      .map((marker) =>
        unreachable(
          indexAt(layout, marker),
          marker.kind === 'entrance'
            ? `The entrance at ${nameCell(layout, marker)} stands on a ${tile} that cannot be walked.`
            : `The ${marker.kind} at ${nameCell(layout, marker)} cannot be reached from the entrance.`,
        ),
      ),
    ...regions
      .slice(0, most)
      .map(({ cell, size }) =>
        unreachable(
          cell,
          `A region of ${counted(size, 'cell')} at ${nameCell(layout, cell)} is cut off from the entrance.`,
        ),
      ),
  ];
  return {
    first: first.slice(0, most),
    errors: holes.length + unmet.length + unfounded.length + violations.length + foreign.length,
    warnings: shares.length + markers.length + regions.length,
  };
}

function unreachable(cell: number, message: string): Diagnostic {
  const place: Place = { kind: 'cells', cells: [cell] };
  return { kind: 'unreachable', severity: 'warning', message, places: [place], fixes: [] };
}

/** One diagnostic for all the empty cells. */
function diagnoseHoles({
  layout,
  emptied,
  outcome,
  source,
  map,
}: Preview & CheckedMap): Diagnostic[] {
  const cells = emptied.filter((cell) => layout.cells[cell] === EMPTY);
  if (cells.length === 0 || source.tiles.length === 0) return [];
  const { tile, piece } = termsOf(source, map);
  const first = nameCell(layout, cells[0]);
  const where =
    cells.length === 1
      ? `at ${first}`
      : `in ${counted(cells.length, 'cell')}, the first at ${first}`;
  const message =
    outcome === 'kept'
      ? `The kept map has no ${tile} ${where}. Release it to fill the gap, or paint a preset.`
      : `No ${piece} fits ${where}.`;
  return [
    { kind: 'empty', severity: 'error', message, places: [{ kind: 'cells', cells }], fixes: [] },
  ];
}
