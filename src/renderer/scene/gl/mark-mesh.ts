import {
  BufferAttribute,
  BufferGeometry,
  CanvasTexture,
  DoubleSide,
  GreaterDepth,
  Group,
  LessEqualDepth,
  Mesh,
  MeshBasicMaterial,
  SRGBColorSpace,
} from 'three';
import type { Material, MaterialParameters, Texture } from 'three';
import { LineMaterial } from 'three/addons/lines/LineMaterial.js';
import type { LineMaterialParameters } from 'three/addons/lines/LineMaterial.js';
import { LineSegments2 } from 'three/addons/lines/LineSegments2.js';
import { LineSegmentsGeometry } from 'three/addons/lines/LineSegmentsGeometry.js';
import type { Vector } from '../../../core/models/model';
import type { SceneLines, SceneMark } from '../items';

const PICTURE_UVS = [0, 1, 1, 1, 1, 0, 0, 1, 1, 0, 0, 0];

/** A mark, drawn once where it is in sight and once more, faintly, where it is covered. */
export class MarkMesh {
  readonly group = new Group();
  private readonly geometry: BufferGeometry;
  private readonly texture?: Texture;
  private readonly materials: Material[] = [];

  constructor(
    private readonly mark: SceneMark,
    private readonly retire: (material: Material) => void,
  ) {
    this.geometry = geometryOf(mark);
    if (mark.kind === 'picture') {
      this.texture = new CanvasTexture(mark.image);
      this.texture.colorSpace = SRGBColorSpace;
      this.texture.anisotropy = 4;
    }
    if (mark.hidden) this.addPass(mark.hidden, { depthFunc: GreaterDepth });
    this.addPass(1, { depthFunc: LessEqualDepth });
  }

  /** Marks cover each other in the order in which they are given. */
  setOrder(order: number): void {
    this.group.renderOrder = order;
  }

  dispose(): void {
    this.geometry.dispose();
    this.texture?.dispose();
    for (const material of this.materials) this.retire(material);
  }

  private addPass(strength: number, depth: MaterialParameters): void {
    const { mark, geometry } = this;
    const color = mark.kind === 'picture' ? '#ffffff' : mark.color;
    const common = {
      ...depth,
      color: color.slice(0, 7),
      opacity: (strength * parseInt(color.slice(7) || 'ff', 16)) / 255,
      transparent: true,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
    };
    const mesh =
      mark.kind === 'lines'
        ? linesOf(mark, geometry as LineSegmentsGeometry, common)
        : new Mesh(geometry, new MeshBasicMaterial({ ...common, map: this.texture ?? null }));
    mesh.frustumCulled = false;
    this.materials.push(mesh.material);
    this.group.add(mesh);
  }
}

function linesOf(
  { width, dash }: SceneLines,
  geometry: LineSegmentsGeometry,
  common: LineMaterialParameters,
): LineSegments2 {
  const dashes = dash !== undefined && { dashed: true, dashSize: dash, gapSize: 0.7 * dash };
  const material = new LineMaterial({ ...common, ...dashes, linewidth: width });
  const lines = new LineSegments2(geometry, material);
  return dash ? lines.computeLineDistances() : lines;
}

function geometryOf(mark: SceneMark): BufferGeometry {
  if (mark.kind === 'lines') {
    const ends = mark.paths.flatMap((path) => path.slice(1).flatMap((to, at) => [path[at], to]));
    return new LineSegmentsGeometry().setPositions(Float32Array.from(ends.flat()));
  }
  const corners = (mark.kind === 'picture' ? [mark.corners] : mark.polygons).flatMap(fanOf);
  const geometry = new BufferGeometry();
  geometry.setAttribute('position', new BufferAttribute(Float32Array.from(corners.flat()), 3));
  if (mark.kind === 'picture')
    geometry.setAttribute('uv', new BufferAttribute(Float32Array.from(PICTURE_UVS), 2));
  return geometry;
}

function fanOf([first, ...rest]: readonly Vector[]): Vector[] {
  return rest.slice(1).flatMap((corner, at) => [first, rest[at], corner]);
}
