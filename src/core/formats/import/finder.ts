/** Finds the variants of one of our tilesets that the tiles of a Tiled map stand for. */
import { artByName } from '../../art/art';
import type { Tile, Tileset } from '../../document/model';
import { parseVariantName, Variants } from '../../document/variants';
import type { Orientation } from '../../grid/cell-type';
import { SQUARE } from '../../grid/square/square-cell';
import { orientRaster, sameRaster } from '../../pixels/raster';
import type { Raster } from '../../pixels/raster';
import { RasterMap } from '../../pixels/raster-caches';
import { sameSize } from '../../points';
import type { Piece } from './levels';

export class VariantFinder {
  private readonly variants: Variants;
  private readonly tiles: Map<string, Tile>;
  private readonly byArt = new RasterMap<string>();

  constructor(private readonly tileset: Tileset) {
    this.variants = new Variants(tileset);
    this.tiles = new Map(tileset.tiles.map((tile) => [tile.id, tile]));
    const { names } = this.variants;
    artByName(tileset, names).forEach((art, at) => this.byArt.getOrInsert(art!, names[at]));
  }

  /** Names come before art, since tiles that look alike may differ in their sockets. */
  find(piece: Piece): string | undefined {
    const { tileset, tile, orientation } = piece;
    // A tile that was imported and then repainted has only its name left.
    const isSameSet = tileset.name === this.tileset.name;
    return (
      this.namesake(tile.name, orientation, tile.image) ??
      this.exported(piece) ??
      this.byArt.get(orientRaster(tile.image, orientation)) ??
      (isSameSet ? this.variants.find(tile.name, orientation)?.name : undefined)
    );
  }

  private namesake(id: string, orientation: Orientation, art: Raster): string | undefined {
    const image = this.tiles.get(id)?.image;
    return image && sameRaster(image, art) ? this.variants.find(id, orientation)?.name : undefined;
  }

  private exported({ tile, orientation }: Piece): string | undefined {
    // Sets that have nothing in common may still share names such as "tile 3".
    if (!tile.variant || !sameSize(tile.image, this.tileset.tileSize)) return undefined;
    const { tileId, orientation: shown = 0, offset } = parseVariantName(tile.variant);
    const part = offset && this.variants.find(tileId, shown, offset);
    if (offset) return part && this.variants.turned(part, orientation)?.name;
    return this.variants.find(tileId, SQUARE.compose(shown, orientation))?.name;
  }
}
