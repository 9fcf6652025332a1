import { drawnArt, storedArt, storeOf } from '../../../core/art/art';
import { artTurnsOf } from '../../../core/art/art-turns';
import { TurnedArt } from '../../../core/art/turned-art';
import type { Example, Tile, Tileset } from '../../../core/document/model';
import type { FootprintArt } from '../../../core/document/tiles/footprint-art';
import { ArtEditor, replaceColor } from '../../../core/edits/tiles/art';
import { redrawFrame } from '../../../core/edits/tiles/frames';
import type { Orientation } from '../../../core/grid/cell-type';
import { cellTypeOf } from '../../../core/grid/grids';
import { pictureOf } from '../../../core/learn/picture';
import { recolorSample, redrawSample } from '../../../core/learn/picture-edits';
import type { Color } from '../../../core/pixels/color';
import { PixelTurn } from '../../../core/pixels/pixel-turn';
import { sameRaster } from '../../../core/pixels/raster';
import type { Raster } from '../../../core/pixels/raster';
import type { Size } from '../../../core/points';

export type ArtWriter = Pick<ArtEditor, 'art' | 'redrawn'>;

/** What the pixel tools work on: a variant's art, or a sample. */
export interface DrawTarget {
  /** The same from one stroke to the next. */
  readonly key: string;
  /** Where its pixels are kept. Each stroke makes a new one. */
  readonly version?: object;
  readonly size: Size;
  readonly art?: Raster;
  /** Whether a stroke that leaves by one edge comes in by the other. */
  readonly wraps: boolean;
  /** The cells in the art. A sample has none. */
  readonly whole?: FootprintArt;
  /** The turns by which a mirrored stroke is repeated. */
  readonly mirrors: readonly PixelTurn[];
  /** `base` is the document, or an earlier one that has this target too. */
  writer(base: Tileset, linksEdges: boolean): ArtWriter;
  /** The document without the drawing that led from `before` to `after`, if no more has followed. */
  without(before: Tileset, after: Tileset): Tileset;
  /** The document with one colour changed in all of its art. */
  recolored(from: Color, to: Color): Tileset;
}

export function variantTarget(tileset: Tileset, tile: Tile, orientation: Orientation): DrawTarget {
  const turns = artTurnsOf(tileset, tile, orientation);
  const { size } = turns.whole;
  return {
    key: [tile.id, orientation, size.width, size.height].join('@'),
    version: storedArt(tile, storeOf(tileset, tile, orientation).key),
    size,
    art: drawnArt(tileset, tile, orientation),
    wraps: false,
    whole: turns.whole,
    mirrors: turns.repeating(cellTypeOf(tileset).symmetriesAsSeen(tile.symmetry, orientation)),
    writer(base, linksEdges) {
      const earlier = base.tiles.find(({ id }) => id === tile.id)!;
      return new ArtEditor(base, earlier, orientation, linksEdges);
    },
    without: (before, after) =>
      after.tiles === tileset.tiles ? { ...tileset, tiles: before.tiles } : tileset,
    recolored: (from, to) => replaceColor(tileset, from, to),
  };
}

/** One frame of an animated tile, turned as the variant is. */
export function frameTarget(
  tileset: Tileset,
  tile: Tile,
  orientation: Orientation,
  index: number,
): DrawTarget {
  const still = variantTarget(tileset, tile, orientation);
  const { turn } = storeOf(tileset, tile, orientation);
  const artOf = ({ frames }: Tile): TurnedArt =>
    new TurnedArt(artTurnsOf(tileset, tile), frames![index].image, turn);
  return {
    ...still,
    key: `${still.key}#${index}`,
    version: tile.frames![index].image,
    art: artOf(tile).shown,
    writer(base) {
      const art = artOf(base.tiles.find(({ id }) => id === tile.id)!);
      return {
        art: art.shown,
        redrawn(next) {
          const stored = art.storing(next);
          return stored === art.stored ? base : redrawFrame(base, tile.id, index, stored);
        },
      };
    },
  };
}

/** `art` is the sample's picture, which the caller keeps from one edit of a map to the next. */
export function sampleTarget(tileset: Tileset, sample: Example, art: Raster): DrawTarget {
  const { width, height } = sample;
  return {
    key: [width, height].join('@'),
    version: sample,
    size: { width, height },
    art,
    wraps: tileset.patterns!.wrapInput,
    mirrors: [new PixelTurn(({ x, y }) => ({ x: width - x, y }))],
    writer(base) {
      const earlier = base === tileset ? art : pictureOf(base, base.examples![0]);
      return {
        art: earlier,
        redrawn: (next) => (sameRaster(next, earlier) ? base : redrawSample(base, next)),
      };
    },
    // A colour that is covered loses its tile and all that goes with it, so no one part will do.
    without: (before, after) => (after === tileset ? before : tileset),
    recolored: (from, to) => recolorSample(tileset, from, to),
  };
}
