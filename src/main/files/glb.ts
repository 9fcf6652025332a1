/** Scenes as binary glTF. */
import { Document, Logger, NodeIO, TextureInfo } from '@gltf-transform/core';
import type { Accessor, Material, Mesh, Node, Primitive, Texture } from '@gltf-transform/core';
import { KHRMaterialsUnlit } from '@gltf-transform/extensions';
import type { Scene, SceneMesh, SceneNode, SceneSurface } from '../../core/formats/export/scene';
import { STAMP_FIELD } from '../../core/formats/export/exporter';
import { imageKindOf } from '../../core/formats/sheet/image-kinds';
import type { Texture as TextureArt } from '../../core/models/model';
import { RasterMap } from '../../core/pixels/raster-caches';
import { encodePng } from './png';

/** Short indices reach this far. The last of their values is reserved. */
const SHORT_INDICES = 2 ** 16 - 1;

export async function encodeGlb(scene: Scene, stamp?: string): Promise<Buffer> {
  const document = new Document();
  const root = document.getRoot();
  root.getAsset().generator = 'Tilewright';
  if (stamp) root.getAsset().extras = { [STAMP_FIELD]: stamp };
  const [builder, top] = [new SceneBuilder(document), document.createScene(scene.name)];
  root.setDefaultScene(top);
  for (const node of scene.nodes) top.addChild(builder.node(node));
  const bytes = await new NodeIO()
    .setLogger(new Logger(Logger.Verbosity.SILENT))
    .registerExtensions([KHRMaterialsUnlit])
    .writeBinary(document);
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

class SceneBuilder {
  private readonly meshes = new Map<SceneMesh, Mesh>();
  private readonly accessors = new Map<ArrayLike<number>, Accessor>();
  private readonly materials = new Map<string, Material>();
  private readonly textures = new Map<TextureArt, Texture>();
  /** The models of a kit often each hold a copy of one image. */
  private readonly texturesByPixels = new RasterMap<Texture>();

  constructor(private readonly document: Document) {}

  node({ name, mesh, position, turn, scale, data, children = [] }: SceneNode): Node {
    const node = this.document.createNode(name);
    if (mesh) node.setMesh(known(this.meshes, mesh, () => this.mesh(mesh)));
    if (position) node.setTranslation([...position]);
    if (turn) node.setRotation([0, rounded(Math.sin(turn / 2)), 0, rounded(Math.cos(turn / 2))]);
    if (scale) node.setScale([...scale]);
    if (data) node.setExtras(data);
    for (const child of children) node.addChild(this.node(child));
    return node;
  }

  private mesh({ name, surfaces }: SceneMesh): Mesh {
    const mesh = this.document.createMesh(name);
    for (const surface of surfaces) mesh.addPrimitive(this.primitive(surface));
    return mesh;
  }

  private primitive(surface: SceneSurface): Primitive {
    const { positions, normals, colors, uvs, indices, material } = surface;
    const primitive = this.document.createPrimitive().setMaterial(this.material(surface));
    const attributes = [
      ['POSITION', 'VEC3', positions],
      ['NORMAL', 'VEC3', normals],
      ['COLOR_0', 'VEC3', colors],
      ['TEXCOORD_0', 'VEC2', material.texture && uvs],
    ] as const;
    for (const [name, type, values] of attributes)
      if (values) primitive.setAttribute(name, this.accessor(type, values));
    return primitive.setIndices(
      this.accessor('SCALAR', indices, () =>
        positions.length / 3 <= SHORT_INDICES ? new Uint16Array(indices) : indices,
      ),
    );
  }

  private accessor(
    type: 'SCALAR' | 'VEC2' | 'VEC3',
    values: Float32Array<ArrayBuffer> | Uint32Array<ArrayBuffer>,
    pack: () => typeof values | Uint16Array<ArrayBuffer> = () => values,
  ): Accessor {
    const { document } = this;
    return known(this.accessors, values, () =>
      document
        .createAccessor()
        .setType(type)
        .setArray(pack())
        .setBuffer(document.getRoot().listBuffers().at(0) ?? document.createBuffer()),
    );
  }

  private material({ material: { texture: art, ...look }, normals, uvs }: SceneSurface): Material {
    const texture = art && uvs && this.texture(art);
    return known(this.materials, JSON.stringify([look, !normals, texture?.getName()]), () => {
      const { name, color, alphaMode, isPixelated, isDoubleSided = false } = look;
      const material = this.document
        .createMaterial(name)
        .setBaseColorFactor([rounded(color[0]), rounded(color[1]), rounded(color[2]), color[3]])
        .setBaseColorTexture(texture ?? null)
        .setMetallicFactor(0)
        .setDoubleSided(isDoubleSided)
        .setAlphaMode(alphaMode ?? 'OPAQUE');
      const sampler = material.getBaseColorTextureInfo();
      if (isPixelated)
        sampler
          ?.setMagFilter(TextureInfo.MagFilter.NEAREST)
          .setMinFilter(TextureInfo.MinFilter.NEAREST);
      if (normals) return material;
      sampler
        ?.setWrapS(TextureInfo.WrapMode.CLAMP_TO_EDGE)
        .setWrapT(TextureInfo.WrapMode.CLAMP_TO_EDGE);
      const unlit = this.document.createExtension(KHRMaterialsUnlit).createUnlit();
      return material.setExtension(KHRMaterialsUnlit.EXTENSION_NAME, unlit);
    });
  }

  /** An image that a model came with goes out as it came. */
  private texture(art: TextureArt): Texture {
    const create = (): Texture => {
      const { length } = this.document.getRoot().listTextures();
      const bytes = art.image?.bytes ?? encodePng(art);
      return this.document
        .createTexture(length === 0 ? 'tiles' : `tiles-${length + 1}`)
        .setImage(bytes)
        .setMimeType(imageKindOf(bytes) === 'JPEG' ? 'image/jpeg' : 'image/png');
    };
    return known(
      this.textures,
      art,
      () => this.texturesByPixels.get(art) ?? this.texturesByPixels.getOrInsert(art, create()),
    );
  }
}

function known<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!map.has(key)) map.set(key, make());
  return map.get(key)!;
}

/** The last digits of sines and powers may differ between machines. */
function rounded(value: number): number {
  return Math.round(value * 1e7) / 1e7 + 0;
}
