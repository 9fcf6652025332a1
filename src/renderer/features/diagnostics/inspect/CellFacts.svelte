<!-- The variants that fit a cell between its neighbours, and why the selected one does not. -->
<script lang="ts">
  import { groupsOf } from '../../../../core/collections';
  import { CellOptions } from '../../../../core/diagnostics/map/cell-options';
  import { wholeName } from '../../../../core/document/tiles/variants';
  import { sumOf } from '../../../../core/numbers';
  import type { Point } from '../../../../core/points';
  import { layerVariants } from '../../../../core/rules/zones';
  import { counted } from '../../../../core/words';
  import type { PreviewResult } from '../../../session/live-preview.svelte';
  import { useSession } from '../../../session/session.svelte';
  import VariantGrid from './VariantGrid.svelte';
  import VariantVerdict from './VariantVerdict.svelte';

  const MOST_CANDIDATES = 24;
  const MOST_OTHERS = 12;

  const { shown, place }: { shown: PreviewResult; place: Point } = $props();
  const session = useSession();
  const rules = $derived(session.rulesOf(shown));
  const survey = $derived(new CellOptions(rules, shown.map, shown.layout, place));
  // A big tile is listed once, whichever of its cells could lie here.
  const candidates = $derived(
    groupsOf(survey.candidates, ({ variant }) => wholeName(variant)).map((parts) => ({
      variant: parts[0].variant,
      chance: sumOf(parts.map(({ chance }) => chance)),
    })),
  );

  const nearMisses = $derived.by(() => {
    const fitting = new Set(candidates.map(({ variant }) => variant.tileId));
    const ranked = (shown.map.below ? layerVariants(rules, shown.map) : rules.variants.list)
      .filter(({ tileId }) => !fitting.has(tileId))
      .map((variant) => ({ variant, clashes: survey.countFaults(variant) }))
      .sort((a, b) => a.clashes - b.clashes);
    const best = new Map(ranked.toReversed().map((entry) => [entry.variant.tileId, entry]));
    return ranked.filter((entry) => best.get(entry.variant.tileId) === entry);
  });
  const selected = $derived.by(() => {
    const { tile, orientation } = session.selection;
    const parts = tile ? rules.variants.placed(tile.id, orientation) : [];
    return candidates.find(({ variant }) => parts.includes(variant))?.variant ?? parts.at(0);
  });
</script>

<div class="lists">
  <h2>{counted(candidates.length, 'candidate')} between its neighbours</h2>
  <VariantGrid label="Candidates" entries={candidates} most={MOST_CANDIDATES} {selected} />
  {#if nearMisses.length > 0}
    <h2>Others, nearest first</h2>
    <VariantGrid label="Other tiles" entries={nearMisses} most={MOST_OTHERS} {selected} />
  {/if}
</div>
{#if selected}<VariantVerdict {shown} {survey} {place} variant={selected} />{/if}

<style>
  .lists {
    display: flex;
    flex: 0 1 auto;
    flex-direction: column;
    gap: 4px;
    min-height: 64px;
    overflow: hidden auto;
  }

  h2 {
    letter-spacing: 0;
    text-transform: none;
  }
</style>
