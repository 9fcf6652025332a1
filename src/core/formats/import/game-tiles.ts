/** One of the game's tiles as one of ours, which remembers where it came from. */
import { orientPolygon } from '../../art/collision';
import { TILE_DEFAULTS } from '../../document/defaults';
import type { GameTile } from '../../document/game-data';
import { tileDigest } from '../../document/game/tile-digest';
import type { GameTileData } from '../../document/game/tile-digest';
import type { Tile } from '../../document/model';
import { projectionOf } from '../../document/tiles/projection';
import type { ArtSetting } from '../../document/tiles/projection';
import { variantOrientations } from '../../document/tiles/variants';
import type { Orientation } from '../../grid/cell-type';
import { cellTypeOf } from '../../grid/grids';
import { SQUARE } from '../../grid/square/square-cell';
import { LIMITS } from '../../limits';
import { blankRaster, blit, digestOf, orientRaster, sameRaster } from '../../pixels/raster';
import type { Raster } from '../../pixels/raster';
import { resample } from '../../pixels/resample';
import { sameSize } from '../../points';
import type { Size } from '../../points';
import { shrinkNotes, shrunkSize } from '../sheet/shrink';
import type { ArtFrame } from './art-frame';
import type { ImportedTile } from './model';

export interface TileFit {
  /** Of a square cell, in the game's pixels. Larger art is scaled down, and smaller stands at the bottom left. */
  readonly cell: Size;
  /** On any other grid, this places the art. */
  readonly frame?: ArtFrame;
  /** The id of the `GameFile` that holds the tile, if exports can refer to that. */
  readonly source?: string;
  /** A game turn that is laid on the art, since our tile cannot take it. */
  readonly orientation?: Orientation;
}

export function settingOf({ cell, frame }: TileFit): ArtSetting {
  return frame?.setting ?? { tileSize: shrunkSize(cell) };
}

export function shrinkNotesOf({ cell, frame }: TileFit): string[] {
  return shrinkNotes([frame?.rect ?? cell]);
}

export function unmarkedTile(tile: ImportedTile, fit: TileFit): Tile {
  const { cell, frame, source, orientation = 0 } = fit;
  const { image, collision, frames, fitted }: FittedTile =
    frame?.framed({ tile, orientation }) ?? inSquare(tile, cell, orientation);
  const origin = source !== undefined && {
    source,
    id: tile.id,
    orientation: orientation || undefined,
    digest: tileDigest(tile),
    fitted,
  };
  return withoutUndefined({
    id: tile.name,
    ...TILE_DEFAULTS,
    weight: Math.min(tile.probability, LIMITS.weight),
    tags: tile.tags.length > 0 ? tile.tags : undefined,
    blocks: tile.blocks,
    properties: tile.properties,
    collision,
    frames,
    origin: origin ? [origin] : undefined,
    edges: cellTypeOf(settingOf(fit)).bySide(() => [null]),
    image,
  });
}

type FittedTile = GameTileData & Pick<GameTile, 'fitted'>;

function inSquare(tile: ImportedTile, cell: Size, orientation: Orientation): FittedTile {
  const turned = orientRaster(tile.image, orientation);
  const size = shrunkSize(cell);
  const scale = Math.min(
    size.width / Math.max(cell.width, turned.width),
    size.height / Math.max(cell.height, turned.height),
  );
  const fit = (art: Raster): Raster => fitted(orientRaster(art, orientation), scale, size);
  const image = fit(tile.image);
  const drop = size.height - scale * turned.height;
  return {
    image,
    collision: tile.collision?.map((polygon) =>
      orientPolygon(tile.image, polygon, orientation).map(({ x, y }) => ({
        x: scale * x,
        y: drop + scale * y,
      })),
    ),
    frames: tile.frames?.map((frame) => ({ ...frame, image: fit(frame.image) })),
    fitted: sameSize(image, turned)
      ? undefined
      : digestOf(orientRaster(image, SQUARE.inverse(orientation))),
  };
}

/** Each variant that the game draws otherwise than we would gets the game's art, and so stays its tile. */
export function withGameTurns(own: Tile, tile: ImportedTile, frame: ArtFrame): Tile {
  const projection = projectionOf(frame.setting);
  const images = variantOrientations(frame.cellType, own).flatMap((orientation) => {
    if (orientation === 0 || !frame.holds({ tile, orientation })) return [];
    const { image } = frame.framed({ tile, orientation });
    return sameRaster(image, projection.orient(own.image!, orientation))
      ? []
      : [[orientation, image] as const];
  });
  return images.length > 0 ? { ...own, images: Object.fromEntries(images) } : own;
}

/** Holds the picture that objects show, over as many cells as that takes. The solver never places it. */
export function pictureTile(
  tile: ImportedTile,
  setting: ArtSetting,
  source: string,
  isReferable: boolean,
): Tile {
  const { tileSize, cellType, fillsCell } = projectionOf(setting);
  // Only squares lie side by side as the parts of a picture do.
  const most = fillsCell ? LIMITS.footprintSide : 1;
  const cellsFor = (side: keyof Size): number =>
    Math.min(most, Math.ceil(tile.image[side] / tileSize[side]));
  const size = { width: cellsFor('width'), height: cellsFor('height') };
  const whole = { width: size.width * tileSize.width, height: size.height * tileSize.height };
  const scale = Math.min(1, whole.width / tile.image.width, whole.height / tile.image.height);
  const image = fitted(tile.image, scale, whole);
  const art = { source, id: tile.id };
  const isPlain = size.width * size.height === 1;
  const isExact = isPlain && sameSize(image, tile.image);
  const anchor = {
    ...art,
    digest: tileDigest(tile),
    fitted: isExact ? undefined : digestOf(image),
  };
  const origin = Array.from({ length: size.width * size.height }, (_, at) =>
    at === size.width * (size.height - 1) ? anchor : null,
  );
  return withoutUndefined({
    id: `${tile.name} picture`,
    ...TILE_DEFAULTS,
    weight: 0,
    size: isPlain ? undefined : size,
    origin: isReferable ? origin : undefined,
    object: { box: { x: 0, y: 0, ...scaled(tile.image, scale) }, tile: art },
    edges: cellType.bySide(() => [null]),
    image,
  });
}

function scaled({ width, height }: Size, scale: number): Size {
  return {
    width: Math.max(1, Math.round(width * scale)),
    height: Math.max(1, Math.round(height * scale)),
  };
}

function fitted(art: Raster, scale: number, size: Size): Raster {
  const wanted = scaled(art, scale);
  const small = resample(art, {
    width: Math.min(size.width, wanted.width),
    height: Math.min(size.height, wanted.height),
  });
  if (sameSize(small, size)) return small;
  const image = blankRaster(size);
  blit(image, small, { x: 0, y: size.height - small.height });
  return image;
}

function withoutUndefined(tile: Tile): Tile {
  return Object.fromEntries(
    Object.entries(tile).filter(([, value]) => value !== undefined),
  ) as Tile;
}
