import {
  LinearMipmapLinearFilter,
  OrthographicCamera,
  Vector2,
  Vector4,
  WebGLRenderTarget,
} from 'three';
import type { Group, Mesh, WebGLProgramParametersWithUniforms, WebGLRenderer } from 'three';
import type { Box3 } from '../../../core/models/space';

const PIXELS = 512;
/** In cells, round the bounds. */
const MARGIN = 1;

const SAMPLING = /* glsl */ `
uniform sampler2D heights;
uniform vec4 heightsPlan; // The north-west corner, and the size.
uniform vec2 heightsRange; // The lowest, and the span.

// How much of the sky is hidden by what stands round a point, at some distance.
float hiddenAt(vec3 point, vec2 arm) {
  float radius = length(arm);
  float lod = log2(radius * ${PIXELS}.0 / max(heightsPlan.z, heightsPlan.w));
  float sum = 0.0;
  for (int turn = 0; turn < 4; turn++) {
    arm = vec2(-arm.y, arm.x);
    vec2 share = (point.xz + arm - heightsPlan.xy) / heightsPlan.zw;
    float height = textureLod(heights, vec2(share.x, 1.0 - share.y), lod).r;
    // Less one step of the texture's eight bits.
    float rise = max(0.0, heightsRange.x + (height - 0.004) * heightsRange.y - point.y);
    sum += rise / (rise + radius);
  }
  return sum / 4.0;
}

float openSky(vec3 point, vec3 normal) {
  point += 0.12 * normal;
  float hidden = hiddenAt(point, vec2(0.14, 0.1)) + hiddenAt(point, vec2(0.55, -0.15));
  // A wall always has itself behind it, which the sky's light allows for.
  return 1.0 - hidden * mix(0.22, 0.46, max(normal.y, 0.0));
}
`;

/**
 * Ambient occlusion from a height map of the scene, which darkens the feet of walls, and so tells
 * apart terraces of one colour. It is made again only when the shadows are.
 */
export class AmbientOcclusion {
  private readonly target = new WebGLRenderTarget(PIXELS, PIXELS, {
    generateMipmaps: true,
    minFilter: LinearMipmapLinearFilter,
  });
  private readonly uniforms = {
    heights: { value: this.target.texture },
    heightsPlan: { value: new Vector4() },
    heightsRange: { value: new Vector2() },
  };

  /** Each of the modules must have a depth material, in which nearer is lighter. */
  survey(gl: WebGLRenderer, modules: Group, { min, max }: Box3): void {
    const [west, north, top] = [min[0] - MARGIN, min[2] - MARGIN, max[1] + MARGIN];
    const [width, depth, span] = [max[0] + MARGIN - west, max[2] + MARGIN - north, top - min[1]];
    this.uniforms.heightsPlan.value.set(west, north, width, depth);
    this.uniforms.heightsRange.value.set(min[1], span);
    const camera = new OrthographicCamera(0, width, 0, -depth, 0, span);
    camera.position.set(west, top, north);
    camera.rotation.x = -Math.PI / 2;

    const meshes = modules.children as Mesh[];
    const materials = meshes.map(({ material }) => material);
    for (const mesh of meshes)
      Object.assign(mesh, { material: mesh.customDepthMaterial, visible: mesh.castShadow });
    gl.setRenderTarget(this.target);
    gl.render(modules, camera);
    gl.setRenderTarget(null);
    meshes.forEach((mesh, at) => Object.assign(mesh, { material: materials[at], visible: true }));
  }

  /** The shader must have `vPlace` and `vFacing`. */
  darken(shader: WebGLProgramParametersWithUniforms): void {
    Object.assign(shader.uniforms, this.uniforms);
    shader.fragmentShader = shader.fragmentShader
      .replace('void main() {', `${SAMPLING}\n$&`)
      .replace(
        '#include <aomap_fragment>',
        `float sky = openSky(vPlace, normalize(vFacing));
        reflectedLight.indirectDiffuse *= sky;
        reflectedLight.directDiffuse *= mix(1.0, sky, 0.5);`,
      );
  }

  dispose(): void {
    this.target.dispose();
  }
}
