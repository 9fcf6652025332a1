/** Makes tiles into props in one step: their layer, ground, weights, spacing and number. */
import { findLayer, layerRef, layersOf } from '../../document/layers';
import { findMap } from '../../document/maps/choose-map';
import type { Count, LayerRef, Preset, Tile, Tileset } from '../../document/model';
import { patch, revise } from '../../document/patch';
import { coveredCells } from '../../document/tiles/footprint';
import { sharedTags, switchesOf, tagsOf } from '../../document/tiles/tile-filters';
import { blocksAnyCell, parseVariantName } from '../../document/tiles/variants';
import { InputError } from '../../errors';
import { cellTypeOf } from '../../grid/grids';
import {
  freePropLayerOf,
  frequencyOf,
  groundsFor,
  groupTagsOf,
  isClumping,
  isExact,
  isSpacing,
  layerOfProps,
  scatterOf,
  sharesGround,
  targeting,
  tilesOnIn,
} from '../../layers/props';
import type { Ground, Scatter } from '../../layers/props';
import { LIMITS } from '../../limits';
import { withCount, withPlaced } from '../maps/maps';
import { switchTiles } from '../subsets';
import { checkLimits, freeId, updateLayer, updateTiles } from '../update';
import { addLayer, freeLayerId } from './layers';

const PROPS = 'props';
/** The empty tile keeps at least this much of the draws, or its weight could not be matched. */
const LEAST_EMPTY = 0.05;
/** Of a prop with an exact number, which the solver places whatever its weight. */
const COUNTED_FREQUENCY = 0.0001;
/** Of the ground, what clumps cover. */
const CLUMP_COVER = 0.4;

/** `ids` is a whole group, as `propGroupOf` gives it. What `scatter` leaves as it was is not touched. */
export function scattered(
  tileset: Tileset,
  mapId: string,
  ids: readonly string[],
  scatter: Scatter,
): Tileset {
  const map = findMap(tileset, mapId);
  if (ids.length === 0)
    throw new InputError('An empty tile cannot be scattered. Select a tile with art.');
  const [old, grounds] = [scatterOf(tileset, map, ids), groundsFor(tileset, map, ids)];
  const [prepared, ref] = withPropLayer(
    withGroundsTagged(tileset, grounds, scatter.on),
    mapId,
    ids,
  );
  const layer = findLayer(prepared, ref)!;
  const others = tilesOnIn(prepared, layer);
  const empty = others.find((tile) => tile.empty)!;
  const isNew = (id: string): boolean => !switchesOf(prepared, layer)(id);
  const fitted = updateTiles(prepared, ids, (tile) => {
    const stays = (field: 'on' | 'blocks'): boolean =>
      !isNew(tile.id) && String(scatter[field]) === String(old?.[field]);
    const keepsBlocks = stays('blocks') || scatter.blocks === blocksAnyCell(tile);
    return patch(tile, {
      ...(isNew(tile.id) && {
        edges: { ...tile.edges, ...cellTypeOf(tileset).bySide((side) => empty.edges[side]) },
        passages: undefined,
      }),
      ...(!stays('on') && { on: scatter.on.length > 0 ? scatter.on : undefined }),
      ...(!keepsBlocks && { blocks: scatter.blocks || undefined }),
    });
  });
  const moved = switchTiles(withoutPropsBelow(fitted, ref, ids), ref, ids, 'on');
  const weighsAlike =
    !ids.some(isNew) &&
    old?.share === scatter.share &&
    (old.count === undefined) === (scatter.count === undefined) &&
    fitted.tiles.every((it, at) => it.on === prepared.tiles[at].on);
  const weighed = weighsAlike ? moved : withShare(moved, ref, ids, scatter, others);
  return checkLimits(withDemands(weighed, ref, ids, scatter, old));
}

