import { countCells } from '../../../../core/document/areas';
import type { PresetChoice } from '../../../../core/edits/maps/areas';
import { namePreset, termsOf } from '../../../../core/rules/terms';
import type { Terms } from '../../../../core/rules/terms';
import { counted } from '../../../../core/words';
import type { MapEditor } from '../map-editor.svelte';
import { isAreaTool } from '../tool-kinds';
import type { BrushShape } from '../tool-kinds';

const MOST_TILES_NAMED = 3;
const SHAPE_HINTS: Record<BrushShape, string> = {
  freehand: 'Click or drag',
  line: 'Drag a line',
  rectangle: 'Drag a rectangle',
  ellipse: 'Drag an ellipse',
  fill: 'Click a patch',
};

/** Short enough for a line, however many tiles it has. */
export function describeChoice(choice: PresetChoice, terms: Terms): string {
  return namePreset({ x: 0, y: 0, ...choice }, terms, MOST_TILES_NAMED);
}

/** What a click on the map does, in a line. */
export function toolHint(editor: MapEditor): string {
  if (editor.refusal) return editor.refusal;
  return [actionOf(editor), shiftOf(editor)].filter(Boolean).join(' ');
}

function actionOf(editor: MapEditor): string {
  const { selection, source } = editor.session;
  const terms = termsOf(source);
  const tool = editor.tool;
  const opening = SHAPE_HINTS[editor.shapeInUse];
  switch (tool) {
    case 'preset':
      return editor.brush.choice
        ? `${opening} to paint ${describeChoice(editor.brush.choice, terms)} as a preset.`
        : '';
    case 'build':
      return buildingOf(editor);
    case 'zone':
      if (editor.brush.zone?.where) {
        const { id, where } = editor.brush.zone;
        return where.place
          ? `“${id}” follows the ${where.place.replace('-', ' ')} of “${where.layer}”.`
          : `“${id}” lies wherever “${where.layer}” has a tile tagged “${where.tag}”.`;
      }
      return editor.brush.zone
        ? `${opening} to add cells to “${editor.brush.zone.id}”. The right button takes them out.`
        : `${opening} to make a zone, which has its own ${terms.tile}s and weights.`;
    case 'grey':
      return editor.shaping.field?.shape === 'picture'
        ? 'Drag to paint the field. The right button paints the opposite grey.'
        : 'No painted field is chosen. Choose one under Shape.';
    case 'mask':
      return `${opening} to cut cells out, with their presets and markers. The right button brings the cells back.`;
    case 'erase':
      return `${opening} to erase ${terms.tile === 'tile' ? 'presets, markers and painted seams' : 'presets and markers'}.`;
    case 'terrain':
      return selection.socket
        ? `${opening} to paint ${selection.socket.id} on corners. The tiles round them follow.`
        : 'Terrain is made of sockets, and this tileset has none.';
    case 'road':
    case 'wall':
      if (!selection.socket)
        return 'Roads and walls are made of sockets, and this tileset has none.';
      return tool === 'road'
        ? `Drag from cell to cell: each seam that you cross must carry ${selection.socket.id}.`
        : `Drag along the grid’s lines: each seam that you follow must carry ${selection.socket.id}.`;
    case 'select':
      return editor.brush.selected.length > 0
        ? `${counted(countCells(editor.brush.selected), 'cell')} selected. Shift adds, the right button takes away, and Esc clears.`
        : 'Drag to select cells, and then reroll, pin or copy them.';
    case 'stamp':
      return editor.brush.stamp
        ? 'Click to place the stamp as presets, on this map or another.'
        : 'There is no stamp yet. Select a piece of the map, and copy or save it as one.';
    case 'points':
      return 'Drag a point to reshape the quads round it. Or press Enter on one, and use the arrows.';
    case 'inspect':
      return `Click a cell${terms.tile === 'tile' ? ' or a seam' : ''} to see what may stand there, and why.`;
    default:
      return `Click to place ${tool === 'waypoint' ? 'a' : 'the'} ${tool}.`;
  }
}

function buildingOf({ levels }: MapEditor): string {
  if (!levels.isIn3d) return 'Click a level to add a block there, and right-click to remove one.';
  if (levels.blockLevel !== undefined)
    return `Enter adds a block at level ${levels.blockLevel}, and Delete removes one. Shift+Page Up goes back on top.`;
  return levels.sight && !levels.pointer
    ? 'Enter adds a block on top, and Delete removes one. Page Up and Page Down choose a level.'
    : 'Click to add a block, and right-click to remove one. Right-drag looks round.';
}

function shiftOf({ tool: mapTool, shape }: MapEditor): string | undefined {
  if (shape !== 'fill' || !isAreaTool(mapTool)) return undefined;
  return mapTool === 'preset'
    ? 'With Shift it spreads until it meets other presets.'
    : 'With Shift it spreads over one terrain.';
}
