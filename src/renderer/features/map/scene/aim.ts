/** From a ray in the scene to the point of the levels' sheet that the map's tools work with. */
import type { MapPoint } from '../../../../core/edits/maps/build/builder';
import type { Side } from '../../../../core/grid/cell-type';
import { Memo } from '../../../../core/memo';
import type { Vector } from '../../../../core/models/model';
import { along, between, dot, normalized } from '../../../../core/models/space';
import { clamp } from '../../../../core/numbers';
import type { Point } from '../../../../core/points';
import type { Sight } from '../../../canvas/gesture';
import { nearLevel, onSheet } from '../../../canvas/level-points';
import type { PlacedModules } from '../../../scene/modules';
import { hitOf, pointAtHeight } from '../../../scene/picking';
import type { ModuleHit } from '../../../scene/picking';
import { inPlan, raised } from '../../../scene/space';
import type { Ray } from '../../../scene/space';
import { middleOfSpot } from './highlights';
import type { MapSpace } from './highlights';
import type { ToolTarget } from './level-view.svelte';

/** A level, and the height in the scene at which the pointer moves over it. */
export interface WorkPlane {
  readonly level: number;
  readonly height: number;
}

export interface SceneAim extends WorkPlane {
  /** Nothing where the ray goes off into the sky. */
  readonly point?: Point;
  readonly sight: Sight;
}

/** Whether a tool that aims at cells means the one in front of the module that is hit. */
export type AttachTest = (places: { hit: Point; front: Point }) => boolean;

export interface AimSetting extends MapSpace {
  /** Those that the cut leaves. */
  readonly modules: readonly PlacedModules[];
  readonly cut?: number;
  readonly target: ToolTarget;
  readonly isWalkable?: (place: Point) => boolean;
  readonly attaches?: AttachTest;
}

/** In cells: how far behind a surface its own cell is looked for. */
const DEPTH = 0.02;
/** The upward part of the normal of a surface that one can stand on. */
const LEVEL_ENOUGH = 0.5;

/** A drag keeps to the `held` plane, since what it paints changes what it would hit. */
export function aimOf(setting: AimSetting, ray: Ray, held?: WorkPlane): SceneAim {
  const { grid, levelHeight, modules, cut, target, attaches, isWalkable = () => false } = setting;
  const hit = hitOf(modules, ray);
  const owner = hit && ownerOf(setting, hit);
  const sight = sightOf(levelHeight, ray, hit, owner);
  const aimed = (level: number, at?: Vector): SceneAim => ({
    level,
    height: at?.[1] ?? level * levelHeight,
    point: at && nearLevel(grid, onSheet(grid, inPlan(at), level), level),
    sight,
  });
  const onFloor = (level: number): SceneAim =>
    aimed(level, pointAtHeight(ray, level * levelHeight));
  if (held) return aimed(held.level, pointAtHeight(ray, held.height));
  if (target === 'plan') return onFloor(0);
  if (!hit || !owner || grid.levelOf(owner) !== (cut ?? grid.levelOf(owner)))
    return onFloor(cut ?? 0);

  const front = cut === undefined && cellInFront(setting, hit, owner);
  if (front && (target === 'front' || attaches?.({ hit: owner, front })))
    return aimed(
      grid.levelOf(front),
      raised(grid.plan.geometry.centre(grid.onLevel(front, 0)), hit.point[1]),
    );

  const level = grid.levelOf(owner);
  const { geometry } = grid.plan;
  const place = grid.onLevel(owner, 0);
  const inside = along(hit.point, hit.normal, -DEPTH);
  const isTop = hit.normal[1] > LEVEL_ENOUGH;
  if (target === 'seams' || target === 'blocks') return aimed(level, inside);
  const isOver =
    grid.plan.indexOf(geometry.nearestCell(inPlan(inside))) === grid.plan.indexOf(place);
  // A wall stands on a seam, and a click on it means its cell.
  const at = isTop && isOver ? inside : raised(geometry.centre(place), inside[1]);
  const above = grid.onLevel(owner, level + 1);
  const standsAbove =
    target === 'footing' &&
    cut === undefined &&
    isTop &&
    !isWalkable(owner) &&
    grid.contains(above) &&
    isWalkable(above);
  return aimed(standsAbove ? level + 1 : level, at);
}

