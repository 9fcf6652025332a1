/** What a module shows on the outer faces of its cells, and how far two such sections differ. */
import { meanTone, toneDistance, toneOf } from '../../art/edges/edge-profile';
import type { Tone } from '../../art/edges/edge-profile';
import type { Tile } from '../../document/model';
import { footprintOf } from '../../document/tiles/footprint';
import { levelHeightOf, moduleSurfaces } from '../../document/tiles/module-space';
import type { ModuleSetting } from '../../document/tiles/module-space';
import type { Side } from '../../grid/cell-type';
import { CUBE, DOWN, isCap, UP } from '../../grid/cube/cube-cell';
import { faceFrom, faceSide } from '../../grid/cube/face';
import { planSizeOf } from '../../grid/grids';
import { Memo } from '../../memo';
import type { Surface, VoxelModel } from '../../models/model';
import { AIR, voxelAt } from '../../models/voxels';
import { CLEAR } from '../../pixels/color';
import type { Color } from '../../pixels/color';
import { meshSection } from './mesh-section';
import type { CellPlace, SampleLines } from './mesh-section';

/** Samples of one face of one cell, listed as its patches are. Air is CLEAR. */
export type Section = readonly Color[];

/** Tones closer than this count as one material. */
const LIKE_TONES = 9;
/** Where a shape such as a kerb tells what a face is, paint on it counts for less. */
const STAIN_ON_RELIEF = 0.25;
const MESH_SAMPLES = 32;
const MOST_VOXEL_SAMPLES = 64;

/** Fitting a kit and inferring its sockets each cut the same faces. */
const meshSections = new Memo<readonly Surface[], Section>(2 * CUBE.sides.length);

export class Sampler {
  /** Each way. */
  private readonly count: number;
  private readonly levelHeight: number;
  /** Voxels are sampled one by one. A mesh's outline may fall a sample either way. */
  readonly isExact: boolean;

  /** `isFlat` crowds the rows towards the floor, where modules that lie on the ground differ. */
  constructor(
    private readonly setting: ModuleSetting,
    private readonly isFlat = false,
  ) {
    this.levelHeight = levelHeightOf(setting);
    const tiles = setting.tiles.filter(({ model, empty }) => model && !empty);
    const sides = tiles.flatMap(({ model, size }) =>
      model?.kind === 'voxels' ? model.width / (size?.width ?? 1) : [],
    );
    this.isExact = sides.length === tiles.length;
    const voxels = Math.round(Math.max(1, ...sides) * Math.max(1, this.levelHeight));
    this.count = this.isExact ? Math.min(MOST_VOXEL_SAMPLES, voxels) : MESH_SAMPLES;
  }

  /** One for each cell on that side of the tile, in rows as a face's patches are. */
  sectionsOf(tile: Tile, side: Side): Section[][] {
    const { model, empty } = tile;
    const lines = this.linesOf(side);
    return cellsFacing(tile, side).map((row) =>
      row.map((cell) => {
        if (!model || empty) return faceFrom(this.count, () => CLEAR);
        if (model.kind === 'voxels') return this.voxelSection(tile, model, cell, side, lines);
        const surfaces = moduleSurfaces(this.setting, tile);
        const key = [side, cell.x, cell.y, cell.level, this.levelHeight, lines[1][0]];
        return meshSections.of(surfaces, key, () =>
          meshSection(surfaces, this.levelHeight, cell, side, lines),
        );
      }),
    );
  }

  private linesOf(side: Side): SampleLines {
    const even = Array.from({ length: this.count }, (_, at) => (at + 0.5) / this.count);
    const isCrowded = this.isFlat && !this.isExact && !isCap(side);
    return [even, isCrowded ? even.map((it) => 1 - (1 - it) ** 2) : even];
  }

  private voxelSection(
    tile: Tile,
    model: VoxelModel,
    cell: CellPlace,
    side: Side,
    [columns, rows]: SampleLines,
  ): Section {
    const plan = planSizeOf(footprintOf(tile));
    const [wide, deep] = [model.width / plan.width, model.height / plan.height];
    const tall = wide * this.levelHeight;
    // Pulled towards the middle, so that a sample on a boundary falls alike on either hand.
    const voxelOf = (share: number, cellAt: number, length: number): number =>
      Math.floor((cellAt + 0.5 + (share - 0.5) * 0.9999) * length);
    return faceFrom(this.count, (row, column) => {
      const [u, v] = [columns[column], rows[row]];
      const point = isCap(side) ? { x: u, y: v } : CUBE.pointFrom(side, u, 0);
      const up = side === UP ? 1 : side === DOWN ? 0 : 1 - v;
      const [x, y] = [voxelOf(point.x, cell.x, wide), voxelOf(point.y, cell.y, deep)];
      const z = voxelOf(up, cell.level, tall);
      const hangsOver = side === UP && voxelAt(model, x, y, z + 1) !== AIR;
      const index = hangsOver ? AIR : voxelAt(model, x, y, z);
      return index === AIR ? CLEAR : model.palette[index];
    });
  }
}

