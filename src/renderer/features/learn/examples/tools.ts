import { areaAt, clipped } from '../../../../core/document/areas';
import type { Area } from '../../../../core/document/model';
import { variantName } from '../../../../core/document/tiles/variants';
import { paintExample } from '../../../../core/edits/examples';
import { toggleBadPair } from '../../../../core/learn/analyze-examples';
import type { Point } from '../../../../core/points';
import { editingGesture, samplingGesture } from '../../../canvas/gesture';
import type { Gesture, Press } from '../../../canvas/gesture';
import type { Edit } from '../../../session/document.svelte';
import { areaBetween } from '../../map/tools/cell-shapes';
import type { PatternSelection } from '../patterns/pattern-selection.svelte';
import { airOf } from './air';
import type { ExampleCells } from './example-cells';
import type { ExampleEditor } from './example-editor.svelte';

export function beginExampleGesture(
  editor: ExampleEditor,
  board: ExampleCells,
  press: Press,
): Gesture | undefined {
  // In 3D the brush is aimed in front of the module that the other buttons mean.
  const hit =
    editor.levels.cut === undefined && editor.tool === 'paint' ? press.sight?.hit : undefined;
  if (hit && (press.picks || press.erases)) {
    const onHit = { ...press, point: board.grid.geometry.centre(hit.cell), sight: undefined };
    return void beginExampleGesture(editor, board, onHit)?.finish();
  }
  if (press.picks) return pick(editor.patternSelection, board, press);
  return editor.tool === 'ban' ? ban(editor, board, press) : paint(editor, board, press);
}

function pick(patternSelection: PatternSelection, board: ExampleCells, press: Press): Gesture {
  const { selection } = patternSelection.session;
  return samplingGesture(press.point, (point) => {
    const place = board.grid.geometry.placeAt(point);
    const variant = board.variantAt(place);
    if (variant) selection.selectTile(variant.tileId, variant.orientation);
    patternSelection.chooseRound(board.example, place);
  });
}

/** The right button only ever lifts a ban. */
function ban(editor: ExampleEditor, board: ExampleCells, press: Press): undefined {
  const pair = board.seamNear(press.point, press.sight)?.pair;
  if (!pair) return;
  const isBad = editor.isBad(pair);
  if (press.erases && !isBad) return;
  editor.session.edit(isBad ? 'Lift ban' : 'Ban pair', (set) => toggleBadPair(set, pair));
}

function paint(editor: ExampleEditor, board: ExampleCells, press: Press): Gesture | undefined {
  const { session } = editor;
  const { selection } = session;
  const { example } = board;
  const { geometry } = board.grid;
  const { shape } = editor;
  const erases = press.erases || editor.tool === 'erase';
  const name = erases
    ? airOf(session.tileset)
    : variantName(selection.tile!.id, selection.orientation);
  const label = erases ? 'Erase from the example' : 'Paint the example';
  const start = geometry.placeAt(press.point);
  const covering =
    (area: Area): Edit =>
    (set) =>
      paintExample(set, example.id, area, name);

  if (shape === 'fill') return void session.edit(label, covering(board.patchAt(start)));
  if (shape === 'freehand' && !session.isSlowToLearn) {
    return editingGesture(session, label, press.point, (from, to) =>
      covering(areaAt(geometry.placesAlong(from, to))),
    );
  }
  const transaction = session.document.begin(label);
  const path = [start];
  const areaTo = (point: Point, constrains?: boolean): Area => {
    if (shape !== 'freehand')
      return areaBetween(board.grid, { shape, from: press.point, to: point, constrains });
    path.push(...geometry.placesAlong(geometry.centre(path[path.length - 1]), point).slice(1));
    return areaAt(path);
  };
  const move = (point: Point, constrains?: boolean): void => {
    editor.draft = { area: clipped(areaTo(point, constrains), example), erases };
  };
  move(press.point, press.constrains);
  return {
    spans: shape !== 'freehand',
    move,
    cancel() {
      editor.draft = undefined;
      transaction.cancel();
    },
    finish() {
      transaction.apply(covering(editor.draft!.area));
      editor.draft = undefined;
      transaction.commit();
    },
  };
}
