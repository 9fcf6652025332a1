/** Decides which of the cells on screen survive an edit. docs/maps.md says it in words. */
import { mapById, sameItems } from '../../collections';
import { flagsOf, withMargin } from '../../document/areas';
import { hasSameCells } from '../../document/grid-demands';
import { samePatterns, sameRuleSource } from '../../document/images';
import { patternsOf } from '../../document/layer-patterns';
import { findLayer, layersOf, reviseLayers } from '../../document/layers';
import { withoutStoredCells } from '../../document/maps/choose-map';
import { EMPTY, fromKept } from '../../document/maps/layout';
import type { Layout } from '../../document/maps/layout';
import type { Area, MapLayer, MapSpec, Tileset, Zone } from '../../document/model';
import { patch, revise } from '../../document/patch';
import { tileIdOf, variantOrientations } from '../../document/tiles/variants';
import { cellTypeOf } from '../../grid/grids';
import type { StackedLayout } from '../../layers/underlay';
import { LIMITS } from '../../limits';
import { tileWeightsByZone, zoneIndexByCell } from '../../rules/zones';
import { baseOf, editedAreaOf, withBase } from './base';

/** What the editor knows of the maps just before an edit. */
export interface ShownCells {
  /** The cells of those layers that are solved and up to date. */
  readonly layouts: ReadonlyMap<MapLayer, StackedLayout>;
  /** The layer on screen, unless it has no solution. Only its map gives up cells that could stay. */
  readonly watched?: MapLayer;
  /** Is called when the edit could show only in cells that the author has edited. */
  readonly onHidden?: () => void;
}

interface Change {
  readonly before: Tileset;
  readonly after: Tileset;
  readonly old: MapLayer;
  readonly map: MapLayer;
  /** What lies below it has changed, so that its seed would no longer give the same cells. */
  readonly mustStay: boolean;
  /** A layer below it is generated from nothing. */
  readonly isNewBelow: boolean;
}

const CONSTRAINT_FIELDS = [
  'wrap',
  'border',
  'presets',
  'seams',
  'mask',
  'built',
  'connect',
  'counts',
  'constraints',
] as const;

export function carryOver(before: Tileset, after: Tileset, shown: ShownCells): Tileset {
  const hasSameRules = sameRuleSource(before, after);
  const maps = revise(after.maps, (whole) => {
    const earlier = before.maps.find(({ id }) => id === whole.id);
    if (!earlier) return whole;
    let [isMendedBelow, isNewBelow] = [false, false];
    const revised = reviseLayers(whole, (map) => {
      const old = earlierLayer(earlier, whole, map);
      if (!old) return map;
      // A layer's seed depends on its place in the stack.
      const isMoved = layersOf(earlier).indexOf(old) !== layersOf(whole).indexOf(map);
      const mustStay = isMendedBelow || isMoved;
      const isUntouched = map.kept || (map === old && hasSameRules && !mustStay && !isNewBelow);
      const change = { before, after, old, map, mustStay, isNewBelow };
      const result = isUntouched ? map : carried(change, shown);
      isMendedBelow ||= result !== old && !!(result.base ?? old.kept);
      isNewBelow ||= !result.base && !result.kept && (!!old.base || old.roll !== result.roll);
      return result;
    });
    return hasSameRules ? withLowerBases(earlier, revised, shown) : revised;
  });
  return patch(after, { maps });
}

/** Without a base, the layers below an edit would be rerolled if it could not be solved over them. */
function withLowerBases(earlier: MapSpec, whole: MapSpec, { layouts }: ShownCells): MapSpec {
  const views = layersOf(whole);
  const edited = views.findIndex((view, index) => view !== layersOf(earlier)[index]);
  if (!views[edited]?.base) return whole;
  return reviseLayers(whole, (layer) =>
    views.indexOf(layer) < edited && !layer.base && layouts.has(layer)
      ? withBase(layer, layouts.get(layer)!)
      : layer,
  );
}

