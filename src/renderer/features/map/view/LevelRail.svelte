<!-- Beside a map of cubes: the level that it is cut at, and the way that it is looked at. -->
<script lang="ts">
  import CommandButton from '../../../ui/CommandButton.svelte';
  import { useMapEditor } from '../map-editor.svelte';

  const mapEditor = useMapEditor();
  const { levels } = $derived(mapEditor);
  const { cut, canCut } = $derived(levels);
  const count = $derived(levels.space.grid.levels);
</script>

<div class="rail" role="toolbar" aria-label="3D view" aria-orientation="vertical">
  <CommandButton id="view.fromAbove" />
  {#if levels.isIn3d}
    <CommandButton id="view.turnLeft" />
    <CommandButton id="view.turnRight" />
  {/if}
  {#if canCut}
    <hr />
    <span class="level" aria-hidden="true">{cut ?? 'All'}</span>
    <CommandButton id="view.levelUp" />
    <!-- One notch above the top level shows them all. -->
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
    />
    <CommandButton id="view.levelDown" />
  {/if}
</div>

<style>
  .rail {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 1px;
    padding: 5px;
    overflow: hidden;
    border-left: 1px solid var(--line);
    --control: 28px;
  }

  hr {
    margin: 3px 0;
    border: 0;
    border-top: 1px solid var(--line);
  }

  .level {
    font-weight: 600;
    font-variant-numeric: tabular-nums;
    line-height: 20px;
    text-align: center;
  }

  div > input[type='range'] {
    flex: 0 1 220px;
    width: var(--control);
    min-height: 0;
    margin: 0;
    padding: 0;
    border: 0;
    background: none;
    accent-color: var(--accent);
    direction: rtl;
    writing-mode: vertical-lr;
  }
</style>
