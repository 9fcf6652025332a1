import type { Example } from '../../../../core/document/model';
import type { Line } from '../../../../core/grid/geometry';
import type { CellSide, Grid } from '../../../../core/grid/grid';
import { gridOf } from '../../../../core/grid/grids';
import { forEachExampleSeam } from '../../../../core/learn/seams';
import { clamp } from '../../../../core/numbers';
import { describePair } from '../../../../core/rules/pairs';
import type { Pair } from '../../../../core/rules/pairs';
import { isLegal } from '../../../../core/rules/rules';
import { cellSize, INK, strokeOutlined } from '../../../canvas/painter';
import type { Painter } from '../../../canvas/painter';
import { strokeDashed, traceLines } from '../../map/painters/areas';
import type { ExampleEditor } from './example-editor.svelte';

/** An illegal pair can be learned, and a bad one cannot. */
export type SeamStatus = 'illegal' | 'bad';
export type SeamMarks = Record<SeamStatus, CellSide[]>;

export const ILLEGAL_INK = '#ffe95c';
const STATUS_TEXT = { bad: 'a bad example', illegal: 'illegal until it is learned' };

/** While patterns are on, only a ban forbids a pair that an example shows. */
export function seamStatus(exampleEditor: ExampleEditor, pair: Pair): SeamStatus | undefined {
  const rules = exampleEditor.session.layerRules;
  const verdict = rules.verdict(pair.from, pair.side, pair.to);
  if (verdict === 'banned') return exampleEditor.isBad(pair) ? 'bad' : 'illegal';
  return isLegal(verdict) || rules.source.patterns ? undefined : 'illegal';
}

export function describeSeam(exampleEditor: ExampleEditor, pair: Pair): (string | undefined)[] {
  const status = seamStatus(exampleEditor, pair);
  return [describePair(pair), status && STATUS_TEXT[status]];
}

export function seamMarks(exampleEditor: ExampleEditor, example: Example): SeamMarks {
  const marks: SeamMarks = { illegal: [], bad: [] };
  const grid = gridOf(example);
  forEachExampleSeam(
    exampleEditor.session.rules.variants,
    example,
    (pair) => seamStatus(exampleEditor, pair),
    (status, cell, side) => marks[status].push({ ...grid.placeOf(cell), side }),
  );
  return marks;
}

export function seamMarksPainter({ geometry }: Grid, marks: SeamMarks): Painter {
  const [illegal, bad] = [marks.illegal, marks.bad].map((seams): Line[] =>
    seams.map((it) => geometry.sideLine(it)),
  );
  return (pen, view) => {
    const size = cellSize(view);
    traceLines(pen, view, illegal);
    strokeDashed(pen, ILLEGAL_INK, size < 12 ? 1 : 2.5, 3);
    pen.lineCap = 'round';
    traceLines(pen, view, bad);
    strokeOutlined(pen, INK.danger, clamp(size / 5, 2, 5));
  };
}
