<!-- Whether one variant may stand in a cell, and why not. -->
<script lang="ts">
  import type { CellOptions } from '../../../../core/diagnostics/map/cell-options';
  import { areaAt } from '../../../../core/document/areas';
  import { labelOf } from '../../../../core/document/tiles/variant-labels';
  import type { Variant } from '../../../../core/document/tiles/variants';
  import {
    bigPresets,
    liesWhole,
    withBigPresets,
    withoutBigPresets,
  } from '../../../../core/edits/maps/big-presets';
  import { withPresets } from '../../../../core/edits/maps/maps';
  import { InputError } from '../../../../core/errors';
  import type { Point } from '../../../../core/points';
  import type { PreviewResult } from '../../../session/live-preview.svelte';
  import { useSession } from '../../../session/session.svelte';
  import WindowVerdict from '../../map/view/WindowVerdict.svelte';
  import { useInspector } from './inspector.svelte';

  interface Props {
    shown: PreviewResult;
    survey: CellOptions;
    place: Point;
    variant: Variant;
  }

  const { shown, survey, place, variant }: Props = $props();
  const session = useSession();
  const inspector = $derived.by(useInspector());
  const reasons = $derived(survey.reasonsAgainst(variant));
  const foreign = $derived(survey.foreignWith(variant).at(0));
  const { isRuledOutAtSpot: isRuledOut, obstacles } = $derived(inspector);
  const verdict = $derived.by(() => {
    if (isRuledOut) return 'cannot go here';
    return reasons.length === 0 ? 'is a candidate' : 'is not a candidate';
  });

  function placeIt(): void {
    const { variants } = session.rules;
    session.editMap('Paint presets', (map) => {
      const big = bigPresets(variants, map, [{ x: place.x, y: place.y, tiles: [variant.name] }]).at(
        0,
      );
      if (big && !liesWhole(map, big))
        throw new InputError(`The border or the mask would cut “${variant.tileId}” there.`);
      const cleared = withoutBigPresets(variants, map, areaAt([place]));
      return big
        ? withBigPresets(variants, cleared, [big])
        : withPresets(cleared, [place], variant.name);
    });
  }
</script>

<div class="verdict" role="status" aria-label="Why">
  <div class="row">
    <p class="grow"><strong>{labelOf(variant)}</strong> {verdict}.</p>
    <button class="framed" title="Make it a preset here" disabled={isRuledOut} onclick={placeIt}>
      Place
    </button>
  </div>
  {#if obstacles}<p>{obstacles.message}</p>{/if}
  {#each reasons as reason (reason)}<p class="muted">{reason}</p>{/each}
  {#if foreign}<WindowVerdict {shown} {foreign} cells={foreign.window} size={45} />{/if}
</div>

<style>
  .verdict {
    display: grid;
    flex: none;
    gap: 4px;
    max-height: 190px;
    padding-top: 8px;
    overflow: hidden auto;
    border-top: 1px solid var(--line-strong);
  }
</style>
