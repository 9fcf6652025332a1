/**
 * The part of a .glb file that we read. glTF Transform trusts every index, offset and count, so they
 * are all checked here, and it is shown nothing else.
 */
import * as z from 'zod';
import { InputError } from '../../../core/errors';
import { checked } from '../../../core/formats/text/json';
import { LIMITS } from '../../../core/limits';
import { listOf } from '../../../core/list-schema';
import { sumOf } from '../../../core/numbers';
import { counted } from '../../../core/words';
import { dataOf } from '../disk';
import { damaged, splitGlb } from './glb-container';

const COMPONENT_BYTES = { 5120: 1, 5121: 1, 5122: 2, 5123: 2, 5125: 4, 5126: 4 } as const;
const COMPONENTS = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT2: 4, MAT3: 9, MAT4: 16 } as const;

const COMPRESSED = 'export it without compression';
const OTHER_IMAGES = 'export it with PNG or JPEG textures';
/** What to tell someone whose file needs one of these extensions. */
const REMEDIES: Partial<Record<string, string>> = {
  KHR_draco_mesh_compression: `is compressed with Draco; ${COMPRESSED}`,
  EXT_meshopt_compression: `is compressed with meshopt; ${COMPRESSED}`,
  KHR_meshopt_compression: `is compressed with meshopt; ${COMPRESSED}`,
  KHR_texture_basisu: `has KTX2 textures; ${OTHER_IMAGES}`,
  EXT_texture_webp: `has WebP textures; ${OTHER_IMAGES}`,
  EXT_texture_avif: `has AVIF textures; ${OTHER_IMAGES}`,
};
/** Those that we read, and those that change only how it is lit. */
const SUPPORTED =
  /^(KHR_(texture_transform|mesh_quantization|lights_punctual|materials_\w+)|EXT_mesh_gpu_instancing)$/;

const whole = z.int().min(0);
const name = z.string().optional();
const numbers = (length: number): z.ZodOptional<z.ZodArray<z.ZodNumber>> =>
  z.array(z.number()).length(length).optional();
const parts = <Part>(part: z.ZodType<Part>): z.ZodType<Part[]> =>
  listOf(part, { max: LIMITS.gltfParts }).default([]);
const attributes = z.record(z.string(), whole);
const componentType = z.literal([5120, 5121, 5122, 5123, 5125, 5126]);
const inView = { bufferView: whole, byteOffset: whole.default(0) };

const accessor = z.object({
  ...inView,
  bufferView: whole.optional(),
  componentType,
  normalized: z.boolean().optional(),
  count: whole,
  type: z.enum(['SCALAR', 'VEC2', 'VEC3', 'VEC4', 'MAT2', 'MAT3', 'MAT4']),
  sparse: z
    .object({
      count: whole,
      indices: z.object({ ...inView, componentType }),
      values: z.object(inView),
    })
    .optional(),
});

const textureTransform = z.object({
  offset: numbers(2),
  rotation: z.number().optional(),
  scale: numbers(2),
  texCoord: whole.optional(),
});

const textureInfo = z.object({
  index: whole,
  texCoord: whole.optional(),
  scale: z.number().optional(),
  strength: z.number().optional(),
  extensions: z.object({ KHR_texture_transform: textureTransform.optional() }).optional(),
});

/** The extensions of materials are many, but all hold only factors, colours and textures. */
const materialExtension = z.record(
  z.string(),
  z
    .union([z.number(), z.array(z.number()).max(4), textureInfo])
    .optional()
    .catch(undefined),
);

const material = z.object({
  name,
  alphaMode: z.enum(['OPAQUE', 'MASK', 'BLEND']).optional(),
  doubleSided: z.boolean().optional(),
  alphaCutoff: z.number().optional(),
  emissiveFactor: numbers(3),
  emissiveTexture: textureInfo.optional(),
  normalTexture: textureInfo.optional(),
  occlusionTexture: textureInfo.optional(),
  pbrMetallicRoughness: z
    .object({
      baseColorFactor: numbers(4),
      baseColorTexture: textureInfo.optional(),
      metallicFactor: z.number().optional(),
      roughnessFactor: z.number().optional(),
      metallicRoughnessTexture: textureInfo.optional(),
    })
    .optional(),
  extensions: z.record(z.string(), materialExtension.optional().catch(undefined)).optional(),
});

const node = z.object({
  name,
  children: parts(whole),
  mesh: whole.optional(),
  matrix: numbers(16),
  translation: numbers(3),
  rotation: numbers(4),
  scale: numbers(3),
  extensions: z.object({ EXT_mesh_gpu_instancing: z.object({ attributes }).optional() }).optional(),
});

const primitive = z.object({
  attributes,
  indices: whole.optional(),
  material: whole.optional(),
  mode: whole.max(6).optional(),
});

const gltf = z.object({
  asset: z.object({ version: z.literal('2.0') }),
  scene: whole.optional(),
  scenes: parts(z.object({ nodes: parts(whole) })),
  nodes: parts(node),
  meshes: parts(z.object({ primitives: parts(primitive) })),
  materials: parts(material),
  textures: parts(z.object({ source: whole.optional(), sampler: whole.optional() })),
  samplers: parts(
    z.object({ magFilter: whole.optional(), wrapS: whole.optional(), wrapT: whole.optional() }),
  ),
  images: parts(z.object({ uri: z.string().optional(), bufferView: whole.optional() })),
  accessors: parts(accessor),
  bufferViews: parts(
    z.object({
      buffer: whole,
      byteOffset: whole.default(0),
      byteLength: whole,
      byteStride: whole.min(1).optional(),
    }),
  ),
  buffers: parts(z.object({ uri: z.string().optional() })),
});

