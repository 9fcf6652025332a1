/** A cell with an even number of equal sides, whose orientations are its dihedral group. */
import { range } from '../collections';
import { CellType } from './cell-type';
import type { Orientation, OrientationSet, Side } from './cell-type';

/** With n sides: from n up, mirror left to right first; then turn `k mod n` sides clockwise. */
export abstract class PolygonCell extends CellType {
  readonly orientations: readonly Orientation[];
  readonly orientationSets: Readonly<Record<OrientationSet, readonly Orientation[]>>;

  /** `mirrorOfFirst` is the index of the side that the first one becomes in the mirror. */
  constructor(
    readonly sides: readonly Side[],
    private readonly mirrorOfFirst: number,
  ) {
    super();
    const [count, half] = [sides.length, sides.length / 2];
    this.orientations = range(2 * count);
    this.orientationSets = {
      fixed: [0],
      'flip-x': [0, count],
      'flip-y': [0, count + half],
      flips: [0, half, count, count + half],
      rotate: this.orientations.slice(0, count),
      all: this.orientations,
    };
  }

  opposite(side: Side): Side {
    return this.nextSide(side, this.sides.length / 2);
  }

  nextSide(side: Side, steps: number = 1): Side {
    return this.sides[this.turns(this.directionOf(side) + steps)];
  }

  isMirrored(orientation: Orientation): boolean {
    return orientation >= this.sides.length;
  }

  compose(first: Orientation, second: Orientation): Orientation {
    // A mirror reverses the turns made before it.
    const turns = this.turns(this.isMirrored(second) ? second - first : second + first);
    return turns + (this.isMirrored(first) === this.isMirrored(second) ? 0 : this.sides.length);
  }

  inverse(orientation: Orientation): Orientation {
    return this.isMirrored(orientation) ? orientation : this.turns(-orientation);
  }

  orientSide(side: Side, orientation: Orientation): Side {
    const index = this.directionOf(side);
    const mirrored = this.isMirrored(orientation) ? this.mirrorOfFirst - index : index;
    return this.sides[this.turns(mirrored + orientation)];
  }

  private turns(count: number): number {
    const { length } = this.sides;
    return ((count % length) + length) % length;
  }
}
