import type { Checkpoint } from '../../checkpoint';
import { opposite, SIDES } from '../../grid/orientation';
import { overlapReader } from '../../rules/overlapping/overlap';
import type { Pattern, Patterns } from '../../rules/overlapping/patterns';
import { WindowIndex } from '../../rules/overlapping/window-index';

/**
 * The patterns that are on, and from which every way in some direction comes to an end. A large map
 * can have them only near its edges. The ground is meant to end, so it does not count.
 */
export function edgeBoundPatterns(patterns: Patterns, checkpoint: Checkpoint): Pattern[] {
  const { n, list, settings } = patterns;
  const on = list.filter(({ weight }) => weight > 0);
  const bottom = settings.ground ? patterns.levelsAt(0, n) : 0;
  const parts = new WindowIndex();
  // By side, then by pattern: the number of the part that it shares with its neighbour there.
  const shared = SIDES.map((side) => {
    const read = overlapReader(n, side);
    return on.map(({ cells }) => parts.add(read(cells)));
  });

  let free = [...on.keys()];
  for (let before = Infinity; free.length < before;) {
    checkpoint();
    before = free.length;
    SIDES.forEach((side, direction) => {
      const facing = shared[SIDES.indexOf(opposite(side))];
      const offered = new Set(free.map((at) => facing[at]));
      free = free.filter(
        (at) => offered.has(shared[direction][at]) || (side === 'south' && on[at].levels & bottom),
      );
    });
  }
  const isFree = new Set(free);
  return on.filter((_, at) => !isFree.has(at));
}
