/** Which corners the terrain brush covers, and how that looks. Points are in the plane. */
import { cellsIn, clipped } from '../../../../core/document/areas';
import type { Area, MapLayer } from '../../../../core/document/model';
import { fewEnough } from '../../../../core/edits/maps/areas';
import { cornerBounds, cornersIn } from '../../../../core/edits/maps/terrain';
import { lengthOf } from '../../../../core/grid/geometry';
import type { Line } from '../../../../core/grid/geometry';
import type { Grid } from '../../../../core/grid/grid';
import { gridOf } from '../../../../core/grid/grids';
import { ORIGIN } from '../../../../core/points';
import type { Point } from '../../../../core/points';
import { cornerNear } from '../../../canvas/corners';
import { toScreen } from '../../../canvas/painter';
import type { CornerPatch } from '../brush.svelte';
import { brushPreviewPainter, cornersPreviewPainter } from '../painters/cursor';
import { alongAnAxis } from './axes';
import { areaBetween, areaUnderTip, onLattice, tipOnLattice } from './cell-shapes';
import type { ShapeDrag } from './cell-shapes';

/** In cells: how far from the map's outline the finest brush still takes a corner. */
const REACH = 1;

export interface CornerShapes {
  /** Under a round brush that is `size` corners across. */
  along(path: Line, size: number): CornerPatch;
  between(drag: ShapeDrag): CornerPatch;
}

export function cornerShapesOn(map: MapLayer): CornerShapes {
  const grid = gridOf(map);
  return grid.lattice ? latticeShapes(map, grid) : cellShapes(map, grid);
}

/** The corners form a lattice of their own, half a cell to the north-west of the map's. */
function latticeShapes(map: MapLayer, grid: Grid): CornerShapes {
  const { geometry } = grid;
  const [centre, [corner]] = [geometry.centre(ORIGIN), geometry.polygon(ORIGIN)];
  const shift = { x: corner.x - centre.x, y: corner.y - centre.y };
  const amongCorners = ({ x, y }: Point): Point => ({ x: x - shift.x, y: y - shift.y });
  const patchOf = (whole: Area): CornerPatch => {
    const area = clipped(whole, cornerBounds(map));
    return {
      corners: () => cornersIn(map, area),
      painter(color) {
        const paint = brushPreviewPainter(grid, area, color);
        return (pen, view) => paint(pen, { ...view, origin: toScreen(view, shift) });
      },
    };
  };
  return {
    along: ({ from, to }, size) =>
      patchOf(tipOnLattice(geometry.placesAlong(amongCorners(from), amongCorners(to)), size)),
    between(drag) {
      const [from, to] = [drag.from, drag.to].map((it) => geometry.placeAt(amongCorners(it)));
      return patchOf(onLattice({ ...drag, from, to }));
    },
  };
}

/** The finest brush follows the seams. Any other takes all the corners of some cells. */
function cellShapes(map: MapLayer, grid: Grid): CornerShapes {
  const { geometry, cellType } = grid;
  const ofCells = (whole: Area): CornerPatch => {
    const area = clipped(whole, map);
    return {
      corners: () =>
        cellsIn(fewEnough(area)).flatMap((cell) =>
          cellType.plan.sides.map((side) => ({ ...cell, side })),
        ),
      painter: (color) => brushPreviewPainter(grid, area, color),
    };
  };
  const along: CornerShapes['along'] = ({ from, to }, size) => {
    if (size > 1) return ofCells(areaUnderTip(grid, geometry.placesAlong(from, to), size - 1));
    const seams = geometry.seamsFollowed(geometry.nearestCorner(from), geometry.nearestCorner(to));
    const ends = seams.flatMap((seam) => [seam, { ...seam, side: cellType.nextSide(seam.side) }]);
    const isNear = lengthOf({ from: geometry.nearestCorner(to), to }) < REACH;
    const corners = isNear ? [cornerNear(grid, to), ...ends] : [];
    return {
      corners: () => corners,
      painter: (color) => cornersPreviewPainter(grid, corners, color),
    };
  };
  return {
    along,
    between(drag) {
      const { shape, from, to, constrains, size = 1 } = drag;
      if (shape !== 'line') return ofCells(areaBetween(grid, drag));
      return along({ from, to: constrains ? alongAnAxis(cellType, from, to) : to }, size);
    },
  };
}
