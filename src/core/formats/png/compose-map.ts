/** A whole map as its game draws it: each layer with its opacity, offset and tint, and its objects. */
import { artByName } from '../../art/art';
import { composeOver, pictureSize } from '../../art/compose';
import { appearanceOf, tinted } from '../../art/layer-looks';
import type { Layout } from '../../document/layout';
import type { MapSpec, Tileset } from '../../document/model';
import { Projection } from '../../document/projection';
import { parseVariantName, Variants } from '../../document/variants';
import { drawLines, drawStretched, drawText } from '../../pixels/drawing';
import { fromHex, multiplied, rgba } from '../../pixels/color';
import type { Color } from '../../pixels/color';
import { blankRaster, scaleRaster } from '../../pixels/raster';
import type { Raster } from '../../pixels/raster';
import { sameSize } from '../../points';
import type { Point, Size } from '../../points';
import { boundsOfPoints } from '../../polygons';
import { ObjectLooks, OUTLINE_COLOR, SMALLEST_WITH_NAMES } from './shown-objects';
import type { ShownObject } from './shown-objects';

/** In smaller cells, outlines would hide the art. */
const SMALLEST_WITH_OUTLINES = 6;
const OUTLINE_OPACITY = rgba(255, 255, 255, 170);

/**
 * `layouts` are those of the layers that are not plans. Thinned ones show no objects. `fit` gives
 * art the size of `cell`.
 */
export function composeMap(
  tileset: Tileset,
  map: MapSpec,
  layouts: readonly Layout[],
  cell: Size = tileset.tileSize,
  fit: (art: Raster, size: Size) => Raster = scaleRaster,
): Raster {
  const setting = Projection.scaled(tileset, cell);
  const picture = blankRaster(pictureSize(setting, layouts[0]));
  const layers = map.layers.filter(({ hidden }) => !hidden);
  let objectLooks: ObjectLooks | undefined;
  layouts.forEach((layout, index) => {
    const { game } = layers[index];
    const { isVisible, opacity, offset, tint } = appearanceOf(tileset, map, game);
    if (!isVisible) return;
    const looks =
      game?.holds === 'objects'
        ? (objectLooks ??= new ObjectLooks(tileset, new Variants(tileset), map))
        : undefined;
    const veil = multiplied(tint, rgba(255, 255, 255, Math.round(255 * opacity)));
    const used = new Set(layout.cells);
    const names = layout.variants.map((name, variant) =>
      used.has(variant) && (looks?.isDrawnInCells(parseVariantName(name).tileId) ?? true)
        ? name
        : '',
    );
    const arts = artByName(tileset, names).map((art) => art && tinted(fit(art, cell), veil));
    const toPixels = ({ x, y }: Point): Point => ({
      x: ((x + offset.x) * picture.width) / map.width,
      y: ((y + offset.y) * picture.height) / map.height,
    });
    const corner = toPixels({ x: 0, y: 0 });
    composeOver(picture, setting, layout, arts, {
      x: Math.round(corner.x),
      y: Math.round(corner.y),
    });
    if (!looks || !sameSize(layout, map)) return;
    const ink = multiplied(fromHex(game?.color ?? OUTLINE_COLOR), veil);
    const objects = looks.objectsOf(layers[index], layout);
    drawObjects(picture, objects, toPixels, { veil, ink, side: Math.min(cell.width, cell.height) });
  });
  return picture;
}

function drawObjects(
  picture: Raster,
  objects: readonly ShownObject[],
  toPixels: (point: Point) => Point,
  { veil, ink, side }: { veil: Color; ink: Color; side: number },
): void {
  const veiled = new Map<Raster, Raster>();
  for (const { art, label, points: inCells } of objects) {
    const points = inCells.map(toPixels);
    if (art) {
      if (!veiled.has(art)) veiled.set(art, tinted(art, veil));
      drawStretched(picture, veiled.get(art)!, points);
    } else if (side >= SMALLEST_WITH_OUTLINES && points.length > 0) {
      drawLines(picture, points, multiplied(ink, OUTLINE_OPACITY));
      if (!label || side < SMALLEST_WITH_NAMES) continue;
      const { x, y } = boundsOfPoints(points);
      drawText(picture, label, { x: x + 2, y: y + 2 }, ink, Math.ceil(side / 32));
    }
  }
}
