import { indexAt } from '../../../core/geometry';
import { artByName } from '../../../core/pixels/art';
import type { Raster } from '../../../core/pixels/raster';
import type { MapSpec, Tileset } from '../../../core/tileset/model';
import type { CellBitmap } from '../../canvas/cell-bitmap';
import { fillChecker, gridBox } from '../../canvas/painter';
import type { Painter } from '../../canvas/painter';
import type { Shown } from '../../state/live-preview.svelte';

/** `arts` is by variant. Presets that the solver has not answered yet show at once. */
export function cellsPainter(
  bitmap: CellBitmap,
  tileset: Tileset,
  map: MapSpec,
  shown: Shown | undefined,
  arts: readonly (Raster | undefined)[],
): Painter {
  const answered = new Set(shown?.map.presets);
  const fresh = map.presets.filter((preset) => preset.tiles.length > 0 && !answered.has(preset));
  const freshArts = artByName(
    tileset,
    fresh.map(({ tiles }) => tiles[0]),
  );
  const overrides = new Map(fresh.map((preset, at) => [indexAt(map, preset), freshArts[at]]));
  const artOf = (cell: number): Raster | undefined =>
    (fresh.length > 0 ? overrides.get(cell) : undefined) ??
    (shown && arts[shown.layout.cells[cell]]);

  const paintCells = bitmap.painter(tileset.tileSize, artOf);
  return (pen, view) => {
    fillChecker(pen, gridBox(view));
    paintCells(pen, view);
  };
}
