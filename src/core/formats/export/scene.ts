/** Triangles with one texture, which the host writes as glTF. East is +x, up +y and south +z. */
import type { Color } from '../../pixels/color';
import type { Raster } from '../../pixels/raster';

export interface Scene {
  readonly name: string;
  readonly texture: Raster;
  readonly surfaces: readonly SceneSurface[];
  readonly anchors: readonly SceneAnchor[];
}

export interface SceneSurface {
  readonly name: string;
  /** Three numbers for each vertex, and two in `uvs`. */
  readonly positions: Float32Array<ArrayBuffer>;
  readonly uvs: Float32Array<ArrayBuffer>;
  /** Each triangle runs anticlockwise as seen from its front. */
  readonly indices: Uint32Array<ArrayBuffer>;
  /** The texture is multiplied by it. */
  readonly tint: Color;
  /** Whether some of it is neither opaque nor clear. */
  readonly isTranslucent: boolean;
}

/** A named place, with data for the game. */
export interface SceneAnchor {
  readonly name: string;
  readonly position: [x: number, y: number, z: number];
  readonly data: Record<string, unknown>;
}
