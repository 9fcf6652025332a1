/** A map of cubes as a lit picture, made without a GPU. */
import type { Layout } from '../../document/maps/layout';
import type { MapSpec, Tileset } from '../../document/model';
import { levelHeightOf } from '../../document/tiles/module-space';
import { gridOf } from '../../grid/grids';
import type { Box3 } from '../../models/space';
import type { Raster } from '../../pixels/raster';
import type { Size } from '../../points';
import { boundsOfPoints } from '../../polygons';
import type { Bearing, Camera } from '../../render/camera';
import { croppedShot, fittedShot } from '../../render/framing';
import { daylightFor, render } from '../../render/render';
import { bodyOf, THREE_QUARTERS } from '../module-pictures';
import { shownLayers } from './shown-layers';

export interface SceneView {
  /** The picture is as large as it can be within this. */
  readonly fit: Size;
  /** If not, it is all of `fit`. */
  readonly isCropped?: boolean;
  readonly bearing?: Bearing;
}

/** `layouts` are those of the layers that are not plans. */
export function scenePicture(
  tileset: Tileset,
  map: MapSpec,
  layouts: readonly Layout[],
  { fit, bearing = THREE_QUARTERS, isCropped = true }: SceneView,
): { picture: Raster; camera: Camera } {
  const levelHeight = levelHeightOf(tileset);
  const bodies = shownLayers(tileset, map, layouts).flatMap(({ batches }) =>
    batches
      .filter(({ surfaces }) => surfaces.length > 0)
      .flatMap((batch) => batch.placements.map((it) => bodyOf(batch, it, it.level * levelHeight))),
  );
  const boxes = [...floorOf(layouts[0]), ...bodies.map(({ box }) => box)];
  const shot = (isCropped ? croppedShot : fittedShot)(boxes, bearing, fit);
  const picture = render(bodies, { ...shot, lighting: daylightFor(bearing) });
  return { picture, camera: shot.camera };
}

/** Always in the picture, so that a map with little on it is not blown up. */
function floorOf(layout: Layout): Box3[] {
  const { plan } = gridOf(layout);
  return plan.borders
    .flatMap((border) => plan.outline(border))
    .map(({ cell }) => {
      const { x, y, width, height } = boundsOfPoints(plan.geometry.polygon(plan.placeOf(cell)));
      return { min: [x, 0, y], max: [x + width, 0, y + height] };
    });
}
