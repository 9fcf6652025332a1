/** Makes the editor's map again after each edit, without redoing what the edit has left alone. */
import type { MapLayer, MapSpec, RuleSource } from '../document/model';
import { LIMITS } from '../limits';
import { Rules } from '../rules/rules';
import { cellsOf, stackedLayer } from '../rules/stacking';
import { stackedLayout } from '../rules/underlay';
import type { StackedLayout } from '../rules/underlay';
import type { Running } from '../solver/running';
import { findReachability } from '../walks/reachability';
import type { Reachability } from '../walks/reachability';
import { generate } from './generate';
import type { Generation } from './generate';
import type { Controls } from './search';
import { generateStack } from './stack';
import type { StackGeneration } from './stack';

/** All that the editor shows about a map. */
export interface StackPreview extends StackGeneration {
  readonly layers: readonly (Generation & { readonly layout: StackedLayout })[];
  /** Of the finished stack. */
  readonly reachability: Reachability;
}

interface Entry {
  readonly text: string;
  readonly below: readonly Int32Array[];
  readonly made: Generation;
}

/** Each request comes as a copy, so rules and layers are recognised by their JSON. */
export class StackPreviewer {
  private known?: { readonly text: string; readonly rules: Rules };
  /** The latest comes last. All are of the known rules. */
  private entries: readonly Entry[] = [];

  *preview(source: RuleSource, map: MapSpec, controls: Controls = {}): Running<StackPreview> {
    const rules = this.rulesOf(source, controls);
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

    const cells = cellsOf(stack.layers);
    const top = map.layers.findLastIndex(({ hidden }) => !hidden);
    const view = stackedLayer(rules, map, top, cells, stack.layers[top].layout.zones);
    const finished = { ...view, connect: map.connect };
    const { list } = rules.variants;
    const reachability = findReachability(list, finished, cells[top], controls.checkpoint);
    return { ...stack, reachability };
  }

  private rulesOf(source: RuleSource, { checkpoint }: Controls): Rules {
    const text = JSON.stringify(source);
    if (this.known?.text !== text) {
      this.entries = [];
      this.known = { text, rules: new Rules(source, checkpoint) };
    }
    return this.known.rules;
  }

  private *cached(
    rules: Rules,
    layer: MapLayer,
    controls: Controls | undefined,
    room: number,
  ): Running<Generation> {
    const below = layer.below!.map(({ cells }) => cells);
    const text = JSON.stringify({ ...layer, below: below.length });
    const entry = this.entries.find(
      (it) => it.text === text && it.below.every((cells, index) => sameCells(cells, below[index])),
    ) ?? { text, below, made: yield* generateStacked(rules, layer, controls) };
    this.entries = [...this.entries.filter((it) => it !== entry), entry].slice(-room);
    return entry.made;
  }
}

function* generateStacked(rules: Rules, layer: MapLayer, controls?: Controls): Running<Generation> {
  const made = yield* generate(rules, layer, controls);
  return { ...made, layout: stackedLayout(rules, layer, made.layout) };
}

function sameCells(a: Int32Array, b: Int32Array): boolean {
  return a === b || (a.length === b.length && a.every((variant, cell) => variant === b[cell]));
}
