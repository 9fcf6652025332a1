import { artByName } from '../../../core/art/art';
import { CLEAR } from '../../../core/pixels/color';
import type { Color } from '../../../core/pixels/color';
import { pixelAt } from '../../../core/pixels/raster';
import type { Raster } from '../../../core/pixels/raster';
import { contains, ORIGIN } from '../../../core/points';
import type { Point, Size } from '../../../core/points';
import { neighbourhood } from '../../../core/rules/neighbourhood';
import type { Neighbour } from '../../../core/rules/neighbourhood';
import { floorPoint } from '../../canvas/painter';
import type { Session } from '../../session/session.svelte';
import type { Drawing } from './drawing.svelte';

export interface ShownNeighbour extends Neighbour {
  readonly art?: Raster;
  /** Where its art begins, in the pixels of the art in the middle. */
  readonly corner: Point;
  /** Whether it only repeats what is in the middle. */
  readonly isCopy?: boolean;
}

const AROUND: readonly Point[] = [-1, 0, 1]
  .flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })))
  .filter(({ x, y }) => x !== 0 || y !== 0);

/** The art on the canvas, and round it a variant's legal neighbours or a wrapping sample's copies. */
export class Surroundings {
  /** By variant and place, how far a neighbour has been cycled. */
  private turns: Record<string, number> = $state({});

  private readonly middle = $derived.by(() => {
    const { rules, selection } = this.session;
    return selection.tile && rules.variants.find(selection.tile.id, selection.orientation);
  });

  private readonly chosen: Neighbour[] = $derived.by(() => {
    const { middle } = this;
    if (!middle || middle.part || !this.drawing.showsContext) return [];
    return neighbourhood(
      this.session.rules,
      middle,
      (offset) => this.turns[this.keyOf(offset)] ?? 0,
    );
  });

  readonly art: Raster | undefined = $derived.by(() => {
    return this.drawing.draft?.art ?? this.drawing.target?.art;
  });

  /** From the back to the front. */
  readonly neighbours: ShownNeighbour[] = $derived.by(() => {
    const { selection } = this.session;
    if (selection.sample) {
      const offsets = this.drawing.showsContext && this.drawing.target!.wraps ? AROUND : [];
      return offsets.map((offset) => ({
        offset,
        corner: cornerAt(offset, this.drawing.target!.size),
        candidates: [],
        art: this.art,
        isCopy: true,
      }));
    }
    const names = this.chosen.map(({ variant }) => variant?.name ?? '');
    const arts = artByName(this.session.tileset, names);
    const { unit } = this.session.projection;
    return this.chosen
      .map((it, index) => ({ ...it, corner: cornerAt(it.offset, unit), art: arts[index] }))
      .sort((a, b) => a.corner.y - b.corner.y || a.corner.x - b.corner.x);
  });

  constructor(
    private readonly session: Session,
    private readonly drawing: Drawing,
  ) {}

  /** The one whose cell has that point, unless a stroke would reach there. */
  neighbourAt(point: Point): ShownNeighbour | undefined {
    const { size, whole } = this.drawing.target!;
    const pixel = floorPoint(point);
    if (this.drawing.confines?.covers(pixel) ?? contains(size, pixel)) return undefined;
    return this.neighbours.find(({ corner }) => {
      const within = { x: pixel.x - corner.x, y: pixel.y - corner.y };
      return whole?.covers(within) ?? contains(size, within);
    });
  }

  isDrawnOn(pixel: Point): boolean {
    const { art } = this;
    return !!art && contains(art, pixel) && pixelAt(art, pixel.x, pixel.y) !== CLEAR;
  }

  /** Of the art in the middle, or where that is clear, of the frontmost neighbour. */
  colorAt(pixel: Point): Color {
    const colors = [...this.neighbours, { art: this.art, corner: ORIGIN }].map(
      ({ art, corner }) => {
        const within = { x: pixel.x - corner.x, y: pixel.y - corner.y };
        return art && contains(art, within) ? pixelAt(art, within.x, within.y) : CLEAR;
      },
    );
    return colors.findLast((color) => color !== CLEAR) ?? CLEAR;
  }

  cycle({ offset }: Neighbour, by: number): void {
    this.turns[this.keyOf(offset)] = (this.turns[this.keyOf(offset)] ?? 0) + by;
  }

  private keyOf({ x, y }: Point): string {
    return `${this.middle?.name} ${x} ${y}`;
  }
}

function cornerAt(offset: Point, unit: Size): Point {
  return { x: Math.round(offset.x * unit.width), y: Math.round(offset.y * unit.height) };
}
