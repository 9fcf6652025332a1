import { artByName } from '../../../core/art/art';
import { CLEAR } from '../../../core/pixels/color';
import type { Color } from '../../../core/pixels/color';
import { pixelAt } from '../../../core/pixels/raster';
import type { Raster } from '../../../core/pixels/raster';
import { samePoint } from '../../../core/points';
import type { Point } from '../../../core/points';
import { neighbourhood } from '../../../core/rules/neighbourhood';
import type { Neighbour } from '../../../core/rules/neighbourhood';
import type { Session } from '../../session/session.svelte';
import type { Drawing } from './drawing.svelte';

export interface ShownNeighbour extends Neighbour {
  readonly art?: Raster;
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

  readonly neighbours: ShownNeighbour[] = $derived.by(() => {
    const { selection } = this.session;
    if (selection.sample) {
      const offsets = this.drawing.showsContext && this.drawing.target!.wraps ? AROUND : [];
      return offsets.map((offset) => ({ offset, candidates: [], art: this.art, isCopy: true }));
    }
    const names = this.chosen.map(({ variant }) => variant?.name ?? '');
    const arts = artByName(this.session.tileset, names);
    return this.chosen.map((neighbour, index) => ({ ...neighbour, art: arts[index] }));
  });

  constructor(
    private readonly session: Session,
    private readonly drawing: Drawing,
  ) {}

  neighbourAt(pixel: Point): ShownNeighbour | undefined {
    return this.neighbours.find(({ offset }) => samePoint(offset, this.offsetOf(pixel)));
  }

  colorAt(pixel: Point): Color {
    const { x, y } = this.offsetOf(pixel);
    const art = x === 0 && y === 0 ? this.art : this.neighbourAt(pixel)?.art;
    return art ? pixelAt(art, pixel.x - x * art.width, pixel.y - y * art.height) : CLEAR;
  }

  cycle({ offset }: Neighbour, by: number): void {
    this.turns[this.keyOf(offset)] = (this.turns[this.keyOf(offset)] ?? 0) + by;
  }

  private offsetOf({ x, y }: Point): Point {
    const { width, height } = this.drawing.target!.size;
    return { x: Math.floor(x / width), y: Math.floor(y / height) };
  }

  private keyOf({ x, y }: Point): string {
    return `${this.middle?.name} ${x} ${y}`;
  }
}
