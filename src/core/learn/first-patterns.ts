import { DEFAULT_PATTERNS } from '../document/defaults';
import type { Tileset } from '../document/model';
import { Rules } from '../rules/rules';

/** Turns patterns on, at the usual size or the next smaller, if the examples bear either. */
export function withFirstPatterns(tileset: Tileset): Tileset {
  const sizes = [DEFAULT_PATTERNS.n, DEFAULT_PATTERNS.n - 1];
  // A level is mostly plain ground, which would otherwise crowd out all else.
  const settings = { ...DEFAULT_PATTERNS, keepProportions: true };
  const learned = sizes.map((n) => ({ ...tileset, patterns: { ...settings, n } }));
  return learned.find((set) => new Rules(set).patterns!.list.length > 0) ?? tileset;
}
