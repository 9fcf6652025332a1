/** A tree of nodes, which the host writes as glTF. East is +x, up +y and south +z. */
import type { Surface, Vector } from '../../models/model';

/** Meshes, materials, textures and arrays that occur more than once are written once. */
export interface Scene {
  readonly name: string;
  readonly nodes: readonly SceneNode[];
}

export interface SceneNode {
  readonly name: string;
  readonly mesh?: SceneMesh;
  readonly position?: Vector;
  /** In radians, anticlockwise as seen from above. It comes after `scale`. */
  readonly turn?: number;
  readonly scale?: Vector;
  /** For the game. */
  readonly data?: Record<string, unknown>;
  readonly children?: readonly SceneNode[];
}

export interface SceneMesh {
  readonly name: string;
  /** Never empty. */
  readonly surfaces: readonly SceneSurface[];
}

/** Without normals it is flat art, which is neither lit nor repeated. */
export type SceneSurface = Omit<Surface, 'normals'> & Partial<Pick<Surface, 'normals'>>;
