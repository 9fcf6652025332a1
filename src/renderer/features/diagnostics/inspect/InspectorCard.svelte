<!-- Floats on the map, on the far side from what it is about. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { inWorld } from '../../../../core/document/maps/pieces';
  import { nameSide } from '../../../../core/grid/names';
  import { sameSize } from '../../../../core/points';
  import { useSession } from '../../../session/session.svelte';
  import Select from '../../../ui/Select.svelte';
  import { useMapEditor } from '../../map/map-editor.svelte';
  import CellFacts from './CellFacts.svelte';
  import { useInspector } from './inspector.svelte';
  import SeamFacts from './SeamFacts.svelte';

  const session = useSession();
  const mapEditor = useMapEditor();
  const inspector = $derived.by(useInspector());
  const { spot } = $derived(inspector);
  const { sides } = $derived(session.cellType);
  const shown = $derived.by(() => {
    const { shown } = session.preview;
    const { map } = session.selection;
    return shown?.map.id === map.id && sameSize(shown.map, map) ? shown : undefined;
  });
  const isOnLeft = $derived.by(() => {
    const { camera } = mapEditor;
    return spot && camera.locate({ x: spot.x, y: spot.y }).x > camera.frame.width / 2;
  });

  $effect(() => inspector.updateRuledOut());
  $effect(() => inspector.updateObstacles());
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && inspector.inspect(undefined)} />

{#if spot && shown}
  <section class={['floating', { left: isOnLeft }]} aria-label="Inspector">
    <header class="row">
      <strong class="grow">{session.grid.nameOf(inWorld(session.selection.map, spot))}</strong>
      <Select
        label="What to inspect"
        value={spot.side ?? ''}
        options={[
          ['', 'Cell'] as const,
          ...sides.map((side) => [side, `${nameSide(side)} seam`] as const),
        ]}
        onchange={(side) => inspector.inspect({ x: spot.x, y: spot.y, side: side || undefined })}
      />
      <button aria-label="Close the inspector" onclick={() => inspector.inspect(undefined)}>
        <X size={14} />
      </button>
    </header>
    {#key spot}
      {#if spot.side}
        <SeamFacts {shown} seam={{ ...spot, side: spot.side }} />
      {:else}
        <CellFacts {shown} place={spot} />
      {/if}
    {/key}
  </section>
{/if}

<style>
  section {
    position: absolute;
    top: 6px;
    right: calc(6px + var(--level-rail, 0px));
    z-index: 2;
    display: flex;
    flex-direction: column;
    gap: 8px;
    width: min(264px, 100% - 12px);
    max-height: calc(100% - 12px);
    padding: 6px 10px 10px;
    overflow: hidden auto;
    font-size: 12px;
    overflow-wrap: anywhere;
    --control: 24px;
  }

  .left {
    right: auto;
    left: 6px;
  }

  header {
    margin-right: -4px;
  }
</style>
