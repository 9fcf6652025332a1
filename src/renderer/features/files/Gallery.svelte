<script lang="ts">
  import { onMount } from 'svelte';
  import { isPicture, ruleSource } from '../../../core/document/images';
  import type { Tileset } from '../../../core/document/model';
  import { composeMap } from '../../../core/formats/png/compose-map';
  import { cellTypeOf } from '../../../core/grid/grids';
  import type { Raster } from '../../../core/pixels/raster';
  import { counted } from '../../../core/words';
  import type { GalleryEntry } from '../../../protocol/calls';
  import { runJob } from '../../host/job-client.svelte';
  import type { Closable } from '../../session/dialogs.svelte';
  import { useSession } from '../../session/session.svelte';
  import Modal from '../../ui/Modal.svelte';
  import Picture from '../../ui/Picture.svelte';

  /** A little wider than a card, which cuts off the corners of a scene's ground. */
  const SCENE_WIDTH = 300;

  const { entries, close }: { entries: GalleryEntry[] } & Closable<Tileset | 'new'> = $props();
  const session = useSession();
  let pictures: readonly (Raster | undefined)[] = $state.raw([]);
  let isOpen = true;

  /** The host works on one map at a time, and a request from here must not cancel the document's. */
  async function generateEach(): Promise<void> {
    await session.preview.settled();
    for (const { tileset } of entries) {
      if (!isOpen) return;
      const subject = { source: ruleSource(tileset), map: tileset.maps[0] };
      const preview = await runJob(session.host, 'preview', subject).catch(() => null);
      const drawn = preview?.layers.filter((_, index) => !subject.map.layers[index].hidden);
      pictures = [
        ...pictures,
        drawn &&
          composeMap(
            tileset,
            subject.map,
            drawn.map((it) => it.layout),
          ),
      ];
    }
  }

  /** A card shows the middle of a map. Of a large one, that would be too little at full size. */
  function sizeOnCard(tileset: Tileset, { width, height }: Raster): number {
    if (cellTypeOf(tileset).isSolid) return SCENE_WIDTH;
    const side = Math.max(width, height, 288);
    return side > 640 ? side / 2 : side;
  }

  onMount(() => {
    void generateEach();
    return () => (isOpen = false);
  });
</script>

<Modal title="Gallery" width={1180} oncancel={() => close(null)}>
  <div class="cards">
    {#each entries as { id, tileset }, index (id)}
      {const picture = $derived(pictures[index])}
      <button type="button" class="card" onclick={() => close(tileset)}>
        <span class={['map', { sky: picture && cellTypeOf(tileset).isSolid }]}>
          {#if picture}<Picture
              raster={picture}
              size={sizeOnCard(tileset, picture)}
              isBare
            />{:else if index >= pictures.length}<span class="hint" aria-hidden="true">
              Generating…
            </span>{/if}
        </span>
        <span class="row">
          <strong>{tileset.name}</strong><span class="hint">
            {isPicture(tileset)
              ? `a sample of ${counted(tileset.tiles.length, 'colour')}`
              : counted(tileset.tiles.length, cellTypeOf(tileset).isSolid ? 'module' : 'tile')}
          </span>
          {#if index === 0}<span class="start">Start here</span>{/if}
        </span>
        <span class="hint">{tileset.description}</span>
      </button>
    {/each}
  </div>
  {#snippet buttons()}
    <button type="button" class="framed" onclick={() => close('new')}>New tileset…</button>
  {/snippet}
</Modal>

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 10px;
  }

  .card {
    flex-direction: column;
    align-items: stretch;
    justify-content: start;
    gap: 3px;
    padding-bottom: 10px;
    overflow: hidden;
    border: 1px solid var(--line-strong);
    text-align: left;
    white-space: normal;
  }

  .card > :not(.map) {
    padding: 0 10px;
  }

  .start {
    margin-left: auto;
    color: var(--accent);
    font-size: var(--small);
    font-weight: 600;
  }

  .map {
    display: flex;
    align-items: center;
    justify-content: center;
    height: 160px;
    margin-bottom: 5px;
    overflow: hidden;
    background: var(--well);
  }

  .sky {
    background: #cfe3ee;
  }
</style>
