import { allLayers } from '../document/layers';
import { borderSockets } from '../document/maps/presets';
import type { MapLayer, Socket, Tileset } from '../document/model';
import { patch } from '../document/patch';
import { freeId, updateLayers } from '../edits/update';
import { Rules } from '../rules/rules';

/**
 * Makes the tiles' sockets fit nothing, so that only rules allow pairs. Tiles keep their marks and
 * so their walks. Each border gets a socket of its own, which fits what its old one did.
 */
export function withSocketsDisabled(tileset: Tileset): Tileset {
  const rules = new Rules({ ...tileset, rules: [] });

  const marked = new Set(tileset.tiles.flatMap(({ edges }) => rules.cellType.allSegments(edges)));
  const borders = new Set(
    allLayers(tileset)
      .flatMap(borderSockets)
      .map(({ socket }) => socket),
  );
  const fitting = (id: string): string[] =>
    tileset.sockets.map((other) => other.id).filter((other) => rules.socketsFit(id, other));

  const sockets: Socket[] = tileset.sockets.map((socket) => ({
    ...socket,
    matches: marked.has(socket.id) ? [] : fitting(socket.id),
  }));
  const standIns = new Map<string, string>();
  for (const socket of tileset.sockets) {
    if (!borders.has(socket.id) || !marked.has(socket.id)) continue;
    const id = freeId(`${socket.id} border`, sockets);
    sockets.push({ ...socket, id, matches: fitting(socket.id) });
    standIns.set(socket.id, id);
  }

  const rebordered = (map: MapLayer): MapLayer => {
    const border = { ...map.border };
    for (const it of borderSockets(map)) border[it.border] = standIns.get(it.socket) ?? it.socket;
    return patch(map, { border });
  };
  return updateLayers({ ...tileset, sockets }, rebordered);
}
