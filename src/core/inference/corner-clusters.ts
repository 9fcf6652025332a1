/**
 * Clusters edges by the terrain at their two ends. In textured art the touching pixels differ, and
 * shores cross an edge in different places, but the patches at the corners still look alike.
 */
import { meanTone, toneOf } from '../art/edges/edge-profile';
import type { Tone } from '../art/edges/edge-profile';
import type { Tileset } from '../document/model';
import { projectionOf } from '../document/tiles/projection';
import type { Projection } from '../document/tiles/projection';
import type { Side } from '../grid/cell-type';
import { lengthOf } from '../grid/geometry';
import { CLEAR } from '../pixels/color';
import { pixelAt } from '../pixels/raster';
import type { Raster } from '../pixels/raster';
import type { Point } from '../points';
import { mergeByLevels } from './edge-clusters';
import type { ClusterLevels, ClusterMember, EdgeCluster } from './edge-clusters';
import { rimCells } from './rim-cells';

/** How far from a corner pixels count, as a share of the tile's side. */
const REACH = 0.25;

export function clusterCorners(tileset: Tileset): ClusterLevels {
  const projection = projectionOf(tileset);
  const { cellType } = projection;
  const patches = cellType.bySide((side) => cornerPatch(projection, side));
  // A corner is clustered as an edge with a single tone, filed under the side that starts at it.
  const corners = new Map<string, EdgeCluster & { members: ClusterMember[] }>();
  const ends = new Map<ClusterMember, ClusterMember>();
  for (const { tileId, art, stretches } of rimCells(tileset)) {
    const cornerAt = cellType.bySide((side) => {
      const stretch = stretches.find((it) => it.side === side)?.stretch ?? 0;
      return { tileId, side, stretch, isReversed: false };
    });
    for (const { side } of stretches) ends.set(cornerAt[side], cornerAt[cellType.nextSide(side)]);
    const sides = [
      ...stretches.map(({ side }) => side),
      ...stretches.map(({ side }) => cellType.nextSide(side)),
    ];
    for (const side of new Set(sides)) {
      const tone = cornerTone(art, patches[side]);
      const key = tone.map((value) => value.toFixed(2)).join();
      const corner = corners.get(key) ?? { profile: [tone], isSymmetric: true, members: [] };
      corner.members.push(cornerAt[side]);
      corners.set(key, corner);
    }
  }
  return mergeByLevels([...corners.values()]).map((terrains) => edgesBetween(terrains, ends));
}

type Patch = readonly (Point & { readonly weight: number })[];

/** The cell's pixels where a side begins. They count for less the farther they are from the corner. */
function cornerPatch(projection: Projection, side: Side): Patch {
  const { cellType, unit } = projection;
  const [from, to] = [0, 1].map((along) => cellType.pointFrom(side, along, 0));
  const reach = REACH * lengthOf({ from, to });
  // A slanted outline has no pixel in the very corner.
  const least = projection.fillsCell ? 1 : 2;
  const [across, down] = [unit.width, unit.height].map((it) => Math.max(it * reach, least));
  const corner = projection.toPixels(from);
  const away = (at: number, from: number): number => Math.max(0, Math.abs(at + 0.5 - from) - 0.5);
  const patch: Patch[number][] = [];
  for (let y = Math.floor(corner.y - down); y < corner.y + down; y++) {
    for (let x = Math.floor(corner.x - across); x < corner.x + across; x++) {
      const weight = 1 - Math.hypot(away(x, corner.x) / across, away(y, corner.y) / down);
      if (weight > 0 && projection.covers({ x, y })) patch.push({ x, y, weight });
    }
  }
  return patch;
}

function cornerTone(art: Raster, patch: Patch): Tone {
  if (patch.length === 0) return toneOf(CLEAR);
  return meanTone(
    patch.map(({ x, y }) => toneOf(pixelAt(art, x, y))),
    patch.map(({ weight }) => weight),
  );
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
