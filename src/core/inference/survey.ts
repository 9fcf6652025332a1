/** Looks at the art once, so that any tolerance can then be tried at little cost. */
import type { Tile } from '../document/model';
import { opposite } from '../grid/orientation';
import { findCornerLevels } from './corner-kinds';
import { findKindLevels } from './edge-kinds';
import type { EdgeKind, KindLevels } from './edge-kinds';

export type Reading = 'edges' | 'corners';

export interface Survey {
  readonly levels: Readonly<Record<Reading, KindLevels>>;
  /** The tolerance that suits each reading. */
  readonly tolerances: Readonly<Record<Reading, number>>;
  /** The reading that suits the art. */
  readonly reading: Reading;
}

/** Differences below this are mostly grain, so a run of tolerances is measured from here. */
const GRAIN = 4;
/** Edges sort cleanly if their kinds stay the same while the tolerance grows by this factor. */
const CLEAN_RUN = 2;
/** Past this, different terrains run together. */
const LOOSEST_SUGGESTED = 20;
const LONELY_SLACK = 0.02;

export function surveyArt(tiles: readonly Tile[]): Survey {
  const levels = { edges: findKindLevels(tiles), corners: findCornerLevels(tiles) };
  const steadiest = steadiestRun(levels.edges);
  const isClean = steadiest.growth >= CLEAN_RUN;
  const edges = isClean ? steadiest.start : firstToJoinUp(levels.edges);
  const corners = firstToJoinUp(levels.corners);
  // Where all corners are alike, what matters lies between them.
  const suitsCorners = corners < edges && levels.corners[corners].length > 1;
  return {
    levels,
    tolerances: { edges, corners },
    reading: suitsCorners && !isClean ? 'corners' : 'edges',
  };
}

/** The gap between the differences within kinds and those between them. */
function steadiestRun(levels: KindLevels): { start: number; growth: number } {
  let best = { start: 0, growth: 0 };
  for (let start = 0, end = 1; start <= LOOSEST_SUGGESTED; start = end++) {
    while (end < levels.length && isSameSorting(levels[start], levels[end])) end++;
    // A steady sorting is of no use if it leaves the edges without partners.
    const growth = ((end + GRAIN) / (start + GRAIN)) ** (1 - lonelyShare(levels[start]) ** 2);
    const isCollapse = start > 0 && levels[start].length === 1 && levels[0].length > 1;
    if (growth > best.growth && !isCollapse) best = { start, growth };
  }
  return best;
}

function isSameSorting(a: readonly EdgeKind[], b: readonly EdgeKind[]): boolean {
  const symmetric = (kinds: readonly EdgeKind[]): number =>
    kinds.filter(({ isSymmetric }) => isSymmetric).length;
  return a.length === b.length && symmetric(a) === symmetric(b);
}

/** The lowest tolerance at which about as many edges have a partner as ever will. */
function firstToJoinUp(levels: KindLevels): number {
  const shares = levels.slice(0, LOOSEST_SUGGESTED + 1).map(lonelyShare);
  const least = Math.min(...shares);
  return shares.findIndex((share) => share <= least + LONELY_SLACK);
}

function lonelyShare(kinds: readonly EdgeKind[]): number {
  let [lonely, all] = [0, 0];
  for (const { members, isSymmetric } of kinds) {
    const offered = new Set(members.map((it) => `${it.side} ${isSymmetric || it.isReversed}`));
    all += members.length;
    lonely += members.filter(
      ({ side, isReversed }) => !offered.has(`${opposite(side)} ${isSymmetric || !isReversed}`),
    ).length;
  }
  return lonely / (all || 1);
}
