/** Among cubes, the empty module fills an example where nothing is built, and teaches what may stay bare. */
import { blankExample } from '../../../../core/document/maps/examples';
import { layoutOn, toKept } from '../../../../core/document/maps/layout';
import type { Example, Tileset } from '../../../../core/document/model';
import { variantName } from '../../../../core/document/tiles/variants';
import type { GridShape } from '../../../../core/grid/grid';
import { cellTypeOf } from '../../../../core/grid/grids';

export function airOf(tileset: Tileset): string | undefined {
  const empty = cellTypeOf(tileset).isSolid ? tileset.tiles.find((it) => it.empty) : undefined;
  return empty && variantName(empty.id, 0);
}

export function newExample(tileset: Tileset, shape: GridShape): Example {
  const [blank, air] = [blankExample('example', shape), airOf(tileset)];
  const cells = new Int32Array(shape.width * shape.height);
  return air ? { ...blank, ...toKept(layoutOn(shape, [air], cells)) } : blank;
}
