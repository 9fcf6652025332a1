/**
 * Proposes big tiles: connected components of a sheet's cells, where two cells are joined if a
 * figure runs across their border. A figure is what is neither clear nor the ground it stands on.
 */
import { composedFrames } from '../../art/animation';
import { edgeLine, profileDistance, profileOf } from '../../art/edges/edge-profile';
import { groupsOf } from '../../collections';
import { areaAt, boundsOf, cellsIn, shifted } from '../../document/areas';
import { footprintOver } from '../../document/tiles/footprint';
import { footprintArtOf } from '../../document/tiles/footprint-art';
import type { Side } from '../../grid/cell-type';
import { NO_CELL } from '../../grid/grid';
import type { Grid } from '../../grid/grid';
import { ontoSide, SQUARE } from '../../grid/square/square-cell';
import { SquareGrid } from '../../grid/square/square-grid';
import { LIMITS } from '../../limits';
import { sumOf } from '../../numbers';
import { channels } from '../../pixels/color';
import type { Color } from '../../pixels/color';
import { blankRaster, orientRaster, pixelAt } from '../../pixels/raster';
import type { Raster } from '../../pixels/raster';
import { UnionFind } from '../../union-find';
import type { TileImage } from './add-images';
import { shrink, withShrunkImage } from './shrink';
import type { SheetCut } from './slice';
import { withRepeats } from './slice';

/** Cells of a sheet by their numbers, in reading order. */
export type CellGroup = readonly number[];

/** Smaller cells have too few border pixels to judge. */
const LEAST_SIDE = 6;
/** Of the figure's pixels on the two sides of a border, the share that must touch across it. */
const LEAST_OVERLAP = 0.6;
/** Of a side. A narrower contact is chance. */
const LEAST_CONTACT = 1 / 8;
/** A cell with no more than this share drawn is the overhang of a neighbour. */
const OVERHANG = 0.15;
/** The share of a group's outline that its figure may touch. Terrain runs up to more of it. */
const MOST_CUT = 0.4;
/** The share of a group's outline that must be clear. */
const LEAST_CLEAR = 0.25;
/** A cell with this share drawn is full: a figure in it stands on drawn ground. */
const FULL = 0.98;
/** An outline has less than this share of the light of what it surrounds. */
const OUTLINE_LIGHT = 0.6;
/** Of the pixels that touch across a border, the share that may be outline. */
const MOST_OUTLINE = 0.7;
/** The share of its bounds that a group must cover. A straggling one is terrain that happens to touch. */
const LEAST_COVER = 0.7;
/** Of all the ground's border pixels, the share that makes a colour one of the ground's. */
const GROUND_SHARE = 0.004;

type Lines = Readonly<Record<Side, readonly Color[]>>;

export function findBigTiles(cuts: readonly SheetCut[]): CellGroup[] {
  const [{ image: first }, { sheetCell: last }] = [cuts[0], cuts[cuts.length - 1]];
  if (Math.min(first.width, first.height) < LEAST_SIDE) return [];
  const grid = SquareGrid.of({ width: last.x + 1, height: last.y + 1 });
  const drawn = cuts.map(({ image }) => drawnShare(image));
  if (!drawn.some((share) => share > 0 && share < FULL)) return [];
  const lines = cuts.map(({ image }) => SQUARE.bySide((side) => edgeLine(image, side)));
  const ground = groundColors(grid, lines, drawn);
  const isFigure = (cell: number, color: Color): boolean =>
    isOpaque(color) && !(drawn[cell] >= FULL && ground.has(color));

  const runsAcross = (cell: number, side: Side, next: number): boolean => {
    const facing = SQUARE.opposite(side);
    const [near, far] = [lines[cell][side], lines[next][facing].toReversed()];
    // A tree may have the colours of the grass, and then fills the border of a cell that it shares.
    const isFilled =
      Math.min(drawn[cell], drawn[next]) < FULL &&
      near.filter((color, at) => ground.has(color) && ground.has(far[at])).length >=
        near.length / 2;
    const figures = near.map((color, at) =>
      isFilled ? [color, far[at]].map(isOpaque) : [isFigure(cell, color), isFigure(next, far[at])],
    );
    const touching = [...near.keys()].filter((at) => figures[at].every(Boolean));
    const either = figures.filter((pair) => pair.some(Boolean)).length;
    if (touching.length < Math.max(LEAST_CONTACT * near.length, LEAST_OVERLAP * either))
      return false;
    if (Math.min(drawn[cell], drawn[next]) <= OVERHANG) return true;
    // Two sprites that stand side by side touch with their outlines.
    const [own, other] = [
      outlineOn(cuts[cell].image, side),
      outlineOn(cuts[next].image, facing).toReversed(),
    ];
    return touching.filter((at) => own[at] || other[at]).length < MOST_OUTLINE * touching.length;
  };
  const sets = new UnionFind(cuts.length);
  for (const cell of cuts.keys()) {
    for (const side of SQUARE.forwardSides) {
      const next = grid.neighbour(cell, side)?.cell;
      if (next !== undefined && runsAcross(cell, side, next)) sets.union(cell, next);
    }
  }

  const standsAlone = (group: CellGroup): boolean => {
    const { width, height } = boundsOf(areaAt(group.map((cell) => cuts[cell].sheetCell)));
    if (group.length < 2 || Math.max(width, height) > LIMITS.footprintSide) return false;
    if (group.length < LEAST_COVER * width * height) return false;
    const isInner = (cell: number, side: Side): boolean =>
      group.includes(grid.neighbour(cell, side)?.cell ?? NO_CELL);
    const outline = group.flatMap((cell) =>
      SQUARE.sides.flatMap((side) =>
        isInner(cell, side) ? [] : lines[cell][side].map((color) => ({ cell, color })),
      ),
    );
    const isTerrain = (cell: number): boolean =>
      SQUARE.sides.every((side) => isInner(cell, side)) && isSeamless(cuts[cell].image);
    return (
      outline.filter(({ color }) => !isOpaque(color)).length >= LEAST_CLEAR * outline.length &&
      outline.filter(({ cell, color }) => isFigure(cell, color)).length <=
        MOST_CUT * outline.length &&
      !group.some(isTerrain)
    );
  };
  const groups = groupsOf([...cuts.keys()], (cell) => sets.find(cell)).filter(standsAlone);

  // A corner may hold only a shadow and some ground, and still belongs to the picture.
  const taken = new Set(groups.flat());
  return groups.map((group) => {
    const isAttached = (cell: number, side: Side): boolean => {
      const next = grid.neighbour(cell, side)?.cell ?? NO_CELL;
      const far = group.includes(next) ? lines[next][SQUARE.opposite(side)].toReversed() : [];
      return far.some((color, at) => isOpaque(color) && isOpaque(lines[cell][side][at]));
    };
    const rest = cellsIn([boundsOf(areaAt(group.map((cell) => cuts[cell].sheetCell)))])
      .map((place) => grid.indexOf(place))
      .filter((cell) => !taken.has(cell) && SQUARE.sides.some((side) => isAttached(cell, side)));
    for (const cell of rest) taken.add(cell);
    return [...group, ...rest].sort((a, b) => a - b);
  });
}

