import { artByName } from '../../../../core/art/art';
import { areaAt, cellsIn, clipped, isOnMap } from '../../../../core/document/areas';
import { cellsOfPlaced, presetVariants } from '../../../../core/document/maps/presets';
import type { Area } from '../../../../core/document/model';
import { parseVariantName } from '../../../../core/document/tiles/variants';
import { attachesInFront } from '../../../../core/edits/maps/attach';
import { bigPresetAround, liesWhole } from '../../../../core/edits/maps/big-presets';
import type { BigPreset } from '../../../../core/edits/maps/big-presets';
import type { Builder } from '../../../../core/edits/maps/build/builder';
import { isPaintable } from '../../../../core/edits/maps/seams';
import { stampAt } from '../../../../core/edits/maps/stamps';
import type { Orientation } from '../../../../core/grid/cell-type';
import type { Grid } from '../../../../core/grid/grid';
import type { Raster } from '../../../../core/pixels/raster';
import type { Point } from '../../../../core/points';
import type { Gesture, Press } from '../../../canvas/gesture';
import { INK, stacked } from '../../../canvas/painter';
import type { Painter } from '../../../canvas/painter';
import type { Session } from '../../../session/session.svelte';
import type { CornerPatch, Draft } from '../brush.svelte';
import { buildGhost, currentBuilder, shownCells } from '../build/tool';
import type { MapEditor } from '../map-editor.svelte';
import { markerHighlight, markersPainter } from '../painters/annotations';
import {
  brushPreviewPainter,
  dotPainter,
  forbiddenPainter,
  seamHintPainter,
} from '../painters/cursor';
import { heldPointPainter } from '../painters/points';
import { socketPainter } from '../painters/sockets';
import { TilePreview } from '../painters/tile-preview';
import { zoneColor } from '../painters/zones';
import type { AttachTest } from '../scene/aim';
import type { Highlight } from '../scene/highlights';
import type { Ghost } from '../scene/level-view.svelte';
import type { NamedPlace } from '../scene/map-modules';
import { circlePainter } from '../shape/painter';
import { isAreaTool, isMarkerTool, isSeamTool } from '../tool-kinds';
import type { SeamTool } from '../tool-kinds';
import { areaUnderTip, stampCellAt } from './cell-shapes';
import { cornerShapesOn } from './corner-shapes';
import { sideNear, stopAt } from './drags';
import { fillFrom } from './fill';
import { pointNear } from './points';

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

export interface SolidCursor {
  readonly highlight: Highlight;
  /** The modules that it would place. */
  readonly named: readonly NamedPlace[];
}

/** Where the map's tool is aimed, and a picture of what it would do there. */
export class ToolCursor {
  /** In cells, with fractions. */
  point?: Point = $state.raw();
  /** Whether that is the keyboard's cursor. */
  isKeyed: boolean = $state(false);
  isShiftHeld: boolean = $state(false);
  isAltHeld: boolean = $state(false);
  private readonly preview = new TilePreview();

  private readonly grid: Grid = $derived.by(() => this.session.grid);

