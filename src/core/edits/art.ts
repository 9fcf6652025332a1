import { drawnArt, ownArtKey } from '../art/art';
import { allArt, storedArt, storeOf, withStoredArt } from '../art/art-store';
import { EdgeLinks } from '../art/edge-links';
import type { StoredImage } from '../art/edge-links';
import type { Tile, Tileset } from '../document/model';
import { patch, revise } from '../document/patch';
import type { Orientation } from '../grid/cell-type';
import type { Color } from '../pixels/color';
import { forEachMark, maskWhere, recolored } from '../pixels/mask';
import type { Mask } from '../pixels/mask';
import { blankRaster, orientRaster, sameRaster } from '../pixels/raster';
import type { Raster } from '../pixels/raster';
import { indexAt, pointAt } from '../points';
import { checkLimits, updateTile } from './update';
import { orientPoint, SQUARE } from '../grid/square/square-cell';

/** One variant's art as it is shown, and the documents that come of redrawing it. */
export class Easel {
  /** Clear pixels, if it has no art yet. */
  readonly art: Raster;
  private links?: EdgeLinks;

  constructor(
    private readonly tileset: Tileset,
    private readonly tile: Tile,
    private readonly orientation: Orientation,
    private readonly linksEdges: boolean,
  ) {
    this.art = drawnArt(tile, orientation) ?? blankRaster(tileset.tileSize);
  }

  /** With linked edges, the `touched` border pixels are repeated even if they did not change here. */
  redrawn(art: Raster, touched?: Mask): Tileset {
    const { tileset, tile } = this;
    const { key, turn } = storeOf(tile, this.orientation);
    const stored = orientRaster(art, SQUARE.inverse(turn));
    const drawn = sameRaster(art, this.art)
      ? tileset
      : checkLimits(updateTile(tileset, tile.id, () => withStoredArt(tile, key, stored)));
    if (!this.linksEdges) return drawn;

    const changes = new Map<StoredImage, Map<number, Color>>();
    forEachMark(
      touched ?? maskWhere(art, (at) => art.pixels[at] !== this.art.pixels[at]),
      (shown) => {
        const point = pointAt(art, shown);
        if (point.x > 0 && point.y > 0 && point.x < art.width - 1 && point.y < art.height - 1)
          return;
        this.links ??= new EdgeLinks(tileset, tile.id);
        const [first, index] = [
          this.links.imageOf(tile.id, key),
          indexAt(art, orientPoint(art, point, SQUARE.inverse(turn))),
        ];
        if (changes.get(first)?.has(index)) return;
        this.links.follow(first, index, (image, at) => {
          changes.set(
            image,
            (changes.get(image) ?? new Map<number, Color>()).set(at, art.pixels[shown]),
          );
        });
      },
    );
    return withPixels(drawn, changes);
  }
}

/** The variant keeps the look that it has, but no longer follows the others. */
export function giveOwnArt(tileset: Tileset, id: string, orientation: Orientation): Tileset {
  const separate = (tile: Tile): Tile => {
    if (ownArtKey(tile, orientation) !== undefined) return tile;
    return withStoredArt(
      tile,
      orientation,
      drawnArt(tile, orientation) ?? blankRaster(tileset.tileSize),
    );
  };
  return checkLimits(updateTile(tileset, id, separate));
}

export function dropOwnArt(tileset: Tileset, id: string, orientation: Orientation): Tileset {
  const rejoin = (tile: Tile): Tile => {
    const key = ownArtKey(tile, orientation);
    if (key === undefined) return tile;
    const rest = Object.entries(tile.images ?? {}).filter(([other]) => other !== String(key));
    // Another orientation of the same variant may have art too.
    return rejoin({ ...tile, images: rest.length > 0 ? Object.fromEntries(rest) : undefined });
  };
  return updateTile(tileset, id, rejoin);
}

export function replaceColor(tileset: Tileset, from: Color, to: Color): Tileset {
  const tiles = revise(tileset.tiles, (tile) => {
    if (from === to || !allArt(tile).some(({ pixels }) => pixels.includes(from))) return tile;
    const own = Object.entries(tile.images ?? {}).map(
      ([key, art]) => [key, recolored(art, from, to)] as const,
    );
    return {
      ...tile,
      image: tile.image && recolored(tile.image, from, to),
      images: tile.images && Object.fromEntries(own),
    };
  });
  return patch(tileset, { tiles });
}

function withPixels(
  tileset: Tileset,
  changes: ReadonlyMap<StoredImage, ReadonlyMap<number, Color>>,
): Tileset {
  const tiles = new Map(tileset.tiles.map((tile) => [tile.id, tile]));
  for (const [{ tileId, key }, colors] of changes) {
    const tile = tiles.get(tileId)!;
    const art = storedArt(tile, key);
    if (!art || [...colors].every(([at, color]) => art.pixels[at] === color)) continue;
    const pixels = art.pixels.slice();
    for (const [at, color] of colors) pixels[at] = color;
    tiles.set(tileId, withStoredArt(tile, key, { ...art, pixels }));
  }
  return patch(tileset, { tiles: revise(tileset.tiles, ({ id }) => tiles.get(id)) });
}
