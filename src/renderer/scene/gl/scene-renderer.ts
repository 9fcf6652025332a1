/** The way into three.js, which is loaded with this file when the first scene is shown. */
import { Group, PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import type { Material, Texture, WebGLProgramParametersWithUniforms } from 'three';
import { sameItems } from '../../../core/collections';
import type { Surface } from '../../../core/models/model';
import { along, between } from '../../../core/models/space';
import type { Box3 } from '../../../core/models/space';
import type { Raster } from '../../../core/pixels/raster';
import type { Size } from '../../../core/points';
import type { SceneItems, SceneMark, SceneModules } from '../items';
import { FIELD_OF_VIEW } from '../orbit.svelte';
import type { OrbitPose } from '../orbit.svelte';
import { middleOf, radiusOf } from '../space';
import { Daylight } from './daylight';
import { Decal } from './decal';
import { MarkMesh } from './mark-mesh';
import { ModuleMesh } from './module-mesh';
import { AmbientOcclusion } from './occlusion';
import { Pool } from './pool';

/** In cells: how much nearer to the eye marks are drawn, to lie over the surface that they are in. */
const MARK_LIFT = 0.04;

export class SceneRenderer {
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera(FIELD_OF_VIEW);
  private readonly daylight = new Daylight();
  private readonly decal = new Decal();
  private readonly occlusion = new AmbientOcclusion();
  private readonly moduleGroup = new Group();
  private readonly markGroup = new Group();
  private readonly plain = new Pool<Surface, ModuleMesh>();
  private readonly mirrored = new Pool<Surface, ModuleMesh>();
  private readonly textures = new Pool<Raster, Texture>();
  private readonly marks = new Pool<SceneMark, MarkMesh>();
  private readonly pools = [this.plain, this.mirrored, this.textures, this.marks];
  /** By kind of mark. A shader is freed with its last material, and is slow to compile again. */
  private readonly retired = new Map<string, Material>();
  private readonly listening = new AbortController();
  private modules: readonly SceneModules[] = [];
  private items: SceneItems = [];
  private bounds?: Box3;
  private sight?: { pose: OrbitPose; frame: Size; density: number };
  private request?: number;
  private areShadowsStale = true;
  private readonly extendShader = (shader: WebGLProgramParametersWithUniforms): void => {
    this.occlusion.darken(shader);
    this.decal.layOn(shader);
  };

  /** Nothing without WebGL 2. `onLoss` is told when the graphics card goes, and when it is back. */
  static on(
    canvas: HTMLCanvasElement,
    onLoss: (isLost: boolean) => void,
  ): SceneRenderer | undefined {
    const context = canvas.getContext('webgl2', { alpha: true, antialias: true });
    return context ? new SceneRenderer(new WebGLRenderer({ canvas, context }), onLoss) : undefined;
  }

  private constructor(
    private readonly gl: WebGLRenderer,
    onLoss: (isLost: boolean) => void,
  ) {
    gl.setClearAlpha(0);
    gl.shadowMap.enabled = true;
    gl.shadowMap.autoUpdate = false;
    this.scene.add(this.daylight.group, this.moduleGroup, this.markGroup);
    const { signal } = this.listening;
    const restore = (): void => {
      onLoss(false);
      this.areShadowsStale = true;
      this.drawSoon();
    };
    gl.domElement.addEventListener('webglcontextlost', () => onLoss(true), { signal });
    gl.domElement.addEventListener('webglcontextrestored', restore, { signal });
  }

  show(items: SceneItems, bounds: Box3): void {
    if (bounds === this.bounds && sameItems(items, this.items)) return;
    if (bounds !== this.bounds) this.areShadowsStale = true;
    [this.items, this.bounds] = [items, bounds];
    this.drawSoon();
  }

  look(pose: OrbitPose, frame: Size, density: number): void {
    this.sight = { pose, frame, density };
    this.drawSoon();
  }

  dispose(): void {
    this.listening.abort();
    if (this.request !== undefined) cancelAnimationFrame(this.request);
    for (const pool of this.pools) {
      pool.recall();
      pool.sweep();
    }
    for (const material of this.retired.values()) material.dispose();
    this.daylight.dispose();
    this.decal.dispose();
    this.occlusion.dispose();
    this.gl.dispose();
    // A page may have only a few contexts, and would otherwise keep this one until it is collected.
    this.gl.forceContextLoss();
  }

  private drawSoon(): void {
    this.request ??= requestAnimationFrame(() => {
      this.request = undefined;
      this.draw();
    });
  }

  private draw(): void {
    const { gl, bounds, sight } = this;
    if (!bounds || !sight) return;
    const items = this.items.filter((item) => item !== undefined);
    this.placeModules(items.filter((item) => item.kind === 'modules'));
    this.placeMarks(items.filter((item) => item.kind !== 'modules' && item.kind !== 'decal'));
    this.decal.show(items.find((item) => item.kind === 'decal'));
    if (this.areShadowsStale) {
      this.daylight.cover(bounds);
      this.occlusion.survey(gl, this.moduleGroup, bounds);
      [gl.shadowMap.needsUpdate, this.areShadowsStale] = [true, false];
    }
    this.aim(sight.pose, sight.frame, bounds);
    const { width, height } = sight.frame;
    const canvas = gl.domElement;
    const [across, down] = [width, height].map((length) => Math.floor(length * sight.density));
    if (canvas.width !== across || canvas.height !== down)
      gl.setDrawingBufferSize(width, height, sight.density);
    gl.render(this.scene, this.camera);
    for (const pool of this.pools) pool.sweep();
  }

  private placeModules(modules: readonly SceneModules[]): void {
    if (sameItems(modules, this.modules)) return;
    if (!sameItems(modules.filter(castsShadow), this.modules.filter(castsShadow)))
      this.areShadowsStale = true;
    this.modules = modules;
    this.moduleGroup.clear();
    for (const pool of [this.plain, this.mirrored, this.textures]) pool.recall();
    for (const item of modules) {
      for (const isMirrored of [false, true]) {
        if (!item.placements.some((it) => it.isMirrored === isMirrored)) continue;
        const pool = isMirrored ? this.mirrored : this.plain;
        for (const surface of item.surfaces) {
          const copies = pool.take(
            surface,
            () => new ModuleMesh(surface, isMirrored, this.extendShader),
          );
          copies.show(item, this.textures);
          this.moduleGroup.add(copies.mesh);
        }
      }
    }
  }

  private placeMarks(marks: readonly SceneMark[]): void {
    this.markGroup.clear();
    this.marks.recall();
    marks.forEach((mark, at) => {
      if (
        mark.kind !== 'picture' &&
        (mark.kind === 'lines' ? mark.paths : mark.polygons).length < 1
      )
        return;
      const retire = (material: Material): void => {
        if (this.retired.has(mark.kind)) material.dispose();
        else this.retired.set(mark.kind, material);
      };
      const mesh = this.marks.take(mark, () => new MarkMesh(mark, retire));
      mesh.setOrder(at + 1);
      this.markGroup.add(mesh.group);
    });
  }

  private aim({ eye, target, distance }: OrbitPose, frame: Size, bounds: Box3): void {
    const { camera, markGroup } = this;
    camera.position.set(...eye);
    camera.lookAt(...target);
    camera.aspect = frame.width / frame.height;
    camera.near = distance / 30;
    camera.far = Math.hypot(...between(eye, middleOf(bounds))) + 4 * radiusOf(bounds) + distance;
    camera.updateProjectionMatrix();
    // Shrunk towards the eye, they are nearer and look the same.
    const lift = Math.min(0.002, MARK_LIFT / distance) + 0.0005;
    markGroup.scale.setScalar(1 - lift);
    markGroup.position.set(...along([0, 0, 0], eye, lift));
  }
}

function castsShadow({ opacity = 1 }: SceneModules): boolean {
  return opacity === 1;
}
