/** A first guess at a sheet's grid. */
import { range } from '../../collections';
import { DEFAULT_TILE_SIZE } from '../../document/defaults';
import { LIMITS } from '../../limits';
import { sumOf } from '../../numbers';
import { fromHex } from '../../pixels/color';
import type { Color } from '../../pixels/color';
import { pixelAt } from '../../pixels/raster';
import type { Raster } from '../../pixels/raster';
import { sameSize } from '../../points';
import type { Size } from '../../points';
import { gridSize } from './slice';
import type { SheetGrid } from './slice';

const MAGENTA = fromHex('#ff00ff');
const SMALLEST_TILE = 6;
/** How much evidence, in standard deviations, a customary size is worth. */
const COMMON_SIZES = new Map([
  [8, 0.5],
  [16, 2.5],
  [24, 1.5],
  [32, 2.5],
  [48, 1.5],
  [64, 2],
]);
const WIDEST_GUTTER = 8;
/** Larger tiles are shrunk when they come in. */
const LARGEST_TILE = 4 * LIMITS.tileSide;
/** What art that recurs with a side counts for, beside seams. */
const RECURRENCE_WEIGHT = 1 / 3;
/** A longer line is judged by this many of its pixels. */
const SAMPLES = 512;

/** A column or a row of the sheet. */
interface Line {
  /** Its colour, if it has only one. */
  readonly plain?: Color;
  /** How much it differs from the line before. */
  readonly change: number;
}

type Axes = readonly (readonly Line[])[];

/** `likely` is a size that the author is known to use. */
export function guessGrid(sheet: Raster, likely?: Size): SheetGrid {
  const key = sheet.pixels.includes(MAGENTA) ? MAGENTA : undefined;
  const tight = (tileSize: Size): SheetGrid => ({ tileSize, margin: 0, spacing: 0, key });
  const whole = { width: sheet.width, height: sheet.height };
  if (likely && sameSize(sheet, likely)) return tight(whole);

  const axes = [
    readLines(sheet.width, sheet.height, (x, y) => pixelAt(sheet, x, y)),
    readLines(sheet.height, sheet.width, (y, x) => pixelAt(sheet, x, y)),
  ];
  const guttered = findGutters(sheet, axes);
  const side = findPeriod(axes, likely);
  // Sprites with clear space round them look like smaller tiles with gutters.
  if (guttered && (!COMMON_SIZES.has(side ?? 0) || COMMON_SIZES.has(guttered.tileSize.width))) {
    return withoutExtrusion(axes, { ...guttered, key });
  }
  if (side !== undefined) return withoutExtrusion(axes, tight({ width: side, height: side }));
  const isOneTile = Math.max(sheet.width, sheet.height) <= 4 * DEFAULT_TILE_SIZE.width;
  const { width, height } = isOneTile ? whole : (likely ?? DEFAULT_TILE_SIZE);
  return tight({ width: Math.min(width, sheet.width), height: Math.min(height, sheet.height) });
}

function readLines(
  count: number,
  length: number,
  colorAt: (line: number, along: number) => Color,
): Line[] {
  // An odd step cannot keep in time with the tiles.
  const step = Math.ceil(length / SAMPLES) | 1;
  return Array.from({ length: count }, (_, line) => {
    let plain: Color | undefined = colorAt(line, 0);
    let change = 0;
    for (let along = 0; along < length; along += step) {
      const color = colorAt(line, along);
      if (color !== plain) plain = undefined;
      change += difference(color, colorAt(Math.max(0, line - 1), along));
    }
    return { plain, change };
  });
}

function difference(a: Color, b: Color): number {
  let sum = 0;
  for (let shift = 0; shift < 32; shift += 8) {
    sum += Math.abs(((a >>> shift) & 255) - ((b >>> shift) & 255));
  }
  return sum;
}

/** The finest grid whose gaps are lines of one colour, and whose tiles reach up to them. */
function findGutters(sheet: Size, axes: Axes): SheetGrid | undefined {
  for (let side = SMALLEST_TILE; side <= LIMITS.tileSide; side++) {
    for (let spacing = 1; spacing <= WIDEST_GUTTER; spacing++) {
      for (let margin = 0; margin <= WIDEST_GUTTER; margin++) {
        const grid = { tileSize: { width: side, height: side }, margin, spacing };
        const { width, height } = gridSize(sheet, grid);
        const gutter = axes[width > 1 ? 0 : 1].at(margin + side)?.plain;
        if (width * height < 2 || gutter === undefined) continue;
        if (axes.every((lines) => hasGutters(lines, grid, gutter))) return grid;
      }
    }
  }
  return undefined;
}

