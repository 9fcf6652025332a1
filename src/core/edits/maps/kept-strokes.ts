/** Notes where an edit paints on a kept layer, for generation/mend-kept.ts. */
import { areaAt, clipped, joined, subtracted, withMargin } from '../../document/areas';
import { hasSameCells } from '../../document/grid-demands';
import { findLayer, reviseLayers } from '../../document/layers';
import { blockSitesOf } from '../../document/maps/blocks';
import type { Layout } from '../../document/maps/layout';
import { sidesBoundBy } from '../../document/maps/presets';
import type { Area, MapLayer, Tileset } from '../../document/model';
import { patch, revise } from '../../document/patch';
import type { Point } from '../../points';
import { kept } from './base';

/** `layouts` has what kept layers showed before the edit. That becomes their cells, so mending adds up. */
export function withStrokesOnKept(
  before: Tileset,
  after: Tileset,
  layouts: ReadonlyMap<MapLayer, Layout>,
): Tileset {
  const maps = revise(after.maps, (map) => {
    /** On this layer and the drawn ones below, since what stands on those may have lost its ground. */
    let drawn: Area = [];
    return reviseLayers(map, (layer) => {
      const old = findLayer(before, layer);
      if (!old || !hasSameCells(old, layer) || !map.layers.some((it) => it.kept)) return layer;
      const own = strokeBetween(old, layer);
      if (!layer.hidden) drawn = [...drawn, ...own];
      if (!layer.kept || layer.kept !== old.kept) return layer;
      const settled =
        layer.kept.painted && layouts.has(old) ? kept(layer, layouts.get(old)!) : layer;
      const stroke = layer.hidden || layer.locked ? own : drawn;
      if (stroke.length === 0) return settled;
      const painted = joined(layer, clipped(settled.kept!.painted ?? [], layer), stroke);
      return { ...settled, kept: { ...settled.kept!, painted } };
    });
  });
  return patch(after, { maps });
}

/** The cells of which more is asked than before. */
function strokeBetween(old: MapLayer, layer: MapLayer): Area {
  const added = <T>(was: readonly T[], is: readonly T[]): T[] => {
    const known = new Set(was === is ? [] : was);
    return was === is ? [] : is.filter((item) => !known.has(item));
  };
  const sides = added(old.seams, layer.seams).flatMap((seam) => sidesBoundBy(layer, seam));
  const changed = (was: Area, is: Area): Area =>
    was === is ? [] : [...subtracted(layer, is, was), ...subtracted(layer, was, is)];
  const zoned = layer.zones.flatMap(({ id, area }) =>
    changed(old.zones.find((zone) => zone.id === id)?.area ?? [], area),
  );
  // The border runs along the mask, so the cells beside it are bound too.
  const masked = withMargin(layer, changed(old.mask, layer.mask), 1);
  const places = [...added(old.presets, layer.presets), ...sides, ...builtOn(old, layer)];
  return [...areaAt(places), ...zoned, ...masked];
}

function builtOn(old: MapLayer, layer: MapLayer): Point[] {
  if (!layer.built || layer.built === old.built) return [];
  const sites = blockSitesOf(layer);
  const cells = sites.cellsBetween(sites.sitesOf(old.built ?? []), sites.sitesOf(layer.built));
  return [...cells].map((cell) => sites.grid.placeOf(cell));
}
