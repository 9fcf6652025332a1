/** A preset of a big tile names one cell and takes all of its footprint, so edits treat it whole. */
import { getOrInsert } from '../../collections';
import { areaAt, areaPredicate, cellsIn, clipped, isOnMap, joined } from '../../document/areas';
import type { Layout } from '../../document/maps/layout';
import {
  cellsOfPlaced,
  describePreset,
  placesUnder,
  presetVariants,
} from '../../document/maps/presets';
import type { Anchored } from '../../document/maps/presets';
import type { Area, MapLayer, Preset } from '../../document/model';
import { levelMover, packed } from '../../document/moves';
import { parseVariantName } from '../../document/tiles/variants';
import type { Variants } from '../../document/tiles/variants';
import { gridOf, planSizeOf } from '../../grid/grids';
import { clamp } from '../../numbers';
import { indexAt, ORIGIN } from '../../points';
import type { Point } from '../../points';
import { placeOf } from '../../words';
import { fewEnough, painted } from './areas';
import type { PresetChoice } from './areas';
import { withoutPresets, withPlaced } from './maps';

/** All that a preset's tiles may cover, anchored at its own cell. Nothing unless all of them are big. */
export function footprintOfChoice(variants: Variants, choice: PresetChoice): Anchored | undefined {
  const { tiles, tag } = choice;
  if (tag !== undefined || tiles.length === 0) return undefined;
  if (!tiles.every((name) => variants.named(name).at(0)?.part)) return undefined;
  const parts = presetVariants(variants, { ...ORIGIN, tiles }).map((it) => variants.list[it].part!);
  if (parts.length === 1) return parts[0];
  const { size, places } = packed(parts[0].footprint.grid, [
    { ...ORIGIN, z: 0 },
    ...parts.flatMap(({ footprint: { cells, grid }, offset }) =>
      cells.map(levelMover(grid, offset, ORIGIN)),
    ),
  ]);
  return { footprint: parts[0].footprint.over(size, places), offset: places[0] };
}

/** The presets of big tiles, each with its cells. These may lie outside the map. */
export function bigPresets(
  variants: Variants,
  map: MapLayer,
  presets: readonly Preset[] = map.presets,
): BigPreset[] {
  if (!variants.list.some(({ part }) => part)) return [];
  const footprints = new Map<string, Anchored | undefined>();
  return presets.flatMap((preset) => {
    const key = describePreset(preset);
    const footprint = getOrInsert(footprints, key, () => footprintOfChoice(variants, preset));
    return footprint ? { preset, cells: placesUnder(map, footprint, preset) } : [];
  });
}

export interface BigPreset {
  readonly preset: Preset;
  readonly cells: readonly Point[];
}

/** With the middle of the footprint's lowest level on `cell`, or as near as the map's border allows. */
export function bigPresetAround(
  map: MapLayer,
  choice: PresetChoice,
  anchored: Anchored,
  cell: Point,
): BigPreset {
  const [grid, { footprint }] = [gridOf(map), anchored];
  const { width, height } = planSizeOf(footprint.size);
  const middle = { x: (width - 1) >> 1, y: (height - 1) >> 1 };
  const heldAt = (offset: Point): BigPreset => {
    const cells = placesUnder(map, { footprint, offset }, cell);
    return { preset: { ...cells[footprint.indexOf(anchored.offset)], ...choice }, cells };
  };
  const { lattice } = grid.plan;
  if (lattice) {
    const { x, y } = grid.onLevel(cell, 0);
    const inPlan = {
      x: lattice.wrapsX ? middle.x : x - clamp(x - middle.x, 0, lattice.width - width),
      y: lattice.wrapsY ? middle.y : y - clamp(y - middle.y, 0, lattice.height - height),
    };
    const aboveCeiling = grid.levelOf(cell) + footprint.grid.levels - grid.levels;
    return heldAt(footprint.grid.onLevel(inPlan, Math.max(0, aboveCeiling)));
  }
  const away = ({ x, y }: Point): number => Math.hypot(x - middle.x, y - middle.y);
  const offsets = footprint.cells.toSorted((a, b) => away(a) - away(b));
  const inside = offsets.find((it) => heldAt(it).cells.every((place) => grid.contains(place)));
  return heldAt(inside ?? offsets[0]);
}