function hasGutters(lines: readonly Line[], grid: SheetGrid, gutter: Color): boolean {
  const { margin, spacing, tileSize } = grid;
  const period = tileSize.width + spacing;
  const spare = (lines.length - margin + spacing) % period;
  const placeOf = (at: number): number => (at < margin ? -1 : (at - margin) % period);
  const isGap = (at: number): boolean => placeOf(at) < 0 || placeOf(at) >= tileSize.width;
  const isDrawnAt = (place: number): boolean =>
    lines.some(({ plain }, at) => placeOf(at) === place && plain !== gutter);
  return (
    spare <= margin + spacing &&
    lines.every(({ plain }, at) => !isGap(at) || plain === gutter) &&
    isDrawnAt(0) &&
    isDrawnAt(tileSize.width - 1)
  );
}

/** An extruded tile has its outermost pixels repeated all round, and they are no part of it. */
function withoutExtrusion(axes: Axes, grid: SheetGrid): SheetGrid {
  const { margin, spacing, tileSize } = grid;
  const rim = rimOf(axes, tileSize.width, margin, spacing);
  const side = tileSize.width - 2 * rim;
  const inner = { width: side, height: side };
  return { ...grid, tileSize: inner, margin: margin + rim, spacing: spacing + 2 * rim };
}

/** By how many pixels tiles that take up `outer` are extruded. */
function rimOf(axes: Axes, outer: number, margin: number, spacing: number): number {
  const changes = new Set(
    axes.flatMap((lines) =>
      lines.flatMap(({ change }, at) => (change ? (at - margin) % (outer + spacing) : [])),
    ),
  );
  const inside = [...changes].filter((place) => place > 0 && place < outer);
  const repeats = Math.min(outer / 2, ...inside.map((at) => Math.min(at, outer - at))) - 1;
  // Enlarged art repeats its lines too, but all the way through.
  const zoom = inside.length > 0 ? inside.reduce(greatestDivisor, outer) : 1;
  // Flat art has such rims too, so the size or the detail must speak for it as well.
  const isLikely = (rim: number): boolean => {
    const side = outer - 2 * rim;
    if (side < SMALLEST_TILE || rim % zoom > 0) return false;
    const isExact = inside.length === side - 1 && rim === repeats;
    if (isCommonSize(outer)) {
      // A customary size needs both, and a rim that is not just clear space round sprites.
      return isExact && isCommonSize(side) && side > 8 && axes[0][margin].plain === undefined;
    }
    if (isCommonSize(side)) return repeats <= rim + 1 || (rim === 1 && side > 8);
    return isExact;
  };
  const rims = Array.from({ length: Math.min(repeats, LIMITS.extrusion) }, (_, at) => at + 1);
  return rims.find(isLikely) ?? 0;
}

function isCommonSize(side: number): boolean {
  return COMMON_SIZES.has(side) || side % 32 === 0;
}

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}

/**
 * The side that divides the sheet and has the sharpest changes at its multiples. Tiles that are laid
 * out to join up show no seams, but their art recurs with the side.
 */
function findPeriod(axes: Axes, likely?: Size): number | undefined {
  const zScores = axes.map(standardChanges);
  const sides = range(LARGEST_TILE + 1).filter(
    (side) => side >= SMALLEST_TILE && axes.every((lines) => divides(side, lines)),
  );
  const seams = (side: number): number =>
    evidenceOf(
      zScores.flatMap((all) =>
        all.filter((_, at) => at > 0 && at < all.length - 1 && at % side === 0),
      ),
    );
  const recurrence = (side: number): number =>
    evidenceOf(zScores.flatMap((all) => all.slice(side).map((value, at) => value * all[at])));
  const sizeBonus = (side: number): number =>
    COMMON_SIZES.get(side - 2 * rimOf(axes, side, 0, 0)) ?? 0;
  const scoreOf = (side: number): number =>
    Math.max(0, seams(side)) +
    RECURRENCE_WEIGHT * recurrence(side) +
    sizeBonus(side) +
    (side === likely?.width ? 0.5 : 0);
  return sides
    .map((side) => ({ side, score: scoreOf(side) }))
    .sort((a, b) => b.score - a.score)
    .at(0)?.side;
}

/** How many standard deviations their sum lies above chance. */
function evidenceOf(zScores: readonly number[]): number {
  return sumOf(zScores) / Math.sqrt(zScores.length || 1);
}

/** A large sheet may have a stray line at its end. */
function divides(side: number, { length }: readonly Line[]): boolean {
  return length % side <= (COMMON_SIZES.has(side) && length > 4 * side ? 1 : 0);
}

/** Each line's change, in standard deviations from the mean. */
function standardChanges(lines: readonly Line[]): number[] {
  const step = lines.reduce((all, { change }, at) => (change ? greatestDivisor(all, at) : all), 0);
  // The lines within an enlarged pixel never change, and would speak for any multiple of the zoom.
  const zoom = step > 0 && step < SMALLEST_TILE ? step : 1;
  const changes = lines.flatMap(({ change }, at) => (at % zoom === 0 ? change : []));
  const mean = sumOf(changes) / changes.length;
  const deviation = Math.sqrt(sumOf(changes.map((it) => (it - mean) ** 2)) / changes.length) || 1;
  return lines.map(({ change }, at) => (at % zoom === 0 ? (change - mean) / deviation : 0));
}
