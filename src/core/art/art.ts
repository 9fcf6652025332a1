/** Where each variant's art is stored, and what it looks like. Unchanged art keeps its identity. */
import { getOrInsert, mapById } from '../collections';
import type { AnimationFrame } from '../document/game-data';
import type { Socket, Tile, Tileset } from '../document/model';
import { artSizeOf, footprintArtOf } from '../document/tiles/footprint-art';
import type { FootprintArt } from '../document/tiles/footprint-art';
import type { ModuleSetting } from '../document/tiles/module-space';
import { projectionOf } from '../document/tiles/projection';
import type { ArtSetting } from '../document/tiles/projection';
import { nearestSegment } from '../document/tiles/segments';
import { UNMARKED_COLOR } from '../document/tiles/socket-block';
import { canonicalOrientation, parseVariantName } from '../document/tiles/variants';
import type { Variant } from '../document/tiles/variants';
import type { Orientation } from '../grid/cell-type';
import { cellTypeOf } from '../grid/grids';
import { CLEAR, fromHex } from '../pixels/color';
import { blankRaster, rasterFrom, sameRaster } from '../pixels/raster';
import type { Raster } from '../pixels/raster';
import { contains } from '../points';
import type { Point, Size } from '../points';
import { sizeOf } from '../words';
import { planPicture } from './module-pictures';

type Setting = ArtSetting & Pick<Tileset, 'sockets'> & Partial<ModuleSetting>;

/** The key in `images` of a variant's separate art. Any orientation of its class may be the key. */
export function ownArtKey(
  setting: Pick<Tileset, 'grid'>,
  tile: Tile<unknown>,
  orientation: Orientation,
): Orientation | undefined {
  if (!tile.images) return undefined;
  const cellType = cellTypeOf(setting);
  const alike = cellType.symmetries[tile.symmetry].map((same) =>
    cellType.compose(same, orientation),
  );
  const sameVariant = cellType.orientations.filter((key) => alike.includes(key));
  return [orientation, ...sameVariant].find((key) => tile.images?.[key]);
}

/** The art that the author has given a variant, if any. */
export function drawnArt(
  setting: ArtSetting,
  tile: Tile,
  orientation: Orientation,
): Raster | undefined {
  const { key, turn } = storeOf(setting, tile, orientation);
  const art = storedArt(tile, key);
  return art && footprintArtOf(setting, tile).orient(art, turn);
}

/** The same for one cell of a big tile, if an offset is given. */
export function drawnCellArt(
  setting: ArtSetting,
  tile: Tile,
  orientation: Orientation,
  offset?: Point,
): Raster | undefined {
  const art = drawnArt(setting, tile, orientation);
  if (!art || !offset) return art;
  const whole = footprintArtOf(setting, tile, orientation);
  return contains(whole.footprint.size, offset) ? whole.piece(art, offset) : undefined;
}

/** Of a big tile, all of it. Of a module, its picture from above. */
export function variantArt(setting: Setting, tile: Tile, orientation: Orientation): Raster {
  if (tile.empty) return blankArt(artSizeOf(setting, tile, orientation));
  if (cellTypeOf(setting).isSolid && (tile.model || !tile.image))
    return footprintArtOf(setting, tile).orient(
      planPicture({ tiles: [tile], ...setting }, tile),
      orientation,
    );
  return (
    drawnArt(setting, tile, orientation) ??
    footprintArtOf(setting, tile).orient(socketPicture(setting, tile), orientation)
  );
}

/** Turned with the variant, and cut to its cell. One that has separate art stands still. */
export function variantFrames(
  setting: ArtSetting,
  tile: Tile,
  { orientation, part }: { orientation: Orientation; part?: { offset: Point } },
): AnimationFrame<Raster>[] | undefined {
  const { key, turn } = storeOf(setting, tile, orientation);
  if (!tile.frames?.length || tile.empty || key !== undefined) return;
  return tile.frames.map(({ image, duration }) => {
    const whole = footprintArtOf(setting, tile).orient(image, turn);
    const cut = part && footprintArtOf(setting, tile, orientation).piece(whole, part.offset);
    return { image: cut ?? whole, duration };
  });
}

/** The art for each of `names`, which is all of a big tile unless one part is named; nothing for a name whose tile is gone. */
export function artByName(tileset: Tileset, names: readonly string[]): (Raster | undefined)[] {
  const tiles = mapById(tileset.tiles);
  return names.map((name) => {
    const { tileId, orientation = 0, offset } = parseVariantName(name);
    const tile = tiles.get(tileId);
    return tile && shownArt(tileset, tile, orientation, offset);
  });
}

