import { artByName } from '../../../../core/art/art';
import { tinted } from '../../../../core/art/maps/layer-looks';
import type { Appearance } from '../../../../core/art/maps/layer-looks';
import { maskOf } from '../../../../core/document/areas';
import type { Area, MapLayer, Tileset } from '../../../../core/document/model';
import { gridOf } from '../../../../core/grid/grids';
import type { Raster } from '../../../../core/pixels/raster';
import type { CellBitmap } from '../../../canvas/cell-bitmap';
import { backdropPainter } from '../../../canvas/ground';
import { fillCheckered, INK, toScreen } from '../../../canvas/painter';
import type { Painter } from '../../../canvas/painter';
import type { PreviewResult } from '../../../session/live-preview.svelte';
import { fillArea, traceArea } from './areas';

/** One layer as the canvas draws it. */
export interface DrawnLayer {
  readonly layer: MapLayer;
  /** What the solver last made of it, and from which presets. */
  readonly shown?: Pick<PreviewResult, 'layout' | 'variants'> & Pick<MapLayer, 'presets'>;
  readonly bitmap: CellBitmap;
  readonly appearance: Appearance;
  /** Of a layer of objects: what draws them, and which tiles are still drawn in their cells. */
  readonly objects?: { readonly paint: Painter; readonly isInCells: (tileId: string) => boolean };
}

/** From the bottom up, on the grid of the `current` layer. `arts` is by variant. */
export function layersPainter(
  tileset: Tileset,
  current: MapLayer,
  layers: readonly DrawnLayer[],
  arts: readonly (Raster | undefined)[],
): Painter {
  const painters = layers.map((drawn) => {
    const { layer, bitmap, appearance, objects, shown } = drawn;
    const { opacity, offset, tint } = appearance;
    const artAt = (cell: number): Raster | undefined => {
      if (!shown) return undefined;
      const variant = shown.layout.cells[cell];
      const art = arts[variant];
      if (!art || (objects && !objects.isInCells(shown.variants[variant].tileId))) return undefined;
      return tinted(art, tint);
    };
    const overrides = pendingArt(tileset, drawn);
    const mask = maskOf(layer);
    const paint = bitmap.artPainter(tileset, (cell) =>
      mask?.[cell]
        ? undefined
        : ((overrides.size > 0 ? overrides.get(cell) : undefined) ?? artAt(cell)),
    );
    return onGridOf(layer, current, (pen, view) => {
      pen.globalAlpha = opacity;
      const moved = { ...view, origin: toScreen(view, offset) };
      paint(pen, moved);
      objects?.paint(pen, moved);
      pen.globalAlpha = 1;
    });
  });
  return (pen, view) => {
    backdropPainter(pen, view);
    if (current.mask.length > 0) {
      pen.save();
      pen.globalCompositeOperation = 'destination-out';
      fillArea(pen, view, current.mask, INK.dark);
      pen.restore();
    }
    for (const paint of painters) paint(pen, view);
  };
}

/** Lets a painter of one layer draw on a canvas that has the grid of another, of any scale. */
export function onGridOf(layer: MapLayer, current: MapLayer, paint: Painter): Painter {
  const factor = (layer.scale ?? 1) / (current.scale ?? 1);
  if (factor === 1) return paint;
  const grid = gridOf(layer);
  return (pen, view) => {
    const cell = { width: view.cell.width * factor, height: view.cell.height * factor };
    const [own, theirs] = [grid.geometry.pivot(), view.grid.geometry.pivot()];
    const origin = toScreen(view, { x: theirs.x - factor * own.x, y: theirs.y - factor * own.y });
    paint(pen, { ...view, grid, cell, origin });
  };
}

/**
 * By cell: the presets that the solver has not answered yet, which show at once. A cell that
 * already shows one of its preset's choices keeps it.
 */
function pendingArt(
  tileset: Tileset,
  { layer: map, shown }: DrawnLayer,
): Map<number, Raster | undefined> {
  if (shown?.presets === map.presets) return new Map();
  const answered = new Set(shown?.presets);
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
    fillCheckered(pen, view.origin);
  };
}
