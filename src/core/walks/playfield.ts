/** A finished map as a player meets it: where one can go, and what lies there. */
import { UNINTERRUPTED } from '../checkpoint';
import type { Checkpoint } from '../checkpoint';
import type { MapLayer, Movement } from '../document/model';
import type { Variant } from '../document/tiles/variants';
import { latticeOf } from '../grid/grids';
import { JumpGraph, terrainOf } from './jump-graph';
import type { MoveGraph } from './move-graph';
import { walksOf } from './stacked-walks';
import { WalkGraph } from './walk-graph';

export interface Playfield {
  readonly map: MapLayer;
  readonly graph: MoveGraph;
  /** In this layer or a drawn one below it. */
  cellsTagged(tag: string): readonly number[];
}

export interface MapCells {
  readonly map: MapLayer;
  readonly variants: readonly Variant[];
  readonly cells: Int32Array;
  readonly checkpoint?: Checkpoint;
}

export function playfieldOf(filled: MapCells): Playfield {
  const { map, variants, cells, checkpoint = UNINTERRUPTED } = filled;
  const layers = [...drawnBelow(map), cells];
  const graphOf = (movement?: Movement): MoveGraph => {
    if (movement) {
      const terrain = terrainIn(movement, variants, layers, cells.length);
      return new JumpGraph(latticeOf(map), movement, terrain, () => checkpoint());
    }
    const walks = walksOf(variants, map, cells);
    return new WalkGraph(walks.shapes, map, walks.cells, checkpoint);
  };
  return {
    map,
    graph: graphOf(map.movement),
    cellsTagged: (tag) => cellsTagged(filled, tag),
  };
}

/** The cells of each. */
export function drawnBelow({ below = [] }: MapLayer): Int32Array[] {
  return below.filter(({ hidden }) => !hidden).map(({ cells }) => cells);
}

/** In the layer or a drawn one below it. */
export function cellsTagged({ map, variants, cells: own }: MapCells, tag: string): number[] {
  const isTagged = variants.map(({ tags }) => tags.includes(tag));
  const found = new Set<number>();
  for (const cells of [...drawnBelow(map), own])
    cells.forEach((variant, cell) => isTagged[variant] && found.add(cell));
  return [...found];
}

export function terrainIn(
  movement: Movement,
  variants: readonly Variant[],
  layers: readonly Int32Array[],
  size: number,
): Uint8Array {
  const byVariant = variants.map((it) => terrainOf(movement, it));
  const terrain = new Uint8Array(size);
  for (const cells of layers)
    cells.forEach((variant, cell) => (terrain[cell] |= byVariant[variant] ?? 0));
  return terrain;
}

/** By cell: 1 where it has one of the tags. */
export function shutAt(field: Playfield, tags: readonly string[]): Uint8Array {
  const shut = new Uint8Array(field.map.width * field.map.height);
  for (const tag of tags) for (const cell of field.cellsTagged(tag)) shut[cell] = 1;
  return shut;
}
