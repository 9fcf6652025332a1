import type { Rules } from '../../core/rules/rules';

/** Past either, learning at each move of the pointer would make a stroke stutter. */
const MOST_CELLS = 96 * 96;
const MOST_PATTERNS = 1000;

/** If so, a drag on a sample or an example shows a draft, and is learned when it ends. */
export function isSlowToLearn({ patterns }: Rules): boolean {
  if (!patterns) return false;
  const cells = patterns.examples.reduce((sum, { width, height }) => sum + width * height, 0);
  return cells > MOST_CELLS || patterns.areTooMany || patterns.list.length > MOST_PATTERNS;
}
