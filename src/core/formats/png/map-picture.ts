/** A map as pixels, with the editor's overlays. */
import { Composition } from '../../art/compose';
import { markerBadge } from '../../art/marker-badges';
import { DEAD_END_COLOR, walkShapes } from '../../art/walk-shapes';
import { findViolations } from '../../checker/violations';
import type { MapLayer, Tileset } from '../../document/model';
import { projectionOf } from '../../document/projection';
import type { Projection } from '../../document/projection';
import { offsetLine } from '../../grid/geometry';
import type { CellSide, Grid } from '../../grid/grid';
import { gridOf } from '../../grid/grids';
import { fromHex } from '../../pixels/color';
import type { Color } from '../../pixels/color';
import { fillConvex } from '../../pixels/convex';
import { drawRect } from '../../pixels/drawing';
import { pixelAt } from '../../pixels/raster';
import type { Raster } from '../../pixels/raster';
import { DerivedRasters } from '../../pixels/raster-caches';
import { line } from '../../points';
import type { Point, Rect, Size } from '../../points';
import { cellsOfWindow } from '../../rules/overlapping/foreign-windows';
import type { Rules } from '../../rules/rules';
import { stackedLayer } from '../../rules/stacking';
import { tileModelOf } from '../../rules/tile-model';
import { findReachability } from '../../walks/reachability';
import { variantCells } from '../export/exporter';
import type { ExportOptions, FilledMap } from '../export/exporter';
import { layMap } from './compose-map';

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
  const composition = new Composition(tileset, map, scale);
  const { picture } = composition;
  layMap(composition, tileset, map, shown);
  if (overlays.length === 0) return picture;

  const cells = layouts.map((layout) => variantCells(rules.variants, layout));
  const painters = drawn.map(
    (at) => new OverlayPainter(composition, rules, stackedLayer(rules, map, at, cells), cells[at]),
  );
  // The top layer's view holds those below it, and so the walks of the whole stack.
  const top = painters.at(-1)!;
  if (overlays.includes('reachability')) top.reachability(projectionOf(tileset));
  if (overlays.includes('violations')) painters.forEach((painter) => painter.violations());
  if (overlays.includes('markers')) top.markers();
  return picture;
}

class OverlayPainter {
  private readonly grid: Grid;
  private readonly shortSide: number;

  constructor(
    private readonly composition: Composition,
    private readonly rules: Rules,
    private readonly map: MapLayer,
    private readonly cells: Int32Array,
  ) {
    this.grid = gridOf(map);
    this.shortSide = Math.min(composition.unit.width, composition.unit.height);
  }

  reachability(projection: Projection): void {
    const { rules, map, cells, grid } = this;
    const found = findReachability(rules.variants.list, map, cells);
    const shapeAt = walkShapes(rules.variants.list, map, cells, found);
    const clipped = new DerivedRasters((shape) => projection.clipped(shape));
    this.composition.lay((cell) => {
      const shape = shapeAt(cell);
      return shape && (projection.fillsCell ? shape : clipped.of(shape));
    });
    if (this.shortSide >= SMALLEST_MARKED_CELL) {
      for (const cell of found.deadEnds) {
        this.fill(this.middleOf(grid.placeOf(cell), this.pixels(1 / 4)), fromHex(DEAD_END_COLOR));
      }
    }
    this.route(found.route);
  }

  violations(): void {
    const { rules, map, cells, grid, composition } = this;
    const foreign = tileModelOf(rules, map).foreignWindows(map, cells);
    for (const cell of new Set(foreign.flatMap((window) => cellsOfWindow(map, window)))) {
      const corners = grid.geometry.polygon(grid.placeOf(cell));
      fillConvex(
        composition.picture,
        corners.map((it) => composition.toPixels(it)),
        DANGER_TINT,
      );
    }
    for (const { cell, side } of findViolations(rules, map, cells)) {
      fillConvex(composition.picture, this.barAlong({ ...grid.placeOf(cell), side }), DANGER);
    }
  }

  markers(): void {
    for (const marker of this.map.markers) {
      this.lay(marker, markerBadge(marker.kind, this.pixels(3 / 4)));
    }
  }

  private route(cells: readonly number[]): void {
    const { grid } = this;
    const width = this.pixels(1 / 8);
    for (const [at, cell] of cells.entries()) {
      // After a jump or a wrapped edge, the line starts afresh.
      const isNear = grid.cellType.sides.some(
        (side) =>
          !grid.isOnOutline(cell, side) && grid.neighbour(cell, side)!.cell === cells[at - 1],
      );
      const [from, to] = [isNear ? cells[at - 1] : cell, cell].map((it) =>
        this.middleOf(grid.placeOf(it), width),
      );
      for (const corner of line(from, to)) this.fill({ ...corner, width, height: width }, ROUTE);
    }
  }

  /** A share of a cell's side, and never nothing. */
  private pixels(share: number): number {
    return Math.max(1, Math.round(this.shortSide * share));
  }

  private middleOf(cell: Point, width: number, height: number = width): Rect {
    const { x, y } = this.composition.toPixels(this.grid.geometry.centre(cell));
    return { x: Math.floor(x - width / 2), y: Math.floor(y - height / 2), width, height };
  }

  private barAlong(seam: CellSide): Point[] {
    const [from, to] = [0, 1].map((along) =>
      this.composition.toPixels(this.grid.geometry.pointOn(seam, along)),
    );
    const [outer, inner] = [1, -1].map((it) => offsetLine({ from, to }, it * this.pixels(1 / 12)));
    return [outer.from, outer.to, inner.to, inner.from];
  }

  private lay(cell: Point, image: Raster): void {
    const place = this.middleOf(cell, image.width, image.height);
    drawRect(this.composition.picture, place, (x, y) => pixelAt(image, x - place.x, y - place.y));
  }

  private fill(rect: Rect, color: Color): void {
    drawRect(this.composition.picture, rect, () => color);
  }
}
