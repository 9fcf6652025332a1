<!-- The culprits of an impossible map, numbered as on the map, and the fixes after the first. -->
<script lang="ts">
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import type { Explanation } from '../../../../core/diagnostics/conflict/explain';
  import { describeDemand } from '../../../../core/diagnostics/demands';
  import { termsOf } from '../../../../core/rules/terms';
  import { counted } from '../../../../core/words';
  import { useEditor } from '../../../session/context';
  import Flyout from '../../../ui/Flyout.svelte';
  import { labelOf } from './explainer.svelte';

  const MOST_LISTED = 50;

  const { explanation }: { explanation: Explanation } = $props();
  const editor = useEditor();
  const { culprits, fixes, isMinimal } = $derived(explanation);
</script>

<Flyout label={counted(culprits.length, 'cause')} side="top" class="text">
  {#snippet button()}
    {counted(culprits.length, 'cause')}<ChevronUp size={13} />
  {/snippet}
  <div class="causes">
    <p class="hint">
      {#if culprits.length === 1}
        No map can have this.
      {:else}
        No map can have all of these.{isMinimal
          ? ' Removing any one ends this conflict, though others may remain.'
          : ''}
      {/if}
    </p>
    <ul>
      {#each culprits.slice(0, MOST_LISTED) as culprit, index (index)}
        {const name = $derived(describeDemand(culprit, termsOf(editor.source)))}
        <li class="row">
          <button
            class="text grow name"
            aria-label="Show {name}"
            onclick={() => editor.explaining.show(culprit)}
          >
            <span class="number">{index + 1}</span>{name}
          </button>
          <button
            class="text action"
            aria-label="Remove {name}"
            onclick={() => editor.explaining.remove(culprit)}
          >
            Remove
          </button>
        </li>
      {/each}
    </ul>
    {#if culprits.length > MOST_LISTED}
      <p class="hint">and {counted(culprits.length - MOST_LISTED, 'more', 'more')}</p>
    {/if}
    {#each fixes.slice(1) as fix (fix)}
      <button class="framed" onclick={() => editor.explaining.apply(fix)}>
        {labelOf(fix)}
      </button>
    {/each}
  </div>
</Flyout>

<style>
  .causes {
    display: grid;
    gap: 6px;
    max-width: 380px;
  }

  .name {
    justify-content: start;
    padding-left: 3px;
    overflow-wrap: anywhere;
    text-align: left;
    white-space: normal;
  }

  .number {
    flex: none;
    min-width: 17px;
    border: 1.5px solid var(--warning);
    border-radius: 9px;
    font-size: 10px;
    font-weight: 700;
    text-align: center;
  }

  .action {
    color: var(--accent);
  }
</style>
