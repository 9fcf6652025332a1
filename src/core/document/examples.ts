import { InputError } from '../errors';
import type { GridShape } from '../grid/grid';
import { gridOf, tilingOf } from '../grid/grids';
import { contains, indexAt, pointAt } from '../points';
import type { Rect, Size } from '../points';
import { boundsOf, areaPredicate, subtracted } from './areas';
import { EMPTY, fromKept, toKept } from './layout';
import type { Layout } from './layout';
import type { Area, Example, MapLayer } from './model';

export function blankExample(id: string, shape: GridShape): Example {
  const { width, height } = shape;
  const cells = new Int32Array(width * height).fill(EMPTY);
  return {
    id,
    width,
    height,
    ...tilingOf(shape),
    ...toKept({ width, height, variants: [], cells }),
  };
}

/** A map from anywhere as an example: all of it, or just some of its cells. */
export function exampleOfLayout(id: string, layout: Layout, area?: Area): Example {
  const piece = area ? cutOut(layout, area) : layout;
  const kept = toKept(piece);
  if (kept.variants.length === 0) throw new InputError('Those cells hold no tile to learn from.');
  return { id, width: piece.width, height: piece.height, ...tilingOf(piece), ...kept };
}

export function exampleOfKeptMap(map: MapLayer): Example {
  if (!map.kept)
    throw new InputError(`the map "${map.id}" is not kept, so it has no cells to learn from`);
  return exampleOfLayout(map.id, fromKept(map.kept, map), subtracted(map, [whole(map)], map.mask));
}

export function whole({ width, height }: Size): Rect {
  return { x: 0, y: 0, width, height };
}

/** Cells outside the area, or outside the layout, come out empty. */
export function cutOut(layout: Layout, area: Area): Layout {
  // The quads of a mesh keep their numbers.
  const bounds = gridOf(layout).has('resize') ? boundsOf(area) : whole(layout);
  const holds = areaPredicate(area);
  const { width, height } = bounds;
  const cells = new Int32Array(width * height).map((_, at) => {
    const { x, y } = pointAt(bounds, at);
    const cell = { x: x + bounds.x, y: y + bounds.y };
    return holds(cell) && contains(layout, cell) ? layout.cells[indexAt(layout, cell)] : EMPTY;
  });
  return { width, height, ...tilingOf(layout, bounds), variants: layout.variants, cells };
}
