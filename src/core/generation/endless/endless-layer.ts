/**
 * One layer of an endless map, by "infinite modifying in blocks". A block is solved inside the cells
 * that the earlier phases left round it, with random numbers from its place alone. So a cell depends
 * on a few blocks near it, and not on what was asked for before.
 */
import { UNINTERRUPTED } from '../../checkpoint';
import { constraintsOf, localityOf } from '../../constraints/constraints';
import { layersOf } from '../../document/layers';
import { EMPTY } from '../../document/maps/layout';
import type { MapLayer, MapSpec } from '../../document/model';
import { widestTile } from '../../document/tiles/variants';
import type { Gauge } from '../../fields/levels';
import { LayerFields, promisedShare } from '../../layers/layer-fields';
import { addsWalks, solverSeed } from '../../layers/stacking';
import { blit, grown, intersection } from '../../points';
import type { Rect } from '../../points';
import type { Rules } from '../../rules/rules';
import { layerVariants } from '../../rules/zones';
import { Budget } from '../../solver/budget';
import type { Problem } from '../../solver/problem';
import { propagateStart } from '../../solver/propagate-start';
import { Random } from '../../solver/random';
import type { Running } from '../../solver/running';
import { Search } from '../../solver/search';
import { optionTableOf } from '../build-problem';
import type { CompiledProblem } from '../encoding';
import { solveOnce } from '../generate';
import type { OptionTable } from '../option-table';
import type { Controls } from '../search';
import { correctedCovers } from '../steering';
import { problemOf, settingOf } from './block-problem';
import type { LayerReader } from './block-problem';
import { FirstDraft } from './first-draft';
import { PHASES, Phases } from './phases';
import type { Placed } from './phases';
import { PlainBlocks } from './plain-blocks';

interface Solved {
  readonly rect: Rect;
  /** Empty if the block failed, and so leaves all as it was. */
  readonly states: Int16Array;
}

interface Care {
  /** For each cell. */
  readonly steps: number;
  readonly isHasty: boolean;
}

/** The phase before the first: see `FirstDraft`. */
const SITES = -1;

const HASTY: Care = { steps: 150, isHasty: true };
/** A block that fails shows as a blank square, and a fresh start is likelier to close it than a long one. */
const HASTY_TRIES = 4;
const THOROUGH: Care = { steps: 600, isHasty: false };
/** Where repair cannot join the walks, a slower search must. */
const JOINING: Care = { steps: 3000, isHasty: false };
/** Fields are tried out here, far from what an author is likely to paint, at an even row and column. */
const SAMPLE: Rect = { x: 1 << 20, y: 1 << 20, width: 72, height: 72 };

export class EndlessLayer {
  /** The latest used comes last. */
  private readonly cache = new Map<string, Solved>();
  private cachedCells = 0;
  private readonly phases: Phases;
  private readonly layer: MapLayer;
  private readonly plain?: PlainBlocks;

  private constructor(
    private readonly rules: Rules,
    private readonly map: MapSpec,
    private readonly index: number,
    private readonly sample: MapLayer,
    readonly draft: FirstDraft,
    private readonly gauges: readonly Gauge[],
    /** By state. */
    private readonly variantOf: readonly number[],
  ) {
    const layer = (this.layer = layersOf(map)[index]);
    this.phases = new Phases(gapOf(rules, layer), index);
    this.plain = PlainBlocks.of(rules, layer, sample);
  }

