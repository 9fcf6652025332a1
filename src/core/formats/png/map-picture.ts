/** A map as pixels, with the editor's overlays. */
import { markerBadge } from '../../art/marker-badges';
import { DEAD_END_COLOR, walkShapes } from '../../art/walk-shapes';
import { findViolations } from '../../checker/violations';
import type { MapLayer, Tileset } from '../../document/model';
import type { Side } from '../../grid/cell-type';
import { fromHex } from '../../pixels/color';
import type { Color } from '../../pixels/color';
import { drawRect } from '../../pixels/drawing';
import { pixelAt, scaleRaster } from '../../pixels/raster';
import type { Raster } from '../../pixels/raster';
import { pointAt, rectBetween } from '../../points';
import type { Point, Rect, Size } from '../../points';
import { cellsOfWindow } from '../../rules/overlapping/foreign-windows';
import type { Rules } from '../../rules/rules';
import { stackedLayer } from '../../rules/stacking';
import { tileModelOf } from '../../rules/tile-model';
import { findReachability } from '../../walks/reachability';
import { variantCells } from '../export/exporter';
import type { ExportOptions, FilledMap } from '../export/exporter';
import { composeMap } from './compose-map';

const DANGER = fromHex('#ff4757');
const DANGER_TINT = fromHex('#ff475766');
const ROUTE = fromHex('#ffffff');
/** Dead ends are not marked in cells smaller than this. */
const SMALLEST_MARKED_CELL = 7;

export function scaled({ width, height }: Size, scale: number): Size {
  return { width: width * scale, height: height * scale };
}

export function drawMap(
  tileset: Tileset,
  rules: Rules,
  { map, layouts }: FilledMap,
  { scale, overlays }: ExportOptions,
): Raster {
  const drawn = [...map.layers.keys()].filter((index) => !map.layers[index].hidden);
  const shown = drawn.map((index) => layouts[index]);
  const picture = composeMap(tileset, map, shown, scaled(tileset.tileSize, scale));
  if (overlays.length === 0) return picture;

  const cells = layouts.map((layout) => variantCells(rules.variants, layout));
  const painters = drawn.map(
    (at) => new OverlayPainter(picture, rules, stackedLayer(rules, map, at, cells), cells[at]),
  );
  // The top layer's view holds those below it, and so the walks of the whole stack.
  const top = painters.at(-1)!;
  if (overlays.includes('reachability')) top.reachability();
  if (overlays.includes('violations')) painters.forEach((painter) => painter.violations());
  if (overlays.includes('markers')) top.markers();
  return picture;
}

class OverlayPainter {
  private readonly cellSize: Size;
  private readonly shortSide: number;

  constructor(
    private readonly picture: Raster,
    private readonly rules: Rules,
    private readonly map: MapLayer,
    private readonly cells: Int32Array,
  ) {
    this.cellSize = { width: picture.width / map.width, height: picture.height / map.height };
    this.shortSide = Math.min(this.cellSize.width, this.cellSize.height);
  }

  reachability(): void {
    const { rules, map, cells } = this;
    const found = findReachability(rules.variants.list, map, cells);
    const shapeAt = walkShapes(rules.variants.list, map, cells, found);
    const fitted = new Map<Raster, Raster>();
    for (const cell of cells.keys()) {
      const shape = shapeAt(cell);
      if (!shape) continue;
      if (!fitted.has(shape)) fitted.set(shape, scaleRaster(shape, this.cellSize));
      this.lay(pointAt(map, cell), fitted.get(shape)!);
    }
    if (this.shortSide >= SMALLEST_MARKED_CELL) {
      for (const cell of found.deadEnds) {
        this.fill(this.middleOf(pointAt(map, cell), this.pixels(1 / 4)), fromHex(DEAD_END_COLOR));
      }
    }
    this.route(found.route.map((cell) => pointAt(map, cell)));
  }

  violations(): void {
    const { rules, map, cells } = this;
    const foreign = tileModelOf(rules, map).foreignWindows(map, cells);
    for (const cell of new Set(foreign.flatMap((window) => cellsOfWindow(map, window)))) {
      this.fill(this.boxOf(pointAt(map, cell)), DANGER_TINT);
    }
    for (const { cell, side } of findViolations(rules, map, cells)) {
      this.fill(this.seamOf(pointAt(map, cell), side), DANGER);
    }
  }

  markers(): void {
    for (const marker of this.map.markers) {
      this.lay(marker, markerBadge(marker.kind, this.pixels(3 / 4)));
    }
  }

  private route(steps: readonly Point[]): void {
    const width = this.pixels(1 / 8);
    for (const [at, step] of steps.entries()) {
      const last = steps[at - 1] ?? step;
      // A longer step has crossed a wrapped edge, and the line starts afresh on the far side.
      const isNear = Math.abs(step.x - last.x) + Math.abs(step.y - last.y) === 1;
      const line = rectBetween(
        this.middleOf(isNear ? last : step, width),
        this.middleOf(step, width),
      );
      this.fill({ ...line, width: line.width + width - 1, height: line.height + width - 1 }, ROUTE);
    }
  }

  /** A share of a cell's side, and never nothing. */
  private pixels(share: number): number {
    return Math.max(1, Math.round(this.shortSide * share));
  }

  private boxOf({ x, y }: Point): Rect {
    return { x: x * this.cellSize.width, y: y * this.cellSize.height, ...this.cellSize };
  }

  private middleOf(cell: Point, width: number, height: number = width): Rect {
    const box = this.boxOf(cell);
    const [x, y] = [box.x + ((box.width - width) >> 1), box.y + ((box.height - height) >> 1)];
    return { x, y, width, height };
  }

  private seamOf(cell: Point, side: Side): Rect {
    const [box, half] = [this.boxOf(cell), this.pixels(1 / 12)];
    return side === 'east' || side === 'west'
      ? { ...box, x: box.x - half + (side === 'east' ? box.width : 0), width: 2 * half }
      : { ...box, y: box.y - half + (side === 'south' ? box.height : 0), height: 2 * half };
  }

  private lay(cell: Point, image: Raster): void {
    const place = this.middleOf(cell, image.width, image.height);
    drawRect(this.picture, place, (x, y) => pixelAt(image, x - place.x, y - place.y));
  }

  private fill(rect: Rect, color: Color): void {
    drawRect(this.picture, rect, () => color);
  }
}
