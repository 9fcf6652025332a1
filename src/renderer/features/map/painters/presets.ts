import { areaAt, areaOf, flagsOf } from '../../../../core/document/areas';
import type { MapLayer, Preset } from '../../../../core/document/model';
import type { Variants } from '../../../../core/document/tiles/variants';
import { bigPresets } from '../../../../core/edits/maps/big-presets';
import type { Side } from '../../../../core/grid/cell-type';
import { lengthOf, pointAlong } from '../../../../core/grid/geometry';
import { gridOf } from '../../../../core/grid/grids';
import { contains } from '../../../../core/points';
import type { Point } from '../../../../core/points';
import {
  areVisible,
  cellSize,
  fillWith,
  INK,
  stacked,
  strokeOutlined,
  toScreen,
  tracePolygon,
} from '../../../canvas/painter';
import type { Painter } from '../../../canvas/painter';
import type { Highlight } from '../scene/highlights';
import { fillArea, outlineOf, strokeDashed, traceArea, traceLines } from './areas';

const CHOICE_INK = '#e6d4ff';
const SMALLEST_BOLD_CELL = 12;

/** Pinned cells have a solid outline, and cells with a choice of tiles a dashed one. */
export function presetsPainter(map: MapLayer, variants: Variants): Painter {
  const { choices, pins } = presetCells(map, variants);
  return stacked(
    patchesPainter(map, choices, 'choice'),
    patchesPainter(map, pins, 'pin'),
    exemptionsPainter(map),
  );
}

/** The same in 3D. */
export function presetHighlights(map: MapLayer, variants: Variants): Highlight[] {
  const { choices, pins } = presetCells(map, variants);
  return [
    { spots: choices, color: CHOICE_INK, isDashed: true },
    { spots: pins, color: INK.preset },
  ];
}

function presetCells(map: MapLayer, variants: Variants): Record<'choices' | 'pins', Point[]> {
  const big = bigPresets(variants, map);
  const framed = new Set(big.map(({ preset }) => preset));
  const presets = [
    ...map.presets.filter((preset) => !framed.has(preset)),
    ...big.flatMap(({ preset, cells }) =>
      cells.filter((cell) => contains(map, cell)).map((cell) => ({ ...preset, ...cell })),
    ),
  ];
  const isChoice = ({ tiles, tag }: Preset): boolean => tag !== undefined || tiles.length > 1;
  return { choices: presets.filter(isChoice), pins: presets.filter((it) => !isChoice(it)) };
}

/** A stroke through one corner of each exempt preset. */
function exemptionsPainter(map: MapLayer): Painter {
  const { geometry, cellType } = gridOf(map);
  const [, before, after] = cellType.sides;
  const lines = map.presets
    .filter(({ exempt }) => exempt)
    .map(({ x, y }) => ({
      from: geometry.pointOn({ x, y, side: after }, 0.4, 0.1),
      to: geometry.pointOn({ x, y, side: before }, 0.6, 0.1),
    }));
  return (pen, view) => {
    if (lines.length === 0 || cellSize(view) < SMALLEST_BOLD_CELL) return;
    traceLines(pen, view, lines);
    strokeOutlined(pen, INK.preset, 2);
  };
}

/** Neighbours share one outline and one folded corner, so that a pinned piece is still seen. */
function patchesPainter(
  map: MapLayer,
  cells: readonly Point[],
  kind: 'pin' | 'choice',
): Painter | undefined {
  if (cells.length === 0) return undefined;
  const grid = gridOf(map);
  const flags = flagsOf(map, areaAt(cells));
  const area = areaOf(map, flags);
  const outline = outlineOf(grid, area);
  const { sides } = grid.cellType.plan;
  const endsAt = (place: Point, side: Side): boolean =>
    grid.isOnOutline(grid.indexOf(place), side) ||
    !flags[grid.neighbour(grid.indexOf(place), side)!.cell];
  const folded = area
    .filter((place) => endsAt(place, sides[0]) && endsAt(place, sides[sides.length - 1]))
    .map((place) => grid.geometry.polygon(place));
  const color = kind === 'pin' ? INK.preset : CHOICE_INK;

  return (pen, view) => {
    const size = cellSize(view);
    const isBold = size >= SMALLEST_BOLD_CELL;
    if (isBold) fillArea(pen, view, area, `${color}24`);
    else {
      // A small cell would be lost under its marks, so they keep outside it.
      traceArea(pen, view, area);
      pen.rect(0, 0, view.frame.width, view.frame.height);
      pen.clip('evenodd');
    }
    const width = isBold ? 2 : 4;
    pen.lineCap = 'square';
    traceLines(pen, view, outline);
    if (kind === 'pin') strokeOutlined(pen, color, width);
    else strokeDashed(pen, color, width, 3);
    if (!isBold) return;

    const fold = Math.min(14, size / 2);
    pen.beginPath();
    for (const polygon of folded) {
      const [from, ...rest] = polygon.map((corner) => toScreen(view, corner));
      if (!areVisible(view, [from, ...rest])) continue;
      const towards = (to: Point): Point => pointAlong({ from, to }, fold / lengthOf({ from, to }));
      tracePolygon(pen, [from, towards(rest[0]), towards(rest[rest.length - 1])]);
    }
    fillWith(pen, color);
  };
}
