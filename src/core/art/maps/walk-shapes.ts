/** Small pictures of where a variant can be walked, for the reachability overlay. */
import { EMPTY } from '../../document/maps/layout';
import type { MapLayer } from '../../document/model';
import type { Variant } from '../../document/tiles/variants';
import { DOWN, isCap, UP } from '../../grid/cube/cube-cell';
import { channels, CLEAR, fromHex, rgba } from '../../pixels/color';
import type { Color } from '../../pixels/color';
import { rasterFrom } from '../../pixels/raster';
import type { Raster } from '../../pixels/raster';
import type { Point } from '../../points';
import type { Reachability } from '../../walks/reachability';
import { walksOf } from '../../walks/stacked-walks';
import type { WalkShape } from '../../walks/stacked-walks';

export const SHAPE_SIZE = { width: 24, height: 24 };

export const REACHED_COLOR = '#35d68a';
export const REGION_COLORS = ['#ff8a3d', '#e56bf0', '#4db5ff', '#ffd84d', '#9d85ff', '#ff6b8f'];
export const DEAD_END_COLOR = '#ffe27a';

interface Tint {
  readonly color: string;
  readonly hatched: boolean;
}

export const PIT_COLOR = '#ff4d5e';
const PIT: Tint = { color: PIT_COLOR, hatched: false };

/** Dims what cannot be walked, so that the regions stand out from any art. */
const SHADE = rgba(10, 12, 18, 120);
const BLOCKED = fromHex('#f4f6fb');
const HATCH = rgba(16, 8, 12, 200);
const TINT_ALPHA = 150;

/** Gives each cell's picture. Cells that look the same share one. */
export function walkShapes(
  variants: readonly Variant[],
  map: MapLayer,
  cells: Int32Array,
  { regions, regionOf, firstNode, markers, pits }: Reachability,
  dimsTheRest: boolean = true,
): (cell: number) => Raster | undefined {
  const hasEntrance = markers.some(({ kind }) => kind === 'entrance');
  const tints = regions.map(({ cutOff }, index) => ({
    // Green is kept for what the entrance reaches.
    color: hasEntrance && !cutOff ? REACHED_COLOR : REGION_COLORS[index % REGION_COLORS.length],
    hatched: cutOff,
  }));
  if (map.movement) {
    const [floors, pit, isPit] = [tints.map(floorShape), floorShape(PIT), new Set(pits)];
    return (cell) => {
      if (firstNode[cell] === firstNode[cell + 1]) return undefined;
      return isPit.has(cell) ? pit : floors[regionOf[firstNode[cell]]];
    };
  }
  const shapes = new Map<string, Raster>();
  const walks = walksOf(variants, map, cells);

  return (cell) => {
    const variant = walks.cells[cell];
    if (variant === EMPTY) return undefined;
    let key = String(variant);
    for (let node = firstNode[cell]; node < firstNode[cell + 1]; node++) {
      key += tints[regionOf[node]].color;
    }
    if (!shapes.has(key)) {
      const own = regionOf.subarray(firstNode[cell], firstNode[cell + 1]);
      const ownTints = Array.from(own, (region) => tints[region]);
      shapes.set(key, walkShape(walks.shapes[variant], ownTints, dimsTheRest ? SHADE : CLEAR));
    }
    return shapes.get(key);
  };
}

/** Of a cell that one can stand in: a strip along its floor, which in a pit is a deep V. */
function floorShape(tint: Tint): Raster {
  const { width, height } = SHAPE_SIZE;
  return rasterFrom(SHAPE_SIZE, (x, y) => {
    const top = tint === PIT ? height - 4 - Math.abs(2 * x + 1 - width) / 2 : (3 * height) / 4;
    if (y < top) return CLEAR;
    return tint.hatched && (x + y) % 6 < 2 ? HATCH : fromHex(tint.color);
  });
}

/** `tints` has one entry for each of the variant's walkable passages. */
function walkShape(variant: WalkShape, tints: readonly Tint[], rest: Color): Raster {
  const passages = variant.passages;
  const isOpenGround =
    passages.length === 1 &&
    variant.cellType.allSegments(variant.edges).every(({ passage }) => passage === passages[0]);
  const colors = tints.map(({ color }): Color => {
    const [red, green, blue] = channels(fromHex(color));
    return rgba(red, green, blue, TINT_ALPHA);
  });

  // Half the thickness of the sign for a blocked cell. Other cells have less room than a square.
  const bar = variant.cellType.fillsBox ? 0.1 : 0.07;

  return rasterFrom(SHAPE_SIZE, (x, y) => {
    const point = { x: (x + 0.5) / SHAPE_SIZE.width, y: (y + 0.5) / SHAPE_SIZE.height };
    const isOnBar = Math.abs(point.x - 0.5) < 3 * bar && Math.abs(point.y - 0.5) < bar;
    if (variant.blocks && isOnBar) return BLOCKED;
    const index = isOpenGround ? 0 : passages.findIndex((it) => covers(variant, it, point));
    if (index < 0) return rest;
    return tints[index].hatched && (x + y) % 8 < 3 ? HATCH : colors[index];
  });
}

/** Each walkable segment reaches as far into the tile as it is from the nearer corner. */
function covers({ cellType, edges }: WalkShape, passage: number, point: Point): boolean {
  const finest = Math.max(...cellType.sides.map((side) => edges[side].length));
  if (cellType.isSolid && finest > 1) return coversFromAbove({ cellType, edges }, passage, point);
  if (cellType.isSolid && isInHatch(edges, passage, point)) return true;
  return cellType.plan.sides.some((side) => {
    const { along, depth } = cellType.seenFrom(side, point);
    const count = edges[side].length;
    const index = Math.floor(along * count);
    if (edges[side][index]?.passage !== passage) return false;
    // Whole sides alone say nothing of how wide the way is, so it is drawn as a path.
    if (finest === 1) return isOnPath(cellType.plan.sides.length, along, depth);
    if (count === 1) return depth < 1 / finest;
    return depth < Math.min(index + 1, count - index) / count;
  });
}

/** Of a module: a walkable column of a side reaches to the middle, and a patch of a cap lies where it is. */
function coversFromAbove(
  { cellType, edges }: Pick<WalkShape, 'cellType' | 'edges'>,
  passage: number,
  point: Point,
): boolean {
  return cellType.sides.some((side) => {
    const rows = cellType.rowsOf(edges[side]);
    const patchAt = (share: number): number => Math.floor(share * rows.length);
    if (isCap(side)) return rows[patchAt(point.y)][patchAt(point.x)].passage === passage;
    const { along, depth } = cellType.seenFrom(side, point);
    return depth < 0.5 && rows.some((row) => row[patchAt(along)].passage === passage);
  });
}

/** A way up or down through a whole face is a square in the middle, wider than a path. */
function isInHatch(edges: WalkShape['edges'], passage: number, { x, y }: Point): boolean {
  const isInside = Math.max(Math.abs(x - 0.5), Math.abs(y - 0.5)) < 0.3;
  return isInside && [UP, DOWN].some((side) => edges[side][0].passage === passage);
}

/** From a side to the middle. Paths that meet at a slant end round, or their corners would stick out. */
function isOnPath(sides: number, along: number, depth: number): boolean {
  const aside = Math.abs(along - 0.5) * Math.tan(Math.PI / sides);
  const past = Math.max(0, depth - 0.5);
  return (sides === 4 ? Math.max(aside, past) : Math.hypot(aside, past)) < 1 / 6;
}
