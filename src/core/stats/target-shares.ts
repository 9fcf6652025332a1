/** What share of a map's cells each tile's weight asks for: what it would get if any tile fitted any. */
import { maskOf } from '../document/areas';
import { currentCells, EMPTY } from '../document/maps/layout';
import { presetVariants } from '../document/maps/presets';
import type { MapLayer, RuleSource } from '../document/model';
import { gridOf } from '../grid/grids';
import { sumOf } from '../numbers';
import { indexAt } from '../points';
import type { Rules } from '../rules/rules';
import { tileModelOf } from '../rules/tile-model';
import { weightsByZone, zoneIndexByCell } from '../rules/zones';
import { sharesOf } from './stats';

type Tiles = RuleSource['tiles'];

/** Cells that all draw from the same weights. */
interface Draw {
  cells: number;
  readonly weights: readonly (readonly [tile: number, weight: number])[];
}

/** By variant: the place of its tile in the tileset. */
export function tileNumbers(tiles: Tiles, { variants }: Rules): Int32Array {
  const numbers = new Map(tiles.map(({ id }, number) => [id, number]));
  return Int32Array.from(variants.list, ({ tileId }) => numbers.get(tileId)!);
}

/** By tile. A learned set asks for the shares that its examples have. */
export function askedShares(rules: Rules, map: MapLayer): number[] {
  const { tiles, variants } = rules;
  const { patterns } = tileModelOf(rules, map);
  if (!patterns) return new TargetShares(tiles, rules, map).shares();
  const tileOf = tileNumbers(tiles, rules);
  const uses = new Float64Array(tiles.length);
  for (const example of patterns.examples) {
    for (const variant of currentCells(variants, example, example)) {
      if (variant !== EMPTY) uses[tileOf[variant]]++;
    }
  }
  return sharesOf(uses);
}

/** Every list here is by tile. Weights count as they were before any tuning. */
export class TargetShares {
  /** Whether its weight matters in this map: it is on in some cell that has no preset. */
  readonly isWeighed: boolean[];
  private readonly draws: Draw[];

  constructor(
    private readonly tiles: Tiles,
    rules: Rules,
    map: MapLayer,
  ) {
    const tileOf = tileNumbers(tiles, rules);
    const drawFrom = (weights: (readonly [variant: number, weight: number])[]): Draw => ({
      cells: 0,
      weights: weights.map(([variant, weight]) => {
        const tile = tileOf[variant];
        return [tile, weight / (tiles[tile].tunedBy ?? 1)];
      }),
    });
    const [mask, grounds, byGround] = [
      maskOf(map),
      zoneIndexByCell(map),
      weightsByZone(rules, map),
    ];

    const free = byGround.map((ground) => drawFrom([...ground.entries()].filter(([, it]) => it)));
    const { cellCount } = gridOf(map);
    for (let cell = 0; cell < cellCount; cell++) {
      if (!mask?.[cell]) free[grounds?.[cell] ?? 0].cells++;
    }

    const fixed = new Map<string, Draw>();
    for (const preset of new Map(map.presets.map((it) => [indexAt(map, it), it])).values()) {
      const cell = indexAt(map, preset);
      if (mask?.[cell]) continue;
      const ground = grounds?.[cell] ?? 0;
      const key = JSON.stringify([ground, preset.tiles, preset.tag]);
      if (!fixed.has(key)) {
        // A preset may name a tile that is off, or only tiles of no weight, which then share it evenly.
        const named = [...new Set(presetVariants(rules.variants, preset))];
        const weights = named.map((it) => byGround[ground][it] || rules.variants.list[it].weight);
        const isEven = weights.every((weight) => weight === 0);
        fixed.set(key, drawFrom(named.map((it, at) => [it, isEven ? 1 : weights[at]])));
      }
      fixed.get(key)!.cells++;
      free[ground].cells--;
    }

    const open = free.filter(({ cells }) => cells > 0);
    const weighed = new Set(open.flatMap(({ weights }) => weights.map(([tile]) => tile)));
    this.isWeighed = tiles.map((_, tile) => weighed.has(tile));
    this.draws = [...open, ...fixed.values()];
  }

  shares(): number[] {
    const shares = this.tiles.map(() => 0);
    const allCells = this.draws.reduce((sum, { cells }) => sum + cells, 0);
    for (const { cells, weights } of this.draws) {
      const total = sumOf(weights.map(([, weight]) => weight));
      for (const [tile, weight] of weights) shares[tile] += ((weight / total) * cells) / allCells;
    }
    return shares;
  }
}
