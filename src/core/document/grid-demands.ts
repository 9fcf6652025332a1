/** What a map asks of its grid. A file and an edit are refused for the same causes. */
import { InputError } from '../errors';
import type { GridFeature } from '../grid/features';
import type { GridShape, Tiling } from '../grid/grid';
import { gridOf, kindOf, planSizeOf, staggerOf, tilingFault } from '../grid/grids';
import { sameStackedSize } from '../grid/levels';
import type { StackedSize } from '../grid/levels';
import { sameSize } from '../points';
import { capitalised } from '../words';
import { patternsOf } from './layer-patterns';
import { layersOf } from './layers';
import type { MapSpec, RuleSource } from './model';
import { patch } from './patch';

export interface GridMisfit {
  /** The index of the layer that has the field. Without it, the map has. */
  readonly layer?: number;
  readonly field: string;
  readonly message: string;
}

/** Without the tileset, patterns are not looked at. */
export function* gridMisfits(map: MapSpec, tileset?: RuleSource): Generator<GridMisfit, void> {
  const fault = tilingFault(map);
  if (fault) {
    yield fault;
    return;
  }
  const grid = gridOf(map);
  function* asking(feature: GridFeature, field: string, layer?: number): Generator<GridMisfit> {
    const message = grid.refusalOf(feature);
    if (message) yield { layer, field, message };
  }
  if (map.wrap !== 'none') yield* asking('wrap', 'wrap');
  if (map.endless) yield* asking('endless', 'endless');
  if (map.movement) yield* asking('sideView', 'movement');
  for (const [index, layer] of layersOf(map).entries()) {
    const own = tilingFault(layer);
    if (own) yield { layer: index, field: 'scale', message: own.message };
    if ((layer.scale ?? 1) > 1) yield* asking('plans', 'scale', index);
    if (layer.built && !grid.cellType.isSolid)
      yield {
        layer: index,
        field: 'built',
        message: `building with blocks is not possible on ${grid.noun}`,
      };
    if (layer.like) yield* asking('likeness', 'like', index);
    if (layer.constraints?.some(({ kind }) => kind === 'mirror'))
      yield* asking('mirror', 'constraints', index);
    if (tileset && !grid.has('patterns') && patternsOf(tileset, layer))
      yield* asking('patterns', 'patterns', index);
  }
}

/** The same map, or an error with the first cause. */
export function requireFit(map: MapSpec, tileset?: RuleSource): MapSpec {
  for (const { layer, message } of gridMisfits(map, tileset)) {
    const isNamed = layer !== undefined && map.layers.length > 1;
    throw new InputError(
      isNamed ? `In the layer “${map.layers[layer].id}”, ${message}.` : `${capitalised(message)}.`,
    );
  }
  return map;
}

/** The same shape, or an error if cells cannot be laid so. */
export function requireTiling<Shape extends GridShape>(shape: Shape): Shape {
  const fault = tilingFault(shape);
  if (fault) throw new InputError(`${capitalised(fault.message)}.`);
  return shape;
}

export function requireFeature(map: GridShape, feature: GridFeature): void {
  const refusal = gridOf(map).refusalOf(feature);
  if (refusal) throw new InputError(`${capitalised(refusal)}.`);
}

/** A map or an example with another size and nothing else changed, or an error if it cannot have it. */
export function requireSize<Shape extends GridShape>(shape: Shape, size: StackedSize): Shape {
  if (!sameSize(planSizeOf(shape), planSizeOf(size))) requireFeature(shape, 'resize');
  const { width, height, levels } = size;
  return requireTiling(patch(shape, { width, height, levels } as Partial<Shape>));
}

/** A map or an example with the tileset's grid. It loses a stagger that this grid does not have. */
export function withGridOf<Shape extends GridShape>({ grid }: Tiling, shape: Shape): Shape {
  const stagger = kindOf({ grid }).staggers.includes(shape.stagger) ? shape.stagger : undefined;
  return requireTiling(patch(shape, { grid, stagger } as Partial<Shape>));
}

/** Whether the same cells have the same neighbours, wrapping aside. */
export function hasSameCells(a: GridShape, b: GridShape): boolean {
  return sameStackedSize(a, b) && staggerOf(a) === staggerOf(b) && a.mesh?.quads === b.mesh?.quads;
}
