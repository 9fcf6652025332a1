/** Edges that nothing fits, and tiles that can never be inside a map, grouped by root cause. */
import { groupsOf } from '../../collections';
import { allLayers } from '../../document/layers';
import type { MapLayer } from '../../document/model';
import { isInnerSide } from '../../document/tiles/parts';
import { labelOf } from '../../document/tiles/variant-labels';
import type { Variant } from '../../document/tiles/variants';
import type { Side } from '../../grid/cell-type';
import { UP } from '../../grid/cube/cube-cell';
import { edgeOf, matchingSockets, sideBetween } from '../../rules/gaps';
import { weightsByZone } from '../../rules/zones';
import { placeOfVariant, placesOfTiles } from '../diagnostic';
import type { Diagnostic } from '../diagnostic';
import type { Fix } from '../fixes';
import { describeEdge, edgesOn, quoted } from '../phrases';
import { drawnSide, nameDrawnSides } from './context';
import type { CheckContext } from './context';
import { presetVariantsOf, rowOf } from './variant-sets';
import { Viability } from './viability';

/** An edge, or the corner at its clockwise end, that rules a variant out by itself. */
interface RootCause {
  readonly variant: Variant;
  readonly side: Side;
  readonly reason: 'unmarked' | 'unmatched' | 'banned' | 'corner';
}

/** With more tiles than this that have no socket, beside others that make maps, they are told as one. */
const MOST_BARE_TILES = 8;

export function findUnfitEdges(context: CheckContext): Diagnostic[] {
  const { variants, tileset } = context;
  const viability = new Viability(context, allLayers(tileset), [...variants.keys()]);
  const dependentsByRoot = new Map<number, Variant[]>();
  const roots: RootCause[] = [];
  for (const variant of variants) {
    context.checkpoint();
    // It only holds the picture of some objects.
    if (variant.weight === 0 && context.tileOf(variant).object) continue;
    const cause = viability.causes.get(variant.index);
    if (cause?.kind === 'corner') roots.push({ variant, side: cause.side, reason: 'corner' });
    if (cause?.kind === 'edges')
      roots.push(...cause.sides.map((it) => rootAt(context, variant, it)));
    if (cause?.kind !== 'indirect') continue;
    if (!dependentsByRoot.has(cause.root)) dependentsByRoot.set(cause.root, []);
    dependentsByRoot.get(cause.root)!.push(variant);
  }

  const groups = groupsOf(roots, ({ variant, side, reason }) => {
    const drawnEdge = context.tileOf(variant).edges[drawnSide(variant, side)];
    return JSON.stringify([variant.tileId, reason, reason === 'unmatched' && drawnEdge]);
  });
  const isBare = ([{ variant, reason }]: readonly RootCause[]): boolean =>
    reason === 'unmarked' &&
    context.cellType
      .allSegments(context.tileOf(variant).edges)
      .every((socket) => socket === null) &&
    context.variantsOf(variant.tileId).every(({ index }) => viability.causes.has(index));
  const bare = groups.filter(isBare).map(([{ variant }]) => variant.tileId);
  const areLeftOver = bare.length > MOST_BARE_TILES && viability.causes.size < variants.length;
  return [
    ...(areLeftOver ? [leftOverTiles(bare)] : []),
    ...groups.flatMap((group) => {
      if (areLeftOver && isBare(group)) return [];
      const dependents = group.flatMap(({ variant }) => dependentsByRoot.get(variant.index) ?? []);
      return diagnose(context, viability, group, dependents);
    }),
    ...uncovered(context, viability),
    ...context.socketLayers.flatMap((map) => strandedIn(context, viability, map)),
  ];
}

/** Modules that only an open top of the map lets stand. */
function uncovered(context: CheckContext, viability: Viability): Diagnostic[] {
  const open = context.socketLayers.filter((it) => (it.levels ?? 1) > 1 && !it.border[UP]);
  const isUncovered = ({ index }: Variant): boolean =>
    !viability.causes.has(index) && !rowOf(context.neighbours[UP], index).some(Boolean);
  const ids = [...context.tilesIn(open)].filter((id) => context.variantsOf(id).some(isUncovered));
  if (ids.length === 0) return [];
  return [
    {
      kind: 'unfit-edge',
      severity: 'note',
      message: `Nothing fits on top of ${quoted(...ids)}.`,
      advice: `So ${ids.length > 1 ? 'they stand' : 'it stands'} only on the highest level.`,
      places: placesOfTiles(ids, 'sockets').map((place) => ({ ...place, sides: [UP] })),
      fixes: [],
      identity: { detail: 'uncovered' },
    },
  ];
}

