import type { PatternSettings, Tileset } from '../model';
import { patch } from './update';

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
    if (weight === undefined) byKey.delete(keyOf(cells));
    else byKey.set(keyOf(cells), { ...byKey.get(keyOf(cells)), cells, weight });
  }
  return changePatterns(tileset, { weights: [...byKey.values()] });
}

function keyOf(cells: PatternCells): string {
  return JSON.stringify(cells);
}
