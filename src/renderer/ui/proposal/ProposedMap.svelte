<!-- A small map from a tileset that is only proposed. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { untrack } from 'svelte';
  import { scenePicture } from '../../../core/art/maps/scene-picture';
  import { DEFAULT_MAP, newMap } from '../../../core/document/defaults';
  import { ruleSource } from '../../../core/document/images';
  import type { Layout } from '../../../core/document/maps/layout';
  import type { MapLayer, MapSpec, Tileset } from '../../../core/document/model';
  import { reseeded, resized } from '../../../core/edits/maps/maps';
  import { composeMap } from '../../../core/formats/png/compose-map';
  import { cellTypeOf } from '../../../core/grid/grids';
  import { clamp } from '../../../core/numbers';
  import type { Raster } from '../../../core/pixels/raster';
  import { termsOf } from '../../../core/rules/terms';
  import { runJob } from '../../host/job-client.svelte';
  import { useSession } from '../../session/session.svelte';
  import Picture from '../Picture.svelte';

  const WIDTH = 384;
  const HEIGHT = 480;

  /** Of a given map. More would make a picture of hundreds of megabytes. */
  const MOST_PIXELS_ACROSS = 2048;

  interface Props {
    tileset?: Tileset;
    subset?: string;
    /** Shapes the plain map. */
    fieldsFor?: (tileset: Tileset, map: MapLayer) => MapLayer['fields'];
    /** In place of a plain map that fills the room. */
    map?: MapSpec;
    /** A caption for its drawn layers. */
    describe?: (layouts: readonly Layout[]) => string;
    /** The caption where no map is found. */
    failure?: string;
  }

  const { tileset, subset, fieldsFor, map: given, describe, failure }: Props = $props();
  const session = useSession();
  let seed: number = $state(1);
  let sample: { picture: Raster; isSolved: boolean; caption?: string } | undefined = $state.raw();
  let isWorking: boolean = $state(true);
  const room: { width: number; height: number } = $state({ width: WIDTH, height: HEIGHT });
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
    const plain = { ...DEFAULT_MAP, grid: source.grid, ...cells, seed, subset };
    const map = given
      ? sampleOf(given, side)
      : newMap({ ...plain, fields: fieldsFor?.(source, plain) });
    const preview = await runJob(session.host, 'preview', {
      source: ruleSource(source),
      map,
    }).catch(() => null);
    if (request !== requests) return;
    isWorking = false;
    if (!preview) return void (sample = undefined);
    const layouts = preview.layers.flatMap(({ layout }, at) =>
      map.layers[at].hidden ? [] : layout,
    );
    sample = {
      picture: cellTypeOf(source).isSolid
        ? scenePicture(source, map, layouts, { fit: { ...room } }).picture
        : composeMap(source, map, layouts),
      isSolved: preview.outcome === 'solved' || preview.outcome === 'kept',
      caption: describe?.(layouts),
    };
  }

  function sampleOf(map: MapSpec, tileSide: number): MapSpec {
    const most = Math.floor(MOST_PIXELS_ACROSS / tileSide);
    const size = { width: Math.min(most, map.width), height: Math.min(most, map.height) };
    const rolled = seed === 1 ? map : reseeded(map, (map.seed + seed - 1) | 0);
    // A scene's picture is as large as the room, whatever the map.
    return cellTypeOf(map).isSolid ? rolled : resized(rolled, size);
  }

  $effect(() => {
    // The host works on one map at a time, and the document's own must not be cancelled.
    if (!tileset || session.preview.isWorking) return;
    void seed;
    untrack(() => void make(tileset, ++requests));
  });
</script>

<figure aria-label="Sample map" class={{ given }} aria-busy={isWorking}>
  <div class="map" bind:clientWidth={room.width} bind:clientHeight={room.height}>
    {#if sample && tileset}
      {const { width, height } = $derived(sample.picture)}
      <Picture
        raster={sample.picture}
        isBare={cellTypeOf(tileset).isSolid}
        size={Math.max(width, height) *
          Math.min((given ? room.width : WIDTH) / width, (given ? room.height : HEIGHT) / height)}
      />
    {/if}
  </div>
  <figcaption class="row" style:visibility={tileset ? undefined : 'hidden'}>
    <span class={['grow', sample?.isSolved === false ? 'refusal' : 'muted']}>
      {sample?.isSolved === false
        ? (failure ?? `These ${pieces} cannot fill a map.`)
        : (sample?.caption ?? `A map from these ${pieces}`)}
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

  figure.given {
    flex: 1;
  }

  .given .map {
    display: grid;
    place-content: center;
  }

  figcaption {
    padding: 6px 6px 6px 10px;
  }
</style>
