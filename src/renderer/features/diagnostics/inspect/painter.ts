import type { Demand } from '../../../../core/diagnostics/demands';
import { cellBox, frameBox, INK } from '../../../canvas/painter';
import type { Painter } from '../../../canvas/painter';
import { explanationPainter } from '../explain/painter';
import type { Spot } from './inspector.svelte';

const SEAM_WIDTH = 8;

/** A frame round the cell or the seam that is being inspected, and marks on what is in the way. */
export function subjectPainter(spot: Spot, obstacles: readonly Demand[] = []): Painter {
  const markObstacles = explanationPainter(obstacles);
  return (pen, view) => {
    markObstacles(pen, view);
    const { x, y, width, height } = cellBox(view, spot);
    const half = SEAM_WIDTH / 2;
    const boxes = {
      cell: { x: x - 2, y: y - 2, width: width + 4, height: height + 4 },
      north: { x, y: y - half, width, height: SEAM_WIDTH },
      east: { x: x + width - half, y, width: SEAM_WIDTH, height },
      south: { x, y: y + height - half, width, height: SEAM_WIDTH },
      west: { x: x - half, y, width: SEAM_WIDTH, height },
    };
    frameBox(pen, boxes[spot.side ?? 'cell'], INK.light, 2);
  };
}
