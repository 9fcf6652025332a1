<!-- Rows for a grid of `fields`. -->
<script lang="ts">
  import Pipette from '@lucide/svelte/icons/pipette';
  import { LIMITS } from '../../../../core/limits';
  import type { Slicer } from './slicer.svelte';

  const COMMON_SIZES = [8, 16, 24, 32, 48, 64];

  const { slicer }: { slicer: Slicer } = $props();
  const { file, sheet, typed } = $derived(slicer);
</script>

{#snippet pixels(label: string, field: keyof typeof typed, min: number)}
  <input
    type="number"
    aria-label={label}
    required
    disabled={sheet.tileset !== undefined}
    {min}
    max={LIMITS.sheetSide}
    data-first={field === 'width' || undefined}
    bind:value={typed[field]}
    onfocus={(event) => event.currentTarget.select()}
  />
{/snippet}

{#if file.sheets.length > 1}
  <label>
    <span>Take</span>
    <select aria-label="Take" data-first bind:value={() => sheet, (chosen) => slicer.take(chosen)}>
      {#each file.sheets as option (option)}
        <option value={option}>
          {option.tileset === undefined ? 'The picture' : `Tileset “${option.tileset}”`}
        </option>
      {/each}
    </select>
  </label>
{/if}
<span>Tile size</span>
<div class="row">
  {@render pixels('Tile width', 'width', 1)}
  ×
  {@render pixels('Tile height', 'height', 1)}
</div>
<span></span>
<div class="row sizes">
  {#each COMMON_SIZES as size (size)}
    <button
      type="button"
      aria-label="{size} by {size}"
      disabled={sheet.tileset !== undefined}
      aria-pressed={typed.width === size && typed.height === size}
      onclick={() => (typed.width = typed.height = size)}
    >
      {size}
    </button>
  {/each}
</div>
<span>Margin</span>
{@render pixels('Margin', 'margin', 0)}
<span>Spacing</span>
{@render pixels('Spacing', 'spacing', 0)}
<span>Colour key</span>
<div class="row">
  <input type="checkbox" aria-label="Use a colour key" bind:checked={slicer.hasKey} />
  <input type="color" aria-label="Colour key" disabled={!slicer.hasKey} bind:value={slicer.key} />
  <button
    type="button"
    aria-label="Pick the key from the sheet"
    title="Pick the key from the sheet"
    aria-pressed={slicer.isPicking}
    onclick={() => (slicer.isPicking = !slicer.isPicking)}
  >
    <Pipette size={16} />
  </button>
</div>

<style>
  input[type='number'] {
    width: 60px;
  }

  .sizes {
    gap: 2px;
  }
</style>
