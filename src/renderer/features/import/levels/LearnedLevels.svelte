<!-- A level beside a few that were made like it, and what was found in its layers. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { ruleSource } from '../../../../core/document/images';
  import type { MapPreview } from '../../../../core/formats/level-proposal';
  import { miniature } from '../../../../core/formats/png/miniature';
  import type { Raster } from '../../../../core/pixels/raster';
  import { JobClient } from '../../../host/job-client.svelte';
  import { useSession } from '../../../session/session.svelte';
  import PictureFigure from '../../../ui/PictureFigure.svelte';

  const SEEDS = [1, 2, 3, 4, 5];
  const PICTURE_SIDE = 512;

  const { learned }: { learned: MapPreview } = $props();
  const job = new JobClient(useSession().host, 'thumbnail');
  let pictures: readonly Raster[] = $state.raw([]);

  $effect(() => {
    const { tileset } = learned;
    const stop = new AbortController();
    untrack(() => void makePictures(tileset, stop.signal));
    return () => {
      stop.abort();
      job.cancel();
    };
  });

  async function makePictures(tileset: MapPreview['tileset'], signal: AbortSignal): Promise<void> {
    pictures = [];
    for (const seed of SEEDS) {
      const map = { ...tileset.maps[0], seed };
      job.start({ source: ruleSource(tileset), map });
      const result = await job.settled();
      if (signal.aborted || !result) return;
      pictures = [...pictures, miniature(tileset, map, result.output.layouts, PICTURE_SIDE)];
    }
  }
</script>

<div class="learned">
  <div class="levels">
    <PictureFigure picture={learned.picture} caption="Your level" />
    {#each SEEDS as seed, at (seed)}
      <PictureFigure
        picture={pictures.at(at)}
        caption="Seed {seed}{at < pictures.length ? '' : '…'}"
      />
    {/each}
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <ul aria-label="What was found" tabindex="0">
    {#each learned.findings ?? [] as { layer, text } (layer)}
      <li>{layer}: <span class="muted">{text}</span></li>
    {/each}
  </ul>
</div>

<style>
  .learned {
    display: flex;
    flex-direction: column;
  }

  .levels {
    display: grid;
    flex: 1;
    grid-template: repeat(2, minmax(0, 1fr)) / repeat(3, minmax(0, 1fr));
    min-height: 0;
    text-align: center;
  }

  .levels :global(figcaption) {
    padding: 0;
  }

  ul {
    max-height: 84px;
    margin-top: 10px;
    padding: 8px 12px;
    overflow-y: auto;
    border-top: 1px solid var(--line);
    user-select: text;
  }
</style>