/** The art of a list of variants, looked up again only for tiles that have changed since last time. */
export class VariantArts {
  private last?: {
    tileset: Tileset;
    variants: readonly Variant[];
    tiles: (Tile | undefined)[];
    arts: (Raster | undefined)[];
  };

  of(tileset: Tileset, variants: readonly Variant[]): readonly (Raster | undefined)[] {
    const { last } = this;
    const isAlike =
      last?.variants === variants &&
      last.tileset.sockets === tileset.sockets &&
      last.tileset.modelCell === tileset.modelCell &&
      projectionOf(last.tileset) === projectionOf(tileset);
    const byId = mapById(tileset.tiles);
    const tiles = variants.map(({ tileId }) => byId.get(tileId));
    const arts = tiles.map((tile, index) =>
      isAlike && tile === last.tiles[index]
        ? last.arts[index]
        : tile &&
          shownArt(tileset, tile, variants[index].orientation, variants[index].part?.offset),
    );
    this.last = { tileset, variants, tiles, arts };
    return arts;
  }
}

/** The tile may have changed since it had a variant with this orientation. */
function shownArt(setting: Setting, tile: Tile, orientation: Orientation, offset?: Point): Raster {
  const shown = canonicalOrientation(cellTypeOf(setting), tile, orientation) ?? orientation;
  const art = variantArt(setting, tile, shown);
  return offset ? footprintArtOf(setting, tile, shown).piece(art, offset) : art;
}

const blanks = new Map<string, Raster>();

function blankArt(size: Size): Raster {
  const key = sizeOf(size);
  return getOrInsert(blanks, key, () => blankRaster(size));
}

const socketPictures = new WeakMap<
  Tile['edges'],
  { sockets: readonly Socket[]; whole: FootprintArt; picture: Raster }
>();

/** Stands in for missing art: each pixel takes the colour of the nearest segment's socket. */
function socketPicture(setting: Setting, tile: Tile): Raster {
  const [{ sockets }, projection] = [setting, projectionOf(setting)];
  const known = socketPictures.get(tile.edges);
  const whole = footprintArtOf(setting, tile);
  if (known?.sockets === sockets && known.whole === whole) return known.picture;
  const colors = new Map<string | null, number>(
    sockets.map(({ id, color }) => [id, fromHex(color)]),
  );
  const { footprint, size } = whole;
  const picture = rasterFrom(size, (x, y) => {
    if (!projection.fillsCell && !whole.covers({ x, y })) return CLEAR;
    const point = whole.toPlane({ x: x + 0.5, y: y + 0.5 });
    const { side, index } = projection.fillsCell
      ? nearestSegment(projection.cellType, tile, {
          x: (x + 0.5) / size.width,
          y: (y + 0.5) / size.height,
        })
      : footprint.nearestSegment(tile.edges, point);
    return colors.get(tile.edges[side][index]) ?? fromHex(UNMARKED_COLOR);
  });
  socketPictures.set(tile.edges, { sockets, whole, picture });
  return picture;
}

export interface ArtStore {
  /** In the tile's `images`. Without it, the store is the tile's `image`. */
  readonly key?: Orientation;
  /** What is done to the stored art to show the variant. */
  readonly turn: Orientation;
}

export function storeOf(
  setting: Pick<Tileset, 'grid'>,
  tile: Tile<unknown>,
  orientation: Orientation,
): ArtStore {
  const key = ownArtKey(setting, tile, orientation);
  return {
    key,
    turn: key === undefined ? cellTypeOf(setting).turnForArt(tile.symmetry, orientation) : 0,
  };
}

export function storedArt(tile: Tile, key?: Orientation): Raster | undefined {
  return key === undefined ? tile.image : tile.images?.[key];
}

export function withStoredArt(tile: Tile, key: Orientation | undefined, art: Raster): Tile {
  if (key !== undefined) return { ...tile, images: { ...tile.images, [key]: art } };
  if (!startsWithStill(tile)) return { ...tile, image: art };
  return { ...tile, image: art, frames: tile.frames!.with(0, { ...tile.frames![0], image: art }) };
}

/** Whether its first frame is its still art. The two then change together. */
export function startsWithStill({ image, frames }: Tile): boolean {
  return !!image && !!frames && sameRaster(frames[0].image, image);
}

export function allArt({ image, images = {}, frames = [] }: Tile): Raster[] {
  return [...(image ? [image] : []), ...Object.values(images), ...frames.map((it) => it.image)];
}
