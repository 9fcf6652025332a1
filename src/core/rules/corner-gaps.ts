/** The modules that a layer's blocks ask for, and the tileset lacks. */
import { maskOf } from '../document/areas';
import { blockSitesOf } from '../document/maps/blocks';
import type { MapLayer } from '../document/model';
import type { Side } from '../grid/cell-type';
import { CUBE, DOWN, UP } from '../grid/cube/cube-cell';
import type { Point } from '../points';
import { edgeOf } from './gaps';
import type { Gap } from './gaps';
import type { Rules } from './rules';

export interface MissingCorners {
  readonly at: Point;
  /** As a mask. */
  readonly corners: number;
}

/** Of the first cell whose corners no module has. */
export function missingCorners({ variants }: Rules, map: MapLayer): MissingCorners | undefined {
  if (!map.built) return undefined;
  const [sites, mask] = [blockSitesOf(map), maskOf(map)];
  const known = new Set(variants.list.map(({ corners }) => corners));
  const needed = sites.masksOf(sites.sitesOf(map.built));
  const cell = needed.findIndex((corners, at) => !known.has(corners) && !mask?.[at]);
  return cell < 0 ? undefined : { at: sites.grid.placeOf(cell), corners: needed[cell] };
}

/** Each face is that of the commonest module which has the same corners there, if one does. */
export function gapWithCorners({ variants }: Rules, corners: number): Gap {
  const byWeight = variants.list.filter(({ part }) => !part).sort((a, b) => b.weight - a.weight);
  return CUBE.bySide((side) => {
    const alike = byWeight.find((it) => ((it.corners ^ corners) & cornersOfFace(side)) === 0);
    return alike && { edge: edgeOf(alike, side) };
  });
}

function cornersOfFace(side: Side): number {
  if (side === UP || side === DOWN) return side === UP ? 0xf0 : 0x0f;
  const first = CUBE.directionOf(side);
  return 0x11 * ((1 << first) | (1 << ((first + 1) % 4)));
}
