import type { Tile } from '../../../../core/document/model';
import { groupPassages, walkableSegments } from '../../../../core/document/passages';
import { samePlace } from '../../../../core/document/segments';
import type { SegmentPlace } from '../../../../core/document/segments';
import { closeSegments, joinSegments, splitSegments } from '../../../../core/edits/passages';
import type { Point } from '../../../../core/points';
import { editingGesture, pointsAlong } from '../../../canvas/gesture';
import type { Gesture, Press } from '../../../canvas/gesture';
import { SocketRing } from '../../../canvas/socket-ring';
import type { Session } from '../../../session/session.svelte';
import type { Marking } from '../marking.svelte';

/** The middle of the tile belongs to no segment, so that a drag can cross it. */
const DEPTH = 0.3;
/** In CSS pixels. */
const SAMPLE_STEP = 4;

/** Joins segments by a drag from one to another, or by a click on each. */
export class PassageTool {
  /** The segment that a line is being drawn from. */
  pending?: SegmentPlace = $state.raw();

  constructor(
    private readonly session: Session,
    private readonly marking: Marking,
  ) {}

  /** The walkable segment at a point of the tile's canvas. */
  segmentAt(point: Point): SegmentPlace | undefined {
    const { selection, tileset, cellType } = this.session;
    const { tile } = selection;
    if (!tile) return undefined;
    const ring = new SocketRing(tileset, tile);
    const place = ring.segmentAt(this.marking.tileView.view, point);
    if (!place || ring.depthOf(place.side, point) > DEPTH) return undefined;
    return walkableSegments(cellType, tile, tileset.sockets).find((other) =>
      samePlace(other, place),
    );
  }

  begin({ point, erases }: Press): Gesture | undefined {
    const { tile } = this.session.selection;
    const clicked = this.pending;
    this.pending = undefined;
    if (!tile) return undefined;
    return erases ? this.part(tile, point) : this.join(tile, point, clicked);
  }

  private join(tile: Tile, start: Point, clicked?: SegmentPlace): Gesture | undefined {
    const first = this.segmentAt(start);
    if (!first) return undefined;
    const before = this.session.tileset;
    const ring = new SocketRing(before, tile);
    const transaction = this.session.document.begin('Join passages');
    let swept = distinct([clicked ?? first, first]);
    let last = start;
    const move = (point: Point): void => {
      // Over the art only the end of the drag counts; on the ring, all that it passes.
      const onRing = this.trail(last, point).filter((at) => !ring.encloses(at));
      swept = distinct([...swept, ...onRing.map((at) => this.segmentAt(at))]);
      last = point;
      const places = distinct([...swept, this.segmentAt(point)]);
      this.pending = places.length === 1 ? first : undefined;
      transaction.apply(() => joinSegments(before, tile.id, places));
    };
    move(start);
    return {
      move,
      finish: () => {
        transaction.commit();
        const end = this.segmentAt(last);
        if (clicked || !end) this.pending = undefined;
      },
      cancel: () => {
        transaction.cancel();
        this.pending = undefined;
      },
    };
  }

  /** A joined segment becomes a dead end, a dead end is closed, and a closed one is opened. */
  private part(tile: Tile, start: Point): Gesture {
    const first = this.segmentAt(start);
    const { groups } = groupPassages(this.session.cellType, tile, this.session.tileset.sockets);
    const closes = groups.some(
      (group) => group.length === 1 && first && samePlace(group[0], first),
    );
    const [label, edit] = closes
      ? ['Close passage', closeSegments]
      : ['Part passages', splitSegments];
    return editingGesture(this.session, label, start, (from, to) => {
      const places = distinct(this.trail(from, to).map((at) => this.segmentAt(at)));
      return (tileset) => edit(tileset, tile.id, places);
    });
  }

  private trail(from: Point, to: Point): Point[] {
    return pointsAlong(from, to, SAMPLE_STEP / this.marking.tileView.view.cell.width);
  }
}

function distinct(places: readonly (SegmentPlace | undefined)[]): SegmentPlace[] {
  return places
    .filter((place) => place !== undefined)
    .filter((place, index, all) => all.findIndex((other) => samePlace(other, place)) === index);
}
