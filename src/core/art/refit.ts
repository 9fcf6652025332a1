/** Carries a tile's art over to another size of art or of cell. */
import type { Tile } from '../document/model';
import { footprintArtOf } from '../document/tiles/footprint-art';
import { projectionOf } from '../document/tiles/projection';
import type { ArtSetting, CellCover } from '../document/tiles/projection';
import type { Orientation } from '../grid/cell-type';
import { CLEAR } from '../pixels/color';
import { nearestPixel, pixelOf } from '../pixels/pixel-turn';
import { pixelOrClear, rasterFrom } from '../pixels/raster';
import type { Raster } from '../pixels/raster';
import { ORIGIN, sameSize } from '../points';
import type { Point, Rect } from '../points';

interface FramedArt {
  readonly ground: CellCover;
  /** The box round its cells. */
  readonly box: Rect;
}

export function framedArt(setting: ArtSetting, tile: Tile, orientation?: Orientation): FramedArt {
  const ground = footprintArtOf(setting, tile, orientation);
  const { cell, tileSize } = projectionOf(setting);
  const width = ground.size.width - tileSize.width + cell.width;
  const height = ground.size.height - tileSize.height + cell.height;
  return { ground, box: { x: cell.x, y: cell.y, width, height } };
}

export class ArtRefit {
  /** A part of the old art, and where it lies in the new. */
  private readonly was: Rect;
  private readonly is: Rect;

  /** With "stay" no pixel moves, unless a big tile's art must change size with its cells. */
  constructor(
    private readonly from: FramedArt,
    private readonly to: FramedArt,
    mode: 'scale' | 'crop' | 'stay',
  ) {
    const stays = mode === 'stay' && sameSize(from.ground.size, to.ground.size);
    const x = to.box.x + Math.trunc((to.box.width - from.box.width) / 2);
    const y = to.box.y + Math.trunc((to.box.height - from.box.height) / 2);
    this.was = stays ? { ...ORIGIN, ...from.ground.size } : from.box;
    this.is = stays ? this.was : mode === 'scale' ? to.box : { ...from.box, x, y };
  }

  moved(point: Point): Point {
    return carried(point, this.was, this.is);
  }

  /** Scaled ground fills the new outline and no more, so that tiles still meet without gaps. */
  fitted(art: Raster): Raster {
    const { was, is } = this;
    if (was === is) return art;
    const [from, to] = [this.from.ground, this.to.ground];
    const isScaled = !sameSize(was, is);
    return rasterFrom(to.size, (x, y) => {
      const source = carried({ x: x + 0.5, y: y + 0.5 }, is, was);
      const isGround = to.covers({ x, y });
      if (!isScaled || isGround === from.covers(pixelOf(source)))
        return pixelOrClear(art, pixelOf(source));
      const nearest = nearestPixel(source, (pixel) => from.covers(pixel) === isGround);
      return nearest ? pixelOrClear(art, nearest) : CLEAR;
    });
  }
}

function carried({ x, y }: Point, from: Rect, to: Rect): Point {
  return {
    x: to.x + ((x - from.x) * to.width) / from.width,
    y: to.y + ((y - from.y) * to.height) / from.height,
  };
}
