/**
 * Stored art as a variant shows it. Turning a whole picture back could blur all of it, so only the
 * pixels that have changed are carried back.
 */
import type { FootprintArt } from '../document/tiles/footprint-art';
import type { Orientation } from '../grid/cell-type';
import type { Color } from '../pixels/color';
import { nearestPixel, pixelOf } from '../pixels/pixel-turn';
import { pixelAt } from '../pixels/raster';
import type { Raster } from '../pixels/raster';
import { contains, indexAt, pointAt } from '../points';
import type { Point } from '../points';
import type { ArtTurns } from './art-turns';

export class TurnedArt {
  readonly shown: Raster;
  private knownSources?: number[][];

  constructor(
    private readonly turns: ArtTurns,
    readonly stored: Raster,
    private readonly turn: Orientation,
  ) {
    this.shown = turns.whole.orient(stored, turn);
  }

  /** The stored art that shows as `next`, or as nearly as can be. The same object if it is no other. */
  storing(next: Raster): Raster {
    const { stored, shown } = this;
    let pixels: Raster['pixels'] | undefined;
    next.pixels.forEach((color, at) => {
      if (color === shown.pixels[at]) return;
      for (const source of this.sourcesOf(at)) (pixels ??= stored.pixels.slice())[source] = color;
    });
    return pixels ? { ...stored, pixels } : stored;
  }

  /** The stored pixels that change with a shown one. All are indices. */
  sourcesOf(shownAt: number): readonly number[] {
    const pixelTurn = this.turns.of(this.turn);
    if (!pixelTurn.isExact) return (this.knownSources ??= this.findSources())[shownAt];
    const source = pixelOf(pixelTurn.back(pointAt(this.shown, shownAt)));
    return contains(this.stored, source) ? [indexAt(this.stored, source)] : [];
  }

  /** A stored pixel that the turn skips goes with the nearest that is shown, or a fill would leave specks. */
  private findSources(): number[][] {
    const { stored, shown, turns, turn } = this;
    const [pixelTurn, from, to] = [turns.of(turn), turns.whole, turns.after(turn)];
    const isSeen = new Uint8Array(stored.pixels.length);
    const sources = Array.from(shown.pixels, (color, at) => {
      const pixel = pointAt(shown, at);
      const source = nearestAlike(stored, from, pixelTurn.back(pixel), color, to.covers(pixel));
      if (source === undefined) return [];
      isSeen[source] = 1;
      return [source];
    });
    stored.pixels.forEach((color, at) => {
      if (isSeen[at]) return;
      const pixel = pointAt(stored, at);
      const image = nearestAlike(shown, to, pixelTurn.forth(pixel), color, from.covers(pixel));
      if (image !== undefined) sources[image].push(at);
    });
    return sources;
  }
}

/** The index of a pixel near a point that is on the same side of the outline, and if possible of that colour. */
function nearestAlike(
  art: Raster,
  whole: FootprintArt,
  point: Point,
  color: Color,
  isCovered: boolean,
): number | undefined {
  const isOnSide = (it: Point): boolean => contains(art, it) && whole.covers(it) === isCovered;
  const pixel =
    nearestPixel(point, (it) => isOnSide(it) && pixelAt(art, it.x, it.y) === color) ??
    nearestPixel(point, isOnSide);
  return pixel && indexAt(art, pixel);
}
