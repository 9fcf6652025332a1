/** What a layer's fields, and the plans that its zones follow, ask of each of its cells. */
import { flagsOf, maskOf } from '../document/areas';
import { DEFAULT_FEATURE_SIZE } from '../document/maps/fields';
import type { Area, Field, MapLayer, Zone } from '../document/model';
import { InputError } from '../errors';
import { borderLevels } from '../fields/borders';
import { gaugeOf, levelsOf } from '../fields/levels';
import type { Gauge } from '../fields/levels';
import { fieldPlaneOf } from '../fields/plane';
import type { FieldPlane } from '../fields/plane';
import { reliefOf } from '../fields/shapes';
import type { Relief } from '../fields/shapes';
import { gridOf } from '../grid/grids';
import { nameSize } from '../grid/names';
import { LIMITS } from '../limits';
import { Memo } from '../memo';
import type { Rules } from '../rules/rules';
import { shareIn, Terrains } from '../rules/terrains';
import type { Affinity } from '../rules/terrains';
import { weightsByZone } from '../rules/zones';
import { Random } from '../solver/random';
import { followedArea, solverSeed } from './stacking';

/** A pull towards or away from one thing, which varies over the map. */
export interface Pull extends Affinity {
  /** By cell: -1 for none of the thing, 0 for what the weights give, and 1 for nothing else. */
  readonly levels: Float32Array;
  /** Levels count only within these. They run on beyond, so that they can be interpolated. */
  readonly range: readonly [number, number];
  /** Multiplies the costs outside. */
  readonly aversion?: number;
}

/** By field: the part of the map that it pulls towards its thing. Nothing leaves a shape as it is. */
export type Covers = readonly (number | undefined)[];

/** An endless map's noise is measured on this, with its features shrunk so that it holds hundreds. */
const SAMPLE = { width: 160, height: 160 };
const SAMPLED_FEATURE_SIZE = 5;

/** By the first zone's area, which lasts as long as the plan's cells do. */
const knownBorders = new Memo<Area, readonly Pull[]>(2);

export class LayerFields {
  readonly list: readonly Field[];
  /** By field. */
  readonly affinities: readonly Affinity[];
  /** Before any correction. */
  readonly covers: Covers;
  private readonly terrains: Terrains;
  private reliefs?: readonly Relief[];

  constructor(
    private readonly rules: Rules,
    private readonly layer: MapLayer,
  ) {
    this.list = layer.fields ?? [];
    const count = this.list.length + plannedZones(layer).length;
    const most = Math.floor(LIMITS.fieldCells / (layer.width * layer.height));
    if (count > most)
      throw new InputError(
        `A ${nameSize(layer)} layer has room for ${most} fields and zones that follow a plan, and this one has ${count}.`,
      );
    this.terrains = Terrains.of(rules, layer);
    this.affinities = this.list.map((it) => this.terrains.affinityTo(it));
    this.covers = this.list.map(({ shape, share }) => (shape ? share : 0.5));
  }

  /** By field. */
  pulls(covers: Covers = this.covers): Pull[] {
    const reliefs = (this.reliefs ??= this.reliefsOver(fieldPlaneOf(this.layer)));
    const mask = maskOf(this.layer);
    return this.pullsOver(reliefs, (at, ceilings) =>
      gaugeOf(reliefs[at], covers[at], ceilings, mask),
    );
  }

  /** By field: what gives those covers over the whole of an endless map. */
  endlessGauges(covers: Covers): Gauge[] {
    const sizes = this.list.map(({ size = DEFAULT_FEATURE_SIZE }) => size);
    const sample = fieldPlaneOf(SAMPLE);
    const close = this.reliefsOver(sample);
    const wide = this.reliefsOver(sample, Math.max(1, Math.max(...sizes) / SAMPLED_FEATURE_SIZE));
    const gauges: Gauge[] = [];
    this.pullsOver(wide, (at, ceilings) => {
      gauges[at] = gaugeOf({ ...wide[at], fade: close[at].fade }, covers[at], ceilings);
      return gauges[at];
    });
    return gauges;
  }

  /** By field, for a piece of an endless map. */
  pullsBy(gauges: readonly Gauge[]): Pull[] {
    return this.pullsOver(this.reliefsOver(fieldPlaneOf(this.layer)), (at) => gauges[at]);
  }

  private reliefsOver(plane: FieldPlane, shrinking: number = 1): Relief[] {
    return this.list.map(({ size = DEFAULT_FEATURE_SIZE, ...field }, index) => {
      const key = new Random(solverSeed(this.layer), field.seed ?? index).bits();
      return reliefOf({ ...field, size: size / shrinking }, plane, key);
    });
  }

