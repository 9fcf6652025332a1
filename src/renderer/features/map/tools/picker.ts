import { zoneAt } from '../../../../core/document/areas';
import { parseVariantName } from '../../../../core/document/tiles/variants';
import type { Variant } from '../../../../core/document/tiles/variants';
import { bigPresets } from '../../../../core/edits/maps/big-presets';
import { seamAt } from '../../../../core/edits/maps/seams';
import type { CellSide } from '../../../../core/grid/grid';
import { gridOf } from '../../../../core/grid/grids';
import { samePoint } from '../../../../core/points';
import type { Point } from '../../../../core/points';
import { samplingGesture } from '../../../canvas/gesture';
import type { Tool } from '../../../canvas/gesture';
import type { Session } from '../../../session/session.svelte';
import type { MapEditor } from '../map-editor.svelte';
import { isSeamTool } from '../tool-kinds';
import { sideNear } from './drags';

/** Picks what is under the pointer, of the kind that the active tool paints. */
export const picker: Tool<MapEditor> = (editor, press) =>
  samplingGesture(press.point, (point) => {
    const { tool, session } = editor;
    const { geometry } = gridOf(session.selection.map);
    if (isSeamTool(tool)) pickSocket(session, sideNear(geometry, point));
    else if (tool === 'terrain') pickTerrain(session, point);
    else if (tool === 'zone') pickZone(editor, geometry.placeAt(point));
    else pickTiles(editor, press.isKeyed ? geometry.cellAt(point) : editor.cellSeenAt(point));
  });

function pickSocket(session: Session, seam?: CellSide): void {
  const { map, sockets } = session.selection;
  if (!seam) return;
  const edge = variantAt(session, seam)?.edges[seam.side];
  const socket = seamAt(map, seam)?.socket ?? edge?.[edge.length >> 1].socket;
  if (socket) sockets.select(socket);
}

function pickTerrain(session: Session, point: Point): void {
  const { geometry, cellType } = gridOf(session.selection.map);
  const near = geometry.nearestSide(point);
  const edge = variantAt(session, near)?.edges[near.side];
  const { along } = cellType.seenFrom(near.side, geometry.toTile(near, point));
  const socket = edge?.at(along < 0.5 ? 0 : -1)?.socket;
  if (socket) session.selection.sockets.select(socket);
}

function pickZone(editor: MapEditor, cell: Point): void {
  const { selection, preview } = editor.session;
  const zone = zoneAt(preview.shown?.map ?? selection.map, cell);
  if (zone) editor.brush.chooseZone(zone.id);
}

function pickTiles(editor: MapEditor, cell?: Point): void {
  if (!cell) return;
  const { selection } = editor.session;
  const variant = variantAt(editor.session, cell);
  if (variant) {
    selection.selectTile(variant.tileId);
    selection.selectOrientation(variant.orientation);
  }
  if (editor.tool !== 'preset') return;
  const preset =
    selection.map.presets.find((other) => samePoint(other, cell)) ??
    bigPresets(editor.session.rules.variants, selection.map).find(({ cells }) =>
      cells.some((other) => samePoint(other, cell)),
    )?.preset;
  if (preset && preset.tiles.length > 1) {
    selection.selectTiles(preset.tiles.map((name) => parseVariantName(name).tileId));
  }
  if (variant || preset) editor.brush.chooseTag(preset?.tag);
}

function variantAt({ preview: { shown } }: Session, cell: Point): Variant | undefined {
  const grid = shown && gridOf(shown.map);
  if (!grid?.contains(cell)) return undefined;
  return shown?.variants[shown.layout.cells[grid.indexOf(cell)]];
}
