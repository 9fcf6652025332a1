import { groupsOf } from '../../collections';
import { layerRef, layersOf } from '../../document/layers';
import { cellsLedFrom, describePreset, presetVariants } from '../../document/maps/presets';
import type { LayerRef, MapLayer, MapSpec } from '../../document/model';
import { isCounted } from '../../document/tiles/tile-filters';
import type { Variant } from '../../document/tiles/variants';
import { gridOf, planSizeOf, stackedSize } from '../../grid/grids';
import { holdsSize, nameStackedSize } from '../../grid/levels';
import { nameSize } from '../../grid/names';
import { areLaidAlike } from '../../layers/samples';
import { LIMITS } from '../../limits';
import { layerVariants, weightsByZone } from '../../rules/zones';
import { counted, eitherOf } from '../../words';
import { placesOfTiles } from '../diagnostic';
import type { Diagnostic } from '../diagnostic';
import type { Fix } from '../fixes';
import { quoted } from '../phrases';
import type { CheckContext } from './context';

/** Layers that cannot hold their tiles, and zones that follow what is not there. */
export function findLayerFaults(context: CheckContext): Diagnostic[] {
  return context.tileset.maps.flatMap((map) => {
    const views = layersOf(map);
    const held = views.map((layer) => layerVariants(context.rules, layer));
    return views.flatMap((layer, index) => {
      context.checkpoint();
      const stack = { context, map, views, held, layer, index };
      return [findUnfillable, findOversized, findFootless, findIdleZones, findUnlike].flatMap(
        (find) => find(stack),
      );
    });
  });
}

/** One layer, among those of its map. */
interface LayerInStack {
  readonly context: CheckContext;
  readonly map: MapSpec;
  readonly views: readonly MapLayer[];
  /** By layer: the variants that it may hold. */
  readonly held: readonly (readonly Variant[])[];
  readonly layer: MapLayer;
  readonly index: number;
}

function findUnfillable({ context, map, held, layer, index }: LayerInStack): Diagnostic[] {
  if (map.layers.length === 1 || layer.kept) return [];
  const free = weightsByZone(context.rules, layer).map((weights) =>
    held[index].filter((it) => weights[it.index] > 0),
  );
  const needed = free[0].flatMap(({ on }) => on);
  const isAlwaysHeld = held
    .slice(0, index)
    .some((lower) => lower.length > 0 && lower.every((it) => hasTag(it, needed)));
  if (free[0].some(({ on }) => on.length === 0) || isAlwaysHeld) return [];
  // Presets and zones may fill a layer that has no tiles of its own.
  const isCovered = layer.presets.length >= layer.width * layer.height;
  if (
    isCovered ||
    free
      .slice(1)
      .flat()
      .some(({ on }) => on.length === 0)
  )
    return [];
  const name = context.nameOfLayer(layer);
  const isBare = needed.length === 0;
  return [
    {
      kind: 'unfillable-layer',
      severity:
        isBare ||
        !held
          .slice(0, index)
          .flat()
          .some((it) => hasTag(it, needed))
          ? 'error'
          : 'warning',
      message: isBare
        ? `No tile is on in ${name}.`
        : `No tile fits ${name} where there is no ${eitherOf([...new Set(needed)])} below.`,
      advice: isBare
        ? 'Switch some tiles on in it, or delete the layer.'
        : 'Every cell needs a tile, so a layer of props needs an empty one.',
      places: [context.placeOfLayer(layer)],
      fixes: [{ kind: 'add-empty-tile', layer: layerRef(layer) }],
      identity: { detail: [...new Set(needed)].sort().join(', ') },
    },
  ];
}

function findOversized({ context, map, held, layer, index }: LayerInStack): Diagnostic[] {
  const grid = gridOf(layer);
  const { lattice } = grid.plan;
  const cellsOf = cellsLedFrom(context.variants, layer);
  const fits = (variant: Variant): boolean => {
    const { part } = variant;
    if (!part) return true;
    if (lattice) return holdsSize(layer, part.size);
    if (part.footprint.grid.levels > grid.levels) return false;
    for (let cell = 0; part.isFirst && cell < grid.plan.cellCount; cell++)
      if (cellsOf(cell, variant)) return true;
    return false;
  };
  return groupsOf(held[index], ({ tileId }) => tileId)
    .filter((own) => !own.some(fits))
    .map(([variant]): Diagnostic => {
      const [{ tileId }, { size, footprint }] = [variant, variant.part!];
      const [scale, isNeeded] = [layer.scale ?? 1, isDemanded(context, layer, [tileId])];
      // Enough on any row, and even, so that the map may wrap.
      const room = 2 * Math.ceil((footprint.span + 1) / 2);
      const [own, needed] = [planSizeOf(map), planSizeOf(size)];
      const [width, height] = (['width', 'height'] as const).map((side) =>
        grid.has('resize')
          ? Math.min(LIMITS.mapSide, Math.max(own[side], (lattice ? needed[side] : room) * scale))
          : own[side],
      );
      const isTooTall = footprint.grid.levels > grid.levels;
      const enlarged = stackedSize({ width, height }, isTooTall ? size.levels : map.levels);
      const enlarging: Fix = { kind: 'enlarge-map', id: map.id, size: enlarged };
      const canGrow = grid.has('resize') || isTooTall;
      return {
        kind: 'oversized-tile',
        severity: isNeeded || !held[index].some(fits) ? 'error' : 'warning',
        message: `${quoted(tileId)} is ${nameStackedSize(size)}, ${lattice ? 'larger than' : 'and fits nowhere in'} the ${nameSize(layer)} ${context.nameOfLayer(layer)}.`,
        advice: `A big tile is never cut, so it has no place there. ${canGrow ? 'Enlarge the map' : 'Choose another mesh'}, or switch the tile off.`,
        places: [...placesOfTiles([tileId], 'art'), context.placeOfLayer(layer)],
        fixes: [
          ...(canGrow ? [enlarging] : []),
          ...(isNeeded ? [] : [switchingOff(layer, [tileId])]),
        ],
      };
    });
}

