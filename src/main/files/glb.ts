/** Scenes as binary glTF. */
import { Document, Format, GLB_BUFFER, Logger, NodeIO } from '@gltf-transform/core';
import type { Accessor, Material, Mesh, Node, Primitive } from '@gltf-transform/core';
import { getOrInsert } from '../../core/collections';
import type { Scene, SceneMesh, SceneNode, SceneSurface } from '../../core/formats/export/scene';
import { STAMP_FIELD } from '../../core/formats/export/exporter';
import type { ImageFile, Material as Look, Texture } from '../../core/models/model';
import { roundedTo } from '../../core/numbers';
import { RasterMap } from '../../core/pixels/raster-caches';
import { fileTypeOf } from './file-types';
import { joinGlb } from './models/glb-container';
import { MaterialWriter } from './models/write-materials';
import { encodePng } from './png';

/** Short indices reach this far. The last of their values is reserved. */
const SHORT_INDICES = 2 ** 16 - 1;

const FLAT_ART: Partial<Look> = { wraps: ['clamp', 'clamp'], finish: { KHR_materials_unlit: {} } };

export async function encodeGlb(scene: Scene, stamp?: string): Promise<Buffer> {
  const document = new Document();
  const root = document.getRoot();
  root.getAsset().generator = 'Tilewright';
  if (stamp) root.getAsset().extras = { [STAMP_FIELD]: stamp };
  const [builder, top] = [new SceneBuilder(document), document.createScene(scene.name)];
  root.setDefaultScene(top);
  for (const node of scene.nodes) top.addChild(builder.node(node));
  const { json, resources } = await new NodeIO()
    .setLogger(new Logger(Logger.Verbosity.SILENT))
    .writeJSON(document, { format: Format.GLB });
  const { buffer, byteOffset, length } = resources[GLB_BUFFER] ?? new Uint8Array();
  return joinGlb({ ...json, ...builder.materials.fields }, Buffer.from(buffer, byteOffset, length));
}

class SceneBuilder {
  private readonly meshes = new Map<SceneMesh, Mesh>();
  private readonly accessors = new Map<ArrayLike<number>, Accessor>();
  readonly materials = new MaterialWriter({
    ofTexture: (texture) => this.texture(texture),
    ofFile: (image) => this.imageFile(image),
  });
  /** By their index in `materials`, whose JSON takes their place. */
  private readonly blanks = new Map<number, Material>();
  private readonly textures = new Map<Texture, number>();
  /** The models of a kit often each hold a copy of one image. */
  private readonly texturesByPixels = new RasterMap<number>();
  private readonly imageFiles = new Map<string, number>();

  constructor(private readonly document: Document) {}

  node({ name, mesh, position, turn, scale, data, children = [] }: SceneNode): Node {
    const node = this.document.createNode(name);
    if (mesh) node.setMesh(getOrInsert(this.meshes, mesh, () => this.mesh(mesh)));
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
    const { positions, normals, colors, uvs, moreUvs = [], indices } = surface;
    const primitive = this.document.createPrimitive().setMaterial(this.material(surface));
    const attributes = [
      ['POSITION', 'VEC3', positions],
      ['NORMAL', 'VEC3', normals],
      ['COLOR_0', 'VEC3', colors],
      ...[uvs, ...moreUvs].map((it, set) => [`TEXCOORD_${set}`, 'VEC2', it] as const),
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
    return getOrInsert(this.accessors, values, () =>
      document
        .createAccessor()
        .setType(type)
        .setArray(pack())
        .setBuffer(document.getRoot().listBuffers().at(0) ?? document.createBuffer()),
    );
  }

  private material({ material, normals, uvs }: SceneSurface): Material {
    const { color, texture } = material;
    const index = this.materials.add({
      ...material,
      color: [rounded(color[0]), rounded(color[1]), rounded(color[2]), color[3]],
      texture: uvs && texture,
      ...(!normals && FLAT_ART),
    });
    return getOrInsert(this.blanks, index, () => this.document.createMaterial());
  }

  /** An image that a model came with goes out as it came. */
  private texture(art: Texture): number {
    const add = (): number => (art.image ? this.imageFile(art.image) : this.image(encodePng(art)));
    return getOrInsert(
      this.textures,
      art,
      () => this.texturesByPixels.get(art) ?? this.texturesByPixels.getOrInsert(art, add()),
    );
  }

  private imageFile({ contentKey, bytes }: ImageFile): number {
    return getOrInsert(this.imageFiles, contentKey, () => this.image(bytes));
  }

  private image(bytes: Uint8Array): number {
    const { length } = this.document.getRoot().listTextures();
    this.document
      .createTexture(length === 0 ? 'tiles' : `tiles-${length + 1}`)
      .setImage(bytes)
      .setMimeType(fileTypeOf(bytes).mediaType);
    return length;
  }
}

/** The last digits of sines and powers may differ between machines. */
function rounded(value: number): number {
  return roundedTo(7, value);
}
