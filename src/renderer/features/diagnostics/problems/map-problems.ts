import type { Finding, FindingKind } from '../../../../core/diagnostics/diagnostic';
import {
  describeForeignWindow,
  describeUnmet,
  describeViolation,
} from '../../../../core/diagnostics/map/faults';
import { EMPTY } from '../../../../core/document/layout';
import type { Rule } from '../../../../core/document/model';
import { indexAt, pointAt } from '../../../../core/points';
import { termsOf } from '../../../../core/rules/terms';
import { counted, placeOf } from '../../../../core/words';
import type { PreviewResult } from '../../../session/live-preview.svelte';

export interface MapProblem {
  readonly severity: 'error' | 'warning';
  readonly text: string;
  /** Where it is, if in one place or a few. Clicks go round these. */
  readonly cells: readonly number[];
  /** A rule that would make the seam legal. */
  readonly exception?: Rule;
}

export interface MapProblems {
  readonly first: readonly MapProblem[];
  readonly errors: number;
  readonly warnings: number;
}

/** With one of these no cell can be filled, which is not worth saying again. */
const FATAL: readonly FindingKind[] = ['no-patterns', 'too-many-patterns'];

/** The first `most` things that are wrong with the map, and how many there are in all. */
export function listProblems(
  shown: PreviewResult,
  most: number,
  findings: readonly Finding[],
): MapProblems {
  const { layout, variants, violations, foreign, reachability } = shown;
  const terms = termsOf(shown.source);
  const place = (cell: number): string => placeOf(pointAt(layout, cell));
  const nameAt = (cell: number): string => layout.variants[layout.cells[cell]];
  const holes = variants.length ? shown.emptied.filter((cell) => layout.cells[cell] === EMPTY) : [];
  const cutOff = reachability.regions.filter((region) => region.cutOff);
  const stranded = reachability.strandedMarkers;

  const holeProblems: MapProblem[] =
    holes.length > 0 && !findings.some(({ kind }) => FATAL.includes(kind))
      ? [{ severity: 'error', cells: holes, text: describeHoles(shown, holes) }]
      : [];

  const unmet = shown.unmet.map((demand): MapProblem => ({
    severity: 'error',
    cells: [],
    text: `The map ${describeUnmet(demand, shown.map)}.`,
  }));

  const first = [
    ...holeProblems,
    ...unmet,
    ...violations.slice(0, most).map((violation): MapProblem => {
      const { cell, side } = violation;
      return {
        severity: 'error',
        cells: [cell],
        text: describeViolation(violation, layout, variants, terms),
        exception:
          violation.cause === 'sockets-clash'
            ? {
                kind: 'allow',
                from: nameAt(cell),
                side,
                to: nameAt(violation.neighbour),
                exact: false,
              }
            : undefined,
      };
    }),
    ...foreign.slice(0, most).map((window): MapProblem => ({
      severity: 'error',
      cells: [window.cell],
      text: describeForeignWindow(window, layout, terms),
    })),
    ...stranded.slice(0, most).map((marker): MapProblem => ({
      severity: 'warning',
      cells: [indexAt(layout, marker)],
      text:
        marker.kind === 'entrance'
          ? `The entrance at ${placeOf(marker)} stands on a ${terms.tile} that cannot be walked.`
          : `The ${marker.kind} at ${placeOf(marker)} cannot be reached from the entrance.`,
    })),
    ...cutOff.slice(0, most).map(({ cell, size }): MapProblem => ({
      severity: 'warning',
      cells: [cell],
      text: `A region of ${counted(size, 'cell')} at ${place(cell)} is cut off from the entrance.`,
    })),
  ];
  return {
    first: first.slice(0, most),
    errors: holeProblems.length + unmet.length + violations.length + foreign.length,
    warnings: stranded.length + cutOff.length,
  };
}

function describeHoles(
  { layout, outcome, source }: PreviewResult,
  holes: readonly number[],
): string {
  const { tile, piece } = termsOf(source);
  const first = placeOf(pointAt(layout, holes[0]));
  const where =
    holes.length === 1
      ? `at ${first}`
      : `in ${counted(holes.length, 'cell')}, the first at ${first}`;
  return outcome === 'kept'
    ? `The kept map has no ${tile} ${where}. Release it to fill the gap, or paint a preset.`
    : `No ${piece} fits ${where}.`;
}
