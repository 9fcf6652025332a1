/** The map's tools, and what kind each is. */

import { MARKER_KINDS } from '../../../core/document/model';
import type { MarkerKind } from '../../../core/document/model';

/** The tools that cover cells. */
export type AreaTool = 'preset' | 'zone' | 'mask' | 'erase';
/** A road is dragged from cell to cell, and a wall along the grid's lines. */
export type SeamTool = 'road' | 'wall';
export type MapTool =
  | AreaTool
  | SeamTool
  | 'build'
  | 'terrain'
  | 'grey'
  | 'points'
  | 'select'
  | 'stamp'
  | 'inspect'
  | MarkerKind;
export type BrushShape = 'freehand' | 'line' | 'rectangle' | 'ellipse' | 'fill';

export const SEAM_TOOLS: readonly SeamTool[] = ['road', 'wall'];
export const BRUSH_SHAPES: readonly BrushShape[] = [
  'freehand',
  'line',
  'rectangle',
  'ellipse',
  'fill',
];
export const LARGEST_BRUSH = 32;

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
  if (tool === 'terrain') return shape !== 'fill';
  return isAreaTool(tool) || (isSeamTool(tool) && shape !== 'fill' && shape !== 'ellipse');
}

export function paintsSockets(tool: MapTool): boolean {
  return tool === 'terrain' || isSeamTool(tool);
}
