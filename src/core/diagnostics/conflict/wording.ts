/** Puts a conflict into words, with the author's names for tiles and sockets. */
import { describeConstraints } from '../../constraints/constraints';
import { maskOf } from '../../document/areas';
import { presetVariants } from '../../document/maps/presets';
import type { MapLayer, RuleSource } from '../../document/model';
import { printCorners } from '../../document/tiles/corners';
import { isCounted, switchesOf } from '../../document/tiles/tile-filters';
import { labelOf, labelOfName } from '../../document/tiles/variant-labels';
import type { Variant } from '../../document/tiles/variants';
import type { Side } from '../../grid/cell-type';
import { isCap, UP } from '../../grid/cube/cube-cell';
import { gridOf } from '../../grid/grids';
import { nameCell, nameSide, nameSize } from '../../grid/names';
import { samePoint } from '../../points';
import { missingCorners } from '../../rules/corner-gaps';
import { fillsGap, regardlessOfBans, soleSocket, variantsOn } from '../../rules/gaps';
import type { Gap } from '../../rules/gaps';
import type { Pair } from '../../rules/pairs';
import type { Rules } from '../../rules/rules';
import { namePreset, termsOf } from '../../rules/terms';
import type { Terms } from '../../rules/terms';
import { tileModelOf } from '../../rules/tile-model';
import { layerVariants, weightsByZone } from '../../rules/zones';
import { counted, listed, uncapitalised } from '../../words';
import { describeDemand, isGlobal, ofKind, withoutMarkerWalk } from '../demands';
import type { Demand } from '../demands';
import { describeFix } from '../fixes';
import type { Fix } from '../fixes';
import { limitsAt } from '../map/cell-options';
import { describeMissingPatterns } from '../map/missing-patterns';
import { describeEdge, describeSockets, isUnmarked } from '../phrases';
import type { Conflict } from './conflict';

const MAX_NAMED = 5;

/** The first sentence of an explanation. `gap` is a tile that is known to help. */
export function describeConflict(
  rules: Rules,
  { demands, reduced }: Conflict,
  { pair, gap }: { pair?: Pair; gap?: Gap },
): string {
  const { terms } = tileModelOf(rules, reduced);
  const lack = describeMissingPatterns(rules, reduced);
  if (lack) return `No map exists: ${lack}`;
  const placed = demands.filter((demand) => !isGlobal(demand));
  const tile = gap && `a tile ${describeGap(rules, reduced, gap)}`;
  const unwalkable = describeUnwalkable(rules, reduced, demands);
  if (unwalkable) return `No map exists: ${unwalkable}.`;
  const missing = missingCorners(rules, reduced);
  if (missing) {
    const [cell, corners] = [nameCell(reduced, missing.at), printCorners(missing.corners)];
    return `No map exists: the blocks round ${cell} take a tile with the corners “${corners}”, and there is none.`;
  }
  if (placed.length < demands.length) {
    const given = placed.length > 0 ? `, given ${named(placed, terms, reduced)}` : '';
    const cure = tile ? ` It takes ${tile}.` : '';
    return `No map exists that ${describeAims(reduced, demands, terms)}${given}.${describeRoom(reduced)}${cure}`;
  }
  if (demands.length === 0) {
    const shape = `${nameSize(reduced)} map${reduced.wrap === 'none' ? '' : ' that wraps'}`;
    const cause = gridOf(reduced).plan.rows
      ? ''
      : ' At some corners of a mesh, three or five quads meet.';
    return `No map exists: the ${terms.piece}s cannot fill a ${shape}.${cause}${tile ? ` They need ${tile}.` : ''}`;
  }
  const [who, isOne] = [named(demands, terms, reduced), demands.length === 1];
  if (pair)
    return `No map exists: ${who} cannot lie ${isCap(pair.side) ? 'one on the other' : 'side by side'}. ${describeClash(rules, pair)}.`;
  if (gap) {
    return `No map exists: ${who} ${isOne ? 'needs' : 'need'} ${tile}.${describeBan(rules, reduced, gap)}`;
  }
  return isOne
    ? `No map exists: the ${terms.piece}s cannot be laid to fit ${who}.`
    : `No map exists: ${who} cannot stand together.${terms.tile === 'tile' ? describeMisfit(rules, reduced, demands) : ''}`;
}

/** What stands in the way of a tile that the author would like in some cell. */
export function describeObstacles(demands: readonly Demand[], terms: Terms, map: MapLayer): string {
  if (demands.length === 0)
    return `The ${terms.piece === 'tile' ? 'other tiles' : 'patterns'} cannot fill the map round it.`;
  return `It is kept out by ${named(demands, terms, map)}${demands.length > 1 ? ' together' : ''}.`;
}

