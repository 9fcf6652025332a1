/** Tells from the outline that most tiles share whether they are hexagons or diamonds, and where. */
import { meanTone, toneDistance, toneOf } from '../../art/edges/edge-profile';
import type { Tone } from '../../art/edges/edge-profile';
import { projectionOf } from '../../document/tiles/projection';
import type { ArtSetting } from '../../document/tiles/projection';
import type { CellBox } from '../../grid/cell-type';
import type { GridName } from '../../grid/grid';
import { cellTypeOf } from '../../grid/grids';
import { LIMITS } from '../../limits';
import { clamp, sumOf } from '../../numbers';
import { pixelOf } from '../../pixels/pixel-turn';
import { pixelAt } from '../../pixels/raster';
import type { Raster } from '../../pixels/raster';
import { clamped, ORIGIN, pointAt, sameSize } from '../../points';
import type { Size } from '../../points';

const MOST_LOOKED_AT = 48;
/** Fewer or smaller tiles show no shape for sure. */
const LEAST = { tiles: 3, width: 8 };
/** Shares of the outline's width. */
const WIDTH = { ofArt: 0.7, pointedTop: 0.2, flatTop: [0.3, 0.75], offLine: 0.03, taper: 0.35 };
/** The share of its cell that a tile of ground covers. */
const COVER = 0.8;
/** The cell is the solid part of a smoothed outline, or the map would show hairlines. */
const ALPHA = { drawn: 128, solid: 192 };
/** How deep a block may be, in cells' heights; and the least step in tone from its top to a side. */
const BLOCK = { depth: 1.5, step: 8 };

/** A tile's art may rise above its cell and have a depth below it, so only the upper sides are measured. */
interface Outline {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** The upper sides as a line: how wide it is at the top, and how much wider for each row. */
  readonly topWidth: number;
  readonly growth: number;
  /** How far they are from that line, or from mirroring each other, on average. */
  readonly error: number;
  readonly bottomWidth: number;
  /** The share of the tiles that draw a pixel which any of them draws, on average. */
  readonly agreement: number;
  /** How many rows have the full width. */
  readonly upright: number;
}

/** Nothing unless the art is plainly hexagons or diamonds. */
export function suggestGrid(images: readonly Raster[]): GridName | undefined {
  return findShape(images)?.grid;
}

/** The same, with a score from 0 to 1: how many of the tiles are ground, and how alike their outlines. */
export function findShape(all: readonly Raster[]): { grid: GridName; score: number } | undefined {
  const images = sampleOf(all);
  const outline = images.length >= LEAST.tiles && outlineOf(images);
  const grid = outline && gridWith(outline, images);
  if (!grid) return undefined;
  const projection = projectionOf(guessSetting(grid, images));
  const { y, height } = projection.cell;
  const depth = outline.top + outline.height - (y + height);
  const deepest = height * (grid === 'isometric' && isTall(outline) ? BLOCK.depth : 0.5);
  if (depth < -2 || depth > deepest) return undefined;
  const cell = [...images[0].pixels.keys()].filter((at) =>
    projection.covers(pointAt(images[0], at)),
  );
  const isGround = ({ pixels }: Raster): boolean =>
    cell.filter((at) => isDrawn(pixels[at])).length >= COVER * cell.length;
  const ground = images.filter(isGround).length / images.length;
  return ground > 0.5 ? { grid, score: ground ** 2 * outline.agreement } : undefined;
}

function gridWith(outline: Outline, images: readonly Raster[]): GridName | undefined {
  const { width, topWidth, bottomWidth, error } = outline;
  if (width < Math.max(LEAST.width, WIDTH.ofArt * images[0].width)) return undefined;
  if (error > 0.4 + WIDTH.offLine * width || bottomWidth > topWidth + WIDTH.taper * width)
    return undefined;
  const share = topWidth / width;
  if (share <= WIDTH.pointedTop)
    return isTall(outline) && !areBlocks(outline, images) ? 'hex-pointy' : 'isometric';
  const isFlat = share > WIDTH.flatTop[0] && share < WIDTH.flatTop[1] && !isTall(outline);
  return isFlat ? 'hex-flat' : undefined;
}

/** Whether its upright sides are longer than its upper sides rise. */
function isTall({ width, topWidth, growth, upright }: Outline): boolean {
  return upright > (width - topWidth) / growth;
}

/**
 * An isometric cube has the outline of a pointy hexagon. What tells them apart is the step in tone
 * along both front edges of its top, where a hexagon's ground goes on.
 */
function areBlocks(outline: Outline, images: readonly Raster[]): boolean {
  const { left, top, width, topWidth, growth } = outline;
  const rise = width / growth;
  const front = { x: left + width / 2, y: top - topWidth / growth + 2 * rise };
  // Clear of a line that may be drawn along the edge.
  const reach = Math.max(1, width / 16);
  const toneBy = (image: Raster, hand: number, down: number): Tone =>
    meanTone(
      Array.from({ length: Math.ceil(0.2 * width) }, (_, at) => {
        const across = 0.05 * width + at;
        const point = {
          x: front.x + hand * across,
          y: front.y - (2 * rise * across) / width + down,
        };
        const { x, y } = clamped(image, pixelOf(point));
        return toneOf(pixelAt(image, x, y));
      }),
    );
  const hasEdge = (image: Raster, hand: number): boolean => {
    const [far, near, below] = [-3, -1, 1].map((steps) => toneBy(image, hand, steps * reach));
    return toneDistance(near, below) > BLOCK.step + toneDistance(far, near);
  };
  // The side in the light may be as bright as the top.
  const blocks = images.filter((image) => hasEdge(image, -1) || hasEdge(image, 1));
  return 3 * blocks.length >= 2 * images.length;
}

