<script lang="ts">
  import { counted } from '../../../../core/words';
  import type { PreviewResult } from '../../../session/live-preview.svelte';
  import { useSession } from '../../../session/session.svelte';

  const session = useSession();
  const { shown, isWorking, progress } = $derived(session.preview);

  function summary({
    outcome,
    milliseconds,
    reachability,
    violations,
    foreign,
  }: PreviewResult): string {
    const time =
      milliseconds < 1000
        ? `${Math.round(milliseconds)} ms`
        : `${(milliseconds / 1000).toFixed(1)} s`;
    const outcomes = {
      solved: `Solved in ${time}`,
      kept: 'Kept',
      impossible: 'Impossible',
      budget: 'Not found',
    };
    const { regions } = reachability;
    const faults = violations.length + foreign.length;
    const isMap = outcome === 'solved' || outcome === 'kept';
    return [
      outcomes[outcome],
      regions.length > 0 && counted(regions.length, 'region'),
      (isMap || faults > 0) && counted(faults, 'violation'),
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
  <span class="hint clip" role="status" aria-label="Map status" aria-busy={isWorking}>
    {#if shown && shown.variants.length > 0}{summary(shown)}{/if}
  </span>
</div>

<style>
  .status {
    justify-content: end;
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

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
