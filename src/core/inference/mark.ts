/** Marks tiles by the clusters of their edges, keeping the author's sockets where they agree. */
import type { Edge, Tile, Tileset } from '../document/model';
import { patch, revise } from '../document/patch';
import { footprintOn, isBig, joinedEdge, stretchOf } from '../document/tiles/footprint';
import { divide } from '../edits/tiles/edges';
import { withoutUnusedSockets } from '../edits/tiles/sockets';
import { checkLimits } from '../edits/update';
import type { Side } from '../grid/cell-type';
import { cellTypeOf } from '../grid/grids';
import { assignSockets, edgeKey, isPalindrome } from './assign-sockets';
import type { ClusterMember, EdgeCluster } from './edge-clusters';
import { namedAfterTiles } from './tile-words';

/** Only the tiles in `scope` change. Edges take the sockets of other tiles in their cluster. */
export function markByClusters(
  tileset: Tileset,
  clusters: readonly EdgeCluster[],
  scope: ReadonlySet<string>,
): Tileset {
  const known = knownMarkings(tileset, clusters, scope);
  const appearances = clusters
    .map((cluster, index) => ({ ...cluster, known: known[index] }))
    .filter(
      (appearance) =>
        appearance.known || appearance.members.some(({ tileId }) => scope.has(tileId)),
    );
  const { edges, newSockets } = namedAfterTiles(
    assignSockets(appearances, tileset.sockets),
    appearances,
    tileset.sockets,
  );
  const cellType = cellTypeOf(tileset);
  const marks = cellType.bySide(() => new Map<string, Edge[]>());
  for (const [index, { members }] of appearances.entries()) {
    for (const member of members) {
      const stretches = marks[member.side].get(member.tileId) ?? [];
      stretches[member.stretch] = along(member, edges[index]);
      marks[member.side].set(member.tileId, stretches);
    }
  }
  const tiles = revise(tileset.tiles, (tile) =>
    scope.has(tile.id)
      ? cellType.sides.reduce(
          (done, side) => withEdge(tileset, done, side, marks[side].get(tile.id)),
          tile,
        )
      : tile,
  );
  if (tiles === tileset.tiles) return tileset;
  const sockets = [...tileset.sockets, ...newSockets];
  return checkLimits(withoutUnusedSockets({ ...tileset, sockets, tiles }, tileset));
}

/** From the direction of the member's cluster to that of its tile, or back. */
function along({ isReversed }: ClusterMember, edge: Edge): Edge {
  return isReversed ? edge.toReversed() : edge;
}

function knownMarkings(
  tileset: Tileset,
  clusters: readonly EdgeCluster[],
  scope: ReadonlySet<string>,
): (Edge | undefined)[] {
  const { tiles, sockets } = tileset;
  const byId = new Map(tiles.map((tile) => [tile.id, tile]));
  // A socket with `matches` may not fit itself, so it cannot stand for edges that look alike.
  const plain = new Set<string | null>(sockets.filter((it) => !it.matches).map(({ id }) => id));
  const markingsOf = (members: readonly ClusterMember[], isSymmetric: boolean): Edge[] =>
    members
      .map((member) => along(member, markingAt(tileset, byId.get(member.tileId)!, member)))
      .filter((edge) => edge.every((id) => plain.has(id)) && (!isSymmetric || isPalindrome(edge)));

  const markings = clusters.map(({ members, isSymmetric }) => markingsOf(members, isSymmetric));
  const clusterCounts = new Map<string, number>();
  for (const edges of markings) {
    for (const key of new Set(edges.flatMap((edge) => [edge, edge.toReversed()].map(edgeKey)))) {
      clusterCounts.set(key, (clusterCounts.get(key) ?? 0) + 1);
    }
  }
  return clusters.map(({ members, isSymmetric }, index) => {
    const outOfScope = members.filter(({ tileId }) => !scope.has(tileId));
    const isDistinctive = (edge: Edge): boolean =>
      clusterCounts.get(edgeKey(edge)) === 1 && isPalindrome(edge) === isSymmetric;
    return (
      commonest(markingsOf(outOfScope, isSymmetric)) ??
      commonest(markings[index].filter(isDistinctive))
    );
  });
}

function markingAt(tileset: Tileset, tile: Tile, { side, stretch }: ClusterMember): Edge {
  const edge = tile.edges[side];
  return isBig(tile)
    ? stretchOf(edge, stretch, footprintOn(tileset, tile).stretchCount(side))
    : edge;
}

function commonest(edges: readonly Edge[]): Edge | undefined {
  const votes = new Map<string, number>();
  for (const key of edges.map(edgeKey)) votes.set(key, (votes.get(key) ?? 0) + 1);
  const most = Math.max(...votes.values());
  return edges.find((edge) => votes.get(edgeKey(edge)) === most);
}

function withEdge(tileset: Tileset, tile: Tile, side: Side, stretches?: readonly Edge[]): Tile {
  const edge =
    stretches &&
    joinedEdge(
      Array.from(
        { length: footprintOn(tileset, tile).stretchCount(side) },
        (_, at) => stretches[at] ?? [null],
      ),
    );
  if (!edge || edgeKey(edge) === edgeKey(tile.edges[side])) return tile;
  // Dividing the side first carries its passages over to the new segments.
  const divided = divide(tile, side, edge.length);
  return patch(divided, { edges: { ...tile.edges, [side]: edge } });
}
