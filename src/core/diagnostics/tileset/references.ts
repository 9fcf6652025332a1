/** Sockets that nothing uses, and tags that are used but that no tile has. */
import { groupsOf } from '../../collections';
import { nameConstraint } from '../../constraints/constraints';
import { allLayers, layerRef } from '../../document/layers';
import { needsEnds, tagsNamedBy } from '../../document/maps/constraints';
import { borderSockets } from '../../document/maps/presets';
import type { MapLayer } from '../../document/model';
import { describeCount, tagsOf } from '../../document/tiles/tile-filters';
import { cellTypeOf } from '../../grid/grids';
import { allMarkers, hasEnds } from '../../walks/markers';
import { counted } from '../../words';
import type { Diagnostic } from '../diagnostic';
import { removalOf } from '../fixes';
import { quoted } from '../phrases';
import type { CheckContext } from './context';

export function findUnusedSockets({ tileset }: CheckContext): Diagnostic[] {
  const { tiles, sockets } = tileset;
  const maps = allLayers(tileset);
  // A new set starts with a socket for its first tile.
  if (tiles.length === 0) return [];
  const used = new Set([
    ...tiles.flatMap(({ edges }) => cellTypeOf(tileset).allSegments(edges)),
    ...maps.flatMap((map) => [...borderSockets(map), ...map.seams]).map(({ socket }) => socket),
  ]);
  return sockets
    .filter(({ id }) => !used.has(id))
    .map(({ id }) => ({
      kind: 'unused-socket',
      severity: 'note',
      message: `No tile, border or seam uses the socket ${quoted(id)}.`,
      places: [{ kind: 'socket', id }],
      fixes: [{ kind: 'delete-socket', id }],
    }));
}

export function findUnknownTags(context: CheckContext): Diagnostic[] {
  const known = new Set([undefined, ...tagsOf(context.tileset.tiles)]);
  return allLayers(context.tileset).flatMap((map) =>
    [inPresets, inFields, inCounts, inConstraints, inWalks].flatMap((find) =>
      find(context, map, known),
    ),
  );
}

function inPresets(
  context: CheckContext,
  map: MapLayer,
  known: ReadonlySet<string | undefined>,
): Diagnostic[] {
  const { presets } = map;
  const unknown = presets.filter(({ tag }) => !known.has(tag));
  return groupsOf(unknown, ({ tag }) => tag).map((group) => {
    const unfillable = group.find(({ tiles }) => tiles.length === 0);
    const { x, y, tag = '' } = unfillable ?? group[0];
    return {
      kind: 'unknown-tag',
      severity: unfillable ? 'error' : 'warning',
      message: `No tile has the tag ${quoted(tag)}, named by ${counted(group.length, 'preset')} of ${context.nameOfLayer(map)}.`,
      advice: unfillable && 'Until a tile has it, the map cannot be made.',
      places: [context.placeOfLayer(map, { x, y })],
      fixes: [{ kind: 'untag-presets', layer: layerRef(map), tag }],
      identity: { detail: `presets: ${tag}` },
    };
  });
}

function inCounts(
  context: CheckContext,
  map: MapLayer,
  known: ReadonlySet<string | undefined>,
): Diagnostic[] {
  return map.counts.flatMap((count, index): Diagnostic[] => {
    if (known.has(count.tag)) return [];
    return [
      {
        kind: 'unknown-tag',
        severity: count.min ? 'error' : 'warning',
        message: `No tile has the tag ${quoted(count.tag!)}, which ${context.nameOfLayer(map)} counts.`,
        advice: `It asks for ${describeCount(count)}.`,
        places: [context.placeOfLayer(map)],
        fixes: [{ kind: 'delete-count', layer: layerRef(map), index }],
        identity: { detail: `count: ${count.tag}` },
      },
    ];
  });
}

function inFields(
  context: CheckContext,
  map: MapLayer,
  known: ReadonlySet<string | undefined>,
): Diagnostic[] {
  return (map.fields ?? []).flatMap(({ tag }, index): Diagnostic[] => {
    if (known.has(tag)) return [];
    return [
      {
        kind: 'unknown-tag',
        severity: 'warning',
        message: `No tile has the tag ${quoted(tag!)}, which a field of ${context.nameOfLayer(map)} steers.`,
        places: [context.placeOfLayer(map)],
        fixes: [{ kind: 'delete-field', layer: layerRef(map), index }],
        identity: { detail: `field: ${tag}` },
      },
    ];
  });
}

function inConstraints(
  context: CheckContext,
  map: MapLayer,
  known: ReadonlySet<string | undefined>,
): Diagnostic[] {
  return (map.constraints ?? []).flatMap((constraint): Diagnostic[] => {
    if (needsEnds(constraint) && !hasEnds(map)) {
      return [
        {
          kind: 'no-ends',
          severity: 'error',
          message: `An entrance or an exit is missing, and ${context.nameOfLayer(map)} asks for ${nameConstraint(constraint)}.`,
          advice: 'Place both markers. Until then the constraint has no effect.',
          places: [context.placeOfLayer(map)],
          fixes: [removalOf(constraint, map)],
        },
      ];
    }
    const tag = tagsNamedBy(constraint).find((it) => !known.has(it));
    if (tag === undefined) return [];
    return [
      {
        kind: 'unknown-tag',
        severity: constraint.kind === 'lock' ? 'error' : 'warning',
        message: `No tile has the tag ${quoted(tag)}, which a constraint of ${context.nameOfLayer(map)} names.`,
        advice:
          constraint.kind === 'lock'
            ? 'So no map can be made.'
            : 'So the constraint has no effect.',
        places: [context.placeOfLayer(map)],
        fixes: [removalOf(constraint, map)],
        identity: { detail: `${constraint.kind}: ${tag}` },
      },
    ];
  });
}

/** What all the layers of a map share is told of its first drawn one. */
function inWalks(
  context: CheckContext,
  map: MapLayer,
  known: ReadonlySet<string | undefined>,
): Diagnostic[] {
  const isGround = allLayers(context.tileset).find((it) => it.id === map.id && !it.hidden) === map;
  const { movement, taggedMarkers = [] } = map;
  const named = [
    ...taggedMarkers.map(({ tag, kind }) => [tag, `the ${kind}`]),
    [movement?.platform, 'the ledges'],
    [movement?.ladder, 'the ladders'],
  ].filter(([tag]) => isGround && !known.has(tag));
  const kinds = [undefined, ...allMarkers(map).map(({ kind }) => kind)];
  const owner = context.nameOfLayer(map);
  return [
    ...named.map(([tag, user]) => ({
      message: `No tile has the tag ${quoted(tag!)}, which ${owner} gives for ${user}.`,
      detail: `${user}: ${tag}`,
    })),
    ...map.zones
      .filter(({ where }) => !kinds.includes(where?.marker))
      .map(({ id, where }) => ({
        message: `No marker is of the kind ${quoted(where!.marker!)}, which the zone ${quoted(id)} in ${owner} follows.`,
        detail: `zone at marker: ${where!.marker}`,
      })),
  ].map(({ message, detail }) => ({
    kind: 'unknown-tag',
    severity: 'warning',
    message,
    places: [context.placeOfLayer(map)],
    fixes: [],
    identity: { detail },
  }));
}
