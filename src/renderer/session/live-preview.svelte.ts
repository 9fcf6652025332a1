import { untrack } from 'svelte';
import { layersOf } from '../../core/document/layers';
import { EMPTY } from '../../core/document/maps/layout';
import { layoutOn } from '../../core/document/maps/layout';
import type { MapLayer, MapSpec, RuleSource } from '../../core/document/model';
import type { Variant } from '../../core/document/tiles/variants';
import type { Generation, Preview } from '../../core/generation/generate';
import type { StackPreview } from '../../core/generation/stack-preview';
import { rectOf } from '../../core/grid/grids';
import { cellsOf, stackedLayer } from '../../core/layers/stacking';
import { blit, sameRect, sameSize } from '../../core/points';
import type { Rules } from '../../core/rules/rules';
import { NO_REACHABILITY } from '../../core/walks/reachability';
import type { Host } from '../host/connect';
import { JobClient } from '../host/job-client.svelte';
import type { Selection } from './selection.svelte';

/** What a preview was made from, which may since have changed. */
interface PreviewOrigin {
  readonly source: RuleSource;
  readonly variants: readonly Variant[];
  readonly milliseconds: number;
}

/** Of one layer. */
export interface PreviewResult extends Preview, PreviewOrigin {
  /** As it was solved: with the layers below it, and with the areas of the zones that follow them. */
  readonly map: MapLayer;
}

/** Of a whole map. */
export interface StackResult extends StackPreview, PreviewOrigin {
  readonly map: MapSpec;
}

/** What the preview reads of the session. */
interface PreviewSubject {
  readonly source: RuleSource;
  readonly selection: Selection;
  rulesOf(preview: Pick<PreviewResult, 'source'>): Rules;
}

export const OUTCOME_NAMES: Readonly<Record<Generation['outcome'], string>> = {
  solved: 'Solved',
  kept: 'Kept',
  impossible: 'Impossible',
  budget: 'Not found',
};

/** How many seams, windows and cells of a layer break the rules. */
export function countFaults({ violations, foreign, unfounded }: Generation): number {
  return violations.length + foreign.length + unfounded.length;
}

/** The map on screen. */
export class LivePreview extends JobClient<'preview'> {
  readonly stack?: StackResult = $derived.by(() => {
    if (!this.latest) return undefined;
    const { input, output, milliseconds } = this.latest;
    return {
      ...output,
      ...input,
      variants: this.rulesOf(input).variants.list,
      milliseconds,
    };
  });

  private readonly layerId: string = $derived.by(() => this.session.selection.map.layerId);

  /** Whether the view of an endless map has moved on since the latest result. */
  private readonly isElsewhere: boolean = $derived.by(() => {
    const [made, wanted] = [this.stack?.map.piece, this.session.selection.wholeMap.piece];
    return made && wanted ? !sameRect(made, wanted) : made !== wanted;
  });

  /** The current layer. Its `reachability` is that of the finished stack, or nothing for a plan. */
  readonly shown?: PreviewResult = $derived.by(() => {
    const index = this.stack?.map.layers.findIndex(({ id }) => id === this.layerId) ?? -1;
    return index < 0 || this.isElsewhere ? undefined : this.layerAt(this.stack!, index);
  });

  /** The current layer, for jobs about one layer. In a stack it needs those below, so it follows the preview. */
  readonly subject: Pick<PreviewResult, 'source' | 'map'> = $derived.by(() => {
    const { source, selection } = this.session;
    const shown = selection.hasLayers ? this.shown : undefined;
    return shown?.map.id === selection.map.id
      ? { source: shown.source, map: shown.map }
      : { source, map: selection.map };
  });

  constructor(
    host: Host,
    private readonly session: PreviewSubject,
  ) {
    super(host, 'preview');
  }

  /** Whether `stack` and `shown` are of the document as it is now. */
  get isCurrent(): boolean {
    const { source, selection } = this.session;
    return this.stack?.source === source && this.stack.map === selection.wholeMap;
  }

  /** The top drawn layer, whose view holds the walks of the whole stack. */
  get top(): PreviewResult | undefined {
    const stack = this.isElsewhere ? undefined : this.stack;
    return (
      stack &&
      this.layerAt(
        stack,
        stack.map.layers.findLastIndex(({ hidden }) => !hidden),
      )
    );
  }

  /** What was last made of a layer, unless it no longer fits. */
  generationOf(layer: MapLayer): (Generation & Pick<MapLayer, 'presets'>) | undefined {
    const { stack } = this;
    const index = stack?.map.layers.findIndex(({ id }) => id === layer.layerId) ?? -1;
    const made = stack?.layers[index];
    if (made && this.isElsewhere && layer.piece && stack.map.id === layer.id) {
      // What is still in sight stays, until the rest has been made.
      const { width, height } = layer;
      const cells = new Int32Array(width * height).fill(EMPTY);
      blit(rectOf(layersOf(stack.map)[index]), made.layout.cells, rectOf(layer), cells);
      const layout = layoutOn(layer, made.layout.variants, cells);
      const faults = { emptied: [], violations: [], foreign: [], unfounded: [] };
      return { ...made, ...faults, layout, presets: layer.presets };
    }
    if (!made || !sameSize(made.layout, layer)) return undefined;
    return { ...made, presets: stack.map.layers[index].presets };
  }

  /** Any layer, as `shown` has the current one. */
  layerAt(stack: StackResult, index: number): PreviewResult {
    const { source, variants, milliseconds, layers } = stack;
    const map = stackedLayer(
      this.rulesOf(stack),
      stack.map,
      index,
      cellsOf(layers),
      layers[index].layout.zones,
    );
    const reachability = map.hidden ? NO_REACHABILITY : stack.reachability;
    return { ...layers[index], reachability, map, source, variants, milliseconds };
  }

  /** Waits for the work under way. Nothing if the document has changed again by then. */
  async current(): Promise<PreviewResult | undefined> {
    await this.settled();
    return this.isCurrent ? this.shown : undefined;
  }

  /** Untracked, since a result's rules stay the same when the document's change. */
  private rulesOf(result: Pick<PreviewResult, 'source'>): Rules {
    return untrack(() => this.session.rulesOf(result));
  }
}
