import { InputError, messageOf, within } from '../../errors';
import type { Orientation } from '../../grid/cell-type';
import { SQUARE } from '../../grid/square/square-cell';
import { LIMITS } from '../../limits';
import { CLEAR, rgba } from '../../pixels/color';
import type { Color } from '../../pixels/color';
import { blankRaster, blit, orientRaster } from '../../pixels/raster';
import type { Raster } from '../../pixels/raster';
import { pointAt } from '../../points';
import type { Size } from '../../points';
import { counted, sizeOf } from '../../words';
import { Cursor, damaged } from './cursor';
import type { AsepriteLayer, Cel, Sprite, SpriteTileset, TileMasks } from './parse';

/** Unpacks zlib data, and throws rather than make more than `most` bytes. */
export type Inflate = (data: Uint8Array, most: number) => Uint8Array;

/** In the order in which they are applied. */
const FLIPS = [
  ['transpose', 7],
  ['flipX', 4],
  ['flipY', 6],
] as const;

/** Makes a sprite's rasters. Each is counted before it is made, so a small file cannot fill memory. */
export class Unpacker {
  private pixels = 0;
  private readonly tiles = new Map<SpriteTileset, Raster[]>();

  constructor(
    private readonly sprite: Sprite,
    private readonly inflate: Inflate,
  ) {}

  blank(size: Size): Raster {
    if (size.width * size.height > LIMITS.sheetPixels) {
      const most = counted(LIMITS.sheetPixels, 'pixel');
      throw new InputError(`is ${sizeOf(size)}; the limit is ${most}`);
    }
    this.pixels += size.width * size.height;
    if (this.pixels > LIMITS.pixels) {
      throw new InputError(`takes the file past ${counted(LIMITS.pixels, 'pixel')} in all`);
    }
    return blankRaster(size);
  }

  imageOf(layer: AsepriteLayer, cel: Cel): Raster {
    if (cel.masks) return this.tilemap(layer, cel, cel.masks);
    return this.image(cel, cel.data, cel.isCompressed, layer.isBackground);
  }

  tilesOf(tileset: SpriteTileset): Raster[] {
    const known = this.tiles.get(tileset);
    if (known) return known;
    const { name, tileSize, count, data } = tileset;
    const tiles = within(`tileset "${name}"`, () => {
      if (!data) throw new InputError('is kept in another file');
      if (count > LIMITS.sheetCells) {
        throw new InputError(`has more than ${counted(LIMITS.sheetCells, 'tile')}`);
      }
      const area = tileSize.width * tileSize.height;
      if (area === 0) throw damaged('its tiles have no size');
      const { pixels } = this.image({ ...tileSize, height: count * tileSize.height }, data, true);
      return Array.from({ length: count }, (_, at) => ({
        ...tileSize,
        pixels: pixels.subarray(at * area, (at + 1) * area),
      }));
    });
    this.tiles.set(tileset, tiles);
    return tiles;
  }

  private image(size: Size, data: Uint8Array, isCompressed: boolean, isOpaque = false): Raster {
    const { bytesPerPixel, palette, clearIndex } = this.sprite;
    const image = this.blank(size);
    const length = image.pixels.length * bytesPerPixel;
    const bytes = new Cursor(isCompressed ? this.inflated(data, length) : data).bytes(length);
    const colorAt = (at: number): Color => {
      const first = bytes[at];
      if (bytesPerPixel === 1) return first === clearIndex && !isOpaque ? CLEAR : palette[first];
      if (bytesPerPixel === 2) return rgba(first, first, first, bytes[at + 1]);
      return rgba(first, bytes[at + 1], bytes[at + 2], bytes[at + 3]);
    };
    for (let at = 0; at < image.pixels.length; at++) image.pixels[at] = colorAt(at * bytesPerPixel);
    return image;
  }

  private tilemap({ tilesetId }: AsepriteLayer, cel: Cel, masks: TileMasks): Raster {
    const tileset = this.sprite.tilesets.find(({ id }) => id === tilesetId);
    if (!tileset) throw damaged('a tilemap has no tileset');
    const tiles = this.tilesOf(tileset);
    const { width, height } = tileset.tileSize;
    const image = this.blank({ width: cel.width * width, height: cel.height * height });
    const count = cel.width * cel.height;
    const cells = new Cursor(this.inflated(cel.data, 4 * count));
    for (let at = 0; at < count; at++) {
      const cell = cells.dword();
      // Early versions mark an empty cell with an index that no tile has.
      const tile = tiles.at((cell & masks.index) >>> 0);
      if (!tile) continue;
      if (cell & masks.transpose && width !== height) {
        throw new InputError('flips a tile diagonally that is not square');
      }
      const orientation = FLIPS.reduce<Orientation>(
        (done, [flip, turn]) => (cell & masks[flip] ? SQUARE.compose(done, turn) : done),
        0,
      );
      const { x, y } = pointAt(cel, at);
      blit(image, orientRaster(tile, orientation), { x: x * width, y: y * height });
    }
    return image;
  }

  private inflated(data: Uint8Array, length: number): Uint8Array {
    try {
      return length === 0 ? new Uint8Array() : this.inflate(data, length);
    } catch (error) {
      throw damaged(`its pixels cannot be unpacked: ${messageOf(error)}`);
    }
  }
}
