/** The levels, layer by layer, as grids of the few things that each layer's cells hold. */
import { drawnArt } from '../../art/art';
import { orientPolygon } from '../../art/collision';
import { TILE_DEFAULTS } from '../../document/defaults';
import { layersOf } from '../../document/layers';
import { EMPTY, storedCells } from '../../document/layout';
import type { Edge, Layer, MapSpec, Tile, Tileset } from '../../document/model';
import { originOf } from '../../document/origins';
import type { Variant, Variants } from '../../document/variants';
import type { Orientation, Side } from '../../grid/cell-type';
import { SQUARE } from '../../grid/square/square-cell';
import { orientRaster } from '../../pixels/raster';
import type { Size } from '../../points';

/** What a cell holds: a tile that does not turn. */
export interface Motif {
  readonly tile: Tile;
  /** As its Wang set or its author marked them. */
  readonly edges?: Readonly<Record<Side, Edge>>;
}

/** One layer of one level. Its cells are indices into the motifs. */
export interface MotifGrid extends Size {
  readonly cells: Int32Array;
}

export interface LayerStudy {
  /** As the first level that has it has it. */
  readonly layer: Layer;
  /** The first is the empty cell, whether or not the layer has any. */
  readonly motifs: readonly Motif[];
  /** By motif. */
  readonly counts: readonly number[];
  /** By level. */
  readonly grids: readonly MotifGrid[];
}

export const NOTHING = 0;

export const UNMARKED: Tile['edges'] = SQUARE.bySide(() => [null]);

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
  const motifs = [emptyMotif(blank)];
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
      if (!numbers.has(index)) numbers.set(index, motifs.push(motifOf(variants.list[index])) - 1);
      return numbers.get(index)!;
    });
    return { width, height, cells };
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
  return { layer, motifs, counts, grids };
}

export function emptyMotif(id: string): Motif {
  return { tile: { ...TILE_DEFAULTS, id, empty: true, edges: UNMARKED } };
}

/** The share of its cells that hold something. */
export function fillOf({ counts, grids }: LayerStudy): number {
  return 1 - counts[NOTHING] / grids.reduce((sum, { cells }) => sum + cells.length, 0);
}

export function motifMaker(tileset: Tileset): (variant: Variant) => Motif {
  const tiles = new Map(tileset.tiles.map((tile) => [tile.id, tile]));
  return ({ tileId, orientation, edges }) => {
    const sockets = SQUARE.bySide((side) => edges[side].map(({ socket }) => socket));
    const isMarked = SQUARE.allSegments(sockets).every((socket) => socket !== null);
    return {
      tile: fixedAs(tileset, tiles.get(tileId)!, orientation),
      edges: isMarked ? sockets : undefined,
    };
  };
}

/** A level's flipped tile has neighbours of its own, which say nothing of the tile's other ways. */
function fixedAs(tileset: Tileset, tile: Tile, orientation: Orientation): Tile {
  const { tileSize } = tileset;
  const fixed = { ...tile, ...TILE_DEFAULTS, edges: UNMARKED };
  if (orientation === 0) return fixed;
  return {
    ...fixed,
    id: `${tile.id} ${SQUARE.isMirrored(orientation) ? 'flipped' : 'turned'}`,
    image: drawnArt(tileset, tile, orientation),
    frames: tile.frames?.map((it) => ({ ...it, image: orientRaster(it.image, orientation) })),
    collision: tile.collision?.map((it) => orientPolygon(tileSize, it, orientation)),
    origin: tile.origin && [originOf(tile, { orientation }) ?? null],
  };
}
