/**
 * What lies below each cell of a layer, as far as that layer cares. A base records it, since a cell
 * that is still legal may no longer be right: an empty cell over what was water and now is land.
 */
import { EMPTY, fromKept, toKept } from '../document/maps/layout';
import type { Layout } from '../document/maps/layout';
import type { Base, MapLayer, SolvedLayer, Underlay } from '../document/model';
import { tileIdOf } from '../document/tiles/variants';
import type { Variant } from '../document/tiles/variants';
import { Memo } from '../memo';
import type { Size } from '../points';
import type { Rules } from '../rules/rules';
import { layerVariants, zoneIndexByCell } from '../rules/zones';
import { predictionsFor } from './samples';
import { flagsOver } from './stacking';

/** A layer's cells, with what the editor needs of the layers below to keep its edits local. */
export interface StackedLayout extends Layout {
  readonly over?: Underlay;
  /** With the areas of those that follow a layer. */
  readonly zones?: MapLayer['zones'];
}

/** `layer` is stacked. The very same layout if the layers below make no difference to it. */
export function stackedLayout(rules: Rules, layer: MapLayer, layout: Layout): StackedLayout {
  const over = underlayOf(rules, layer);
  return over ? { ...layout, over, zones: layer.zones } : layout;
}

/** Nothing unless the layer follows the layers below, or has tiles that stand on them. */
export function underlayOf(rules: Rules, layer: MapLayer): Underlay | undefined {
  if (!layer.below?.length) return undefined;
  const stands = layerVariants(rules, layer).some(({ on }) => on.length > 0);
  if (!stands && !layer.like?.follows && !layer.zones.some(({ where }) => where)) return undefined;
  return toUnderlay(labelCells(rules, layer));
}

/** The layout's "variants" are labels. */
export function toUnderlay(labelled: Layout): Underlay {
  const { variants, rows } = toKept(labelled);
  return { labels: variants, rows };
}

export function fromUnderlay({ labels, rows }: Underlay, size: Size): Layout {
  return fromKept({ variants: labels, rows }, size);
}

/**
 * The base of a stacked layer, without the cells that now lie over something else. A tile that
 * needs something to stand on stays, since the solver removes it if that is gone.
 */
export function baseOverBelow(rules: Rules, layer: MapLayer): Base | undefined {
  const { base } = layer;
  if (!base?.over) return base;
  const was = fromUnderlay(base.over, layer);
  const now = labelCells(rules, layer);
  const standing = new Set(rules.tiles.filter(({ on }) => on?.length).map(({ id }) => id));
  const stands = base.variants.map((name) => standing.has(tileIdOf(name)));
  const stored = fromKept(base, layer);
  const { cells } = stored;
  let isChanged = false;
  for (let cell = 0; cell < cells.length; cell++) {
    if (was.variants[was.cells[cell]] === now.variants[now.cells[cell]]) continue;
    if (cells[cell] === EMPTY || stands[cells[cell]]) continue;
    cells[cell] = EMPTY;
    isChanged = true;
  }
  return isChanged ? { ...base, ...toKept(stored) } : base;
}

const knownLabels = new Memo<readonly SolvedLayer[], Layout>();

function labelCells(rules: Rules, layer: MapLayer): Layout {
  const used = layerVariants(rules, layer);
  return knownLabels.of(layer.below ?? [], [used, layer.zones, layer.like], () =>
    labelled(rules, layer, used),
  );
}

/** A label names the followed zone that a cell is in, each `on` list that it meets, and its prediction. */
function labelled(rules: Rules, layer: MapLayer, used: readonly Variant[]): Layout {
  const { width, height, zones } = layer;
  const cells = new Int32Array(width * height);
  cells.set(zoneIndexByCell(layer) ?? []);
  const labels = [undefined, ...zones].map((zone) =>
    zone?.where
      ? `in ${[zone.where.place, zone.where.marker, zone.where.tag, zone.where.inset ?? 0].filter((it) => it !== undefined).join(' ')};`
      : '',
  );
  const needs = new Map([...new Set(used.map(({ on }) => on))].map((on) => [on.join('|'), on]));
  needs.delete('');
  for (const need of [...needs.keys()].sort()) {
    const isMet = flagsOver(rules.variants.list, layer, needs.get(need)!);
    /** By label: the one that also meets this need, or 0 until there is one. */
    const extended = new Int32Array(labels.length);
    for (let cell = 0; cell < cells.length; cell++) {
      const old = cells[cell];
      if (isMet[cell]) cells[cell] = extended[old] ||= labels.push(`${labels[old]}on ${need};`) - 1;
    }
  }
  const predicted = new Map<string, number>();
  predictionsFor(rules, layer)?.forEach(({ id }, cell) => {
    const label = `${labels[cells[cell]]}like ${id};`;
    if (!predicted.has(label)) predicted.set(label, labels.push(label) - 1);
    cells[cell] = predicted.get(label)!;
  });
  return { width, height, variants: labels, cells };
}
