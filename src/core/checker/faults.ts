/** Everything that can keep some cells from being a solution of a map. */
import type { Checkpoint } from '../checkpoint';
import { findUnmetConstraints } from '../constraints/constraints';
import type { UnmetConstraint } from '../constraints/constraints';
import { maskOf } from '../document/areas';
import { EMPTY } from '../document/layout';
import type { MapLayer, Preset } from '../document/model';
import { presetVariants } from '../document/presets';
import { indexAt } from '../points';
import type { ForeignWindow } from '../rules/overlapping/foreign-windows';
import type { Rules } from '../rules/rules';
import { tileModelOf } from '../rules/tile-model';
import { weightsByZone, zoneIndexByCell } from '../rules/zones';
import { findViolations } from './violations';
import type { Violation } from './violations';

export type MapFault =
  | { readonly kind: 'empty' | 'misplaced'; readonly cell: number }
  | { readonly kind: 'preset'; readonly cell: number; readonly preset: Preset }
  | ({ readonly kind: 'seam' } & Violation)
  | ({ readonly kind: 'window' } & ForeignWindow)
  | UnmetConstraint;

export function findMapFaults(
  rules: Rules,
  map: MapLayer,
  cells: Int32Array,
  checkpoint?: Checkpoint,
): MapFault[] {
  const faults: MapFault[] = findHoles(map, cells).map((cell) => ({ kind: 'empty', cell }));
  for (const preset of map.presets) {
    const cell = indexAt(map, preset);
    if (!presetVariants(rules.variants, preset).includes(cells[cell]))
      faults.push({ kind: 'preset', cell, preset });
  }
  return faults.concat(
    findMisplaced(rules, map, cells).map((cell) => ({ kind: 'misplaced', cell })),
    findViolations(rules, map, cells, checkpoint).map((violation) => ({
      kind: 'seam',
      ...violation,
    })),
    tileModelOf(rules, map)
      .foreignWindows(map, cells, checkpoint)
      .map((it) => ({ kind: 'window', ...it })),
    findUnmetConstraints({ variants: rules.variants.list, map, cells, checkpoint }),
  );
}

/** The cells that are empty, and not because they are masked. */
export function findHoles(map: MapLayer, cells: Int32Array): number[] {
  const mask = maskOf(map);
  const holes: number[] = [];
  for (let cell = cells.indexOf(EMPTY); cell >= 0; cell = cells.indexOf(EMPTY, cell + 1)) {
    if (!mask?.[cell]) holes.push(cell);
  }
  return holes;
}

/** The cells that hold a tile though they are masked, or one that needs a preset and has none. */
function findMisplaced(rules: Rules, map: MapLayer, cells: Int32Array): number[] {
  const [mask, grounds, weights] = [maskOf(map), zoneIndexByCell(map), weightsByZone(rules, map)];
  if (!mask && !weights.some((ground) => ground.includes(0))) return [];
  const presets = new Set(map.presets.map((preset) => indexAt(map, preset)));
  const misplaced: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === EMPTY) continue;
    const isOff = weights[grounds?.[cell] ?? 0][cells[cell]] === 0 && !presets.has(cell);
    if (isOff || mask?.[cell]) misplaced.push(cell);
  }
  return misplaced;
}