function leftOverTiles(ids: readonly string[]): Diagnostic {
  return {
    kind: 'unfit-edge',
    severity: 'warning',
    message: `${quoted(...ids)} have no sockets, so no map uses them.`,
    advice: 'Mark their edges, or scatter those that are props. The rest may stay as they are.',
    places: placesOfTiles(ids, 'sockets'),
    fixes: [],
  };
}

function rootAt(context: CheckContext, variant: Variant, side: Side): RootCause {
  if (bannedNeighbour(context, variant, side)) return { variant, side, reason: 'banned' };
  const isUnmarked = edgeOf(variant, side).includes(null);
  return { variant, side, reason: isUnmarked ? 'unmarked' : 'unmatched' };
}

function bannedNeighbour(
  { rules }: CheckContext,
  variant: Variant,
  side: Side,
): Variant | undefined {
  return [...(rules.exceptionsOf(variant, side)?.keys() ?? [])].find((far) =>
    rules.fitsBySockets(variant, side, far),
  );
}

function diagnose(
  context: CheckContext,
  viability: Viability,
  roots: readonly RootCause[],
  dependents: readonly Variant[],
): Diagnostic[] {
  const [{ variant, reason }] = roots;
  const own = context.variantsOf(variant.tileId);
  const isLost = (id: string): boolean =>
    context.variantsOf(id).every(({ index }) => viability.causes.has(index));
  const lost = [...new Set(dependents.map(({ tileId }) => tileId))].filter(
    (id) => id !== variant.tileId && isLost(id),
  );
  // A tile that is made for the north border is not wrong for being of no use on the east one.
  const servesBorder = roots.every((root) =>
    own.some(({ index, orientation }) =>
      viability.servesBorder(
        index,
        context.cellType.orientSide(drawnSide(root.variant, root.side), orientation),
      ),
    ),
  );
  const isWanted = (id: string): boolean => context.variantsOf(id)[0].weight > 0;
  const isSelfLost = isLost(variant.tileId);
  const failsTile = (isSelfLost && isWanted(variant.tileId)) || lost.some(isWanted);

  const alike = roots.filter((root) => root.variant.orientation === variant.orientation);
  const sides = context.cellType.sides.filter((side) => alike.some((root) => root.side === side));
  const { tileId } = variant;
  const name = quoted(isSelfLost ? context.nameOf(variant) : labelOf(variant));
  const place = placeOfVariant(variant, reason === 'banned' ? 'rules' : 'sockets', sides);
  const outcome = isSelfLost ? 'It can never stand' : 'Laid this way, it can never stand';
  // The level had it only where its edge cut it off.
  const isCutOff = context.learnedTiles.has(tileId) && reason === 'unmatched';
  const severity = failsTile ? 'error' : servesBorder ? 'note' : 'warning';
  const areAdjacent = sideBetween(context.cellType, sides[0], context.cellType.nextSide(sides[0]));
  const cause: Diagnostic = {
    kind: reason === 'corner' ? 'never-inside' : 'unfit-edge',
    severity: isCutOff ? 'note' : severity,
    message: describe(roots[0], name, sides),
    advice:
      reason === 'corner'
        ? `It has neighbours on both sides, but ${areAdjacent ? 'no two of them fit each other' : 'no tile fits beside both of them'}.`
        : `${outcome} inside a map${lost.length > 0 ? `, and nor can ${quoted(...lost)}` : ''}.`,
    places: [
      reason === 'corner'
        ? { ...place, sides: [sides[0], context.cellType.nextSide(sides[0])] }
        : place,
    ],
    fixes: fixesFor(context, roots),
    identity: {
      sockets:
        reason === 'unmatched'
          ? [...new Set(edgeOf(variant, roots[0].side))].filter((it) => it !== null)
          : [],
      detail: `${reason} ${nameDrawnSides(roots)}`,
    },
  };
  if (lost.length === 0) return [cause];
  const consequence: Diagnostic = {
    kind: 'never-inside',
    severity: 'warning',
    message: `${quoted(...lost)} can never stand inside a map, because ${name} cannot.`,
    advice: cause.message,
    places: placesOfTiles(lost, 'rules'),
    fixes: [],
    identity: { others: [tileId] },
  };
  // A variant with two bad edges has two diagnostics, and its consequences are told once.
  const first = viability.causes.get(variant.index)!;
  return first.kind === 'edges' && first.sides[0] !== roots[0].side
    ? [cause]
    : [cause, consequence];
}

