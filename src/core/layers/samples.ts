/** A layer's `like`: its examples, each with what lay round its cells, to compare the layer with. */
import { UNINTERRUPTED } from '../checkpoint';
import type { Checkpoint } from '../checkpoint';
import { currentCells, EMPTY } from '../document/maps/layout';
import type { Example, MapLayer, SolvedLayer } from '../document/model';
import type { Variant } from '../document/tiles/variants';
import type { GridShape, Tiling } from '../grid/grid';
import { COMPASS_BORDERS } from '../grid/grid';
import { gridOf, staggerOf } from '../grid/grids';
import { SQUARE } from '../grid/square/square-cell';
import { cellAtStep, isShifted, periodOf } from '../grid/staggered/stagger';
import type { StaggeredSize } from '../grid/staggered/stagger';
import { scramble } from '../numbers';
import { indexAt, sameSize } from '../points';
import type { Point, Size } from '../points';
import type { Rules } from '../rules/rules';
import { DecisionTree } from './decision-tree';
import type { TreeNode } from './decision-tree';
import { cellsUnder } from './stacking';

type Shape = StaggeredSize & Pick<Tiling, 'grid'>;

/** A level, or the map that is to be like it. */
export interface Setting extends Shape {
  /** Each gives a key for every cell, from the most telling to the least. Equal keys mean like places. */
  readonly contexts: readonly Int32Array[];
}

export interface LevelSample extends Setting {
  /** Variants, or EMPTY where it is not known. */
  readonly cells: Int32Array;
}

/** By variant: a number that it shares with its like. */
export interface Classes {
  /** Those with the same first tag. */
  readonly terrains: Int32Array;
  /** Those with the same tags and edges, which can stand in for one another. */
  readonly kinds: Int32Array;
}

export interface Samples extends Classes {
  readonly list: readonly LevelSample[];
  readonly map: Setting;
}

const CELL: readonly Point[] = [{ x: 0, y: 0 }];
/** How far in from a border its influence reaches. */
const BORDER_DEPTH = 3;

/** Nothing if the layer has no `like`, or its examples hold no tile. */
export function samplesOf(rules: Rules, layer: MapLayer): Samples | undefined {
  const examples = examplesOf(rules, layer);
  if (examples.length === 0) return undefined;
  const classes = classesOf(rules);
  const shape = shapeOf(layer);
  const cross = [...CELL, ...stepsToNeighbours(shape)];
  const settingOf = (own: Shape, below: readonly Int32Array[]): Setting => ({
    ...shapeOf(own),
    contexts: [
      ...below.flatMap((cells) => [
        keysOf(own, cells, classes.terrains, cross),
        keysOf(own, cells, classes.kinds, CELL),
      ]),
      ...COMPASS_BORDERS.filter((border) => layer.border[border] !== undefined).map((border) =>
        depthsFrom(own, SQUARE.step(border)),
      ),
    ],
  });
  return {
    ...classes,
    list: examples.map((it) => ({ ...settingOf(it, it.below), cells: it.cells })),
    map: settingOf(
      shape,
      lowersOf(layer).map((lower) => cellsUnder(layer, lower)),
    ),
  };
}

function shapeOf(map: GridShape): Shape {
  return { width: map.width, height: map.height, grid: map.grid, stagger: staggerOf(map) };
}

/** From a cell that is not shifted. */
function stepsToNeighbours(shape: Shape): Point[] {
  const small = { ...shape, width: 4, height: 4 };
  const grid = gridOf(small);
  const from = [1, 2]
    .map((at) => ({ x: at, y: at }))
    .find((it) => !isShifted(small, indexAt(small, it)))!;
  return grid.cellType.sides.map((side) => {
    const { x, y } = grid.across({ ...from, side })!;
    return { x: x - from.x, y: y - from.y };
  });
}

/** Whether a piece of one can be laid on the other: both have staggered rows, or columns, or neither. */
export function areLaidAlike(a: GridShape, b: GridShape): boolean {
  return !a.mesh && !b.mesh && sameSize(periodOf(staggerOf(a)), periodOf(staggerOf(b)));
}

