/** Edits of the tiles' art: its pixels, its size and the sheets that it is linked to. */
import { allArt, drawnArt, ownArtKey, storedArt, storeOf, withStoredArt } from '../art/art';
import { EdgeLinks } from '../art/edge-links';
import type { StoredImage } from '../art/edge-links';
import { artSizeOf, isBig } from '../document/footprint';
import { convertArt } from '../document/images';
import type { SheetLink, Tile, Tileset } from '../document/model';
import { patch, revise } from '../document/patch';
import { InputError } from '../errors';
import type { Orientation } from '../grid/cell-type';
import { isQuarterTurn, orientPoint, SQUARE } from '../grid/square/square-cell';
import type { Color } from '../pixels/color';
import { flattened } from '../pixels/floating';
import { forEachMark, maskWhere, recolored } from '../pixels/mask';
import type { Mask } from '../pixels/mask';
import { blankRaster, orientRaster, sameRaster, scaleRaster } from '../pixels/raster';
import type { Raster } from '../pixels/raster';
import { indexAt, pointAt, sameSize } from '../points';
import type { Point, Size } from '../points';
import { checkLimits, updateTile } from './update';

/** One variant's art as it is shown, and the documents that come of redrawing it. */
export class ArtEditor {
  /** Clear pixels, if it has no art yet. */
  readonly art: Raster;
  private links?: EdgeLinks;

  constructor(
    private readonly tileset: Tileset,
    private readonly tile: Tile,
    private readonly orientation: Orientation,
    private readonly linksEdges: boolean,
  ) {
    this.art = artOrBlank(tileset, tile, orientation);
  }

  /** With linked edges, the `touched` border pixels are repeated even if they did not change here. */
  redrawn(art: Raster, touched?: Mask): Tileset {
    const { tileset, tile } = this;
    const { key, turn } = storeOf(tileset, tile, this.orientation);
    const stored = orientRaster(art, SQUARE.inverse(turn));
    const drawn = sameRaster(art, this.art)
      ? tileset
      : checkLimits(updateTile(tileset, tile.id, () => withStoredArt(tile, key, stored)));
    if (!this.linksEdges || isBig(tile)) return drawn;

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

function artOrBlank(tileset: Tileset, tile: Tile, orientation: Orientation): Raster {
  return (
    drawnArt(tileset, tile, orientation) ??
    blankRaster(artSizeOf(tileset.tileSize, tile, orientation))
  );
}

/** The variant keeps the look that it has, but no longer follows the others. */
export function giveOwnArt(tileset: Tileset, id: string, orientation: Orientation): Tileset {
  const separate = (tile: Tile): Tile => {
    if (ownArtKey(tileset, tile, orientation) !== undefined) return tile;
    return withStoredArt(tile, orientation, artOrBlank(tileset, tile, orientation));
  };
  return checkLimits(updateTile(tileset, id, separate));
}

export function dropOwnArt(tileset: Tileset, id: string, orientation: Orientation): Tileset {
  const rejoin = (tile: Tile): Tile => {
    const key = ownArtKey(tileset, tile, orientation);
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
      frames: tile.frames?.map((it) => ({ ...it, image: recolored(it.image, from, to) })),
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

/** `crop` keeps each pixel as it is, and cuts or adds clear ones evenly all round. */
export type ResizeMode = 'scale' | 'crop';

export function setTileSize(tileset: Tileset, size: Size, refit: ResizeMode = 'scale'): Tileset {
  if (sameSize(size, tileset.tileSize)) return tileset;
  const turning = tileset.tiles.find(({ orientations }) =>
    SQUARE.orientationSets[orientations].some(isQuarterTurn),
  );
  if (turning && size.width !== size.height) {
    throw new InputError(`“${turning.id}” takes quarter turns, so the tiles must stay square.`);
  }
  const tileSize = { ...tileset.tileSize, ...size };
  const tiles = revise(tileset.tiles, (tile) => {
    const [from, to] = [artSizeOf(tileset.tileSize, tile), artSizeOf(tileSize, tile)];
    const moved = ({ x, y }: Point): Point =>
      refit === 'scale'
        ? { x: (x * to.width) / from.width, y: (y * to.height) / from.height }
        : { x: x + centered(from, to).x, y: y + centered(from, to).y };
    return patch(tile, { collision: tile.collision?.map((polygon) => polygon.map(moved)) });
  });
  return convertArt(
    checkLimits(patch(tileset, { tileSize, tiles, kind: undefined })),
    (art, _, __, size) => {
      if (refit === 'scale') return scaleRaster(art, size);
      return flattened({ under: blankRaster(size), piece: art, at: centered(art, size) });
    },
  );
}

function centered(inner: Size, outer: Size): Point {
  return {
    x: Math.trunc((outer.width - inner.width) / 2),
    y: Math.trunc((outer.height - inner.height) / 2),
  };
}

/** The tiles keep their art. */
export function unlink(tileset: Tileset, link: SheetLink): Tileset {
  return replaceLink(tileset, link, undefined);
}

export function replaceLink(tileset: Tileset, link: SheetLink, next?: SheetLink): Tileset {
  const links = revise(tileset.links ?? [], (other) => (other === link ? next : other));
  return patch(tileset, { links: links.length > 0 ? links : undefined });
}

/** A cell whose variant is gone stays known, so that a reload does not bring its tile back. */
export function rewriteLinks(
  tileset: Tileset,
  rewrite: (variant: string) => string | undefined,
): Tileset {
  const rewritten = (link: SheetLink): SheetLink => {
    const cells = revise(link.cells, (cell) =>
      patch(cell, { variant: cell.variant && rewrite(cell.variant) }),
    );
    return patch(link, { cells });
  };
  return patch(tileset, { links: tileset.links && revise(tileset.links, rewritten) });
}
