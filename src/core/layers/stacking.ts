/** What the solved layers of a map mean for the next one. */
import { areaOf } from '../document/areas';
import { layersOf } from '../document/layers';
import { isOfWalks, needsEnds, tagsNamedBy } from '../document/maps/constraints';
import type { Layout } from '../document/maps/layout';
import { presetVariants } from '../document/maps/presets';
import type { Area, MapLayer, MapSpec, SolvedLayer, ZoneSource } from '../document/model';
import { patch, revise } from '../document/patch';
import type { Variant } from '../document/tiles/variants';
import { enlarged, enlargedSmoothly } from '../fields/plans';
import type { Plan } from '../fields/plans';
import { gridOf, rectOf, staggerOf } from '../grid/grids';
import { LIMITS } from '../limits';
import { Memo } from '../memo';
import type { Rules } from '../rules/rules';
import { layerVariants } from '../rules/zones';
import { EMPTY } from '../solver/problem';
import type { Outcome } from '../solver/problem';
import { Random } from '../solver/random';
import { TERRAIN, terrainOf } from '../walks/jump-graph';
import { placesIn } from './zone-parts';

/**
 * A layer as it is solved and checked: with the earlier layers' cells, and with the zones that
 * follow from them. `cells` are by layer, and those from this layer on are not read.
 * `knownZones` are those of an earlier call with the same arguments.
 */
export function stackedLayer(
  rules: Rules,
  map: MapSpec,
  index: number,
  cells: readonly Int32Array[],
  knownZones?: MapLayer['zones'],
): MapLayer {
  const layers = layersOf(map);
  if (layers.length === 1) return layers[0];
  const below = layers
    .slice(0, index)
    .map(({ layerId, hidden, scale, like, width, height }, at) => ({
      layerId,
      like,
      hidden,
      scale,
      width,
      height,
      cells: cells[at],
    }));
  const layer = patch<MapLayer>({ ...layers[index], below }, walkDemandsOf(rules, layers, index));
  const zones = knownZones ?? withZonesFollowed(rules, layer).zones;
  return {
    ...layer,
    zones,
    connect: answersForWalks(rules, layers, index) ? layer.connect : 'none',
  };
}

/** With the areas of the zones that follow the layers `below`. */
export function withZonesFollowed(rules: Rules, layer: MapLayer): MapLayer {
  const zones = revise(layer.zones, (zone) =>
    zone.where ? { ...zone, area: followedArea(rules.variants.list, layer, zone.where) } : zone,
  );
  return { ...layer, zones };
}

/**
 * A constraint on walks holds for its own layer and the drawn ones above. It waits, as a marker
 * does, for a tag that only a later layer has.
 */
function walkDemandsOf(
  rules: Rules,
  layers: readonly MapLayer[],
  index: number,
): Pick<MapLayer, 'constraints' | 'taggedMarkers'> {
  const { hidden, constraints, taggedMarkers } = layers[index];
  const below = layers.slice(0, index).flatMap((it) => (it.hidden ? [] : (it.constraints ?? [])));
  const inherited = below.filter(isOfWalks);
  if (hidden || (inherited.length === 0 && !taggedMarkers && !constraints?.some(isOfWalks)))
    return { constraints, taggedMarkers };
  const isAwaited = (tag: string): boolean =>
    layers.findIndex((it) => hasTag(rules, it, tag)) > index;
  const awaitsMarker = taggedMarkers?.some(({ tag }) => isAwaited(tag));
  return {
    taggedMarkers: taggedMarkers?.filter(({ tag }) => !isAwaited(tag)),
    constraints: [...inherited, ...(constraints ?? [])].filter(
      (it) =>
        !isOfWalks(it) || !((awaitsMarker && needsEnds(it)) || tagsNamedBy(it).some(isAwaited)),
    ),
  };
}

