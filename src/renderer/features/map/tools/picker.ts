import { zoneAt } from '../../../../core/document/areas';
import { parseVariantName } from '../../../../core/document/names';
import type { Variant } from '../../../../core/document/variants';
import { seamAt } from '../../../../core/edits/seams';
import { contains, indexAt, samePoint } from '../../../../core/points';
import type { Point } from '../../../../core/points';
import { samplingGesture } from '../../../canvas/gesture';
import type { Tool } from '../../../canvas/gesture';
import { floorPoint } from '../../../canvas/painter';
import type { Editor } from '../../../session/session.svelte';
import { isSeamTool } from '../map-editor.svelte';
import { sideNear } from './drags';

/** Takes up what is under the pointer, of the kind that the tool in hand paints. */
export const picker: Tool = (editor, press) =>
  samplingGesture(press.point, (point) => {
    const tool = editor.workspace.mapTool;
    if (isSeamTool(tool)) pickSocket(editor, point);
    else if (tool === 'zone') pickZone(editor, floorPoint(point));
    else pickTiles(editor, floorPoint(point));
  });

function pickSocket(editor: Editor, point: Point): void {
  const { map, sockets } = editor.selection;
  const seam = sideNear(map, point);
  if (!seam) return;
  const edge = variantAt(editor, seam)?.edges[seam.side];
  const socket = seamAt(map, seam)?.socket ?? edge?.[edge.length >> 1].socket;
  if (socket) sockets.select(socket);
}

function pickZone({ selection, steering }: Editor, cell: Point): void {
  const zone = zoneAt(selection.map, cell);
  if (zone) steering.chooseZone(zone.id);
}

function pickTiles(editor: Editor, cell: Point): void {
  const { selection, steering, workspace } = editor;
  const variant = variantAt(editor, cell);
  if (variant) {
    selection.selectTile(variant.tileId);
    selection.selectOrientation(variant.orientation);
  }
  if (workspace.mapTool !== 'preset') return;
  const preset = selection.map.presets.find((other) => samePoint(other, cell));
  if (preset && preset.tiles.length > 1) {
    selection.selectTiles(preset.tiles.map((name) => parseVariantName(name).tileId));
  }
  if (variant || preset) steering.chooseTag(preset?.tag);
}

function variantAt({ preview: { shown } }: Editor, cell: Point): Variant | undefined {
  if (!shown || !contains(shown.layout, cell)) return undefined;
  return shown.variants[shown.layout.cells[indexAt(shown.layout, cell)]];
}
