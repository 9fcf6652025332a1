/** The figures that the panel lists, each of which it can chart by seed. */
import { figure, JOINS, percent } from '../../../core/stats/stats';
import type { Stats } from '../../../core/stats/stats';
import { failsFirstTry } from '../../../core/stats/tally';
import type { Metric, Sample } from '../../../core/stats/tally';

export type MeasureName = Metric | 'solved' | 'firstTry' | 'repairs' | 'connected';

export interface Measure {
  readonly label: string;
  /** What it is or, if the report does not have it, what it takes. */
  readonly explain: (stats: Stats) => string;
  readonly headline: (stats: Stats) => string | undefined;
  readonly of: (sample: Sample) => number | undefined;
  /** For a figure that is 0 or 1. */
  readonly answers?: readonly [no: string, yes: string];
  readonly unit?: string;
}

const NO_WALKING = 'Nothing is walkable, so this cannot be measured.';

function meanOf(name: Metric, label: string, unit: string, explain: Measure['explain']): Measure {
  const headline: Measure['headline'] = ({ [name]: spread }) =>
    spread ? `${figure(spread.mean)} ${unit}`.trim() : undefined;
  return { label, unit, explain, headline, of: (sample) => sample[name] };
}

export const MEASURES: Record<MeasureName, Measure> = {
  solved: {
    label: 'Solved',
    explain: ({ solved, impossible, budget }) =>
      `${figure(solved)} solved, ${figure(impossible)} proved impossible, ${figure(budget)} not found.`,
    headline: ({ solved, runs }) => percent(solved / runs),
    of: ({ outcome }) => (outcome === 'solved' ? 1 : undefined),
    answers: ['', 'Solved'],
  },
  firstTry: {
    label: 'First try failed',
    explain: () => 'Runs that met a contradiction, or gave no map.',
    headline: ({ firstTryFailures, runs }) => percent(firstTryFailures / runs),
    of: (sample) => Number(failsFirstTry(sample)),
    answers: ['Clean', 'Failed'],
  },
  repairs: {
    label: 'Repairs per choice',
    explain: () => 'Contradictions for each cell that was chosen rather than forced.',
    headline: ({ repairsPerChoice }) => figure(repairsPerChoice),
    of: ({ contradictions, observations }) => observations && contradictions / observations,
  },
  milliseconds: meanOf('milliseconds', 'Time', 'ms', () => 'To make and check one map.'),
  diversity: meanOf(
    'diversity',
    'Diversity',
    'bits',
    () => 'Shannon entropy of a map’s cells: 3 bits is like 8 even kinds.',
  ),
  largestPatch: meanOf(
    'largestPatch',
    'Largest patch',
    'cells',
    () => 'The most cells of one kind that touch side to side.',
  ),
  patternDistance: {
    label: 'Pattern distance',
    unit: '%',
    explain: () =>
      'The share of a map’s windows that would have to change for its patterns to be as frequent as their weights ask.',
    headline: ({ patternDistance }) =>
      patternDistance ? percent(patternDistance.mean) : undefined,
    of: ({ patternDistance }) => patternDistance && 100 * patternDistance,
  },
  connected: {
    label: 'Connected',
    explain: ({ joins }) => (joins ? `Maps in which ${JOINS[joins]}.` : NO_WALKING),
    headline: ({ connected, solved }) =>
      connected !== null && solved > 0 ? percent(connected / solved) : undefined,
    of: ({ isConnected }) => (isConnected === undefined ? undefined : Number(isConnected)),
    answers: ['Cut', 'Joined'],
  },
  routeLength: meanOf('routeLength', 'Route', 'steps', ({ joins, routeLength }) => {
    if (routeLength) return 'The shortest way from entrance to exit, in maps that have one.';
    return joins ? 'No map has a way from an entrance to an exit. Are both placed?' : NO_WALKING;
  }),
  deadEnds: meanOf('deadEnds', 'Dead ends', '', ({ joins }) =>
    joins ? 'Walkable cells with one way out and no marker.' : NO_WALKING,
  ),
};

function describeValue({ answers, unit = '' }: Measure, value: number): string {
  return answers ? answers[value] : `${figure(value)} ${unit}`.trim();
}

/** Such as "Seed 7: 2.31 bits". */
export function describeSample(measure: Measure, sample: Sample): string {
  const value = measure.of(sample);
  const parts = [
    { solved: undefined, impossible: 'impossible', budget: 'no map found' }[sample.outcome],
    value === undefined ? undefined : describeValue(measure, value),
  ];
  return `Seed ${sample.seed}: ${parts.filter(Boolean).join(', ') || 'none'}`;
}

export interface Bin {
  readonly from: number;
  readonly to: number;
  readonly count: number;
}

/** Equal bins that cover the values, of which there must be some. Whole numbers get whole bins. */
export function histogram(values: readonly number[], mostBins: number): Bin[] {
  const [min, max] = [Math.min(...values), Math.max(...values)];
  // Otherwise some bins would hold one more number than others, and stand out for no reason.
  const isWhole = min === max || values.every(Number.isInteger);
  const first = isWhole ? min - 0.5 : min;
  const width = isWhole ? Math.ceil((max - min + 1) / mostBins) : (max - min) / mostBins;
  const counts = new Array<number>(isWhole ? Math.ceil((max - first) / width) : mostBins).fill(0);
  for (const value of values)
    counts[Math.min(counts.length - 1, Math.floor((value - first) / width))]++;
  return counts.map((count, at) => ({
    from: first + at * width,
    to: first + (at + 1) * width,
    count,
  }));
}
