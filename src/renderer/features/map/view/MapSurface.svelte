<!-- The map's canvas: flat, or for cubes in 3D unless the levels are seen from above. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { stacked } from '../../../canvas/painter';
  import Surface from '../../../canvas/Surface.svelte';
  import { webgl } from '../../../scene/webgl.svelte';
  import { useMapEditor } from '../map-editor.svelte';
  import { ghostPainter, levelNamesPainter } from '../painters/levels';
  import MapScene from '../scene/MapScene.svelte';
  import type { SceneContent } from '../scene/MapScene.svelte';

  /** Room for the name over each level. */
  const LEVELS_MARGIN = 30;

  // Each view reads only its own, so the other's are never worked out.
  const props: Omit<ComponentProps<typeof Surface>, 'viewport'> & SceneContent = $props();
  const mapEditor = useMapEditor();
  const { levels } = $derived(mapEditor);
  const isSolid = $derived(props.content.grid.cellType.isSolid);
</script>

{#if levels.isIn3d}
  <MapScene {...props} {levels} name={mapEditor.session.selection.map.id} />
{:else if isSolid}
  <Surface
    {...props}
    viewport={mapEditor.viewport}
    content={{ ...props.content, margin: LEVELS_MARGIN }}
    painters={props.painters.with(
      -1,
      stacked(props.painters.at(-1), levelNamesPainter, levels.ghost && ghostPainter(levels.ghost)),
    )}
  />
  {#if webgl.isMissing}
    <p role="status">
      3D needs WebGL 2, which is not available here. These are the levels from above.
    </p>
  {/if}
{:else}
  <Surface {...props} viewport={mapEditor.viewport} />
{/if}

<style>
  p {
    position: absolute;
    top: 0;
    right: 0;
    z-index: 0;
    padding: 2px 8px;
    border-bottom-left-radius: var(--radius);
    background: var(--panel);
    color: var(--warning);
    font-size: var(--small);
    pointer-events: none;
  }
</style>