function withGroundsTagged(
  tileset: Tileset,
  grounds: readonly Ground[],
  on: readonly string[],
): Tileset {
  return grounds
    .filter(({ tag }) => on.includes(tag))
    .reduce((set, { tag, tileIds }) => withTag(set, tileIds, tag), tileset);
}

function withTag(tileset: Tileset, ids: readonly string[], tag: string): Tileset {
  return updateTiles(tileset, ids, (tile) =>
    tile.tags?.includes(tag) ? tile : { ...tile, tags: [...(tile.tags ?? []), tag] },
  );
}

function withPropLayer(tileset: Tileset, id: string, ids: readonly string[]): [Tileset, LayerRef] {
  const map = findMap(tileset, id);
  const layer = layerOfProps(tileset, map, ids) ?? freePropLayerOf(tileset, map);
  if (layer) return [tileset, layerRef(layer)];
  const ref = { id, layerId: freeLayerId(map, PROPS) };
  return [addLayer(tileset, ref), ref];
}

/** Their presets and counts move up with them, since they can no longer be met below. */
function withoutPropsBelow(tileset: Tileset, ref: LayerRef, ids: readonly string[]): Tileset {
  const layers = layersOf(findMap(tileset, ref.id));
  const lower = layers
    .slice(
      0,
      layers.findIndex(({ layerId }) => layerId === ref.layerId),
    )
    .filter(({ hidden }) => !hidden);
  const isOurs = ({ tiles, tag }: Preset): boolean =>
    tag === undefined && tiles.every((name) => ids.includes(parseVariantName(name).tileId));
  const isCounted = ({ tile }: Count): boolean => tile !== undefined && ids.includes(tile);
  const zoneSubsets = new Set(lower.flatMap(({ zones }) => zones.map(({ subset }) => subset)));
  const subsets = revise(tileset.subsets ?? [], (subset) =>
    zoneSubsets.has(subset.id)
      ? patch(subset, { tiles: revise(subset.tiles, (id) => (ids.includes(id) ? undefined : id)) })
      : subset,
  );
  const cleared = lower.reduce(
    (set, below) =>
      updateLayer(switchTiles(set, below, ids, 'off'), below, (layer) =>
        patch(layer, {
          presets: revise(layer.presets, (it) => (isOurs(it) ? undefined : it)),
          counts: revise(layer.counts, (it) => (isCounted(it) ? undefined : it)),
        }),
      ),
    patch(tileset, { subsets }),
  );
  return updateLayer(cleared, ref, (layer) =>
    lower
      .flatMap(({ counts }) => counts.filter(isCounted))
      .reduce(
        withCount,
        withPlaced(
          layer,
          lower.flatMap(({ presets }) => presets.filter(isOurs)),
        ),
      ),
  );
}

/** Weights are relative, so the layer's other props get new ones that keep them as frequent as `before`. */
function withShare(
  tileset: Tileset,
  ref: LayerRef,
  ids: readonly string[],
  { share, count }: Scatter,
  before: readonly Tile<unknown>[],
): Tileset {
  const tiles = tilesOnIn(tileset, findLayer(tileset, ref)!);
  const props = tiles.filter(({ empty }) => !empty);
  const group = props.filter(({ id }) => ids.includes(id));
  const frequencies = new Map(before.map((tile) => [tile.id, frequencyOf(tile, before)]));
  // A group keeps its proportions, unless it has new members.
  const isKnown = group.every(({ id }) => frequencies.get(id));
  const partOf = ({ weight }: Tile<unknown>): number => (isKnown ? weight : 1);
  const cells = group.reduce((sum, tile) => sum + partOf(tile) * coveredCells(tile).length, 0);
  for (const tile of group)
    frequencies.set(
      tile.id,
      count === undefined ? (share * partOf(tile)) / cells : COUNTED_FREQUENCY,
    );

  const emptyWeight = tiles.reduce((sum, { empty, weight }) => sum + (empty ? weight : 0), 0) || 1;
  return updateTiles(
    tileset,
    props.map(({ id }) => id),
    (tile) => {
      const taken = props.reduce(
        (sum, it) => sum + (sharesGround(tile, it) ? frequencies.get(it.id)! : 0),
        0,
      );
      const weight = (emptyWeight * frequencies.get(tile.id)!) / Math.max(LEAST_EMPTY, 1 - taken);
      return patch(tile, { weight: Math.min(LIMITS.weight, Number(weight.toPrecision(3))) });
    },
  );
}

