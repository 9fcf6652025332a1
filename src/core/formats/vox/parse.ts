/** What a .vox file holds, in its own axes: x east, y north and z up. No voxels are unpacked here. */
import { checkNotEmpty, InputError } from '../../errors';
import { LIMITS } from '../../limits';
import { PALETTE_LENGTH } from '../../models/voxels';
import { rgba } from '../../pixels/color';
import { counted } from '../../words';
import { ChunkReader, damaged, isVox, VOX_MAGIC } from './chunks';
import type { VoxAttributes } from './chunks';

export interface VoxShape {
  readonly size: readonly number[];
  /** x, y, z and colour index of each voxel. */
  readonly list: Uint8Array;
}

/** Each axis of the result is plus or minus one axis of the input, and is then moved. */
export interface VoxTransform {
  readonly axes: readonly number[];
  readonly signs: readonly number[];
  readonly offset: readonly number[];
}

/** A shape where the scene shows it. The transform is about the shape's middle, rounded down. */
export interface VoxObject {
  readonly name?: string;
  readonly shape: VoxShape;
  readonly transform: VoxTransform;
}

export interface VoxFile {
  /** Those that are not hidden, in the first frame. */
  readonly objects: readonly VoxObject[];
  readonly palette: Uint32Array<ArrayBuffer>;
}

interface SceneNode {
  readonly attributes: VoxAttributes;
  readonly children: readonly number[];
  readonly frame?: VoxAttributes;
  readonly layer?: number;
  readonly shape?: number;
}

interface Contents {
  readonly shapes: VoxShape[];
  readonly nodes: Map<number, SceneNode>;
  readonly hiddenLayers: Set<number>;
}

const IDENTITY: VoxTransform = { axes: [0, 1, 2], signs: [1, 1, 1], offset: [0, 0, 0] };

export function parseVox(bytes: Uint8Array): VoxFile {
  checkNotEmpty(bytes);
  if (!isVox(bytes)) throw new InputError('is not a MagicaVoxel file');
  // The version comes next. All have the same layout, and unknown chunks are passed over.
  const main = new ChunkReader(bytes.subarray(VOX_MAGIC.length + 4)).chunk();
  if (main.id !== 'MAIN') throw damaged('it has no MAIN chunk');

  const contents: Contents = { shapes: [], nodes: new Map(), hiddenLayers: new Set() };
  const { shapes, nodes, hiddenLayers } = contents;
  let palette = defaultPalette();
  let size: number[] | undefined;
  for (let chunks = 1; !main.children.isDone; chunks++) {
    checkNodeCount(chunks);
    const { id, content } = main.children.chunk();
    if (id === 'SIZE') size = [content.int(), content.int(), content.int()];
    else if (id === 'XYZI') shapes.push(readShape(content, size));
    else if (id === 'RGBA') palette = readPalette(content);
    else if (['nTRN', 'nGRP', 'nSHP'].includes(id)) nodes.set(content.int(), readNode(id, content));
    else if (id === 'LAYR') {
      const layer = content.int();
      if (isHidden(content.attributes())) hiddenLayers.add(layer);
    }
  }
  if (shapes.length === 0) throw damaged('it has no model');
  // Without a scene, further shapes are the frames of an animation.
  const objects =
    nodes.size > 0 ? objectsOf(contents) : [{ shape: shapes[0], transform: IDENTITY }];
  if (objects.length === 0) throw new InputError('shows nothing; all of its objects are hidden');
  return { objects, palette };
}

function checkNodeCount(count: number): void {
  if (count <= LIMITS.voxNodes) return;
  throw new InputError(`has a scene past the limit of ${counted(LIMITS.voxNodes, 'node')}`);
}

function readShape(content: ChunkReader, size?: readonly number[]): VoxShape {
  if (!size) throw damaged('a model has no size');
  if (size.some((side) => side < 1 || side > LIMITS.voxelSide))
    throw damaged(`a model is ${size.join('×')} voxels`);
  const list = content.bytes(4 * content.int());
  for (let at = 0; at < list.length; at += 4) {
    if (list[at] >= size[0] || list[at + 1] >= size[1] || list[at + 2] >= size[2])
      throw damaged('a voxel lies outside its model');
  }
  return { size, list };
}

