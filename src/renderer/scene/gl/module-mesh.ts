import {
  BufferAttribute,
  ClampToEdgeWrapping,
  DataTexture,
  DoubleSide,
  DynamicDrawUsage,
  FrontSide,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  LinearFilter,
  LinearMipmapLinearFilter,
  Mesh,
  MeshDepthMaterial,
  MeshLambertMaterial,
  MirroredRepeatWrapping,
  NearestFilter,
  RepeatWrapping,
  SRGBColorSpace,
  Vector4,
} from 'three';
import type { Texture, WebGLProgramParametersWithUniforms } from 'three';
import { Memo } from '../../../core/memo';
import { TEXTURE_WRAPS } from '../../../core/models/model';
import type { Sampling, Surface } from '../../../core/models/model';
import { fromHex, WHITE } from '../../../core/pixels/color';
import { linearChannels } from '../../../core/pixels/linear';
import type { Raster } from '../../../core/pixels/raster';
import { PRESSED, SECTION_COLOR } from '../items';
import type { SceneModules } from '../items';
import type { Pool } from './pool';

/** The four corners, and the level. */
const STRIDE = 9;
const NO_CEILING = 1e6;
/** In cells: how much further from the eye a face on its cell's outline is drawn. */
const SET_BACK = 0.03;
/** The depth of a face seen edge-on is so inexact that it would come through the ground as a line. */
const SOLID_OFFSET = { polygonOffsetFactor: 0.5, polygonOffsetUnits: 0 };
/** A preview may stand just where a module does. */
const PREVIEW_OFFSET = { polygonOffsetFactor: -1, polygonOffsetUnits: -4 };

/** In the scene: the point, its normal, and its height in levels. */
const VARYINGS = 'varying vec3 vPlace;\nvarying vec3 vFacing;\nvarying float vLevel;\n';

/** Bends a module to its four corners, which also turns and mirrors it. */
const BENDING = /* glsl */ `
attribute vec4 northCorners;
attribute vec4 southCorners;
attribute float level;
// The module's width and depth, the height of a level, and the ceiling.
uniform vec4 measures;

vec3 bent(vec3 point) {
  vec2 share = point.xz / measures.xy;
  vec2 plan = mix(
    mix(northCorners.xy, northCorners.zw, share.x),
    mix(southCorners.zw, southCorners.xy, share.x),
    share.y);
  float height = point.y + level * measures.z;
  height = min(height, measures.w) + ${PRESSED} * max(0.0, height - measures.w);
  return vec3(plan.x, height, plan.y);
}

// A face on the cell's outline, which the neighbour covers. Its edge would show as a crack in the ground.
bool isOnOutline(vec3 point, vec3 normal) {
  vec2 share = point.xz / measures.xy;
  vec2 gap = abs(share - step(0.0, normal.xz));
  return abs(normal.x) > 0.999 && gap.x < 0.001 || abs(normal.z) > 0.999 && gap.y < 0.001;
}

// By the inverse transpose of the bend's Jacobian.
vec3 bentNormal(vec3 point, vec3 normal) {
  if (point.y + level * measures.z > measures.w + 0.001 && normal.y > 0.0) return vec3(0, 1, 0);
  vec2 share = point.xz / measures.xy;
  vec2 east = mix(northCorners.zw - northCorners.xy, southCorners.xy - southCorners.zw, share.y);
  vec2 south = mix(southCorners.zw - northCorners.xy, southCorners.xy - northCorners.zw, share.x);
  vec2 plan = transpose(inverse(mat2(east / measures.x, south / measures.y))) * normal.xz;
  return vec3(plan.x, normal.y, plan.y);
}
`;

/** All the plain copies of one surface, or all the mirrored ones, in one draw call. */
export class ModuleMesh {
  readonly mesh: Mesh<InstancedBufferGeometry, MeshLambertMaterial>;
  private readonly measures = { value: new Vector4() };
  private readonly section = { value: new Vector4(...linearChannels(fromHex(SECTION_COLOR)), 0) };
  private item?: SceneModules;
  private instances?: InstancedInterleavedBuffer;

  constructor(
    private readonly surface: Surface,
    private readonly isMirrored: boolean,
    /** Adds what the whole scene shares to the lit shader. */
    extend: (shader: WebGLProgramParametersWithUniforms) => void,
  ) {
    const material = new MeshLambertMaterial({
      vertexColors: !!surface.colors,
      // A mesh may be open at the back, where the sun would shine through.
      shadowSide: DoubleSide,
      polygonOffset: true,
    });
    this.mesh = new Mesh(new InstancedBufferGeometry(), material);
    this.mesh.customDepthMaterial = new MeshDepthMaterial();
    this.mesh.receiveShadow = true;
    this.mesh.frustumCulled = false;
    this.mesh.customDepthMaterial.onBeforeCompile = (shader) => this.bend(shader);
    material.onBeforeCompile = (shader) => {
      this.bend(shader);
      this.finish(shader);
      extend(shader);
    };
  }

