import { areaOf, maskOf } from '../../../../core/document/areas';
import { describePreset } from '../../../../core/document/maps/presets';
import type { Area, MapLayer } from '../../../../core/document/model';
import type { Variant } from '../../../../core/document/tiles/variants';
import type { CellType } from '../../../../core/grid/cell-type';
import { directionsOf, neighbourTable } from '../../../../core/grid/directions';
import { NO_CELL } from '../../../../core/grid/grid';
import type { GridShape } from '../../../../core/grid/grid';
import { gridOf } from '../../../../core/grid/grids';
import { sameSize } from '../../../../core/points';
import type { Point } from '../../../../core/points';
import { zoneIndexByCell } from '../../../../core/rules/zones';
import type { PreviewResult } from '../../../session/live-preview.svelte';
import type { AreaTool } from '../tool-kinds';

const MASKED = 0xffffffff;

interface FillOptions {
  readonly tool: AreaTool;
  readonly erases?: boolean;
  /** Shift is held, which swaps the two ways to spread. */
  readonly constrains?: boolean;
}

/** A fill spreads over one terrain as the map shows it, or over cells that are painted alike. */
export function fillFrom(
  map: MapLayer,
  shown: PreviewResult | undefined,
  start: Point,
  { tool, erases = false, constrains = false }: FillOptions,
): Area {
  const grid = gridOf(map);
  if (!grid.contains(start)) return [];
  const kinds = new Uint32Array(grid.cellCount);
  if ((tool === 'preset' && !erases) !== constrains) {
    if (!shown || !sameSize(shown.layout, map)) return [];
    const terrains = terrainsOf(grid.cellType, shown.variants);
    shown.layout.cells.forEach((variant, cell) => (kinds[cell] = terrains[variant] ?? 0));
  } else if (tool === 'zone') {
    kinds.set(zoneIndexByCell(map) ?? []);
  } else if (tool !== 'mask') {
    const numberOf = numbering();
    // Erasing takes a whole pinned piece, whatever its tiles.
    const isWhole = erases || tool === 'erase';
    for (const preset of map.presets) {
      kinds[grid.indexOf(preset)] = isWhole ? 1 : numberOf(describePreset(preset));
    }
  }
  maskOf(map)?.forEach((isMasked, cell) => isMasked && (kinds[cell] = MASKED));
  return floodFill(map, kinds, start);
}

/** The cells of one kind that are joined to `start`. It keeps to its level, and does not cross a wrapped edge. */
export function floodFill(shape: GridShape, kinds: Uint32Array, start: Point): Area {
  const grid = gridOf({ ...shape, wrap: 'none' });
  const [neighbours, sides] = [neighbourTable(grid), directionsOf(grid).length];
  const level = grid.levelOf(start);
  const flags = new Uint8Array(grid.cellCount);
  const open = [grid.indexOf(start)];
  flags[open[0]] = 1;
  for (let cell = open.pop(); cell !== undefined; cell = open.pop()) {
    for (let slot = cell * sides; slot < (cell + 1) * sides; slot++) {
      const next = neighbours[slot];
      if (next === NO_CELL || flags[next] || kinds[next] !== kinds[cell]) continue;
      if (grid.levels > 1 && grid.levelOf(grid.placeOf(next)) !== level) continue;
      flags[next] = 1;
      open.push(next);
    }
  }
  return areaOf(shape, flags);
}

/**
 * By variant. Tiles with the same sockets are one terrain, so a boat leaves no hole in the sea.
 * Where sockets tell no tiles apart, each is its own.
 */
function terrainsOf({ sides }: CellType, variants: readonly Variant[]): number[] {
  const sockets = variants.map(({ edges }) => {
    const ids = sides.flatMap((side) => edges[side].map(({ socket }) => socket));
    return JSON.stringify([...new Set(ids)].sort());
  });
  const names = new Set(sockets).size > 1 ? sockets : variants.map(({ tileId }) => tileId);
  return names.map(numbering());
}

/** Gives each different name a number, from 1 up. */
function numbering(): (name: string) => number {
  const numbers = new Map<string, number>();
  return (name) => numbers.get(name) ?? numbers.set(name, numbers.size + 1).size;
}
