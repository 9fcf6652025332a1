/** What an endless map cannot be asked for. */
import { patternsOf } from '../document/layer-patterns';
import { layersOf, reviseLayers } from '../document/layers';
import { extentOf } from '../document/maps/pieces';
import type { Field, MapLayer, MapSpec, RuleSource } from '../document/model';
import { patch } from '../document/patch';
import { InputError } from '../errors';
import { LIMITS } from '../limits';
import { ORIGIN } from '../points';
import type { Point } from '../points';
import { listed, placeOf } from '../words';
import { constraintsOf, localityOf, nameConstraint, withConstraints } from './constraints';

interface EdgeDemand {
  /** Those that the layer has. */
  readonly names: (layer: MapLayer, source: RuleSource) => (string | false | undefined)[];
  readonly without: (layer: MapLayer, source: RuleSource) => MapLayer;
}

const STRETCHED_SHAPES: readonly Field['shape'][] = ['island', 'gradient', 'picture'];

const EDGE_DEMANDS: readonly EdgeDemand[] = [
  {
    names: ({ wrap }) => [wrap !== 'none' && '"wrap"'],
    without: (layer) => patch(layer, { wrap: 'none' }),
  },
  {
    names: ({ border, mask }) => [
      Object.keys(border).length > 0 && 'a "border"',
      mask.length > 0 && 'a "mask"',
    ],
    without: (layer) => ({ ...layer, border: {}, mask: [] }),
  },
  {
    names: ({ kept, base }) => [kept && '"kept" cells', base && 'a "base" of stored cells'],
    without: (layer) => patch(layer, { kept: undefined, base: undefined }),
  },
  {
    names: ({ fields = [] }) =>
      fields.map(({ shape, rim }) =>
        STRETCHED_SHAPES.includes(shape)
          ? `a field of shape "${shape}"`
          : rim && 'a field\'s "rim"',
      ),
    without: (layer) =>
      patch(layer, {
        fields: layer.fields?.map((field) =>
          patch(field, {
            shape: STRETCHED_SHAPES.includes(field.shape) ? 'noise' : field.shape,
            rim: undefined,
            towards: undefined,
            picture: undefined,
          }),
        ),
      }),
  },
  {
    names: ({ zones }) =>
      zones.map(({ id, where }) => where?.place && `the zone "${id}" of ${where.place}`),
    without: (layer) => ({ ...layer, zones: layer.zones.filter(({ where }) => !where?.place) }),
  },
  {
    names: (layer, source) => [patternsOf(source, layer)?.ground && 'patterns with a "ground"'],
    without(layer, source) {
      const patterns = patternsOf(source, layer);
      return patterns?.ground ? { ...layer, patterns: { ...patterns, ground: false } } : layer;
    },
  },
  {
    names: (layer) =>
      constraintsOf(layer).map((it) => {
        if (localityOf(it, layer)) return undefined;
        if (it.kind !== 'connect') return `"${it.kind}" (${nameConstraint(it)})`;
        return layer.movement ? '"connect" in a side view' : '"connect": "markers" ("all" works)';
      }),
    without: (layer) =>
      withConstraints(
        layer,
        constraintsOf(layer).filter((it) => localityOf(it, layer)),
      ),
  },
];

function namesOf(source: RuleSource, map: MapSpec): string[] {
  const names = (map.endless ? layersOf(map) : []).flatMap((layer) =>
    EDGE_DEMANDS.flatMap(({ names }) => names(layer, source)).filter(
      (it) => typeof it === 'string',
    ),
  );
  return [...new Set(names)];
}

/** Nothing if the map can be made. With `before`, only those that it did not have then. */
export function describeEdgeDemands(
  source: RuleSource,
  map: MapSpec,
  before?: MapSpec,
): string | undefined {
  const known = before ? namesOf(source, before) : [];
  const named = namesOf(source, map).filter((it) => !known.includes(it));
  if (named.length === 0) return undefined;
  const verb = named.length > 1 ? 'these need' : 'this needs';
  return `The map "${map.id}" is endless, but ${verb} a map with an edge: ${listed(named)}.`;
}

export function requireEndless(source: RuleSource, map: MapSpec, before?: MapSpec): void {
  const message = describeEdgeDemands(source, map, before);
  if (message) throw new InputError(message);
}

/** The piece of the map's own size at that place. Throws if there can be none. */
export function pieceAskedFor(source: RuleSource, map: MapSpec, at: Point = ORIGIN): MapSpec {
  if (!map.endless)
    throw new InputError(
      `The map "${map.id}" is not endless, so it cannot be made at ${placeOf(at)}.`,
    );
  const reach = LIMITS.endlessReach;
  if (![at.x, at.y].every((it) => Number.isInteger(it) && Math.abs(it) <= reach))
    throw new InputError(
      `A place must be two whole numbers within ${reach.toLocaleString('en')} of the origin.`,
    );
  requireEndless(source, map);
  return extentOf(map, { x: at.x, y: at.y });
}

/** Shapes that are stretched over a map become noise, and the rest is taken out. */
export function withoutEdgeDemands(source: RuleSource, map: MapSpec): MapSpec {
  return reviseLayers(map, (layer) =>
    EDGE_DEMANDS.reduce((it, { without }) => without(it, source), layer),
  );
}
