import { areaAt, clipped, joined, subtracted } from '../../../../core/document/areas';
import { unpinned } from '../../../../core/edits/areas';
import { withoutBigPresets } from '../../../../core/edits/big-presets';
import { stampAt, stamped } from '../../../../core/edits/stamps';
import { gridOf } from '../../../../core/grid/grids';
import type { Tool } from '../../../canvas/gesture';
import type { MapEditor } from '../map-editor.svelte';
import { areaBetween } from './cell-shapes';
import { draftOnMap } from './gestures';

/** Shift adds to the selection, and the right button takes from it. */
export const selectTool: Tool<MapEditor> = (editor, press) => {
  const { map } = editor.session.selection;
  const grid = gridOf(map);
  const before = press.constrains || press.erases ? editor.brush.selected : [];
  return draftOnMap(
    editor,
    press,
    (to) => ({
      area: clipped(areaBetween(grid, { shape: 'rectangle', from: press.point, to }), map),
    }),
    ({ area }) => editor.brush.select((press.erases ? subtracted : joined)(map, before, area)),
  );
};

/** The stamp follows the pointer, and lands where it is let go. */
export const stampTool: Tool<MapEditor> = (editor, press) => {
  const { stamp } = editor.brush;
  if (!stamp) return undefined;
  const { variants } = editor.session.rules;
  const { geometry } = editor.session.grid;
  const drag = draftOnMap(
    editor,
    press,
    (point) => ({ stampCell: geometry.placeAt(point) }),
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
