/** A whole map as its game draws it: each layer with its opacity, offset and tint, and its objects. */
import { artByName } from '../../art/art';
import { Composition } from '../../art/maps/compose';
import { appearanceOf, tinted } from '../../art/maps/layer-looks';
import { scenePicture } from '../../art/maps/scene-picture';
import type { Layout } from '../../document/maps/layout';
import type { MapSpec, Tileset } from '../../document/model';
import { parseVariantName, Variants } from '../../document/tiles/variants';
import { cellTypeOf } from '../../grid/grids';
import { faded, fromHex, multiplied, rgba } from '../../pixels/color';
import type { Color } from '../../pixels/color';
import { drawLines, drawStretched, drawText } from '../../pixels/drawing';
import type { Raster } from '../../pixels/raster';
import { sameSize } from '../../points';
import type { Point } from '../../points';
import { boundsOfPoints } from '../../polygons';
import { ObjectLooks, OUTLINE_COLOR, SMALLEST_WITH_NAMES } from './shown-objects';
import type { ShownObject } from './shown-objects';

/** In smaller cells, outlines would hide the art. */
const SMALLEST_WITH_OUTLINES = 6;
const OUTLINE_OPACITY = rgba(255, 255, 255, 170);

/** For the cards and previews that show a map of cubes. */
const SCENE_SIZE = { width: 480, height: 360 };

/** `layouts` are those of the layers that are not plans. Thinned ones show no objects. */
export function composeMap(
  tileset: Tileset,
  map: MapSpec,
  layouts: readonly Layout[],
  scale: number = 1,
): Raster {
  if (cellTypeOf(tileset).isSolid)
    return scenePicture(tileset, map, layouts, { fit: SCENE_SIZE }).picture;
  const composition = new Composition(tileset, layouts[0], scale);
  layMap(composition, tileset, map, layouts);
  return composition.picture;
}

export function layMap(
  composition: Composition,
  tileset: Tileset,
  map: MapSpec,
  layouts: readonly Layout[],
): void {
  const { picture, unit } = composition;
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
    const veil = faded(tint, opacity);
    const used = new Set(layout.cells);
    const names = layout.variants.map((name, variant) =>
      used.has(variant) && (looks?.isDrawnInCells(parseVariantName(name).tileId) ?? true)
        ? name
        : '',
    );
    const arts = artByName(tileset, names).map((art) => art && tinted(art, veil));
    composition.lay((cell) => arts[layout.cells[cell]], {
      x: (offset.x * layout.width) / map.width,
      y: (offset.y * layout.height) / map.height,
    });
    if (!looks || !sameSize(layout, map)) return;
    const ink = multiplied(fromHex(game?.color ?? OUTLINE_COLOR), veil);
    const objects = looks.objectsOf(layers[index], layout);
    const toPixels = ({ x, y }: Point): Point =>
      composition.toPixels({ x: x + offset.x, y: y + offset.y });
    drawObjects(picture, objects, toPixels, { veil, ink, side: Math.min(unit.width, unit.height) });
  });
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
