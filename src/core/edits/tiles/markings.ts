import type { Socket, Tile, Tileset } from '../../document/model';
import { patch } from '../../document/patch';
import { InputError } from '../../errors';
import { cellTypeOf } from '../../grid/grids';
import { updateTiles } from '../update';
import { reshapeTiles } from './tiles';

/** What a tile is to the solver, apart from its name, weight and tags. */
export interface Markings extends Pick<Tile, 'edges' | 'passages' | 'symmetry' | 'orientations'> {
  /** Those that the edges use, since the markings may be pasted into another tileset. */
  readonly sockets: readonly Socket[];
}

export function markingsOf(tileset: Tileset, tile: Tile): Markings {
  const { passages, symmetry, orientations } = tile;
  const edges = sidesOf(tileset, tile);
  const used = new Set(cellTypeOf(tileset).allSegments(edges));
  const own = tileset.sockets.filter(({ id }) => used.has(id));
  return { edges, passages, symmetry, orientations, sockets: own };
}

export function pasteMarkings(
  tileset: Tileset,
  ids: readonly string[],
  { edges, passages, symmetry, orientations, sockets }: Markings,
): Tileset {
  if (ids.length === 0) return tileset;
  if (Object.keys(edges).join() !== cellTypeOf(tileset).sides.join())
    throw new InputError('Those markings are from a tile of another grid, which has other sides.');
  const wanted = JSON.stringify([edges, passages]);
  const marked = updateTiles(withSockets(tileset, sockets), ids, (tile) =>
    JSON.stringify([sidesOf(tileset, tile), tile.passages]) === wanted
      ? tile
      : { ...tile, edges: { ...tile.edges, ...edges }, passages },
  );
  return reshapeTiles(marked, ids, { symmetry, orientations });
}

/** Without the fields of other programs, which stay with their own tile. */
function sidesOf(tileset: Tileset, { edges }: Tile): Tile['edges'] {
  return cellTypeOf(tileset).bySide((side) => edges[side]);
}

function withSockets(tileset: Tileset, needed: readonly Socket[]): Tileset {
  const missing = needed.filter(({ id }) => tileset.sockets.every((own) => own.id !== id));
  if (missing.length === 0) return tileset;
  const known = new Set([...tileset.sockets, ...missing].map(({ id }) => id));
  const added = missing.map((socket) =>
    patch(socket, { matches: socket.matches?.filter((id) => known.has(id)) }),
  );
  return { ...tileset, sockets: [...tileset.sockets, ...added] };
}
