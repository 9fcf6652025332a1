import type { PatternSettings, PatternWeight, Tileset } from '../document/model';
import { patch, revise } from '../document/patch';

/** A pattern as the document names it: its variants, by rows. */
export type PatternCells = readonly string[];

export function changePatterns(tileset: Tileset, changes: Partial<PatternSettings>): Tileset {
  return patch(tileset, { patterns: tileset.patterns && patch(tileset.patterns, changes) });
}

/** At 0 the patterns are off. Without a weight, each goes back to its count. */
export function weighPatterns(
  tileset: Tileset,
  patterns: readonly PatternCells[],
  weight?: number,
): Tileset {
  const old = tileset.patterns?.weights ?? [];
  const byKey = new Map(old.map((entry) => [keyOf(entry.cells), entry]));
  const changed = patterns.filter((cells) => byKey.get(keyOf(cells))?.weight !== weight);
  if (changed.length === 0) return tileset;
  for (const cells of changed) {
    const key = keyOf(cells);
    const entry = byKey.get(key);
    const weightWhenOn = weight === 0 ? entry?.weight : undefined;
    if (weight === undefined) byKey.delete(key);
    else byKey.set(key, patch({ ...entry, cells, weight }, { weightWhenOn }));
  }
  return changePatterns(tileset, { weights: [...byKey.values()] });
}

export function switchPatternsOn(tileset: Tileset, patterns: readonly PatternCells[]): Tileset {
  const keys = new Set(patterns.map(keyOf));
  const weights = revise(tileset.patterns?.weights ?? [], (entry) =>
    entry.weight === 0 && keys.has(keyOf(entry.cells)) ? switchedOn(entry) : entry,
  );
  return changePatterns(tileset, { weights });
}

/** Nothing if the pattern had no weight of its own, and so goes back to its count. */
export function switchedOn({ weightWhenOn, ...entry }: PatternWeight): PatternWeight | undefined {
  return weightWhenOn ? { ...entry, weight: weightWhenOn } : undefined;
}

function keyOf(cells: PatternCells): string {
  return JSON.stringify(cells);
}
