/** Edits of a document that `isPicture`. Its sample is its first example. */
import { isPicture } from '../document/images';
import type { Example, MapLayer, Tile, Tileset } from '../document/model';
import { patch, revise } from '../document/patch';
import { parseVariantName } from '../document/tiles/variants';
import { withBorder } from '../edits/maps/maps';
import type { ResizeMode } from '../edits/tiles/art';
import { changeSocket, renameSocket } from '../edits/tiles/sockets';
import { renameTile } from '../edits/tiles/tiles';
import { freeId, updateLayers, updateTile } from '../edits/update';
import { gridOf } from '../grid/grids';
import { SQUARE } from '../grid/square/square-cell';
import { toHex } from '../pixels/color';
import type { Color } from '../pixels/color';
import { recolored } from '../pixels/mask';
import { pixelAt, rasterFrom, scaleRaster } from '../pixels/raster';
import type { Raster } from '../pixels/raster';
import { clamped } from '../points';
import type { Size } from '../points';
import { checkPictureSize, colorName, colorOf, pictureOf, withPicture } from './picture';

export function sampleOf(tileset: Tileset): Example | undefined {
  return isPicture(tileset) ? tileset.examples![0] : undefined;
}

export function redrawSample(tileset: Tileset, picture: Raster): Tileset {
  return withPicture(tileset, sampleOf(tileset)!.id, picture);
}

/** Drops the maps' demands for colours that the new picture lacks, since no map could meet them. */
export function replaceSample(tileset: Tileset, picture: Raster): Tileset {
  const colors = new Set(picture.pixels);
  const lost = tileset.tiles.filter((tile) => !colors.has(colorOf(tileset, tile)));
  const freed = updateLayers(tileset, (map) => withoutDemandsFor(map, lost));
  return redrawSample(freed, picture);
}

function withoutDemandsFor(map: MapLayer, lost: readonly Tile[]): MapLayer {
  const [ids, sockets] = [new Set(lost.map(({ id }) => id)), new Set(lost.map(socketIdOf))];
  const isLost = (name: string): boolean => ids.has(parseVariantName(name).tileId);
  const presets = revise(map.presets, (preset) => {
    const tiles = revise(preset.tiles, (name) => (isLost(name) ? undefined : name));
    return tiles.length > 0 || preset.tag !== undefined ? patch(preset, { tiles }) : undefined;
  });
  const counts = revise(map.counts, (it) => (it.tile && isLost(it.tile) ? undefined : it));
  const seams = revise(map.seams, (it) => (sockets.has(it.socket) ? undefined : it));
  const sides = gridOf(map).borders.filter((border) => sockets.has(map.border[border] ?? ''));
  const fields =
    map.fields &&
    revise(map.fields, (it) =>
      ids.has(it.tile ?? '') || sockets.has(it.socket ?? '') ? undefined : it,
    );
  return withBorder(patch(map, { presets, counts, seams, fields }), sides, undefined);
}

/** Neither way brings a new colour. A sample with ground is cropped or extended at its top. */
export function resizeSample(tileset: Tileset, size: Size, refit: ResizeMode): Tileset {
  checkPictureSize(size);
  const old = pictureOf(tileset, sampleOf(tileset)!);
  if (refit === 'scale') return replaceSample(tileset, scaleRaster(old, size));
  const rise = tileset.patterns?.ground ? size.height - old.height : 0;
  const extended = rasterFrom(size, (x, y) => {
    const nearest = clamped(old, { x, y: y - rise });
    return pixelAt(old, nearest.x, nearest.y);
  });
  return replaceSample(tileset, extended);
}

export function tileOfColor(tileset: Tileset, color: Color): Tile | undefined {
  return tileset.tiles.find((tile) => colorOf(tileset, tile) === color);
}

/** The socket that says whether a colour is walkable. */
export function socketIdOf({ edges }: Tile): string | null {
  return SQUARE.allSegments(edges)[0];
}

export function renameColor(tileset: Tileset, id: string, newId: string): Tileset {
  const renamed = renameTile(tileset, id, newId);
  const hasNamesake = tileset.sockets.some((socket) => socket.id === id);
  return hasNamesake ? renameSocket(renamed, id, newId) : renamed;
}

/** A colour that becomes a new one keeps its presets, weights, walkability and any name it was given. */
export function recolorSample(tileset: Tileset, from: Color, to: Color): Tileset {
  const tile = tileOfColor(tileset, from);
  if (!tile || tileOfColor(tileset, to)) {
    return redrawSample(tileset, recolored(pictureOf(tileset, sampleOf(tileset)!), from, to));
  }
  const image = rasterFrom(tileset.tileSize, () => to);
  const painted = updateTile(tileset, tile.id, () => ({ ...tile, image }));
  const tinted = changeSocket(painted, socketIdOf(tile) ?? '', { color: toHex(to).slice(0, 7) });
  if (tile.id !== colorName(from)) return tinted;
  return renameColor(
    tinted,
    tile.id,
    freeId(colorName(to), [...tileset.tiles, ...tileset.sockets]),
  );
}