function describe(
  { variant, side, reason }: RootCause,
  name: string,
  sides: readonly Side[],
): string {
  const edges = `${edgesOn(sides, variant.cellType)} of ${name}`;
  switch (reason) {
    case 'unmarked':
      return `Nothing fits the ${edges}, which ${sides.length > 1 ? 'are' : 'is'} unmarked.`;
    case 'unmatched':
      return `Nothing fits the ${edges} (${variant.cellType.isSolid ? describeEdge(variant, side) : edgeOf(variant, side).join(', ')}).`;
    case 'banned':
      return `Every tile that fits the ${edges} is banned there.`;
    case 'corner':
      return `${name} can never stand inside a map: no tile fits at its ${variant.cellType.cornerName(side)} corner.`;
  }
}

function fixesFor(context: CheckContext, roots: readonly RootCause[]): Fix[] {
  const { cellType, variants, neighbours, tileset } = context;
  const [{ variant, side, reason }] = roots;
  if (reason === 'banned') {
    const pairs = roots.map(({ variant, side }) => {
      const to = bannedNeighbour(context, variant, side)!.name;
      return { from: variant.name, side, to, exact: false };
    });
    return [{ kind: 'lift-bans', pairs }];
  }
  const { orientations } = context.tileOf(variant);
  if (reason === 'corner') {
    const surroundings = roots.map(({ variant, side }) => {
      const next = cellType.nextSide(side);
      const [first, second] = [side, next].map(
        (it) => variants[neighbours[it].members(variant.index)[0]].name,
      );
      // Among hexagons the new tile is the second neighbour, and among squares the one across.
      const between = sideBetween(cellType, next, side);
      return between
        ? { [cellType.opposite(next)]: variant.name, [between]: first }
        : { [cellType.opposite(next)]: first, [cellType.opposite(side)]: second };
    });
    const isLoose = (side: Side, name: string): boolean =>
      !isInnerSide(context.rules.variants.named(name)[0], cellType.opposite(side));
    return surroundings.every((it) =>
      Object.entries(it).every(([side, name]) => isLoose(side, name)),
    )
      ? [{ kind: 'make-tile', surroundings, orientations }]
      : [];
  }
  if (matchingSockets(tileset.sockets, edgeOf(variant, side)).includes(null)) return [];
  const surroundings = roots.map(({ variant, side }) => ({
    [cellType.opposite(side)]: variant.name,
  }));
  return [{ kind: 'make-tile', surroundings, orientations }];
}

/** Tiles that are on in a map and sound in the whole set, but need one that the map never places. */
function strandedIn(context: CheckContext, whole: Viability, map: MapLayer): Diagnostic[] {
  const { rules, variants } = context;
  const zoneWeights = weightsByZone(rules, map);
  const isFree = ({ index }: Variant): boolean => zoneWeights.some((weights) => weights[index] > 0);
  const preset = presetVariantsOf(rules, map);
  const present = variants.filter((it) => isFree(it) || preset.has(it.index)).map((it) => it.index);
  if (present.length === variants.length) return [];

  const { causes } = new Viability(context, allLayers(context.tileset), present);
  const stranded = context.tileset.tiles
    .map(({ id }) => context.variantsOf(id))
    .filter((own) => own.every(({ index }) => causes.has(index)) && isFree(own[0]))
    .filter((own) => own.some(({ index }) => !whole.causes.has(index)));
  if (stranded.length === 0) return [];

  const { index } = stranded[0].find((variant) => !whole.causes.has(variant.index))!;
  const cause = causes.get(index)!;
  const root = cause.kind === 'indirect' ? cause.root : index;
  const rootCause = causes.get(root)!;
  const sides = context.cellType.sides.filter(
    (side) => rootCause.kind === 'edges' && rootCause.sides.includes(side),
  );
  const where = sides.length > 0 ? `the ${edgesOn(sides, context.cellType)}` : 'a corner';
  const ids = stranded.map(([{ tileId }]) => tileId);
  return [
    {
      kind: 'never-inside',
      severity: 'warning',
      message: `${quoted(...ids)} can never stand inside ${context.nameOfLayer(map)}.`,
      advice: `All that fits ${where} of ${quoted(context.nameOf(variants[root]))} is switched off there, or weighs 0.`,
      places: [
        placeOfVariant(variants[root], 'rules', sides),
        ...placesOfTiles(ids, 'rules'),
        context.placeOfLayer(map),
      ],
      fixes: [],
      identity: { tiles: ids },
    },
  ];
}
