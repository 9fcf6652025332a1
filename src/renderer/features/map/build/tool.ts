/** A click adds a block, and a right click takes one away. */
import type { Builder, SurfaceHit } from '../../../../core/edits/maps/build/builder';
import { builderOf } from '../../../../core/edits/maps/build/builders';
import type { Point } from '../../../../core/points';
import type { Sight, Tool } from '../../../canvas/gesture';
import { offSheet } from '../../../canvas/level-points';
import type { Session } from '../../../session/session.svelte';
import type { MapEditor } from '../map-editor.svelte';
import type { Ghost } from '../scene/level-view.svelte';

/** The current layer's cells, if they are of today's modules. */
export function shownCells({ preview, source, selection }: Session): Int32Array | undefined {
  const isFresh = preview.stack?.source === source && preview.stack.map.id === selection.map.id;
  return isFresh ? preview.generationOf(selection.map)?.layout.cells : undefined;
}

export function currentBuilder(session: Session): Builder {
  return builderOf(session.rules, session.selection.map, shownCells(session));
}

export const buildTool: Tool<MapEditor> = ({ session }, { point, sight, erases }) => {
  // Its blocks are read from its cells, and without those the click would level the map.
  if (!session.selection.map.built && !shownCells(session)) return undefined;
  const builder = currentBuilder(session);
  const { filled, free } = aimOf(session, builder, point, sight);
  if (erases && filled !== undefined)
    session.editMap('Remove block', () => builder.withoutBlock(filled));
  if (!erases && free !== undefined) session.editMap('Add block', () => builder.withBlock(free));
  return undefined;
};

/** The block that a click would add. */
export function buildGhost(
  session: Session,
  builder: Builder,
  point: Point,
  sight?: Sight,
): Ghost | undefined {
  const { free } = aimOf(session, builder, point, sight);
  if (free === undefined) return undefined;
  const { outline, bottom, top } = builder.shapeOf(free);
  return { polygon: outline, bottom, top, erases: builder.refusalOf(free) !== undefined };
}

/** Seen from above, a click means the level that it is on. */
function aimOf(
  { grid }: Session,
  builder: Builder,
  point: Point,
  sight?: Sight,
): ReturnType<Builder['aimAt']> {
  if (!sight) {
    const { level, inPlan } = offSheet(grid, point);
    return grid.geometry.cellAt(point) ? either(builder.siteNear(inPlan, level)) : {};
  }
  const { origin, direction } = sight.ray;
  if (sight.level !== undefined) return either(builder.siteNear(origin, sight.level));
  // The keyboard's ray falls on the very point where modules meet, and may pass between them.
  if (direction.x === 0 && direction.y === 0) return builder.aimDownOn(origin);
  if (sight.hit) return builder.aimAt(sight.hit);
  const floor = floorHit(sight);
  return floor && grid.plan.geometry.cellAt(floor.point) ? builder.aimAt(floor) : {};
}

function either(site: number): ReturnType<Builder['aimAt']> {
  return { filled: site, free: site };
}

function floorHit({ ray: { origin, direction } }: Sight): SurfaceHit | undefined {
  const distance = -origin.z / direction.z;
  if (!(distance > 0 && distance < Infinity)) return undefined;
  const [x, y] = [origin.x + distance * direction.x, origin.y + distance * direction.y];
  return { point: { x, y, z: 0 }, normal: { x: 0, y: 0, z: 1 } };
}
