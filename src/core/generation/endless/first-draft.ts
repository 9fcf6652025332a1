/** What an endless layer holds before any block is solved, and falls back on where one fails. */
import type { Checkpoint } from '../../checkpoint';
import { compileConstraints, constraintsOf, localityOf } from '../../constraints/constraints';
import { areaAt, boundsOf, markArea, shifted, widened } from '../../document/areas';
import { EMPTY } from '../../document/maps/layout';
import { CLEARING } from '../../document/maps/pieces';
import type { Area, MapLayer } from '../../document/model';
import { NO_PASSAGE } from '../../document/tiles/passages';
import type { Variant } from '../../document/tiles/variants';
import { widestTile } from '../../document/tiles/variants';
import type { Side } from '../../grid/cell-type';
import { directionsOf, neighbourTable } from '../../grid/directions';
import { gridOf, tilingOf } from '../../grid/grids';
import { grown, intersection, overlaps } from '../../points';
import type { Rect, Size } from '../../points';
import type { Rules } from '../../rules/rules';
import { layerVariants } from '../../rules/zones';
import { BitRows } from '../../solver/bit-rows';
import type { Problem } from '../../solver/problem';
import {
  findBackground,
  PERIODS,
  repeatOver,
  sizeOfPeriod,
  unfillableSide,
} from '../blocks/background';
import type { Background } from '../blocks/background';
import { buildProblem } from '../build-problem';
import type { CompiledProblem } from '../encoding';

/** A small repeat is joined only by being dense, and each walk that it sends into a block is one more to join. */
const JOINED_PERIODS = [20, 24, 12, 10, 8, 6, 4, 2, 1];

/** In cells. */
const LARGEST_SITE = 192 * 192;

export class FirstDraft {
  /** The side of a square that no tiles of the layer can fill. Then there is no map. */
  readonly unfillable?: number;
  /** In states. */
  private readonly background?: Background;
  /** Round what the author has placed. Each is solved inside the background before any other block. */
  private readonly sites: Area;
  /** The same where that would be too large. The background is left out there. */
  private readonly clearings: Area;

  /** `sample` is a piece of `layer`, and `isGround` says that no earlier layer is walked on. */
  constructor(
    rules: Rules,
    layer: MapLayer,
    sample: MapLayer,
    isGround: boolean,
    gap: number,
    checkpoint: Checkpoint,
  ) {
    const problem = buildProblem(rules, sample, checkpoint);
    const { kernel, table } = problem;
    const mustJoin = sample.connect !== 'none' && isGround;
    // The background's first cell is the world's.
    const tiling = tilingOf(layer);
    const found = findBackground(
      { kernel, tiling, allowed: repeatable(rules, sample, problem, isGround) },
      (mustJoin ? JOINED_PERIODS : PERIODS).map((period) => sizeOfPeriod(period, tiling)),
      checkpoint,
      mustJoin
        ? (...torus) => joinedEveryWay(rules, sample, problem, ...torus, checkpoint)
        : undefined,
    );
    this.background = found && { ...found, cells: found.cells.map((it) => table.stateOf[it]) };
    if (!found) {
      const allowed = BitRows.single(table.size, table.innerSets().flat());
      this.unfillable = unfillableSide({ kernel, tiling, allowed }, checkpoint);
    }
    kernel.release();

    const places = [
      ...layer.presets,
      ...layer.seams,
      ...(sample.connect === 'none' ? [] : layer.markers),
    ];
    const areas = layer.zones.flatMap(({ subset, weights, area }) =>
      subset !== undefined || weights.some(({ weight }) => weight === 0) ? area : [],
    );
    const margin = CLEARING + widestTile(layerVariants(rules, layer));
    const groups = grouped(found ? widened([...areaAt(places), ...areas], margin) : [], gap);
    const isSmall = ({ bounds }: Group): boolean => bounds.width * bounds.height <= LARGEST_SITE;
    this.sites = groups.filter(isSmall).map(({ bounds }) => bounds);
    this.clearings = groups.flatMap((it) => (isSmall(it) ? [] : it.members));
  }

  sitesIn(rect: Rect): Rect[] {
    return this.sites.filter((it) => overlaps(it, rect));
  }

  /** Whether no block can leave a hole in the rectangle. */
  fills(rect: Rect): boolean {
    const isNear = (it: Rect): boolean => overlaps(it, rect);
    return !!this.background && !this.clearings.some(isNear) && !this.sites.some(isNear);
  }

