/** What each cell of a map may hold, before its neighbours have any say. */
import type { Checkpoint } from '../checkpoint';
import { maskOf } from '../document/areas';
import { EMPTY } from '../document/layout';
import type { MapLayer } from '../document/model';
import { across, edgesAt, presetVariants } from '../document/presets';
import type { Variant } from '../document/variants';
import type { Side } from '../grid/cell-type';
import { SIDES } from '../grid/orientation';
import { indexAt, pointAt } from '../points';
import type { Rules } from '../rules/rules';
import { BitRows } from '../solver/bit-rows';
import { patternGridOf } from './grid';
import type { OptionTable } from './option-table';
import { OverlappingModel } from './overlapping-model';
import { markWholeWindows } from './partial-windows';

export function startingRows(
  rules: Rules,
  map: MapLayer,
  table: OptionTable,
  checkpoint: Checkpoint,
): BitRows {
  const start = new BitRows(map.width * map.height, table.size);
  // The blank passes every test, so that nothing is demanded of a masked cell.
  const those = (test: (variant: Variant) => boolean): BitRows =>
    table.those((variant) => variant === EMPTY || test(rules.variants.list[variant]));

  start.fill(table.free[0], checkpoint);
  const mask = maskOf(map);
  if (mask || map.zones.length > 0) {
    for (let cell = 0; cell < start.rows; cell++) {
      if (cell % map.width === 0) checkpoint();
      if (mask?.[cell]) start.setOnly(cell, table.blank!);
      else start.copyRow(cell, table.free[table.zoneAt(cell)], 0);
    }
  }

  for (const preset of map.presets) {
    const cell = indexAt(map, preset);
    const options = presetVariants(rules.variants, preset).flatMap((it) =>
      table.optionsShowing(cell, it),
    );
    start.copyRow(cell, BitRows.single(table.size, options), 0);
  }

  for (const side of SIDES) {
    const socket = map.border[side];
    if (socket === undefined) continue;
    const fitting = those((variant) => rules.fitsBorder(variant, side, socket));
    forEachOutermost(map, side, (cell) => start.keep(cell, fitting));
  }

  const carriers = new Map<string, BitRows>();
  for (const seam of map.seams) {
    for (const { side, ...place } of edgesAt(map, seam)) {
      const key = `${side} ${seam.socket}`;
      const carrying = carriers.get(key) ?? those((it) => rules.carries(it, side, seam.socket));
      carriers.set(key, carrying);
      start.keep(indexAt(map, place), carrying);
    }
  }

  if (map.connect !== 'none') {
    const walkable = those((variant) => variant.passages.length > 0);
    for (const marker of map.markers) start.keep(indexAt(map, marker), walkable);
  }
  const { model } = table;
  if (model instanceof OverlappingModel && model.areConfined)
    confinePatterns(start, map, table, model);
  if (rules.patterns && table.lone.length > 0) {
    const patterned = BitRows.single(table.size, Array(table.lone[0]).keys());
    const isWhole = markWholeWindows(map, rules.patterns.n, checkpoint);
    for (let cell = 0; cell < start.rows; cell++) if (isWhole[cell]) start.keep(cell, patterned);
  }
  return start;
}

/** Stubs are for the fringe alone, and `ground` holds patterns to their rows. */
function confinePatterns(
  start: BitRows,
  map: MapLayer,
  table: OptionTable,
  { on, patterns }: OverlappingModel,
): void {
  const { core } = patternGridOf(map, patterns.n);
  const byLevels = new Map<number, BitRows>();
  for (let y = 0; y < core.height; y++) {
    const levels = patterns.levelsAt(y, map.height);
    if (!byLevels.has(levels)) {
      const fits = (state: number): boolean =>
        state === EMPTY || !!((on.at(state)?.levels ?? 0) & levels);
      const options = table.stateOf.flatMap((state, option) => (fits(state) ? option : []));
      byLevels.set(levels, BitRows.single(table.size, [...options, ...table.lone]));
    }
    const allowed = byLevels.get(levels)!;
    for (let x = 0; x < core.width; x++) start.keep(x + y * map.width, allowed);
  }
}

/** Whether every cell starts alike. A subset is the same for all, so it makes no difference. */
export function startsUniform(map: MapLayer, { model }: OptionTable): boolean {
  return (
    !(model instanceof OverlappingModel && model.areConfined) &&
    [map.presets, map.seams, map.zones, map.mask].every(({ length }) => length === 0) &&
    map.connect === 'none' &&
    SIDES.every((side) => !map.border[side])
  );
}

/** Visits the cells that have the map's edge, or a masked cell, on that side. */
function forEachOutermost(map: MapLayer, side: Side, visit: (cell: number) => void): void {
  const { width, height } = map;
  const { first, step, count } = {
    north: { first: 0, step: 1, count: width },
    east: { first: width - 1, step: width, count: height },
    south: { first: (height - 1) * width, step: 1, count: width },
    west: { first: 0, step: width, count: height },
  }[side]!;
  for (let at = 0; at < count; at++) visit(first + at * step);

  const mask = maskOf(map);
  mask?.forEach((isMasked, cell) => {
    const beyond = isMasked ? undefined : across(map, { ...pointAt(map, cell), side });
    if (beyond && mask[indexAt(map, beyond)]) visit(cell);
  });
}
