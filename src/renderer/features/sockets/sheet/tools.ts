import { edgePartsAt } from '../../../../core/document/tiles/edge-brush';
import type { EdgePart, Heading } from '../../../../core/document/tiles/edge-brush';
import { footprintOn, isBig } from '../../../../core/document/tiles/footprint';
import { switchesOf } from '../../../../core/document/tiles/tile-filters';
import { switchTiles } from '../../../../core/edits/subsets';
import { paintEdgeParts } from '../../../../core/edits/tiles/edges';
import { pasteMarkings } from '../../../../core/edits/tiles/markings';
import { updateTiles } from '../../../../core/edits/update';
import type { Point } from '../../../../core/points';
import { editingGesture, pointsAlong, samplingGesture } from '../../../canvas/gesture';
import type { Gesture, Press, Tool } from '../../../canvas/gesture';
import type { Session } from '../../../session/session.svelte';
import { isEdgeTool } from '../marking.svelte';
import type { Marking } from '../marking.svelte';
import { joinIntoBigTile, splitBigTile } from './big-tiles';
import { CELLS, SheetLayout } from './layout';
import type { SheetSpot } from './layout';

/** Finer than the shortest segment that the editor makes. */
const SAMPLE_STEP = CELLS / 32;
/** How far a drag goes before its heading is judged anew, so that jitter does not turn it. */
const HEADING_STEP = CELLS / 5;

/** `adds` is whether Ctrl or Shift is held. */
export function beginSheetGesture(
  marking: Marking,
  press: Press,
  adds: boolean,
): Gesture | undefined {
  const tool = marking.sheetTool;
  if (adds || tool === 'select') return select(marking.session, press, adds);
  if (tool === 'join') return joinOrSplit(marking.session, press);
  if (tool === 'stamp') return stamp(marking, press);
  if (tool === 'switch') return switchOnOrOff(marking, press);
  return (press.picks ? pickSocket : paintEdges)(marking, press);
}

export function partsUnderBrush(marking: Marking, spot: SheetSpot, heading?: Heading): EdgePart[] {
  const { sheetTool: shape, segments } = marking;
  if (!isEdgeTool(shape)) return [];
  const brush = { shape, segments, followsSymmetry: marking.followsSymmetry };
  return edgePartsAt(marking.session.tileset, spot.tile, brush, spot.point, heading);
}

function spotsAlong({ tileset }: Session, from: Point, to: Point): SheetSpot[] {
  const sheet = new SheetLayout(tileset);
  return pointsAlong(from, to, SAMPLE_STEP).flatMap((point) => sheet.spotAt(point) ?? []);
}

function idsAlong(session: Session, from: Point, to: Point): string[] {
  return [...new Set(spotsAlong(session, from, to).map(({ tile }) => tile.id))];
}

function spotAt({ tileset }: Session, point: Point): SheetSpot | undefined {
  return new SheetLayout(tileset).spotAt(point);
}

const paintEdges: Tool<Marking> = (marking, { point: start, erases }) => {
  const socket = erases ? null : marking.session.selection.socket?.id;
  if (socket === undefined) return undefined;
  let heading: Heading | undefined;
  let judgedAt = start;
  return editingGesture(
    marking.session,
    erases ? 'Clear sockets' : 'Mark sockets',
    start,
    (from, to) => {
      const [across, down] = [Math.abs(to.x - judgedAt.x), Math.abs(to.y - judgedAt.y)];
      if (Math.max(across, down) >= HEADING_STEP) {
        heading = across >= down ? 'level' : 'upright';
        judgedAt = to;
      }
      const edgeParts = new Map<string, EdgePart[]>();
      for (const spot of spotsAlong(marking.session, from, to)) {
        const { id } = spot.tile;
        edgeParts.set(id, [
          ...(edgeParts.get(id) ?? []),
          ...partsUnderBrush(marking, spot, heading),
        ]);
      }
      heading ??= 'unknown';
      return (set) =>
        updateTiles(set, edgeParts.keys(), (tile) =>
          paintEdgeParts(tile, edgeParts.get(tile.id)!, socket),
        );
    },
  );
};

const pickSocket: Tool<Marking> = (marking, press) =>
  samplingGesture(press.point, (point) => {
    const spot = spotAt(marking.session, point);
    if (!spot) return;
    const footprint = footprintOn(marking.session.tileset, spot.tile);
    const { side, index } = footprint.nearestSegment(spot.tile.edges, spot.point);
    const id = spot.tile.edges[side][index];
    if (id !== null) marking.session.selection.sockets.select(id);
  });

const stamp: Tool<Marking> = (marking, press) => {
  const { copied } = marking;
  if (press.erases) return undefined;
  if (press.picks || !copied) {
    const spot = spotAt(marking.session, press.point);
    if (spot) marking.copy(spot.tile);
    return undefined;
  }
  return editingGesture(
    marking.session,
    'Paste markings',
    press.point,
    (from, to) => (set) => pasteMarkings(set, idsAlong(marking.session, from, to), copied.markings),
  );
};

/** The first tile changes over, and the rest follow it. */
const switchOnOrOff: Tool<Marking> = (marking, { point, erases }) => {
  const { map } = marking.session.selection;
  const first = spotAt(marking.session, point);
  if (!first) return undefined;
  const state = erases || switchesOf(marking.session.tileset, map)(first.tile.id) ? 'off' : 'on';
  return editingGesture(
    marking.session,
    `Switch tiles ${state}`,
    point,
    (from, to) => (set) => switchTiles(set, map, idsAlong(marking.session, from, to), state),
  );
};

/** Makes one big tile of a rectangle. The right button splits one. */
function joinOrSplit(session: Session, press: Press): Gesture | undefined {
  if (press.erases) {
    const spot = spotAt(session, press.point);
    if (spot && isBig(spot.tile)) splitBigTile(session, spot.tile);
    return undefined;
  }
  const drag = select(session, press, false);
  let last = press.point;
  return {
    ...drag,
    spans: true,
    move: (point) => drag.move((last = point)),
    finish() {
      const ids = new SheetLayout(session.tileset)
        .tilesBetween(press.point, last)
        .map(({ id }) => id);
      if (ids.length > 1) joinIntoBigTile(session, ids);
    },
  };
}

/** Selects a rectangle. When adding, one that begins on a selected tile is taken out instead. */
function select(session: Session, press: Press, adds: boolean): Gesture {
  const { selection } = session;
  const sheet = new SheetLayout(session.tileset);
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
