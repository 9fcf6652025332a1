import type { Example } from '../../../../core/document/model';
import { forEachExampleSeam } from '../../../../core/learn/seams';
import { clamp } from '../../../../core/numbers';
import { pointAt } from '../../../../core/points';
import type { Pair } from '../../../../core/rules/pairs';
import { isLegal } from '../../../../core/rules/rules';
import { INK, strokeOutlined } from '../../../canvas/painter';
import type { Painter } from '../../../canvas/painter';
import type { Editor } from '../../../session/session.svelte';
import { cellSize, strokeDashed, traceLines } from '../../map/painters/areas';
import type { GridLine } from '../../map/painters/outline';
import { sideOf } from '../../map/painters/seam-lines';

/** An illegal pair can be learned, and a bad one cannot. */
export type SeamStatus = 'illegal' | 'bad';
export type SeamMarks = Record<SeamStatus, GridLine[]>;

const ILLEGAL_INK = '#ffe95c';

/** While patterns rule, only a ban forbids a pair that an example shows. */
export function seamStatus({ rules, ruled, teaching }: Editor, pair: Pair): SeamStatus | undefined {
  const verdict = rules.verdict(pair.from, pair.side, pair.to);
  if (verdict === 'banned') return teaching.isBad(pair) ? 'bad' : 'illegal';
  return isLegal(verdict) || ruled.patterns ? undefined : 'illegal';
}

export function seamMarks(editor: Editor, example: Example): SeamMarks {
  const marks: SeamMarks = { illegal: [], bad: [] };
  forEachExampleSeam(
    editor.rules.variants,
    example,
    (pair) => seamStatus(editor, pair),
    (standing, cell, side) => marks[standing].push(sideOf(pointAt(example, cell), side)),
  );
  return marks;
}

export function seamMarksPainter({ illegal, bad }: SeamMarks): Painter {
  return (pen, view) => {
    const size = cellSize(view);
    traceLines(pen, view, illegal);
    strokeDashed(pen, ILLEGAL_INK, size < 12 ? 1 : 2.5, 3);
    pen.lineCap = 'round';
    traceLines(pen, view, bad);
    strokeOutlined(pen, INK.danger, clamp(size / 5, 2, 5));
  };
}
