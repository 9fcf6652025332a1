<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Diagnostic } from '../../../../core/diagnostics/diagnostic';
  import StatusIcon from '../../../ui/StatusIcon.svelte';
  import PlacePicture from './PlacePicture.svelte';
  import { useProblems } from './problems.svelte';

  interface Props {
    problem: Diagnostic;
    isOpen: boolean;
    /** Called when it has been dismissed or restored, and so leaves the list. */
    ongone: () => void;
  }

  const { problem, isOpen, ongone }: Props = $props();
  const problems = $derived.by(useProblems());
  const place = $derived(problem.places.at(0));
  const offer = $derived(problems.offerFor(problem));
  const dismissal = $derived(problems.dismissalFor(problem));
  let main: HTMLButtonElement;

  function fix(): void {
    // The button is about to be disabled, and focus should stay in the list.
    main.focus();
    offer?.take();
  }

  function dismiss(): void {
    if (!dismissal?.isReady) return;
    dismissal.take();
    ongone();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Delete' && event.key !== 'Backspace') return;
    event.preventDefault();
    if (!problems.showsDismissed && !event.repeat) dismiss();
  }

  function keepInSight(row: HTMLElement): void {
    if (isOpen) row.scrollIntoView({ block: 'nearest' });
  }
</script>

<li class={['row', { open: isOpen }]} {@attach keepInSight}>
  <button
    class="text grow problem"
    title={isOpen ? undefined : [problem.message, problem.advice].filter(Boolean).join('\n')}
    aria-label="{problem.severity}: {problem.message}"
    aria-describedby={isOpen && problem.advice ? 'problem-advice' : undefined}
    aria-current={isOpen}
    onclick={() => problems.show(problem)}
    {onkeydown}
    bind:this={main}
  >
    <StatusIcon kind={problem.severity} />
    {#if place?.kind === 'tile'}<PlacePicture {place} isLarge={isOpen} />{/if}
    <span class={isOpen ? 'words' : 'clip'}>
      {problem.message}
      {#if isOpen && problem.advice}
        <span id="problem-advice" class="muted">{problem.advice}</span>
      {/if}
    </span>
  </button>
  {#if offer}
    <button class="text fix" title={offer.hint} disabled={!offer.isReady} onclick={fix}>
      {offer.label}
    </button>
  {/if}
  {#if dismissal}
    <button
      class={['dismiss', problems.showsDismissed ? 'text fix' : 'muted']}
      aria-label={dismissal.label}
      title="{dismissal.label}. {dismissal.hint}"
      disabled={!dismissal.isReady}
      onclick={dismiss}
    >
      {#if problems.showsDismissed}{dismissal.label}{:else}<X size={14} />{/if}
    </button>
  {:else}
    <span class="dismiss"></span>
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

  .dismiss {
    flex: none;
    min-width: var(--control);
  }

  .fix {
    flex: none;
    color: var(--accent);
  }
</style>
