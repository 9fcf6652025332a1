import type { Tileset } from '../../../../core/document/model';
import { pointAlong } from '../../../../core/grid/geometry';
import type { SideRun } from '../../../../core/grid/geometry';
import type { Vector } from '../../../../core/models/model';
import type { Point } from '../../../../core/points';
import { coverOf } from '../../../canvas/ground';
import { inPlanOf } from '../../../canvas/level-points';
import { INK } from '../../../canvas/painter';
import { SECTION_COLOR } from '../../../scene/items';
import type { SceneMark } from '../../../scene/items';
import { raised } from '../../../scene/space';
import type { PreviewResult } from '../../../session/live-preview.svelte';
import type { MapSpace } from './highlights';
import { polygonsOf } from './map-modules';

/** The part of a map's outline at which it asks for one socket. */
export interface BorderLine {
  readonly runs: readonly SideRun[];
  readonly color: string;
}

/** Thin and faint, since it is always there and the scene is what is looked at. Its width is in CSS pixels. */
const BORDER = { width: 1.25, alpha: '80', dash: 0.25 };

/** The floor of the level that tools work on: a pane with the seams on it, where nothing stands. */
export function floorMarks({ grid: { plan }, levelHeight }: MapSpace, level: number): SceneMark[] {
  const height = level * levelHeight;
  const paths = polygonsOf(plan).flatMap((polygon, cell) =>
    plan.cellType.sides.flatMap((side, at): Vector[][] => {
      const isOwn = plan.isOnOutline(cell, side) || plan.neighbour(cell, side)!.cell > cell;
      const ends = [polygon[at], polygon[(at + 1) % polygon.length]];
      return isOwn ? [ends.map((it) => raised(it, height))] : [];
    }),
  );
  const polygons = coverOf(plan).map((polygon) => polygon.map((it) => raised(it, height)));
  return [
    { kind: 'polygons', polygons, color: `${INK.dark}30` },
    { kind: 'lines', paths, color: `${INK.light}50`, width: 1 },
  ];
}

/** Along the foot of one level's outline. The levels above have the same sockets, and would fence the map in. */
export function borderMarks(
  { grid, levelHeight }: MapSpace,
  borders: readonly BorderLine[],
  level: number,
): SceneMark[] {
  const inScene = (point: Point): Vector =>
    raised(inPlanOf(grid, point, level), level * levelHeight);
  return borders.map(({ runs, color }) => {
    const own = runs.filter(({ first }) => grid.levelOf(first) === level);
    const paths = own.map(({ from, to }) => [from, to].map(inScene));
    const { width, alpha, dash } = BORDER;
    return { kind: 'lines', paths, color: color + alpha, width, dash };
  });
}

/** In cells: under the cut, so that a module that is closed there covers it. */
const SECTION_DEPTH = 0.06;

/** Lids for the meshes of marching cubes, which are only a skin, where a level's top lies inside blocks. */
export function sectionMark(
  { grid: { plan }, levelHeight }: MapSpace,
  level: number,
  { tiles }: Pick<Tileset, 'tiles'>,
  { layout, variants }: Pick<PreviewResult, 'layout' | 'variants'>,
): SceneMark {
  const skins = new Set(
    tiles.filter((it) => it.empty || it.model?.kind === 'mesh').map(({ id }) => id),
  );
  const masks = variants.map(({ tileId, corners }) => (skins.has(tileId) ? corners : 0));
  const height = (level + 1) * levelHeight - SECTION_DEPTH;
  const polygons = polygonsOf(plan).flatMap((polygon, cell) => {
    const upper = (masks[layout.cells[cell + level * plan.cellCount]] ?? 0) >> polygon.length;
    const isInside = (at: number): boolean => (upper >> (at % polygon.length)) % 2 === 1;
    // Marching squares.
    const lid = polygon.flatMap((from, at) => [
      ...(isInside(at) ? [from] : []),
      ...(isInside(at) === isInside(at + 1)
        ? []
        : [pointAlong({ from, to: polygon[(at + 1) % polygon.length] }, 0.5)]),
    ]);
    return lid.length > 0 ? [lid.map((it) => raised(it, height))] : [];
  });
  return { kind: 'polygons', polygons, color: SECTION_COLOR };
}
