/** How a map of cubes is shown in its picture. */
import type { SceneView } from '../../art/maps/scene-picture';
import { THREE_QUARTERS } from '../../art/module-pictures';
import { InputError } from '../../errors';
import type { GridShape } from '../../grid/grid';
import { gridOf } from '../../grid/grids';
import { LIMITS } from '../../limits';
import { clamp } from '../../numbers';
import { FROM_ABOVE } from '../../render/camera';
import type { Bearing } from '../../render/camera';
import { counted, sizeOf } from '../../words';
import type { ExportOptions, Viewpoint } from '../export/exporter';

const turned = (degrees: number): Bearing => ({
  ...THREE_QUARTERS,
  azimuth: THREE_QUARTERS.azimuth + degrees,
});

const BEARINGS: Readonly<Record<Exclude<Viewpoint, 'levels'>, Bearing>> = {
  'south-east': THREE_QUARTERS,
  'south-west': turned(90),
  'north-west': turned(180),
  'north-east': turned(270),
  above: FROM_ABOVE,
};

/** In pixels. Between these, a picture grows with its map. */
const WIDTHS = [1600, 3200] as const;
const PIXELS_PER_CELL = 28;

/** Nothing if the picture is flat. Throws if it is too large to make. */
export function sceneViewOf(
  map: GridShape,
  { scale, view = 'south-east' }: ExportOptions,
): SceneView | undefined {
  const { cellType, plan } = gridOf(map);
  if (!cellType.isSolid || view === 'levels') return undefined;
  const { extent } = plan.geometry;
  const wanted = PIXELS_PER_CELL * Math.hypot(extent.width, extent.height);
  const width = scale * 4 * Math.round(clamp(wanted, ...WIDTHS) / 4);
  const fit = { width, height: (3 * width) / 4 };
  if (fit.width * fit.height <= LIMITS.scenePixels) return { fit, bearing: BEARINGS[view] };
  const most = counted(LIMITS.scenePixels, 'pixel');
  throw new InputError(
    `The picture would be up to ${sizeOf(fit)}; the limit for cubes is ${most}.`,
  );
}
