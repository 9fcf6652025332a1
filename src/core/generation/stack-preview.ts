/** Makes the editor's map again after each edit, without redoing what the edit has left alone. */
import { sameItems } from '../collections';
import { constraintsReadBelow } from '../constraints/constraints';
import { storedCells } from '../document/maps/layout';
import type { MapLayer, MapSpec, RuleSource } from '../document/model';
import type { Grid } from '../grid/grid';
import { gridOf } from '../grid/grids';
import { finishedCells } from '../layers/finished';
import { cellsOf } from '../layers/stacking';
import { stackedLayout, underlayOf } from '../layers/underlay';
import type { StackedLayout } from '../layers/underlay';
import { LIMITS } from '../limits';
import { sameSize } from '../points';
import { Rules } from '../rules/rules';
import type { Running } from '../solver/running';
import { findReachability } from '../walks/reachability';
import type { Reachability } from '../walks/reachability';
import { generate } from './generate';
import type { Generation } from './generate';
import type { Controls } from './search';
import { generateStack } from './stack';
import type { StackGeneration } from './stack';

type StackedGeneration = Generation & { readonly layout: StackedLayout };

/** All that the editor shows about a map. */
export interface StackPreview extends StackGeneration {
  readonly layers: readonly StackedGeneration[];
  /** Of the finished stack. */
  readonly reachability: Reachability;
}

interface Entry {
  readonly text: string;
  readonly grid: Grid;
  readonly below: readonly Int32Array[];
  readonly made: StackedGeneration;
}

/** Each map comes as a copy, so its layers are recognised by their grid and their JSON. */
export class StackPreviewer {
  private rules?: Rules;
  /** The latest comes last. All are of those rules. */
  private entries: readonly Entry[] = [];

  *preview(source: RuleSource, map: MapSpec, controls: Controls = {}): Running<StackPreview> {
    const rules = Rules.of(source, controls.checkpoint);
    if (rules !== this.rules) [this.rules, this.entries] = [rules, []];
    // A layer may be solved twice in one pass, the second time without `connect`.
    const room = map.width * map.height > LIMITS.localCells ? 0 : 2 * map.layers.length;
    const generateLayer: typeof generate = (_, layer, given) =>
      layer.below && room > 0
        ? this.cached(rules, layer, given, room)
        : generate(rules, layer, given);
    const stack: Omit<StackPreview, 'reachability'> = yield* generateStack(rules, map, {
      ...controls,
      generateLayer,
    });

    const { variants, map: top, cells } = finishedCells(rules, map, cellsOf(stack.layers));
    const reachability = findReachability(variants, top, cells, controls.checkpoint);
    return { ...stack, reachability };
  }

  private *cached(
    rules: Rules,
    layer: MapLayer,
    controls: Controls | undefined,
    room: number,
  ): Running<Generation> {
    const below = layer.below!.map(({ cells }) => cells);
    const grid = gridOf(layer);
    const text = JSON.stringify({ ...layer, mesh: undefined, below: below.length });
    const known = this.entries.findLast(
      (it) =>
        it.text === text &&
        it.grid === grid &&
        (sameLayers(it.below, below) || stillStands(rules, layer, it)),
    );
    const made = known?.made ?? this.shared(rules, layer, yield* generate(rules, layer, controls));
    const others = this.entries.filter((it) => it !== known);
    this.entries = [...others, { text, grid, below, made }].slice(-room);
    return made;
  }

  /** Cells that are as before are the same array too, since zones and borders are remembered by it. */
  private shared(rules: Rules, layer: MapLayer, made: Generation): StackedGeneration {
    const { cells } = made.layout;
    const layouts = this.entries.map((it) => it.made.layout);
    const same = layouts.find((it) => sameSize(it, layer) && sameItems(it.cells, cells));
    return {
      ...made,
      layout: stackedLayout(rules, layer, { ...made.layout, cells: same?.cells ?? cells }),
    };
  }
}

/** A base that was legal stays so while the cells below change in no way that the layer cares for. */
function stillStands(rules: Rules, layer: MapLayer, { made: { outcome, layout } }: Entry): boolean {
  return (
    outcome === 'solved' &&
    !!layer.base &&
    !constraintsReadBelow(layer) &&
    sameItems(layout.cells, storedCells(rules.variants, layer, layer.base)) &&
    JSON.stringify(layout.over) === JSON.stringify(underlayOf(rules, layer))
  );
}

function sameLayers(a: readonly Int32Array[], b: readonly Int32Array[]): boolean {
  return a.every((cells, index) => sameItems(cells, b[index]));
}
