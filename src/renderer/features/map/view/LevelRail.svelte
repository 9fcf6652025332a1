<!-- Over a map of cubes: the level that it is cut at, and the way that it is looked at. -->
<script lang="ts">
  import CommandButton from '../../../ui/CommandButton.svelte';
  import { useMapEditor } from '../map-editor.svelte';
  import LevelSlider from '../scene/LevelSlider.svelte';

  const mapEditor = useMapEditor();
  const { levels } = $derived(mapEditor);
</script>

<div
  class="rail"
  role="toolbar"
  aria-label="3D view"
  aria-orientation="vertical"
  bind:offsetWidth={levels.orbit.covered}
>
  <CommandButton id="view.fromAbove" />
  {#if levels.isIn3d}
    <CommandButton id="view.turnLeft" />
    <CommandButton id="view.turnRight" />
  {/if}
  {#if levels.canCut}
    <hr />
    <CommandButton id="view.levelUp" />
    <LevelSlider {levels} />
    <CommandButton id="view.levelDown" />
  {/if}
</div>

<style>
  .rail {
    position: absolute;
    top: 6px;
    right: 6px;
    display: flex;
    flex-direction: column;
    gap: 1px;
    max-height: calc(100% - 12px);
    padding: 2px;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 7px;
    background: var(--panel);
    --control: 28px;
  }

  hr {
    margin: 3px 0;
    border: 0;
    border-top: 1px solid var(--line);
  }
</style>
