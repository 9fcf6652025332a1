/** The levels, layer by layer, as grids of the few things that each layer's cells hold. */
import { drawnArt } from '../../art/art';
import { variantCollision } from '../../art/collision';
import { getOrInsert, mapById } from '../../collections';
import { TILE_DEFAULTS } from '../../document/defaults';
import { originOf } from '../../document/game/origins';
import { layersOf } from '../../document/layers';
import { EMPTY, storedCells } from '../../document/maps/layout';
import type { Edge, Layer, MapSpec, Tile, Tileset } from '../../document/model';
import { patch } from '../../document/patch';
import { projectionOf } from '../../document/tiles/projection';
import type { Variant, Variants } from '../../document/tiles/variants';
import type { CellType, Side } from '../../grid/cell-type';
import type { GridShape, Tiling } from '../../grid/grid';
import { cellTypeOf, staggerOf } from '../../grid/grids';
import type { Size } from '../../points';

/** What a cell holds: a tile that does not turn. */
export interface Motif {
  readonly tile: Tile;
  /** As its Wang set or its author marked them. */
  readonly edges?: Readonly<Record<Side, Edge>>;
}

/** One layer of one level. Its cells are indices into the motifs. */
export interface MotifGrid extends Size, Tiling {
  readonly cells: Int32Array;
}

export interface LayerStudy {
  /** As the first level that has it has it. */
  readonly layer: Layer;
  readonly cellType: CellType;
  /** The first is the empty cell, whether or not the layer has any. */
  readonly motifs: readonly Motif[];
  /** By motif. */
  readonly counts: readonly number[];
  /** By level. */
  readonly grids: readonly MotifGrid[];
}

export const NOTHING = 0;

export function unmarked(cellType: CellType): Tile['edges'] {
  return cellType.bySide(() => [null]);
}

/** Its stagger is spelled out, for those that step through its rows. */
export function motifGridOn(level: GridShape, cells: Int32Array): MotifGrid {
  const { width, height, grid } = level;
  return { width, height, grid, stagger: staggerOf(level), cells };
}

/** Those of any level, in an order that suits them all as far as one does. */
export function layersIn(levels: readonly MapSpec[]): Layer[] {
  const all: Layer[] = [];
  for (const { layers } of levels) {
    let next = 0;
    for (const layer of layers.filter(({ hidden }) => !hidden)) {
      const known = all.findIndex(({ id }) => id === layer.id);
      if (known < 0) all.splice(next++, 0, layer);
      else next = Math.max(next, known + 1);
    }
  }
  return all;
}

export function studyTiles(
  tileset: Tileset,
  variants: Variants,
  layer: Layer,
  blank: string,
): LayerStudy {
  const motifs = [emptyMotif(variants.cellType, blank)];
  const numbers = new Map<number, number>();
  const motifOf = motifMaker(tileset);
  const grids = tileset.maps.map((level) => {
    const { width, height } = level;
    const view = layersOf(level).find(({ layerId }) => layerId === layer.id);
    const stored = view?.kept
      ? storedCells(variants, view, view.kept)
      : new Int32Array(width * height).fill(EMPTY);
    const cells = stored.map((index) => {
      if (index === EMPTY || variants.list[index].isEmpty) return NOTHING;
      return getOrInsert(numbers, index, () => motifs.push(motifOf(variants.list[index])) - 1);
    });
    return motifGridOn(level, cells);
  });
  return studyOf(layer, motifs, grids);
}

export function studyOf(
  layer: Layer,
  motifs: readonly Motif[],
  grids: readonly MotifGrid[],
): LayerStudy {
  const counts = motifs.map(() => 0);
  for (const { cells } of grids) for (const motif of cells) counts[motif]++;
  return { layer, cellType: cellTypeOf(grids[0]), motifs, counts, grids };
}

export function emptyMotif(cellType: CellType, id: string): Motif {
  return { tile: { ...TILE_DEFAULTS, id, empty: true, edges: unmarked(cellType) } };
}

/** The share of its cells that hold something. */
export function fillOf({ counts, grids }: LayerStudy): number {
  return 1 - counts[NOTHING] / grids.reduce((sum, { cells }) => sum + cells.length, 0);
}

export function motifMaker(tileset: Tileset): (variant: Variant) => Motif {
  const tiles = mapById(tileset.tiles);
  return (variant) => {
    const { cellType, tileId, edges } = variant;
    const sockets = cellType.bySide((side) => edges[side].map(({ socket }) => socket));
    const isMarked = cellType.allSegments(sockets).every((socket) => socket !== null);
    return {
      tile: fixedAs(tileset, tiles.get(tileId)!, variant),
      edges: isMarked ? sockets : undefined,
    };
  };
}

/** A level's flipped tile has neighbours of its own, which say nothing of the tile's other ways. */
function fixedAs(tileset: Tileset, tile: Tile, variant: Variant): Tile {
  const { cellType, orientation } = variant;
  const fixed = patch(tile, { ...TILE_DEFAULTS, edges: unmarked(cellType), images: undefined });
  if (orientation === 0) return fixed;
  return {
    ...fixed,
    id: `${tile.id} ${cellType.isMirrored(orientation) ? 'flipped' : 'turned'}`,
    image: drawnArt(tileset, tile, orientation),
    frames: tile.frames?.map((it) => ({
      ...it,
      image: projectionOf(tileset).orient(it.image, orientation),
    })),
    collision: tile.collision && variantCollision(tileset, tile, variant),
    origin: tile.origin && [originOf(tile, variant) ?? null],
  };
}