function withDemands(
  tileset: Tileset,
  ref: LayerRef,
  ids: readonly string[],
  { count, each, spacing, clumps }: Scatter,
  old?: Scatter,
): Tileset {
  const [ofEach, ofAll] = each && ids.length > 1 ? [count, undefined] : [undefined, count];
  const exactly = (target: Pick<Count, 'tile' | 'tag'>, number?: number): Count | undefined =>
    number === undefined ? undefined : { ...target, min: number, max: number };
  const tags = groupTagsOf(tileset, findLayer(tileset, ref)!, ids);
  const needsTag = spacing > 1 || (ids.length > 1 && (ofAll ?? clumps) !== undefined);
  const tag = tags.at(0) ?? ownTagOf(tileset, ids);
  const target = ids.length > 1 ? { tag } : { tile: ids[0] };
  const isOurs = targeting(ids, tags);
  return updateLayer(needsTag ? withTag(tileset, ids, tag) : tileset, ref, (layer) => {
    const clumping = layer.fields?.filter(isClumping).find(isOurs);
    const constraints = replaced(
      layer.constraints,
      (it) => isSpacing(it) && isOurs(it),
      spacing > 1 ? { kind: 'apart', tag, min: spacing } : undefined,
    );
    const counts = (ofEach !== undefined || old?.each ? ids : []).reduce(
      (list, tile) =>
        replaced(list, (it) => isExact(it) && it.tile === tile, exactly({ tile }, ofEach)),
      replaced(layer.counts, (it) => isExact(it) && isOurs(it), exactly(target, ofAll)),
    );
    const fields = replaced(
      layer.fields,
      (it) => isClumping(it) && isOurs(it),
      clumps === undefined
        ? undefined
        : {
            ...(clumping ?? { ...target, shape: 'noise', scatter: true, share: CLUMP_COVER }),
            size: clumps,
          },
    );
    for (const [list, most] of [
      [constraints, LIMITS.constraints],
      [counts, LIMITS.counts],
      [fields, LIMITS.fields],
    ] as const) {
      if (list && list.length > most)
        throw new InputError(
          `“${layer.layerId}” can space, count or clump no more than ${most} kinds of tile.`,
        );
    }
    return patch(layer, {
      constraints,
      counts: counts ?? (layer.counts.length > 0 ? [] : layer.counts),
      fields,
    });
  });
}

/** A tag that just these tiles have, or else a new one that is named after the first. */
function ownTagOf({ tiles, sockets }: Tileset, ids: readonly string[]): string {
  const [own, others] = [true, false].map((is) =>
    tiles.filter(({ id }) => ids.includes(id) === is),
  );
  const taken = [...tagsOf(others), ...sockets.map(({ id }) => id)];
  const shared = sharedTags(own).find((tag) => !taken.includes(tag));
  return (
    shared ??
    freeId(
      ids[0].replaceAll(',', ' '),
      taken.map((id) => ({ id })),
    )
  );
}

/** `item` takes the place of the first match, and the others go. Nothing if the list ends up empty. */
function replaced<T>(
  list: readonly T[] = [],
  matches: (item: T) => boolean,
  item?: T,
): readonly T[] | undefined {
  const first = list.find(matches);
  const revised = revise(list, (it) => {
    if (!matches(it)) return it;
    if (it !== first) return undefined;
    return JSON.stringify(it) === JSON.stringify(item) ? it : item;
  });
  const whole = first === undefined && item !== undefined ? [...revised, item] : revised;
  return whole.length > 0 ? whole : undefined;
}
