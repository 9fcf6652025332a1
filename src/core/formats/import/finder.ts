/** Finds the variants of one of our tilesets that the tiles of a Tiled map stand for. */
import { artByName } from '../../art/art';
import { getOrInsert, mapById } from '../../collections';
import type { LevelCell } from '../../document/game-data';
import { orientationOf } from '../../document/game/game-turns';
import type { Tile, Tileset } from '../../document/model';
import { parseVariantName, Variants } from '../../document/tiles/variants';
import type { Orientation } from '../../grid/cell-type';
import { orientRaster, sameRaster } from '../../pixels/raster';
import type { Raster } from '../../pixels/raster';
import { RasterMap } from '../../pixels/raster-caches';
import { sameSize } from '../../points';
import { ArtFrame } from './art-frame';
import type { Piece } from './levels';
import type { ImportedTile } from './model';
import { wangNames } from './wang-names';

export class VariantFinder {
  private readonly variants: Variants;
  private readonly tiles: Map<string, Tile>;
  private readonly byArt = new RasterMap<string>();
  private readonly wangNames = new Map<Piece['tileset'], Map<ImportedTile, string>[]>();
  private readonly frame?: ArtFrame;

  /** `box` is the cell of the levels, as it is laid. */
  constructor(
    private readonly tileset: Tileset,
    box: LevelCell,
  ) {
    this.variants = new Variants(tileset);
    this.tiles = mapById(tileset.tiles);
    this.frame = ArtFrame.of(tileset, box);
    const { names } = this.variants;
    artByName(tileset, names).forEach((art, at) => this.byArt.getOrInsert(art!, names[at]));
  }

  /** Names come before art, since tiles that look alike may differ in their sockets. */
  find(piece: Piece): string | undefined {
    const { tileset, tile, cellType } = piece;
    const orientation = orientationOf(cellType, piece.orientation);
    const byArt = (): string | undefined => this.byArt.get(this.artOf(tile, piece.orientation));
    if (orientation === undefined) return byArt();
    const id = this.idOf(piece);
    const namesake = this.variants.find(id, orientation)?.name;
    const image = this.tiles.get(id)?.image;
    // A tile that was imported and then repainted has only its name left.
    const isSameSet = tileset.name === this.tileset.name;
    return (
      (image && sameRaster(image, this.artOf(tile, 0)) ? namesake : undefined) ??
      this.exported(tile, orientation) ??
      byArt() ??
      (isSameSet ? namesake : undefined)
    );
  }

  /** The one that an import gave it, with one of its Wang sets or without. */
  private idOf({ tileset, tile, cellType }: Piece): string {
    const names = getOrInsert(this.wangNames, tileset, () =>
      tileset.wangSets.map((set) => wangNames(cellType, tileset.tiles, set)),
    );
    return names.flatMap((it) => it.get(tile) ?? []).find((id) => this.tiles.has(id)) ?? tile.name;
  }

  private artOf(tile: ImportedTile, orientation: Orientation): Raster {
    return this.frame?.framed({ tile, orientation }).image ?? orientRaster(tile.image, orientation);
  }

  private exported(tile: ImportedTile, orientation: Orientation): string | undefined {
    // Sets that have nothing in common may still share names such as "tile 3".
    if (!tile.variant || !sameSize(tile.image, this.tileset.tileSize)) return undefined;
    const { cellType } = this.variants;
    const { tileId, orientation: shown = 0, offset } = parseVariantName(tile.variant);
    if (!cellType.orientations.includes(shown)) return undefined;
    const part = offset && this.variants.find(tileId, shown, offset);
    if (offset) return part && this.variants.turned(part, orientation)?.name;
    return this.variants.find(tileId, cellType.compose(shown, orientation))?.name;
  }
}