function findFootless({ context, views, held, layer, index }: LayerInStack): Diagnostic[] {
  const lower = held.slice(0, index).flat();
  const props = held[index].filter(({ on }) => on.length > 0);
  return groupsOf(props, ({ on }) => on).flatMap((group): Diagnostic[] => {
    const [{ on }] = group;
    if (lower.some((it) => hasTag(it, on))) return [];
    const ids = [...new Set(group.map(({ tileId }) => tileId))];
    const later = views.find((_, at) => at > index && held[at].some((it) => hasTag(it, on)));
    const tags = eitherOf(on.map((tag) => quoted(tag)));
    const isNeeded = isDemanded(context, layer, ids);
    const cause = later
      ? `Only the later layer ${quoted(later.layerId)} has a tile tagged ${tags}. Move that layer down.`
      : index === 0
        ? `It takes an earlier layer with a tile tagged ${tags}, and this is the first. Use a layer above it.`
        : `No earlier layer has a tile tagged ${tags}. Give that tag to a tile of the ground.`;
    return [
      {
        kind: 'no-footing',
        severity: isNeeded ? 'error' : 'warning',
        message: `${quoted(...ids)} ${ids.length > 1 ? 'have' : 'has'} nothing to stand on in ${context.nameOfLayer(layer)}.`,
        advice: cause,
        places: [...placesOfTiles(ids, 'rules'), context.placeOfLayer(layer)],
        fixes: [
          ...(index === 0 && !isNeeded ? [switchingOff(layer, ids)] : []),
          { kind: 'stand-anywhere', tileIds: ids },
        ],
        identity: { detail: on.join(', ') },
      },
    ];
  });
}

function findIdleZones({ context, views, held, layer }: LayerInStack): Diagnostic[] {
  return layer.zones.flatMap(({ id, where }): Diagnostic[] => {
    const tag = where?.tag;
    if (!where || tag === undefined) return [];
    const source = views.findIndex(({ layerId }) => layerId === where.layer);
    const searched = held.slice(where.place ? 0 : source, source + 1).flat();
    if (source < 0 || searched.some((it) => hasTag(it, [tag]))) return [];
    const tags = [...new Set(held[source].flatMap((it) => it.tags))];
    return [
      {
        kind: 'unknown-tag',
        severity: 'warning',
        message: `No tile of layer ${quoted(where.layer)} has the tag ${quoted(tag)}, which the zone ${quoted(id)} in ${context.nameOfLayer(layer)} follows.`,
        advice: `So the zone is empty. That layer has ${tags.length > 0 ? `only ${quoted(...tags)}` : 'no tags'}.`,
        places: [context.placeOfLayer(layer)],
        fixes: [{ kind: 'delete-zone', layer: layerRef(layer), id }],
        identity: { detail: `zone: ${tag}` },
      },
    ];
  });
}

function findUnlike({ context, layer }: LayerInStack): Diagnostic[] {
  const ids = (context.tileset.examples ?? []).flatMap((example) =>
    layer.like?.examples.includes(example.id) && !areLaidAlike(example, layer) ? example.id : [],
  );
  if (ids.length === 0) return [];
  return [
    {
      kind: 'unlike-example',
      severity: 'warning',
      message: `${quoted(...ids)} ${ids.length > 1 ? 'are' : 'is'} laid in another way than ${context.nameOfLayer(layer)}, which cannot resemble such an example.`,
      advice: 'Give the map the layout of its examples.',
      places: [context.placeOfLayer(layer)],
      fixes: [],
      identity: { detail: counted(ids.length, 'example') },
    },
  ];
}

function hasTag({ tags }: Variant, wanted: readonly string[]): boolean {
  return tags.some((tag) => wanted.includes(tag));
}

/** Whether a preset or a count can be met only by these tiles. */
function isDemanded({ rules }: CheckContext, layer: MapLayer, ids: readonly string[]): boolean {
  const { list } = rules.variants;
  const choices = [
    ...groupsOf(layer.presets, describePreset).map(([preset]) =>
      presetVariants(rules.variants, preset).map((index) => list[index]),
    ),
    ...layer.counts.map((count) => (count.min ? list.filter((it) => isCounted(count, it)) : [])),
  ];
  return choices.some(
    (some) => some.length > 0 && some.every(({ tileId }) => ids.includes(tileId)),
  );
}

function switchingOff(layer: LayerRef, tileIds: readonly string[]): Fix {
  return { kind: 'switch-off', layer: layerRef(layer), tileIds };
}
