/** Names for what an import brings, and words for what it leaves behind. */
import { counted, someListed } from '../../words';

const MOST_WARNINGS = 8;

export function quoted(name: string): string {
  return `"${name}"`;
}

/** Such as "Left out 2 labels of flipped tiles: 3 and 4.", or nothing if there are none. */
export function leftOut(noun: string, items: readonly string[], detail = ''): string[] {
  if (items.length === 0) return [];
  return [`Left out ${counted(items.length, noun)}${detail}: ${someListed(items)}.`];
}

export function lostProperties(owner: string, properties: readonly { name: string }[]): string[] {
  const names = [...new Set(properties.map(({ name }) => quoted(name)))];
  return names.length > 0 ? [`Left out the properties of ${owner}: ${someListed(names)}.`] : [];
}

/** Each once, and only the first few. */
export function capped(warnings: readonly string[]): string[] {
  const all = [...new Set(warnings)];
  const more = all.length - MOST_WARNINGS;
  return more <= 1 ? all : [...all.slice(0, MOST_WARNINGS), `And ${more} more warnings.`];
}
