/** The `mirror` constraint: the layer is its own mirror image. */
import { maskOf } from '../document/areas';
import type { MapLayer, Mirror } from '../document/model';
import { isInnerSide } from '../document/tiles/parts';
import { canonicalOrientation, variantName } from '../document/tiles/variants';
import type { Variant } from '../document/tiles/variants';
import type { Orientation } from '../grid/cell-type';
import { lengthOf } from '../grid/geometry';
import { NO_CELL } from '../grid/grid';
import type { Grid } from '../grid/grid';
import { gridOf, planSizeOf } from '../grid/grids';
import { nameCell } from '../grid/names';
import { orientPoint } from '../grid/square/square-cell';
import { Memo } from '../memo';
import { ORIGIN } from '../points';
import type { Point, Size } from '../points';
import { EMPTY } from '../solver/problem';
import { agreementConstraint } from '../solver/propagators/agreement';
import type { Link } from '../solver/propagators/agreement';
import type { ConstraintKind } from './constraint-kind';
import { listedConstraints } from './listed';

const WAYS = { x: 'left to right', y: 'top to bottom', both: 'both ways' };

export const MIRROR: ConstraintKind<Mirror, Mirror & { readonly cell: number }> = {
  ...listedConstraints('mirror'),

  check: (specs, { map, variants, cells }) =>
    specs.flatMap((spec) => {
      const cell = flipsOf(spec, map)
        .flatMap((flip) => {
          const { own, mirrored } = looksOf(variants, flip.turn);
          return facingPairs(map, flip).filter(([a, b]) => own[cells[a]] !== mirrored[cells[b]]);
        })
        .at(0)?.[0];
      return cell === undefined ? [] : { ...spec, cell };
    }),

  compile: (spec, { map, variants, table }) => ({
    isHeededFirst: true,
    isMetByBareMaps: true,
    ...agreementConstraint(
      flipsOf(spec, map).flatMap((flip) => {
        const { own, mirrored } = looksOf(variants, flip.turn);
        const [near, far] = [own, mirrored].map((looks) =>
          table.variantOf.map((it) => looks[it] ?? EMPTY),
        );
        return facingPairs(map, flip).map(([a, b]): Link => [
          { cell: a, values: near },
          { cell: b, values: far },
        ]);
      }),
    ),
  }),

  restrict: (spec, map, variants) =>
    flipsOf(spec, map).map((flip) => {
      const { own, mirrored } = looksOf(variants, flip.turn);
      return {
        cells: facingPairs(map, flip).flatMap(([a, b]) => (a === b ? a : [])),
        allows: (variant) => !variant || own[variant.index] === mirrored[variant.index],
      };
    }),

  cellsOf: (spec, { map }) => {
    const grid = gridOf(map);
    const isAtAxis = ([a, b]: readonly [number, number]): boolean =>
      a === b || grid.cellType.sides.some((side) => grid.neighbour(a, side)?.cell === b);
    return flipsOf(spec, map).flatMap((flip) => facingPairs(map, flip).filter(isAtAxis).flat());
  },

  noun: 'the mirror',
  name: ({ axis }) => `mirroring ${WAYS[axis]}`,
  describeAim: ({ axis }) => `is mirrored ${WAYS[axis]}`,
  describeUnmet: ({ axis, cell }, map) =>
    `must be mirrored ${WAYS[axis]}, and is not at ${nameCell(map, cell)}`,
  advice: () => 'tiles that have mirror images',
};

/** A mirror through the middle of a map. */
interface Flip {
  /** What it does to a tile. */
  readonly turn: Orientation;
  /** Within one level. */
  readonly imageOf: (place: Point) => Point;
}

function flipsOf({ axis }: Mirror, map: MapLayer): Flip[] {
  const [{ plan }, size] = [gridOf(map), planSizeOf(map)];
  return (axis === 'both' ? (['x', 'y'] as const) : [axis]).map((across) => {
    if (!plan.lattice) return staggeredFlip(plan, size, across);
    const turn = plan.cellType.symmetries[`mirror-${across}`][1];
    return { turn, imageOf: (place) => orientPoint(size, place, turn) };
  });
}

