import type { MapLayer } from '../../../document/model';
import type { Variants } from '../../../document/tiles/variants';
import type { Rules } from '../../../rules/rules';
import type { Builder } from './builder';
import { CellBuilder } from './cell-builder';
import { CornerBuilder } from './corner-builder';

export function hasCorners({ list }: Variants): boolean {
  return list.some(({ corners }) => corners > 0);
}

/** `shown` has the layer's cells as they are on screen. */
export function builderOf(rules: Rules, map: MapLayer, shown?: Int32Array): Builder {
  return hasCorners(rules.variants)
    ? new CornerBuilder(rules, map, shown)
    : new CellBuilder(rules, map, shown);
}