/** With the cell's box where the art's outline puts it. There must be an image. */
export function guessSetting(grid: GridName | undefined, all: readonly Raster[]): ArtSetting {
  const images = sampleOf(all);
  const tileSize = { width: images[0].width, height: images[0].height };
  if (cellTypeOf({ grid }).fillsBox) return { tileSize };
  const outline = outlineOf(images, ALPHA.solid) ?? outlineOf(images);
  const box = outline ? boxOf(grid!, outline, tileSize) : { ...ORIGIN, ...tileSize };
  return withCellChanged({ grid, tileSize, cell: box }, {});
}

/** With some of the cell's measures given by the author, each brought within what a cell can have. */
export function withCellChanged(setting: ArtSetting, change: Partial<CellBox>): ArtSetting {
  if (!setting.cell) return setting;
  const wanted = { ...setting.cell, ...change };
  const within = (value: number, least: number, most: number = LIMITS.tileSide): number =>
    clamp(Math.floor(value) || 0, least, most);
  const [x, y] = [wanted.x, wanted.y].map((it) => within(it, -LIMITS.tileSide));
  const cellType = cellTypeOf(setting);
  const [width, height] = [wanted.width, wanted.height].map((it) => within(it, 2));
  const { box } = cellType.measure({ x, y, width, height });
  if (!box.side || wanted.side === undefined) return { ...setting, cell: box };
  const length = cellType.roomForSide(box)!;
  return { ...setting, cell: { ...box, side: within(wanted.side, 1, length - 1) } };
}

function boxOf(grid: GridName, outline: Outline, art: Size): CellBox {
  const { left, top, topWidth, growth } = outline;
  // The corners to the left and right are too thin to fill their pixels.
  const hasUprights = grid === 'hex-pointy';
  const reachesEdges = !hasUprights && art.width - outline.width <= Math.max(2, growth);
  const width = reachesEdges ? art.width : outline.width;
  const x = reachesEdges ? 0 : left;
  const even = (length: number): number => Math.max(2, 2 * Math.round(length / 2));
  if (grid === 'hex-flat') {
    const side = clamp(even(topWidth), 1, Math.max(1, width - 2));
    const height = even((2 * (width - side)) / growth);
    return { x, y: top, width, height: nearOr(outline.height, height, 0.12), side };
  }
  const y = Math.max(0, Math.round(top - topWidth / growth));
  const cap = Math.max(1, Math.round(width / growth));
  if (!hasUprights)
    return { x, y, width: even(width - 0.5), height: nearOr(even(width / 2), 2 * cap, 0.15) };
  // What is left under a hexagon of the usual shape is its depth.
  const whole = top + outline.height - y;
  const height = even(Math.min(whole, nearOr(whole, 4 * cap, 0.12)) - 0.5);
  return { x, y, width, height, side: Math.max(1, height - 2 * cap) };
}

/** `likely`, if what was measured is within that share of it. */
function nearOr(likely: number, measured: number, share: number): number {
  return Math.abs(measured - likely) <= share * likely ? likely : measured;
}

/** Nothing if it has no sloping upper sides. */
function outlineOf(images: readonly Raster[], alpha: number = ALPHA.drawn): Outline | undefined {
  const [size] = images;
  const counts = new Uint8Array(size.pixels.length);
  for (const { pixels } of images)
    pixels.forEach((color, at) => (counts[at] += Number(isDrawn(color, alpha))));
  const rows = Array.from({ length: size.height }, (_, y) =>
    counts
      .subarray(y * size.width, (y + 1) * size.width)
      .map((it) => Number(2 * it > images.length)),
  );
  const widths = rows.map((row) => sumOf(row));
  const [top, width] = [widths.findIndex(Boolean), Math.max(...widths)];
  const widest = widths.indexOf(width);
  const slope = widths.slice(
    top,
    widths.findIndex((it) => it >= width - 1),
  );
  if (top < 0 || slope.length < 2) return undefined;
  // Least squares, with each width measured through the middle of its row.
  const [middle, mean] = [slope.length / 2, sumOf(slope) / slope.length];
  const arms = slope.map((_, at) => at + 0.5 - middle);
  const growth = sumOf(arms.map((arm, at) => arm * slope[at])) / sumOf(arms.map((arm) => arm ** 2));
  if (growth <= 0) return undefined;
  const left = rows[widest].indexOf(1);
  const bottom = widths.findLastIndex(Boolean);
  const offLine = arms.map((arm, at) => Math.abs(mean + growth * arm - slope[at]));
  const offMiddle = slope.map((own, at) =>
    Math.abs(rows[top + at].indexOf(1) - left - (width - own) / 2),
  );
  const drawn = counts.filter(Boolean);
  return {
    left,
    top,
    width,
    height: bottom + 1 - top,
    topWidth: mean - growth * middle,
    growth,
    error: Math.max(sumOf(offLine), sumOf(offMiddle)) / slope.length,
    bottomWidth: widths[bottom],
    agreement: sumOf(drawn) / drawn.length / images.length,
    upright: widths.filter((it) => it >= width - 1).length,
  };
}

/** Of the size of the first, from all over the list. */
function sampleOf(all: readonly Raster[]): Raster[] {
  const alike = all.filter((image) => sameSize(image, all[0]));
  const step = Math.ceil(alike.length / MOST_LOOKED_AT);
  return alike.filter((_, at) => at % step === 0);
}

function isDrawn(color: number, alpha: number = ALPHA.drawn): boolean {
  return color >>> 24 >= alpha;
}