function cellsFacing(tile: Tile, side: Side): CellPlace[][] {
  const size = footprintOf(tile);
  const [{ width, height }, levels] = [planSizeOf(size), size.levels ?? 1];
  const grid = (
    rows: number,
    columns: number,
    at: (row: number, column: number) => CellPlace,
  ): CellPlace[][] =>
    Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (_, column) => at(row, column)),
    );
  if (isCap(side))
    return grid(height, width, (y, x) => ({ x, y, level: side === UP ? levels - 1 : 0 }));
  const length = side === 'north' || side === 'south' ? width : height;
  return grid(levels, length, (row, column) => {
    const { x, y } = CUBE.pointFrom(side, (column + 0.5) / length, 1e-6);
    return { x: Math.floor(x * width), y: Math.floor(y * height), level: levels - 1 - row };
  });
}

export function solidShare(section: Section): number {
  return section.filter((color) => color !== CLEAR).length / section.length;
}

export function isAir(section: Section): boolean {
  return section.every((color) => color === CLEAR);
}

/** Rounded corners and small holes do not count. */
export function isFull(section: Section): boolean {
  return solidShare(section) > 0.95;
}

/** The section must not be air. */
export function toneOfSection(section: Section): Tone {
  return meanTone(section.filter((color) => color !== CLEAR).map(toneOf));
}

export interface Comparison {
  readonly isExact: boolean;
  readonly byColor: boolean;
  /** The share of the outline that may differ. */
  readonly tolerance: number;
}

/**
 * Only the outline shows at a seam, so differences are measured against its length, and colours
 * count only there. On top of each other, walls of any colour may stack, but soil is not stone.
 */
export function areAlike(side: Side, a: Section, b: Section, comparison: Comparison): boolean {
  const { isExact, byColor, tolerance } = comparison;
  const size = faceSide(a);
  const allowed = tolerance * Math.max(outlineLength(side, a), outlineLength(side, b));
  const stain = hasRelief(a, size) ? STAIN_ON_RELIEF : 1;
  let faults = 0;
  for (let at = 0; at < a.length && faults <= allowed; at++) {
    if (a[at] === b[at]) continue;
    if (a[at] === CLEAR || b[at] === CLEAR) {
      if (isExact || !touches(a[at] === CLEAR ? a : b, size, at, true)) faults++;
    } else if (byColor && !isCap(side) && isOnOutline(side, a, size, at)) {
      if (isOnOutline(side, b, size, at) && !areOneMaterial(a[at], b[at])) faults += stain;
    }
  }
  if (faults > allowed || isAir(a) !== isAir(b)) return false;
  if (!byColor || !isCap(side) || !isFull(a)) return true;
  return toneDistance(toneOfSection(a), toneOfSection(b)) < LIKE_TONES;
}

function hasRelief(section: Section, size: number): boolean {
  return section.some((color, at) => (color === CLEAR) !== (section[at - (at % size)] === CLEAR));
}

export function areOneMaterial(a: Color, b: Color): boolean {
  return a === b || toneDistance(toneOf(a), toneOf(b)) < LIKE_TONES;
}

const outlineLengths = new WeakMap<Section, number>();

function outlineLength(side: Side, section: Section): number {
  if (!outlineLengths.has(section)) {
    const size = faceSide(section);
    const { length } = section.filter((_, at) => isOnOutline(side, section, size, at));
    outlineLengths.set(section, Math.max(length, size));
  }
  return outlineLengths.get(section)!;
}

/** The top of a side counts, since nothing may stand on it. */
function isOnOutline(side: Side, section: Section, size: number, at: number): boolean {
  if (section[at] === CLEAR) return false;
  return (at < size && !isCap(side)) || touches(section, size, at, false);
}

/** Whether a sample next to this one is solid, or air. */
function touches(section: Section, size: number, at: number, solid: boolean): boolean {
  const is = (other: number): boolean => (section[other] !== CLEAR) === solid;
  return (
    (at % size > 0 && is(at - 1)) ||
    (at % size < size - 1 && is(at + 1)) ||
    (at >= size && is(at - size)) ||
    (at + size < section.length && is(at + size))
  );
}
