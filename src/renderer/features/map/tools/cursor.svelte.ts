import { artByName } from '../../../../core/art/art';
import { areaAt, boundsOf, clipped, isOnMap, shifted } from '../../../../core/document/areas';
import type { Area } from '../../../../core/document/model';
import { parseVariantName } from '../../../../core/document/variants';
import { bigPresetAround, liesWhole } from '../../../../core/edits/big-presets';
import { isPaintable } from '../../../../core/edits/seams';
import { stampCorner } from '../../../../core/edits/stamps';
import { cornerBounds } from '../../../../core/edits/terrain';
import type { Orientation } from '../../../../core/grid/cell-type';
import type { Grid } from '../../../../core/grid/grid';
import { gridOf } from '../../../../core/grid/grids';
import type { Point } from '../../../../core/points';
import type { Gesture, Press } from '../../../canvas/gesture';
import { INK, stacked, toCanvas } from '../../../canvas/painter';
import type { Painter } from '../../../canvas/painter';
import type { Session } from '../../../session/session.svelte';
import type { Draft } from '../brush.svelte';
import { isAreaTool, isMarkerTool, isSeamTool } from '../map-editor.svelte';
import type { MapEditor, SeamTool } from '../map-editor.svelte';
import { markersPainter } from '../painters/annotations';
import {
  bigTilePainter,
  brushPreviewPainter,
  dotPainter,
  forbiddenPainter,
  seamHintPainter,
  stampPreview,
} from '../painters/cursor';
import { socketPainter } from '../painters/sockets';
import { zoneColor } from '../painters/zones';
import { areaUnderTip, sideNear, stopAt } from './drags';
import { fillFrom } from './fill';
import { amongCorners } from './terrain-brush';
import { circlePainter } from '../shape/painter';

/** On a larger map, finding the patch at each move would make the pointer lag. */
const MOST_CELLS_TO_SHOW_FILL = 256 * 256;
const ERASING = `${INK.danger}55`;

/** What the map needs of the inspector, which knows what may stand in a cell. */
export interface CellInspector {
  /** What is being inspected, if anything. */
  readonly spot?: Point;
  begin(press: Press): Gesture | undefined;
  hover(cell?: Point): void;
  rulesOut(tileId: string, orientation?: Orientation): boolean;
}

/** Where the map's tool is aimed, and a picture of what it would do there. */
export class ToolCursor {
  /** In cells, with fractions. */
  point?: Point = $state.raw();
  isShiftHeld: boolean = $state(false);

  private readonly grid: Grid = $derived.by(() => gridOf(this.session.selection.map));

  private readonly index?: number = $derived.by(() => {
    const cell = this.point && this.grid.geometry.cellAt(this.point);
    return cell && this.grid.indexOf(cell);
  });

  /** The same object for as long as the pointer stays in one cell. */
  readonly cell?: Point = $derived.by(() =>
    this.index === undefined ? undefined : this.grid.placeOf(this.index),
  );

  /** The cell in which the preset brush is about to paint. */
  readonly target?: Point = $derived.by(() => {
    const { document, selection } = this.session;
    const { cell } = this;
    const isReady = this.mapEditor.tool === 'preset' && !document.isBusy;
    if (!isReady || !cell) return undefined;
    const { choice, footprint } = this.mapEditor.brush;
    const target =
      choice && footprint ? bigPresetAround(selection.map, choice, footprint, cell).preset : cell;
    return isOnMap(selection.map, target) ? target : undefined;
  });

  private readonly fill?: string | OffscreenCanvas = $derived.by(() => {
    const { selection, tileset } = this.session;
    const tool = this.mapEditor.tool;
    if (tool === 'erase') return ERASING;
    if (tool === 'mask') return `${INK.dark}b0`;
    if (tool === 'zone')
      return `${zoneColor(this.mapEditor.brush.zone ? selection.map.zones.indexOf(this.mapEditor.brush.zone) : 0)}70`;
    const art =
      tool === 'preset' && artByName(tileset, this.mapEditor.brush.names.slice(0, 1)).at(0);
    return art ? toCanvas(art) : undefined;
  });

  private readonly stampAt?: (corner: Point) => Painter = $derived.by(() => {
    const { stamp } = this.mapEditor.brush;
    return stamp && stampPreview(this.session.tileset, stamp);
  });

  private readonly patch?: Area = $derived.by(() => {
    const { selection, preview } = this.session;
    const [tool, { map }, { cell }] = [this.mapEditor.tool, selection, this];
    if (!cell || this.mapEditor.shape !== 'fill' || !isAreaTool(tool)) return undefined;
    if (this.grid.cellCount > MOST_CELLS_TO_SHOW_FILL) return undefined;
    return fillFrom(map, preview.shown, cell, { tool, constrains: this.isShiftHeld });
  });

