/** Sets with as many variants on every grid, so that the grids' costs can be compared. */
import type { Tileset } from '../src/core/document/model';
import { projectionOf } from '../src/core/document/projection';
import { tilesetOfJson } from '../src/core/formats/tileset-file/tileset-file';
import type { GridName } from '../src/core/grid/grid';
import { rgba } from '../src/core/pixels/color';
import { rasterFrom } from '../src/core/pixels/raster';
import { Random } from '../src/core/solver/random';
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

/** With a picture for each tile. */
export function painted(tileset: Tileset): Tileset {
  const [random, projection] = [new Random(1), projectionOf(tileset)];
  const tiles = tileset.tiles.map((tile) => {
    const [red, green] = [random.below(200), random.below(200)];
    const image = rasterFrom(tileset.tileSize, (x, y) =>
      projection.covers({ x, y }) ? rgba(red + x, green + y, 32 * random.below(4), 255) : 0,
    );
    return { ...tile, image };
  });
  return { ...tileset, tiles };
}
