import { cellsOfConstraint } from '../../../../core/constraints/constraints';
import { areaOf, cellsIn } from '../../../../core/document/areas';
import { isOfWalks } from '../../../../core/document/maps/constraints';
import type { MapLayer } from '../../../../core/document/model';
import { gridOf } from '../../../../core/grid/grids';
import { finishedCells } from '../../../../core/layers/finished';
import { cellsOf, stackedLayer } from '../../../../core/layers/stacking';
import { INK, stacked } from '../../../canvas/painter';
import type { Painter } from '../../../canvas/painter';
import type { Session } from '../../../session/session.svelte';
import { fillArea } from '../painters/areas';
import { onGridOf } from '../painters/cells';
import { selectionPainter } from '../painters/cursor';
import type { Highlight } from '../scene/highlights';
import { sentencesOf } from './sentences';

const DIMMED = '#0a0c12a0';

/** Dims all but the cells that one of the map's sentences speaks of. */
export function sentencePainter(session: Session, index: number): Painter | undefined {
  const spoken = cellsSpokenOf(session, index);
  if (!spoken) return undefined;
  const { map, flags } = spoken;
  const others = areaOf(
    map,
    flags.map((it) => 1 - it),
  );
  const painter = stacked(
    (pen, view) => fillArea(pen, view, others, DIMMED),
    selectionPainter(gridOf(map), areaOf(map, flags)),
  );
  return onGridOf(map, session.selection.map, painter);
}

/** In 3D it frames them, through whatever stands in front. */
export function sentenceHighlight(session: Session, index: number): Highlight | undefined {
  const spoken = cellsSpokenOf(session, index);
  const spots = spoken && cellsIn(areaOf(spoken.map, spoken.flags));
  return spots && { spots, color: INK.light, isUrgent: true, isDashed: true };
}

function cellsSpokenOf(
  session: Session,
  index: number,
): { map: MapLayer; flags: Uint8Array } | undefined {
  const sentence = sentencesOf(session).at(index);
  const { stack, isCurrent } = session.preview;
  if (!sentence || !stack || !isCurrent) return undefined;
  const { constraint, layerIndex } = sentence;
  const [rules, cells] = [session.rulesOf(stack), cellsOf(stack.layers)];
  const filled =
    layerIndex === undefined || isOfWalks(constraint)
      ? finishedCells(rules, stack.map, cells)
      : {
          map: stackedLayer(rules, stack.map, layerIndex, cells),
          variants: stack.variants,
          cells: cells[layerIndex],
        };
  const { map } = filled;
  const flags = new Uint8Array(filled.cells.length);
  for (const cell of cellsOfConstraint(constraint, filled)) flags[cell] = 1;
  return flags.includes(1) ? { map, flags } : undefined;
}
