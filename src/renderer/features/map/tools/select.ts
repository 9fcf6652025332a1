import { areaAt, clipped, joined, subtracted } from '../../../../core/document/areas';
import type { Area } from '../../../../core/document/model';
import { unpinned } from '../../../../core/edits/maps/areas';
import { withoutBigPresets } from '../../../../core/edits/maps/big-presets';
import { stampAt, stamped } from '../../../../core/edits/maps/stamps';
import type { Grid } from '../../../../core/grid/grid';
import { gridOf } from '../../../../core/grid/grids';
import type { Tool } from '../../../canvas/gesture';
import type { MapEditor } from '../map-editor.svelte';
import { areaBetween, stampCellAt } from './cell-shapes';
import { draftOnMap } from './gestures';

/** Shift adds to the selection, and the right button takes from it. An uncut 3D map gives whole columns. */
export const selectTool: Tool<MapEditor> = (editor, press) => {
  const { map } = editor.session.selection;
  const grid = gridOf(map);
  const before = press.constrains || press.erases ? editor.brush.selected : [];
  return draftOnMap(
    editor,
    press,
    (to) => {
      const area = clipped(areaBetween(grid, { shape: 'rectangle', from: press.point, to }), map);
      return {
        area: press.sight && editor.levels.cut === undefined ? columnsOf(grid, area) : area,
      };
    },
    ({ area }) => editor.brush.select((press.erases ? subtracted : joined)(map, before, area)),
  );
};

function columnsOf(grid: Grid, area: Area): Area {
  const levels = Array.from({ length: grid.levels }, (_, level) => level);
  return levels.flatMap((level) => area.map((rect) => grid.onLevel(rect, level)));
}

/** The stamp follows the pointer, and lands where it is let go. */
export const stampTool: Tool<MapEditor> = (editor, press) => {
  const { stamp } = editor.brush;
  if (!stamp) return undefined;
  const { variants } = editor.session.rules;
  const { grid } = editor.session;
  const drag = draftOnMap(
    editor,
    press,
    (point) => ({ stampCell: stampCellAt(grid, stamp, grid.geometry.placeAt(point)) }),
    ({ stampCell: cell }) => {
      if (!press.erases)
        editor.session.editMap('Place stamp', (map) => stamped(variants, map, stamp, cell));
      else
        editor.session.editMap('Erase presets', (map) => {
          const area = areaAt(stampAt(stamp, map, cell));
          return unpinned(withoutBigPresets(variants, map, area), area);
        });
    },
  );
  return { ...drag, spans: false };
};
