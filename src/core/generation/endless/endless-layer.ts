/**
 * One layer of an endless map, by "infinite modifying in blocks". A block is solved inside the cells
 * that the earlier phases left round it, with random numbers from its place alone. So a cell depends
 * on a few blocks near it, and not on what was asked for before.
 */
import { UNINTERRUPTED } from '../../checkpoint';
import type { Checkpoint } from '../../checkpoint';
import { constraintsOf, localityOf } from '../../constraints/constraints';
import { layersOf } from '../../document/layers';
import { EMPTY } from '../../document/layout';
import type { MapLayer, MapSpec } from '../../document/model';
import { widestTile } from '../../document/variants';
import type { Gauge } from '../../fields/levels';
import { blit, grown, intersection } from '../../points';
import type { Rect } from '../../points';
import { LayerFields, promisedShare } from '../../rules/layer-fields';
import type { Rules } from '../../rules/rules';
import { addsWalks, solverSeed } from '../../rules/stacking';
import { layerVariants } from '../../rules/zones';
import { Budget } from '../../solver/budget';
import { propagateStart } from '../../solver/propagate-start';
import { Random } from '../../solver/random';
import type { Running } from '../../solver/running';
import { Search } from '../../solver/search';
import { optionTableOf } from '../build-problem';
import type { CompiledProblem } from '../encoding';
import { solveOnce } from '../generate';
import type { Controls } from '../search';
import { correctedCovers } from '../steering';
import { problemOf, settingOf } from './block-problem';
import type { LayerReader } from './block-problem';
import { FirstDraft } from './first-draft';
import { PHASES, Phases } from './phases';
import type { Placed } from './phases';

interface Solved {
  readonly rect: Rect;
  /** Empty if the block failed, and so leaves all as it was. */
  readonly states: Int16Array;
}

const STEPS_PER_CELL = Number(process.env.STEPS ?? 600);
/** Fields are tried out here, far from what an author is likely to paint. */
const SAMPLE: Rect = { x: 1 << 20, y: 1 << 20, width: 72, height: 72 };

export class EndlessLayer {
  /** The latest used comes last. */
  private readonly cache = new Map<string, Solved>();
  private cachedCells = 0;
  private readonly phases: Phases;
  private readonly layer: MapLayer;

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
    const reach = Math.max(1, ...constraintsOf(layer).map((it) => localityOf(it, layer)!.reach));
    // A big tile that the rim cuts must be out of reach, since it no longer counts as one.
    this.phases = new Phases(reach > 1 ? reach + widestTile(layerVariants(rules, layer)) : 1);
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
    const nothing: LayerReader = function* (_, { width, height }) {
      return new Int32Array(width * height).fill(EMPTY);
    };
    const { layer: sample } = yield* settingOf(rules, map, index, SAMPLE, isTried ? read : nothing);
    const isGround = !views.slice(0, index).some((it) => addsWalks(rules, it));
    const draft = new FirstDraft(rules, views[index], sample, isGround, checkpoint);

    const fields = sample.fields && new LayerFields(rules, sample);
    const covers =
      isTried && !draft.unfillable
        ? yield* correctedCovers(rules, { ...sample, connect: 'none' }, { checkpoint, stride }, (...once) =>
            solveOnce(rules, ...once),
          )
        : fields?.covers;
    const gauges = fields?.endlessGauges(covers!) ?? [];
    const { variantOf } = optionTableOf(rules, sample).encoding;
    return new EndlessLayer(rules, map, index, sample, draft, gauges, variantOf);
  }

  /** Variants, with EMPTY where nothing was found. */
  *read(rect: Rect, below: LayerReader, controls: Controls): Running<Int32Array> {
    const phases = this.draft.unfillable ? 0 : PHASES;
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
    for (let phase = 0; phase < count; phase++) {
      for (const placed of phases.over(rect, phase, true)) {
        // Where there is nothing to fall back on, the last blocks get a second try with more room.
        const wide = phases.rectOf(placed, true);
        const mayWiden = phase === PHASES - 1 && !draft.fills(wide);
        const narrow = phases.rectOf(placed, false);
        if (!mayWiden && !intersection(narrow, rect)) continue;

        const key = `${phase} ${placed.column} ${placed.row}`;
        let block = cache.get(key);
        if (!block) {
          block = yield* this.solve(placed, narrow, below, controls);
          if (mayWiden && block.states.length === 0)
            block = yield* this.solve(placed, wide, below, controls);
        }
        if (!cache.delete(key)) this.cachedCells += block.rect.width * block.rect.height;
        cache.set(key, block);
        if (block.states.length > 0) blit(block.rect, block.states, rect, states);
      }
    }
    return states;
  }

  private *solve(
    { phase, column, row }: Placed,
    rect: Rect,
    below: LayerReader,
    controls: Controls,
  ): Running<Solved> {
    const { checkpoint = UNINTERRUPTED, stride = Infinity } = controls;
    const { gap } = this.phases;
    const withRim = grown(rect, gap);
    const before = yield* this.statesAfter(phase, withRim, below, controls);
    const { layer, wide } = yield* settingOf(this.rules, this.map, this.index, withRim, below);
    const block = { rim: gap, before: this.variantsOf(before) };
    const problem = problemOf(this.rules, { layer: { ...layer, block }, wide }, this.gauges, checkpoint);
    this.fixRim(problem, withRim, before);

    const budget = new Budget(STEPS_PER_CELL * before.length, checkpoint);
    const settled = propagateStart({ ...problem, isUniform: false }, budget);
    const found =
      'start' in settled &&
      (yield* new Search(settled, {
        seed: new Random(solverSeed(layer), phase, column, row).bits(),
        order: (process.env.ORDER as 'entropy') ?? layer.order,
        recovery: 'repair',
        stride,
        budget,
        effort: { observations: 0, contradictions: 0 },
      }).run());
    problem.kernel.release();
    if (process.env.TALLY) console.error('T', layer.layerId, phase, found && found.outcome, budget.spent);
    if (!found || found.outcome !== 'solved') return { rect, states: new Int16Array() };
    const states = new Int16Array(rect.width * rect.height);
    blit(withRim, found.cells.map((option) => problem.table.stateOf[option]), rect, states);
    return { rect, states };
  }

  private fixRim({ start, table }: CompiledProblem, { width, height }: Rect, before: Int32Array): void {
    const { gap } = this.phases;
    const { list } = this.rules.variants;
    const hasPresets = this.layer.presets.length > 0;
    for (let y = 0, cell = 0; y < height; y++) {
      for (let x = 0; x < width; x++, cell++) {
        const state = before[cell];
        if (state === EMPTY) continue;
        const isRim = x < gap || y < gap || x >= width - gap || y >= height - gap;
        if (isRim) start.setOnly(cell, table.optionAt(cell, state));
        // The preset of a big tile may lie beyond the rim.
        else if (hasPresets && list[this.variantOf[state]].part && table.weights[state] === 0)
          start.add(cell, state);
      }
    }
  }
}
