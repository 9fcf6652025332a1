/** Drawing on a raster that is still being built. What falls outside it is left out. */
import { clamp } from '../numbers';
import { contains, indexAt } from '../points';
import type { Point, Rect } from '../points';
import { boundsOfPoints } from '../polygons';
import { over, rgba } from './color';
import type { Color } from './color';
import { pixelAt } from './raster';
import type { Raster } from './raster';

/** Lays a colour over each pixel whose centre is in the rectangle. */
export function drawRect(
  target: Raster,
  rect: Rect,
  colorAt: (x: number, y: number) => Color,
): void {
  const { width, height, pixels } = target;
  const [left, right] = [rect.x, rect.x + rect.width].map((x) => clamp(Math.round(x), 0, width));
  const [top, bottom] = [rect.y, rect.y + rect.height].map((y) => clamp(Math.round(y), 0, height));
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++)
      pixels[x + y * width] = over(colorAt(x, y), pixels[x + y * width]);
  }
}

/** Fills a parallelogram, whose corners run clockwise from the art's top left. */
export function drawStretched(target: Raster, art: Raster, corners: readonly Point[]): void {
  const [origin, right, , below] = corners;
  const [across, down] = [right, below].map(({ x, y }) => ({ x: x - origin.x, y: y - origin.y }));
  const area = across.x * down.y - across.y * down.x;
  drawRect(target, boundsOfPoints(corners), (column, row) => {
    const [dx, dy] = [column + 0.5 - origin.x, row + 0.5 - origin.y];
    const x = Math.floor((art.width * (dx * down.y - dy * down.x)) / area);
    const y = Math.floor((art.height * (dy * across.x - dx * across.y)) / area);
    return contains(art, { x, y }) ? pixelAt(art, x, y) : 0;
  });
}

/** One pixel thick. The work is bounded by the raster, however far the points lie. */
export function drawLines(target: Raster, points: readonly Point[], color: Color): void {
  const covered = new Set<number>();
  points.slice(1).forEach((to, at) => {
    const from = points[at];
    const isLevel = Math.abs(to.x - from.x) >= Math.abs(to.y - from.y);
    const [long, short] = isLevel ? (['x', 'y'] as const) : (['y', 'x'] as const);
    const slope = (to[short] - from[short]) / (to[long] - from[long]) || 0;
    const first = Math.max(0, Math.round(Math.min(from[long], to[long])));
    const last = Math.min(target[isLevel ? 'width' : 'height'], Math.max(from[long], to[long]));
    for (let step = first; step <= last; step++) {
      const other = Math.round(from[short] + slope * (step - from[long]));
      const pixel = isLevel ? { x: step, y: other } : { x: other, y: step };
      if (contains(target, pixel)) covered.add(indexAt(target, pixel));
    }
  });
  for (const index of covered) target.pixels[index] = over(color, target.pixels[index]);
}

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_. ';
/** For each letter five rows of three pixels, as octal digits. */
const GLYPHS = `25755 65656 34443 65556 74647 74644 34553 55755 72227 11152 55655 44447 57755 65555
  25552 65644 25563 65655 34216 72222 55557 55552 55775 55255 55222 71247 75557 26227 61247 61216
  55711 74616 34757 71222 75757 75716 00700 00007 00002 00000`.split(/\s+/);
const OTHER_GLYPH = '61202';
const LONGEST_TEXT = 32;

/** Small capitals on a dark strip. Accents are dropped, and other scripts are question marks. */
export function drawText(
  target: Raster,
  text: string,
  at: Point,
  color: Color,
  scale: number,
): void {
  const letters = [
    ...text.slice(0, LONGEST_TEXT).normalize('NFD').replace(/\p{M}/gu, '').toUpperCase(),
  ];
  const glyphs = letters.map((letter) => GLYPHS[LETTERS.indexOf(letter)] ?? OTHER_GLYPH);
  const [left, top] = [Math.round(at.x), Math.round(at.y)];
  const strip = { x: left, y: top, width: (4 * glyphs.length + 1) * scale, height: 7 * scale };
  const ground = rgba(16, 19, 26, (color >>> 24) >> 1);
  drawRect(target, strip, (x, y) => {
    const [column, row] = [x - left, y - top].map((it) => Math.floor(it / scale) - 1);
    const digit = Number(glyphs[column >> 2]?.[row] ?? 0);
    return digit & (4 >> (column & 3)) ? color : ground;
  });
}
