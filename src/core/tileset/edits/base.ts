/** A map's base is what makes edits local: it is generated again from those cells, not from nothing. */
import { flagsOf } from '../areas';
import { EMPTY, toKept } from '../layout';
import type { Layout } from '../layout';
import type { Area, MapSpec } from '../model';

/** `layout` is what the map shows now. The area is filled anew, and differently each time. */
export function rerolled(map: MapSpec, layout: Layout, area: Area): MapSpec {
  const isInside = flagsOf(map, area);
  const cells = layout.cells.map((variant, cell) => (isInside[cell] ? EMPTY : variant));
  const roll = ((map.base?.roll ?? 0) + 1) | 0;
  return { ...map, base: { ...toKept({ ...layout, cells }), roll } };
}