  readonly painter?: Painter = $derived.by(() => {
    const { document } = this.session;
    if (this.mapEditor.brush.draft) return this.drafted(this.mapEditor.brush.draft);
    const tool = this.mapEditor.tool;
    if (tool === 'grey')
      return this.point && circlePainter(this.point, this.mapEditor.shaping.diameter);
    if (isSeamTool(tool)) return this.point && this.onSeams(tool, this.point);
    if (tool === 'terrain') {
      const corner = this.point && this.grid.geometry.placeAt(amongCorners(this.point));
      return corner && this.onCorners(areaUnderTip([corner], this.mapEditor.sizeInUse));
    }
    const { cell } = this;
    if (!cell) return undefined;
    const tip = clipped(areaUnderTip([cell], this.mapEditor.sizeInUse), this.session.selection.map);
    const frame = brushPreviewPainter(this.grid, tip);
    if (document.isBusy) return frame;
    if (tool === 'stamp' && this.mapEditor.brush.stamp)
      return this.stampAt?.(stampCorner(this.mapEditor.brush.stamp, cell));
    if (tool !== 'mask' && !isOnMap(this.session.selection.map, cell)) return frame;
    if (isMarkerTool(tool)) return stacked(markersPainter([{ ...cell, kind: tool }]), frame);
    const { choice, footprint } = this.mapEditor.brush;
    if (tool === 'preset' && choice && footprint) {
      const { map } = this.session.selection;
      const big = bigPresetAround(map, choice, footprint, cell);
      const { x, y } = boundsOf(areaAt(footprint));
      return stacked(
        typeof this.fill === 'object'
          ? bigTilePainter(this.fill, this.session.tileset.tileSize, {
              x: big.preset.x + x,
              y: big.preset.y + y,
            })
          : undefined,
        brushPreviewPainter(this.grid, clipped(areaAt(big.cells), map)),
        liesWhole(map, big) ? undefined : forbiddenPainter(cell),
      );
    }
    return stacked(
      // Only tinted, since a patch may be the whole map.
      this.patch && brushPreviewPainter(this.grid, this.patch, `${INK.light}30`),
      brushPreviewPainter(this.grid, tip, this.fill),
      this.isRuledOut ? forbiddenPainter(cell) : undefined,
    );
  });

  constructor(
    private readonly session: Session,
    private readonly mapEditor: MapEditor,
    private readonly inspector: () => CellInspector,
  ) {}

  private get isRuledOut(): boolean {
    if (!this.target || this.mapEditor.brush.names.length === 0) return false;
    return this.mapEditor.brush.names
      .map(parseVariantName)
      .every(({ tileId, orientation }) => this.inspector().rulesOut(tileId, orientation));
  }

  private drafted({ erases, area, seams, corner }: Draft): Painter | undefined {
    const { selection, socketLooks } = this.session;
    const isBig = this.mapEditor.tool === 'preset' && this.mapEditor.brush.footprint;
    const fill = isBig ? `${INK.light}30` : this.fill;
    if (area && this.mapEditor.tool === 'terrain') return this.onCorners(area, erases);
    if (area) return brushPreviewPainter(this.grid, area, erases ? ERASING : fill);
    if (seams) {
      const look = socketLooks.get(selection.socket?.id ?? null);
      const lines = seams.map((seam) => this.grid.geometry.sideLine(seam));
      return erases || !look ? seamHintPainter(lines, INK.danger) : socketPainter(lines, look);
    }
    if (!corner || !this.mapEditor.brush.stamp) return undefined;
    return erases
      ? brushPreviewPainter(
          this.grid,
          shifted(areaAt(this.mapEditor.brush.stamp.presets), corner),
          ERASING,
        )
      : this.stampAt?.(corner);
  }

  private onCorners(area: Area, erases: boolean = false): Painter | undefined {
    const { map, socket } = this.session.selection;
    if (!socket) return undefined;
    const bounds = cornerBounds(map);
    const paint = brushPreviewPainter(
      gridOf(bounds),
      clipped(area, bounds),
      erases ? ERASING : `${socket.color}70`,
    );
    return (pen, view) => {
      pen.translate(-view.cell.width / 2, -view.cell.height / 2);
      paint(pen, view);
      pen.translate(view.cell.width / 2, view.cell.height / 2);
    };
  }

  private onSeams(tool: SeamTool, point: Point): Painter | undefined {
    const { map, socket } = this.session.selection;
    const { geometry } = this.grid;
    const nearest = sideNear(geometry, point);
    if (!socket || !nearest || !isPaintable(map, nearest)) return undefined;
    return stacked(
      this.session.document.isBusy
        ? undefined
        : seamHintPainter([geometry.sideLine(nearest)], INK.light),
      dotPainter(stopAt(tool, geometry, point), socket.color),
    );
  }
}
