/** What each cell of a map may hold, before any propagation. */
import type { Checkpoint } from '../checkpoint';
import { cellRestrictions } from '../constraints/constraints';
import { maskOf } from '../document/areas';
import { EMPTY } from '../document/maps/layout';
import { presetParts, presetVariants, sidesBoundBy } from '../document/maps/presets';
import type { MapLayer } from '../document/model';
import { isInnerSide } from '../document/tiles/parts';
import type { Variant } from '../document/tiles/variants';
import type { HalfEdge } from '../grid/grid';
import { gridOf } from '../grid/grids';
import { flagsOver } from '../layers/stacking';
import type { Rules } from '../rules/rules';
import { layerVariants } from '../rules/zones';
import { BitRows } from '../solver/bit-rows';
import type { OptionTable } from './option-table';

export function startingRows(
  rules: Rules,
  map: MapLayer,
  table: OptionTable,
  checkpoint: Checkpoint,
): BitRows {
  const grid = gridOf(map);
  const start = new BitRows(grid.cellCount, table.size);
  // The blank passes every test, so that nothing is demanded of a masked cell.
  const those = (test: (variant: Variant) => boolean, name?: string): BitRows =>
    table.those((variant) => variant === EMPTY || test(rules.variants.list[variant]), name);

  start.fill(table.free[0], checkpoint);
  const mask = maskOf(map);
  if (mask || map.zones.length > 0) {
    for (let cell = 0; cell < start.rows; cell++) {
      if (cell % map.width === 0) checkpoint();
      if (mask?.[cell]) start.setOnly(cell, table.blank!);
      else start.copyRow(cell, table.free[table.zoneAt(cell)], 0);
    }
  }

  for (const [cell, parts] of presetParts(rules.variants, map)) {
    for (const option of parts.flatMap((it) => table.optionsShowing(cell, it)))
      start.add(cell, option);
  }
  // Thousands of presets may name the same few tiles.
  const rowsByZone = table.free.map(() => new Map<readonly number[], BitRows>());
  for (const preset of map.presets) {
    const [cell, wanted] = [grid.indexOf(preset), presetVariants(rules.variants, preset)];
    const known = rowsByZone[table.zoneAt(cell)];
    if (!known.has(wanted)) {
      const options = wanted.flatMap((it) => table.optionsShowing(cell, it));
      known.set(wanted, BitRows.single(table.size, options));
    }
    start.copyRow(cell, known.get(wanted)!, 0);
  }

  const demand = (
    test: 'fitsBorder' | 'carries' | 'hasAtCorner',
    { cell, side }: HalfEdge,
    socket: string,
  ): void => {
    start.keep(
      cell,
      those((it) => rules[test](it, side, socket), `${test} ${side} ${socket}`),
    );
  };
  for (const border of grid.borders) {
    const socket = map.border[border];
    if (socket === undefined) continue;
    for (const edge of grid.borderSides(border, mask)) demand('fitsBorder', edge, socket);
  }
  for (const seam of map.seams) {
    for (const { side, ...place } of sidesBoundBy(map, seam))
      demand(
        seam.corner ? 'hasAtCorner' : 'carries',
        { cell: grid.indexOf(place), side },
        seam.socket,
      );
  }

  const { list } = rules.variants;
  for (const { cells, allows, name } of cellRestrictions(map, list)) {
    const allowed = table.those((variant) => allows(list[variant]), name);
    for (const cell of cells) start.keep(cell, allowed);
  }

  const used = layerVariants(rules, map);
  if (!map.piece && used.some(({ part }) => part)) {
    const whole = grid.cellType.bySide((side) => those((it) => !isInnerSide(it, side)));
    for (const { cell, side } of grid.openSides(mask)) start.keep(cell, whole[side]);
  }
  for (const on of new Set(used.map((variant) => variant.on).filter(({ length }) => length > 0))) {
    checkpoint();
    const [isSupported, others] = [flagsOver(list, map, on), those((it) => it.on !== on)];
    for (let cell = 0; cell < start.rows; cell++) if (!isSupported[cell]) start.keep(cell, others);
  }
  table.encoding.confine?.(start, map, table, checkpoint);
  return start;
}

/** Whether every cell starts alike. A subset is the same for all, so it makes no difference. */
export function startsUniform(rules: Rules, map: MapLayer, { encoding }: OptionTable): boolean {
  const local = [map.presets, map.seams, map.zones, map.mask];
  return (
    !encoding.isConfined &&
    local.every(({ length }) => length === 0) &&
    gridOf(map).borders.every((border) => !map.border[border]) &&
    layerVariants(rules, map).every(({ part, on }) => !part && on.length === 0) &&
    cellRestrictions(map, rules.variants.list).length === 0
  );
}
