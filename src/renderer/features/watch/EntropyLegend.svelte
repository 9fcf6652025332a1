<!-- Reads the heat map of the finished map. -->
<script lang="ts">
  import { counted } from '../../../core/words';
  import { FORCED_COLOR } from './heat';
  import HeatScale from './HeatScale.svelte';
  import { usePlayback } from './playback.svelte';

  const playback = $derived.by(usePlayback());
  const { latest, error } = $derived(playback.freedom);
  const count = (test: (bits: number) => boolean): string =>
    counted(latest?.output.filter(test).length ?? 0, 'cell');
</script>

<p class="row hint overlay-legend" role="status" aria-label="Entropy legend">
  {#if error}
    <span class="clip" title={error}>{error}</span>
  {:else if latest}
    <span class="row">
      <i style:background-color={FORCED_COLOR}></i>{count((bits) => bits === 0)} forced
    </span>
    <span class="row">
      {count((bits) => bits > 0)} chosen, from
      <HeatScale highest={playback.highestEntropy} />
    </span>
  {/if}
</p>

<style>
  i {
    width: 11px;
    height: 11px;
    border-radius: 2px;
    box-shadow: 0 0 0 1px var(--line-strong);
  }
</style>
