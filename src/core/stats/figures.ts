/** How the panel and the command line write a report's numbers. */

/** Three digits, or all of a larger whole number. */
export function figure(value: number): string {
  const digits = value < 1000 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 };
  return value.toLocaleString('en', digits);
}

/** Only none is "0%", and only all is "100%". */
export function percent(share: number): string {
  const value = 100 * share;
  if (value > 0 && value < 0.01) return '<0.01%';
  if (value > 99.9 && value < 100 - 1e-9) return '>99.9%';
  return `${Number(value.toFixed(value < 1 ? 2 : 1))}%`;
}

export const JOINS = {
  markers: 'one walkable region touches every marker',
  all: 'all that can be walked is one region',
} as const;
