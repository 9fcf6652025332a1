/** A map as pixels, with the editor's overlays. */
import { Composition } from '../../art/maps/compose';
import { markerBadge } from '../../art/maps/marker-badges';
import { scenePicture } from '../../art/maps/scene-picture';
import { DEAD_END_COLOR, walkShapes } from '../../art/maps/walk-shapes';
import { findViolations } from '../../checker/violations';
import type { Layout } from '../../document/maps/layout';
import type { MapLayer, MapSpec, Tileset } from '../../document/model';
import { levelHeightOf } from '../../document/tiles/module-space';
import { projectionOf } from '../../document/tiles/projection';
import type { Grid } from '../../grid/grid';
import { gridOf } from '../../grid/grids';
import { stackedLayer } from '../../layers/stacking';
import { fromHex } from '../../pixels/color';
import { fillConvex } from '../../pixels/convex';
import { drawRect } from '../../pixels/drawing';
import { pixelAt } from '../../pixels/raster';
import type { Raster } from '../../pixels/raster';
import { line } from '../../points';
import { cellsOfWindow } from '../../rules/overlapping/foreign-windows';
import type { Rules } from '../../rules/rules';
import { tileModelOf } from '../../rules/tile-model';
import { findReachability } from '../../walks/reachability';
import { variantCells } from '../export/exporter';
import type { ExportOptions, FilledMap } from '../export/exporter';
import { layMap } from './compose-map';
import { FlatCanvas, SceneCanvas } from './overlay-canvas';
import type { OverlayCanvas } from './overlay-canvas';
import { sceneViewOf } from './scene-view';

export function drawMap(
  tileset: Tileset,
  rules: Rules,
  { map, layouts }: FilledMap,
  options: ExportOptions,
): Raster {
  const drawn = [...map.layers.keys()].filter((index) => !map.layers[index].hidden);
  const shown = drawn.map((index) => layouts[index]);
  const canvas = canvasOf(tileset, map, shown, options);
  const { overlays } = options;
  if (overlays.length === 0) return canvas.picture;

  const cells = layouts.map((layout) => variantCells(rules.variants, layout));
  const painters = drawn.map(
    (at) => new OverlayPainter(canvas, rules, stackedLayer(rules, map, at, cells), cells[at]),
  );
  // The top layer's view holds those below it, and so the walks of the whole stack.
  const top = painters.at(-1)!;
  if (overlays.includes('reachability')) top.reachability();
  if (overlays.includes('violations')) painters.forEach((painter) => painter.violations());
  if (overlays.includes('markers')) top.markers();
  return canvas.picture;
}

function canvasOf(
  tileset: Tileset,
  map: MapSpec,
  layouts: readonly Layout[],
  options: ExportOptions,
): OverlayCanvas {
  const view = sceneViewOf(map, options);
  if (view) {
    const { picture, camera } = scenePicture(tileset, map, layouts, view);
    return new SceneCanvas(picture, camera, gridOf(map), levelHeightOf(tileset));
  }
  const composition = new Composition(tileset, map, options.scale);
  layMap(composition, tileset, map, layouts);
  return new FlatCanvas(composition, projectionOf(tileset));
}

const DANGER = fromHex('#ff4757');
const DANGER_TINT = fromHex('#ff475766');
const ROUTE = fromHex('#ffffff');
/** Dead ends are not marked in cells smaller than this. */
const SMALLEST_MARKED_CELL = 7;

class OverlayPainter {
  private readonly grid: Grid;

  constructor(
    private readonly canvas: OverlayCanvas,
    private readonly rules: Rules,
    private readonly map: MapLayer,
    private readonly cells: Int32Array,
  ) {
    this.grid = gridOf(map);
  }

  reachability(): void {
    const { rules, map, cells, grid, canvas } = this;
    const found = findReachability(rules.variants.list, map, cells);
    canvas.showRegions(found, walkShapes(rules.variants.list, map, cells, found));
    if (canvas.cellSide >= SMALLEST_MARKED_CELL) {
      for (const cell of found.deadEnds)
        canvas.fill(
          canvas.middleOf(grid.placeOf(cell), canvas.pixels(1 / 4)),
          fromHex(DEAD_END_COLOR),
        );
    }
    this.route(found.route);
  }

  violations(): void {
    const { rules, map, cells, grid, canvas } = this;
    const foreign = tileModelOf(rules, map).foreignWindows(map, cells);
    for (const cell of new Set(foreign.flatMap((window) => cellsOfWindow(map, window))))
      fillConvex(canvas.picture, canvas.outlineOf(grid.placeOf(cell)), DANGER_TINT);
    for (const { cell, side } of findViolations(rules, map, cells))
      fillConvex(canvas.picture, canvas.seamShape({ ...grid.placeOf(cell), side }), DANGER);
  }

  markers(): void {
    const { canvas } = this;
    for (const marker of this.map.markers) {
      const badge = markerBadge(marker.kind, canvas.pixels(3 / 4));
      const place = canvas.middleOf(marker, badge.width);
      drawRect(canvas.picture, place, (x, y) => pixelAt(badge, x - place.x, y - place.y));
    }
  }

  private route(cells: readonly number[]): void {
    const { grid, canvas } = this;
    const width = canvas.pixels(1 / 8);
    for (const [at, cell] of cells.entries()) {
      // After a jump or a wrapped edge, the line starts afresh.
      const isNear = canvas.joinedSides.some(
        (side) =>
          !grid.isOnOutline(cell, side) && grid.neighbour(cell, side)!.cell === cells[at - 1],
      );
      const [from, to] = [isNear ? cells[at - 1] : cell, cell].map((it) =>
        canvas.middleOf(grid.placeOf(it), width),
      );
      for (const corner of line(from, to)) canvas.fill({ ...corner, width, height: width }, ROUTE);
    }
  }
}
