<!-- A picture, as large as its room allows, over a caption. -->
<script lang="ts">
  import type { Raster } from '../../core/pixels/raster';
  import Picture from './Picture.svelte';

  const { picture, caption }: { picture?: Raster; caption?: string } = $props();
  let room: DOMRectReadOnly | undefined = $state();
</script>

<figure>
  <div class="picture" bind:contentRect={room}>
    {#if room && picture}
      {const zoom = $derived(Math.min(room.width / picture.width, room.height / picture.height))}
      <Picture
        raster={picture}
        size={Math.max(picture.width, picture.height) * (Math.floor(zoom) || zoom)}
      />
    {/if}
  </div>
  <figcaption class="muted">{caption}</figcaption>
</figure>

<style>
  figure {
    display: flex;
    flex-direction: column;
    margin: 0;
  }

  .picture {
    display: grid;
    flex: 1;
    place-content: center;
    min-height: 0;
    padding: 10px;
    overflow: hidden;
  }

  figcaption {
    padding: 11px 10px;
  }
</style>
