<!-- The level that a scene is cut at, for a column of controls. -->
<script lang="ts">
  import type { LevelView } from './level-view.svelte';

  const { levels }: { levels: LevelView } = $props();
  const { cut } = $derived(levels);
  const count = $derived(levels.space.grid.levels);
</script>

<span class="level" aria-hidden="true">{cut ?? 'All'}</span>
<!-- One notch above the top level shows them all. After a drag it gives up the keys, which tools need. -->
<input
  type="range"
  aria-label="Level"
  aria-orientation="vertical"
  aria-valuetext={cut === undefined ? 'All levels' : `Level ${cut}`}
  title="Cuts away what is above a level. Tools then work on that level."
  min={0}
  max={count}
  value={cut ?? count}
  oninput={({ currentTarget: { valueAsNumber } }) =>
    levels.cutAt(valueAsNumber < count ? valueAsNumber : undefined)}
  onpointerup={({ currentTarget }) => currentTarget.blur()}
/>

<style>
  .level {
    font-weight: 600;
    font-variant-numeric: tabular-nums;
    line-height: 20px;
    text-align: center;
  }

  span + input[type='range'] {
    flex: 0 1 220px;
    height: auto;
    width: var(--control);
    min-height: 0;
    margin: 0;
    padding: 0;
    border: 0;
    background: none;
    direction: rtl;
    writing-mode: vertical-lr;
  }
</style>
