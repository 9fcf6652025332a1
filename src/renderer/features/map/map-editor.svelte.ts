import { MARKER_KINDS } from '../../../core/document/model';
import type { MarkerKind } from '../../../core/document/model';
import type {
  AreaTool,
  BrushShape,
  MapTool,
  SeamTool,
  Workspace,
} from '../../session/panes.svelte';

export const SEAM_TOOLS: readonly SeamTool[] = ['road', 'wall'];
export const BRUSH_SHAPES: readonly BrushShape[] = ['freehand', 'line', 'rectangle', 'fill'];

export function isAreaTool(tool: MapTool): tool is AreaTool {
  return tool === 'preset' || tool === 'zone' || tool === 'mask' || tool === 'erase';
}

export function isSeamTool(tool: MapTool): tool is SeamTool {
  return SEAM_TOOLS.some((other) => other === tool);
}

export function isMarkerTool(tool: MapTool): tool is MarkerKind {
  return MARKER_KINDS.some((other) => other === tool);
}

export function hasShape(tool: MapTool, shape: BrushShape): boolean {
  return isAreaTool(tool) || (isSeamTool(tool) && shape !== 'fill');
}

/** A tool that lacks the chosen shape works freehand. */
export function shapeInUse({ mapTool, brushShape }: Workspace): BrushShape {
  return hasShape(mapTool, brushShape) ? brushShape : 'freehand';
}
