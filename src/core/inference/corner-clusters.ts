/**
 * Clusters edges by the terrain at their two ends. In textured art the touching pixels differ, and
 * shores cross an edge in different places, but the patches at the corners still look alike.
 */
import { meanTone, toneOf } from '../art/edge-profile';
import type { Tone } from '../art/edge-profile';
import type { Tileset } from '../document/model';
import type { Side } from '../grid/cell-type';
import { SQUARE } from '../grid/square/square-cell';
import { pixelAt } from '../pixels/raster';
import type { Raster } from '../pixels/raster';
import { mergeByLevels } from './edge-clusters';
import type { ClusterLevels, ClusterMember, EdgeCluster } from './edge-clusters';
import { rimCells } from './rim-cells';

/** How far from a corner pixels count, as a share of the tile's side. */
const REACH = 0.25;

export function clusterCorners(tileset: Tileset): ClusterLevels {
  // A corner is clustered as an edge with a single tone, filed under the side that starts at it.
  const corners = new Map<string, EdgeCluster & { members: ClusterMember[] }>();
  const ends = new Map<ClusterMember, ClusterMember>();
  for (const { tileId, art, stretches } of rimCells(tileset)) {
    const cornerAt = SQUARE.bySide((side) => {
      const stretch = stretches.find((it) => it.side === side)?.stretch ?? 0;
      return { tileId, side, stretch, isReversed: false };
    });
    for (const { side } of stretches) ends.set(cornerAt[side], cornerAt[SQUARE.nextSide(side)]);
    const sides = [
      ...stretches.map(({ side }) => side),
      ...stretches.map(({ side }) => SQUARE.nextSide(side)),
    ];
    for (const side of new Set(sides)) {
      const tone = cornerTone(art, side);
      const key = tone.map((value) => value.toFixed(2)).join();
      const corner = corners.get(key) ?? { profile: [tone], isSymmetric: true, members: [] };
      corner.members.push(cornerAt[side]);
      corners.set(key, corner);
    }
  }
  return mergeByLevels([...corners.values()]).map((terrains) => edgesBetween(terrains, ends));
}

/** Pixels count for less the farther they are from the corner. */
function cornerTone(art: Raster, side: Side): Tone {
  const [across, down] = [art.width * REACH, art.height * REACH].map((it) => Math.max(it, 1));
  const { x: isRight, y: isLow } = SQUARE.pointFrom(side, 0, 0);
  const tones: Tone[] = [];
  const weights: number[] = [];
  for (let y = 0; y < down; y++) {
    for (let x = 0; x < across; x++) {
      const color = pixelAt(art, isRight ? art.width - 1 - x : x, isLow ? art.height - 1 - y : y);
      tones.push(toneOf(color));
      weights.push(Math.max(0, 1 - Math.hypot(x / across, y / down)));
    }
  }
  return meanTone(tones, weights);
}

/** `lastCorners` gives the corner at which an edge ends, by the one at which it starts. */
function edgesBetween(
  terrains: readonly EdgeCluster[],
  lastCorners: ReadonlyMap<ClusterMember, ClusterMember>,
): EdgeCluster[] {
  const terrainAt = new Map(
    terrains.flatMap(({ members }, terrain) => members.map((corner) => [corner, terrain] as const)),
  );
  const clusters = new Map<string, EdgeCluster & { members: ClusterMember[] }>();
  for (const [start, { members }] of terrains.entries()) {
    for (const corner of members.filter((it) => lastCorners.has(it))) {
      const end = terrainAt.get(lastCorners.get(corner)!)!;
      const ends = start <= end ? [start, end] : [end, start];
      const profile = ends.map((terrain) => terrains[terrain].profile[0]);
      const cluster = clusters.get(ends.join()) ?? {
        profile,
        isSymmetric: start === end,
        members: [],
      };
      cluster.members.push({ ...corner, isReversed: start > end });
      clusters.set(ends.join(), cluster);
    }
  }
  return [...clusters.values()];
}
