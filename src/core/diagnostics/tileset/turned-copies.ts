/** A sixth of a turn loses pixels, so a copy that was made by one shares no hash with its original. */
import { artTurnsOf } from '../../art/art-turns';
import type { ArtTurns } from '../../art/art-turns';
import { groupsOf } from '../../collections';
import type { Tile, Tileset } from '../../document/model';
import { isBig } from '../../document/tiles/footprint';
import type { Orientation } from '../../grid/cell-type';
import { cellTypeOf } from '../../grid/grids';
import { Memo } from '../../memo';
import { CLEAR } from '../../pixels/color';
import { sameRaster } from '../../pixels/raster';
import type { Raster } from '../../pixels/raster';

export interface TurnedCopy {
  readonly original: Tile;
  readonly turn: Orientation;
}

/** Turning keeps the mean brightness nearly as it is, so each tile is compared with the nearest in that. */
const MOST_COMPARED = 12;
const BRIGHTNESS_SLACK = 3;

const brightnesses = new Memo<Raster, number>();
const likenesses = new Memo<Raster, Likeness>(4 * MOST_COMPARED);

/** Only of tiles whose sockets are turned too. No original is itself a copy of its copy. */
export function findTurnedCopies(tileset: Tileset): Map<Tile, TurnedCopy> {
  const copies = new Map<Tile, TurnedCopy>();
  const cellType = cellTypeOf(tileset);
  if (cellType.fillsBox || cellType.isSolid) return copies;
  const turns = artTurnsOf(tileset, {});
  const inexact = cellType.orientations.filter((turn) => !turns.of(turn).isExact);
  const edgeKey = ({ edges }: Tile, turn: Orientation): string => {
    const turned = cellType.orientEdges(edges, turn);
    return JSON.stringify(cellType.sides.map((side) => turned[side]));
  };
  const rootOf = (tile: Tile): Tile =>
    copies.has(tile) ? rootOf(copies.get(tile)!.original) : tile;
  const link = (original: Tile, copy: Tile, wanted: Likeness): void => {
    if (copies.has(copy) || rootOf(original) === copy) return;
    const turn = inexact.find(
      (it) =>
        edgeKey(original, it) === edgeKey(copy, 0) &&
        likenessOf(turns, original.image!, it, copy.image!) === wanted,
    );
    if (turn !== undefined) copies.set(copy, { original, turn });
  };

  const drawn = tileset.tiles.filter((tile) => tile.image && !tile.images && !isBig(tile));
  const groups = groupsOf(drawn, ({ edges }) => cellType.allSegments(edges).toSorted().join());
  for (const group of groups.filter(({ length }) => length > 1)) {
    group.sort((a, b) => brightnessOf(a) - brightnessOf(b));
    for (const [at, one] of group.entries()) {
      for (const other of group.slice(at + 1, at + 1 + MOST_COMPARED)) {
        if (brightnessOf(other) - brightnessOf(one) > BRIGHTNESS_SLACK) break;
        link(one, other, 'exact');
        link(other, one, 'exact');
        link(one, other, 'near');
      }
    }
  }
  return copies;
}

/** 'exact' is just what the editor makes of the art, and 'near' what another program may. */
type Likeness = 'exact' | 'near' | 'none';

function likenessOf(turns: ArtTurns, art: Raster, turn: Orientation, copy: Raster): Likeness {
  return likenesses.of(copy, [turns, art, turn], () => {
    // First, since it ends at the first pixel that differs, and turning the art is slow.
    if (!turns.looksAlike(copy, turns.whole.footprint.cellType.inverse(turn), art)) return 'none';
    if (sameRaster(turns.whole.orient(art, turn), copy)) return 'exact';
    return turns.looksAlike(art, turn, copy) ? 'near' : 'none';
  });
}

/** From 0 to 255, of the pixels that are drawn. */
function brightnessOf({ image }: Tile): number {
  return brightnesses.of(image!, [], () => {
    let [sum, count] = [0, 0];
    for (const color of image!.pixels) {
      if (color === CLEAR) continue;
      sum += (color & 255) + ((color >>> 8) & 255) + ((color >>> 16) & 255);
      count++;
    }
    return sum / (3 * count || 1);
  });
}
