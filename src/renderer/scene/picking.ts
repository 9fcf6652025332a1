/** What a ray meets. Modules are bent to their cells here as they are in the vertex shader. */
import { placedPoint } from '../../core/art/placements';
import { Memo } from '../../core/memo';
import type { Surface, Vector } from '../../core/models/model';
import { PRESSED } from './items';
import type { SceneItems, SceneModules, ScenePlacement } from './items';
import { along, between, cross, dot, normalized, raised } from './space';
import type { Ray, SceneBox } from './space';

export interface SceneHit {
  readonly point: Vector;
  /** It faces the ray. */
  readonly normal: Vector;
  /** In lengths of the ray's direction. */
  readonly distance: number;
}

export interface ModuleHit extends SceneHit {
  readonly item: SceneModules;
  readonly placement: ScenePlacement;
}

/** So that a ray does not slip between two triangles. */
const SLACK = 1e-6;

/** The nearest opaque module. */
export function hitOf(items: SceneItems, ray: Ray): ModuleHit | undefined {
  const near: { item: SceneModules; placement: ScenePlacement; entry: number }[] = [];
  for (const item of items) {
    if (item?.kind !== 'modules' || (item.opacity ?? 1) < 1 || item.surfaces.length === 0) continue;
    const boxes = boxesOf(item);
    item.placements.forEach((placement, at) => {
      const entry = entryInto(boxes, 6 * at, ray);
      if (entry < Infinity) near.push({ item, placement, entry });
    });
  }
  let best: ModuleHit | undefined;
  for (const { item, placement, entry } of near.sort((a, b) => a.entry - b.entry)) {
    if (best && best.distance < entry) break;
    const hit = hitModule(item, placement, ray);
    if (hit && (!best || hit.distance < best.distance)) best = { ...hit, item, placement };
  }
  return best;
}

/** A convex one, from either side. */
export function hitPolygon(ray: Ray, [first, ...rest]: readonly Vector[]): SceneHit | undefined {
  for (let at = 1; at < rest.length; at++) {
    const hit = hitTriangle(ray, first, rest[at - 1], rest[at]);
    if (hit) return hit;
  }
  return undefined;
}

/** Where a ray reaches a height, if it ever does. */
export function pointAtHeight({ origin, direction }: Ray, height: number): Vector | undefined {
  const distance = (height - origin[1]) / direction[1];
  return distance >= 0 && distance < Infinity ? along(origin, direction, distance) : undefined;
}

function placed(item: SceneModules, placement: ScenePlacement, [x, y, z]: Vector): Vector {
  const { size, levelHeight, ceiling = Infinity } = item;
  const height = y + placement.level * levelHeight;
  return raised(
    placedPoint(placement, x / size.width, z / size.height),
    height > ceiling ? ceiling + PRESSED * (height - ceiling) : height,
  );
}

function hitModule(item: SceneModules, placement: ScenePlacement, ray: Ray): SceneHit | undefined {
  let best: SceneHit | undefined;
  for (const { positions, indices } of item.surfaces) {
    const points = Array.from({ length: positions.length / 3 }, (_, at) =>
      placed(item, placement, [positions[3 * at], positions[3 * at + 1], positions[3 * at + 2]]),
    );
    for (let at = 0; at < indices.length; at += 3) {
      const [a, b, c] = [points[indices[at]], points[indices[at + 1]], points[indices[at + 2]]];
      const hit = hitTriangle(ray, a, b, c);
      if (hit && (!best || hit.distance < best.distance)) best = hit;
    }
  }
  return best;
}

/** Möller and Trumbore's test. */
function hitTriangle(ray: Ray, a: Vector, b: Vector, c: Vector): SceneHit | undefined {
  const [ab, ac, offset] = [between(a, b), between(a, c), between(a, ray.origin)];
  const [p, q] = [cross(ray.direction, ac), cross(offset, ab)];
  const scale = 1 / dot(ab, p);
  const [u, v] = [dot(offset, p) * scale, dot(ray.direction, q) * scale];
  const distance = dot(ac, q) * scale;
  if (!(u >= -SLACK && v >= -SLACK && u + v <= 1 + SLACK && distance >= 0)) return undefined;
  const normal = normalized(scale > 0 ? cross(ab, ac) : cross(ac, ab));
  return { point: along(ray.origin, ray.direction, distance), normal, distance };
}

const knownBoxes = new Memo<SceneModules, Float64Array>();
const knownBounds = new Memo<readonly Surface[], SceneBox>();

/** For each placement: the least x, y and z, and then the greatest. */
function boxesOf(item: SceneModules): Float64Array {
  return knownBoxes.of(item, [], () => {
    const { min, max } = boundsOfSurfaces(item.surfaces);
    const corners: Vector[] = [min, [max[0], min[1], min[2]], max, [min[0], max[1], max[2]]];
    const boxes = new Float64Array(6 * item.placements.length);
    item.placements.forEach((placement, at) => {
      boxes.fill(Infinity, 6 * at, 6 * at + 3).fill(-Infinity, 6 * at + 3, 6 * at + 6);
      for (const corner of corners) {
        const point = placed(item, placement, corner);
        for (let axis = 0, slot = 6 * at; axis < 3; axis++, slot++) {
          boxes[slot] = Math.min(boxes[slot], point[axis] - SLACK);
          boxes[slot + 3] = Math.max(boxes[slot + 3], point[axis] + SLACK);
        }
      }
    });
    return boxes;
  });
}

export function boundsOfSurfaces(surfaces: readonly Surface[]): SceneBox {
  return knownBounds.of(surfaces, [], () => {
    const min: [number, number, number] = [Infinity, Infinity, Infinity];
    const max: [number, number, number] = [-Infinity, -Infinity, -Infinity];
    for (const { positions } of surfaces) {
      positions.forEach((value, at) => {
        min[at % 3] = Math.min(min[at % 3], value);
        max[at % 3] = Math.max(max[at % 3], value);
      });
    }
    return { min, max };
  });
}

/** The slab test. Infinity for a miss. */
function entryInto(boxes: Float64Array, first: number, { origin, direction }: Ray): number {
  let [entry, exit] = [0, Infinity];
  for (let axis = 0; axis < 3; axis++) {
    const a = (boxes[first + axis] - origin[axis]) / direction[axis];
    const b = (boxes[first + axis + 3] - origin[axis]) / direction[axis];
    entry = Math.max(entry, Math.min(a, b));
    exit = Math.min(exit, Math.max(a, b));
  }
  return entry <= exit ? entry : Infinity;
}
