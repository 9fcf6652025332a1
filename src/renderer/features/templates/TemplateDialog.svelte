<script lang="ts">
  import { untrack } from 'svelte';
  import { findLayer } from '../../../core/document/layers';
  import type { MapLayer, Tileset } from '../../../core/document/model';
  import { patch } from '../../../core/document/patch';
  import { withNewTilesOn } from '../../../core/edits/subsets';
  import { updateLayer } from '../../../core/edits/update';
  import { gridOf } from '../../../core/grid/grids';
  import { Rules } from '../../../core/rules/rules';
  import { Terrains } from '../../../core/rules/terrains';
  import { addTemplate } from '../../../core/templates/add-template';
  import { TEMPLATES } from '../../../core/templates/bitmasks';
  import type { Template } from '../../../core/templates/bitmasks';
  import { templateShapesOf } from '../../../core/templates/top-view';
  import {
    LANDFORM_NAMES,
    landformOf,
    LANDFORMS,
    terrainSockets,
    withLandform,
    withPatchesOfNewTerrains,
  } from '../../../core/templates/landforms';
  import type { Landform } from '../../../core/templates/landforms';
  import { suggestedTerrains } from '../../../core/templates/terrain';
  import type { Terrain } from '../../../core/templates/terrain';
  import { counted } from '../../../core/words';
  import type { Closable } from '../../session/dialogs.svelte';
  import Modal from '../../ui/Modal.svelte';
  import PreviewLayout from '../../ui/proposal/PreviewLayout.svelte';
  import ProposedMap from '../../ui/proposal/ProposedMap.svelte';
  import { attempted } from '../../ui/attempted';
  import ProposedTiles from '../../ui/proposal/ProposedTiles.svelte';
  import TerrainChoice from './TerrainChoice.svelte';

  const WORDS: Record<Template, { name: string; hint: string }> = {
    corner: { name: 'corners', hint: 'Broad regions, such as islands and lakes.' },
    edge: { name: 'edges', hint: 'Lines, such as roads, rivers and walls.' },
    blob: { name: 'blob', hint: 'Regions and lines together, such as caves.' },
  };

  const { tileset, layer, close }: { tileset: Tileset; layer: MapLayer } & Closable<Tileset> =
    $props();
  const rules = $derived(new Rules(tileset));
  const shapes = $derived(templateShapesOf(rules.cellType));
  /** Terrains that are there already keep their look, unless it is a landform that can take in one more. */
  let landform: Landform | undefined = $state(
    untrack(() => (tileset.tiles.length === 0 ? 'lakes' : landformOf(rules, layer))),
  );
  const suggested = untrack(() => suggestedTerrains(tileset));
  let template: Template = $state('corner');
  let ground: Terrain = $state.raw(suggested.ground);
  let top: Terrain = $state.raw(suggested.top);
  /** Where neighbours may face each other with any side, tiles must turn. */
  let isShort: boolean = $state(untrack(() => !gridOf(layer).facesOpposite));
  let isRough: boolean = $state(true);

  const { value: filled, refusal } = $derived(
    attempted(() => {
      const grown = addTemplate(tileset, { template, ground, top, isShort, isRough });
      const inUse = withNewTilesOn(tileset, grown, layer);
      const { fields } = shaped(inUse, findLayer(inUse, layer)!);
      return updateLayer(grown, layer, (map) => patch(map, { fields }));
    }),
  );
  const added = $derived(filled?.tiles.slice(tileset.tiles.length) ?? []);
  // In a large set the new tiles might not come up at all, so the sample has no others.
  const sample: Tileset | undefined = $derived.by(() => {
    const picked = [ground, top].map((terrain) => 'tileId' in terrain && terrain.tileId);
    const plain = tileset.tiles.filter(({ id }) => picked.includes(id));
    return filled && { ...filled, tiles: [...plain, ...added], rules: [] };
  });

  function shaped(set: Tileset, map: MapLayer): MapLayer {
    const now = new Rules(set);
    // A path has no plain tile, and so is no terrain.
    return landform && template !== 'edge' && terrainSockets(Terrains.of(now, map)).length > 0
      ? withLandform(now, map, landform)
      : withPatchesOfNewTerrains(rules, now, map);
  }
</script>

<Modal
  title="Add terrain from a template"
  width={1160}
  oncancel={() => close(null)}
  onsubmit={() => filled && close(filled)}
>
  <PreviewLayout>
    {#snippet settings()}
      <div role="group" aria-label="Template" class="row">
        {#each TEMPLATES as choice (choice)}
          <button
            type="button"
            class="framed grow"
            aria-pressed={template === choice}
            onclick={() => (template = choice)}
          >
            {`${shapes[choice].masks.length} ${WORDS[choice].name}`}
          </button>
        {/each}
      </div>
      <p class="hint">{WORDS[template].hint}</p>
      <TerrainChoice label="Underneath" {tileset} bind:terrain={ground} />
      <TerrainChoice label="On top" {tileset} bind:terrain={top} />
      {#if template !== 'edge'}
        <div role="group" aria-label="Shape of the map" class="row">
          {#each [...LANDFORMS, undefined] as choice (choice)}
            <button
              type="button"
              class="framed grow"
              aria-pressed={landform === choice}
              onclick={() => (landform = choice)}
            >
              {choice ? LANDFORM_NAMES[choice] : 'As it is'}
            </button>
          {/each}
        </div>
      {/if}
      <label class="row"><input type="checkbox" bind:checked={isRough} /> Uneven outline</label>
      <label class="row">
        <input type="checkbox" bind:checked={isShort} /> Short form: fewer tiles, which turn
      </label>
      {#if refusal}
        <p class="refusal" role="alert">{refusal}</p>
      {:else}
        <p class="hint">For a third terrain, come back and put one of these underneath it.</p>
      {/if}
    {/snippet}
    <ProposedTiles tileset={filled ?? tileset} tiles={added} />
    <ProposedMap tileset={sample} fieldsFor={landform && ((set, map) => shaped(set, map).fields)} />
  </PreviewLayout>
  {#snippet buttons()}
    <button class="primary" data-first disabled={!filled}>
      Add {counted(added.length, 'tile')}
    </button>
  {/snippet}
</Modal>
