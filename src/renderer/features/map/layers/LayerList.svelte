<!-- The top layer comes first, as in Tiled and LDtk. -->
<script lang="ts">
  import { layersOf } from '../../../../core/document/layers';
  import type { MapLayer } from '../../../../core/document/model';
  import { moveLayer } from '../../../../core/edits/layers/layers';
  import type { CommandId } from '../../../session/commands';
  import { useSession } from '../../../session/session.svelte';
  import CommandButton from '../../../ui/CommandButton.svelte';
  import MenuButton from '../../../ui/MenuButton.svelte';
  import LayerRow from './LayerRow.svelte';

  const MENU: CommandId[] = [
    'layer.reroll',
    'layer.dim',
    'layer.addPlan',
    'layer.duplicate',
    'layer.rename',
    'layer.raise',
    'layer.lower',
    'layer.delete',
  ];

  const session = useSession();
  const layers = $derived(layersOf(session.selection.wholeMap));
  let dragged: MapLayer | undefined = $state.raw();
  let target: MapLayer | undefined = $state.raw();

  let list: HTMLElement | undefined = $state();
  let height: number = $state(0);
  /** From the top. */
  const currentRow = $derived(layers.length - 1 - session.selection.layerIndex);

  $effect(() => {
    void height;
    list?.children[currentRow]?.scrollIntoView({ block: 'nearest' });
  });

  function hover(event: DragEvent, layer: MapLayer): void {
    if (!dragged) return;
    event.preventDefault();
    target = layer;
  }

  function drop(onto: MapLayer): void {
    if (!dragged) return;
    const { layerId } = dragged;
    session.selection.layers.select(layerId);
    session.editWholeMap('Move layer', (map) => moveLayer(map, layerId, layers.indexOf(onto)));
    dragged = target = undefined;
  }
</script>

<section aria-label="Layers">
  <div class="bar">
    <h2 class="grow">Layers</h2>
    <span class="spare"><CommandButton id="layer.dim" /><CommandButton id="layer.reroll" /></span>
    <CommandButton id="layer.add" />
    <MenuButton label="More for layers" ids={MENU} />
  </div>
  <ul bind:this={list} bind:clientHeight={height}>
    {#each layers.toReversed() as layer (layer.layerId)}
      {const shift = $derived(
        dragged && layer === target ? layers.indexOf(layer) - layers.indexOf(dragged) : 0,
      )}
      <li
        class={{ above: shift > 0, below: shift < 0 }}
        ondragstart={() => (dragged = layer)}
        ondragover={(event) => hover(event, layer)}
        ondrop={() => drop(layer)}
        ondragend={() => (dragged = target = undefined)}
      >
        <LayerRow {layer} />
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    display: flex;
    flex: none;
    flex-direction: column;
    max-height: 30%;
    border-bottom: 1px solid var(--line);
  }

  .bar {
    gap: 2px;
  }

  .spare {
    display: contents;
  }

  @container lists (width < 175px) {
    .spare {
      display: none;
    }
  }

  ul {
    padding: 1px 6px 6px;
    overflow: auto;
  }

  .above {
    box-shadow: 0 -2px var(--accent);
  }

  .below {
    box-shadow: 0 2px var(--accent);
  }
</style>
