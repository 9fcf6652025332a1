import type { Grid } from '../../core/grid/grid';
import { SquareGrid } from '../../core/grid/square/square-grid';
import type { Point, Rect, Size } from '../../core/points';
import { ORIGIN } from '../../core/points';

/** Screen pixels per pixel of art, as the wheel steps through them. */
const ZOOMS = Array.from({ length: 18 }, (_, octave) => 2 ** (octave - 11)).flatMap((zoom) => [
  zoom,
  1.5 * zoom,
]);

/** From this zoom up, fitting uses whole screen pixels for each pixel of art. */
const WHOLE_ZOOM = 3;
/** How much of the content panning must leave in sight. */
const KEPT_VISIBLE = 40;

/** What a surface shows: a grid of cells, each some pixels of art in size. */
export interface Content {
  readonly grid: Grid;
  readonly cell: Size;
  /** Where the art in a cell lies, if not just in the cell's box. In cells, from that box's corner. */
  readonly art?: Rect;
  /** Room to leave round the grid when fitting it. */
  readonly margin: number;
  /** More room on each side, as a share of the grid's own size. */
  readonly surround?: number;
  /** Where the grid's plane begins in a larger one, which the view stays with when this changes. */
  readonly origin?: Point;
  /** Present if the grid is a part of an endless one. */
  readonly home?: Home;
}

/** What is fitted of an endless grid. Its first cell comes to the top of the surface. */
export interface Home {
  /** Tells one endless grid from another. */
  readonly name: string;
  readonly extent: Size;
  /** How far across the extent, and so the surface, that cell lies. From 0 to 1. */
  readonly across: number;
}

/** Where the grid lies on its surface. All lengths are in CSS pixels. */
export interface View {
  readonly origin: Point;
  readonly cell: Size;
  readonly grid: Grid;
  readonly frame: Size;
  /** Screen pixels per CSS pixel. */
  readonly density: number;
}

interface Camera {
  /** Where `anchor` is on the surface. In a stored camera, x counts from `startX`. */
  readonly origin: Point;
  /** In pixels of art. It stays near the view, so that rounding the cells does not move a far place. */
  readonly anchor: Point;
  readonly zoom: number;
}

const NOTHING: Size = { width: 1, height: 1 };
const ONE_CELL: Rect = { x: 0, y: 0, width: 1, height: 1 };

/** Pan and zoom. Until the user moves it, it keeps the whole content in sight. */
export class Viewport {
  frame: Size = $state.raw(NOTHING);
  density: number = $state(1);
  content: Content = $state.raw({ grid: SquareGrid.of(NOTHING), cell: NOTHING, margin: 0 });
  private moved?: Camera = $state.raw();
  private subject?: { readonly document: object; readonly shape: string; readonly home?: string };
  /** Where each endless grid of the document was left. */
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- Nothing is drawn from it.
  private readonly places = new Map<string, Camera | undefined>();
  /** Anchored at the grid's corner. */
  private readonly camera: Camera = $derived.by(() => {
    const { origin, anchor, zoom } = this.moved ?? this.fitted();
    const [{ cell: art }, cell, corner] = [this.content, this.cellAt(zoom), this.corner];
    const x = origin.x + ((corner.x - anchor.x) / art.width) * cell.width;
    const y = origin.y + ((corner.y - anchor.y) / art.height) * cell.height;
    return { origin: { x: x + this.startX, y }, anchor: corner, zoom };
  });

  readonly view: View = $derived.by(() => {
    const { density, frame } = this;
    const { origin, zoom } = this.camera;
    const snap = (length: number): number => Math.round(length * density) / density;
    return {
      origin: { x: snap(origin.x), y: snap(origin.y) },
      cell: this.cellAt(zoom),
      grid: this.content.grid,
      frame,
      density,
    };
  });

  fit(): void {
    this.moved = undefined;
  }

  /** Fits content of a new shape or document, but shows an endless grid where it was left. */
  turnTo(document: object, shape: string): void {
    const [last, home] = [this.subject, this.content.home?.name];
    this.subject = { document, shape, home };
    if (last?.document !== document) {
      this.places.clear();
      return this.fit();
    }
    if (last.home !== undefined) this.places.set(last.home, this.moved);
    if (home !== undefined && this.places.has(home)) this.moved = this.places.get(home);
    else if (shape !== last.shape) this.fit();
  }

  /** Stays as it is, even if the content then grows. */
  hold(): void {
    this.panBy(0, 0);
  }

