<script lang="ts">
  import { untrack } from 'svelte';
  import type { Tileset } from '../../../core/document/model';
  import { addTemplate } from '../../../core/templates/add-template';
  import { TEMPLATES } from '../../../core/templates/bitmasks';
  import type { Template } from '../../../core/templates/bitmasks';
  import { suggestedTerrains } from '../../../core/templates/terrain';
  import type { Terrain } from '../../../core/templates/terrain';
  import { counted } from '../../../core/words';
  import type { Closable } from '../../session/dialogs.svelte';
  import { attempted } from '../../ui/attempted';
  import Modal from '../../ui/Modal.svelte';
  import PreviewLayout from '../../ui/PreviewLayout.svelte';
  import ProposedMap from '../../ui/ProposedMap.svelte';
  import ProposedTiles from './ProposedTiles.svelte';
  import TerrainChoice from './TerrainChoice.svelte';

  const WORDS: Record<Template, { name: string; hint: string }> = {
    corner: { name: '16 corners', hint: 'Broad regions, such as islands and lakes.' },
    edge: { name: '16 edges', hint: 'Lines, such as roads, rivers and walls.' },
    blob: { name: '47 blob', hint: 'Regions and lines together, such as caves.' },
  };

  const { tileset, close }: { tileset: Tileset } & Closable<Tileset> = $props();
  const suggested = untrack(() => suggestedTerrains(tileset));
  let template: Template = $state('corner');
  let ground: Terrain = $state.raw(suggested.ground);
  let top: Terrain = $state.raw(suggested.top);
  let isShort: boolean = $state(false);
  let isRough: boolean = $state(true);

  const { value: filled, refusal } = $derived(
    attempted(() => addTemplate(tileset, { template, ground, top, isShort, isRough })),
  );
  const added = $derived(filled?.tiles.slice(tileset.tiles.length) ?? []);
  // In a large set the new tiles might not come up at all, so the sample has no others.
  const sample: Tileset | undefined = $derived.by(() => {
    const picked = [ground, top].map((terrain) => 'tileId' in terrain && terrain.tileId);
    const plain = tileset.tiles.filter(({ id }) => picked.includes(id));
    return filled && { ...filled, tiles: [...plain, ...added], rules: [] };
  });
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
            {WORDS[choice].name}
          </button>
        {/each}
      </div>
      <p class="hint">{WORDS[template].hint}</p>
      <TerrainChoice label="Underneath" {tileset} bind:terrain={ground} />
      <TerrainChoice label="On top" {tileset} bind:terrain={top} />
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
    <ProposedMap tileset={sample} />
  </PreviewLayout>
  {#snippet buttons()}
    <button class="primary" data-first disabled={!filled}>
      Add {counted(added.length, 'tile')}
    </button>
  {/snippet}
</Modal>
