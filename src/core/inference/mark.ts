/** Marks tiles by the kinds of their edges, keeping the author's sockets where they agree. */
import type { Edge, Tile, Tileset } from '../document/model';
import { patch, revise } from '../document/patch';
import { setSegmentCount } from '../edits/edges';
import { withoutIdleSockets } from '../edits/idle-sockets';
import { checkLimits } from '../edits/update';
import { bySide, SIDES } from '../grid/orientation';
import type { EdgeKind, Member } from './edge-kinds';
import { edgeKey, isPalindrome, spell } from './spell';
import type { Side } from '../grid/cell-type';

/** Only the tiles in `scope` change. The others lend their markings to edges of their kinds. */
export function markByKinds(
  tileset: Tileset,
  kinds: readonly EdgeKind[],
  scope: ReadonlySet<string>,
): Tileset {
  const known = knownMarkings(tileset, kinds, scope);
  const looks = kinds
    .map((kind, index) => ({ ...kind, known: known[index] }))
    .filter((look) => look.known || look.members.some(({ tileId }) => scope.has(tileId)));
  const { edges, newSockets } = spell(looks, tileset.sockets);
  const marks = bySide(() => new Map<string, Edge>());
  for (const [index, { members }] of looks.entries()) {
    for (const member of members)
      marks[member.side].set(member.tileId, along(member, edges[index]));
  }
  const tiles = revise(tileset.tiles, (tile) =>
    scope.has(tile.id)
      ? SIDES.reduce((done, side) => withEdge(tileset, done, side, marks[side].get(tile.id)), tile)
      : tile,
  );
  if (tiles === tileset.tiles) return tileset;
  const sockets = [...tileset.sockets, ...newSockets];
  return checkLimits(withoutIdleSockets({ ...tileset, sockets, tiles }, tileset));
}

/** From the direction of the member's kind to that of its tile, or back. */
function along({ isReversed }: Member, edge: Edge): Edge {
  return isReversed ? edge.toReversed() : edge;
}

function knownMarkings(
  { tiles, sockets }: Tileset,
  kinds: readonly EdgeKind[],
  scope: ReadonlySet<string>,
): (Edge | undefined)[] {
  const byId = new Map(tiles.map((tile) => [tile.id, tile]));
  // A plug does not fit itself, so it cannot stand for edges that look alike.
  const plain = new Set<string | null>(sockets.filter((it) => !it.matches).map(({ id }) => id));
  const markingsOf = (members: readonly Member[], isSymmetric: boolean): Edge[] =>
    members
      .map((member) => along(member, byId.get(member.tileId)!.edges[member.side]))
      .filter((edge) => edge.every((id) => plain.has(id)) && (!isSymmetric || isPalindrome(edge)));

  const markings = kinds.map(({ members, isSymmetric }) => markingsOf(members, isSymmetric));
  const kindCounts = new Map<string, number>();
  for (const edges of markings) {
    for (const key of new Set(edges.flatMap((edge) => [edge, edge.toReversed()].map(edgeKey)))) {
      kindCounts.set(key, (kindCounts.get(key) ?? 0) + 1);
    }
  }
  return kinds.map(({ members, isSymmetric }, index) => {
    const lenders = members.filter(({ tileId }) => !scope.has(tileId));
    const isTelling = (edge: Edge): boolean =>
      kindCounts.get(edgeKey(edge)) === 1 && isPalindrome(edge) === isSymmetric;
    return (
      commonest(markingsOf(lenders, isSymmetric)) ?? commonest(markings[index].filter(isTelling))
    );
  });
}

function commonest(edges: readonly Edge[]): Edge | undefined {
  const votes = new Map<string, number>();
  for (const key of edges.map(edgeKey)) votes.set(key, (votes.get(key) ?? 0) + 1);
  const most = Math.max(...votes.values());
  return edges.find((edge) => votes.get(edgeKey(edge)) === most);
}

function withEdge(tileset: Tileset, tile: Tile, side: Side, edge?: Edge): Tile {
  if (!edge || edgeKey(edge) === edgeKey(tile.edges[side])) return tile;
  // Dividing the side first carries its passages over to the new segments.
  const [divided] = setSegmentCount(
    { ...tileset, tiles: [tile] },
    tile.id,
    [side],
    edge.length,
  ).tiles;
  return patch(divided, { edges: { ...tile.edges, [side]: edge } });
}