/** Whether the layer is drawn and may hold such a tile. */
function hasTag(rules: Rules, layer: MapLayer, tag?: string): boolean {
  if (layer.hidden || tag === undefined) return false;
  const preset = layer.presets.flatMap((it) => presetVariants(rules.variants, it));
  return [...layerVariants(rules, layer), ...preset.map((it) => rules.variants.list[it])].some(
    ({ tags }) => tags.includes(tag),
  );
}

/** Of a layer, or of a whole stack. */
export function hasFailed({ outcome }: { readonly outcome: Outcome | 'kept' }): boolean {
  return outcome === 'impossible' || outcome === 'budget';
}

/** By layer. */
export function cellsOf(layers: readonly { readonly layout: Layout }[]): Int32Array[] {
  return layers.map(({ layout }) => layout.cells);
}

/** Whether some tile of the layer can be walked on, and so may join what is apart below. */
export function addsWalks(rules: Rules, layer: MapLayer): boolean {
  const { hidden, movement } = layer;
  const isWalked = (variant: Variant): boolean =>
    movement ? terrainOf(movement, variant) !== TERRAIN.present : variant.passages.length > 0;
  return !hidden && layerVariants(rules, layer).some(isWalked);
}

/** A layer that can change no walk need not meet `connect` again. */
export function answersForWalks(rules: Rules, layers: readonly MapLayer[], index: number): boolean {
  const layer = layers[index];
  if (layer.connect === 'none') return false;
  const first = layers.findIndex((it) => addsWalks(rules, it));
  if (first < 0) return layer === layers.find(({ hidden }) => !hidden);
  return (
    addsWalks(rules, layer) ||
    (index > first && !!layer.taggedMarkers?.some(({ tag }) => hasTag(rules, layer, tag))) ||
    (index > first && layerVariants(rules, layer).some(({ blocks }) => blocks))
  );
}

/** By cell of `layer`: the variant that `lower` has under its middle. */
export function cellsUnder(layer: MapLayer, lower: SolvedLayer): Int32Array {
  const isAlike = (layer.scale ?? 1) === (lower.scale ?? 1) && !lower.origin;
  return isAlike ? lower.cells : enlarged(asPlan(layer, lower), layer);
}

function asPlan({ piece }: MapLayer, lower: SolvedLayer): Plan {
  const { origin, scale = 1, cells } = lower;
  return { ...rectOf({ ...lower, piece }), ...origin, scale, cells };
}

const taggedVariants = new Memo<readonly Variant[], Uint8Array>(LIMITS.zones);

/** By cell: 1 where one of the earlier layers has a tile with one of the tags. */
export function flagsOver(
  variants: readonly Variant[],
  layer: MapLayer,
  tags: readonly string[],
  lowers: readonly SolvedLayer[] = layer.below ?? [],
): Uint8Array {
  const isTagged = taggedVariants.of(variants, tags, () =>
    Uint8Array.from(variants, (it) => Number(it.tags.some((tag) => tags.includes(tag)))),
  );
  const flags = new Uint8Array(layer.width * layer.height);
  for (const lower of lowers) {
    const cells = cellsUnder(layer, lower);
    for (let cell = 0; cell < flags.length; cell++) {
      if (cells[cell] !== EMPTY) flags[cell] |= isTagged[cells[cell]];
    }
  }
  return flags;
}

/**
 * How far, in a layer's own cells, an earlier layer's cell can tell on its zones and their borders:
 * `inAll`, of which `spread` comes after the earlier layer is brought to this one's scale.
 */
