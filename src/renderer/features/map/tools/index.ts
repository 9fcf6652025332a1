import type { Tool } from '../../../canvas/gesture';
import type { MapTool } from '../../../session/panes.svelte';
import { inspectTool } from '../../diagnostics/inspect/tool';
import { areaBrush } from './brushes';
import { markerBrush } from './markers';
import { picker } from './picker';
import { seamBrush } from './seam-brush';
import { selectTool, stampTool } from './select';

const MAP_TOOLS: Record<MapTool, Tool> = {
  preset: areaBrush('preset'),
  zone: areaBrush('zone'),
  mask: areaBrush('mask'),
  erase: areaBrush('erase'),
  road: seamBrush('road'),
  wall: seamBrush('wall'),
  select: selectTool,
  stamp: stampTool,
  inspect: inspectTool,
  entrance: markerBrush('entrance'),
  exit: markerBrush('exit'),
  waypoint: markerBrush('waypoint'),
};

/** Hands a press on the map to the tool in use. */
export const mapTool: Tool = (editor, press) => {
  editor.workspace.pointedCell = undefined;
  return (press.picks ? picker : MAP_TOOLS[editor.workspace.mapTool])(editor, press);
};
