<script lang="ts">
  import { untrack } from 'svelte';
  import type { MapLayer, Tile, Tileset } from '../../../core/document/model';
  import { countVariants } from '../../../core/document/tiles/variants';
  import { CUBE } from '../../../core/grid/cube/cube-cell';
  import { organicMesh } from '../../../core/grid/mesh/organic-mesh';
  import { addCubeTemplate } from '../../../core/templates/cubes/add-cube-template';
  import type {
    AddedTemplate,
    CubeTemplate,
  } from '../../../core/templates/cubes/add-cube-template';
  import { MOST_COLORS } from '../../../core/templates/cubes/houses';
  import { counted } from '../../../core/words';
  import type { Closable } from '../../session/dialogs.svelte';
  import { attempted } from '../../ui/attempted';
  import Modal from '../../ui/Modal.svelte';
  import ModulesPicture from '../../ui/ModulesPicture.svelte';
  import PreviewLayout from '../../ui/proposal/PreviewLayout.svelte';
  import ProposedMap from '../../ui/proposal/ProposedMap.svelte';

  const KINDS = ['houses', 'terrain'] as const;
  const WORDS: Record<CubeTemplate['kind'], { name: string; hint: string }> = {
    houses: {
      name: 'Houses',
      hint: 'Quays, walls, roofs, terraces, arches and stairs, which settle round the blocks that you build.',
    },
    terrain: {
      name: 'Terrain',
      hint: 'Marching cubes: sea, beaches, cliffs and stairs. One map is a generated island, and one is for building in.',
    },
  };
  const MESH_RINGS = 5;
  const MODULES_SHOWN = 30;

  const { tileset, layer, close }: { tileset: Tileset; layer: MapLayer } & Closable<AddedTemplate> =
    $props();
  let kind: CubeTemplate['kind'] = $state('houses');
  let colors: number = $state(3);
  let isIrregular: boolean = $state(untrack(() => layer.mesh !== undefined));

  const mesh = $derived(isIrregular ? (layer.mesh ?? organicMesh(MESH_RINGS, 1)) : undefined);
  const { value: added, refusal } = $derived(
    attempted(() => addCubeTemplate(tileset, { kind, colors, mesh })),
  );
  const tiles = $derived(added?.tiles ?? []);

  /** A few, from all through the list. */
  function spread(all: readonly Tile[]): Tile[] {
    const drawn = all.filter(({ model }) => model);
    const step = Math.ceil(drawn.length / MODULES_SHOWN);
    return drawn.filter((_, at) => at % step === 0);
  }
</script>

<Modal
  title="Add modules from a template"
  width={1160}
  oncancel={() => close(null)}
  onsubmit={() => added && close(added)}
>
  <PreviewLayout>
    {#snippet settings()}
      <div role="group" aria-label="Template" class="row">
        {#each KINDS as choice (choice)}
          <button
            type="button"
            class="framed grow"
            aria-pressed={kind === choice}
            onclick={() => (kind = choice)}
          >
            {WORDS[choice].name}
          </button>
        {/each}
      </div>
      <p class="hint">{WORDS[kind].hint}</p>
      {#if kind === 'houses'}
        <div role="group" aria-label="Wall colours" class="row">
          <span class="grow">Wall colours</span>
          {#each { length: MOST_COLORS }, at (at)}
            <button
              type="button"
              class="framed"
              aria-pressed={colors === at + 1}
              onclick={() => (colors = at + 1)}
            >
              {at + 1}
            </button>
          {/each}
        </div>
      {/if}
      <label class="row">
        <input type="checkbox" bind:checked={isIrregular} /> Irregular mesh
      </label>
      {#if refusal}
        <p class="refusal" role="alert">{refusal}</p>
      {:else}
        <ul class="modules" aria-label="Some of the modules">
          {#each spread(tiles) as tile (tile.id)}
            <li title={tile.id} aria-label={tile.id}>
              <ModulesPicture modules={[{ tile, orientation: 0 }]} size={42} />
            </li>
          {/each}
        </ul>
        <p class="hint">
          They turn into {counted(countVariants(CUBE, tiles), 'variant')}, and each is a voxel model
          that you can edit.
          {tileset.tiles.length === 0
            ? 'The template’s maps replace the empty ones.'
            : 'Your maps keep the modules that they have.'}
        </p>
      {/if}
    {/snippet}
    <ProposedMap tileset={added?.tileset} map={added?.map} describe={() => 'The first map'} />
  </PreviewLayout>
  {#snippet buttons()}
    <button class="primary" data-first disabled={!added}>
      Add {counted(tiles.length, 'module')}
    </button>
  {/snippet}
</Modal>

<style>
  .modules {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
    gap: 2px;
  }
</style>
