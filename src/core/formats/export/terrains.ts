/** Sockets as other editors' terrains, which label the sides of a tile, its corners, or both. */
import { mapById } from '../../collections';
import { defaultSocketColor } from '../../document/defaults';
import type { Socket, Tileset } from '../../document/model';
import type { Variant } from '../../document/tiles/variants';

export interface ExportedTerrain {
  readonly name: string;
  readonly color: string;
  readonly walkable: boolean;
}

export interface TerrainSet {
  readonly type: 'corner' | 'edge' | 'mixed';
  readonly terrains: readonly ExportedTerrain[];
  /** Indices into `terrains`, clockwise: each side, and then the corner after it. */
  readonly labels: ReadonlyMap<Variant, readonly (number | undefined)[]>;
  /** The sockets that fit others than themselves. With any, the terrains do not fit as the tiles do. */
  readonly plugs: readonly string[];
}

/** Socket ids, clockwise. */
type Edge = readonly string[];

/** Big tiles get no labels, since a terrain brush would cut them, and nor do those with an unmarked edge. */
export function findTerrains({ sockets }: Tileset, variants: Iterable<Variant>): TerrainSet {
  const marked = [...variants].filter((variant) => !variant.part && isMarked(variant));
  const rims = marked.map(({ cellType, edges }) =>
    cellType.sides.map((side) => simplest(edges[side].map(({ socket }) => socket!))),
  );
  const used = new Set(rims.flat(2));
  const byId = mapById(sockets);
  const type = typeOf(rims);
  const [terrains, numbers] = [[] as ExportedTerrain[], new Map<string, number>()];
  const numberOf = (edge: Edge): number => {
    const key = JSON.stringify(edge);
    if (!numbers.has(key)) {
      numbers.set(key, terrains.length);
      terrains.push({
        name: edge.join(' | '),
        color: edge.length === 1 ? byId.get(edge[0])!.color : defaultSocketColor(terrains.length),
        walkable: edge.some((id) => byId.get(id)!.walkable),
      });
    }
    return numbers.get(key)!;
  };
  const labels = new Map(
    marked.map((it, at) => [it, slotsOf(rims[at], type).map((slot) => slot && numberOf(slot))]),
  );
  const plugs = sockets.filter((it) => used.has(it.id) && !fitsOnlyItself(it, used));
  return { type, terrains, labels, plugs: plugs.map(({ id }) => id) };
}

function isMarked({ cellType, edges }: Variant): boolean {
  return cellType.allSegments(edges).every(({ socket }) => socket !== null);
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
function typeOf(rims: readonly (readonly Edge[])[]): TerrainSet['type'] {
  const cornersAgree = rims.every((rim) =>
    rim.every((edge, side) => edge.at(-1) === rim[(side + 1) % rim.length][0]),
  );
  const splits = new Set(rims.flat().map(({ length }) => length));
  splits.delete(1);
  if (!cornersAgree || splits.size !== 1) return 'edge';
  return splits.has(2) ? 'corner' : splits.has(3) ? 'mixed' : 'edge';
}

function slotsOf(rim: readonly Edge[], type: TerrainSet['type']): (Edge | undefined)[] {
  return rim.flatMap((edge, side) => {
    // With half of the sides read backwards, two edges that face each other are the same.
    if (type === 'edge') return [side < rim.length / 2 ? edge : edge.toReversed(), undefined];
    return [type === 'mixed' ? [edge[edge.length >> 1]] : undefined, edge.slice(-1)];
  });
}