export type GltfTextureInfo = z.infer<typeof textureInfo>;
export type GltfJson = z.infer<typeof gltf>;
type GltfAccessor = z.infer<typeof accessor>;

export interface CheckedGlb {
  readonly json: GltfJson;
  readonly buffers: readonly Uint8Array[];
}

export function checkGlb(bytes: Uint8Array): CheckedGlb {
  const { json: fields, binary } = splitGlb(bytes);
  const { extensionsRequired } = parsed(
    z.object({ extensionsRequired: parts(z.string()) }),
    fields,
  );
  const needed = extensionsRequired.find((it) => !SUPPORTED.test(it));
  if (needed !== undefined) {
    const known = Object.hasOwn(REMEDIES, needed) ? REMEDIES[needed] : undefined;
    throw new InputError(known ?? `needs the glTF extension ${needed}, which is not read`);
  }
  const json = parsed(gltf, fields);
  const buffers = json.buffers.map(({ uri }) => {
    const data = uri === undefined ? binary : dataOf(uri);
    if (data) return data;
    if (uri === undefined) throw damaged('it ends too soon');
    throw new InputError(`keeps its meshes in "${uri}"; export it as one .glb file`);
  });
  checkIndices(json);
  checkTrees(json);
  for (const { buffer, byteOffset, byteLength } of json.bufferViews)
    if (byteOffset + byteLength > buffers[buffer].length) throw damaged('a view leaves its buffer');
  checkAccessors(json);
  return { json, buffers };
}

function parsed<T>(schema: z.ZodType<T>, fields: unknown): T {
  try {
    return checked(schema, fields);
  } catch (error) {
    throw error instanceof InputError ? damaged(error.message) : error;
  }
}

function checkIndices(json: GltfJson): void {
  const { scene, scenes, nodes, meshes, textures, images, accessors } = json;
  const primitives = meshes.flatMap((it) => it.primitives);
  if (primitives.length > LIMITS.gltfParts)
    throw new InputError(`has more than the limit of ${counted(LIMITS.gltfParts, 'primitive')}`);
  const instancing = nodes.flatMap((it) => it.extensions?.EXT_mesh_gpu_instancing ?? []);
  const sparse = accessors.flatMap(({ sparse }) => (sparse ? [sparse.indices, sparse.values] : []));
  const used = {
    scenes: [scene],
    nodes: [...scenes.flatMap((it) => it.nodes), ...nodes.flatMap((it) => it.children)],
    meshes: nodes.map((it) => it.mesh),
    materials: primitives.map((it) => it.material),
    samplers: textures.map((it) => it.sampler),
    images: textures.map((it) => it.source),
    accessors: [
      ...primitives.map((it) => it.indices),
      ...[...primitives, ...instancing].flatMap((it) => Object.values(it.attributes)),
    ],
    bufferViews: [...images, ...accessors, ...sparse].map((it) => it.bufferView),
    buffers: json.bufferViews.map((it) => it.buffer),
  };
  for (const [list, indices] of Object.entries(used)) {
    const { length } = json[list as keyof typeof used];
    const missing = indices.find((index = -1) => index >= length);
    if (missing !== undefined) throw damaged(`it lacks ${list}[${missing}]`);
  }
}

/** A skeleton is deeper than other documents. */
const MOST_DEPTH = 4 * LIMITS.depth;

function checkTrees({ nodes, scenes }: GltfJson): void {
  const parents = new Map<number, number>();
  nodes.forEach(({ children }, parent) => {
    for (const child of children) {
      if (parents.has(child)) throw damaged(`nodes[${child}] has two parents`);
      parents.set(child, parent);
    }
  });
  for (const index of nodes.keys()) {
    for (let at = index, depth = 0; parents.has(at); at = parents.get(at)!)
      if (++depth > MOST_DEPTH) throw damaged('its scene holds itself, or is nested too deeply');
  }
  if (scenes.some((it) => it.nodes.some((root) => parents.has(root))))
    throw damaged('a scene starts at a node that has a parent');
}

function checkAccessors({ accessors, bufferViews }: GltfJson): void {
  const all = accessors.flatMap((it): GltfAccessor[] => {
    if (!it.sparse) return [it];
    const { count, indices, values } = it.sparse;
    return [it, { ...indices, count, type: 'SCALAR' }, { ...it, ...values, count }];
  });
  if (sumOf(all.map(({ count, type }) => count * COMPONENTS[type])) > LIMITS.gltfNumbers)
    throw new InputError(`has more than the limit of ${counted(LIMITS.gltfNumbers, 'number')}`);
  for (const { bufferView, byteOffset, componentType, count, type } of all) {
    if (bufferView === undefined || count === 0) continue;
    const size = COMPONENTS[type] * COMPONENT_BYTES[componentType];
    const { byteLength, byteStride = size } = bufferViews[bufferView];
    if (byteOffset + (count - 1) * byteStride + size > byteLength)
      throw damaged('an accessor leaves its view');
  }
}
