import type { Gesture, Press, Tool } from '../../../canvas/gesture';
import { nearLevel, offSheet } from '../../../canvas/level-points';
import { buildTool } from '../build/tool';
import type { MapEditor } from '../map-editor.svelte';
import type { MapTool } from '../tool-kinds';
import { areaBrush } from './brushes';
import type { CellInspector } from './cursor.svelte';
import { greyBrush } from './grey-brush';
import { markerBrush } from './markers';
import { picker } from './picker';
import { pointTool } from './points';
import { seamBrush } from './seam-brush';
import { selectTool, stampTool } from './select';
import { terrainBrush } from './terrain-brush';

const MAP_TOOLS: Record<Exclude<MapTool, 'inspect'>, Tool<MapEditor>> = {
  preset: areaBrush('preset'),
  zone: areaBrush('zone'),
  mask: areaBrush('mask'),
  erase: areaBrush('erase'),
  build: buildTool,
  terrain: terrainBrush,
  road: seamBrush('road'),
  wall: seamBrush('wall'),
  grey: greyBrush,
  points: pointTool,
  select: selectTool,
  stamp: stampTool,
  entrance: markerBrush('entrance'),
  exit: markerBrush('exit'),
  waypoint: markerBrush('waypoint'),
};

/** Hands a press on the map to the tool in use. */
export function beginMapGesture(
  editor: MapEditor,
  inspector: CellInspector,
  press: Press,
): Gesture | undefined {
  editor.pointedCell = undefined;
  if (press.picks) return picker(editor, press);
  if (editor.refusal) return void editor.session.notices.show('warning', editor.refusal, 'edit');
  if (editor.tool === 'inspect') return inspector.begin(press);
  const gesture = MAP_TOOLS[editor.tool](editor, press);
  const { grid } = editor.session;
  if (!gesture || grid.levels === 1) return gesture;
  // Seen from above, the next level lies just beside this one.
  const { level } = offSheet(grid, press.point);
  return {
    ...gesture,
    move: (to, constrains) => gesture.move(nearLevel(grid, to, level), constrains),
  };
}
