<script lang="ts">
  import { hasFailed } from '../../../../core/layers/stacking';
  import { sumOf } from '../../../../core/numbers';
  import { counted } from '../../../../core/words';
  import { countFaults, OUTCOME_NAMES } from '../../../session/live-preview.svelte';
  import type { StackResult } from '../../../session/live-preview.svelte';
  import { useSession } from '../../../session/session.svelte';
  import { useMapEditor } from '../map-editor.svelte';

  const session = useSession();
  const mapEditor = useMapEditor();
  const { stack, isWorking, progress } = $derived(session.preview);
  /** The lowest one, since those above it may only lack what it should have given them. */
  const failed = $derived(
    session.selection.hasLayers ? stack?.map.layers[stack.layers.findIndex(hasFailed)] : undefined,
  );
  const text = $derived(stack && stack.variants.length > 0 ? summary(stack) : undefined);

  function summary({ outcome, milliseconds, reachability, layers }: StackResult): string {
    const time =
      milliseconds < 1000
        ? `${Math.round(milliseconds)} ms`
        : `${(milliseconds / 1000).toFixed(1)} s`;
    if (mapEditor.awaitsSockets) return 'No sockets yet';
    if (failed) return `${OUTCOME_NAMES[outcome]} in the layer “${failed.id}”`;
    const { regions } = reachability;
    const faults = sumOf(layers.map(countFaults));
    const isSolved = !hasFailed({ outcome }) && layers.some((it) => it.outcome === 'solved');
    return [
      isSolved ? `Solved in ${time}` : OUTCOME_NAMES[outcome],
      regions.length > 0 && counted(regions.length, 'region'),
      (!hasFailed({ outcome }) || faults > 0) && counted(faults, 'violation'),
    ]
      .filter(Boolean)
      .join(' · ');
  }
</script>

<div class="grow row status">
  {#if isWorking}
    <span class="row hint working">
      Solving <progress aria-label="Solving" value={progress}></progress>
    </span>
  {/if}
  <span class="hint clip" role="status" aria-label="Map status" aria-busy={isWorking} title={text}>
    {text}
  </span>
  {#if failed && failed.id !== session.selection.map.layerId}
    <button class="framed" onclick={() => session.selection.selectLayer(failed.id)}>
      Go there
    </button>
  {/if}
</div>

<style>
  .status {
    justify-content: end;
    margin-right: 6px;
    font-variant-numeric: tabular-nums;
  }

  /* Late to appear, so that it does not flicker while maps come quickly. */
  .working {
    flex: none;
    color: var(--accent);
    animation: appear 0.15s 0.2s backwards;
  }

  progress {
    width: 64px;
    height: 5px;
    overflow: hidden;
    border-radius: 3px;
    appearance: none;
  }

  progress::-webkit-progress-bar {
    background: var(--line-strong);
  }

  progress::-webkit-progress-value {
    background: var(--accent);
  }
</style>
