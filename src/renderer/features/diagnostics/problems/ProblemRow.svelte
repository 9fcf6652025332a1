<script lang="ts">
  import { useEditor } from '../../../session/context';
  import StatusIcon from '../../../ui/StatusIcon.svelte';
  import PlacePicture from './PlacePicture.svelte';
  import type { Problem } from './problems.svelte';

  const { problem, isOpen }: { problem: Problem; isOpen: boolean } = $props();
  const editor = useEditor();
  const finding = $derived('place' in problem ? problem : undefined);
  const offer = $derived(editor.problems.offerFor(problem));
  let main: HTMLButtonElement;

  function fix(): void {
    // The button is about to be disabled, and the keyboard should stay in the list.
    main.focus();
    offer?.take();
  }

  function keepInSight(row: HTMLElement): void {
    if (isOpen) row.scrollIntoView({ block: 'nearest' });
  }
</script>

<li class={['row', { open: isOpen }]} {@attach keepInSight}>
  <button
    class="text grow problem"
    title={isOpen ? undefined : [problem.text, finding?.advice].filter(Boolean).join('\n')}
    aria-label="{problem.severity}: {problem.text}"
    aria-describedby={isOpen && finding?.advice ? 'problem-advice' : undefined}
    aria-current={isOpen}
    onclick={() => editor.problems.show(problem)}
    bind:this={main}
  >
    <StatusIcon kind={problem.severity} />
    {#if finding?.place.at === 'tile'}<PlacePicture place={finding.place} isLarge={isOpen} />{/if}
    <span class={isOpen ? 'words' : 'clip'}>
      {problem.text}
      {#if isOpen && finding?.advice}
        <span id="problem-advice" class="muted">{finding.advice}</span>
      {/if}
    </span>
  </button>
  {#if offer}
    <button class="text fix" title={offer.hint} disabled={!offer.isReady} onclick={fix}>
      {offer.label}
    </button>
  {/if}
</li>

<style>
  li {
    gap: 0;
    border-radius: var(--radius);
  }

  .open {
    background: var(--accent-soft);
  }

  .problem {
    justify-content: start;
    gap: 7px;
  }

  .open .problem {
    padding-block: 3px;
  }

  .words {
    min-width: 0;
    text-align: start;
    white-space: normal;
    overflow-wrap: anywhere;
  }

  .words > span {
    display: block;
  }

  .fix {
    flex: none;
    color: var(--accent);
  }
</style>
