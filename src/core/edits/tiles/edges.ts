import type { Tile, Tileset } from '../../document/model';
import { patch } from '../../document/patch';
import type { EdgePart } from '../../document/tiles/edge-brush';
import { footprintOn } from '../../document/tiles/footprint';
import { parsePassagePart } from '../../document/tiles/passages';
import type { SegmentPlace } from '../../document/tiles/segments';
import type { Side } from '../../grid/cell-type';
import { updateTile } from '../update';

export function paintSegments(
  tileset: Tileset,
  tileId: string,
  places: readonly SegmentPlace[],
  socket: string | null,
): Tileset {
  return updateTile(tileset, tileId, (tile) =>
    places.reduce((painted, { side, index }) => {
      const edge = painted.edges[side];
      if (edge[index] === socket) return painted;
      return { ...painted, edges: { ...painted.edges, [side]: edge.with(index, socket) } };
    }, tile),
  );
}

/** A part that is a whole side paints all its segments. Any other divides the side if needed. */
export function paintEdgeParts(
  tile: Tile,
  edgeParts: readonly EdgePart[],
  socket: string | null,
): Tile {
  return edgeParts.reduce((painted, { side, index, count }) => {
    if (painted.edges[side].every((own) => own === socket)) return painted;
    const divided = count === 1 ? painted : divide(painted, side, count);
    const edge = divided.edges[side];
    if (count > 1 && edge[index] === socket) return divided;
    const marked = count === 1 ? edge.map(() => socket) : edge.with(index, socket);
    return { ...divided, edges: { ...divided.edges, [side]: marked } };
  }, tile);
}

/** `count` is for each cell along a side. Each new segment takes the socket and passage of the old one at its middle. */
export function setSegmentCount(
  tileset: Tileset,
  tileId: string,
  sides: readonly Side[],
  count: number,
): Tileset {
  return updateTile(tileset, tileId, (tile) =>
    sides.reduce(
      (divided, side) => divide(divided, side, footprintOn(tileset, tile).segmentsFor(side, count)),
      tile,
    ),
  );
}

export function divide(tile: Tile, side: Side, count: number): Tile {
  const edge = tile.edges[side];
  if (edge.length === count) return tile;
  const origins = Array.from({ length: count }, (_, index) =>
    Math.floor(((index + 0.5) * edge.length) / count),
  );
  return withSegmentsFrom(tile, side, origins);
}

/** `origins` gives the old segment that each new one repeats. */
export function withSegmentsFrom(tile: Tile, side: Side, origins: readonly number[]): Tile {
  const edge = tile.edges[side];
  const successors = (part: string): string[] => {
    const named = parsePassagePart(part);
    if (named.side !== side || named.segment === undefined) return [part];
    return origins.flatMap((origin, index) => (origin === named.segment ? `${side}.${index}` : []));
  };
  return patch(tile, {
    edges: { ...tile.edges, [side]: origins.map((origin) => edge[origin]) },
    ...(tile.passages && { passages: tile.passages.map((parts) => parts.flatMap(successors)) }),
  });
}
