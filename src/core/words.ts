/** "1 tile", "3 tiles". */
export function counted(count: number, noun: string, plural: string = `${noun}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? noun : plural}`;
}

export function countedIfAny(count: number, noun: string): string | false {
  return count > 0 && counted(count, noun);
}

/** "a", "a and b", "a, b and c". British English has no comma before the last. */
export function listed(items: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
}

/** "a, b or c". */
export function eitherOf(items: readonly string[]): string {
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(items);
}

const MOST_LISTED = 12;

/** Like `listed`, but a long list ends in "and 30 more". Not for losses, which are listed in full. */
export function someListed(items: readonly string[]): string {
  const more = items.length - MOST_LISTED;
  if (more <= 1) return listed(items);
  return listed([...items.slice(0, MOST_LISTED), `${more.toLocaleString('en')} more`]);
}

export function megabytes(bytes: number): string {
  return `${bytes / 2 ** 20} MB`;
}

export function placeOf({ x, y }: { x: number; y: number }): string {
  return `(${x}, ${y})`;
}

export function sizeOf({ width, height }: { width: number; height: number }): string {
  return `${width}×${height}`;
}

/** Like `listed`, with each name in quotes. */
export function listedNames(names: readonly string[]): string {
  return listed(names.map((name) => `“${name}”`));
}

/** A share that is not nothing never reads as 0%. */
export function wholePercent(share: number): string {
  return share > 0 && share < 0.005 ? '<1%' : `${Math.round(100 * share)}%`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** For a sentence or a label that goes into the middle of another. */
export function uncapitalised(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1);
}

/** Gives each name back, with a number behind it if it was given before. */
export function uniqueNamer(given: Iterable<string> = []): (wanted: string) => string {
  const taken = new Set(given);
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