  static *open(
    rules: Rules,
    map: MapSpec,
    index: number,
    read: LayerReader,
    { checkpoint = UNINTERRUPTED, stride }: Controls,
  ): Running<EndlessLayer> {
    const views = layersOf(map);
    const isTried = !!views[index].fields?.some((it) => promisedShare(it) !== undefined);
    const { layer: sample } = yield* settingOf(
      rules,
      map,
      index,
      SAMPLE,
      isTried ? read : undefined,
    );
    const isGround = !views.slice(0, index).some((it) => addsWalks(rules, it));
    const draft = new FirstDraft(
      rules,
      views[index],
      sample,
      isGround,
      gapOf(rules, views[index]),
      checkpoint,
    );

    const fields = sample.fields && new LayerFields(rules, sample);
    const covers =
      isTried && !draft.unfillable
        ? yield* correctedCovers(
            rules,
            { ...sample, connect: 'none' },
            { checkpoint, stride },
            (...once) => solveOnce(rules, ...once),
          )
        : fields?.covers;
    const gauges = fields?.endlessGauges(covers!) ?? [];
    const { variantOf } = optionTableOf(rules, sample).encoding;
    return new EndlessLayer(rules, map, index, sample, draft, gauges, variantOf);
  }

  /** Variants, with EMPTY where nothing was found. */
  *read(rect: Rect, below: LayerReader, controls: Controls): Running<Int32Array> {
    const phases = this.draft.unfillable ? SITES : PHASES;
    return this.variantsOf(yield* this.statesAfter(phases, rect, below, controls));
  }

  /** Forgets the blocks that were used longest ago, until no more than so many cells are left. */
  trim(cells: number): void {
    for (const [key, { rect }] of this.cache) {
      if (this.cachedCells <= cells) return;
      this.cache.delete(key);
      this.cachedCells -= rect.width * rect.height;
    }
  }

  private variantsOf(states: Int32Array): Int32Array {
    const { variantOf } = this;
    const variants = new Int32Array(states.length);
    for (let cell = 0; cell < states.length; cell++)
      variants[cell] = states[cell] === EMPTY ? EMPTY : variantOf[states[cell]];
    return variants;
  }

  private *statesAfter(
    count: number,
    rect: Rect,
    below: LayerReader,
    controls: Controls,
  ): Running<Int32Array> {
    const { phases, cache, draft } = this;
    const states = draft.over(rect);
    for (let phase = SITES; phase < count; phase++) {
      const blocks: Iterable<Placed> =
        phase === SITES
          ? draft.sitesIn(rect).map((it) => ({ phase, rect: it }))
          : phases.over(rect, phase);
      for (const placed of blocks) {
        const isSure = draft.fills(grown(placed.rect, phases.period));
        if (isSure && !intersection(placed.rect, rect)) continue;
        const key = `${phase} ${placed.rect.x} ${placed.rect.y}`;
        const block =
          cache.get(key) ??
          (yield* isSure
            ? this.solve(phase, placed.rect, below, controls)
            : this.solveAmongHoles(placed, below, controls));
        if (!cache.delete(key)) this.cachedCells += block.rect.width * block.rect.height;
        cache.set(key, block);
        if (block.states.length > 0) blit(block.rect, block.states, rect, states);
      }
    }
    return states;
  }

  /** Where there is nothing to fall back on, a block that fails gets a second try with more freedom. */
  private *solveAmongHoles(
    { phase, rect, widest, ends }: Placed,
    below: LayerReader,
    controls: Controls,
  ): Running<Solved> {
    if (widest && !ends) {
      const around = yield* this.statesAfter(phase, widest, below, controls);
      blit(rect, new Int16Array(rect.width * rect.height), widest, around);
      if (around.includes(EMPTY)) return yield* this.solve(phase, widest, below, controls);
    }
    const solved = yield* this.solve(phase, rect, below, controls);
    if (solved.states.length > 0) return solved;
    // The background breaks what the author asked for there, so it must not stay.
    if (phase === SITES)
      return { rect, states: new Int16Array(rect.width * rect.height).fill(EMPTY) };
    const hasHoles = (yield* this.statesAfter(phase, rect, below, controls)).includes(EMPTY);
    if (!hasHoles || !widest) return solved;
    return yield* this.solve(phase, widest, below, controls, ends);
  }

