/** A preset of a big tile names one cell and takes all of its footprint, so edits treat it whole. */
import {
  areaAt,
  areaPredicate,
  boundsOf,
  cellsIn,
  clipped,
  isOnMap,
  joined,
  shifted,
} from '../document/areas';
import type { Layout } from '../document/layout';
import type { Area, MapLayer, Preset } from '../document/model';
import { cellsOfPlaced, describePreset, presetVariants } from '../document/presets';
import { parseVariantName } from '../document/variants';
import type { Variants } from '../document/variants';
import { latticeOf } from '../grid/grids';
import { clamp } from '../numbers';
import { indexAt, wrapped } from '../points';
import type { Point } from '../points';
import { placeOf } from '../words';
import { fewEnough, painted } from './areas';
import type { PresetChoice } from './areas';
import { withoutPresets, withPlaced } from './maps';

/** From the preset's own cell, all that its tiles may cover. Nothing unless all of them are big. */
export function footprintOfChoice(variants: Variants, choice: PresetChoice): Point[] | undefined {
  const { tiles, tag } = choice;
  if (tag !== undefined || tiles.length === 0) return undefined;
  if (!tiles.every((name) => variants.named(name).at(0)?.part)) return undefined;
  const cells = presetVariants(variants, { x: 0, y: 0, tiles }).flatMap((index) => {
    const { tileId, orientation, part } = variants.list[index];
    const offsets = variants.placed(tileId, orientation).map((other) => other.part!.offset);
    return shifted(offsets, { x: -part!.offset.x, y: -part!.offset.y });
  });
  return [...new Map(cells.map((cell) => [placeOf(cell), cell])).values()];
}

/** The presets of big tiles, each with its cells. These may lie outside the map. */
export function bigPresets(
  variants: Variants,
  map: MapLayer,
  presets: readonly Preset[] = map.presets,
): BigPreset[] {
  if (!variants.list.some(({ part }) => part)) return [];
  const footprints = new Map<string, Point[] | undefined>();
  return presets.flatMap((preset) => {
    const key = describePreset(preset);
    if (!footprints.has(key)) footprints.set(key, footprintOfChoice(variants, preset));
    const footprint = footprints.get(key);
    return footprint ? { preset, cells: cellsAt(map, footprint, preset) } : [];
  });
}

export interface BigPreset {
  readonly preset: Preset;
  readonly cells: readonly Point[];
}

/** With the middle of the footprint on `cell`, or as near as the map's border allows. */
export function bigPresetAround(
  map: MapLayer,
  choice: PresetChoice,
  footprint: readonly Point[],
  cell: Point,
): BigPreset {
  const { wrapsX, wrapsY } = latticeOf(map);
  const { x, y, width, height } = boundsOf(areaAt(footprint));
  const [left, top] = [cell.x - ((width - 1) >> 1), cell.y - ((height - 1) >> 1)];
  const place = {
    x: (wrapsX ? left : clamp(left, 0, map.width - width)) - x,
    y: (wrapsY ? top : clamp(top, 0, map.height - height)) - y,
  };
  const [own] = cellsAt(map, [{ x: 0, y: 0 }], place);
  return { preset: { ...own, ...choice }, cells: cellsAt(map, footprint, place) };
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
  const { width, height } = layout;
  const cells = cellsIn(fewEnough(clipped(area, layout))).flatMap((cell) => {
    const part = parts[layout.cells[indexAt(layout, cell)]];
    return part
      ? cellsOfPlaced(variants, { width, height }, cell, part).map(({ place }) => place)
      : [];
  });
  return joined(layout, clipped(area, layout), areaAt(cells));
}

function cellsAt(map: MapLayer, footprint: readonly Point[], place: Point): Point[] {
  const { wrapsX, wrapsY } = latticeOf(map);
  return shifted(footprint, place).map((plain) => {
    const around = wrapped(map, plain);
    return { x: (wrapsX ? around : plain).x, y: (wrapsY ? around : plain).y };
  });
}
