/** Finds the Wang set whose tiles fit together just as the sockets do. */
import { defaultSocketColor } from '../../../document/defaults';
import { isBig } from '../../../document/footprint';
import type { Socket, Tileset } from '../../../document/model';
import type { Variant } from '../../../document/variants';
import { SQUARE } from '../../../grid/square/square-cell';
import type { Atlas } from '../../export/atlas';
import { withNames } from '../../export/omissions';
import { WALKABLE_PROPERTY } from '../read/schema';
import type { TiledWangSet } from './documents';

const MOST_COLORS = 254;
const UNUSED = 0;
const WALKABLE = { name: WALKABLE_PROPERTY, type: 'bool', value: true } as const;

/** Socket ids, clockwise. */
type Edge = readonly string[];
/** Clockwise from the top, each side and then the corner after it. */
type Slots = readonly (Edge | undefined)[];

/** The atlas must hold every variant. Big tiles are left out, since a terrain brush would cut them. */
export function findWangSet(
  tileset: Tileset,
  atlasCells: Atlas['cells'],
): { wangSet?: TiledWangSet; omissions: string[] } {
  const none = (reason: string): string => `There is no Wang set, since ${reason}`;
  if (tileset.patterns) return { omissions: [`${none('patterns, not sockets, rule this set')}.`] };

  const cells = [...atlasCells.values()].filter(({ part }) => !part);
  const marked = cells.filter(isMarked);
  if (marked.length === 0) return { omissions: [`${none('no tile is marked all round')}.`] };
  const rims = marked.map(({ edges }) =>
    SQUARE.sides.map((side) => simplest(edges[side].map(({ socket }) => socket!))),
  );
  const used = new Set(rims.flat(2));
  const plugs = tileset.sockets.filter((it) => used.has(it.id) && !fitsOnlyItself(it, used));
  if (plugs.length > 0) {
    const reason = 'a Wang colour fits just itself, unlike';
    return {
      omissions: withNames(
        none(reason),
        plugs.map(({ id }) => id),
      ),
    };
  }

  const type = typeOf(rims);
  const colors = new Map<string, Edge>();
  const slots = rims.map((rim) => slotsOf(rim, type));
  for (const slot of slots.flat()) if (slot) colors.set(JSON.stringify(slot), slot);
  if (colors.size > MOST_COLORS) {
    return {
      omissions: [`${none(`it needs ${colors.size} colours, and Tiled has ${MOST_COLORS}`)}.`],
    };
  }
  const numbers = new Map([...colors.keys()].map((key, index) => [key, index + 1]));
  const cellOf = new Map([...atlasCells].map(([cell, variant]) => [variant, cell]));
  const sockets = new Map(tileset.sockets.map((socket) => [socket.id, socket]));

  const unmarked = new Set(cells.filter((it) => !isMarked(it)).map(({ tileId }) => tileId));
  return {
    wangSet: {
      name: tileset.name,
      type,
      tile: -1,
      colors: [...colors.values()].map((edge, index) => ({
        name: edge.join(' | '),
        color: edge.length === 1 ? sockets.get(edge[0])!.color : defaultSocketColor(index),
        tile: -1,
        probability: 1,
        ...(edge.some((id) => sockets.get(id)!.walkable) && { properties: [WALKABLE] }),
      })),
      wangtiles: marked.map((variant, at) => ({
        tileid: cellOf.get(variant)!,
        wangid: slots[at].map((slot) => (slot ? numbers.get(JSON.stringify(slot))! : UNUSED)),
      })),
    },
    omissions: [
      ...withNames('The Wang set leaves out tiles with an unmarked edge', [...unmarked]),
      ...withNames(
        'The Wang set leaves out big tiles',
        tileset.tiles.filter(isBig).map(({ id }) => id),
      ),
    ],
  };
}

function isMarked({ edges }: Variant): boolean {
  return SQUARE.sides.every((side) => edges[side].every(({ socket }) => socket !== null));
}

function fitsOnlyItself({ id, matches = [id] }: Socket, used: ReadonlySet<string>): boolean {
  return matches.includes(id) && matches.every((other) => other === id || !used.has(other));
}

/** The same edge in the fewest equal segments, so that edges which fit are also equal. */
function simplest(edge: Edge): Edge {
  let run = edge.length;
  const isMadeOfRuns = (): boolean =>
    edge.length % run === 0 && edge.every((socket, at) => socket === edge[at - (at % run)]);
  while (!isMadeOfRuns()) run--;
  return edge.filter((_, at) => at % run === 0);
}

/** Any sockets make an edge set, with a colour for each whole edge. Corners are easier to paint with. */
function typeOf(rims: readonly (readonly Edge[])[]): TiledWangSet['type'] {
  const cornersAgree = rims.every((rim) =>
    rim.every((edge, side) => edge.at(-1) === rim[(side + 1) % 4][0]),
  );
  const splits = new Set(rims.flat().map(({ length }) => length));
  splits.delete(1);
  if (!cornersAgree || splits.size !== 1) return 'edge';
  return splits.has(2) ? 'corner' : splits.has(3) ? 'mixed' : 'edge';
}

function slotsOf(rim: readonly Edge[], type: TiledWangSet['type']): Slots {
  return rim.flatMap((edge, side) => {
    // Read to the east or to the south, two edges that face each other are the same.
    if (type === 'edge') return [side < 2 ? edge : edge.toReversed(), undefined];
    return [type === 'mixed' ? [edge[edge.length >> 1]] : undefined, edge.slice(-1)];
  });
}
