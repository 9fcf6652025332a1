/** Names for what an import brings, and words for what it leaves behind. */
import { counted, listed } from '../../words';

export function quoted(name: string): string {
  return `"${name}"`;
}

/** Such as "Left out 2 image layers: "Sky" and "Fog".", or nothing if there are none. */
export function leftOut(noun: string, items: readonly string[], detail = ''): string[] {
  if (items.length === 0) return [];
  return [`Left out ${counted(items.length, noun)}${detail}: ${listed(items)}.`];
}

export function lostProperties(owner: string, properties: readonly { name: string }[]): string[] {
  const names = [...new Set(properties.map(({ name }) => quoted(name)))];
  return names.length > 0 ? [`Left out the properties of ${owner}: ${listed(names)}.`] : [];
}

/** Gives each name back, with a number behind it if it was given before. */
export function uniqueNamer(): (wanted: string) => string {
  const taken = new Set<string>();
  const lastNumbers = new Map<string, number>();
  return (wanted) => {
    let name = wanted;
    while (taken.has(name)) {
      const number = (lastNumbers.get(wanted) ?? 1) + 1;
      lastNumbers.set(wanted, number);
      name = `${wanted} (${number})`;
    }
    taken.add(name);
    return name;
  };
}
