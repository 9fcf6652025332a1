/** What the voxel tools do between a press and its release, whichever view is pressed. */
import { setVoxels } from '../../../core/edits/tiles/voxels';
import type { VoxelModel } from '../../../core/models/model';
import { brushed, colorOfVoxel } from '../../../core/models/voxel-brush';
import type { VoxelAction, VoxelAim } from '../../../core/models/voxel-brush';
import { CLEAR } from '../../../core/pixels/color';
import type { Point } from '../../../core/points';
import { pointsAlong } from '../../canvas/gesture';
import type { Gesture, Press } from '../../canvas/gesture';
import type { VoxelEditor } from './voxel-editor.svelte';

const LABELS: Record<VoxelAction, string> = {
  add: 'Add voxels',
  remove: 'Remove voxels',
  paint: 'Paint voxels',
};

/** A gesture over voxels, and not over points of a view. */
interface VoxelStroke extends Pick<Gesture, 'spans' | 'finish' | 'cancel'> {
  /** Takes what has been passed since the last call, in order. */
  extend(aims: readonly VoxelAim[]): void;
}

/**
 * The whole gesture is one undo step.
 * `aimAt` is given the model as it was at the press, so that a drag neither climbs what it has
 * added nor digs through what it has removed. `step` is a fraction of a voxel, in the view's units.
 */
export function voxelGesture(
  editor: VoxelEditor,
  press: Press,
  aimAt: (model: VoxelModel, point: Point) => VoxelAim | undefined,
  step: number,
): Gesture | undefined {
  const { model } = editor;
  const first = model && aimAt(model, press.point);
  if (!first) return undefined;
  const action = press.picks ? 'pick' : press.erases ? 'remove' : editor.tool;
  const stroke = action === 'pick' ? picking(editor) : brushing(editor, action, first);
  let last = press.point;
  const move = (point: Point): void => {
    stroke.extend(pointsAlong(last, point, step).flatMap((at) => aimAt(model, at) ?? []));
    last = point;
  };
  const ending = (end: () => void) => (): void => {
    editor.retrace = undefined;
    end();
  };
  editor.retrace = () => move(last);
  move(last);
  return {
    spans: stroke.spans,
    move,
    finish: ending(stroke.finish),
    cancel: ending(stroke.cancel),
  };
}

function picking(editor: VoxelEditor): VoxelStroke {
  return {
    extend(aims) {
      const colors = aims.map(({ voxel }) => colorOfVoxel(editor.model!, voxel));
      editor.color = colors.findLast((color) => color !== CLEAR) ?? editor.color;
    },
    finish: () => {},
    cancel: () => {},
  };
}

function brushing(editor: VoxelEditor, action: VoxelAction, first: VoxelAim): VoxelStroke {
  const { session, color } = editor;
  const [before, { id }, start] = [session.tileset, session.selection.tile!, editor.model!];
  const spans = editor.brush === 'box';
  const transaction = session.document.begin(LABELS[action]);
  let model = start;
  let lastKey = '';

  function isNew(aim: VoxelAim): boolean {
    const [key, previous] = [JSON.stringify(aim), lastKey];
    lastKey = key;
    return key !== previous;
  }

  function apply(aims: readonly VoxelAim[]): void {
    const boxes = aims.flatMap((aim) => editor.reach(start, action, first, aim));
    if (spans) editor.dragged = boxes;
    const next = brushed(spans ? start : model, boxes, action, color);
    if (next === model) return;
    transaction.apply(() => (next === start ? before : setVoxels(before, id, next)));
    model = next;
  }

  function end(how: 'commit' | 'cancel'): void {
    editor.dragged = undefined;
    // A box that has shrunk to nothing leaves no step.
    transaction[model === start ? 'cancel' : how]();
  }

  return {
    spans,
    extend(passed) {
      const aims = (spans ? passed.slice(-1) : passed).filter(isNew);
      if (aims.length > 0) session.notices.attempt(() => apply(aims), 'edit');
    },
    finish: () => end('commit'),
    cancel: () => end('cancel'),
  };
}
