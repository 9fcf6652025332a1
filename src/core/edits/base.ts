/**
 * A map's base makes edits local: the map is generated again from those cells, not from nothing.
 */
import { areaOf, clipped, countCells, flagsOf, joined } from '../document/areas';
import { whole } from '../document/examples';
import { layersOf, reviseLayers } from '../document/layers';
import { EMPTY, fromKept, toKept } from '../document/layout';
import type { Layout } from '../document/layout';
import type { Area, KeptMap, MapLayer, MapSpec } from '../document/model';
import { gridOf } from '../grid/grids';
import { LIMITS } from '../limits';
import { sameSize } from '../points';
import type { Size } from '../points';
import { counted, listed } from '../words';
import { anchorsOutside, resizedLayer } from './maps';

/** `layout` is what the map shows now. */
export function withBase(map: MapLayer, layout: Layout): MapLayer {
  return {
    ...map,
    base: { ...map.base, ...toKept(layout), editedArea: editedAreaOf(map, layout) },
  };
}

export function kept(map: MapLayer, layout: Layout): MapLayer {
  return { ...map, base: undefined, kept: { ...map.kept, ...toKept(layout) } };
}

/** The kept cells stay, but for those that break the rules. They all count as edited. */
export function released(map: MapLayer): MapLayer {
  return { ...map, base: map.kept, kept: undefined };
}

/** `layout` is what the map shows now. The area is filled anew, and differently each time. */
export function rerolled(map: MapLayer, layout: Layout, area: Area): MapLayer {
  const isInside = flagsOf(map, area);
  const cells = layout.cells.map((variant, cell) => (isInside[cell] ? EMPTY : variant));
  const roll = ((map.base?.roll ?? 0) + 1) | 0;
  const editedArea = joined(map, editedAreaOf(map, layout), area);
  return { ...map, base: { ...map.base, ...toKept({ ...layout, cells }), roll, editedArea } };
}

/** The stored cells stay where they are, and new ones are empty. */
export function resizedInPlace(map: MapSpec, size: Size): MapSpec {
  return sameSize(map, size) ? map : reviseLayers(map, (layer) => layerResizedInPlace(layer, size));
}

function layerResizedInPlace(map: MapLayer, size: Size): MapLayer {
  const { base, kept } = map;
  const fitted = <Stored extends KeptMap>(stored: Stored): Stored => {
    const old = fromKept(stored, map);
    const cells = new Int32Array(size.width * size.height).fill(EMPTY);
    for (let y = 0; y < Math.min(map.height, size.height); y++) {
      const row = old.cells.subarray(y * map.width, (y + 1) * map.width);
      cells.set(row.subarray(0, size.width), y * size.width);
    }
    return { ...stored, ...toKept({ ...old, width: size.width, height: size.height, cells }) };
  };
  const bare = resizedLayer(map, size);
  if (kept) return { ...bare, kept: fitted(kept) };
  if (!base || size.width * size.height > LIMITS.localCells) return bare;
  return { ...bare, base: { ...fitted(base), editedArea: clipped(editedAreaOf(map), size) } };
}

/** Such as "2 zone cells and 1 masked cell". Empty if a new size cuts off nothing of the author's. */
export function describeCropped(map: MapSpec, size: Size): string {
  const outside = (areaOf: (layer: MapLayer) => Area): number => {
    const area = layersOf(map).flatMap(areaOf);
    return countCells(area) - countCells(clipped(area, size));
  };
  const losses: [count: number, noun: string, plural?: string][] = [
    [anchorsOutside(map, size), 'preset, seam or marker', 'presets, seams or markers'],
    [outside(({ zones }) => zones.flatMap(({ area }) => area)), 'zone cell'],
    [outside(({ mask }) => mask), 'masked cell'],
    [outside(({ kept }) => (kept ? [whole(map)] : [])), 'kept cell'],
    [outside((layer) => (layer.kept ? [] : editedAreaOf(layer))), 'edited cell'],
  ];
  return listed(losses.filter(([count]) => count > 0).map((loss) => counted(...loss)));
}

/**
 * The cells that the author has rerolled or changed. `layout` is what the map shows now, and tells
 * how far the latest presets and seams have reached: over the changed cells that are joined to them.
 */
export function editedAreaOf(map: MapLayer, layout?: Layout): Area {
  const { base } = map;
  if (!base) return [];
  const area = clipped(base.editedArea ?? [whole(map)], map);
  const grid = gridOf(map);
  const painted = [...map.presets, ...map.seams.flatMap((seam) => grid.sidesAt(seam))];
  if (!layout || painted.length === 0) return area;

  const stored = fromKept(base, map);
  const isChanged = (cell: number): boolean =>
    stored.cells[cell] !== EMPTY &&
    stored.variants[stored.cells[cell]] !== layout.variants[layout.cells[cell]];
  const reached = new Set(painted.map((place) => grid.indexOf(place)).filter(isChanged));
  if (reached.size === 0) return area;
  const flags = flagsOf(map, area);
  for (const cell of reached) {
    flags[cell] = 1;
    for (const side of grid.cellType.sides) {
      const next = grid.neighbour(cell, side);
      if (next && isChanged(next.cell)) reached.add(next.cell);
    }
  }
  return areaOf(map, flags);
}