/** A layer under a new name is the one whose name has gone. */
function earlierLayer(earlier: MapSpec, whole: MapSpec, layer: MapLayer): MapLayer | undefined {
  const isIn = ({ layers }: MapSpec, { layerId }: MapLayer): boolean =>
    layers.some(({ id }) => id === layerId);
  if (isIn(earlier, layer)) return findLayer({ maps: [earlier] }, layer);
  const gone = layersOf(earlier).find((it) => !isIn(whole, it));
  const heir = layersOf(whole).find((it) => !isIn(earlier, it) && it.hidden === gone?.hidden);
  return heir === layer ? gone : undefined;
}

function carried(change: Change, { layouts, watched, onHidden }: ShownCells): MapLayer {
  const { before, after, old, map } = change;
  if (old.seed !== map.seed) return withoutStoredCells(map);
  const setsItsOwnBase =
    old.kept ||
    (old.base && !map.base) ||
    old.base?.roll !== map.base?.roll ||
    !hasSameCells(old, map);
  const ids = new Set(after.tiles.map(({ id }) => id));
  const remaining = before.tiles.filter(({ id }) => ids.has(id)).length;
  // The cells on screen go by the old names, while the edit has renamed those of the base.
  const renames = remaining < before.tiles.length && remaining < after.tiles.length;
  if (setsItsOwnBase || renames || map.width * map.height > LIMITS.localCells) return map;

  const layout: StackedLayout | undefined =
    layouts.get(old) ?? (old.base && { ...fromKept(old.base, map), over: old.base.over });
  if (!layout) return map;
  const oldZones = zonesOnScreen(old, layout);
  const zones = map.zones === old.zones ? oldZones : zonesOnScreen(map, layout);
  const zoned = { ...change, old: { ...old, zones: oldZones }, map: { ...map, zones } };
  const { gains, hasLoss } = compareWeights(zoned);
  const isWatched = old === watched || (old.id === watched?.id && layouts.has(old));
  const losesGround = change.isNewBelow && layout.over !== undefined;
  if (isWatched && (losesGround || opensEveryCell(change, layout))) gains.fill(1);
  const hasGains = gains.includes(1);
  const isLocal = change.mustStay || hasLoss || changesConstraints(change);
  if (!(map.base || isLocal || (hasGains && gains.includes(0)))) return map;

  const editedArea = editedAreaOf(old, layout);
  const reopened = isWatched && hasGains ? gainsOutside(editedArea, gains, zoned) : undefined;
  if (reopened && !reopened.includes(0)) return withoutStoredCells(map);
  if (reopened && !reopened.includes(1)) onHidden?.();

  const variants = layout.variants.map(mergedNames(change));
  const cells = layout.cells.slice();
  /** By variant, of which a layer shows few. */
  const isGone: (boolean | undefined)[] = new Array<undefined>(variants.length);
  for (let cell = 0; cell < cells.length; cell++) {
    const variant = cells[cell];
    if (variant === EMPTY) continue;
    isGone[variant] ??= !ids.has(tileIdOf(variants[variant]));
    if (isGone[variant] || reopened?.[cell]) cells[cell] = EMPTY;
  }
  return { ...map, base: { ...baseOf(map, { ...layout, variants, cells }), editedArea } };
}

/** Gives the zones that follow a layer the areas that they have on screen. */
function zonesOnScreen(map: MapLayer, { zones = [] }: StackedLayout): readonly Zone[] {
  const shown = new Map(zones.map(({ where, area }) => [sourceOf(where), area]));
  const withArea = (zone: Zone): Zone =>
    zone.where ? { ...zone, area: shown.get(sourceOf(zone.where)) ?? [] } : zone;
  return revise(map.zones, withArea);
}

/** Without the layer's name, which may change while the zone stays as it is. */
function sourceOf(where: Zone['where']): string {
  return JSON.stringify({ ...where, layer: undefined });
}

