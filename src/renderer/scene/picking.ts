/** What a ray meets. Modules are bent to their cells here as they are in the vertex shader. */
import { placedPoint } from '../../core/art/placements';
import type { Vector } from '../../core/models/model';
import { along, between, boxOfSurfaces, cross, dot, normalized } from '../../core/models/space';
import { PRESSED } from './items';
import type { SceneItem, SceneModules, ScenePlacement } from './items';
import { raised } from './space';
import type { Ray } from './space';

export interface SceneHit {
  readonly point: Vector;
  /** It faces the ray. */
  readonly normal: Vector;
  /** In lengths of the ray's direction. */
  readonly distance: number;
}

export interface ModuleHit<Item extends SceneModules = SceneModules> extends SceneHit {
  readonly item: Item;
  readonly placement: Item['placements'][number];
}

/** So that a ray does not slip between two triangles. */
const SLACK = 1e-6;

/** The nearest opaque module. */
export function hitOf<Item extends SceneItem>(
  items: readonly (Item | undefined)[],
  ray: Ray,
): ModuleHit<Item & SceneModules> | undefined {
  const isSolid = (item?: Item): item is Item & SceneModules =>
    item?.kind === 'modules' && (item.opacity ?? 1) === 1 && item.surfaces.length > 0;
  const near = items.filter(isSolid).flatMap((item) => onTheWay(item, ray));
  let best: ModuleHit<Item & SceneModules> | undefined;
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

/** The copies whose boxes a ray enters, and where. It runs for every cell at each move of the pointer. */
function onTheWay<Item extends SceneModules>(
  item: Item,
  { origin, direction }: Ray,
): (Pick<ModuleHit<Item>, 'item' | 'placement'> & { entry: number })[] {
  const { size, levelHeight, ceiling = Infinity } = item;
  const { min, max } = boxOfSurfaces(item.surfaces);
  const [across, down] = [max[0] / size.width - 1, max[2] / size.height - 1];
  const overhang = Math.max(SLACK, -min[0] / size.width, -min[2] / size.height, across, down);
  let [entry, exit] = [0, Infinity];
  // The slab test.
  const passes = (axis: number, low: number, high: number, margin: number): boolean => {
    const a = (low - margin - origin[axis]) / direction[axis];
    const b = (high + margin - origin[axis]) / direction[axis];
    entry = Math.max(entry, Math.min(a, b));
    exit = Math.min(exit, Math.max(a, b));
    return entry <= exit;
  };
  const found = [];
  for (const placement of item.placements) {
    const [a, b, c, d] = placement.corners;
    const [west, east] = [Math.min(a.x, b.x, c.x, d.x), Math.max(a.x, b.x, c.x, d.x)];
    const [north, south] = [Math.min(a.y, b.y, c.y, d.y), Math.max(a.y, b.y, c.y, d.y)];
    const margin = overhang * (east - west + south - north);
    const floor = placement.level * levelHeight;
    [entry, exit] = [0, Infinity];
    const isEntered =
      passes(0, west, east, margin) &&
      passes(2, north, south, margin) &&
      passes(1, Math.min(floor + min[1], ceiling), floor + max[1], SLACK);
    if (isEntered) found.push({ item, placement, entry });
  }
  return found;
}
