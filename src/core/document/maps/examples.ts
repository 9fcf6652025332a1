import { InputError } from '../../errors';
import type { GridShape } from '../../grid/grid';
import { gridOf, tilingOf } from '../../grid/grids';
import { clipped, flagsOf, subtracted, whole } from '../areas';
import type { Area, Example, MapLayer } from '../model';
import { Crop } from './crop';
import { EMPTY, fromKept, layoutOn, toKept } from './layout';
import type { Layout } from './layout';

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

/** Cells outside the area come out empty. The quads of a mesh keep their numbers. */
function cutOut(layout: Layout, area: Area): Layout {
  const inside = flagsOf(layout, clipped(area, layout));
  const cells = layout.cells.map((variant, cell) => (inside[cell] ? variant : EMPTY));
  if (!gridOf(layout).has('resize')) return layoutOn(layout, layout.variants, cells);
  const crop = Crop.around(layout, area);
  return layoutOn(crop.shapeOf(layout), layout.variants, crop.cells(cells));
}