  /** Picking and inspecting go by the art that is seen, and painting by the ground. */
  private readonly index?: number = $derived.by(() => {
    const { point, mapEditor } = this;
    if (!point) return undefined;
    const looks = !this.isKeyed && (this.isAltHeld || mapEditor.tool === 'inspect');
    const cell = looks ? mapEditor.cellSeenAt(point) : this.grid.geometry.cellAt(point);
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

  private readonly fill?: string | Raster = $derived.by(() => {
    const { selection, tileset } = this.session;
    const tool = this.mapEditor.tool;
    if (tool === 'erase') return ERASING;
    if (tool === 'mask') return `${INK.dark}b0`;
    if (tool === 'zone')
      return `${zoneColor(this.mapEditor.brush.zone ? selection.map.zones.indexOf(this.mapEditor.brush.zone) : 0)}70`;
    const names = tool === 'preset' ? this.mapEditor.brush.names.slice(0, 1) : [];
    return artByName(tileset, names).at(0);
  });

  private readonly patch?: Area = $derived.by(() => {
    const { selection, preview } = this.session;
    const [tool, { map }, { cell }] = [this.mapEditor.tool, selection, this];
    if (!cell || this.mapEditor.shape !== 'fill' || !isAreaTool(tool)) return undefined;
    if (this.grid.cellCount > MOST_CELLS_TO_SHOW_FILL) return undefined;
    return fillFrom(map, preview.shown, cell, { tool, constrains: this.isShiftHeld });
  });

  private readonly builder: Builder = $derived.by(() => currentBuilder(this.session));

  readonly ghost?: Ghost = $derived.by(() => {
    const { tool, levels, refusal } = this.mapEditor;
    if (tool !== 'build' || refusal || !this.point) return undefined;
    return buildGhost(
      this.session,
      this.builder,
      this.point,
      levels.isIn3d ? levels.sight : undefined,
    );
  });

  readonly attaches?: AttachTest = $derived.by(() => {
    const { session, mapEditor } = this;
    const [{ choice }, cells] = [mapEditor.brush, shownCells(session)];
    if (mapEditor.tool !== 'preset' || this.isAltHeld || !choice || !cells) return undefined;
    return (places) => attachesInFront(session.rules, session.selection.map, cells, choice, places);
  });

  readonly painter?: Painter = $derived.by(() => {
    const { document } = this.session;
    if (this.mapEditor.tool === 'build') return undefined;
    if (this.mapEditor.brush.draft) return this.drafted(this.mapEditor.brush.draft);
    const tool = this.mapEditor.tool;
    if (tool === 'grey')
      return this.point && circlePainter(this.point, this.mapEditor.shaping.diameter);
    if (tool === 'points') return this.onPoints();
    if (isSeamTool(tool)) return this.point && this.onSeams(tool, this.point);
    if (tool === 'terrain') {
      const [{ point }, shapes] = [this, cornerShapesOn(this.session.selection.map)];
      return (
        point && this.onCorners(shapes.along({ from: point, to: point }, this.mapEditor.sizeInUse))
      );
    }
    const { cell } = this;
    if (!cell) return undefined;
    const tip = clipped(
      areaUnderTip(this.grid, [cell], this.mapEditor.sizeInUse),
      this.session.selection.map,
    );
    const frame = brushPreviewPainter(this.grid, tip);
    if (document.isBusy || this.isPicking) return frame;
    if (tool === 'stamp' && this.mapEditor.brush.stamp) return this.stamped(cell);
    if (tool !== 'mask' && !isOnMap(this.session.selection.map, cell)) return frame;
    if (isMarkerTool(tool)) return stacked(markersPainter([{ ...cell, kind: tool }]), frame);
    const { choice, footprint } = this.mapEditor.brush;
    if (tool === 'preset' && choice && footprint) {
      const { map } = this.session.selection;
      const big = bigPresetAround(map, choice, footprint, cell);
      const parts = this.preview.ofVariants(this.session.tileset, this.grid, this.partsOf(big));
      return stacked(
        brushPreviewPainter(this.grid, clipped(areaAt(big.cells), map), parts),
        liesWhole(map, big) ? undefined : forbiddenPainter(cell),
      );
    }
    return stacked(
      // Only tinted, since a patch may be the whole map.
      this.patch && brushPreviewPainter(this.grid, this.patch, `${INK.light}30`),
      this.filled(tip, this.fill),
      this.isRuledOut ? forbiddenPainter(cell) : undefined,
    );
  });

  /** The same in 3D, of the tools that act on whole cells. */
  readonly solid?: SolidCursor = $derived.by(() => {
    const { tool, brush, sizeInUse } = this.mapEditor;
    const { cell, grid } = this;
    const { map } = this.session.selection;
    const { draft, choice, footprint, stamp } = brush;
    const framed = (area: Area, color: string = INK.light): Highlight => ({
      spots: cellsIn(clipped(area, map)),
      color: draft?.erases || tool === 'erase' || this.isRuledOut ? INK.danger : color,
      isUrgent: true,
    });
    const placing = (named: readonly NamedPlace[], color?: string): SolidCursor => ({
      highlight: framed(areaAt(named.map(([place]) => place)), color),
      named: draft?.erases || this.isAltHeld ? [] : named,
    });
    if (draft?.area) return { highlight: framed(draft.area), named: [] };
    const stampCell = draft?.stampCell ?? cell;
    if (tool === 'stamp' && stamp && stampCell)
      return placing(
        stampAt(stamp, map, stampCellAt(grid, stamp, stampCell)).map((it) => [it, it.tiles[0]]),
      );
    if (!cell) return undefined;
    if (isMarkerTool(tool)) {
      const highlight = { ...markerHighlight({ ...cell, kind: tool }), color: INK.light };
      return { highlight, named: [] };
    }
    if (tool === 'preset' && choice && footprint) {
      const big = bigPresetAround(map, choice, footprint, cell);
      return placing(this.partsOf(big), liesWhole(map, big) ? undefined : INK.danger);
    }
    const tip = clipped(areaUnderTip(grid, [cell], sizeInUse), map);
    const name = tool === 'preset' && !this.session.document.isBusy ? brush.names.at(0) : undefined;
    return {
      highlight: framed(this.patch ?? tip),
      named: name && !this.isAltHeld ? cellsIn(tip).map((place) => [place, name]) : [],
    };
  });

  constructor(
    private readonly session: Session,
    private readonly mapEditor: MapEditor,
    private readonly inspector: () => CellInspector,
  ) {}

  /** A preview would stand where tall art is picked, and hide it. */
  private get isPicking(): boolean {
    return this.isAltHeld && !this.session.projection.fillsCell;
  }

  private get isRuledOut(): boolean {
    if (!this.target || this.mapEditor.brush.names.length === 0) return false;
    return this.mapEditor.brush.names
      .map(parseVariantName)
      .every(({ tileId, orientation }) => this.inspector().rulesOut(tileId, orientation));
  }

  private drafted({ erases, area, seams, corners, stampCell }: Draft): Painter | undefined {
    const { selection, socketLooks } = this.session;
    const isBig = this.mapEditor.tool === 'preset' && this.mapEditor.brush.footprint;
    const fill = isBig ? `${INK.light}30` : this.fill;
    if (corners) return this.onCorners(corners, erases);
    if (area) return this.filled(area, erases ? ERASING : fill);
    if (seams) {
      const look = socketLooks.get(selection.socket?.id ?? null);
      const lines = seams.map((seam) => this.grid.geometry.sideLine(seam));
      return erases || !look ? seamHintPainter(lines, INK.danger) : socketPainter(lines, look);
    }
    return stampCell && this.stamped(stampCell, erases);
  }

  private filled(area: Area, fill?: string | Raster): Painter {
    const { grid, preview, session } = this;
    const paint = typeof fill === 'object' ? preview.over(session.tileset, grid, area, fill) : fill;
    return brushPreviewPainter(grid, area, paint);
  }

  private stamped(cell: Point, erases: boolean = false): Painter | undefined {
    const { stamp } = this.mapEditor.brush;
    if (!stamp) return undefined;
    const { map } = this.session.selection;
    const presets = stampAt(stamp, map, stampCellAt(this.grid, stamp, cell));
    const fill = erases
      ? ERASING
      : this.preview.ofVariants(
          this.session.tileset,
          this.grid,
          presets.map((it) => [it, it.tiles[0]]),
        );
    return brushPreviewPainter(this.grid, clipped(areaAt(presets), map), fill);
  }

  /** Of the first tile that the preset allows. */
  private partsOf({ preset }: BigPreset): NamedPlace[] {
    const [{ variants }, { map }] = [this.session.rules, this.session.selection];
    const [first] = presetVariants(variants, preset);
    const parts = cellsOfPlaced(variants, map, preset, variants.list[first]);
    return parts.map(({ place, variant }) => [place, variant.name]);
  }

  private onCorners(patch: CornerPatch, erases: boolean = false): Painter | undefined {
    const { socket } = this.session.selection;
    return socket && patch.painter(erases ? ERASING : `${socket.color}70`);
  }

  private onPoints(): Painter | undefined {
    const { mesh } = this.session.selection.map;
    const index = this.mapEditor.heldPoint ?? (mesh && this.point && pointNear(mesh, this.point));
    return mesh && index !== undefined ? heldPointPainter(mesh, index) : undefined;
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
      dotPainter(stopAt(tool, this.grid, point), socket.color),
    );
  }
}
