<!-- Tiles to tick, each with its weight before and after. -->
<script lang="ts">
  import type { LearnedWeight } from '../../../../core/learn/analyze-examples';
  import { counted } from '../../../../core/words';
  import VariantPicture from '../../../ui/VariantPicture.svelte';

  interface Props {
    weights: readonly LearnedWeight[];
    /** The ids of the tiles that are not ticked. */
    exempt: Set<string>;
    disabled: boolean;
  }

  const PAGE = 60;

  const { weights, exempt, disabled }: Props = $props();
  let most: number = $state(PAGE);
</script>

<ul>
  {#each weights.slice(0, most) as { tile, cells, weight } (tile.id)}
    {const isTicked = $derived(!disabled && weight !== tile.weight && !exempt.has(tile.id))}
    <li>
      <label class="row">
        <input
          type="checkbox"
          aria-label={tile.id}
          disabled={disabled || weight === tile.weight}
          bind:checked={() => isTicked, (ticks) => exempt[ticks ? 'delete' : 'add'](tile.id)}
        />
        <VariantPicture {tile} size={22} />
        <span class="grow clip">{tile.id}</span>
        {#if cells > 0}<span class="hint">{counted(cells, 'cell')}</span>{/if}
        <span class="figure muted">{tile.weight}</span>
        <span class="muted">→</span>
        <span class="figure">{isTicked ? weight : tile.weight}</span>
      </label>
    </li>
  {/each}
</ul>
{#if weights.length > most}
  <button type="button" class="framed" onclick={() => (most *= 2)}>Show more</button>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
  }

  .figure {
    min-width: 6ch;
    text-align: right;
    font-variant-numeric: tabular-nums;
  }
</style>
