import { artByName } from '../../../../core/art/art';
import type { Area, MapLayer, Tileset } from '../../../../core/document/model';
import { gridOf } from '../../../../core/grid/grids';
import type { Raster } from '../../../../core/pixels/raster';
import type { CellBitmap } from '../../../canvas/cell-bitmap';
import { fillChecker, gridBox, INK } from '../../../canvas/painter';
import type { Painter } from '../../../canvas/painter';
import type { PreviewResult } from '../../../session/live-preview.svelte';
import { fillArea, traceArea } from './areas';

/** `arts` is by variant. Presets that the solver has not answered yet show at once. */
export function cellsPainter(
  bitmap: CellBitmap,
  tileset: Tileset,
  map: MapLayer,
  shown: PreviewResult | undefined,
  arts: readonly (Raster | undefined)[],
): Painter {
  const overrides = pendingArt(tileset, map, shown);
  const artOf = (cell: number): Raster | undefined =>
    (overrides.size > 0 ? overrides.get(cell) : undefined) ??
    (shown && arts[shown.layout.cells[cell]]);

  const paintCells = bitmap.painter(tileset.tileSize, artOf);
  return (pen, view) => {
    fillChecker(pen, gridBox(view));
    paintCells(pen, view);
    if (map.mask.length === 0) return;
    pen.save();
    pen.globalCompositeOperation = 'destination-out';
    fillArea(pen, view, map.mask, INK.dark);
    pen.restore();
  };
}

/** By cell. A cell that already shows one of its preset's choices keeps it. */
function pendingArt(
  tileset: Tileset,
  map: MapLayer,
  shown?: PreviewResult,
): Map<number, Raster | undefined> {
  if (shown?.map.presets === map.presets) return new Map();
  const answered = new Set(shown?.map.presets);
  const tagged = new Map(
    tileset.tiles
      .toReversed()
      .flatMap(({ id, tags = [] }) => tags.map((tag) => [tag, id] as const)),
  );
  const names = new Map<number, string>();
  for (const preset of map.presets) {
    if (answered.has(preset)) continue;
    const { tiles, tag = '' } = preset;
    const cell = gridOf(map).indexOf(preset);
    const there = shown?.variants[shown.layout.cells[cell]];
    const name = tiles.at(0) ?? tagged.get(tag);
    if (name && !(there && (tiles.includes(there.tileId) || there.tags.includes(tag))))
      names.set(cell, name);
  }
  const distinct = [...new Set(names.values())];
  const arts = new Map(artByName(tileset, distinct).map((art, at) => [distinct[at], art]));
  return new Map(Array.from(names, ([cell, name]) => [cell, arts.get(name)]));
}

/** Shows the masked cells, which otherwise look like the map's surroundings. */
export function maskPainter(mask: Area): Painter {
  return (pen, view) => {
    traceArea(pen, view, mask);
    pen.clip();
    fillChecker(pen, gridBox(view));
  };
}