export function reachOfZones(
  layer: MapLayer,
  lower: Pick<SolvedLayer, 'layerId' | 'scale'>,
): { spread: number; inAll: number } {
  const ratio = Math.ceil((lower.scale ?? 1) / (layer.scale ?? 1));
  const sources = layer.zones.flatMap(({ where }) => (where?.layer === lower.layerId ? where : []));
  const spreads = sources.map(({ inset = 0, natural }) => {
    if (ratio === 1) return inset;
    return natural ? Math.max(inset, 3) : 3 * inset + 3;
  });
  const spread = Math.max(0, ...spreads);
  const isWarped = ratio > 1 && sources.some(({ natural }) => natural);
  // Borders are smoothed in the plane, where staggered rows are as little as half a cell apart.
  const rowsByCell = ratio > 1 && staggerOf(layer) ? 2 : 1;
  // A staggered plan's cell also reaches past its own rows and columns.
  const warp = rowsByCell > 1 ? 5 * ratio + 1 : 2 * ratio;
  return { spread: rowsByCell * spread, inAll: rowsByCell * spread + (isWarped ? warp : 0) };
}

const followedAreas = new Memo<Int32Array, Area>(LIMITS.zones);

/** The same area for as long as the layer that it follows has the same cells. */
export function followedArea(
  variants: readonly Variant[],
  layer: MapLayer,
  where: ZoneSource,
): Area {
  const lower = layer.below?.find(({ layerId }) => layerId === where.layer);
  if (!lower) return [];
  const { tag, inset = 0, natural } = where;
  const key = [
    variants,
    tag,
    inset,
    natural,
    placesIn(variants, layer, where),
    ...viewKey(layer, lower),
  ];
  return followedAreas.of(lower.cells, key, () =>
    areaOf(layer, zoneFlags(variants, layer, lower, where)),
  );
}

/** What decides how an earlier layer's cells look from this one. */
function viewKey(layer: MapLayer, lower: SolvedLayer): unknown[] {
  const { scale, seed, piece } = layer;
  return [gridOf(layer), scale, seed, piece?.x, piece?.y, lower.scale];
}

function zoneFlags(
  variants: readonly Variant[],
  layer: MapLayer,
  lower: SolvedLayer,
  where: ZoneSource,
): Uint8Array {
  const seen = where.natural ? smoothed(variants, layer, lower) : lower;
  const places = placesIn(variants, layer, where);
  let flags = flagsOver(variants, layer, places ? [] : [where.tag!], [seen]);
  for (const cell of places?.flat() ?? []) flags[cell] = 1;
  const grid = gridOf(layer);
  for (let ring = 0; ring < (where.inset ?? 0) && flags.includes(1); ring++) {
    const inner = flags.slice();
    for (const { from, to, step = 1, offset } of grid.seamRuns()) {
      for (let cell = from; cell < to; cell += step) {
        if (flags[cell] !== flags[cell + offset]) inner[cell] = inner[cell + offset] = 0;
      }
    }
    flags = inner;
  }
  return flags;
}

const kindsByVariant = new Memo<readonly Variant[], readonly number[]>();
const smoothings = new Memo<Int32Array, Int32Array>();

/** A coarser layer at this one's scale. It does not depend on the roll, so all layers see one border. */
function smoothed(variants: readonly Variant[], layer: MapLayer, lower: SolvedLayer): SolvedLayer {
  const { width, height, scale = 1, seed } = layer;
  if ((lower.scale ?? 1) <= scale) return lower;
  const cells = smoothings.of(lower.cells, [variants, ...viewKey(layer, lower)], () => {
    const kindOf = kindsByVariant.of(variants, [], () => {
      const tags = variants.map((it) => JSON.stringify(it.tags.toSorted()));
      // Tiles with the same tags make one region.
      const byTags = new Map(tags.map((it, variant) => [it, variant]));
      return tags.map((it) => byTags.get(it)!);
    });
    const kinds = lower.cells.map((it) => kindOf[it] ?? EMPTY);
    return enlargedSmoothly({ ...asPlan(layer, lower), cells: kinds }, layer, seed);
  });
  return { ...lower, origin: undefined, width, height, scale, cells };
}

/** The first layer has the map's own seed, so adding layers to a map leaves its ground as it was. */
export function solverSeed({ seed, roll = 0, below = [] }: MapLayer): number {
  return roll === 0 && below.length === 0 ? seed : new Random(seed, roll, -below.length).bits();
}
