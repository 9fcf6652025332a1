import { getOrInsert } from '../../collections';
import type { CellType, Side } from '../../grid/cell-type';
import { NO_CELL } from '../../grid/grid';
import type { BorderName, CellSide, Grid, GridShape } from '../../grid/grid';
import { gridOf } from '../../grid/grids';
import { folded, NOWHERE } from '../../grid/levels';
import { indexAt, wrapped } from '../../points';
import type { Point } from '../../points';
import { isOnMap } from '../areas';
import type { MapLayer, Preset, SeamPreset } from '../model';
import { levelMover } from '../moves';
import type { Part } from '../tiles/parts';
import { leadingVariants } from '../tiles/variants';
import type { Variant, Variants } from '../tiles/variants';

const knownPresets = new WeakMap<Variants, Map<string, readonly number[]>>();

/** The indices of the variants that a preset leaves its cell. */
export function presetVariants(variants: Variants, preset: Preset): readonly number[] {
  const { tiles, tag } = preset;
  // A rim of cubes has thousands of presets that are alike.
  const known = getOrInsert(knownPresets, variants, () => new Map());
  const key =
    tag === undefined && tiles.length === 1 ? ` ${tiles[0]}` : JSON.stringify([tiles, tag]);
  return getOrInsert(known, key, () => presetVariantsAnew(variants, preset));
}

function presetVariantsAnew(variants: Variants, { tiles, tag }: Preset): number[] {
  const named = tiles.flatMap((name) => leadingVariants(variants, name));
  const tagged = tag === undefined ? [] : variants.list.filter(({ tags }) => tags.includes(tag));
  return [...named, ...tagged].map(({ index }) => index);
}

/** Such as "meadow or daisy", or "any water". */
export function describePreset({ tiles, tag }: Preset): string {
  return [...tiles, ...(tag === undefined ? [] : [`any ${tag}`])].join(' or ');
}

/** The borders that have a socket. `border` may also hold fields from other programs. */
export function borderSockets(map: MapLayer): { border: BorderName; socket: string }[] {
  return gridOf(map).borders.flatMap((border) => {
    const socket = map.border[border];
    return socket === undefined ? [] : { border, socket };
  });
}

/** The sockets of the borders that a cell may have on that side. */
export function borderSocketsOn(map: MapLayer, side: Side): string[] {
  return borderSockets(map).flatMap(({ border, socket }) =>
    gridOf(map).sidesFacing(border).includes(side) ? socket : [],
  );
}

/**
 * The cells that a tile would cover with this variant at `place`, each with its variant. They wrap
 * where the map does, and otherwise may lie outside it.
 */
export function cellsOfPlaced(
  variants: Variants,
  map: GridShape,
  place: Point,
  variant: Variant,
): { place: Point; variant: Variant }[] {
  const { part } = variant;
  if (!part) return [{ place: { x: place.x, y: place.y }, variant }];
  const places = placesUnder(map, part, place);
  return variants
    .placed(variant.tileId, variant.orientation)
    .map((other, index) => ({ place: places[index], variant: other }));
}

/** A footprint, and the place in it by which it is put down. */
export type Anchored = Pick<Part, 'footprint' | 'offset'>;

/** The map's place for each of a footprint's cells. They wrap where the map does. */
export function placesUnder(map: GridShape, anchored: Anchored, place: Point): Point[] {
  const [grid, { footprint, offset }] = [gridOf(map), anchored];
  const { rows } = grid.plan;
  if (!rows) {
    const start = grid.contains(place) ? grid.indexOf(place) : NO_CELL;
    return cellsWalkedFrom(grid, start, anchored).map((cell) =>
      cell === NO_CELL ? NOWHERE : grid.placeOf(cell),
    );
  }
  return footprint.cells.map(levelMover(grid, offset, place, 0, footprint.grid)).map((plain) => {
    const around = wrapped(rows, plain);
    const [{ x }, { y }] = [rows.wrapsX ? around : plain, rows.wrapsY ? around : plain];
    return folded(map, { x, y, z: plain.z });
  });
}

