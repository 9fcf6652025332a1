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