/** Whether no border or mask cuts it, and it does not wrap onto itself. */
export function liesWhole(map: MapLayer, { cells }: BigPreset): boolean {
  return (
    cells.every((cell) => isOnMap(map, cell)) && new Set(cells.map(placeOf)).size === cells.length
  );
}

/** Takes away each big tile's preset that has a cell in the area. */
export function withoutBigPresets(variants: Variants, map: MapLayer, area: Area): MapLayer {
  const holds = areaPredicate(area);
  const touched = bigPresets(variants, map).filter(({ cells }) => cells.some(holds));
  return withoutPresets(
    map,
    touched.map(({ preset }) => preset),
  );
}

/** Places those that lie whole, in place of all that they overlap. */
export function withBigPresets(
  variants: Variants,
  map: MapLayer,
  placed: readonly BigPreset[],
): MapLayer {
  const there = new Map(map.presets.map((preset) => [placeOf(preset), describePreset(preset)]));
  const whole = placed.filter((big) => liesWhole(map, big));
  if (whole.every(({ preset }) => there.get(placeOf(preset)) === describePreset(preset)))
    return map;
  const cells = whole.flatMap((big) => big.cells);
  const cleared = withoutPresets(withoutBigPresets(variants, map, areaAt(cells)), cells);
  return withPlaced(
    cleared,
    whole.map(({ preset }) => preset),
  );
}

/**
 * The preset brush for one stroke, which may be given its area bit by bit. Copies of a big tile do
 * not overlap. With `staysInside` they fill the area, unless it is too small for one.
 */
export function presetStroke(
  variants: Variants,
  choice: PresetChoice,
  staysInside: boolean = false,
): (map: MapLayer, area: Area) => MapLayer {
  const footprint = footprintOfChoice(variants, choice);
  if (!footprint)
    return (map, area) => painted(withoutBigPresets(variants, map, area), area, choice);
  const taken = new Set<string>();
  return (map, area) => {
    const candidates = cellsIn(fewEnough(clipped(area, map)))
      .map((cell) => bigPresetAround(map, choice, footprint, cell))
      .filter((big) => liesWhole(map, big));
    const holds = areaPredicate(area);
    const inside = candidates.filter(({ cells }) => cells.every(holds));
    const middle = candidates.slice(candidates.length >> 1).slice(0, 1);
    const placed = (staysInside ? (inside.length > 0 ? inside : middle) : candidates).filter(
      ({ cells }) => {
        if (cells.some((cell) => taken.has(placeOf(cell)))) return false;
        for (const cell of cells) taken.add(placeOf(cell));
        return true;
      },
    );
    return withBigPresets(variants, map, placed);
  };
}

/** Once a footprint has changed: drops the tile's presets that are cut, or that overlap another. */
export function withFittingPresets(variants: Variants, map: MapLayer, tileId: string): MapLayer {
  const isOwn = ({ tiles }: Preset): boolean =>
    tiles.every((name) => parseVariantName(name).tileId === tileId);
  const all = bigPresets(variants, map);
  const own = all.filter(({ preset }) => isOwn(preset));
  /** By cell: which placed tile has it. Presets for the parts of one agree. */
  const taken = new Map(
    all.flatMap(({ preset, cells }) =>
      isOwn(preset) ? [] : cells.map((cell) => [placeOf(cell), '']),
    ) as [string, string][],
  );
  for (const preset of map.presets) {
    if (preset.tag === undefined && !isOwn(preset)) taken.set(placeOf(preset), '');
  }
  const misfits = own.filter((big) => {
    const keys = big.cells.map(placeOf);
    const identity = keys.join();
    if (!liesWhole(map, big) || keys.some((key) => (taken.get(key) ?? identity) !== identity))
      return true;
    for (const key of keys) taken.set(key, identity);
    return false;
  });
  return withoutPresets(
    map,
    misfits.map(({ preset }) => preset),
  );
}

/** The area with all the cells of the big tiles that it touches in the layout. */
export function withWholeTiles(variants: Variants, layout: Layout, area: Area): Area {
  const parts = layout.variants.map((name) => variants.named(name).find(({ part }) => part));
  if (!parts.some(Boolean)) return area;
  const cells = cellsIn(fewEnough(clipped(area, layout))).flatMap((cell) => {
    const part = parts[layout.cells[indexAt(layout, cell)]];
    return part ? cellsOfPlaced(variants, layout, cell, part).map(({ place }) => place) : [];
  });
  return joined(layout, clipped(area, layout), areaAt(cells));
}