  /** States, or EMPTY. */
  over(rect: Rect): Int32Array {
    if (!this.background) return new Int32Array(rect.width * rect.height).fill(EMPTY);
    const cells = repeatOver(this.background, rect);
    const near = this.clearings
      .filter((it) => overlaps(it, rect))
      .map((it) => intersection(it, rect)!);
    if (near.length === 0) return cells;
    const isCleared = new Uint8Array(cells.length);
    markArea(isCleared, rect, shifted(near, { x: -rect.x, y: -rect.y }), 1);
    return cells.map((state, cell) => (isCleared[cell] ? EMPTY : state));
  }
}

interface Group {
  readonly bounds: Rect;
  readonly members: Rect[];
}

/** So that the bounds of any two groups have a gap between them. */
function grouped(rects: Area, gap: number): Group[] {
  let groups: Group[] = rects.map((rect) => ({ bounds: rect, members: [rect] }));
  // A group that grows may come to touch one that the sweep has passed.
  for (let count = Infinity; groups.length < count; groups = swept(groups, gap))
    count = groups.length;
  return groups;
}

/** A sweep line from west to east, which merges each group with those that it is still crossing. */
function swept(groups: readonly Group[], gap: number): Group[] {
  const passed: Group[] = [];
  let crossed: Group[] = [];
  for (let group of groups.toSorted((a, b) => a.bounds.x - b.bounds.x)) {
    const room = grown(group.bounds, gap);
    crossed = crossed.filter((other) => {
      if (overlaps(other.bounds, room)) group = merged(other, group);
      else if (other.bounds.x + other.bounds.width <= room.x) passed.push(other);
      else return true;
    });
    crossed.push(group);
  }
  return [...passed, ...crossed];
}

/** It uses up both. */
function merged(a: Group, b: Group): Group {
  const [few, members] = [a.members, b.members].sort((one, other) => one.length - other.length);
  for (const member of few) members.push(member);
  return { bounds: boundsOf([a.bounds, b.bounds]), members };
}

/** The options that break nothing wherever they stand, and however often. */
function repeatable(
  rules: Rules,
  layer: MapLayer,
  { table }: CompiledProblem,
  isGround: boolean,
): BitRows {
  const tags = constraintsOf(layer).flatMap((it) => localityOf(it, layer)?.tags ?? []);
  const changesWalks = ({ blocks, passages }: Variant): boolean => blocks || passages.length > 0;
  const isSafe = (variant: Variant): boolean =>
    variant.on.length === 0 &&
    !variant.tags.some((tag) => tags.includes(tag)) &&
    (isGround || layer.connect === 'none' || !changesWalks(variant));
  const [outside, ...zones] = table.innerSets();
  const followed = zones
    .filter((_, at) => layer.zones[at].where)
    .map((set) => new Set(set.map((option) => table.stateOf[option])));
  return BitRows.single(
    table.size,
    outside.filter(
      (option) =>
        isSafe(rules.variants.list[table.variantOf[option]]) &&
        followed.every((states) => states.has(table.stateOf[option])),
    ),
  );
}

/** Its copies are all joined if it is joined within itself, and a walk leaves it east and south. */
function joinedEveryWay(
  rules: Rules,
  sample: MapLayer,
  { table }: CompiledProblem,
  torus: Problem,
  size: Size,
  checkpoint: Checkpoint,
): Problem {
  const leaving = (side: Side): BitRows =>
    table.those((it) =>
      rules.variants.list[it].edges[side].some(({ passage }) => passage !== NO_PASSAGE),
    );
  const map = {
    ...sample,
    ...size,
    piece: undefined,
    below: undefined,
    markers: [],
    constraints: [],
  };
  const grid = gridOf(map);
  const [east, south] = [grid.outline('east'), grid.outline('south')];
  // At the corner both walks pass one cell, and many sets of hexagons cannot turn so sharply.
  const exits = grid.lattice
    ? [east[0], south.at(-1)!]
    : [east, south].map((it) => it[it.length >> 1]);
  for (const { cell, side } of exits) torus.start.keep(cell, leaving(side));
  const neighbours = neighbourTable(grid, checkpoint);
  const constraints = compileConstraints({
    map,
    variants: rules.variants.list,
    table,
    directions: directionsOf(grid),
    allNeighbours: () => neighbours,
  });
  return { ...torus, constraints };
}
