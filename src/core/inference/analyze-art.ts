/** Clusters the art's edges once at every tolerance, so that trying another tolerance is cheap. */
import type { Tileset } from '../document/model';
import type { CellType } from '../grid/cell-type';
import { cellTypeOf } from '../grid/grids';
import { clusterCorners } from './corner-clusters';
import { clusterEdges, MAX_TOLERANCE, uniteAll } from './edge-clusters';
import type { ClusterLevels, EdgeCluster } from './edge-clusters';

export type MatchBy = 'edges' | 'corners' | 'nothing';

export interface ArtAnalysis {
  readonly levels: Readonly<Record<MatchBy, ClusterLevels>>;
  /** The suggested tolerance for each way of matching. */
  readonly tolerances: Readonly<Record<MatchBy, number>>;
  /** The suggested way of matching. */
  readonly matchBy: MatchBy;
}

/** Differences below this are mostly texture noise, so plateaus are measured with this offset. */
const GRAIN = 4;
/** Edges cluster cleanly if the clusters stay the same while the tolerance grows by this factor. */
const CLEAN_RUN = 2;
/** Past this, different terrains run together. */
const LOOSEST_SUGGESTED = 20;
const UNMATCHED_SLACK = 0.02;
/** A small sheet whose terrains lead into each other seldom has more. */
const MOST_TERRAINS = 5;
/** Painted edges that differ by no more than this show the same ground. */
const FAINT = 14;

export function analyzeArt(tileset: Tileset): ArtAnalysis {
  const byEdges = clusterEdges(tileset);
  const levels = { edges: byEdges, corners: clusterCorners(tileset), nothing: uniteAll(byEdges) };
  const cellType = cellTypeOf(tileset);
  const plateau = longestPlateau(cellType, levels.edges);
  const isClean = plateau.growth >= CLEAN_RUN;
  const edges = isClean ? plateau.start : lowestMatchingTolerance(cellType, levels.edges);
  const corners = lowestMatchingTolerance(cellType, levels.corners);
  // If all corners look alike, only the edges tell tiles apart.
  const suitsCorners = corners < edges && levels.corners[corners].length > 1;
  const matchBy = suitsCorners && !isClean ? 'corners' : 'edges';
  // Hexagons and diamonds are often pieces of a board: each its own terrain, or all on one ground.
  const looks = Math.min(levels.edges[edges].length, levels.corners[corners].length);
  const areApart = !isClean && looks > Math.max(MOST_TERRAINS, tileset.tiles.length / 2);
  const isOneGround =
    levels.edges[FAINT].length === 1 &&
    edges > 0 &&
    unmatchedShare(cellType, levels.edges[edges]) > 0;
  return {
    levels,
    tolerances: { edges, corners, nothing: MAX_TOLERANCE },
    matchBy: (areApart || isOneGround) && !cellType.fillsBox ? 'nothing' : matchBy,
  };
}

/** The widest range of tolerances over which the clusters do not change. */
function longestPlateau(
  cellType: CellType,
  levels: ClusterLevels,
): { start: number; growth: number } {
  let best = { start: 0, growth: 0 };
  for (let start = 0, end = 1; start <= LOOSEST_SUGGESTED; start = end++) {
    while (end < levels.length && isSameClustering(levels[start], levels[end])) end++;
    // A plateau counts for less the more edges it leaves unmatched.
    const growth =
      ((end + GRAIN) / (start + GRAIN)) ** (1 - unmatchedShare(cellType, levels[start]) ** 2);
    const isCollapse = start > 0 && levels[start].length === 1 && levels[0].length > 1;
    if (growth > best.growth && !isCollapse) best = { start, growth };
  }
  return best;
}

function isSameClustering(a: readonly EdgeCluster[], b: readonly EdgeCluster[]): boolean {
  const symmetric = (clusters: readonly EdgeCluster[]): number =>
    clusters.filter(({ isSymmetric }) => isSymmetric).length;
  return a.length === b.length && symmetric(a) === symmetric(b);
}

/** The lowest tolerance at which nearly as many edges are matched as at any other. */
function lowestMatchingTolerance(cellType: CellType, levels: ClusterLevels): number {
  const shares = levels.slice(0, LOOSEST_SUGGESTED + 1).map((it) => unmatchedShare(cellType, it));
  const least = Math.min(...shares);
  return shares.findIndex((share) => share <= least + UNMATCHED_SLACK);
}

function unmatchedShare(cellType: CellType, clusters: readonly EdgeCluster[]): number {
  let [unmatched, all] = [0, 0];
  for (const { members, isSymmetric } of clusters) {
    const offered = new Set(members.map((it) => `${it.side} ${isSymmetric || it.isReversed}`));
    all += members.length;
    unmatched += members.filter(
      ({ side, isReversed }) =>
        !offered.has(`${cellType.opposite(side)} ${isSymmetric || !isReversed}`),
    ).length;
  }
  return unmatched / (all || 1);
}
