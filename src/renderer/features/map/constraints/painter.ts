import { cellsOfConstraint } from '../../../../core/constraints/constraints';
import { areaOf } from '../../../../core/document/areas';
import { isOfWalks } from '../../../../core/document/constraints';
import { gridOf } from '../../../../core/grid/grids';
import { finishedCells } from '../../../../core/rules/finished';
import { cellsOf, stackedLayer } from '../../../../core/rules/stacking';
import { stacked } from '../../../canvas/painter';
import type { Painter } from '../../../canvas/painter';
import type { Session } from '../../../session/session.svelte';
import { fillArea } from '../painters/areas';
import { onGridOf } from '../painters/cells';
import { selectionPainter } from '../painters/cursor';
import { sentencesOf } from './sentences';

const DIMMED = '#0a0c12a0';

/** Dims all but the cells that one of the map's sentences speaks of. */
export function sentencePainter(session: Session, index: number): Painter | undefined {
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
  if (!flags.includes(1)) return undefined;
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
