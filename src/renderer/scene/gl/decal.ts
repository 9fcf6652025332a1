import { CanvasTexture, Vector2, Vector4 } from 'three';
import type { Texture, WebGLProgramParametersWithUniforms } from 'three';
import type { SceneDecal } from '../items';

const SAMPLING = /* glsl */ `
uniform sampler2D decal;
uniform vec4 decalPlans; // The extent, and the pitch.
uniform vec2 decalLevels; // The top level, and the top floor.
uniform float decalColumns; // 0 without a decal.

vec4 planAt(vec2 point, float level, vec2 dx, vec2 dy) {
  float row = floor((level + 0.5) / decalColumns);
  vec2 corner = vec2(level - row * decalColumns, row) * decalPlans.zw;
  return textureGrad(decal, (point + corner) / decalPlans.xy, dx, dy);
}

vec3 withDecal(vec3 color) {
  // Taken before the level is, which jumps from one pixel to the next.
  vec2 dx = dFdx(vPlace.xz) / decalPlans.xy;
  vec2 dy = dFdy(vPlace.xz) / decalPlans.xy;
  if (decalColumns == 0.0) return color;
  vec3 facing = normalize(vFacing);
  // A wall on a seam would take the colour of a line along that seam all over.
  vec2 point = vPlace.xz - 0.15 * facing.xz;
  float level = clamp(floor(vLevel - 0.01 * facing.y), 0.0, decalLevels.x);
  vec4 own = planAt(point, level, dx, dy) * mix(0.45, 1.0, max(facing.y, 0.0));
  color = color * (1.0 - own.a) + own.rgb;
  if (facing.y < 0.9 || vLevel < level + 0.98 || level >= decalLevels.y) return color;
  vec4 above = planAt(point, level + 1.0, dx, dy);
  return color * (1.0 - above.a) + above.rgb;
}
`;

/** Lays the scene's decal on every module, after lighting, as a canvas lays a painter on art. */
export class Decal {
  private readonly uniforms = {
    decal: { value: null as Texture | null },
    decalPlans: { value: new Vector4(1, 1, 1, 1) },
    decalLevels: { value: new Vector2() },
    decalColumns: { value: 0 },
  };
  private shown?: SceneDecal;

  show(decal?: SceneDecal): void {
    if (decal === this.shown) return;
    this.shown = decal;
    this.dispose();
    const { uniforms } = this;
    uniforms.decalColumns.value = decal?.columns ?? 0;
    if (!decal) return;
    const { image, extent, pitch, topLevel, topFloor } = decal;
    const settings = { flipY: false, premultiplyAlpha: true, anisotropy: 4 };
    uniforms.decal.value = Object.assign(new CanvasTexture(image), settings);
    uniforms.decalPlans.value.set(extent.width, extent.height, pitch.width, pitch.height);
    uniforms.decalLevels.value.set(topLevel, topFloor);
  }

  /** The shader must have `vPlace`, `vFacing` and `vLevel`. */
  layOn(shader: WebGLProgramParametersWithUniforms): void {
    Object.assign(shader.uniforms, this.uniforms);
    shader.fragmentShader = shader.fragmentShader
      .replace('void main() {', `${SAMPLING}\n$&`)
      .replace(
        '#include <colorspace_fragment>',
        '$&\ngl_FragColor.rgb = withDecal(gl_FragColor.rgb);',
      );
  }

  dispose(): void {
    this.uniforms.decal.value?.dispose();
    this.uniforms.decal.value = null;
  }
}
