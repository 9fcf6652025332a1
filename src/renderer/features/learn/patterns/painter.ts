import type { Example } from '../../../../core/document/model';
import { occurrencesOf } from '../../../../core/rules/overlapping/occurrences';
import type { Occurrence } from '../../../../core/rules/overlapping/occurrences';
import { gridBox, INK, isVisible, strokeOutlined, toScreen } from '../../../canvas/painter';
import type { Painter } from '../../../canvas/painter';
import type { PatternSelection } from './pattern-selection.svelte';

const UPRIGHT = '#ffe14d';
const VEIL = '#10131a99';
/** More frames than this would hide the art, and the veil alone shows the places. */
const MOST_FRAMED = 400;

/** Marks where the hovered pattern, or else the chosen ones, are in an example that fills the grid. It needs a layer of its own. */
export function placesPainter(
  patternSelection: PatternSelection,
  example: Example,
): Painter | undefined {
  const rules = patternSelection.session.layerRules;
  const { hovered, chosen } = patternSelection;
  const places = occurrencesOf(rules, example, hovered.length > 0 ? hovered : chosen);
  if (places.length === 0) return undefined;
  const { n } = rules.patterns!;
  const pieces = places.flatMap((place) => withWrappedCopies(place, example, n));
  return (pen, view) => {
    const [width, height] = [n * view.cell.width, n * view.cell.height];
    const boxes = pieces
      .map((piece) => ({ ...toScreen(view, piece), width, height, isTurned: piece.isTurned }))
      .filter((box) => isVisible(view, box));
    const whole = gridBox(view);
    pen.beginPath();
    pen.rect(whole.x, whole.y, whole.width, whole.height);
    pen.clip();
    if (hovered.length > 0 || boxes.length > MOST_FRAMED) {
      pen.fillStyle = VEIL;
      pen.fill();
      for (const { x, y } of boxes) pen.clearRect(x, y, width, height);
    }
    if (boxes.length > MOST_FRAMED) return;
    for (const isTurned of [true, false]) {
      pen.beginPath();
      for (const box of boxes) if (box.isTurned === isTurned) pen.rect(box.x, box.y, width, height);
      pen.setLineDash(isTurned ? [4, 3] : []);
      strokeOutlined(pen, isTurned ? INK.light : UPRIGHT, isTurned ? 1 : 2);
    }
  };
}

/** A pattern that runs over an edge comes in again at the other. */
function withWrappedCopies(place: Occurrence, { width, height }: Example, n: number): Occurrence[] {
  const starts = (at: number, length: number): number[] =>
    at + n > length ? [at, at - length] : [at];
  return starts(place.y, height).flatMap((y) =>
    starts(place.x, width).map((x) => ({ ...place, x, y })),
  );
}
