/** Agglomerative clustering of edges by their look, at every tolerance. */
import { rimOf } from '../art/edges/cell-rim';
import {
  meanProfile,
  meanTone,
  profileDistance,
  profileOf,
  ProfileTable,
} from '../art/edges/edge-profile';
import type { Profile } from '../art/edges/edge-profile';
import type { Tileset } from '../document/model';
import { projectionOf } from '../document/tiles/projection';
import { InputError } from '../errors';
import type { Side } from '../grid/cell-type';
import { LIMITS } from '../limits';
import { counted } from '../words';
import { rimCells } from './rim-cells';

export const MAX_TOLERANCE = 30;

export interface ClusterMember {
  readonly tileId: string;
  readonly side: Side;
  /** Which cell along a big tile's side, clockwise. */
  readonly stretch: number;
  /** Whether it runs against its cluster's profile. */
  readonly isReversed: boolean;
}

/** Two members fit if one is reversed and the other is not, or if the cluster is symmetric. */
export interface EdgeCluster {
  readonly profile: Profile;
  readonly isSymmetric: boolean;
  readonly members: readonly ClusterMember[];
}

/** The clusters at each tolerance from 0, where pixels must be equal. Each level merges the last. */
export type ClusterLevels = readonly (readonly EdgeCluster[])[];

export function clusterEdges(tileset: Tileset): ClusterLevels {
  return mergeByLevels(exactClusters(tileset));
}

/** One cluster of all the edges at every tolerance, so that any tile meets any other. */
export function uniteAll(levels: ClusterLevels): ClusterLevels {
  const [clusters] = levels;
  if (clusters.length === 0) return levels;
  const profile = meanProfile(clusters.map((it) => it.profile));
  const members = clusters.flatMap((it) => it.members);
  const all = [{ profile: profile.map(() => meanTone(profile)), isSymmetric: true, members }];
  return levels.map(() => all);
}

export function mergeByLevels(clusters: readonly EdgeCluster[]): ClusterLevels {
  const levels = [clusters];
  if (clusters.length > LIMITS.edgeLines) {
    const found = counted(clusters.length, 'different edge');
    const most = counted(LIMITS.edgeLines, 'edge');
    throw new InputError(`The tiles have ${found}; sockets can be inferred for ${most}.`);
  }
  for (let tolerance = 1; tolerance <= MAX_TOLERANCE; tolerance++) {
    levels.push(mergeAlike(levels[tolerance - 1], tolerance));
  }
  return levels;
}

function exactClusters(tileset: Tileset): EdgeCluster[] {
  const clusters = new Map<string, EdgeCluster & { members: ClusterMember[] }>();
  const rim = rimOf(projectionOf(tileset));
  for (const { tileId, art, stretches } of rimCells(tileset)) {
    for (const { side, stretch } of stretches) {
      const line = rim.line(art, side);
      // A hexagon's sides differ in length, but plain ground is the same on each.
      const look = line.every((color) => color === line[0]) ? [line[0]] : line;
      const [forwards, backwards] = [look.join(), look.toReversed().join()];
      const isSymmetric = forwards === backwards;
      const isReversed = !isSymmetric && clusters.has(backwards);
      const key = isReversed ? backwards : forwards;
      const cluster = clusters.get(key) ?? { profile: profileOf(line), isSymmetric, members: [] };
      cluster.members.push({ tileId, side, stretch, isReversed });
      clusters.set(key, cluster);
    }
  }
  return [...clusters.values()];
}

/** Merges small clusters into larger ones nearby. Comparing centroids avoids chaining. */
function mergeAlike(clusters: readonly EdgeCluster[], tolerance: number): EdgeCluster[] {
  const merged: EdgeCluster[] = [];
  const table = new ProfileTable(clusters.length, clusters.at(0)?.profile.length ?? 0);
  for (const cluster of clusters.toSorted((a, b) => b.members.length - a.members.length)) {
    const along = table.nearest(cluster.profile, tolerance);
    const against =
      !cluster.isSymmetric &&
      table.nearest(cluster.profile.toReversed(), along?.distance ?? tolerance);
    const row = (against || along)?.row ?? merged.length;
    merged[row] =
      row < merged.length ? united(merged[row], against ? reversed(cluster) : cluster) : cluster;
    table.set(row, merged[row].profile);
  }
  return merged.map((cluster) => {
    const mirror = cluster.profile.toReversed();
    const skew = profileDistance(cluster.profile, mirror);
    if (cluster.isSymmetric ? skew === 0 : skew >= tolerance) return cluster;
    return { ...cluster, isSymmetric: true, profile: meanProfile([cluster.profile, mirror]) };
  });
}

function reversed({ profile, isSymmetric, members }: EdgeCluster): EdgeCluster {
  return {
    profile: profile.toReversed(),
    isSymmetric,
    members: members.map((member) => ({ ...member, isReversed: !member.isReversed })),
  };
}

function united(a: EdgeCluster, b: EdgeCluster): EdgeCluster {
  return {
    profile: meanProfile([a.profile, b.profile], [a.members.length, b.members.length]),
    isSymmetric: a.isSymmetric || b.isSymmetric,
    members: [...a.members, ...b.members],
  };
}
