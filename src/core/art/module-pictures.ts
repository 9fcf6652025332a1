/** Pictures of modules, made without a GPU. Each is the same object while its module is unchanged. */
import type { Tile } from '../document/model';
import { artSizeOf } from '../document/tiles/footprint-art';
import { levelHeightOf, moduleSizeOf, moduleSurfaces } from '../document/tiles/module-space';
import type { ModuleSetting } from '../document/tiles/module-space';
import type { ArtSetting } from '../document/tiles/projection';
import type { Orientation, Side } from '../grid/cell-type';
import { UP } from '../grid/cube/cube-cell';
import { SQUARE } from '../grid/square/square-cell';
import { Memo } from '../memo';
import type { Surface, Vector } from '../models/model';
import { boxOfSurfaces } from '../models/space';
import type { Box3 } from '../models/space';
import type { Raster } from '../pixels/raster';
import { resample } from '../pixels/resample';
import type { Size } from '../points';
import { boundsOfPoints } from '../polygons';
import { Camera, FROM_ABOVE } from '../render/camera';
import type { Bearing } from '../render/camera';
import { fittedShot } from '../render/framing';
import type { Body } from '../render/rasterise';
import { daylightFor, render } from '../render/render';
import type { Lighting } from '../render/render';
import { placedBox, placedSurface, buffersFor, turnedCorners } from './placements';
import type { ModulePiece, Pose, VertexBuffers } from './placements';

/** The `tileSize` of a new tileset of cubes, which is that of its modules' pictures from above. */
export const MODULE_TILE_SIZE: Size = { width: 32, height: 32 };

/** From the south-east, a little nearer to the south, so that a cube's corners do not line up. */
export const THREE_QUARTERS: Bearing = { azimuth: 143, elevation: 32 };

const FACING: Readonly<Record<Side, Bearing>> = {
  north: { azimuth: 0, elevation: 0 },
  east: { azimuth: 90, elevation: 0 },
  south: { azimuth: 180, elevation: 0 },
  west: { azimuth: 270, elevation: 0 },
  up: FROM_ABOVE,
  down: { azimuth: 180, elevation: -90 },
};

/** A module in a picture of several. `at` is the lower north-west corner of its box, in cells. */
export interface PosedModule {
  readonly tile: Tile;
  readonly orientation?: Orientation;
  readonly at?: { readonly x: number; readonly y: number; readonly z: number };
}

/** A map's many bodies are bent one after another, in the same memory. */
const knownBuffers = new Memo<readonly Surface[], VertexBuffers[]>();

export function bodyOf(piece: ModulePiece, pose: Pose, floor: number): Body {
  return {
    box: placedBox(piece, pose, floor),
    surfaces: () => {
      const buffers = knownBuffers.of(piece.surfaces, [], () => piece.surfaces.map(buffersFor));
      return piece.surfaces.map((it, at) =>
        placedSurface(it, piece.span, pose, floor, buffers[at]),
      );
    },
  };
}

/** From three-quarters, in a square that holds the modules' cells and whatever overhangs them. */
export function modulesPicture(
  setting: ModuleSetting,
  modules: readonly PosedModule[],
  side: number,
  bearing: Bearing = THREE_QUARTERS,
): Raster {
  const posed = modules.map((it) => posedBody(setting, it));
  const bodies = posed.flatMap(({ body }) => body ?? []);
  const boxes = [...posed.map(({ cells }) => cells), ...bodies.map(({ box }) => box)];
  const shot = fittedShot(boxes, bearing, { width: side, height: side });
  return render(bodies, { ...shot, lighting: daylightFor(bearing) });
}

const RECENT_PICTURES = 32;
const pictures = new Memo<readonly Surface[], Raster>(RECENT_PICTURES);

/** The same of one variant, for lists. */
export function modulePicture(
  setting: ModuleSetting,
  tile: Tile,
  orientation: Orientation,
  side: number,
): Raster {
  const key = ['corner', orientation, side, ...moduleSizeOf(setting, tile)];
  return pictures.of(moduleSurfaces(setting, tile), key, () =>
    modulesPicture(setting, [{ tile, orientation }], side),
  );
}

/**
 * One side of a module's box, as drawn and seen from outside, stretched to `size`. The top and the
 * bottom have east on the right, so the bottom has south at the top.
 */
export function elevationPicture(
  setting: ModuleSetting,
  tile: Tile,
  side: Side,
  size: Size,
): Raster {
  const [surfaces, max] = [moduleSurfaces(setting, tile), moduleSizeOf(setting, tile)];
  return pictures.of(surfaces, [side, size.width, size.height, ...max], () =>
    straightOn(surfaces, { min: [0, 0, 0], max }, FACING[side], size),
  );
}

/** From above, as a tile's art. */
export function planPicture(setting: ArtSetting & ModuleSetting, tile: Tile): Raster {
  return elevationPicture(setting, tile, UP, artSizeOf(setting, tile));
}

/** What is left of the light at the back of a box. It is all that tells depths apart. */
const BACK_LIGHT = 0.55;

/** Lit from the viewer, so that the picture can be turned. */
function straightOn(surfaces: readonly Surface[], box: Box3, bearing: Bearing, size: Size): Raster {
  const { min, max } = new Camera(bearing).projectBox(box);
  const [across, down, deep] = [0, 1, 2].map((axis) => max[axis] - min[axis]);
  const scale = Math.max(size.width / across, size.height / down);
  const lighting: Lighting = {
    sun: bearing,
    sunColor: grey(0.5),
    skyColor: grey(0.5),
    groundColor: grey(0.5),
    hasShadows: false,
    fade: (depth) => BACK_LIGHT ** Math.max(0, (depth - min[2]) / deep),
  };
  const picture = render([{ box: boxOfSurfaces(surfaces), surfaces: () => surfaces }], {
    camera: new Camera(bearing, scale, { x: min[0] * scale, y: min[1] * scale }),
    size: { width: Math.round(across * scale), height: Math.round(down * scale) },
    lighting,
  });
  return resample(picture, size);
}

function grey(share: number): Vector {
  return [share, share, share];
}

function posedBody(
  setting: ModuleSetting,
  { tile, orientation = 0, at = { x: 0, y: 0, z: 0 } }: PosedModule,
): { cells: Box3; body?: Body } {
  const [width, rise, height] = moduleSizeOf(setting, tile);
  const piece = { surfaces: moduleSurfaces(setting, tile), span: { width, height } };
  const corners = turnedCorners(piece.span, orientation).map(({ x, y }) => ({
    x: x + at.x,
    y: y + at.y,
  }));
  const [floor, plan] = [at.z * levelHeightOf(setting), boundsOfPoints(corners)];
  const cells: Box3 = {
    min: [plan.x, floor, plan.y],
    max: [plan.x + plan.width, floor + rise, plan.y + plan.height],
  };
  if (piece.surfaces.length === 0) return { cells };
  return {
    cells,
    body: bodyOf(piece, { corners, isMirrored: SQUARE.isMirrored(orientation) }, floor),
  };
}
