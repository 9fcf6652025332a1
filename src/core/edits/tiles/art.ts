/** Edits of the tiles' art: its pixels, its size and the sheets that it is linked to. */
import { allArt, drawnArt, ownArtKey, storedArt, storeOf, withStoredArt } from '../../art/art';
import { artTurnsOf } from '../../art/art-turns';
import { rimOf } from '../../art/edges/cell-rim';
import { EdgeLinks } from '../../art/edges/edge-links';
import type { StoredImage } from '../../art/edges/edge-links';
import { ArtRefit, framedArt } from '../../art/refit';
import { TurnedArt } from '../../art/turned-art';
import { mapById } from '../../collections';
import { convertArt } from '../../document/images';
import type { SheetLink, Tile, Tileset } from '../../document/model';
import { patch, revise } from '../../document/patch';
import { isBig } from '../../document/tiles/footprint';
import { artSizeOf } from '../../document/tiles/footprint-art';
import { Projection, projectionOf } from '../../document/tiles/projection';
import { InputError } from '../../errors';
import type { Orientation } from '../../grid/cell-type';
import type { Color } from '../../pixels/color';
import { forEachMark, maskWhere, recolored } from '../../pixels/mask';
import type { Mask } from '../../pixels/mask';
import { blankRaster } from '../../pixels/raster';
import type { Raster } from '../../pixels/raster';
import { sameRect, sameSize } from '../../points';
import type { Size } from '../../points';
import { checkLimits, updateTile } from '../update';

/** One variant's art as it is shown, and the documents that come of redrawing it. */
export class ArtEditor {
  /** Clear pixels, if it has no art yet. */
  readonly art: Raster;
  private readonly key?: Orientation;
  private readonly turned: TurnedArt;
  private links?: EdgeLinks;

  constructor(
    private readonly tileset: Tileset,
    private readonly tile: Tile,
    orientation: Orientation,
    private readonly linksEdges: boolean,
  ) {
    const { key, turn } = storeOf(tileset, tile, orientation);
    const turns = artTurnsOf(tileset, tile, key);
    this.key = key;
    this.turned = new TurnedArt(turns, storedArt(tile, key) ?? blankRaster(turns.whole.size), turn);
    this.art = this.turned.shown;
  }

  /** With linked edges, the `touched` border pixels are repeated even if they did not change here. */
  redrawn(art: Raster, touched?: Mask): Tileset {
    const { tileset, tile, key, turned } = this;
    const stored = turned.storing(art);
    const drawn =
      stored === turned.stored
        ? tileset
        : checkLimits(updateTile(tileset, tile.id, () => withStoredArt(tile, key, stored)));
    if (!this.linksEdges || isBig(tile)) return drawn;

    const rim = rimOf(projectionOf(tileset));
    const changes = new Map<StoredImage, Map<number, Color>>();
    const link = (index: number): void => {
      if (rim.placesOf(index).length === 0) return;
      this.links ??= new EdgeLinks(tileset, tile.id);
      const first = this.links.imageOf(tile.id, key);
      if (changes.get(first)?.has(index)) return;
      this.links.follow(first, index, (image, at) => {
        const colors = changes.get(image) ?? new Map<number, Color>();
        changes.set(image, colors.set(at, stored.pixels[index]));
      });
    };
    forEachMark(
      touched ?? maskWhere(art, (at) => art.pixels[at] !== this.art.pixels[at]),
      (shown) => turned.sourcesOf(shown).forEach(link),
    );
    return withPixels(drawn, changes);
  }
}

function artOrBlank(tileset: Tileset, tile: Tile, orientation: Orientation): Raster {
  return drawnArt(tileset, tile, orientation) ?? blankRaster(artSizeOf(tileset, tile, orientation));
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
  const tiles = mapById(tileset.tiles);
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

/** `crop` keeps each pixel as it is, and cuts or adds clear ones round the middle of the cell. */
export type ResizeMode = 'scale' | 'crop';

/** The cell keeps its share of the art. */
export function setTileSize(tileset: Tileset, size: Size, refit: ResizeMode = 'scale'): Tileset {
  if (sameSize(size, tileset.tileSize)) return tileset;
  return setArtLayout(tileset, Projection.scaled(tileset, size), refit);
}

/** Art that keeps its size stays as it is, so that a cell that is out of place can be moved over it. */
export function setArtLayout(
  tileset: Tileset,
  layout: Pick<Tileset, 'tileSize' | 'cell'>,
  refit: ResizeMode = 'scale',
): Tileset {
  const tileSize = { ...tileset.tileSize, ...layout.tileSize };
  const setting = { grid: tileset.grid, tileSize, cell: layout.cell };
  const [before, after] = [projectionOf(tileset), projectionOf(setting)];
  const keepsSize = sameSize(tileSize, tileset.tileSize);
  if (keepsSize && sameRect(before.cell, after.cell) && before.cell.side === after.cell.side)
    return tileset;
  const turning = tileset.tiles.find(({ orientations }) => !after.canTake(orientations));
  if (turning)
    throw new InputError(`“${turning.id}” takes quarter turns, so the tiles must stay square.`);

  const refitOf = (tile: Tile, orientation?: Orientation): ArtRefit => {
    const [from, to] = [tileset, setting].map((it) => framedArt(it, tile, orientation));
    return new ArtRefit(from, to, keepsSize ? 'stay' : refit);
  };
  const tiles = revise(tileset.tiles, (tile) => {
    const fit = refitOf(tile);
    return patch(tile, { collision: tile.collision?.map((it) => it.map((at) => fit.moved(at))) });
  });
  return convertArt(
    checkLimits(patch(tileset, { tileSize, cell: layout.cell, tiles, kind: undefined })),
    (art, index, [name, key]) =>
      refitOf(tiles[index], name === 'images' ? Number(key) : 0).fitted(art),
  );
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
