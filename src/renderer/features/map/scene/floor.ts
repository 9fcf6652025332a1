import type { Vector } from '../../../../core/models/model';
import { coverOf } from '../../../canvas/ground';
import { INK } from '../../../canvas/painter';
import type { SceneMark } from '../../../scene/items';
import { raised } from '../../../scene/space';
import type { MapSpace } from './highlights';
import { polygonsOf } from './map-modules';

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
