/** Keeps the part of an endless map that is made round what the map canvas shows. */
import { untrack } from 'svelte';
import { originOf } from '../../../core/grid/grids';
import { LIMITS } from '../../../core/limits';
import { clamp } from '../../../core/numbers';
import { coarsened, grown, intersection, ORIGIN, sameRect } from '../../../core/points';
import type { Point, Rect } from '../../../core/points';
import type { Content, Viewport } from '../../canvas/viewport.svelte';
import type { Session } from '../../session/session.svelte';

/** The frame reaches this far beyond the view, and is laid anew when the view comes within half of it. */
const MARGIN = 16;
/** Zooming out stops at four times what is fitted, so this bounds the work. */
const LARGEST_HOME = 96;

export class EndlessView {
  /** In the map's cells. */
  private readonly inSight: Rect = $derived.by(() => {
    const { viewport } = this;
    const { scale = 1 } = this.session.selection.map;
    const corner = viewport.content.part?.origin ?? ORIGIN;
    const [from, to] = [ORIGIN, { x: viewport.frame.width, y: viewport.frame.height }].map((it) => {
      const { x, y } = viewport.toGrid(it);
      return { x: Math.round((corner.x + x) * scale), y: Math.round((corner.y + y) * scale) };
    });
    return { ...from, width: to.x - from.x, height: to.y - from.y };
  });

  constructor(
    private readonly session: Session,
    private readonly viewport: Viewport,
  ) {}

  /** Nothing for a map with an edge. */
  get part(): Content['part'] {
    const { map, savedMap } = this.session.selection;
    if (!map.piece) return undefined;
    const side = (length: number): number => Math.min(length, LARGEST_HOME) / (map.scale ?? 1);
    return {
      origin: originOf(map),
      home: { width: side(savedMap.width), height: side(savedMap.height) },
    };
  }

  goTo({ x, y }: Point): void {
    const { map } = this.session.selection;
    const [corner, { scale = 1 }] = [originOf(map), map];
    this.viewport.scrollTo({ x: x / scale - corner.x, y: y / scale - corner.y });
  }

  /** Call it from a component. `onmove` is told when places in the frame come to mean other cells. */
  follow(onmove: () => void): void {
    $effect(() => {
      const { selection, document } = this.session;
      // A stroke counts its cells from the frame in which it began.
      if (!this.viewport.content.part || document.isBusy) return;
      selection.corner = { x: this.inSight.x, y: this.inSight.y };
      const [wanted, frame] = [this.frameFor(MARGIN), untrack(() => selection.frame)];
      const needed = this.frameFor(MARGIN / 2);
      const isCovered = sameRect(intersection(frame, needed) ?? frame, needed);
      if (isCovered && frame.width <= 2 * wanted.width) return;
      selection.frame = wanted;
      untrack(onmove);
    });
  }

  /** It holds whole cells of the layer on show, whose grid the canvas has. */
  private frameFor(margin: number): Rect {
    const { scale = 1 } = this.session.selection.map;
    const { x, y, width, height } = coarsened(grown(this.inSight, margin), scale);
    const within = (at: number): number =>
      clamp(at * scale, -LIMITS.endlessReach, LIMITS.endlessReach);
    const side = (length: number): number => clamp(length * scale, 1, LIMITS.mapSide);
    return { x: within(x), y: within(y), width: side(width), height: side(height) };
  }
}
