/** Gives a template's art the symmetry that its tile claims, which the marks of its textures lack. */
import { artTurnsOf } from '../art/art-turns';
import { projectionOf } from '../document/tiles/projection';
import type { ArtSetting } from '../document/tiles/projection';
import type { Orientation } from '../grid/cell-type';
import type { Color } from '../pixels/color';
import { nearestPixel, pixelOf } from '../pixels/pixel-turn';
import type { PixelTurn } from '../pixels/pixel-turn';
import { pixelAt, rasterFrom, sameRaster } from '../pixels/raster';
import type { Raster } from '../pixels/raster';
import type { Point } from '../points';
import { isWellInside } from './textures';

type Area = (pixel: Point) => boolean;

/** Taking away one stray pixel can leave its twin astray. */
const MOST_PASSES = 4;

/** One wedge of a texture, repeated round the cell. The rim stays, since seams meet there. */
export function repeated(setting: ArtSetting, art: Raster, group: readonly Orientation[]): Raster {
  const projection = projectionOf(setting);
  return folded(art, turnsOf(setting, group), (pixel) => isWellInside(projection, pixel));
}

/** A turn that is not exact leaves some pixels with no twin. Each takes a colour from beside it. */
export function evened(setting: ArtSetting, art: Raster, group: readonly Orientation[]): Raster {
  const projection = projectionOf(setting);
  const inCell: Area = (pixel) => projection.covers(pixel);
  const turns = turnsOf(setting, group);
  const [exact, inexact] = [true, false].map((is) => turns.filter((it) => it.isExact === is));
  for (let pass = 0; pass < MOST_PASSES && inexact.length > 0; pass++) {
    const next = folded(withoutStrays(art, inexact, inCell), exact, inCell);
    if (sameRaster(next, art)) break;
    art = next;
  }
  return art;
}

function turnsOf(setting: ArtSetting, group: readonly Orientation[]): PixelTurn[] {
  const turns = artTurnsOf(setting, {});
  return group.map((turn) => turns.of(turn));
}

/** Each pixel of the area takes the colour of the first, in reading order, that it is turned to. */
function folded(art: Raster, turns: readonly PixelTurn[], isIn: Area): Raster {
  if (turns.length === 1) return art;
  return rasterFrom(art, (x, y) => {
    if (!isIn({ x, y })) return pixelAt(art, x, y);
    const [first] = turns
      .map((turn) => pixelOf(turn.forth({ x, y })))
      .filter(isIn)
      .sort((a, b) => a.y - b.y || a.x - b.x);
    return pixelAt(art, first.x, first.y);
  });
}

function withoutStrays(art: Raster, turns: readonly PixelTurn[], isIn: Area): Raster {
  const colorAt = ({ x, y }: Point): Color => pixelAt(art, x, y);
  const hasTwins = (pixel: Point, color: Color): boolean =>
    turns.every((turn) =>
      nearestPixel(turn.forth(pixel), (it) => isIn(it) && colorAt(it) === color),
    );
  return rasterFrom(art, (x, y) => {
    const pixel = { x, y };
    const suits: Area = (near) => isIn(near) && hasTwins(pixel, colorAt(near));
    return colorAt((isIn(pixel) && nearestPixel({ x: x + 0.5, y: y + 0.5 }, suits)) || pixel);
  });
}
