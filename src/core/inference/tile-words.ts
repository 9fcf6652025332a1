/** Names new sockets after the tiles that have them, where those have names: "grass", "road". */
import type { Socket } from '../document/model';
import { groupBy } from '../collections';
import type { SocketAssignment } from './assign-sockets';
import type { EdgeCluster } from './edge-clusters';

/** A word in more of the names than this, such as "tile", says nothing of any. */
const MOST_COMMON = 0.8;
/** The Dice coefficient of the tiles that have a socket and those that have a word. */
const LEAST_AGREEMENT = 0.55;
/** A word in fewer names is one tile's own, and not a material's. */
const LEAST_NAMES = 3;

/** `clusters` has one for each of the assignment's edges. */
export function namedAfterTiles(
  assignment: SocketAssignment,
  clusters: readonly Pick<EdgeCluster, 'members'>[],
  existing: readonly Socket[],
): SocketAssignment {
  const { edges, newSockets } = assignment;
  const uses = clusters.flatMap(({ members }, at) =>
    members.flatMap(({ tileId }) => edges[at].map((socket) => ({ tileId, socket }))),
  );
  const [byTile, bySocket] = [groupBy(uses, (it) => it.tileId), groupBy(uses, (it) => it.socket)];
  const names = [...byTile.keys()].map((id) => id.toLowerCase());
  const counts = new Map<string, number>();
  const countOf = (word: string): number => {
    if (!counts.has(word)) counts.set(word, names.filter((it) => it.includes(word)).length);
    return counts.get(word)!;
  };
  const used = new Set(['tile', ...[...existing, ...newSockets].map(({ id }) => id)]);
  const wordsIn = (ids: readonly string[]): string[] =>
    [...new Set(ids.flatMap((id) => id.toLowerCase().match(/\p{L}{3,}/gu) ?? []))].filter(
      (word) => !used.has(word) && countOf(word) <= Math.max(1, MOST_COMMON * names.length),
    );
  /** Such as "waterturn", once water has its socket. */
  const isCompound = (word: string): boolean => [...words.values()].some((it) => word.includes(it));

  const words = new Map<string, string>();
  for (const { id: socket } of newSockets) {
    const owners = [...new Set(bySocket.get(socket)?.map(({ tileId }) => tileId))];
    const agreement = (word: string): number =>
      (2 * owners.filter((id) => id.toLowerCase().includes(word)).length) /
      (owners.length + countOf(word));
    const plain = owners.filter((id) => byTile.get(id)!.every((it) => it.socket === socket));
    const shared = (word: string): boolean => countOf(word) >= LEAST_NAMES && !isCompound(word);
    const [best] = (plain.length > 0 ? wordsIn(plain) : wordsIn(owners).filter(shared))
      .map((word) => ({ word, score: agreement(word) }))
      .sort((a, b) => b.score - a.score);
    if (!best || (plain.length === 0 && best.score < LEAST_AGREEMENT)) continue;
    words.set(socket, best.word);
    used.add(best.word);
  }
  return {
    edges: edges.map((edge) => edge.map((id) => words.get(id!) ?? id)),
    newSockets: newSockets.map((it) => ({ ...it, id: words.get(it.id) ?? it.id })),
  };
}
