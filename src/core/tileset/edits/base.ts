/** A map's base is what makes edits local: it is generated again from those cells, not from nothing. */
import { flagsOf } from '../areas';
import { EMPTY, toKept } from '../layout';
import type { Layout } from '../layout';
import type { Area, MapSpec } from '../model';

export function withBase(map: MapSpec, layout: Layout): MapSpec {
  return { ...map, base: { ...map.base, ...toKept(layout) } };
}

export function kept(map: MapSpec, layout: Layout): MapSpec {
  return { ...map, base: undefined, kept: { ...map.kept, ...toKept(layout) } };
}

/** The kept cells stay, but for those that break the rules. */
export function released(map: MapSpec): MapSpec {
  return { ...map, base: map.kept, kept: undefined };
}

/** `layout` is what the map shows now. The area is filled anew, and differently each time. */
export function rerolled(map: MapSpec, layout: Layout, area: Area): MapSpec {
  const isInside = flagsOf(map, area);
  const cells = layout.cells.map((variant, cell) => (isInside[cell] ? EMPTY : variant));
  const roll = ((map.base?.roll ?? 0) + 1) | 0;
  return { ...map, base: { ...map.base, ...toKept({ ...layout, cells }), roll } };
}
