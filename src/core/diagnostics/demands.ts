/** The things that an author asks of a map, each of which can be blamed and left out. */
import {
  constraintsOf,
  isConstraint,
  nameConstraint,
  withConstraints,
} from '../constraints/constraints';
import type { MapConstraint } from '../constraints/constraints';
import { withoutStoredCells } from '../document/maps/choose-map';
import { borderSockets, nameCorner, presetVariants } from '../document/maps/presets';
import type { MapLayer, Marker, Preset, SeamPreset } from '../document/model';
import { withBorder, withoutMarkers, withoutPresets } from '../edits/maps/maps';
import type { BorderName, GridShape } from '../grid/grid';
import { cellTypeOf } from '../grid/grids';
import { nameCell, nameRelation, nameSide } from '../grid/names';
import { indexAt, samePoint } from '../points';
import type { Point } from '../points';
import type { Rules } from '../rules/rules';
import { namePreset } from '../rules/terms';
import type { Terms } from '../rules/terms';
import { tileModelOf } from '../rules/tile-model';
import { weightsByZone, zoneIndexByCell } from '../rules/zones';
import { allMarkers } from '../walks/markers';

export type Demand =
  | { readonly kind: 'preset'; readonly preset: Preset }
  | { readonly kind: 'seam'; readonly seam: SeamPreset }
  | { readonly kind: 'border'; readonly side: BorderName; readonly socket: string }
  | { readonly kind: 'marker'; readonly marker: Marker }
  /** Here `connect` is only that nothing walkable lies apart. Markers are demands of their own. */
  | MapConstraint
  /** That the examples' bottom stays at the bottom. It is the tileset's demand, not the map's. */
  | { readonly kind: 'ground' };

export type MapDemand = Exclude<Demand, { kind: 'ground' }>;

export function demandsOf(rules: Rules, map: MapLayer): Demand[] {
  const { patterns } = tileModelOf(rules, map);
  const markers = map.connect === 'none' ? [] : map.markers;
  return [
    ...map.presets.map((preset) => ({ kind: 'preset', preset }) as const),
    ...map.seams.map((seam) => ({ kind: 'seam', seam }) as const),
    ...markers.map((marker) => ({ kind: 'marker', marker }) as const),
    ...borderSockets(map).map(
      ({ border, socket }) => ({ kind: 'border', side: border, socket }) as const,
    ),
    ...constraintsOf(withoutMarkerWalk(map)),
    ...(patterns?.settings.ground ? [{ kind: 'ground' } as const] : []),
  ];
}

export function withoutMarkerWalk(map: MapLayer): MapLayer {
  return map.connect === 'markers' ? { ...map, connect: 'none' } : map;
}

/** The map with only these constraints. Markers that had to be joined still must be. */
function keeping(map: MapLayer, kept: readonly MapConstraint[]): MapLayer {
  const rest = withConstraints(map, kept);
  const joinsMarkers = map.connect !== 'none' && rest.connect !== 'all';
  return joinsMarkers
    ? { ...rest, connect: allMarkers(rest).length > 0 ? 'markers' : 'none' }
    : rest;
}

export function ofKind<Kind extends Demand['kind']>(
  demands: readonly Demand[],
  kind: Kind,
): Extract<Demand, { kind: Kind }>[] {
  return demands.filter((it): it is Extract<Demand, { kind: Kind }> => it.kind === kind);
}

/** Whether it is a demand on the map as a whole, and not on the edges at some place. */
export function isGlobal(demand: Demand): boolean {
  return demand.kind === 'marker' || isConstraint(demand);
}

export function cellOf(demand: Demand): Point | undefined {
  if (demand.kind === 'preset') return demand.preset;
  if (demand.kind === 'seam') return demand.seam;
  return demand.kind === 'marker' ? demand.marker : undefined;
}

