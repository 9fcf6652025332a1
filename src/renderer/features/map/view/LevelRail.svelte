<!-- Beside a map of cubes: the level that it is cut at, and the way that it is looked at. -->
<script lang="ts">
  import CommandButton from '../../../ui/CommandButton.svelte';
  import { useMapEditor } from '../map-editor.svelte';
  import LevelSlider from '../scene/LevelSlider.svelte';

  const mapEditor = useMapEditor();
  const { levels } = $derived(mapEditor);
</script>

<div class="rail" role="toolbar" aria-label="3D view" aria-orientation="vertical">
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
</style>
