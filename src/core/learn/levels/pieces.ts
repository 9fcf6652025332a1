/** Finds the tiles that are always placed together, such as the parts of a tree. */
import { edgeLine } from '../../art/edges/edge-profile';
import { footprintOf, footprintOver } from '../../document/tiles/footprint';
import type { Side } from '../../grid/cell-type';
import { SQUARE } from '../../grid/square/square-cell';
import { LIMITS } from '../../limits';
import { CLEAR } from '../../pixels/color';
import type { Point } from '../../points';
import { placeOf } from '../../words';
import { onlyNeighbour } from './pairs';
import type { Neighbours } from './pairs';
import type { LayerStudy } from './study';

/** Its motifs, from the corner of its bounds. */
export type TileGroup = readonly (Point & { readonly motif: number })[];

export function findPieces({ cellType, motifs }: LayerStudy, seen: Neighbours): TileGroup[] {
  // On other grids a large thing is one tile whose art overhangs, and is not cut along the cells.
  if (!cellType.fillsBox) return [];
  const artOf = (motif: number): readonly number[] | undefined => {
    const { tile, edges } = motifs[motif];
    return edges || tile.object || tile.frames
      ? undefined
      : (tile.image?.pixels as readonly number[] | undefined);
  };
  const isDrawn = (motif: number): boolean =>
    artOf(motif)?.some((color) => color !== CLEAR) ?? false;
  // Any two tiles that are each used once lie only beside each other, so their art must show a join.
  const runsAcross = (from: number, side: Side, to: number): boolean => {
    const near = edgeLine(motifs[from].tile.image!, side);
    const far = edgeLine(motifs[to].tile.image!, SQUARE.opposite(side)).toReversed();
    const isSprite = [from, to].some((motif) => artOf(motif)!.includes(CLEAR));
    return isSprite && near.some((color, at) => color !== CLEAR && far[at] !== CLEAR);
  };
  const partnerOf = (motif: number, side: Side): number | undefined => {
    const other = onlyNeighbour(seen, motif, side);
    if (other === undefined || onlyNeighbour(seen, other, SQUARE.opposite(side)) !== motif)
      return undefined;
    if (!isDrawn(motif) || !isDrawn(other)) return undefined;
    return seen[side][motif].get(other)! > 1 || runsAcross(motif, side, other) ? other : undefined;
  };

  const taken = new Set<number>();
  return [...motifs.keys()].flatMap((first): TileGroup[] => {
    if (taken.has(first)) return [];
    const places = new Map<number, Point>([[first, { x: 0, y: 0 }]]);
    let repeats = false;
    for (const [motif, { x, y }] of places) {
      taken.add(motif);
      for (const side of SQUARE.sides) {
        const other = partnerOf(motif, side);
        if (other === undefined) continue;
        const place = { x: x + SQUARE.step(side).x, y: y + SQUARE.step(side).y };
        if (!places.has(other)) places.set(other, place);
        repeats ||= placeOf(places.get(other)!) !== placeOf(place);
      }
    }
    const { corner, ...footprint } = footprintOver([...places.values()]);
    const { width, height } = footprintOf(footprint);
    const isWhole = !repeats && new Set([...places.values()].map(placeOf)).size === places.size;
    if (places.size < 2 || !isWhole || Math.max(width, height) > LIMITS.footprintSide) return [];
    return [[...places].map(([motif, { x, y }]) => ({ motif, x: x - corner.x, y: y - corner.y }))];
  });
}
