/** Sets with as many variants on every grid, so that the grids' costs can be compared. */
import type { Tileset } from '../src/core/document/model';
import { tilesetOfJson } from '../src/core/formats/tileset-file/tileset-file';
import type { GridName } from '../src/core/grid/grid';
import { cornerTile, edgeTile, gridFile, ringsOf } from '../test/support/grid-sets';

export interface Recipe {
  /** Whether sockets belong to corners, as terrains do, or to whole sides, as roads do. */
  readonly byCorners: boolean;
  readonly variants: number;
}

interface Shape {
  readonly ring: string;
  /** Its number of variants. */
  readonly period: number;
}

export const RECIPES: Record<string, Recipe> = {
  'roads, 16': { byCorners: false, variants: 16 },
  'roads, 60': { byCorners: false, variants: 60 },
  'terrains, 60': { byCorners: true, variants: 60 },
  'roads, 240': { byCorners: false, variants: 240 },
  'terrains, 240': { byCorners: true, variants: 240 },
};

/** It has the fewest sockets that give enough variants, and the simplest tiles of those. */
export function setOf(grid: GridName, { byCorners, variants }: Recipe, map: object): Tileset {
  const sumOf = (shapes: Shape[]): number => shapes.reduce((sum, it) => sum + it.period, 0);
  const all = ['ab', 'abc', 'abcd']
    .map((marks) => ringsOf(grid, marks) as Shape[])
    .find((shapes) => sumOf(shapes) >= variants)!;
  const changesIn = ({ ring }: Shape): number =>
    [...ring].filter((mark, at) => mark !== ring.at(at - 1)).length;
  const chosen: Shape[] = [];
  for (const shape of all.toSorted((a, b) => changesIn(a) - changesIn(b)))
    if (sumOf(chosen) + shape.period <= variants) chosen.push(shape);
  const tiles = chosen.map((shape): unknown => (byCorners ? cornerTile : edgeTile)(grid, shape));
  return tilesetOfJson(gridFile(grid, tiles, map));
}
