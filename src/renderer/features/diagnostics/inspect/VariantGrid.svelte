<!-- Variants to choose from. A click selects one, as in the tile list. -->
<script lang="ts">
  import { artByName } from '../../../../core/art/art';
  import { labelOf } from '../../../../core/document/tiles/variant-labels';
  import { wholeName } from '../../../../core/document/tiles/variants';
  import type { Variant } from '../../../../core/document/tiles/variants';
  import { termsOf } from '../../../../core/rules/terms';
  import { counted, wholePercent } from '../../../../core/words';
  import { useSession } from '../../../session/session.svelte';
  import ModulesPicture from '../../../ui/ModulesPicture.svelte';
  import Picture from '../../../ui/Picture.svelte';
  import { withoutHeadroom } from '../../map/without-headroom';

  interface Props {
    label: string;
    entries: readonly { variant: Variant; chance?: number }[];
    most: number;
    selected?: Variant;
  }

  const { label, entries, most, selected }: Props = $props();
  const session = useSession();
  const terms = $derived(termsOf(session.source));
  const first = $derived(entries.slice(0, most));
  const arts = $derived(
    artByName(
      session.tileset,
      first.map(({ variant }) => wholeName(variant)),
    ),
  );
</script>

<div class="grid" role="group" aria-label={label}>
  {#each first as { variant, chance }, index (variant.name)}
    {const text = $derived(chance === undefined ? undefined : wholePercent(chance))}
    {const name = $derived(labelOf(variant))}
    <button
      title={name}
      aria-label={text ? `${name}, ${text}` : name}
      aria-pressed={selected !== undefined && wholeName(variant) === wholeName(selected)}
      onclick={() => session.selection.selectTile(variant.tileId, variant.orientation)}
    >
      {#if session.cellType.isSolid}
        {const tile = $derived(session.tileset.tiles.find(({ id }) => id === variant.tileId))}
        {#if tile}
          <ModulesPicture modules={[{ tile, orientation: variant.orientation }]} size={32} />
        {/if}
      {:else}
        <Picture raster={withoutHeadroom(session.projection, arts[index])} size={32} />
      {/if}
      {text}
    </button>
  {/each}
</div>
{#if entries.length > most}
  <p class="hint">
    Select any of the {counted(entries.length - most, 'other')} in the {terms.tile} list.
  </p>
{/if}

<style>
  .grid {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(38px, 1fr));
  }

  button {
    flex-direction: column;
    gap: 0;
    padding: 3px;
    font-size: 10.5px;
    font-variant-numeric: tabular-nums;
  }

  button[aria-pressed='true'] {
    box-shadow: inset 0 0 0 1px var(--accent);
  }
</style>