  /** The cells in `loose` are not heeded, and are left empty. */
  private *solve(
    phase: number,
    rect: Rect,
    below: LayerReader,
    controls: Controls,
    loose: readonly Rect[] = [],
  ): Running<Solved> {
    const { checkpoint = UNINTERRUPTED, stride = Infinity } = controls;
    const withRim = grown(rect, this.phases.gap);
    const before = yield* this.statesAfter(phase, withRim, below, controls);
    const empty = (whole: Rect, states: Int16Array | Int32Array): void => {
      for (const it of loose)
        blit(it, new Int16Array(it.width * it.height).fill(EMPTY), whole, states);
    };
    empty(withRim, before);
    const search = (problem: Problem, { steps, isHasty }: Care, tries: number = 0): Search =>
      new Search(problem, {
        seed: new Random(solverSeed(this.sample), phase, rect.x, rect.y).bits() + tries,
        order: this.layer.order,
        recovery: 'repair',
        isHasty,
        stride,
        budget: new Budget(steps * before.length, checkpoint),
        effort: { observations: 0, contradictions: 0 },
      });
    const solved = (table: OptionTable, options?: Int32Array): Solved => {
      const states = new Int16Array(options ? rect.width * rect.height : 0);
      if (options) blit(withRim, options, rect, states);
      for (let cell = 0; cell < states.length; cell++) states[cell] = table.stateOf[states[cell]];
      if (options) empty(rect, states);
      return { rect, states };
    };

    const plain = this.plain?.problemAt(withRim, checkpoint);
    if (plain) {
      const rim = this.fixRim(plain, withRim, before);
      let options: Int32Array | undefined;
      for (let tries = 0; !options && tries < HASTY_TRIES; tries++)
        options = yield* search(plain, HASTY, tries).repairOnce(rim);
      this.plain!.release(plain);
      if (options) return solved(plain.table, options);
    }

    const { layer, wide } = yield* settingOf(this.rules, this.map, this.index, withRim, below);
    const block = { rim: this.phases.gap, before: this.variantsOf(before) };
    const problem = problemOf(
      this.rules,
      { layer: { ...layer, block }, wide },
      this.gauges,
      checkpoint,
    );
    this.fixRim(problem, withRim, before);
    const settled = propagateStart(
      { ...problem, isUniform: false },
      new Budget(Infinity, checkpoint),
    );
    const care = layer.connect === 'none' ? THOROUGH : JOINING;
    const found = 'start' in settled ? yield* search(settled, care).run() : undefined;
    problem.kernel.release();
    return solved(problem.table, found?.outcome === 'solved' ? found.cells : undefined);
  }

  /** Gives the rim's options, with EMPTY inside it. */
  private fixRim(
    { start, table }: CompiledProblem,
    { width, height }: Rect,
    before: Int32Array,
  ): Int32Array {
    const { gap } = this.phases;
    const rim = new Int32Array(before.length).fill(EMPTY);
    for (let y = 0; y < height; y++) {
      const isWhole = y < gap || y >= height - gap;
      for (let x = 0; x < width; x = isWhole || x !== gap - 1 ? x + 1 : width - gap) {
        const cell = x + y * width;
        if (before[cell] !== EMPTY)
          start.setOnly(cell, (rim[cell] = table.optionAt(cell, before[cell])));
      }
    }
    if (this.layer.presets.length === 0) return rim;
    // A big tile that only a preset allows may reach in from beyond the rim.
    const { list } = this.rules.variants;
    before.forEach((state, cell) => {
      const isPart = state !== EMPTY && list[this.variantOf[state]].part;
      if (isPart && rim[cell] === EMPTY && !table.free[0].has(0, state)) start.add(cell, state);
    });
    return rim;
  }
}

/** How far apart two blocks must be for neither to bear on the other. */
function gapOf(rules: Rules, layer: MapLayer): number {
  const used = layerVariants(rules, layer);
  const gaps = constraintsOf(layer).map((constraint) => {
    const { reach, tags } = localityOf(constraint, layer)!;
    // A big tile that the rim cuts must be out of reach, since it no longer counts as one.
    return reach - 1 + widestTile(used.filter((it) => it.tags.some((tag) => tags.includes(tag))));
  });
  return Math.max(1, ...gaps);
}