/** Changes that make no cell illegal, and so would never show unless every cell is reopened. */
function opensEveryCell({ before, after, old, map }: Change, layout: Layout): boolean {
  if (old.order !== map.order || old.recovery !== map.recovery) return true;
  if (old.constraints !== map.constraints) return true;
  const sourcesOf = ({ zones }: MapLayer): string =>
    zones.flatMap(({ where }) => (where ? [sourceOf(where)] : [])).join();
  if (sourcesOf(old) !== sourcesOf(map)) return true;
  // With other tiles, the fields may only have followed a renaming.
  if (old.fields !== map.fields && before.tiles === after.tiles) return true;
  if (old.patterns !== map.patterns || !samePatterns(before, after)) return true;
  if (before.tiles === after.tiles) return false;
  const tiles = mapById(before.tiles);
  const isShown = (id: string): boolean =>
    layout.variants.some(
      (name, variant) => tileIdOf(name) === id && layout.cells.includes(variant),
    );
  const weights = tileWeightsByZone(after, map);
  return after.tiles.some((tile) => {
    const was = tiles.get(tile.id);
    if (!was || was === tile || !weights.some((zone) => zone.has(tile.id))) return false;
    if (String(was.on) !== String(tile.on)) return true;
    const known = variantOrientations(cellTypeOf(before), was);
    if (variantOrientations(cellTypeOf(before), tile).some((it) => !known.includes(it)))
      return true;
    return was.edges !== tile.edges && !isShown(tile.id);
  });
}

/** The gains outside the edited area, and those that come of painting a zone over it. */
function gainsOutside(
  editedArea: Area,
  gains: Uint8Array,
  { after, old, map }: Change,
): Uint8Array {
  // A margin keeps the edit's neighbours, or the rest of its patterns, as they were.
  const margin = (patternsOf(after, map)?.n ?? 2) - 1;
  const isEdited = flagsOf(map, withMargin(map, editedArea, margin));
  const [oldZones, newZones] = [zoneIndexByCell(old), zoneIndexByCell(map)];
  return gains.map((gain, cell) => {
    const zone = map.zones[(newZones?.[cell] ?? 0) - 1]?.id;
    const isPainted = zone !== undefined && zone !== old.zones[(oldZones?.[cell] ?? 0) - 1]?.id;
    return isEdited[cell] && !isPainted ? 0 : gain;
  });
}

/** An edit that merges tiles renames the variants of the base, and leaves its rows alone. */
function mergedNames({ old: { base: was }, map: { base: is } }: Change): (name: string) => string {
  if (!was || !is || was.rows !== is.rows) return (name) => name;
  const names = new Map(was.variants.map((name, index) => [name, is.variants[index]]));
  return (name) => names.get(name) ?? name;
}

function changesConstraints({ before, after, old, map }: Change): boolean {
  return (
    before.rules !== after.rules ||
    CONSTRAINT_FIELDS.some((field) => old[field] !== map[field]) ||
    !sameItems(paintedAreas(old), paintedAreas(map)) ||
    old.movement !== map.movement ||
    old.taggedMarkers !== map.taggedMarkers ||
    ((map.connect !== 'none' || !!map.constraints) && old.markers !== map.markers)
  );
}

/** Even a zone with no weights of its own changes what the seed gives. */
function paintedAreas({ zones }: MapLayer): Area[] {
  return zones.flatMap(({ area }) => (area.length > 0 ? [area] : []));
}

/**
 * A new weight makes no cell illegal, and so would never show unless cells are reopened for it.
 * `gains` is 1 in the cells where some tile has one. A loss is a tile that has left some cell.
 */
function compareWeights({ before, after, old, map }: Change): {
  gains: Uint8Array;
  hasLoss: boolean;
} {
  const gains = new Uint8Array(map.width * map.height);
  const isSame =
    before.tiles === after.tiles &&
    before.subsets === after.subsets &&
    old.subset === map.subset &&
    old.zones === map.zones;
  if (isSame) return { gains, hasLoss: false };
  const [was, is] = [tileWeightsByZone(before, old), tileWeightsByZone(after, map)];
  const verdicts = was.map((from) =>
    is.map((to) => ({
      gains: [...to].some(([id, weight]) => from.get(id) !== weight),
      loses: [...from.keys()].some((id) => !to.has(id)),
    })),
  );
  const [oldZones, newZones] = [zoneIndexByCell(old), zoneIndexByCell(map)];
  let hasLoss = false;
  for (let cell = 0; cell < gains.length; cell++) {
    const verdict = verdicts[oldZones?.[cell] ?? 0][newZones?.[cell] ?? 0];
    hasLoss ||= verdict.loses;
    gains[cell] = Number(verdict.gains);
  }
  return { gains, hasLoss };
}
