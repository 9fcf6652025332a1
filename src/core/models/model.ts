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
  readonly file?: ModelFile;
}

/** In its file's units. The tileset's `modelCell` says where the cell lies among them. */
export interface MeshModel {
  readonly kind: 'mesh';
  readonly surfaces: readonly Surface[];
  readonly file?: ModelFile;
}

/** What a model was read from. A save writes it again, with all that the reader passed over. */
export interface ModelFile {
  readonly bytes: Uint8Array;
  /** The images that lay beside it, by the paths that it gives. */
  readonly images: Readonly<Record<string, ImageFile>>;
  /** The model's when it was read. An edited copy has another, so these bytes are not its own. */
  readonly digest: string;
  /** For a model that the tileset names by a path: the whole path. */
  readonly path?: string;
  /** It is one of the tileset's `artFiles`. */
  readonly isOwn?: boolean;
}

export interface ImageFile {
  /** Things with one key are equal, so each crosses to the window or the host once. */
  readonly contentKey: string;
  /** A PNG or a JPEG. */
  readonly bytes: Uint8Array;
}

/** Models that use one image have the same object. */
export interface Texture extends Raster {
  /** See `ImageFile`. */
  readonly contentKey?: string;
  /** What it was decoded from. */
  readonly image?: ImageFile;
}

/** Triangles of one material, each anticlockwise from outside. */
export interface Surface {
  readonly positions: Float32Array<ArrayBuffer>;
  readonly normals: Float32Array<ArrayBuffer>;
  readonly indices: Uint32Array<ArrayBuffer>;
  /** Red, green and blue for each vertex, linear. They multiply the material's colour. */
  readonly colors?: Float32Array<ArrayBuffer>;
  readonly uvs?: Float32Array<ArrayBuffer>;
  /** For the maps of its finish that are laid otherwise than by `uvs`. */
  readonly moreUvs?: readonly Float32Array<ArrayBuffer>[];
  readonly material: Material;
}

export const TEXTURE_WRAPS = ['repeat', 'clamp', 'mirror'] as const;
export type TextureWrap = (typeof TEXTURE_WRAPS)[number];

export interface Sampling {
  /** The texture is magnified without smoothing. */
  readonly isPixelated?: boolean;
  /** Across and down. Without them, it repeats. */
  readonly wraps?: readonly [TextureWrap, TextureWrap];
}

/**
 * The rest of a glTF material, such as roughness, emission and a normal map. We do not show it, but
 * exports carry it. By `material`, `pbrMetallicRoughness` or an extension's name, then by field.
 */
export type MaterialFinish = Readonly<Record<string, Readonly<Record<string, FinishValue>>>>;
export type FinishValue = number | number[] | FinishMap;

export interface FinishMap extends Sampling {
  readonly image: ImageFile;
  /** 0 for the surface's `uvs`, and from 1 for its `moreUvs`. */
  readonly uvSet: number;
  /** Of a normal map. */
  readonly scale?: number;
  /** Of an occlusion map. */
  readonly strength?: number;
}

export interface Material extends Sampling {
  readonly name?: string;
  /** Red, green, blue and alpha, linear. */
  readonly color: readonly [number, number, number, number];
  readonly texture?: Texture;
  /** As in glTF. Without one, the material is opaque. */
  readonly alphaMode?: 'MASK' | 'BLEND';
  readonly isDoubleSided?: boolean;
  /** Without one, it is matt and no metal. */
  readonly finish?: MaterialFinish;
}

/** A cell among the units of a tileset's meshes. */
export interface ModelCell {
  readonly size: Vector;
  /** The point of a mesh that goes to the middle of its tile's floor. */
  readonly origin: Vector;
}