/** Gives the map with only some of its demands. Fewer demands never allow fewer maps. */
export function demandPicker(rules: Rules, map: MapLayer): (kept: readonly Demand[]) => MapLayer {
  const permits = permitsOf(rules, map);
  return (kept) => {
    const presets = new Set(ofKind(kept, 'preset').map(({ preset }) => preset));
    // Markers that need not be joined are no demands, but a route or a lock still goes by them.
    const markers =
      map.connect === 'none' ? map.markers : ofKind(kept, 'marker').map(({ marker }) => marker);
    return {
      ...keeping({ ...withoutStoredCells(map), markers }, kept.filter(isConstraint)),
      // Any order proves the same, and this one seldom gets stuck.
      order: 'entropy',
      presets: map.presets.flatMap((it) => (presets.has(it) ? it : (permits.get(it) ?? []))),
      seams: ofKind(kept, 'seam').map(({ seam }) => seam),
      border: Object.fromEntries(ofKind(kept, 'border').map(({ side, socket }) => [side, socket])),
    };
  };
}

/**
 * A preset also admits a tile that is off, or illegal seams, which the rest of the map may need.
 * So a preset that is
 * left out is replaced by a permit: a preset of its own tiles and all that the cell allows anyway.
 */
function permitsOf(rules: Rules, map: MapLayer): Map<Preset, Preset> {
  const [grounds, weights] = [zoneIndexByCell(map), weightsByZone(rules, map)];
  const onByZone = weights.map((ground) => [
    ...new Set(
      rules.variants.list.flatMap(({ index, tileId }) => (ground[index] > 0 ? tileId : [])),
    ),
  ]);
  const permits = new Map<Preset, Preset>();
  for (const preset of map.presets) {
    const ground = grounds?.[indexAt(map, preset)] ?? 0;
    const isOff = (variant: number): boolean => weights[ground][variant] === 0;
    if (preset.exempt || presetVariants(rules.variants, preset).some(isOff)) {
      permits.set(preset, { ...preset, tiles: [...preset.tiles, ...onByZone[ground]] });
    }
  }
  return permits;
}

/** Removes a demand. It compares by value, since the demand may be a copy from another process. */
export function withoutDemand(map: MapLayer, demand: MapDemand): MapLayer {
  switch (demand.kind) {
    case 'preset':
      return withoutPresets(map, [demand.preset]);
    case 'marker':
      return withoutMarkers(map, [demand.marker]);
    case 'border':
      return withBorder(map, [demand.side]);
    case 'seam': {
      const { seam } = demand;
      const seams = map.seams.filter(
        (it) => !samePoint(it, seam) || it.side !== seam.side || it.corner !== seam.corner,
      );
      return { ...map, seams };
    }
    default:
      return withConstraintReplaced(map, demand);
  }
}

/** By value, too. Without another in its place, it is removed. */
export function withConstraintReplaced(
  map: MapLayer,
  old: MapConstraint,
  next?: MapConstraint,
): MapLayer {
  const isOld = (it: MapConstraint): boolean => nameConstraint(it) === nameConstraint(old);
  const all = constraintsOf(map);
  return all.some(isOld)
    ? keeping(
        map,
        all.flatMap((it) => (isOld(it) ? (next ?? []) : it)),
      )
    : map;
}

export function describeDemand(demand: Demand, terms: Terms, map: GridShape): string {
  switch (demand.kind) {
    case 'preset':
      return `${namePreset(demand.preset, terms)} at ${nameCell(map, demand.preset)}`;
    case 'marker':
      return `the ${demand.marker.kind} at ${nameCell(map, demand.marker)}`;
    case 'border':
      return `the ${demand.socket} border on the ${nameSide(demand.side)}`;
    case 'seam':
      if (demand.seam.corner)
        return `the ${demand.seam.socket} corner ${nameCorner(cellTypeOf(map), demand.seam.side)} of ${nameCell(map, demand.seam)}`;
      return `the ${demand.seam.socket} seam ${nameRelation(demand.seam.side)} ${nameCell(map, demand.seam)}`;
    case 'ground':
      return 'the ground at the bottom';
    default:
      return nameConstraint(demand);
  }
}
