/** What share of a map's cells each tile's weight asks for: what it would get if any tile fitted any. */
import { maskOf } from '../document/areas';
import { currentCells, EMPTY } from '../document/layout';
import type { MapLayer, RuleSource } from '../document/model';
import { presetVariants } from '../document/presets';
import { InputError } from '../errors';
import { gridOf } from '../grid/grids';
import { clamp, sumOf } from '../numbers';
import { indexAt } from '../points';
import type { Rules } from '../rules/rules';
import { tileModelOf } from '../rules/tile-model';
import { weightsByZone, zoneIndexByCell } from '../rules/zones';
import { sharesOf } from './stats';

type Tiles = RuleSource['tiles'];

/** A share that the author has typed for a tile, in place of what its weight asks for. */
export interface ShareTarget {
  readonly tile: string;
  readonly share: number;
}

/** Cells that all draw from the same weights. */
interface Draw {
  cells: number;
  readonly weights: readonly (readonly [tile: number, weight: number])[];
}

const FITTING_ROUNDS = 300;
const WIDEST_FACTOR = 1e6;

export function checkTargets(targets: readonly ShareTarget[]): void {
  const total = Number(targets.reduce((sum, { share }) => sum + 100 * share, 0).toFixed(2));
  if (total > 100) throw new InputError(`The targets would add up to ${total}%; the most is 100%.`);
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

  /** With `factors`, as if each tile's weights were multiplied by its own. */
  shares(factors?: readonly number[]): number[] {
    const shares = this.tiles.map(() => 0);
    const allCells = this.draws.reduce((sum, { cells }) => sum + cells, 0);
    for (const { cells, weights } of this.draws) {
      const scaled = weights.map(([tile, weight]) => weight * (factors?.[tile] ?? 1));
      const total = sumOf(scaled);
      weights.forEach(([tile], at) => (shares[tile] += ((scaled[at] / total) * cells) / allCells));
    }
    return shares;
  }

  /**
   * The shares once the targets are met, the other tiles making way in proportion, and the factors
   * with which the weights would ask for them.
   */
  aimedAt(targets: readonly ShareTarget[]): { shares: number[]; factors: number[] } {
    checkTargets(targets);
    const goals = this.goalsOf(targets);
    const factors = this.tiles.map(() => 1);
    for (let round = 0; goals.size > 0 && round < FITTING_ROUNDS; round++) {
      const shares = this.shares(factors);
      for (const [tile, goal] of goals) {
        const factor = (factors[tile] * goal) / shares[tile];
        factors[tile] = clamp(factor, 1 / WIDEST_FACTOR, WIDEST_FACTOR);
      }
    }
    // Presets may keep the weights from asking for a goal. It stays the goal all the same.
    return { shares: this.shares(factors).map((it, tile) => goals.get(tile) ?? it), factors };
  }

  private goalsOf(targets: readonly ShareTarget[]): Map<number, number> {
    const typed = new Map(targets.map(({ tile, share }) => [tile, share]));
    const weighed = [...this.tiles.keys()].filter((tile) => this.isWeighed[tile]);
    const aimed = weighed.filter((tile) => typed.has(this.tiles[tile].id));
    const goalOf = (tile: number): number => typed.get(this.tiles[tile].id)!;
    const total = aimed.reduce((sum, tile) => sum + goalOf(tile), 0);
    // With no tile left to take the rest, the targets are proportions.
    const shares = this.shares();
    const room = weighed.reduce((sum, tile) => sum + shares[tile], 0);
    const scale = aimed.length === weighed.length ? room / total : 1;
    return new Map(aimed.map((tile) => [tile, scale * goalOf(tile)]));
  }
}
