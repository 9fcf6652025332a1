import { defaultSocketColor, SOCKET_COLORS, SOCKET_DEFAULTS } from '../../document/defaults';
import type { MapLayer, Socket, Tile, Tileset } from '../../document/model';
import { patch, revise, reviseOne } from '../../document/patch';
import { cellTypeOf, gridOf } from '../../grid/grids';
import { rewriteDismissals } from '../dismissals';
import { retargetFields } from '../maps/fields';
import { withBorder } from '../maps/maps';
import { checkLimits, checkNewId, updateLayers } from '../update';

export function addSocket(tileset: Tileset, id: string): Tileset {
  const { sockets } = tileset;
  checkNewId(sockets, id, 'socket');
  const unused = SOCKET_COLORS.find((color) => sockets.every((socket) => socket.color !== color));
  const socket = { id, color: unused ?? defaultSocketColor(sockets.length), ...SOCKET_DEFAULTS };
  return checkLimits({ ...tileset, sockets: [...sockets, socket] });
}

export function changeSocket(
  tileset: Tileset,
  id: string,
  changes: Partial<Omit<Socket, 'id'>>,
): Tileset {
  const sockets = reviseOne(tileset.sockets, id, (socket) => patch(socket, changes));
  return patch(tileset, { sockets });
}

export function socketsFit(a: Socket, b: Socket): boolean {
  return matchesOf(a).includes(b.id) || matchesOf(b).includes(a.id);
}

/** One side listing the other is enough to fit, so parting them takes both lists. */
export function setSocketsFit(tileset: Tileset, a: Socket, b: Socket, fit: boolean): Tileset {
  if (socketsFit(a, b) === fit) return tileset;
  const listing = (socket: Socket, ids: readonly string[]): Socket => {
    const isPlain = ids.length === 1 && ids[0] === socket.id;
    return { ...socket, matches: isPlain ? undefined : ids };
  };
  const sockets = revise(tileset.sockets, (socket) => {
    if (fit) return socket === a ? listing(a, [...matchesOf(a), b.id]) : socket;
    if (socket !== a && socket !== b) return socket;
    const other = socket === a ? b : a;
    return listing(
      socket,
      matchesOf(socket).filter((id) => id !== other.id),
    );
  });
  return { ...tileset, sockets };
}

function matchesOf({ id, matches }: Socket): readonly string[] {
  return matches ?? [id];
}

export function renameSocket(tileset: Tileset, id: string, newId: string): Tileset {
  if (newId === id) return tileset;
  checkNewId(tileset.sockets, newId, 'socket');
  return checkLimits(replaceSocket(tileset, id, newId));
}

/** Segments that had it become unmarked, and borders and seams that had it become open. */
export function deleteSocket(tileset: Tileset, id: string): Tileset {
  return replaceSocket(tileset, id, undefined);
}

function replaceSocket(tileset: Tileset, id: string, newId: string | undefined): Tileset {
  const replace = (other: string): string | undefined => (other === id ? newId : other);
  const inSocket = (socket: Socket): Socket | undefined => {
    const kept = replace(socket.id);
    const matches = socket.matches && revise(socket.matches, replace);
    return kept === undefined
      ? undefined
      : patch(socket, { id: kept, ...(matches && { matches }) });
  };
  const inTile = (tile: Tile): Tile => {
    const edges = cellTypeOf(tileset).bySide((side) =>
      revise(tile.edges[side], (socket) => (socket === id ? (newId ?? null) : socket)),
    );
    return patch(tile, { edges: patch(tile.edges, edges) });
  };
  const inMap = (map: MapLayer): MapLayer => {
    const seams = revise(map.seams, (seam) => {
      const socket = replace(seam.socket);
      return socket === undefined ? undefined : patch(seam, { socket });
    });
    const sides = gridOf(map).borders.filter((border) => map.border[border] === id);
    return withBorder(retargetFields(patch(map, { seams }), 'socket', replace), sides, newId);
  };
  return patch(updateLayers(rewriteDismissals(tileset, ['sockets'], replace), inMap), {
    sockets: revise(tileset.sockets, inSocket),
    tiles: revise(tileset.tiles, inTile),
  });
}

/** Drops the sockets that have just lost their last use, and the one that a new set starts with. */
export function withoutUnusedSockets(tileset: Tileset, before: Tileset): Tileset {
  const usedIn = ({ tiles }: Tileset): Set<string | null> =>
    new Set(tiles.flatMap(({ edges }) => cellTypeOf(tileset).allSegments(edges)).filter(Boolean));
  const [used, usedBefore] = [usedIn(tileset), usedIn(before)];
  const wasBlank = usedBefore.size === 0 && before.sockets.length === 1;
  return before.sockets
    .filter(({ id }) => !used.has(id) && (wasBlank || usedBefore.has(id)))
    .reduce((rest, { id }) => deleteSocket(rest, id), tileset);
}