/** Of the keyboard's cursor, over a point of the plan. With a `level`, it goes past what stands there. */
export function aimFromAbove(
  setting: AimSetting,
  point: Point,
  held?: WorkPlane,
  level?: number,
): SceneAim {
  const ray = rayDownOn(setting, point);
  if (level === undefined) return aimOf(setting, ray, held);
  const { grid, levelHeight } = setting;
  const plane = { level: Math.min(level, grid.levels - 1), height: level * levelHeight };
  const aim = aimOf(setting, ray, plane);
  return { ...aim, sight: { ...aim.sight, level } };
}

/** The neighbour that a surface faces most nearly, if the map has one there. */
function cellInFront(space: MapSpace, { normal }: ModuleHit, place: Point): Point | undefined {
  const { grid } = space;
  const middle = middleOfSpot(space, place);
  const alignment = (side: Side): number =>
    dot(normal, normalized(between(middle, middleOfSpot(space, { ...place, side }))));
  const side = grid.cellType.sides.reduce((best, it) =>
    alignment(it) > alignment(best) ? it : best,
  );
  const far = grid.isOnOutline(grid.indexOf(place), side)
    ? undefined
    : grid.across({ ...place, side });
  return far && { x: far.x, y: far.y };
}

/** A module may reach past its cells, as a tree does. */
function ownerOf({ grid, levelHeight, cut }: AimSetting, hit: ModuleHit<PlacedModules>): Point {
  const { item, placement } = hit;
  const inside = along(hit.point, hit.normal, -DEPTH);
  const isColumn = item.size.width * item.size.height === 1;
  const place = isColumn
    ? grid.placeOf(placement.cell)
    : grid.plan.geometry.nearestCell(inPlan(inside));
  const top = Math.min(placement.level + (item.tile.size?.levels ?? 1) - 1, cut ?? grid.levels - 1);
  return grid.onLevel(
    place,
    clamp(Math.floor(inside[1] / levelHeight), Math.max(0, placement.level), top),
  );
}

function sightOf(levelHeight: number, ray: Ray, hit?: ModuleHit, cell?: Point): Sight {
  const inLevels = ([x, height, y]: Vector): MapPoint => ({ x, y, z: height / levelHeight });
  const { origin, direction } = ray;
  const seen = { ray: { origin: inLevels(origin), direction: inLevels(direction) } };
  if (!hit || !cell) return seen;
  const [x, z, y] = normalized([hit.normal[0], hit.normal[1] * levelHeight, hit.normal[2]]);
  return { ...seen, hit: { point: inLevels(hit.point), normal: { x, y, z }, cell } };
}

export function rayDownOn({ grid, levelHeight }: MapSpace, point: Point): Ray {
  // High enough for a tower that is taller than its cell.
  return { origin: raised(point, grid.levels * levelHeight + 64), direction: [0, -1, 0] };
}

/** The middle of a cell, and then its quarters, since the edge of a cliff may fill only one. */
const FOOTHOLDS: readonly Point[] = [
  { x: 0.5, y: 0.5 },
  ...[0.2, 0.8].flatMap((y) => [0.2, 0.8].map((x) => ({ x, y }))),
];
const standing = new Memo<readonly PlacedModules[], Map<number, PlacedModules[]>>();

/** Where one would stand in a cell: on its module, on its floor if it has none, or inside one that fills it. */
export function footingIn(
  space: MapSpace,
  modules: readonly PlacedModules[],
  place: Point,
): Vector {
  const { grid, levelHeight } = space;
  const byCell = standing.of(modules, [], () => {
    const found = new Map<number, PlacedModules[]>();
    for (const item of modules) {
      for (const placement of item.placements) {
        const others = found.get(placement.cell) ?? [];
        found.set(placement.cell, [...others, { ...item, placements: [placement] }]);
      }
    }
    return found;
  });
  const floor = grid.levelOf(place) * levelHeight;
  const spots = FOOTHOLDS.map((foothold) => {
    const point = grid.plan.geometry.toPlane(grid.onLevel(place, 0), foothold);
    const hit = hitOf(byCell.get(grid.indexOf(place)) ?? [], rayDownOn(space, point));
    const rise = Math.max(0, (hit?.point[1] ?? floor) - floor);
    return {
      isFound: !!hit,
      at: raised(point, floor + (rise < 0.9 * levelHeight ? rise : levelHeight / 2)),
    };
  });
  return (spots.find(({ isFound }) => isFound) ?? spots[0]).at;
}