function isOpaque(color: Color): boolean {
  return color >>> 24 >= 128;
}

function drawnShare({ pixels }: Raster): number {
  let solid = 0;
  for (const color of pixels) if (isOpaque(color)) solid++;
  return solid / pixels.length;
}

/** A figure has an outline, but the ground of a full cell just stops where clear space begins. */
function groundColors(grid: Grid, lines: readonly Lines[], drawn: readonly number[]): Set<Color> {
  const counts = new Map<Color, number>();
  for (const [cell, own] of lines.entries()) {
    for (const side of drawn[cell] >= FULL ? SQUARE.sides : []) {
      const next = grid.neighbour(cell, side)?.cell;
      if (next === undefined || lines[next][SQUARE.opposite(side)].some(isOpaque)) continue;
      for (const color of own[side]) counts.set(color, (counts.get(color) ?? 0) + 1);
    }
  }
  const least = GROUND_SHARE * sumOf(counts.values());
  return new Set([...counts].flatMap(([color, count]) => (count >= least ? color : [])));
}

/** Clockwise along a side: whether the outermost pixel is much darker than the one behind it. */
function outlineOn(image: Raster, side: Side): boolean[] {
  const step = SQUARE.step(side);
  const lightAt = (x: number, y: number): number =>
    sumOf(channels(pixelAt(image, x, y)).slice(0, 3));
  const line = Array.from(
    { length: SQUARE.isHorizontal(side) ? image.width : image.height },
    (_, at) => {
      const { x, y } = ontoSide(image, side, { x: at, y: at });
      return lightAt(x, y) < OUTLINE_LIGHT * lightAt(x - step.x, y - step.y);
    },
  );
  return [...SQUARE.inReadingOrder(side, line)];
}

/** Whether copies of it would lie side by side without a seam, as the middle of a terrain does. */
function isSeamless(image: Raster): boolean {
  return [image, orientRaster(image, 1)].every((art) => {
    const rows = Array.from({ length: art.height }, (_, y) =>
      profileOf([...art.pixels.subarray(y * art.width, (y + 1) * art.width)]),
    );
    const steps = rows.map((row, y) => profileDistance(row, rows.at(y - 1)!));
    return steps[0] <= sumOf(steps) / steps.length;
  });
}

/** Marks the groups' cells as parts. A cell that only repeats a part is a tile after all. */
export function withParts(cuts: readonly SheetCut[], groups: readonly CellGroup[]): SheetCut[] {
  const parts = new Set(groups.flat());
  if (parts.size === 0) return [...cuts];
  return withRepeats(cuts.map((cut, cell) => (parts.has(cell) ? { ...cut, fate: 'part' } : cut)));
}

/** It is named after its first cell. */
export function bigTileImage(cuts: readonly SheetCut[], group: CellGroup): TileImage {
  const parts = group.map((cell) => cuts[cell]);
  const { corner, ...footprint } = footprintOver(parts.map(({ sheetCell }) => sheetCell));
  const compose = (images: readonly Raster[]): Raster => {
    const arts = parts.map(({ sheetCell }, at) => ({ ...sheetCell, art: shrink(images[at]) }));
    const whole = footprintArtOf({ tileSize: arts[0].art }, footprint);
    return whole.withPieces(blankRaster(whole.size), shifted(arts, { x: -corner.x, y: -corner.y }));
  };
  const [image, frames] = [compose(parts.map((it) => it.image)), composedFrames(parts, compose)];
  return { name: parts[0].name, image, frames, sheetCell: corner, ...footprint };
}

/** What a sheet gives, in reading order and shrunk if need be. `cuts` have their parts marked. */
export function tileImages(cuts: readonly SheetCut[], groups: readonly CellGroup[]): TileImage[] {
  const byFirst = new Map(groups.map((group) => [group[0], group]));
  return cuts.flatMap((cut, cell) => {
    const group = cut.fate === 'part' && byFirst.get(cell);
    if (group) return bigTileImage(cuts, group);
    return cut.fate === 'tile' ? withShrunkImage(cut) : [];
  });
}
