<!-- A strip under the title bar, so that it covers nothing that its steps speak of. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import { useCommands } from '../../session/commands';
  import { useSession } from '../../session/session.svelte';
  import TipButton from '../../ui/TipButton.svelte';
  import type { ChecklistState } from './checklist.svelte';
  import { stepsFor } from './steps';
  import type { ChecklistStep } from './steps';

  const { checklist }: { checklist: ChecklistState } = $props();
  const session = useSession();
  const commands = useCommands();
  const steps = $derived(stepsFor(session.tileset));
  const isDone = (step: ChecklistStep): boolean => step.isDone(session, checklist);
  const done = $derived(steps.map((step) => isDone(steps[0]) && isDone(step)));
  const next = $derived(done.indexOf(false));
  const ticks = $derived(done.join());
  /** A click picks another, until some step's tick changes. */
  let shown: ChecklistStep | undefined = $derived.by(() => {
    void ticks;
    return steps[next];
  });
  const blocker = $derived(shown && blockerOf(shown));

  /** The earliest step that must be done before this one can be, if any. */
  function blockerOf({ needs }: ChecklistStep): ChecklistStep | undefined {
    return needs && (blockerOf(needs) ?? (isDone(needs) ? undefined : needs));
  }

  // It stays for now, but the next start does without it.
  $effect(() => {
    if (next === -1) session.notices.attempt(() => session.host.setChecklist(false), 'file');
  });
</script>

<aside class="bar" aria-label="First tileset">
  <h2>First tileset</h2>
  <ol class="row">
    {#each steps as step, index (step)}
      <li>
        <button
          class={['text', { done: done[index] }]}
          aria-label="Step {index + 1}, {step.name}{done[index] ? ', done' : ''}"
          aria-pressed={step === shown}
          onclick={() => (shown = step)}
        >
          <span class="mark">
            {#if done[index]}<Check size={11} strokeWidth={3.5} />{:else}{index + 1}{/if}
          </span>
          <span class="name">{step.name}</span>
        </button>
      </li>
    {/each}
  </ol>
  <p aria-live="polite">
    {shown?.how ??
      'That is a whole tileset. The Gallery shows what else one can do, and F1 lists the shortcuts.'}
  </p>
  {#if blocker}
    <button class="framed" onclick={() => (shown = blocker)}>First: {blocker.name}</button>
  {:else if shown}
    <button class="primary" onclick={() => shown!.go(session, commands)}>{shown.action}</button>
  {/if}
  <span class="grow"></span>
  <TipButton
    label="Hide the checklist"
    hint="The Help menu brings it back."
    onclick={() => commands.run('help.checklist')}
  >
    <X size={15} />
  </TipButton>
</aside>

<style>
  aside {
    gap: 8px;
    height: 42px;
    padding-block: 0;
    border-bottom: 1px solid var(--line);
    background: var(--raised);
    container-type: inline-size;
  }

  aside > :global(:is(h2, button)) {
    flex: none;
  }

  ol {
    flex: none;
    gap: 0;
    margin: 0;
    padding: 0 8px 0 0;
    border-right: 1px solid var(--line);
    list-style: none;
  }

  li button {
    gap: 5px;
    padding: 0 7px 0 5px;
    font-size: 12px;
  }

  .mark {
    display: grid;
    place-items: center;
    width: 16px;
    height: 16px;
    border: 1px solid var(--line-strong);
    border-radius: 50%;
    font-size: 10px;
    line-height: 1;
  }

  .done .mark {
    border: 0;
    background: var(--good);
    color: var(--on-accent);
  }

  p {
    font-size: 12px;
    line-height: 1.25;
  }

  @container (width < 1150px) {
    [aria-pressed='false'] .name {
      display: none;
    }
  }
</style>
