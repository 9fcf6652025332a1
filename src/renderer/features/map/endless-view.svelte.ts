/** Keeps the part of an endless map that is made round what the map canvas shows. */
import { untrack } from 'svelte';
import type { Geometry } from '../../../core/grid/geometry';
import { gridOf, originOf } from '../../../core/grid/grids';
import { LIMITS } from '../../../core/limits';
import { clamp } from '../../../core/numbers';
import { coarsened, grown, intersection, ORIGIN, sameRect } from '../../../core/points';
import type { Point, Rect } from '../../../core/points';
import { boundsOfPoints, cornersOf } from '../../../core/polygons';
import type { Content, Viewport } from '../../canvas/viewport.svelte';
import type { Session } from '../../session/session.svelte';

/** The frame reaches this far beyond the view, and is laid anew when the view comes within half of it. */
const MARGIN = 16;
/** Zooming out stops at four times what is fitted, so this bounds the work. */
const LARGEST_HOME = 96;

export class EndlessView {
  /** The endless map's cells at the origin, in whose plane every piece is placed. */
  private readonly world: Geometry = $derived.by(() => this.homeOf(1));

  /** In the map's cells. */
  private readonly inSight: Rect = $derived.by(() => {
    const { width, height } = this.viewport.frame;
    const corners = cornersOf({ ...ORIGIN, width, height });
    return boundsOfPoints(corners.map((it) => this.cellFrom(it)));
  });

  /** How far across a map its first cell lies, from 0 to 1. */
  private readonly across: number = $derived.by(
    () => (this.world.centre(ORIGIN).x - 0.5) / Math.max(1, this.world.extent.width - 1),
  );

  /** Where on the surface a view begins. */
  private readonly start: Point = $derived.by(() => ({
    x: this.across * this.viewport.frame.width,
    y: 0,
  }));

  constructor(
    private readonly session: Session,
    private readonly viewport: Viewport,
  ) {}

  /** Nothing for a map with an edge. */
  get part(): Required<Pick<Content, 'origin' | 'home'>> | undefined {
    const { map } = this.session.selection;
    if (!map.piece) return undefined;
    const home = this.homeOf(map.scale ?? 1);
    const [there, here] = [home.centre(originOf(map)), this.session.grid.geometry.centre(ORIGIN)];
    return {
      origin: { x: there.x - here.x, y: there.y - here.y },
      home: { name: map.id, extent: home.extent, across: this.across },
    };
  }

  goTo(place: Point): void {
    const { scale = 1 } = this.session.selection.map;
    const [{ x, y }, corner] = [this.world.centre(place), this.part!.origin];
    const point = { x: (x - 0.5) / scale - corner.x, y: (y - 0.5) / scale - corner.y };
    this.viewport.scrollTo(point, this.start);
  }

  /** Call it from a component. `onmove` is told when places in the frame come to mean other cells. */
  follow(onmove: () => void): void {
    $effect(() => {
      const { selection, document } = this.session;
      // A stroke counts its cells from the frame in which it began.
      if (!this.viewport.content.home || document.isBusy) return;
      selection.corner = this.cellFrom(this.start);
      const [wanted, frame] = [this.frameFor(MARGIN), untrack(() => selection.frame)];
      const needed = this.frameFor(MARGIN / 2);
      const isCovered = sameRect(intersection(frame, needed) ?? frame, needed);
      if (isCovered && frame.width <= 2 * wanted.width) return;
      selection.frame = wanted;
      untrack(onmove);
    });
  }

  private homeOf(scale: number): Geometry {
    const { width, height, grid, stagger } = this.session.selection.savedMap;
    const side = (length: number): number => Math.min(length, LARGEST_HOME) / scale;
    return gridOf({ width: side(width), height: side(height), grid, stagger }).geometry;
  }

  /** The cell whose box begins nearest to a point of the surface. */
  private cellFrom(point: Point): Point {
    const { scale = 1 } = this.session.selection.map;
    const [{ x, y }, corner] = [
      this.viewport.toGrid(point),
      this.viewport.content.origin ?? ORIGIN,
    ];
    return this.world.placeAt({ x: (corner.x + x) * scale + 0.5, y: (corner.y + y) * scale + 0.5 });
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
