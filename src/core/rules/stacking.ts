/** What the solved layers of a map mean for the next one. */
import { areaOf } from '../document/areas';
import { layersOf } from '../document/layers';
import type { Layout } from '../document/layout';
import type { Area, MapLayer, MapSpec, SolvedLayer, ZoneSource } from '../document/model';
import { revise } from '../document/patch';
import type { Variant } from '../document/variants';
import { enlargedSmoothly } from '../fields/borders';
import { gridOf, latticeOf } from '../grid/grids';
import { LIMITS } from '../limits';
import { Memo } from '../memo';
import { EMPTY } from '../solver/problem';
import type { Outcome } from '../solver/problem';
import { Random } from '../solver/random';
import type { Rules } from './rules';
import { layerVariants } from './zones';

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
  const layer = { ...layers[index], below };
  const zones =
    knownZones ??
    revise(layer.zones, (zone) =>
      zone.where ? { ...zone, area: followedArea(rules.variants.list, layer, zone.where) } : zone,
    );
  return {
    ...layer,
    zones,
    connect: answersForWalks(rules, layers, index) ? layer.connect : 'none',
  };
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
  return !layer.hidden && layerVariants(rules, layer).some(({ passages }) => passages.length > 0);
}

/** A layer that can change no walk need not meet `connect` again. */
function answersForWalks(rules: Rules, layers: readonly MapLayer[], index: number): boolean {
  const layer = layers[index];
  if (layer.connect === 'none') return false;
  const first = layers.findIndex((it) => addsWalks(rules, it));
  if (first < 0) return layer === layers.find(({ hidden }) => !hidden);
  return (
    addsWalks(rules, layer) ||
    (index > first && layerVariants(rules, layer).some(({ blocks }) => blocks))
  );
}

/** By cell of `layer`: the variant that `lower` has under its middle. */
export function cellsUnder(layer: MapLayer, lower: SolvedLayer): Int32Array {
  const [{ width, height, scale = 1 }, lowerScale] = [layer, lower.scale ?? 1];
  if (scale === lowerScale) return lower.cells;
  const under = (at: number, length: number): number =>
    Math.min(length - 1, Math.floor(((at + 0.5) * scale) / lowerScale));
  const cells = new Int32Array(width * height);
  for (let y = 0; y < height; y++) {
    const row = under(y, lower.height);
    if (y > 0 && row === under(y - 1, lower.height)) {
      cells.copyWithin(y * width, (y - 1) * width, y * width);
      continue;
    }
    for (let x = 0; x < width; x++)
      cells[y * width + x] = lower.cells[row * lower.width + under(x, lower.width)];
  }
  return cells;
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

const followedAreas = new Memo<Int32Array, Area>(LIMITS.zones);

/** The same area for as long as the layer that it follows has the same cells. */
export function followedArea(
  variants: readonly Variant[],
  layer: MapLayer,
  where: ZoneSource,
): Area {
  const lower = layer.below?.find(({ layerId }) => layerId === where.layer);
  if (!lower) return [];
  const key = [variants, where.tag, where.inset ?? 0, where.natural, ...viewKey(layer, lower)];
  return followedAreas.of(lower.cells, key, () =>
    areaOf(layer, zoneFlags(variants, layer, lower, where)),
  );
}

/** What decides how an earlier layer's cells look from this one. */
function viewKey({ width, height, scale, seed, wrap }: MapLayer, lower: SolvedLayer): unknown[] {
  return [width, height, scale, seed, wrap, lower.scale];
}

function zoneFlags(
  variants: readonly Variant[],
  layer: MapLayer,
  lower: SolvedLayer,
  where: ZoneSource,
): Uint8Array {
  const seen = where.natural ? smoothed(variants, layer, lower) : lower;
  let flags = flagsOver(variants, layer, [where.tag], [seen]);
  const grid = gridOf(layer);
  for (let step = 0; step < (where.inset ?? 0) && flags.includes(1); step++) {
    const inner = flags.slice();
    for (const { from, to, offset } of grid.seamRuns()) {
      for (let cell = from; cell < to; cell++) {
        if (flags[cell] !== flags[cell + offset]) inner[cell] = inner[cell + offset] = 0;
      }
    }
    flags = inner;
  }
  return flags;
}

const smoothings = new Memo<Int32Array, Int32Array>();

/** A coarser layer at this one's scale. It does not depend on the roll, so all layers see one border. */
function smoothed(variants: readonly Variant[], layer: MapLayer, lower: SolvedLayer): SolvedLayer {
  const { width, height, scale = 1, seed } = layer;
  const ratio = (lower.scale ?? 1) / scale;
  if (ratio <= 1) return lower;
  const cells = smoothings.of(lower.cells, [variants, ...viewKey(layer, lower)], () => {
    const tags = variants.map((it) => JSON.stringify(it.tags.toSorted()));
    // Tiles with the same tags make one region.
    const byTags = new Map(tags.map((it, variant) => [it, variant]));
    const kinds = lower.cells.map((it) => byTags.get(tags[it]) ?? EMPTY);
    return enlargedSmoothly(lower, kinds, latticeOf(layer), ratio, seed);
  });
  return { ...lower, width, height, scale, cells };
}

/** The first layer has the map's own seed, so adding layers to a map leaves its ground as it was. */
export function solverSeed({ seed, roll = 0, below = [] }: MapLayer): number {
  return roll === 0 && below.length === 0 ? seed : new Random(seed, roll, -below.length).bits();
}