  show(item: SceneModules, textures: Pool<Raster, Texture>): void {
    const { size, levelHeight, ceiling = NO_CEILING, opacity = 1, tint = WHITE } = item;
    const { mesh, surface } = this;
    const { texture, color, alphaMode, isDoubleSided } = surface.material;
    const { material } = mesh;
    if (texture && surface.uvs) {
      const image = sampledAs(texture, surface.material);
      material.map = textures.share(image, () => textureOf(image));
    }
    if (item === this.item) return;
    this.item = item;
    this.measures.value.set(size.width, size.height, levelHeight, ceiling);
    const [red, green, blue] = linearChannels(tint);
    material.color.setRGB(color[0] * red, color[1] * green, color[2] * blue);
    material.opacity = opacity * (alphaMode ? color[3] : 1);
    material.alphaTest = alphaMode === 'MASK' ? opacity / 2 : 0;
    mesh.castShadow = opacity === 1 && alphaMode !== 'BLEND';
    Object.assign(material, opacity < 1 ? PREVIEW_OFFSET : SOLID_OFFSET);
    // Shown in one flat colour, the inside of an open mesh looks like a solid that has been cut.
    // That holds for two-sided ones too, since Blender marks every material so.
    const showsSection = item.ceiling !== undefined && opacity === 1 && !alphaMode;
    this.section.value.w = Number(showsSection);
    const side = isDoubleSided || showsSection ? DoubleSide : FrontSide;
    const transparent = opacity < 1 || alphaMode === 'BLEND';
    if (material.side !== side || material.transparent !== transparent)
      Object.assign(material, { side, transparent, needsUpdate: true });

    const placements = item.placements.filter(({ isMirrored }) => isMirrored === this.isMirrored);
    const instances = this.roomFor(placements.length);
    const { array } = instances;
    placements.forEach(({ corners, level }, at) => {
      for (let corner = 0; corner < 4; corner++) {
        array[STRIDE * at + 2 * corner] = corners[corner].x;
        array[STRIDE * at + 2 * corner + 1] = corners[corner].y;
      }
      array[STRIDE * at + 8] = level;
    });
    instances.needsUpdate = true;
    mesh.geometry.instanceCount = placements.length;
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
    this.mesh.customDepthMaterial!.dispose();
  }

  /** A buffer on the graphics card cannot grow, so it is made with room to spare. */
  private roomFor(count: number): InstancedInterleavedBuffer {
    if (this.instances && this.instances.count >= count) return this.instances;
    const instances = new InstancedInterleavedBuffer(new Float32Array(2 * count * STRIDE), STRIDE);
    instances.setUsage(DynamicDrawUsage);
    const { positions, normals, indices, colors, uvs } = this.surface;
    const geometry = new InstancedBufferGeometry()
      // A mirror turns each triangle inside out.
      .setIndex(new BufferAttribute(this.isMirrored ? indices.toReversed() : indices, 1))
      .setAttribute('position', new BufferAttribute(positions, 3))
      .setAttribute('normal', new BufferAttribute(normals, 3))
      .setAttribute('northCorners', new InterleavedBufferAttribute(instances, 4, 0))
      .setAttribute('southCorners', new InterleavedBufferAttribute(instances, 4, 4))
      .setAttribute('level', new InterleavedBufferAttribute(instances, 1, 8));
    if (colors) geometry.setAttribute('color', new BufferAttribute(colors, 3));
    if (uvs) geometry.setAttribute('uv', new BufferAttribute(uvs, 2));
    this.mesh.geometry.dispose();
    this.mesh.geometry = geometry;
    return (this.instances = instances);
  }

  private finish(shader: WebGLProgramParametersWithUniforms): void {
    shader.uniforms.section = this.section;
    shader.vertexShader = (VARYINGS + shader.vertexShader).replace(
      '#include <project_vertex>',
      `$&
      vPlace = transformed;
      vFacing = objectNormal;
      vLevel = transformed.y / measures.z;
      if (isOnOutline(position, normal))
        gl_Position = projectionMatrix * vec4(mvPosition.xyz + ${SET_BACK} * normalize(mvPosition.xyz), 1);`,
    );
    shader.fragmentShader = shader.fragmentShader
      .replace('#include <common>', `$&\n${VARYINGS}uniform vec4 section;`)
      .replace(
        '#include <opaque_fragment>',
        'if (!gl_FrontFacing) outgoingLight = mix(outgoingLight, section.rgb, section.a);\n$&',
      );
  }

  private bend(shader: WebGLProgramParametersWithUniforms): void {
    shader.uniforms.measures = this.measures;
    shader.vertexShader = shader.vertexShader
      .replace('#include <common>', `$&\n${BENDING}`)
      .replace('#include <beginnormal_vertex>', '$&\nobjectNormal = bentNormal(position, normal);')
      .replace('#include <begin_vertex>', '$&\ntransformed = bent(position);');
  }
}

const WRAPPINGS = {
  repeat: RepeatWrapping,
  clamp: ClampToEdgeWrapping,
  mirror: MirroredRepeatWrapping,
};
/** It keeps every way to sample one image. */
const sampled = new Memo<Raster, Raster & Sampling>(2 * TEXTURE_WRAPS.length ** 2);

/** One object for each way in which an image is sampled, since three.js sets that on the texture. */
function sampledAs(image: Raster, { isPixelated, wraps }: Sampling): Raster & Sampling {
  return sampled.of(image, [isPixelated, wraps?.join()], () => ({ ...image, isPixelated, wraps }));
}

function textureOf({ width, height, pixels, isPixelated, wraps }: Raster & Sampling): Texture {
  const bytes = new Uint8Array(pixels.buffer, pixels.byteOffset, pixels.byteLength);
  const texture = new DataTexture(bytes, width, height);
  texture.colorSpace = SRGBColorSpace;
  [texture.wrapS, texture.wrapT] = [0, 1].map((axis) => WRAPPINGS[wraps?.[axis] ?? 'repeat']);
  texture.magFilter = isPixelated ? NearestFilter : LinearFilter;
  texture.anisotropy = 4;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = texture.needsUpdate = true;
  return texture;
}
