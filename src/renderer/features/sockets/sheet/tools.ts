import { dabsAt } from '../../../../core/document/dabs';
import type { Dab, Heading } from '../../../../core/document/dabs';
import { nearestSegment } from '../../../../core/document/segments';
import { switchesOf } from '../../../../core/document/subsets';
import { withDabs } from '../../../../core/edits/edges';
import { pasteMarkings } from '../../../../core/edits/markings';
import { switchTiles } from '../../../../core/edits/subsets';
import { updateTiles } from '../../../../core/edits/update';
import type { Point } from '../../../../core/points';
import { editingGesture, samplingGesture } from '../../../canvas/gesture';
import type { Gesture, Press, Tool } from '../../../canvas/gesture';
import type { Editor } from '../../../session/session.svelte';
import { isEdgeTool } from '../marking.svelte';
import { copyMarkings } from './commands';
import { CELLS, SheetLayout } from './layout';
import type { SheetSpot } from './layout';
import { pointsAlong } from './trail';

/** Finer than the shortest segment that the editor makes. */
const SAMPLE_STEP = CELLS / 32;
/** How far a drag goes before its heading is judged anew, so that a tremor does not turn it. */
const HEADING_STEP = CELLS / 5;

/** `adds` is whether Ctrl or Shift is held. */
export function beginSheetGesture(
  editor: Editor,
  press: Press,
  adds: boolean,
): Gesture | undefined {
  const tool = editor.workspace.marking.sheetTool;
  if (adds || tool === 'select') return select(editor, press, adds);
  if (tool === 'stamp') return stamp(editor, press);
  if (tool === 'switch') return switchOnOrOff(editor, press);
  return (press.picks ? pickSocket : paintEdges)(editor, press);
}

export function dabsUnderBrush({ workspace }: Editor, spot: SheetSpot, heading?: Heading): Dab[] {
  const { sheetTool: shape, segments } = workspace.marking;
  if (!isEdgeTool(shape)) return [];
  const brush = { shape, segments, followsSymmetry: workspace.followsSymmetry };
  return dabsAt(spot.tile, brush, spot.point, heading);
}

function spotsAlong({ tileset }: Editor, from: Point, to: Point): SheetSpot[] {
  const sheet = new SheetLayout(tileset);
  return pointsAlong(from, to, SAMPLE_STEP).flatMap((point) => sheet.spotAt(point) ?? []);
}

function idsAlong(editor: Editor, from: Point, to: Point): string[] {
  return [...new Set(spotsAlong(editor, from, to).map(({ tile }) => tile.id))];
}

function spotAt({ tileset }: Editor, point: Point): SheetSpot | undefined {
  return new SheetLayout(tileset).spotAt(point);
}

const paintEdges: Tool = (editor, { point: start, erases }) => {
  const socket = erases ? null : editor.selection.socket?.id;
  if (socket === undefined) return undefined;
  let heading: Heading | undefined;
  let judgedAt = start;
  return editingGesture(editor, erases ? 'Clear sockets' : 'Mark sockets', start, (from, to) => {
    const [across, down] = [Math.abs(to.x - judgedAt.x), Math.abs(to.y - judgedAt.y)];
    if (Math.max(across, down) >= HEADING_STEP) {
      heading = across >= down ? 'level' : 'upright';
      judgedAt = to;
    }
    const dabs = new Map<string, Dab[]>();
    for (const spot of spotsAlong(editor, from, to)) {
      const { id } = spot.tile;
      dabs.set(id, [...(dabs.get(id) ?? []), ...dabsUnderBrush(editor, spot, heading)]);
    }
    heading ??= 'unknown';
    return (set) =>
      updateTiles(set, dabs.keys(), (tile) => withDabs(tile, dabs.get(tile.id)!, socket));
  });
};

const pickSocket: Tool = (editor, press) =>
  samplingGesture(press.point, (point) => {
    const spot = spotAt(editor, point);
    if (!spot) return;
    const { side, index } = nearestSegment(spot.tile, spot.point);
    const id = spot.tile.edges[side][index];
    if (id !== null) editor.selection.sockets.select(id);
  });

const stamp: Tool = (editor, press) => {
  const { copied } = editor.workspace.marking;
  if (press.erases) return undefined;
  if (press.picks || !copied) {
    const spot = spotAt(editor, press.point);
    if (spot) copyMarkings(editor, spot.tile);
    return undefined;
  }
  return editingGesture(
    editor,
    'Paste markings',
    press.point,
    (from, to) => (set) => pasteMarkings(set, idsAlong(editor, from, to), copied.markings),
  );
};

/** The first tile changes over, and the rest follow it. */
const switchOnOrOff: Tool = (editor, { point, erases }) => {
  const { map } = editor.selection;
  const first = spotAt(editor, point);
  if (!first) return undefined;
  const state = erases || switchesOf(editor.tileset, map)(first.tile.id) ? 'off' : 'on';
  return editingGesture(
    editor,
    `Switch tiles ${state}`,
    point,
    (from, to) => (set) => switchTiles(set, map, idsAlong(editor, from, to), state),
  );
};

/** Selects a rectangle. When adding, one that begins on a selected tile is taken out instead. */
function select(editor: Editor, press: Press, adds: boolean): Gesture {
  const { selection } = editor;
  const sheet = new SheetLayout(editor.tileset);
  const [before, shown] = [selection.chosenIds, selection.tile?.id];
  const first = sheet.spotAt(press.point)?.tile.id;
  const removes = press.erases || (adds && before.some((id) => id === first));
  const move = (point: Point): void => {
    const spanned = new Set(sheet.tilesBetween(press.point, point).map(({ id }) => id));
    if (removes) selection.selectTiles(before.filter((id) => !spanned.has(id)));
    else selection.selectTiles([...(adds ? before : []), ...spanned], first);
  };
  move(press.point);
  return { move, finish: () => {}, cancel: () => selection.selectTiles(before, shown) };
}
