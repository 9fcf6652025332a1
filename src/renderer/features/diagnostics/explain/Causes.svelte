<!-- The demands that conflict, numbered as on the map, and the fixes after the first. -->
<script lang="ts">
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import { describeDemand } from '../../../../core/diagnostics/demands';
  import { describeFix } from '../../../../core/diagnostics/fixes';
  import type { Failure } from '../../../../core/diagnostics/map/failure';
  import { termsOf } from '../../../../core/rules/terms';
  import { counted } from '../../../../core/words';
  import { useSession } from '../../../session/session.svelte';
  import Flyout from '../../../ui/Flyout.svelte';
  import { useExplainer } from './explainer.svelte';

  const MOST_LISTED = 50;

  const { explanation }: { explanation: Failure } = $props();
  const session = useSession();
  const explainer = $derived.by(useExplainer());
  const { places: demands, fixes, isMinimal } = $derived(explanation);
</script>

<Flyout label={counted(demands.length, 'cause')} side="top" class="text">
  {#snippet button()}
    {counted(demands.length, 'cause')}<ChevronUp size={13} />
  {/snippet}
  <div class="causes">
    <p class="hint">
      {#if demands.length === 1}
        No map can have this.
      {:else}
        No map can have all of these.{isMinimal
          ? ' Removing any one ends this conflict, though others may remain.'
          : ''}
      {/if}
    </p>
    <ul>
      {#each demands.slice(0, MOST_LISTED) as demand, index (index)}
        {const name = $derived(
          describeDemand(demand, termsOf(session.source), session.selection.map),
        )}
        <li class="row">
          <button
            class="text grow name"
            aria-label="Show {name}"
            onclick={() => explainer.show(demand)}
          >
            <span class="number">{index + 1}</span>{name}
          </button>
          <button
            class="text action"
            aria-label="Remove {name}"
            onclick={() => explainer.remove(demand)}
          >
            Remove
          </button>
        </li>
      {/each}
    </ul>
    {#if demands.length > MOST_LISTED}
      <p class="hint">and {counted(demands.length - MOST_LISTED, 'more', 'more')}</p>
    {/if}
    {#each fixes.slice(1) as fix (fix)}
      {const { label, hint } = $derived(describeFix(fix))}
      <button class="framed" title={hint} onclick={() => explainer.apply(fix)}>{label}</button>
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
