import type { MapLayer, RuleSource } from '../../core/document/model';
import { Variants } from '../../core/document/variants';
import type { Variant } from '../../core/document/variants';
import type { Preview } from '../../core/generation/generate';
import type { Host } from '../host/connect';
import { JobClient } from '../host/job-client.svelte';

/** A preview with the rules and settings that it was made from, which may since have changed. */
export interface PreviewResult extends Preview {
  readonly source: RuleSource;
  readonly map: MapLayer;
  readonly variants: readonly Variant[];
  readonly milliseconds: number;
}

/** The map on screen. */
export class LivePreview extends JobClient<'preview'> {
  readonly shown?: PreviewResult = $derived.by(() => {
    if (!this.latest) return undefined;
    const { input, output, milliseconds } = this.latest;
    return { ...output, ...input, variants: new Variants(input.source).list, milliseconds };
  });

  constructor(host: Host) {
    super(host, 'preview');
  }

  /** The result for the document as it is now. */
  async current(): Promise<PreviewResult | undefined> {
    await this.settled();
    return this.shown;
  }
}
