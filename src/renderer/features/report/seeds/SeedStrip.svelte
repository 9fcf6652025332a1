<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { untrack } from 'svelte';
  import TipButton from '../../../ui/TipButton.svelte';
  import { useReports } from '../reports.svelte';
  import { seedsFrom } from './seed-order';
  import SeedCard from './SeedCard.svelte';

  /** For a picture, in CSS pixels. */
  const ROOM = { width: 80, height: 56 };
  const FRAME = 8;
  const NARROWEST = 56;

  const reports = $derived.by(useReports());
  const { thumbnails, showsStrip } = $derived(reports);
  const refusal = $derived(thumbnails.refusal ?? thumbnails.job.error);
  let rowWidth = $state(0);

  /** It begins at the map's own seed and stays there, so that there is a way back from a pick. */
  let first = $derived.by(() => {
    void [reports.mapKey, showsStrip];
    return untrack(() => reports.session.selection.map.seed);
  });
  const size = $derived(thumbnails.sizeWithin(ROOM));
  const count = $derived(Math.floor(rowWidth / (Math.max(NARROWEST, size.width) + FRAME)));
  const seeds = $derived(seedsFrom(first, count));

  $effect(() => {
    const followed = thumbnails;
    if (showsStrip) untrack(() => followed.follow(() => seeds));
  });
</script>

{#if showsStrip}
  <div class="row strip" role="group" aria-label="Other seeds">
    {#if refusal}
      <p class="grow hint">{refusal}</p>
    {:else}
      <TipButton label="Earlier seeds" onclick={() => (first -= count)}>
        <ChevronLeft size={16} />
      </TipButton>
      <div class="grow thumbnails" bind:clientWidth={rowWidth}>
        {#each seeds as seed (seed)}<SeedCard {seed} {size} />{/each}
      </div>
      <TipButton label="More seeds" onclick={() => (first += count)}>
        <ChevronRight size={16} />
      </TipButton>
    {/if}
  </div>
{/if}

<style>
  .strip {
    flex: none;
    gap: 2px;
    padding: 4px;
    border-bottom: 1px solid var(--line);
  }

  .thumbnails {
    display: flex;
    align-items: center;
    justify-content: center;
    min-height: 40px;
  }

  p {
    text-align: center;
  }
</style>
