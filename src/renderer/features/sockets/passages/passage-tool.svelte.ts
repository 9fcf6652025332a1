import { on } from 'svelte/events';
import type { Tile } from '../../../../core/document/model';
import { groupPassages } from '../../../../core/document/tiles/passages';
import { samePlace } from '../../../../core/document/tiles/segments';
import type { SegmentPlace } from '../../../../core/document/tiles/segments';
import { closeSegments, joinSegments, splitSegments } from '../../../../core/edits/tiles/passages';
import type { Point } from '../../../../core/points';
import { editingGesture, pointsAlong } from '../../../canvas/gesture';
import type { Gesture, Press } from '../../../canvas/gesture';
import type { Session } from '../../../session/session.svelte';

/** What a passage ends in: a walkable segment, or the patches of an opening. */
export type PassageEnd = readonly SegmentPlace[];

/** Where the ends are on a canvas. */
export interface EndLayout {
  /** How far apart the points of a drag are looked at. */
  readonly step: number;
  endAt(point: Point): PassageEnd | undefined;
  /** Whether a drag takes in an end there by passing over it. Elsewhere it must stop on one. */
  isSwept(point: Point): boolean;
}

/** Joins ends by a drag from one to another, or by a click on each. Make it while a component is set up. */
export class PassageTool {
  /** The end that a line is being drawn from. */
  pending?: PassageEnd = $state.raw();

  constructor(private readonly session: Session) {
    const id = $derived(session.selection.tile?.id);
    const edges = $derived(session.selection.tile?.edges);
    $effect(() => {
      void [id, edges];
      this.pending = undefined;
      return on(window, 'keydown', ({ key }) => {
        if (key === 'Escape') this.pending = undefined;
      });
    });
  }

  begin({ point, erases }: Press, layout: EndLayout): Gesture | undefined {
    const { tile } = this.session.selection;
    const clicked = this.pending;
    this.pending = undefined;
    if (!tile) return undefined;
    return erases ? this.part(tile, layout, point) : this.join(tile, layout, point, clicked);
  }

  private join(
    tile: Tile,
    layout: EndLayout,
    start: Point,
    clicked?: PassageEnd,
  ): Gesture | undefined {
    const first = layout.endAt(start);
    if (!first) return undefined;
    const before = this.session.tileset;
    const transaction = this.session.document.begin('Join passages');
    let swept = distinct([clicked ?? first, first]);
    let last = start;
    const move = (point: Point): void => {
      const passed = pointsAlong(last, point, layout.step).filter((at) => layout.isSwept(at));
      swept = distinct([...swept, ...passed.map((at) => layout.endAt(at))]);
      last = point;
      const ends = distinct([...swept, layout.endAt(point)]);
      this.pending = ends.length === 1 ? first : undefined;
      transaction.apply(() =>
        ends.length === 1 ? before : joinSegments(before, tile.id, ends.flat()),
      );
    };
    move(start);
    return {
      move,
      finish: () => {
        transaction.commit();
        if (clicked || !layout.endAt(last)) this.pending = undefined;
      },
      cancel: () => {
        transaction.cancel();
        this.pending = undefined;
      },
    };
  }

  /** A joined end becomes a dead end, a dead end is closed, and a closed one is opened. */
  private part(tile: Tile, layout: EndLayout, start: Point): Gesture {
    const first = layout.endAt(start);
    const { groups } = groupPassages(this.session.cellType, tile, this.session.tileset.sockets);
    const closes = groups.some(
      (group) => group.length === first?.length && samePlace(group[0], first[0]),
    );
    const label = closes ? 'Close passage' : 'Part passages';
    return editingGesture(this.session, label, start, (from, to) => {
      const ends = distinct(pointsAlong(from, to, layout.step).map((at) => layout.endAt(at)));
      return (tileset) =>
        ends.reduce((edited, end) => {
          if (closes) return closeSegments(edited, tile.id, end);
          // Patches that are joined already become a passage of their own.
          return (end.length > 1 ? joinSegments : splitSegments)(edited, tile.id, end);
        }, tileset);
    });
  }
}

function distinct(ends: readonly (PassageEnd | undefined)[]): PassageEnd[] {
  return ends
    .filter((end) => end !== undefined)
    .filter(([place], index, all) => all.findIndex(([other]) => samePlace(other, place)) === index);
}