/**
 * A staggered map has a ragged edge, so the mirror swaps its first cell with the last that is in line
 * with it. Some cells along one edge are then left without an image.
 */
function staggeredFlip({ cellType, geometry }: Grid, map: Size, axis: keyof Point): Flip {
  const [other, length] = axis === 'x' ? (['y', map.width] as const) : (['x', map.height] as const);
  const first = geometry.centre(ORIGIN);
  const last = [length - 1, length - 2]
    .map((at) => geometry.centre({ ...ORIGIN, [axis]: at }))
    .find((it) => it[other] === first[other])!;
  const reflected = (point: Point, twiceMiddle: number): Point => ({
    ...point,
    [axis]: twiceMiddle - point[axis],
  });
  const turn = cellType.orientations.find((it) =>
    cellType
      .corners()
      .every(
        (from) => lengthOf({ from: cellType.orientPoint(from, it), to: reflected(from, 1) }) < 1e-6,
      ),
  )!;
  const imageOf = (place: Point): Point =>
    geometry.placeAt(reflected(geometry.centre(place), first[axis] + last[axis]));
  return { turn, imageOf };
}

/** Each pair of cells once. A masked cell asks nothing of its image. */
function facingPairs(map: MapLayer, { imageOf }: Flip): [number, number][] {
  const [{ plan, cellCount }, mask] = [gridOf(map), maskOf(map)];
  const pairs: [number, number][] = [];
  for (let cell = 0; cell < cellCount; cell++) {
    const inPlan = cell % plan.cellCount;
    const image = imageOf(plan.placeOf(inPlan));
    const far = plan.contains(image) ? cell - inPlan + plan.indexOf(image) : NO_CELL;
    if (cell <= far && !mask?.[cell] && !mask?.[far]) pairs.push([cell, far]);
  }
  return pairs;
}

/** By variant. One variant mirrors another if its `own` is the other's `mirrored`. */
interface Looks {
  readonly own: readonly number[];
  readonly mirrored: readonly number[];
}

const knownLooks = new Memo<readonly Variant[], Looks>(2);

function looksOf(variants: readonly Variant[], flip: Orientation): Looks {
  return knownLooks.of(variants, [flip], () => {
    const numbers = new Map<string, number>();
    const numberOf = (look: string): number =>
      numbers.get(look) ?? numbers.set(look, numbers.size).size - 1;
    const looks = variants.map((variant) => describeLooks(variant, flip).map(numberOf));
    return { own: looks.map(([own]) => own), mirrored: looks.map(([, mirrored]) => mirrored) };
  });
}

/**
 * A tile that can be flipped is mirrored by its flipped self. One that cannot goes by its sockets: it is
 * its own image if they are symmetric, and else any tile with its tags and the mirrored sockets is.
 */
function describeLooks(variant: Variant, flip: Orientation): [string, string] {
  const { cellType, tileId, orientation, shape, part, tags, blocks } = variant;
  const offset =
    part && part.footprint.turned(flip).offsetOf(part.footprint.turnedCell(part.offset, flip));
  const flipped = canonicalOrientation(cellType, shape, cellType.compose(orientation, flip));
  if (flipped !== undefined) return [variant.name, variantName(tileId, flipped, offset)];
  const sockets = cellType.bySide((side) =>
    isInnerSide(variant, side) ? [] : variant.edges[side].map(({ socket }) => socket),
  );
  const [own, mirrored] = [
    [sockets, part?.footprint.offsetOf(part.offset)] as const,
    [cellType.orientEdges(sockets, flip), offset] as const,
  ].map(([edges, at]) =>
    JSON.stringify([
      cellType.sides.map((it) => edges[it]),
      tags,
      blocks,
      part && [tileId, at?.x, at?.y, at?.z],
    ]),
  );
  return own === mirrored ? [variant.name, variant.name] : [own, mirrored];
}
