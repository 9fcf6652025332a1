/** Most layers ask the same of every place, so one problem serves for all their blocks of one shape. */
import { UNINTERRUPTED } from '../../checkpoint';
import type { Checkpoint } from '../../checkpoint';
import { getOrInsert } from '../../collections';
import { constraintsOf } from '../../constraints/constraints';
import { areaAt, widened } from '../../document/areas';
import type { Area, MapLayer } from '../../document/model';
import { widestTile } from '../../document/tiles/variants';
import { tilingOf } from '../../grid/grids';
import { overlaps } from '../../points';
import type { Rect } from '../../points';
import type { Rules } from '../../rules/rules';
import { layerVariants } from '../../rules/zones';
import { Budget } from '../../solver/budget';
import { Kernel } from '../../solver/kernel';
import { propagateStart } from '../../solver/propagate-start';
import { sizeOf } from '../../words';
import { buildProblem } from '../build-problem';
import type { CompiledProblem } from '../encoding';
import { guideOf } from '../generate';

export class PlainBlocks {
  private readonly byShape = new Map<string, CompiledProblem | undefined>();
  /** It keeps what it has worked out about the options. Two searches at once need one each. */
  private spare?: Kernel;

  private constructor(
    private readonly rules: Rules,
    private readonly sample: MapLayer,
    private readonly painted: Area,
  ) {}

  /**
   * `sample` is a piece of `layer` that is staggered as the world is. Nothing if what a block is asked
   * depends on its place.
   */
  static of(rules: Rules, layer: MapLayer, sample: MapLayer): PlainBlocks | undefined {
    const used = layerVariants(rules, layer);
    const isPlain =
      !layer.fields?.length &&
      !layer.like &&
      layer.zones.every(({ where }) => !where) &&
      constraintsOf(sample).length === 0 &&
      used.every(({ on }) => on.length === 0);
    if (!isPlain) return undefined;
    const painted = [
      ...widened(areaAt([...layer.presets, ...layer.seams]), widestTile(used)),
      ...layer.zones.flatMap(({ area }) => area),
    ];
    const zones = sample.zones.map((zone) => ({ ...zone, area: [] }));
    return new PlainBlocks(
      rules,
      { ...sample, zones, presets: [], seams: [], below: sample.below && [] },
      painted,
    );
  }

  /** The caller may change its start. Nothing where the author has painted. */
  problemAt(rect: Rect, checkpoint: Checkpoint): CompiledProblem | undefined {
    if (this.painted.some((it) => overlaps(it, rect))) return undefined;
    const { width, height } = rect;
    const { stagger } = tilingOf(this.sample, rect);
    const key = `${sizeOf(rect)} ${stagger}`;
    const problem = getOrInsert(this.byShape, key, () =>
      this.build({ ...this.sample, width, height, stagger }, checkpoint),
    );
    if (!problem) return undefined;
    const kernel = this.spare ?? new Kernel(problem.kernel.options);
    this.spare = undefined;
    return { ...problem, kernel, start: problem.start.clone(UNINTERRUPTED), isUniform: false };
  }

  release({ kernel }: CompiledProblem): void {
    this.spare = kernel;
  }

  private build(layer: MapLayer, checkpoint: Checkpoint): CompiledProblem | undefined {
    const problem = buildProblem(this.rules, layer, checkpoint);
    const settled = propagateStart(problem, new Budget(Infinity, checkpoint));
    problem.kernel.release();
    const isLed = problem.draft ?? guideOf(this.rules, layer, problem.table, checkpoint);
    return 'start' in settled && !isLed ? { ...problem, start: settled.start } : undefined;
  }
}
