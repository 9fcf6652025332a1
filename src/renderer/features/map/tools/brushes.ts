/** The brushes that cover cells. Each works freehand, and as a line, a rectangle, an ellipse or a fill. */
import { clipped } from '../../../../core/document/areas';
import type { Area, MapLayer } from '../../../../core/document/model';
import { erased, masked, unmasked, unpinned } from '../../../../core/edits/maps/areas';
import { presetStroke, withoutBigPresets } from '../../../../core/edits/maps/big-presets';
import { addZone, withoutZones, withZoneOver } from '../../../../core/edits/maps/zones';
import { gridOf } from '../../../../core/grid/grids';
import type { Tool } from '../../../canvas/gesture';
import { NEW_ZONE } from '../brush.svelte';
import type { MapEditor } from '../map-editor.svelte';
import type { AreaTool } from '../tool-kinds';
import { areaBetween, areaUnderTip } from './cell-shapes';
import { fillFrom } from './fill';
import { draftOnMap, strokeOnMap } from './gestures';

type AreaEdit = readonly [label: string, apply: (map: MapLayer, area: Area) => MapLayer];

const ERASING: Record<AreaTool, AreaEdit> = {
  preset: ['Erase presets', unpinned],
  zone: ['Erase zones', withoutZones],
  mask: ['Unmask cells', unmasked],
  erase: ['Erase from the map', erased],
};

export function areaBrush(tool: AreaTool): Tool<MapEditor> {
  return (editor, press) => {
    const [label, edit] = press.erases ? ERASING[tool] : areaEditOf(editor, tool);
    // A big tile's preset goes with any of its cells.
    const takesPresets = tool === 'erase' || tool === (press.erases ? 'preset' : 'mask');
    const apply: AreaEdit[1] = (now, area) =>
      edit(takesPresets ? withoutBigPresets(editor.session.rules.variants, now, area) : now, area);
    const { map } = editor.session.selection;
    const { shape, sizeInUse: size } = editor;
    const grid = gridOf(map);
    const start = grid.geometry.placeAt(press.point);
    const cover = (area: Area): void => editor.session.editMap(label, (now) => apply(now, area));

    if (shape === 'fill') {
      cover(fillFrom(map, editor.session.preview.shown, start, { tool, ...press }));
      return undefined;
    }
    if (shape === 'freehand') {
      return strokeOnMap(editor.session, label, press.point, (now, from, to) =>
        apply(now, clipped(areaUnderTip(grid, grid.geometry.placesAlong(from, to), size), map)),
      );
    }
    return draftOnMap(
      editor,
      press,
      (to, constrains) => ({
        area: clipped(areaBetween(grid, { shape, from: press.point, to, constrains, size }), map),
      }),
      ({ area }) => cover(area),
    );
  };
}

function areaEditOf(editor: MapEditor, tool: AreaTool): AreaEdit {
  const { choice, zone } = editor.brush;
  switch (tool) {
    case 'preset': {
      const fills = editor.shape !== 'freehand' && editor.shape !== 'line';
      return [
        'Paint presets',
        choice ? presetStroke(editor.session.rules.variants, choice, fills) : (map) => map,
      ];
    }
    case 'zone':
      return ['Paint zone', (map, area) => zoned(map, zone?.id ?? NEW_ZONE, area)];
    case 'mask':
      return ['Mask cells', masked];
    case 'erase':
      return ERASING.erase;
  }
}

/** The first stroke that covers anything makes the map's first zone. */
function zoned(map: MapLayer, id: string, area: Area): MapLayer {
  const ready = map.zones.length > 0 ? map : addZone(map, id);
  const covered = withZoneOver(ready, id, area);
  return covered === ready ? map : covered;
}
