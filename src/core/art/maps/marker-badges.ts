import { MARKER_KINDS } from '../../document/model';
import type { MarkerKind } from '../../document/model';
import { CLEAR, fromHex } from '../../pixels/color';
import { rasterFrom } from '../../pixels/raster';
import type { Raster } from '../../pixels/raster';

const COLORS: Record<MarkerKind, string> = {
  entrance: '#5fdc8b',
  exit: '#ffc34d',
  waypoint: '#c9a6ff',
};

const OTHER_COLORS = ['#6cc7ff', '#ff8fb1', '#ff9f5a', '#5fe0d0', '#d6e26b', '#e8e2d4'];

const DARK = fromHex('#10131a');
/** A smaller badge has room only for its colour. */
const SMALLEST_WITH_GLYPH = 8;

/** An arrow, a flag and a diamond, in a square from -1 to 1. */
const GLYPHS: Record<MarkerKind, (x: number, y: number) => boolean> = {
  entrance: (x, y) => (x < 0 ? x > -0.55 && Math.abs(y) < 0.18 : x + Math.abs(y) < 0.6),
  exit: (x, y) => x > -0.4 && Math.abs(y) < 0.55 && (x < -0.15 || (x < 0.5 && y < 0.1)),
  waypoint: (x, y) => Math.abs(x) + Math.abs(y) < 0.55,
};

const DOT = (x: number, y: number): boolean => Math.hypot(x, y) < 0.35;

export function isKnownKind(kind: string): kind is MarkerKind {
  return MARKER_KINDS.some((known) => known === kind);
}

/** A kind of the game's own has the same colour in every map. */
export function markerColor(kind: string): string {
  if (isKnownKind(kind)) return COLORS[kind];
  const hash = [...kind].reduce((sum, letter) => (31 * sum + letter.codePointAt(0)!) % 65_521, 0);
  return OTHER_COLORS[hash % OTHER_COLORS.length];
}

export function markerBadge(kind: string, side: number): Raster {
  const color = fromHex(markerColor(kind));
  const glyph = isKnownKind(kind) ? GLYPHS[kind] : DOT;
  const rim = Math.max(2 / side, 0.14);
  return rasterFrom({ width: side, height: side }, (column, row) => {
    if (side < SMALLEST_WITH_GLYPH) return color;
    const [x, y] = [column, row].map((at) => (2 * at + 1) / side - 1);
    const radius = Math.hypot(x, y);
    if (radius > 1) return CLEAR;
    return radius > 1 - rim || glyph(x, y) ? DARK : color;
  });
}