/** Such as "with water on its west and grass on its east". Told briefly, it leaves out the plain sides that make no difference. */
export function describeGap(
  rules: Rules,
  map: MapLayer,
  gap: Gap,
  told: 'briefly' | 'fully' = 'briefly',
): string {
  const on = variantsOn(rules, map);
  const isLacking = (sides: readonly Side[], by: 'sockets' | 'rules'): boolean => {
    const whole = by === 'rules' ? gap : regardlessOfBans(gap);
    const part = Object.fromEntries(sides.map((side) => [side, whole[side]])) as Gap;
    return sides.length > 0 && !on.some((variant) => fillsGap(rules, variant, part));
  };
  const all = Object.keys(gap).filter((side) => gap[side]);
  const isMarked = all.every((side) => !gap[side]!.edge.includes(null));
  const hasNeighbours = all.some((side) => gap[side]!.neighbour !== undefined);
  const by = !hasNeighbours || (isMarked && isLacking(all, 'sockets')) ? 'sockets' : 'rules';
  const telling = all.reduceRight((kept, side) => {
    const others = kept.filter((other) => other !== side);
    const { edge, neighbour } = gap[side]!;
    const isPlain = soleSocket(edge) !== undefined || neighbour === undefined;
    return told === 'briefly' && isPlain && isLacking(others, by) ? others : kept;
  }, all);

  const sidesByName = new Map<string, Side[]>();
  // Clockwise from the left.
  const readingOrder = rules.cellType.sides.map((side) => rules.cellType.nextSide(side, -1));
  for (const side of readingOrder.filter((it) => telling.includes(it))) {
    const { edge, neighbour } = gap[side]!;
    const name =
      by === 'rules' && neighbour !== undefined
        ? labelOfName(rules.source, neighbour)
        : describeSockets(rules.cellType, side, edge);
    sidesByName.set(name, [...(sidesByName.get(name) ?? []), side]);
  }
  const parts = [...sidesByName].map(
    ([name, sides]) => `${name} on its ${listed(sides.map(nameSide))}`,
  );
  const isCompound = parts.length > 1 && parts.length < telling.length;
  const needs = isCompound
    ? `${parts.slice(0, -1).join(', ')}, and ${parts.at(-1)}`
    : listed(parts);
  return `${by === 'rules' ? 'that may have' : 'with'} ${needs}`;
}

/** Of tiles that would end a conflict on a mesh if they could turn. */
export function describeUpright(ids: readonly string[]): string {
  return `Each quad of a mesh has its own north, and ${abridged(ids)} cannot turn.`;
}

/** Why tiles that would help are not used. */
export function describeOff(source: RuleSource, map: MapLayer, ids: readonly string[]): string {
  const { tile } = termsOf(source);
  if (ids.length === 1)
    return `The ${tile} ${ids[0]} would do, but it ${whyOff(source, map, ids[0])}.`;
  const reasons = ids.map((id) => `${id} ${whyOff(source, map, id)}`);
  return `Some ${tile}s would do, but ${abridged(reasons)}.`;
}

/** Of the counts that ask for tiles which the solver may place nowhere. */
export function describeUncountable(rules: Rules, map: MapLayer): string | undefined {
  const weights = weightsByZone(rules, map);
  const ids = map.counts.flatMap((count) => {
    const wanted = count.min ? rules.variants.list.filter((it) => isCounted(count, it)) : [];
    const isPlaceable = wanted.some(({ index }) => weights.some((zone) => zone[index] > 0));
    return isPlaceable ? [] : wanted.map(({ tileId }) => tileId);
  });
  const reasons = [...new Set(ids)].map((id) => `${id} ${whyOff(rules.source, map, id)}`);
  return reasons.length > 0
    ? `Only presets can meet the count, since ${abridged(reasons)}.`
    : undefined;
}

function whyOff(source: RuleSource, map: MapLayer, id: string): string {
  const isOffIn = (subset?: string): boolean => !switchesOf(source, { subset })(id);
  if (isOffIn(map.subset)) return `is off in the subset "${map.subset}"`;
  const zone = map.zones.find(
    ({ subset, weights }) =>
      isOffIn(subset) || weights.some(({ tile, weight }) => tile === id && weight === 0),
  );
  return zone ? `is off in the zone "${zone.id}"` : 'has weight 0';
}

/** Changes that were tried, and did away with the conflict. */
export function describeHelpful(helpful: readonly Fix[]): string {
  const steps = helpful.map((fix) => uncapitalised(describeFix(fix).label));
  return `It helps to ${steps.join(', or ')}.`;
}

function named(demands: readonly Demand[], terms: Terms, map: MapLayer): string {
  const describe = (demand: Demand): string => describeDemand(demand, terms, map);
  const borders = ofKind(demands, 'border');
  const areAlike =
    borders.length > 1 && borders.every(({ socket }) => socket === borders[0].socket);
  if (!areAlike) return abridged(demands.map(describe));
  const others = demands.filter(({ kind }) => kind !== 'border').map(describe);
  const sides = listed(borders.map(({ side }) => nameSide(side)));
  return abridged([...others, `the ${borders[0].socket} borders on the ${sides}`]);
}

