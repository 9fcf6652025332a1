<!-- A strip under the title bar, so that it covers nothing that its steps speak of. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import { hasFailed } from '../../../core/layers/stacking';
  import { useCommands } from '../../session/commands';
  import { useSession } from '../../session/session.svelte';
  import TipButton from '../../ui/TipButton.svelte';
  import type { ChecklistState } from './checklist.svelte';
  import { pathFor } from './steps';
  import type { ChecklistStep } from './steps';

  const { checklist }: { checklist: ChecklistState } = $props();
  const session = useSession();
  const commands = useCommands();
  const path = $derived(pathFor(session));
  const isDone = (step: ChecklistStep): boolean => step.isDone(session, checklist.hasExported());
  const steps = $derived(
    path.steps.filter((step) => step.applies?.(session) !== false || isDone(step)),
  );
  const done = $derived(steps.map(isDone));
  const next = $derived(done.indexOf(false));
  const ticks = $derived(`${path.title} ${done.join()}`);
  /** A click picks another, until some step's tick changes. */
  let shown: ChecklistStep | undefined = $derived.by(() => {
    void ticks;
    return untrack(() => steps[next]);
  });
  const hasNoMap = $derived(
    session.tileset.tiles.length === 0 || !!session.preview.stack?.layers.some(hasFailed),
  );
  /** Whether the lack of a map is only to be expected. */
  const isEarly = $derived(hasNoMap && steps[0].comesFirst && !done[0]);

  // It stays for now, but the next start does without it.
  $effect(() => {
    if (next === -1 && !path.isTour)
      session.notices.attempt(() => session.host.setChecklist(false), 'file');
  });
</script>

<aside class="bar" aria-label="Checklist">
  <h2>{path.title}</h2>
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
    {#if !shown}
      All done. The Gallery shows what else can be made, and F1 lists the shortcuts.
    {:else if hasNoMap && !isEarly}
      There is no map just now. Undo, or see the cause under the map.
    {:else}{shown.rest?.(session) ?? shown.how}{/if}
  </p>
  {#if isEarly && shown !== steps[0]}
    <button class="framed" onclick={() => (shown = steps[0])}>First: {steps[0].name}</button>
  {:else if shown && hasNoMap && !isEarly && commands.isEnabled('edit.undo')}
    <button class="framed" onclick={() => commands.run('edit.undo')}>Undo the last change</button>
  {:else if shown}
    <button class="primary" onclick={() => shown!.go(commands, session)}>{shown.action}</button>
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
    height: var(--bar);
    padding-block: 0;
    border-bottom: 1px solid var(--line);
    background: var(--raised);
    font-size: 12px;
    container-type: inline-size;
    --bar: 30px;
    --control: 24px;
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
    padding: 0 5px;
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
    line-height: 1.15;
  }

  @container (width < 1150px) {
    [aria-pressed='false'] .name {
      display: none;
    }
  }
</style>
