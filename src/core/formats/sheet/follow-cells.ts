import type { LinkedCell } from '../../document/model';
import { placeKey } from './link';
import type { DrawnCell } from './link';

/**
 * What has become of each linked cell, if it is still on the sheet. Art that has moved is followed,
 * since Aseprite renumbers the tiles after one that is inserted or deleted.
 */
export function followCells(
  linked: readonly LinkedCell[],
  drawn: readonly DrawnCell[],
): Map<LinkedCell, DrawnCell> {
  const found = new Map<LinkedCell, DrawnCell>();
  const free = new Map(drawn.map((cell) => [placeKey(cell), cell]));
  const claim = (choose: (cell: LinkedCell) => DrawnCell | undefined): void => {
    for (const cell of linked) {
      const now = found.has(cell) ? undefined : choose(cell);
      if (!now) continue;
      found.set(cell, now);
      free.delete(placeKey(now));
    }
  };

  claim((cell) => {
    const now = free.get(placeKey(cell));
    return now?.digest === cell.digest ? now : undefined;
  });
  const byDigest = new Map<string, DrawnCell[]>();
  for (const cell of [...free.values()].reverse()) {
    if (!byDigest.has(cell.digest)) byDigest.set(cell.digest, []);
    byDigest.get(cell.digest)!.push(cell);
  }
  claim(({ digest }) => byDigest.get(digest)?.pop());
  claim((cell) => free.get(placeKey(cell)));
  return found;
}
