<!-- A small map from a tileset that is only proposed. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { untrack } from 'svelte';
  import { composeLayout } from '../../core/art/compose';
  import { newMap } from '../../core/document/defaults';
  import { ruleSource } from '../../core/document/images';
  import type { Tileset } from '../../core/document/model';
  import { clamp } from '../../core/numbers';
  import type { Raster } from '../../core/pixels/raster';
  import { termsOf } from '../../core/rules/terms';
  import { runJob } from '../host/job-client.svelte';
  import { useSession } from '../session/session.svelte';
  import Picture from './Picture.svelte';

  const WIDTH = 384;
  const HEIGHT = 480;

  const { tileset, subset }: { tileset?: Tileset; subset?: string } = $props();
  const session = useSession();
  let seed: number = $state(1);
  let sample: { picture: Raster; isSolved: boolean } | undefined = $state.raw();
  let isWorking: boolean = $state(true);
  let requests = 0;
  const pieces = $derived(tileset ? `${termsOf(tileset).piece}s` : 'tiles');

  async function make(source: Tileset, request: number): Promise<void> {
    const { width, height } = source.tileSize;
    // Whole multiples keep pixels square, and large tiles are shrunk to show enough of them.
    const side = Math.max(width, height);
    const zoom = side > 48 ? 48 / side : clamp(Math.floor(32 / side), 1, 8);
    const cells = {
      width: Math.min(48, Math.floor(WIDTH / (width * zoom))),
      height: Math.min(60, Math.floor(HEIGHT / (height * zoom))),
    };
    isWorking = true;
    const map = newMap({ ...cells, seed, subset });
    const preview = await runJob(session.host, 'preview', {
      source: ruleSource(source),
      map,
    }).catch(() => null);
    if (request !== requests) return;
    isWorking = false;
    sample = preview
      ? {
          picture: composeLayout(source, preview.layers[0].layout),
          isSolved: preview.outcome === 'solved',
        }
      : undefined;
  }

  $effect(() => {
    // The host works on one map at a time, and the document's own must not be cancelled.
    if (!tileset || session.preview.isWorking) return;
    void seed;
    untrack(() => void make(tileset, ++requests));
  });
</script>

<figure aria-label="Sample map" aria-busy={isWorking}>
  <div class="map">
    {#if sample && tileset}
      {const { width, height } = $derived(sample.picture)}
      <Picture
        raster={sample.picture}
        size={Math.max(width, height) * Math.min(WIDTH / width, HEIGHT / height)}
      />
    {/if}
  </div>
  <figcaption class="row" style:visibility={tileset ? undefined : 'hidden'}>
    <span class={['grow', sample?.isSolved === false ? 'refusal' : 'muted']}>
      {sample?.isSolved === false
        ? `These ${pieces} cannot fill a map.`
        : `A map from these ${pieces}`}
    </span>
    <button type="button" aria-label="Another map" title="Another map" onclick={() => seed++}>
      <Dices size={16} />
    </button>
  </figcaption>
</figure>

<style>
  figure[aria-label] {
    display: flex;
    flex: 0 0 384px;
    flex-direction: column;
    margin: 0;
    overflow: hidden;
  }

  .map {
    flex: 1;
    min-height: 0;
    overflow: hidden;
  }

  figcaption {
    padding: 6px 6px 6px 10px;
  }
</style>
