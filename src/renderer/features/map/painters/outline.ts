import { boundsOf, flagsOf, shifted } from '../../../../core/document/areas';
import type { Area } from '../../../../core/document/model';
import type { Side } from '../../../../core/grid/cell-type';
import { SIDES } from '../../../../core/grid/orientation';
import type { Point, Rect } from '../../../../core/points';

/** A stretch of grid line, running east or south. */
export interface GridLine {
  readonly from: Point;
  readonly to: Point;
}

/** The area ends here, on that side. */
export interface Rim extends GridLine {
  readonly side: Side;
}

/** As few lines as will do, so that drawing an area costs little however many cells it has. */
export function outlineOf(area: Area): Rim[] {
  if (area.length === 1) return SIDES.map((side) => rimOf(area[0], side));
  const { x, y, width, height } = boundsOf(area);
  const flags = flagsOf({ width, height }, shifted(area, { x: -x, y: -y }));
  const rims: Rim[] = [];
  for (const side of SIDES) {
    const isLevel = side === 'north' || side === 'south';
    const isFar = side === 'south' || side === 'east';
    const [lanes, length] = isLevel ? [height, width] : [width, height];
    const [laneStep, step] = isLevel ? [width, 1] : [1, width];
    const outward = isFar ? laneStep : -laneStep;
    for (let lane = 0; lane < lanes; lane++) {
      const isOutermost = lane === (isFar ? lanes - 1 : 0);
      const corner = (along: number): Point =>
        isLevel ? { x: x + along, y: y + lane + +isFar } : { x: x + lane + +isFar, y: y + along };
      for (let along = 0, start = -1; along <= length; along++) {
        const cell = lane * laneStep + along * step;
        const ends = along < length && flags[cell] && (isOutermost || !flags[cell + outward]);
        if (ends && start < 0) start = along;
        if (ends || start < 0) continue;
        rims.push({ side, from: corner(start), to: corner(along) });
        start = -1;
      }
    }
  }
  return rims;
}

export function rimOf({ x, y, width, height }: Rect, side: Side): Rim {
  const [right, bottom] = [x + width, y + height];
  return {
    side,
    from: { x: side === 'east' ? right : x, y: side === 'south' ? bottom : y },
    to: { x: side === 'west' ? x : right, y: side === 'north' ? y : bottom },
  };
}
