/** Scenes as binary glTF. */
import { ColorUtils, Document, Logger, NodeIO, TextureInfo } from '@gltf-transform/core';
import type { Accessor, Material, Texture, TypedArray } from '@gltf-transform/core';
import { KHRMaterialsUnlit } from '@gltf-transform/extensions';
import type { Scene, SceneSurface } from '../../core/formats/export/scene';
import { channels } from '../../core/pixels/color';
import { encodePng } from './png';

export async function encodeGlb(scene: Scene): Promise<Buffer> {
  const document = new Document();
  document.getRoot().getAsset().generator = 'Tilewright';
  const buffer = document.createBuffer();
  const accessor = (type: 'SCALAR' | 'VEC2' | 'VEC3', values: TypedArray): Accessor =>
    document.createAccessor().setType(type).setArray(values).setBuffer(buffer);
  const texture = document
    .createTexture('tiles')
    .setImage(encodePng(scene.texture))
    .setMimeType('image/png');

  const root = document.createScene(scene.name);
  document.getRoot().setDefaultScene(root);
  for (const surface of scene.surfaces) {
    const primitive = document
      .createPrimitive()
      .setAttribute('POSITION', accessor('VEC3', surface.positions))
      .setAttribute('TEXCOORD_0', accessor('VEC2', surface.uvs))
      .setIndices(accessor('SCALAR', surface.indices))
      .setMaterial(materialOf(document, texture, surface));
    const mesh = document.createMesh(surface.name).addPrimitive(primitive);
    root.addChild(document.createNode(surface.name).setMesh(mesh));
  }
  for (const { name, position, data } of scene.anchors)
    root.addChild(document.createNode(name).setTranslation(position).setExtras(data));

  const bytes = await new NodeIO()
    .setLogger(new Logger(Logger.Verbosity.SILENT))
    .registerExtensions([KHRMaterialsUnlit])
    .writeBinary(document);
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** Unlit and unfiltered, so that pixel art looks as it was drawn. */
function materialOf(document: Document, texture: Texture, surface: SceneSurface): Material {
  const [red, green, blue, alpha] = channels(surface.tint).map((it) => it / 255);
  const linear = ColorUtils.convertSRGBToLinear<[number, number, number]>(
    [red, green, blue],
    [0, 0, 0],
  ).map((it) => Math.round(it * 1e6) / 1e6);
  const material = document
    .createMaterial(surface.name)
    .setBaseColorTexture(texture)
    .setBaseColorFactor([linear[0], linear[1], linear[2], alpha])
    .setMetallicFactor(0)
    .setAlphaMode(surface.isTranslucent ? 'BLEND' : 'MASK')
    .setExtension(
      KHRMaterialsUnlit.EXTENSION_NAME,
      document.createExtension(KHRMaterialsUnlit).createUnlit(),
    );
  material
    .getBaseColorTextureInfo()!
    .setMagFilter(TextureInfo.MagFilter.NEAREST)
    .setMinFilter(TextureInfo.MinFilter.NEAREST)
    .setWrapS(TextureInfo.WrapMode.CLAMP_TO_EDGE)
    .setWrapT(TextureInfo.WrapMode.CLAMP_TO_EDGE);
  return material;
}
