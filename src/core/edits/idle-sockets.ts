import type { Tileset } from '../document/model';
import { socketsOn } from '../grid/orientation';
import { deleteSocket } from './sockets';

/** Drops the sockets that have just lost their last use, and the one that a new set starts with. */
export function withoutIdleSockets(tileset: Tileset, before: Tileset): Tileset {
  const usedIn = ({ tiles }: Tileset): Set<string | null> =>
    new Set(tiles.flatMap(({ edges }) => socketsOn(edges)).filter(Boolean));
  const [used, usedBefore] = [usedIn(tileset), usedIn(before)];
  const wasBlank = usedBefore.size === 0 && before.sockets.length === 1;
  return before.sockets
    .filter(({ id }) => !used.has(id) && (wasBlank || usedBefore.has(id)))
    .reduce((rest, { id }) => deleteSocket(rest, id), tileset);
}
