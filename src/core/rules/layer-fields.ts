/** What a layer's fields ask of each of its cells. */
import { maskOf } from '../document/areas';
import type { Field, MapLayer } from '../document/model';
import type { Variant } from '../document/variants';
import { levelsOf } from '../fields/levels';
import { reliefOf } from '../fields/shapes';
import type { Relief } from '../fields/shapes';
import { latticeOf } from '../grid/grids';
import { Random } from '../solver/random';
import { affinityTo, shareIn } from './amounts';
import type { Affinity } from './amounts';
import type { Rules } from './rules';
import { solverSeed } from './stacking';
import { layerVariants } from './zones';

/** A pull towards or away from one thing, which varies over the map. */
export interface Channel extends Affinity {
  /** By cell: from -1, for none of the thing, to 1, for nothing else. */
  readonly levels: Float32Array;
}

export class LayerFields {
  readonly list: readonly Field[];
  /** By field. */
  readonly affinities: readonly Affinity[];
  private readonly used: readonly Variant[];
  private reliefs?: readonly Relief[];

  constructor(
    rules: Rules,
    private readonly layer: MapLayer,
  ) {
    this.list = layer.fields ?? [];
    this.used = this.list.length > 0 ? layerVariants(rules, layer) : [];
    this.affinities = this.list.map((it) => affinityTo(it, rules.variants.list, this.used));
  }

  /** By field: the part of the map that it pulls towards its thing, before any correction. */
  get covers(): (number | undefined)[] {
    return this.list.map(({ shape, share }) => (shape ? share : 0.5));
  }

  /** By field. */
  channels(covers: readonly (number | undefined)[] = this.covers): Channel[] {
    const { list, layer, affinities } = this;
    this.reliefs ??= list.map((field, index) =>
      reliefOf(field, latticeOf(layer), new Random(solverSeed(layer), field.seed ?? index).bits()),
    );
    const channels: Channel[] = [];
    for (const [index, { scatter }] of list.entries()) {
      const levels = levelsOf(
        this.reliefs[index],
        covers[index],
        this.ceilings(index, channels),
        maskOf(layer),
      );
      channels.push({
        ...affinities[index],
        levels: scatter ? levels.map((it) => Math.min(0, it)) : levels,
      });
    }
    return channels;
  }

  /** By field: how far the cells fall short of its share. 0 for a field whose share is no promise. */
  shortfalls(cells: Int32Array): number[] {
    return this.list.map(({ share, scatter }, index) =>
      share === undefined || scatter ? 0 : share - shareIn(cells, this.affinities[index]),
    );
  }

  /** A field gives way where an earlier one asks for something that it cannot share a cell with. */
  private ceilings(index: number, earlier: readonly Channel[]): Float32Array | undefined {
    const { amounts } = this.affinities[index];
    const rivals = earlier.filter(
      (other, at) =>
        this.list[at].shape &&
        !this.list[at].scatter &&
        this.used.every((it) => amounts[it.index] + other.amounts[it.index] < 1.001),
    );
    if (rivals.length === 0) return undefined;
    const ceilings = new Float32Array(rivals[0].levels.length).fill(1);
    for (const { levels } of rivals)
      for (let cell = 0; cell < levels.length; cell++)
        ceilings[cell] = Math.min(ceilings[cell], -levels[cell]);
    return ceilings;
  }
}