const knownTrees = new WeakMap<Rules, Map<string, DecisionTree>>();

/** By cell of a layer that follows others: what its examples have in such a place. */
export function predictionsFor(
  rules: Rules,
  layer: MapLayer,
  checkpoint: Checkpoint = UNINTERRUPTED,
): TreeNode[] | undefined {
  const lowers = layer.like?.follows ? lowersOf(layer) : [];
  if (lowers.length === 0) return undefined;
  const trees = knownTrees.get(rules) ?? new Map<string, DecisionTree>();
  const key = JSON.stringify([
    staggerOf(layer),
    [layer, ...lowers].map(({ like }) => like!.examples),
  ]);
  if (!trees.has(key)) {
    const { terrains, kinds } = classesOf(rules);
    const lessons = examplesOf(rules, layer).map((it) => ({ ...it, under: it.below }));
    const tree = new DecisionTree(lessons, [terrains, kinds, [...kinds.keys()]], checkpoint);
    knownTrees.set(rules, trees.set(key, tree));
  }
  const [tree, under] = [trees.get(key)!, lowers.map((lower) => cellsUnder(layer, lower))];
  const shape = shapeOf(layer);
  return Array.from(under[0], (_, cell) => tree.leafAt(shape, under, cell));
}

/** `below` has the cells of the example that goes with it in each of `lowersOf`. */
function examplesOf(
  rules: Rules,
  layer: MapLayer,
): (Shape & { cells: Int32Array; below: Int32Array[] })[] {
  const find = (id?: string | null): Example | undefined =>
    rules.source.examples?.find((it) => it.id === id);
  return (layer.like?.examples ?? []).flatMap((id, index) => {
    const own = find(id);
    const cells =
      own && areLaidAlike(own, layer) ? currentCells(rules.variants, own, own) : undefined;
    if (!cells?.some((it) => it !== EMPTY)) return [];
    const below = lowersOf(layer).map(({ like }) => {
      const lower = find(like!.examples[index]);
      return lower && sameSize(lower, own!)
        ? currentCells(rules.variants, lower, lower)
        : cells.map(() => EMPTY);
    });
    return [{ ...shapeOf(own!), cells, below }];
  });
}

/** Those that it names and that have examples of their own, to pair with its examples. */
function lowersOf({ like, below = [] }: MapLayer): SolvedLayer[] {
  return (like?.over ?? []).flatMap((id) => below.filter((it) => it.layerId === id && it.like));
}

/** By cell: a hash of the classes round it. Past the map's edge, the outermost cell goes on. */
function keysOf(
  shape: Shape,
  cells: Int32Array,
  classOf: Int32Array,
  steps: readonly Point[],
): Int32Array {
  const keys = new Int32Array(cells.length);
  for (const step of steps) {
    for (let cell = 0; cell < keys.length; cell++) {
      const variant = cells[cellAtStep(shape, cell, step)];
      keys[cell] = scramble(keys[cell] + (variant === EMPTY ? 0 : classOf[variant] + 1) + 1);
    }
  }
  return keys;
}

function depthsFrom({ width, height }: Size, outwards: Point): Int32Array {
  return new Int32Array(width * height).map((_, cell) => {
    const [at, length] = outwards.x ? [cell % width, width] : [Math.floor(cell / width), height];
    return Math.min(BORDER_DEPTH, outwards.x + outwards.y < 0 ? at : length - 1 - at);
  });
}

function classesOf({ variants: { list, cellType } }: Rules): Classes {
  const numbered = (keyOf: (variant: Variant) => unknown): Int32Array => {
    const keys = list.map((variant) => JSON.stringify(keyOf(variant)));
    const numbers = new Map(keys.map((key, variant) => [key, variant]));
    return Int32Array.from(keys, (key) => numbers.get(key)!);
  };
  return {
    terrains: numbered(({ tags, tileId }) => tags[0] ?? [tileId]),
    kinds: numbered(({ tags, tileId, edges }) => [
      tags.length > 0 ? tags : tileId,
      cellType.sides.map((side) => edges[side].map(({ socket }) => socket)),
    ]),
  };
}
