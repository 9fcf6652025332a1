import { artByName } from '../../../../core/art/art';
import { areaAt, isOnMap, shifted } from '../../../../core/document/areas';
import type { Area } from '../../../../core/document/model';
import { parseVariantName } from '../../../../core/document/names';
import { isPaintable } from '../../../../core/edits/seams';
import { stampCorner } from '../../../../core/edits/stamps';
import { contains, indexAt, pointAt } from '../../../../core/points';
import type { Point } from '../../../../core/points';
import { toCanvas } from '../../../canvas/bitmap';
import { floorPoint, INK, stacked } from '../../../canvas/painter';
import type { Painter } from '../../../canvas/painter';
import type { SeamTool } from '../../../session/panes.svelte';
import type { Editor } from '../../../session/session.svelte';
import type { Draft } from '../brush.svelte';
import { isAreaTool, isMarkerTool, isSeamTool } from '../map-editor.svelte';
import { markersPainter } from '../painters/anchors';
import {
  coverPainter,
  dotPainter,
  refusalPainter,
  seamHintPainter,
  stampGhost,
} from '../painters/cursor';
import { socketPainter } from '../painters/sockets';
import { zoneColor } from '../painters/zone-looks';
import { sideNear, stopAt } from './drags';
import { fillFrom } from './fill';

/** On a larger map, finding the patch at each move would make the pointer lag. */
const MOST_CELLS_TO_SHOW_FILL = 256 * 256;
const ERASING = `${INK.danger}55`;

/** Where the map's tool is aimed, and a picture of what it would do there. */
export class ToolCursor {
  /** In cells, with fractions. */
  point?: Point = $state.raw();
  isShiftHeld: boolean = $state(false);

  private readonly index?: number = $derived.by(() => {
    const { map } = this.editor.selection;
    const cell = this.point && floorPoint(this.point);
    return cell && contains(map, cell) ? indexAt(map, cell) : undefined;
  });

  /** The same object for as long as the pointer stays in one cell. */
  readonly cell?: Point = $derived.by(() =>
    this.index === undefined ? undefined : pointAt(this.editor.selection.map, this.index),
  );

  /** The cell in which the preset brush is about to paint. */
  readonly target?: Point = $derived.by(() => {
    const { workspace, document, selection } = this.editor;
    const { cell } = this;
    const isReady = workspace.mapTool === 'preset' && !document.isBusy;
    return isReady && cell && isOnMap(selection.map, cell) ? cell : undefined;
  });

  private readonly coat?: string | OffscreenCanvas = $derived.by(() => {
    const { workspace, steering, selection, tileset } = this.editor;
    const tool = workspace.mapTool;
    if (tool === 'erase') return ERASING;
    if (tool === 'mask') return `${INK.dark}b0`;
    if (tool === 'zone')
      return `${zoneColor(steering.zone ? selection.map.zones.indexOf(steering.zone) : 0)}70`;
    const art = tool === 'preset' && artByName(tileset, steering.names.slice(0, 1)).at(0);
    return art ? toCanvas(art) : undefined;
  });

  private readonly ghost?: (corner: Point) => Painter = $derived.by(() => {
    const { stamp } = this.editor.steering;
    return stamp && stampGhost(this.editor.tileset, stamp);
  });

  private readonly patch?: Area = $derived.by(() => {
    const { workspace, selection, preview } = this.editor;
    const [tool, { map }, { cell }] = [workspace.mapTool, selection, this];
    if (!cell || workspace.brushShape !== 'fill' || !isAreaTool(tool)) return undefined;
    if (map.width * map.height > MOST_CELLS_TO_SHOW_FILL) return undefined;
    return fillFrom(map, preview.shown, cell, { tool, constrains: this.isShiftHeld });
  });

  readonly painter?: Painter = $derived.by(() => {
    const { steering, workspace, document } = this.editor;
    if (steering.draft) return this.drafted(steering.draft);
    const tool = workspace.mapTool;
    if (isSeamTool(tool)) return this.point && this.onSeams(tool, this.point);
    const { cell } = this;
    if (!cell) return undefined;
    const frame = coverPainter(areaAt([cell]));
    if (document.isBusy) return frame;
    if (tool === 'stamp' && steering.stamp) return this.ghost?.(stampCorner(steering.stamp, cell));
    if (tool !== 'mask' && !isOnMap(this.editor.selection.map, cell)) return frame;
    if (isMarkerTool(tool)) return stacked(markersPainter([{ ...cell, kind: tool }]), frame);
    return stacked(
      // Only tinted, since a patch may be the whole map.
      this.patch && coverPainter(this.patch, `${INK.light}30`),
      coverPainter(areaAt([cell]), this.coat),
      this.isRuledOut ? refusalPainter(cell) : undefined,
    );
  });

  constructor(private readonly editor: Editor) {}

  private get isRuledOut(): boolean {
    const { inspector, steering } = this.editor;
    if (!this.target || steering.names.length === 0) return false;
    return steering.names
      .map(parseVariantName)
      .every(({ tileId, orientation }) => inspector.rulesOut(tileId, orientation));
  }

  private drafted({ erases, area, seams, corner }: Draft): Painter | undefined {
    const { steering, selection, socketLooks } = this.editor;
    if (area) return coverPainter(area, erases ? ERASING : this.coat);
    if (seams) {
      const look = socketLooks.get(selection.socket?.id ?? null);
      return erases || !look ? seamHintPainter(seams, INK.danger) : socketPainter(seams, look);
    }
    if (!corner || !steering.stamp) return undefined;
    return erases
      ? coverPainter(shifted(areaAt(steering.stamp.presets), corner), ERASING)
      : this.ghost?.(corner);
  }

  private onSeams(tool: SeamTool, point: Point): Painter | undefined {
    const { map, socket } = this.editor.selection;
    const nearest = sideNear(map, point);
    if (!socket || !nearest || !isPaintable(map, nearest)) return undefined;
    const { x, y } = stopAt(tool, map, point);
    return stacked(
      this.editor.document.isBusy ? undefined : seamHintPainter([nearest], INK.light),
      dotPainter(tool === 'road' ? { x: x + 0.5, y: y + 0.5 } : { x, y }, socket.color),
    );
  }
}