/** The file's first colour is that of index 1. MagicaVoxel ignores their alpha. */
function readPalette(content: ChunkReader): Uint32Array<ArrayBuffer> {
  return new Uint32Array(PALETTE_LENGTH).map((_, index) => {
    if (index === 0) return 0;
    const [red, green, blue] = content.bytes(4);
    return rgba(red, green, blue, 255);
  });
}

/** The web's colour cube without black, then ramps of red, green, blue and grey. */
function defaultPalette(): Uint32Array<ArrayBuffer> {
  const steps = [255, 204, 153, 102, 51, 0];
  const cube = steps.flatMap((r) => steps.flatMap((g) => steps.map((b) => rgba(r, g, b, 255))));
  const ramp = [14, 13, 11, 10, 8, 7, 5, 4, 2, 1].map((it) => it * 17);
  const ramps = [0b001, 0b010, 0b100, 0b111].flatMap((on) =>
    ramp.map((it) => rgba(on & 1 && it, on & 2 && it, on & 4 && it, 255)),
  );
  return Uint32Array.of(0, ...cube.slice(0, -1), ...ramps);
}

function readNode(id: string, content: ChunkReader): SceneNode {
  const attributes = content.attributes();
  if (id === 'nGRP')
    return { attributes, children: content.list(() => content.int(), LIMITS.voxNodes) };
  if (id === 'nSHP')
    return { attributes, children: [], shape: content.int() > 0 ? content.int() : undefined };
  const [child, , layer, frames] = [content.int(), content.int(), content.int(), content.int()];
  const frame = frames > 0 ? content.attributes() : undefined;
  return { attributes, children: [child], layer, frame };
}

function isHidden(attributes: VoxAttributes): boolean {
  return attributes.get('_hidden') === '1';
}

function objectsOf({ shapes, nodes, hiddenLayers }: Contents): VoxObject[] {
  const objects: VoxObject[] = [];
  let visits = 0;
  const visit = (id: number, outer: VoxTransform, depth: number, outerName?: string): void => {
    const node = nodes.get(id);
    if (!node) throw damaged(`its scene lacks node ${id}`);
    if (depth > LIMITS.depth) throw damaged('its scene holds itself, or is nested too deeply');
    checkNodeCount(++visits);
    if (isHidden(node.attributes) || hiddenLayers.has(node.layer ?? NaN)) return;
    const transform = node.frame ? composed(outer, transformOf(node.frame)) : outer;
    const name = node.attributes.get('_name') ?? outerName;
    for (const child of node.children) visit(child, transform, depth + 1, name);
    if (node.shape === undefined) return;
    if (!(node.shape in shapes)) throw damaged(`it lacks model ${node.shape}`);
    objects.push({ name, shape: shapes[node.shape], transform });
  };
  visit(0, IDENTITY, 0);
  return objects;
}

function transformOf(frame: VoxAttributes): VoxTransform {
  const [translation, rotation] = [frame.get('_t') ?? '0 0 0', frame.get('_r') ?? '4'];
  if (!/^-?\d{1,9}( -?\d{1,9}){2}$/.test(translation)) throw damaged('a position is no position');
  // Two bits for the axis of each of the first two rows, then a bit for the sign of each row.
  const bits = Number(rotation);
  const [first, second] = [bits & 3, (bits >> 2) & 3];
  if (first === second || first === 3 || second === 3) throw damaged('a rotation is no rotation');
  return {
    axes: [first, second, 3 - first - second],
    signs: [4, 5, 6].map((bit) => ((bits >> bit) & 1 ? -1 : 1)),
    offset: translation.split(' ').map(Number),
  };
}

function composed(outer: VoxTransform, inner: VoxTransform): VoxTransform {
  return {
    axes: outer.axes.map((axis) => inner.axes[axis]),
    signs: outer.axes.map((axis, row) => outer.signs[row] * inner.signs[axis]),
    offset: outer.axes.map(
      (axis, row) => outer.signs[row] * inner.offset[axis] + outer.offset[row],
    ),
  };
}