  private pullsOver(
    reliefs: readonly Relief[],
    gaugeFor: (index: number, ceilings?: Float32Array) => Gauge,
  ): Pull[] {
    const { list, affinities } = this;
    const pulls: Pull[] = [];
    for (const [index, field] of list.entries()) {
      const ceilings = this.ceilings(index, pulls);
      const levels = levelsOf(reliefs[index].heights, gaugeFor(index, ceilings), ceilings);
      const corners = field.shape && affinities[index].corners;
      // Where a sea and its beach are both unwanted, the way out leads over the beach.
      const aversion =
        1 + list.filter(({ shape }, at) => at > index && shape && this.excludes(index, at)).length;
      pulls.push({
        ...affinities[index],
        corners,
        levels,
        range: [-1, onlyThins(field) ? 0 : 1],
        ...(field.shape && { aversion }),
      });
    }
    return pulls;
  }

  /** Draw the cells between the zones that follow a plan towards the nearest one's terrains. */
  get borders(): readonly Pull[] {
    const { rules, layer, terrains } = this;
    const zones = plannedZones(layer);
    if (zones.length === 0) return [];
    // A natural border is good as it is. Any other is sought in the gap that the insets leave.
    const areas = zones.map(({ area, where }) =>
      where!.natural ? followedArea(rules.variants.list, layer, { ...where!, inset: 0 }) : area,
    );
    const gap = Math.max(
      0,
      ...zones.map(({ where }) => (where!.natural ? 0 : (where!.inset ?? 0))),
    );
    const [weights, seed] = [weightsByZone(rules, layer), solverSeed(layer)];
    const places = zones.map((zone) => layer.zones.indexOf(zone));
    const key = [terrains, weights, gap, seed, gridOf(layer), ...places, ...areas];
    return knownBorders.of(areas[0], key, () => {
      const [open, ...byZone] = weights.map((zone) =>
        terrains.socketsIn(terrains.used.filter(({ index }) => zone[index] > 0)),
      );
      let levels: Float32Array[] | undefined;
      return places.flatMap((place, at): Pull[] => {
        if ([...open].every((it) => byZone[place].has(it))) return [];
        levels ??= borderLevels(
          fieldPlaneOf(layer),
          areas.map((area) => flagsOf(layer, area)),
          gap,
          seed,
        );
        return [{ ...terrains.affinityOf(byZone[place]), levels: levels[at], range: [0, 1] }];
      });
    });
  }

  /** By field: how much of its thing the cells have. */
  sharesIn(cells: Int32Array): number[] {
    return this.affinities.map((it) => shareIn(cells, it));
  }

  /** By field: how far the cells fall short of the share that it promises. */
  shortfalls(cells: Int32Array): number[] {
    return this.sharesIn(cells).map((found, at) => (promisedShare(this.list[at]) ?? found) - found);
  }

  /** Whether no cell can be wholly the thing of both fields. */
  private excludes(one: number, other: number): boolean {
    const [a, b] = [this.affinities[one].amounts, this.affinities[other].amounts];
    return this.terrains.used.every(({ index }) => a[index] + b[index] < 1.001);
  }

  /** A field gives way where an earlier one asks for something that it cannot share a cell with. */
  private ceilings(index: number, earlier: readonly Pull[]): Float32Array | undefined {
    const rivals = earlier.filter(
      (_, at) => this.list[at].shape && !this.list[at].scatter && this.excludes(at, index),
    );
    if (rivals.length === 0) return undefined;
    const ceilings = new Float32Array(rivals[0].levels.length).fill(Infinity);
    for (const { levels } of rivals)
      for (let cell = 0; cell < levels.length; cell++)
        ceilings[cell] = Math.min(ceilings[cell], -levels[cell]);
    return ceilings;
  }
}

/** Whether anything makes the layer's weights vary smoothly. */
export function isSteered(layer: MapLayer): boolean {
  return !!layer.fields?.length || plannedZones(layer).length > 0;
}

/** How far a map may be from a share before that is reported. */
export const SHARE_TOLERANCE = 0.05;

/** The share that the field promises, if it does. */
export function promisedShare(field: Field): number | undefined {
  return onlyThins(field) ? undefined : field.share;
}

function onlyThins({ shape, scatter }: Field): boolean {
  return !!shape && !!scatter;
}

function plannedZones({ zones, below = [], scale: own = 1 }: MapLayer): Zone[] {
  return zones.filter(({ where }) =>
    below.some(({ layerId, scale = 1 }) => layerId === where?.layer && scale > own),
  );
}
