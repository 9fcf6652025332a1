/** The points of a mesh, while they can be dragged. */
import { MeshGrid } from '../../../../core/grid/mesh/mesh-grid';
import { countPoints } from '../../../../core/grid/quad-mesh';
import type { QuadMesh } from '../../../../core/grid/quad-mesh';
import {
  areVisible,
  cellSize,
  fillWith,
  INK,
  strokeOutlined,
  strokeWith,
  toScreen,
  traceCircle,
} from '../../../canvas/painter';
import type { Painter } from '../../../canvas/painter';

const SMALLEST_DOTTED_CELL = 14;
const HANDLE = 4;

export function pointsPainter(mesh: QuadMesh): Painter {
  const { geometry } = MeshGrid.of(mesh);
  return (pen, view) => {
    if (cellSize(view) < SMALLEST_DOTTED_CELL) return;
    pen.beginPath();
    for (let index = 0; index < countPoints(mesh); index++) {
      const { x, y } = toScreen(view, geometry.pointAt(index));
      if (areVisible(view, [{ x, y }])) pen.rect(x - HANDLE / 2, y - HANDLE / 2, HANDLE, HANDLE);
    }
    strokeWith(pen, INK.dark, 2);
    fillWith(pen, INK.light);
  };
}

/** The one that is being dragged, or that a press would take. */
export function heldPointPainter(mesh: QuadMesh, index: number): Painter {
  const point = MeshGrid.of(mesh).geometry.pointAt(index);
  return (pen, view) => {
    traceCircle(pen, toScreen(view, point), 5);
    fillWith(pen, INK.preset);
    strokeOutlined(pen, INK.light, 2);
  };
}