/**
 * The map's cell for each of a footprint's, found from side to side. It is NO_CELL past the map's
 * edge, and where the tile would come round into itself or fail to close, as a mesh can make it.
 */
function cellsWalkedFrom(grid: Grid, start: number, { footprint, offset }: Anchored): number[] {
  const cells = footprint.cells.map(() => NO_CELL);
  const reached = new Set([footprint.indexOf(offset)]);
  cells[footprint.indexOf(offset)] = start;
  for (const from of reached) {
    for (const { side, to } of footprint.joints[from]) {
      if (cells[from] === NO_CELL) break;
      const far = grid.neighbour(cells[from], side);
      const cell = far?.side === grid.cellType.opposite(side) ? far.cell : NO_CELL;
      const fits = reached.has(to) ? cells[to] === cell : !cells.includes(cell);
      cells[to] = fits ? cell : NO_CELL;
      reached.add(to);
    }
  }
  return cells;
}

/** By cell: the parts that may stand there, even if their tile is off, since a preset places it. */
export function presetParts(variants: Variants, map: MapLayer): Map<number, number[]> {
  const parts = new Map<number, number[]>();
  if (!variants.list.some(({ part }) => part)) return parts;
  for (const preset of map.presets) {
    const named = presetVariants(variants, preset).map((index) => variants.list[index]);
    for (const { place, variant } of named.flatMap((it) =>
      cellsOfPlaced(variants, map, preset, it),
    )) {
      if (!variant.part || !isOnMap(map, place)) continue;
      const cell = indexAt(map, place);
      parts.set(cell, [...(parts.get(cell) ?? []), variant.index]);
    }
  }
  return parts;
}

/**
 * The quick form of `cellsOfPlaced`, for a leading variant: its nth cell holds the nth variant from
 * there on. Nothing if the tile would reach past the map's edge, or round the map into itself.
 */
export function cellsLedFrom(
  variants: readonly Variant[],
  map: GridShape,
): (cell: number, leading: Variant) => number[] | undefined {
  const grid = gridOf(map);
  return (cell, { index, part }) => {
    if (!part) return [cell];
    if (!grid.lattice) {
      const cells = cellsWalkedFrom(grid, cell, part);
      return cells.includes(NO_CELL) ? undefined : cells;
    }
    const { width, height, wrapsX, wrapsY } = grid.lattice;
    if (part.size.width > width || part.size.height > height) return undefined;
    const [left, top] = [(cell % width) - part.offset.x, Math.floor(cell / width) - part.offset.y];
    const cells: number[] = [];
    for (let at = index; at === index || variants.at(at)?.part?.isFirst === false; at++) {
      const { offset } = variants[at].part!;
      const [x, y] = [left + offset.x, top + offset.y];
      if ((!wrapsX && (x < 0 || x >= width)) || (!wrapsY && y >= height)) return undefined;
      cells.push(((x + width) % width) + (y % height) * width);
    }
    return cells;
  };
}

/** A painted seam or corner, without its socket. */
export type SeamPlace = Omit<SeamPreset, 'socket'>;

/** One side of each cell that a painted seam or corner binds. */
export function sidesBoundBy(map: GridShape, seam: SeamPlace): CellSide[] {
  const [grid, near] = [gridOf(map), { x: seam.x, y: seam.y, side: seam.side }];
  return seam.corner ? grid.sidesFromCorner(near) : grid.sidesAt(near);
}

/** Such as "north-west": the corner at which a side begins. */
export function nameCorner(cellType: CellType, side: Side): string {
  return cellType.cornerName(cellType.nextSide(side, -1));
}

/** The cells whose seams with each other are not judged. A big tile's never are, or it could come apart. */
export function exemptCells(variants: Variants, map: MapLayer): Set<number> {
  const isSmall = (preset: Preset): boolean =>
    presetVariants(variants, preset).every((index) => !variants.list[index].part);
  return new Set(
    map.presets.filter((it) => it.exempt && isSmall(it)).map((it) => indexAt(map, it)),
  );
}
