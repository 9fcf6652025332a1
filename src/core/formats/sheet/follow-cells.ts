import { getOrInsert } from '../../collections';
import type { LinkedCell } from '../../document/model';
import type { Raster } from '../../pixels/raster';
import { placeKey } from './link';
import type { DrawnCell } from './link';

/** Art that keeps more than this share of its pixels counts as retouched. */
const RETOUCHED = 0.5;

/** A cell that a redrawn one may have become. */
interface Match {
  readonly was: LinkedCell;
  readonly now?: DrawnCell;
  /** What its place alone speaks for it. Below 0, only its likeness can. */
  readonly score: number;
}

/**
 * What has become of each linked cell, if it is still on the sheet. Art that has moved is followed,
 * since Aseprite renumbers the tiles after one that is inserted or deleted.
 */
export function followCells(
  linked: readonly LinkedCell[],
  drawn: readonly DrawnCell[],
  artOf: (cell: LinkedCell) => Raster | undefined,
): Map<LinkedCell, DrawnCell> {
  const found = new Map<LinkedCell, DrawnCell>();
  const free = new Map(drawn.map((cell) => [placeKey(cell), cell]));
  const claim = (was: LinkedCell, now?: DrawnCell): void => {
    if (now && !found.has(was) && free.delete(placeKey(now))) found.set(was, now);
  };
  const left = (): LinkedCell[] => linked.filter((was) => !found.has(was));

  for (const was of linked) {
    const now = free.get(placeKey(was));
    if (now?.digest === was.digest) claim(was, now);
  }
  const byDigest = new Map<string, DrawnCell[]>();
  for (const cell of [...free.values()].reverse()) {
    getOrInsert(byDigest, cell.digest, () => []).push(cell);
  }
  for (const was of left()) claim(was, byDigest.get(was.digest)?.pop());

  const byRows = linked.toSorted((a, b) => a.y - b.y || a.x - b.x);
  const matches = [
    ...left().map((was) => ({ was, now: free.get(placeKey(was)), score: 0 })),
    ...shiftedMatches(byRows, drawn, found),
    ...shiftedMatches(byRows.toReversed(), drawn.toReversed(), found),
  ].map((match) => {
    const score = likeness(artOf(match.was), match.now?.image);
    return score > RETOUCHED ? { ...match, score } : match;
  });
  matches.sort((a, b) => b.score - a.score);
  for (const { was, now, score } of matches) if (score >= 0) claim(was, now);
  return found;
}

/** Where each redrawn cell is, if it has shifted as far as the last unchanged cell before it. */
function shiftedMatches(
  linked: readonly LinkedCell[],
  drawn: readonly DrawnCell[],
  found: ReadonlyMap<LinkedCell, DrawnCell>,
): Match[] {
  const ranks = new Map(drawn.map((cell, rank) => [cell, rank]));
  let [next, score] = [0, -1];
  return linked.flatMap((was) => {
    const now = found.get(was);
    if (!now) return { was, now: drawn.at(next++), score };
    next = ranks.get(now)! + 1;
    score = placeKey(now) === placeKey(was) ? -1 : RETOUCHED;
    return [];
  });
}

/** The share of pixels that are the same, among those that either draws. */
function likeness(a?: Raster, b?: Raster): number {
  if (!a || !b) return 0;
  const drawn = a.pixels.filter((color, at) => color || b.pixels[at]);
  return a.pixels.filter((color, at) => color && color === b.pixels[at]).length / drawn.length;
}
