/** Everything that can keep some cells from being a solution of a map. */
import type { Checkpoint } from '../checkpoint';
import { findUnmetConstraints } from '../constraints/constraints';
import type { UnmetConstraint } from '../constraints/constraints';
import { maskOf } from '../document/areas';
import { EMPTY } from '../document/maps/layout';
import { presetParts, presetVariants } from '../document/maps/presets';
import type { MapLayer, Preset } from '../document/model';
import { isInnerSide } from '../document/tiles/parts';
import type { Variant } from '../document/tiles/variants';
import { widestTile } from '../document/tiles/variants';
import { gridOf } from '../grid/grids';
import { cellsUnder, reachOfZones } from '../layers/stacking';
import { grown, indexAt, isInside, ORIGIN, pointAt } from '../points';
import type { ForeignWindow } from '../rules/overlapping/foreign-windows';
import type { Rules } from '../rules/rules';
import { tileModelOf } from '../rules/tile-model';
import { weightsByZone, zoneIndexByCell } from '../rules/zones';
import { findViolations } from './violations';
import type { Violation } from './violations';

export type MapFault =
  | { readonly kind: 'empty' | 'misplaced' | 'unsupported' | 'cut'; readonly cell: number }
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
    findUnfounded(rules, map, cells),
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
  const parts = presetParts(rules.variants, map);
  const misplaced: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === EMPTY) continue;
    const isOff = weights[grounds?.[cell] ?? 0][cells[cell]] === 0 && !presets.has(cell);
    if ((isOff && !parts.get(cell)?.includes(cells[cell])) || mask?.[cell]) misplaced.push(cell);
  }
  if (!map.piece) return misplaced;
  // Near its edge, a zone or a big preset may come from beyond the piece.
  const reaches = (map.below ?? []).map((lower) => reachOfZones(map, lower).inAll);
  const unsure = Math.max(widestTile(rules.variants.list) - 1, ...reaches);
  const sure = grown({ ...ORIGIN, width: map.width, height: map.height }, -unsure);
  return misplaced.filter((cell) => isInside(sure, pointAt(map, cell)));
}

/** The tiles that lack what they stand on, and the big tiles that a border or the mask cuts. */
export function findUnfounded(
  { variants: { list } }: Rules,
  map: MapLayer,
  cells: Int32Array,
): MapFault[] {
  const faults: MapFault[] = [];
  if (!map.piece && list.some(({ part }) => part)) {
    const cut = gridOf(map)
      .openSides(maskOf(map))
      .filter(({ cell, side }) => cells[cell] !== EMPTY && isInnerSide(list[cells[cell]], side));
    for (const cell of new Set(cut.map(({ cell }) => cell))) faults.push({ kind: 'cut', cell });
  }
  if (list.every(({ on }) => on.length === 0)) return faults;
  const lowers = (map.below ?? []).map((lower) => cellsUnder(map, lower));
  const groundsOf = new Map<readonly string[], boolean[]>();
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === EMPTY || list[cells[cell]].on.length === 0) continue;
    const { on } = list[cells[cell]];
    if (!groundsOf.has(on)) groundsOf.set(on, variantsTagged(list, on));
    if (!isHeld(groundsOf.get(on)!, lowers, cell)) faults.push({ kind: 'unsupported', cell });
  }
  return faults;
}

function isHeld(holds: readonly boolean[], lowers: readonly Int32Array[], cell: number): boolean {
  for (const lower of lowers) if (lower[cell] !== EMPTY && holds[lower[cell]]) return true;
  return false;
}

function variantsTagged(variants: readonly Variant[], tags: readonly string[]): boolean[] {
  return variants.map((variant) => variant.tags.some((tag) => tags.includes(tag)));
}
