import type { Sample } from '../../../../core/stats/tally';

export type SeedOrder = 'seed' | 'shortest' | 'longest' | 'failures';

export function seedsFrom(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, at) => first + at).filter(Number.isSafeInteger);
}

function isPlayable({ outcome, isConnected }: Sample): boolean {
  return outcome === 'solved' && isConnected !== false;
}

const NO_ROUTE = Number.MAX_SAFE_INTEGER;

const RANKS: Record<SeedOrder, (sample: Sample) => number> = {
  seed: () => 0,
  shortest: ({ routeLength }) => routeLength ?? NO_ROUTE,
  longest: ({ routeLength }) => (routeLength === undefined ? NO_ROUTE : -routeLength),
  failures: (sample) => Number(sample.outcome === 'solved') + Number(isPlayable(sample)),
};

export function seedsInOrder(samples: readonly Sample[], order: SeedOrder): number[] {
  const rankOf = RANKS[order];
  return samples.toSorted((a, b) => rankOf(a) - rankOf(b)).map(({ seed }) => seed);
}
