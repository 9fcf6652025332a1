/** A first guess at a sheet's grid. */
import { sameSize } from '../../geometry';
import type { Size } from '../../geometry';
import { LIMITS } from '../../limits';
import { sumOf } from '../../numbers';
import { fromHex } from '../../pixels/color';
import type { Color } from '../../pixels/color';
import { pixelAt } from '../../pixels/raster';
import type { Raster } from '../../pixels/raster';
import { DEFAULT_TILE_SIZE } from '../../tileset/defaults';
import { gridSize } from './grid';
import type { Grid } from './grid';

const MAGENTA = fromHex('#ff00ff');
const SMALLEST_TILE = 6;
/** How much evidence, in standard deviations, a customary size is worth. */
const HABITS = new Map([
  [8, 0.5],
  [16, 2.5],
  [24, 1.5],
  [32, 2.5],
  [48, 1.5],
  [64, 2],
]);
const WIDEST_GUTTER = 8;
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
export function guessGrid(sheet: Raster, likely?: Size): Grid {
  const key = sheet.pixels.includes(MAGENTA) ? MAGENTA : undefined;
  const tight = (tileSize: Size): Grid => ({ tileSize, margin: 0, spacing: 0, key });
  const whole = { width: sheet.width, height: sheet.height };
  if (likely && sameSize(sheet, likely)) return tight(whole);

  const axes = [
    readLines(sheet.width, sheet.height, (x, y) => pixelAt(sheet, x, y)),
    readLines(sheet.height, sheet.width, (y, x) => pixelAt(sheet, x, y)),
  ];
  const guttered = findGutters(sheet, axes);
  const side = findPeriod(axes, likely);
  // Sprites with clear space round them look like smaller tiles with gutters.
  if (guttered && (!HABITS.has(side ?? 0) || HABITS.has(guttered.tileSize.width))) {
    return { ...guttered, key };
  }
  if (side !== undefined) return tight({ width: side, height: side });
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
function findGutters(sheet: Size, axes: Axes): Grid | undefined {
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

function hasGutters(lines: readonly Line[], grid: Grid, gutter: Color): boolean {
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

/** The side that divides the sheet and has the sharpest changes at its multiples. */
function findPeriod(axes: Axes, likely?: Size): number | undefined {
  const standings = axes.map(standardChanges);
  const scoreOf = (side: number): number => {
    const atSeams = standings.flatMap((all) =>
      all.filter((_, at) => at > 0 && at < all.length - 1 && at % side === 0),
    );
    const evidence = sumOf(atSeams) / Math.sqrt(atSeams.length);
    const habit = HABITS.get(side) ?? 0;
    return (atSeams.length > 0 ? evidence : 0) + habit + (side === likely?.width ? 0.5 : 0);
  };
  const sides = Array.from({ length: LIMITS.tileSide + 1 }, (_, side) => side).filter(
    (side) => side >= SMALLEST_TILE && axes.every((lines) => divides(side, lines)),
  );
  return sides
    .map((side) => ({ side, score: scoreOf(side) }))
    .sort((a, b) => b.score - a.score)
    .at(0)?.side;
}

/** A large sheet may have a stray line at its end. */
function divides(side: number, { length }: readonly Line[]): boolean {
  return length % side <= (HABITS.has(side) && length > 4 * side ? 1 : 0);
}

/** Each line's change, in standard deviations from the mean. */
function standardChanges(lines: readonly Line[]): number[] {
  const mean = lines.reduce((sum, { change }) => sum + change, 0) / lines.length;
  const variance = lines.reduce((sum, { change }) => sum + (change - mean) ** 2, 0) / lines.length;
  return lines.map(({ change }) => (change - mean) / (Math.sqrt(variance) || 1));
}
