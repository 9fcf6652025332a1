import { withPointMoved } from '../../../../core/edits/maps/tiling';
import { updateMap } from '../../../../core/edits/update';
import { lengthOf } from '../../../../core/grid/geometry';
import type { MeshGeometry } from '../../../../core/grid/mesh/mesh-geometry';
import { MeshGrid } from '../../../../core/grid/mesh/mesh-grid';
import type { QuadMesh } from '../../../../core/grid/quad-mesh';
import { sameSize } from '../../../../core/points';
import type { Point } from '../../../../core/points';
import type { Tool } from '../../../canvas/gesture';
import type { MapEditor } from '../map-editor.svelte';

/** In cells: how near to a point a press takes it, and how far an arrow key moves it. */
const REACH = 0.75;
const KEY_STEP = 0.05;

/** The index of the point that a press would take. */
export function pointNear(mesh: QuadMesh, to: Point): number | undefined {
  const { geometry } = MeshGrid.of(mesh);
  const index = geometry.nearestPoint(to);
  return lengthOf({ from: geometry.pointAt(index), to }) <= REACH ? index : undefined;
}

/** Drags a point of the mesh, as far as it can go without folding a quad. The art follows at once. */
export const pointTool: Tool<MapEditor> = (editor, press) => {
  const { selection, document, notices } = editor.session;
  const { id, mesh } = selection.wholeMap;
  const index = mesh && pointNear(mesh, press.point);
  if (index === undefined) return undefined;
  const geometry = (): MeshGeometry => MeshGrid.of(selection.wholeMap.mesh!).geometry;
  const held = geometry().pointAt(index);
  // The point does not jump to the pointer, and so a click changes nothing.
  const grip = { x: held.x - press.point.x, y: held.y - press.point.y };
  const transaction = document.begin('Move point');
  editor.heldPoint = index;

  function moveTo({ x, y }: Point): void {
    const { origin, unit, extent } = geometry();
    const to = { x: origin.x + x * unit, y: origin.y + y * unit };
    notices.attempt(
      () => transaction.apply((set) => updateMap(set, id, (it) => withPointMoved(it, index!, to))),
      'edit',
    );
    // Fitting the new outline would take the map from under the pointer.
    if (!sameSize(extent, geometry().extent)) editor.camera.hold();
  }

  function end(how: 'commit' | 'cancel'): void {
    editor.heldPoint = undefined;
    transaction[how]();
  }

  return {
    spans: true,
    move: ({ x, y }) => moveTo({ x: x + grip.x, y: y + grip.y }),
    nudge(direction) {
      const { x, y } = geometry().pointAt(index);
      moveTo({ x: x + KEY_STEP * direction.x, y: y + KEY_STEP * direction.y });
      return geometry().pointAt(index);
    },
    finish: () => end('commit'),
    cancel: () => end('cancel'),
  };
};
