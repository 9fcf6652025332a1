/** A module's art, as immutable data that can cross to a worker or to the window. */
import type { Raster } from '../pixels/raster';

export type Model = VoxelModel | MeshModel;

/** In glTF's axes, as is everything made of triangles: x east, y up and z south. */
export type Vector = readonly [x: number, y: number, z: number];

/** It is as wide as the cells that its tile covers, and stands on their floor. */
export interface VoxelModel {
  readonly kind: 'voxels';
  /** West to east. */
  readonly width: number;
  /** North to south. */
  readonly height: number;
  readonly levels: number;
  /** By level, then row, as a map's cells. Each is an index into `palette`, or 0 for air. */
  readonly voxels: Uint8Array<ArrayBuffer>;
  /** 256 colours, packed as a raster's pixels. The first is not used. */
  readonly palette: Uint32Array<ArrayBuffer>;
}

/** In its file's units. The tileset's `modelCell` says where the cell lies among them. */
export interface MeshModel {
  readonly kind: 'mesh';
  readonly surfaces: readonly Surface[];
}

/** Triangles of one material, each anticlockwise from outside. */
export interface Surface {
  readonly positions: Float32Array<ArrayBuffer>;
  readonly normals: Float32Array<ArrayBuffer>;
  readonly indices: Uint32Array<ArrayBuffer>;
  /** Red, green and blue for each vertex, linear. They multiply the material's colour. */
  readonly colors?: Float32Array<ArrayBuffer>;
  readonly uvs?: Float32Array<ArrayBuffer>;
  readonly material: Material;
}

export interface Material {
  readonly name?: string;
  /** Red, green, blue and alpha, linear. */
  readonly color: readonly [number, number, number, number];
  readonly texture?: Raster;
  readonly isDoubleSided?: boolean;
}

/** A cell among the units of a tileset's meshes. */
export interface ModelCell {
  readonly size: Vector;
  /** The point of a mesh that goes to the middle of its tile's floor. */
  readonly origin: Vector;
}
