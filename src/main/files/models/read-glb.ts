/** Binary glTF as a module's mesh. */
import type { mat4, Material as GltfMaterial, Node, vec3, vec4 } from '@gltf-transform/core';
import type { InstancedMesh } from '@gltf-transform/extensions';
import { getOrInsert } from '../../../core/collections';
import { within } from '../../../core/errors';
import type { ModelBudget } from '../../../core/models/budget';
import type { ImageFile, MeshModel, Surface, Texture } from '../../../core/models/model';
import { sumOf } from '../../../core/numbers';
import { dataOf } from '../disk';
import { checkGlb } from './glb-check';
import type { CheckedGlb } from './glb-check';
import { damaged } from './glb-container';
import { documentOf, gltfTransform } from './glb-document';
import { bakeSurface, countTriangles, readerOf } from './glb-surface';
import type { PlacedPrimitive } from './glb-surface';
import { readMaterial } from './read-material';

/** All that a file can reach outside itself. */
export interface GlbSurroundings {
  readonly budget: ModelBudget;
  /** `path` is as the file gives it, without percent escapes. */
  imageAt(path: string): ImageFile;
  imageOf(bytes: Uint8Array): ImageFile;
  decode(image: ImageFile): Texture;
}

export interface GlbPart {
  readonly name: string;
  /** Where the scene has its origin. */
  readonly place: vec3;
  /** About its own origin. */
  read(): MeshModel;
}

export class GlbReader {
  private readonly file: CheckedGlb;
  private readonly roots: readonly Node[];
  private readonly materials: readonly GltfMaterial[];
  private readonly images = new Map<number, ImageFile>();

  constructor(
    bytes: Uint8Array,
    private readonly surroundings: GlbSurroundings,
  ) {
    this.file = checkGlb(bytes);
    const root = documentOf(this.file).getRoot();
    const scene = root.getDefaultScene() ?? root.listScenes().at(0);
    this.roots = scene?.listChildren() ?? root.listNodes().filter((it) => !it.getParentNode());
    this.materials = root.listMaterials();
  }

  /** Of all the images that lie outside it, also those that no material uses. */
  get imagePaths(): string[] {
    return this.file.json.images.flatMap(({ uri }) => pathOfUri(uri) ?? []);
  }

  /** Its scene as it is at rest, with a surface for each material. */
  read(): MeshModel {
    return this.bake(this.roots, [0, 0, 0]);
  }

  /** The topmost objects that have meshes, below any node that only holds them all. */
  parts(): GlbPart[] {
    const shown = (nodes: readonly Node[]): Node[] =>
      nodes.filter((it) => meshNodesIn([it]).length > 0);
    let nodes = shown(this.roots);
    while (nodes.length === 1 && !nodes[0].getMesh()) nodes = shown(nodes[0].listChildren());
    return nodes.map((node) => {
      const place = node.getWorldTranslation();
      return { name: node.getName(), place, read: () => this.bake([node], place) };
    });
  }

  private bake(roots: readonly Node[], origin: vec3): MeshModel {
    const nodes = meshNodesIn(roots);
    const counts = new Map(
      [...new Set(nodes.map((it) => it.getMesh()!))].map((mesh) => [
        mesh,
        sumOf(mesh.listPrimitives().map(countTriangles)),
      ]),
    );
    const drawn = nodes.filter((it) => counts.get(it.getMesh()!)! > 0);
    this.surroundings.budget.addTriangles(
      sumOf(drawn.map((it) => counts.get(it.getMesh()!)! * countInstances(it))),
    );

    const byMaterial = new Map<GltfMaterial | null, PlacedPrimitive[]>();
    for (const node of drawn) {
      const matrices = matricesOf(node, origin);
      for (const primitive of node.getMesh()!.listPrimitives().filter(countTriangles)) {
        const placed = byMaterial.get(primitive.getMaterial()) ?? [];
        byMaterial.set(primitive.getMaterial(), placed);
        for (const matrix of matrices) placed.push({ primitive, matrix });
      }
    }
    const surfaces = [...byMaterial].map(([material, placed]) => this.surfaceOf(material, placed));
    return { kind: 'mesh', surfaces: surfaces.filter(({ indices }) => indices.length > 0) };
  }

  private surfaceOf(given: GltfMaterial | null, placed: readonly PlacedPrimitive[]): Surface {
    if (!given) return bakeSurface(placed, { color: [1, 1, 1, 1] });
    const { material, mappings } = readMaterial(this.file.json, this.materials.indexOf(given), {
      file: (index) => this.withImage(index, (image) => image),
      decoded: (index) => this.withImage(index, (image) => this.surroundings.decode(image)),
    });
    return bakeSurface(placed, material, mappings);
  }

  /** A refusal names the image. */
  private withImage<T>(index: number, use: (image: ImageFile) => T): T {
    return within(pathOfUri(this.file.json.images[index].uri) ?? `images[${index}]`, () => {
      return use(getOrInsert(this.images, index, () => this.readImage(index)));
    });
  }

  private readImage(index: number): ImageFile {
    const [{ json, buffers }, { surroundings }] = [this.file, this];
    const { uri, bufferView } = json.images[index];
    const path = pathOfUri(uri);
    if (path !== undefined) return surroundings.imageAt(path);
    if (uri !== undefined) return surroundings.imageOf(dataOf(uri) ?? new Uint8Array());
    if (bufferView === undefined) throw damaged('an image has no data');
    const { buffer, byteOffset, byteLength } = json.bufferViews[bufferView];
    return surroundings.imageOf(buffers[buffer].subarray(byteOffset, byteOffset + byteLength));
  }
}

/** Nothing for an image that lies inside the file. */
export function pathOfUri(uri?: string): string | undefined {
  if (uri === undefined || /^data:/i.test(uri)) return undefined;
  try {
    return decodeURIComponent(uri);
  } catch {
    // Not every program escapes a "%".
    return uri;
  }
}

function meshNodesIn(roots: readonly Node[]): Node[] {
  const nodes: Node[] = [];
  for (const root of roots) root.traverse((node) => node.getMesh() && nodes.push(node));
  return nodes;
}

function instancesOf(node: Node): InstancedMesh | null {
  return node.getExtension<InstancedMesh>('EXT_mesh_gpu_instancing');
}

function countInstances(node: Node): number {
  return instancesOf(node)?.listAttributes().at(0)?.getCount() ?? 1;
}

function matricesOf(node: Node, origin: vec3): mat4[] {
  const world = node.getWorldMatrix().map((it, at) => it - (origin[at - 12] ?? 0)) as mat4;
  const [instances, length] = [instancesOf(node), countInstances(node)];
  if (!instances) return [world];
  const [translation, rotation, scale] = ['TRANSLATION', 'ROTATION', 'SCALE'].map((name) =>
    readerOf(instances.getAttribute(name), name, name === 'ROTATION' ? 4 : 3, length),
  );
  return Array.from({ length }, (_, index) => {
    const own = gltfTransform().MathUtils.compose(
      (translation?.(index) ?? [0, 0, 0]) as vec3,
      (rotation?.(index) ?? [0, 0, 0, 1]) as vec4,
      (scale?.(index) ?? [1, 1, 1]) as vec3,
      [...world],
    );
    return own.map((_, at) =>
      sumOf([0, 1, 2, 3].map((k) => world[4 * k + (at % 4)] * own[at - (at % 4) + k])),
    ) as mat4;
  });
}
