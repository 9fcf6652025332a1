/** Edits of any part of a map, however large. */
import {
  areaPredicate,
  cellsIn,
  clipped,
  countCells,
  isOnMap,
  joined,
  subtracted,
} from '../../document/areas';
import { EMPTY } from '../../document/maps/layout';
import type { Layout } from '../../document/maps/layout';
import { sidesBoundBy } from '../../document/maps/presets';
import type { Area, MapLayer, Preset } from '../../document/model';
import { patch, revise } from '../../document/patch';
import { InputError } from '../../errors';
import { indexAt } from '../../points';
import { counted } from '../../words';
import { withoutMarkers, withoutPresets, withPlaced } from './maps';
import { withoutZones } from './zones';

/** What a preset asks of its cell. */
export type PresetChoice = Pick<Preset, 'tiles' | 'tag' | 'exempt'>;

/** Each preset is an entry in the file, so millions at a click would stall the editor. */
const MAX_PRESETS_AT_ONCE = 256 * 256;

export function painted(map: MapLayer, area: Area, choice: PresetChoice): MapLayer {
  const cells = cellsIn(fewEnough(clipped(area, map)));
  return withPlaced(
    map,
    cells.map((cell) => ({ ...cell, ...choice })),
  );
}

/** What the layout shows in the area, as presets. Empty cells give none. */
export function presetsShown(layout: Layout, area: Area): Preset[] {
  return cellsIn(fewEnough(clipped(area, layout))).flatMap((cell) => {
    const variant = layout.cells[indexAt(layout, cell)];
    return variant === EMPTY ? [] : [{ ...cell, tiles: [layout.variants[variant]] }];
  });
}

export function pinned(map: MapLayer, layout: Layout, area: Area): MapLayer {
  return withPlaced(map, presetsShown(layout, area));
}

export function unpinned(map: MapLayer, area: Area): MapLayer {
  return withoutPresets(map, map.presets.filter(areaPredicate(area)));
}

/** Takes away the presets and markers in the area, and the painted seams that touch it. */
export function erased(map: MapLayer, area: Area): MapLayer {
  const holds = areaPredicate(area);
  const seams = revise(map.seams, (seam) =>
    sidesBoundBy(map, seam).some(holds) ? undefined : seam,
  );
  return patch(withoutMarkers(unpinned(map, area), map.markers.filter(holds)), { seams });
}

/** All that stood in the area goes. A painted seam stays while one of its cells does. */
export function masked(map: MapLayer, area: Area): MapLayer {
  const mask = joined(map, map.mask, area);
  if (mask === map.mask) return map;
  const cut = { ...withoutZones(map, area), mask };
  return {
    ...cut,
    presets: revise(map.presets, (preset) => (isOnMap(cut, preset) ? preset : undefined)),
    markers: map.markers.filter((marker) => isOnMap(cut, marker)),
    seams: map.seams.filter((seam) => sidesBoundBy(map, seam).some((cell) => isOnMap(cut, cell))),
  };
}

export function unmasked(map: MapLayer, area: Area): MapLayer {
  return patch(map, { mask: subtracted(map, map.mask, area) });
}

export function fewEnough(area: Area): Area {
  const count = countCells(area);
  if (count <= MAX_PRESETS_AT_ONCE) return area;
  const [wanted, most] = [counted(count, 'preset'), counted(MAX_PRESETS_AT_ONCE, 'preset')];
  throw new InputError(
    `That would make ${wanted}; the limit is ${most} at once. A zone can cover any area.`,
  );
}

/** Sets or clears `exempt` on the presets in the area. */
export function withExemption(map: MapLayer, area: Area, isExempt: boolean): MapLayer {
  const holds = areaPredicate(area);
  const presets = revise(map.presets, (it) =>
    holds(it) ? patch(it, { exempt: isExempt || undefined }) : it,
  );
  return patch(map, { presets });
}
