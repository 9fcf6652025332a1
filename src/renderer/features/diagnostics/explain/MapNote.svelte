<!-- Why there is no map. It lies over the foot of the canvas, so the map stays put. -->
<script lang="ts">
  import { describeFix } from '../../../../core/diagnostics/fixes';
  import { useCommands } from '../../../session/commands';
  import { useSession } from '../../../session/session.svelte';
  import CommandButton from '../../../ui/CommandButton.svelte';
  import Picture from '../../../ui/Picture.svelte';
  import StatusIcon from '../../../ui/StatusIcon.svelte';
  import TipButton from '../../../ui/TipButton.svelte';
  import Causes from './Causes.svelte';
  import { FIX_COMMANDS } from './commands';
  import { useExplainer } from './explainer.svelte';

  /** Edits that follow each other closely are explained once. */
  const PAUSE_MILLISECONDS = 60;

  const session = useSession();
  const explainer = $derived.by(useExplainer());
  const commands = useCommands();
  const { job, input, failure, explanation, picture } = $derived(explainer);
  const message = $derived(session.preview.error ?? (explanation ?? failure)?.message);
  const fix = $derived(explanation?.fixes.at(0));
  /** The best of another kind. Causes lists the rest. */
  const other = $derived(explanation?.fixes.find(({ kind }) => kind !== fix?.kind));

  $effect(() => {
    const [client, asked] = [job, input];
    if (!asked || session.document.isBusy) return;
    const timer = setTimeout(() => {
      if (client.latest?.input !== asked) client.start(asked);
    }, PAUSE_MILLISECONDS);
    return () => {
      clearTimeout(timer);
      client.cancel();
    };
  });
</script>

{#if message}
  <div class="row failure">
    <div class="row words">
      <StatusIcon kind="error" />
      <p class="grow" role="alert">{message}</p>
    </div>
    <div class="row actions">
      {#if job.isWorking}
        <span class="muted pending">Looking for the cause…</span>
      {:else if input && job.error}
        <span class="muted" title={job.error}>The cause could not be found.</span>
      {/if}
      {#if commands.isEnabled('map.dropEdges')}
        <CommandButton id="map.dropEdges" text="Take them out" />
      {/if}
      {#if explanation && explanation.places.length > 0}<Causes {explanation} />{/if}
      {#if other}<CommandButton
          id={FIX_COMMANDS[other.kind]}
          text={describeFix(other).label}
        />{/if}
      {#if fix}
        {const id = $derived(FIX_COMMANDS[fix.kind])}
        {const { label, hint, keys } = $derived(commands.table[id])}
        <TipButton
          class="primary fix"
          {label}
          {hint}
          keys={keys?.[0]}
          onclick={() => commands.run(id)}
        >
          {#if fix.kind === 'fill-gap'}<Picture raster={picture} size={16} />{/if}{label}
        </TipButton>
      {/if}
    </div>
  </div>
{/if}

<style>
  .failure {
    position: absolute;
    inset: auto 0 0;
    anchor-name: --map-note;
    min-height: 30px;
    padding: 0 8px 0 12px;
    border-bottom: 1px solid var(--line);
    font-size: var(--small);
    line-height: 14px;
    --control: 22px;
    flex-wrap: wrap;
    justify-content: end;
    gap: 0 6px;
    background: color-mix(in srgb, var(--danger) 16%, var(--panel));
  }

  /* In a narrow pane the buttons go below together, or the words would be a column. */
  .words {
    flex: 1 1 320px;
    gap: 6px;
    min-width: 0;
  }

  .actions {
    flex-wrap: wrap;
    justify-content: end;
    gap: 0 6px;
  }

  .failure p {
    max-height: 8lh;
    margin-block: 4px;
    overflow: auto;
    overflow-wrap: anywhere;
    user-select: text;
  }

  .failure :global(button.fix.primary),
  .failure :global(button.fix.primary:hover:enabled) {
    margin: 3px 0;
    padding: 0 8px 0 5px;
  }

  .failure :global(button.text) {
    gap: 2px;
    padding: 0 4px;
  }

  /* Late to appear, so that it does not flicker when the answer comes at once. */
  .pending {
    animation: appear 0.15s 0.4s backwards;
  }
</style>
