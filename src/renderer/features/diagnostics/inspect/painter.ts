import type { Demand } from '../../../../core/diagnostics/demands';
import { frameCell, INK, sideOnScreen, strokeOutlined, traceBar } from '../../../canvas/painter';
import type { Painter } from '../../../canvas/painter';
import { explanationPainter } from '../explain/painter';
import type { Spot } from './inspector.svelte';

const SEAM_WIDTH = 8;

/** A frame round the cell or the seam that is being inspected, and marks on what is in the way. */
export function subjectPainter(spot: Spot, obstacles: readonly Demand[] = []): Painter {
  const markObstacles = explanationPainter(obstacles);
  return (pen, view) => {
    markObstacles(pen, view);
    if (!spot.side) return frameCell(pen, view, spot, INK.light, 2);
    traceBar(pen, sideOnScreen(view, { ...spot, side: spot.side }), SEAM_WIDTH - 2, 1);
    strokeOutlined(pen, INK.light, 2);
  };
}