function abridged(names: readonly string[]): string {
  if (names.length <= MAX_NAMED) return listed(names);
  return listed([...names.slice(0, MAX_NAMED - 1), counted(names.length - MAX_NAMED + 1, 'other')]);
}

function describeAims(reduced: MapLayer, demands: readonly Demand[], terms: Terms): string {
  const markers = ofKind(demands, 'marker');
  const walk = `${markers.length > 1 ? 'joins' : `has a walkable ${terms.tile} under`} ${named(markers, terms, reduced)}`;
  const rest = describeConstraints(withoutMarkerWalk(reduced));
  return listed([...(markers.length > 0 ? [walk] : []), ...(rest ? [rest] : [])]);
}

function describeUnwalkable(
  rules: Rules,
  reduced: MapLayer,
  demands: readonly Demand[],
): string | undefined {
  const { variants, source } = rules;
  const [demand] = ofKind(demands, 'marker');
  if (!demand) return undefined;
  const terms = termsOf(source);
  const who = describeDemand(demand, terms, reduced);
  const isWalkable = (index: number): boolean => variants.list[index].passages.length > 0;
  if (![...variants.list.keys()].some(isWalkable)) {
    return `${who} must stand on a walkable ${terms.tile}, and the tileset has none`;
  }
  const grid = gridOf(reduced);
  const levelOf = ({ marker }: typeof demand): number => grid.levelOf(marker);
  const other = ofKind(demands, 'marker').find((it) => levelOf(it) !== levelOf(demand));
  if (other && !layerVariants(rules, reduced).some(climbs)) {
    return `${who} and ${describeDemand(other, terms, reduced)} are on different levels, and no tile is a stair. A stair has a walkable patch on its top, or is two levels high`;
  }
  const preset = reduced.presets.find((it) => samePoint(it, demand.marker));
  const isBlamed = ofKind(demands, 'preset').some((it) => it.preset === preset);
  return preset && isBlamed && !presetVariants(variants, preset).some(isWalkable)
    ? `${who} stands on ${namePreset(preset, terms)}, which cannot be walked on`
    : undefined;
}

function climbs({ edges, passages }: Variant): boolean {
  return edges[UP].some(({ passage }) => passages.includes(passage));
}

function describeRoom(map: MapLayer): string {
  const cells = map.width * map.height - (maskOf(map)?.reduce((sum, it) => sum + it, 0) ?? 0);
  if (map.counts.every(({ min = 0 }) => min <= cells)) return '';
  return ` The ${map.mask.length > 0 ? 'mask leaves' : 'map has'} only ${counted(cells, 'cell')}.`;
}

/** The tile may be in the set already, and only a rule keep it from its place. */
function describeBan(rules: Rules, map: MapLayer, gap: Gap): string {
  const edges = regardlessOfBans(gap);
  const banned = variantsOn(rules, map).find(
    (variant) => fillsGap(rules, variant, edges) && !fillsGap(rules, variant, gap),
  );
  return banned ? ` The edges of ${labelOf(banned)} fit, but a rule bans it there.` : '';
}

/** If a lone preset of one variant touches a border or a painted seam that it does not fit. */
function describeMisfit(rules: Rules, reduced: MapLayer, demands: readonly Demand[]): string {
  const presets = ofKind(demands, 'preset').map(({ preset }) => preset);
  const indices = presets.flatMap((preset) => presetVariants(rules.variants, preset));
  if (indices.length !== 1) return '';
  const variant = rules.variants.list[indices[0]];
  for (const side of rules.cellType.sides) {
    const { border, painted } = limitsAt(reduced, { ...presets[0], side });
    const isOff = border !== undefined && !rules.fitsBorder(variant, side, border);
    const socket = isOff ? border : painted.find((it) => !rules.carries(variant, side, it));
    if (socket) return ` At their seam, ${describeEdge(variant, side)} meets ${socket}.`;
  }
  return '';
}

function describeClash(rules: Rules, pair: Pair): string {
  const { from, side, to, facing = rules.cellType.opposite(side) } = pair;
  if (rules.verdict(from, side, to, facing) === 'banned') return 'A rule bans the pair';
  if (isUnmarked(from, side) && isUnmarked(to, facing)) return 'No rule allows the pair';
  if (!rules.cellType.isSolid)
    return `At their seam, ${describeEdge(from, side)} meets ${describeEdge(to, facing)}`;
  // Whole faces are long to read, and most of their patches fit.
  const misfits = rules.cellType
    .touching(side, from.edges[side], to.edges[facing])
    .filter(([near, far]) => !rules.socketsFit(near.socket, far.socket))
    .map((patches) => patches.map(({ socket }) => socket ?? 'no socket').join(' meets '));
  return `At their seam, ${abridged([...new Set(misfits)])}`;
}