  /** A point on the surface, in cells. */
  toGrid({ x, y }: Point): Point {
    const { origin, cell } = this.view;
    return { x: (x - origin.x) / cell.width, y: (y - origin.y) / cell.height };
  }

  panBy(dx: number, dy: number): void {
    const { origin, zoom } = this.camera;
    this.moveTo({ x: origin.x + dx, y: origin.y + dy }, zoom);
  }

  /** Zooms one step in or out, keeping what is under `pivot` where it is. */
  zoomAt(pivot: Point, direction: 'in' | 'out'): void {
    const current = this.camera.zoom;
    const zoom =
      direction === 'in'
        ? ZOOMS.find((step) => step > current)
        : ZOOMS.findLast((step) => step < current && step >= this.fitted().zoom / 4);
    if (zoom) this.place(this.toGrid(pivot), pivot, zoom);
  }

  /** Brings a cell to the middle, unless it is in sight already. */
  reveal(place: Point): void {
    this.revealPoint(this.content.grid.geometry.centre(place));
  }

  revealPoint({ x, y }: Point): void {
    const from = this.toGrid({ x: 0, y: 0 });
    const to = this.toGrid({ x: this.frame.width, y: this.frame.height });
    if (Math.min(x - from.x, y - from.y, to.x - x, to.y - y) >= 0.5) return;
    this.place({ x, y }, this.middle, this.camera.zoom);
  }

  /** Brings a point of the grid to a point of the surface. */
  scrollTo(gridPoint: Point, at: Point): void {
    this.place(gridPoint, at, this.camera.zoom);
  }

  /** Where a view of an endless grid begins. That place stays put as the surface widens. */
  private get startX(): number {
    return (this.content.home?.across ?? 0) * this.frame.width;
  }

  private get corner(): Point {
    const { cell, origin = ORIGIN } = this.content;
    return { x: origin.x * cell.width, y: origin.y * cell.height };
  }

  get middle(): Point {
    return { x: this.frame.width / 2, y: this.frame.height / 2 };
  }

  private place(gridPoint: Point, at: Point, zoom: number): void {
    const { width, height } = this.cellAt(zoom);
    this.moveTo({ x: at.x - gridPoint.x * width, y: at.y - gridPoint.y * height }, zoom);
  }

  private moveTo({ x, y }: Point, zoom: number): void {
    const cell = this.cellAt(zoom);
    const { width, height } = this.content.grid.geometry.extent;
    const inSight = (at: number, extent: number, room: number): number =>
      Math.min(room - KEPT_VISIBLE, Math.max(KEPT_VISIBLE - extent, at));
    const origin = {
      x: inSight(x, width * cell.width, this.frame.width),
      y: inSight(y, height * cell.height, this.frame.height),
    };
    this.moved = {
      origin: this.content.home ? { x: x - this.startX, y } : origin,
      anchor: this.corner,
      zoom,
    };
  }

  /**
   * A square of more than a few screen pixels is a whole number of them, so that no seams show.
   * Cells that interlock are drawn as one picture, which rounding would stretch.
   */
  private cellAt(zoom: number): Size {
    const { fillsBox } = this.content.grid.cellType;
    const length = (art: number): number =>
      (fillsBox && art * zoom >= 4 ? Math.floor(art * zoom + 1e-6) : art * zoom) / this.density;
    return { width: length(this.content.cell.width), height: length(this.content.cell.height) };
  }

  private fitted(): Camera {
    const { frame, density } = this;
    const { grid, cell, art = ONE_CELL, margin, surround = 0, home } = this.content;
    const cells = home?.extent ?? grid.geometry.extent;
    const extent = { width: cells.width - 1 + art.width, height: cells.height - 1 + art.height };
    const room = (side: keyof Size): number =>
      (Math.max(1, frame[side] - 2 * margin) * density) /
      (extent[side] * cell[side] * (1 + 2 * surround));
    const most = Math.min(room('width'), room('height'), ZOOMS[ZOOMS.length - 1] * density);
    const zoom = most >= WHOLE_ZOOM ? Math.floor(most) : most;
    const { width, height } = this.cellAt(zoom);
    if (home) {
      const x = -home.across * (cells.width - 1) * width;
      return { origin: { x, y: 0 }, anchor: ORIGIN, zoom };
    }
    const origin = {
      x: (frame.width - extent.width * width) / 2 - art.x * width,
      y: (frame.height - extent.height * height) / 2 - art.y * height,
    };
    return { origin, anchor: this.corner, zoom };
  }
}
