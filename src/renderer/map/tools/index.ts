import type { Tool } from '../../canvas/gesture';
import { inspectTool } from '../../inspect/tool';
import type { MapTool } from '../../state/workspace.svelte';
import { mapEraser, markerBrush, presetBrush } from './brushes';
import { variantPicker } from './picker';

const MAP_TOOLS: Record<MapTool, Tool> = {
  preset: presetBrush,
  erase: mapEraser,
  inspect: inspectTool,
  entrance: markerBrush('entrance'),
  exit: markerBrush('exit'),
  waypoint: markerBrush('waypoint'),
};

/** Hands a press on the map to the tool in use. */
export const mapTool: Tool = (editor, press) => {
  editor.workspace.pointedCell = undefined;
  return (press.picks ? variantPicker : MAP_TOOLS[editor.workspace.mapTool])(editor, press);
};
