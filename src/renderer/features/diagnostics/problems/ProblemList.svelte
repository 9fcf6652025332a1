<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { describeCounts, SEVERITIES } from '../../../../core/diagnostics/diagnostic';
  import type { Diagnostic } from '../../../../core/diagnostics/diagnostic';
  import { counted } from '../../../../core/words';
  import CommandButton from '../../../ui/CommandButton.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import StatusIcon from '../../../ui/StatusIcon.svelte';
  import ProblemRow from './ProblemRow.svelte';
  import { keepPlaces, useProblems } from './problems.svelte';

  const problems = $derived.by(useProblems());
  const { listed, counts, total, shown, tilesetCheck, dismissed, showsDismissed } =
    $derived(problems);
  const unlisted = $derived(
    (showsDismissed ? dismissed.length : total + counts.note) - listed.length,
  );
  /** The rows as they were when the pointer came in. No new one gets in above them. */
  let pointedAt: readonly Diagnostic[] = $state.raw([]);
  const rows = $derived(keepPlaces(pointedAt, listed));

  let list: HTMLElement | undefined = $state();
  let counter: HTMLElement;

  // Run again for each document, which has a check of its own.
  $effect(() => {
    const check = tilesetCheck;
    untrack(() => check.follow());
  });

  /** For when the row that had the focus has gone. */
  async function keepFocus(index: number): Promise<void> {
    await tick();
    const buttons = [...(list?.querySelectorAll<HTMLElement>('.problem') ?? [])];
    (buttons.at(index) ?? buttons.at(-1) ?? counter.querySelector('button'))?.focus();
  }
</script>

<div class="row counts" bind:this={counter}>
  <span
    class="row hint"
    role="status"
    aria-label="Problem counts"
    aria-busy={!tilesetCheck.isCurrent}
    title={describeCounts(counts)}
  >
    {#each SEVERITIES.filter((severity) => counts[severity] > 0) as severity (severity)}
      <span class="row count">
        <StatusIcon kind={severity} size={13} />{counted(counts[severity], severity)}
      </span>
    {/each}
  </span>
  {#if dismissed.length > 0}
    <CommandButton
      id="problems.dismissed"
      text="{dismissed.length.toLocaleString('en')} dismissed"
    />
  {/if}
  {#if listed.length > 0}<CommandButton id="problems.next" />{/if}
</div>

{#if tilesetCheck.error}
  <p class="row hint more"><StatusIcon kind="error" />The check failed: {tilesetCheck.error}</p>
{/if}
{#if listed.length > 0}
  <ul
    aria-label={showsDismissed ? 'Dismissed findings' : 'Problems'}
    bind:this={list}
    onpointerenter={() => (pointedAt = listed)}
    onpointerleave={() => (pointedAt = [])}
  >
    {#each rows as problem, index (index)}<ProblemRow
        {problem}
        isOpen={problem === shown}
        ongone={() => keepFocus(index)}
      />{/each}
    {#if unlisted > 0}<li class="hint more">and {counted(unlisted, 'more', 'more')}</li>{/if}
  </ul>
{:else if !tilesetCheck.error}
  <Empty>
    No {dismissed.length > 0 ? 'other ' : ''}problems so far. The tileset and the map are checked as
    you work.
  </Empty>
{/if}

<style>
  /* The list has no room to spare, so the counts sit at the end of the row of tabs. */
  :global(.dock) {
    position: relative;
    container-type: inline-size;
  }

  .counts {
    position: absolute;
    top: 5px;
    right: 8px;
    --control: 24px;
  }

  .counts :global(button.text) {
    font-size: var(--small);
  }

  .count {
    gap: 3px;
    margin-left: 4px;
    white-space: nowrap;
  }

  @container (width < 560px) {
    .count:not(:first-child),
    .counts:has(:global(button.text)) .count {
      display: none;
    }
  }

  ul {
    font-size: 12px;
    --control: 24px;
  }

  .more {
    padding: 4px 9px;
  }
</style>
