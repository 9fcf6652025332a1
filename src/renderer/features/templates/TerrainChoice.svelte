<!-- One of a template's two terrains: a plain tile of the set, or a new one from a colour. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { variantArt } from '../../../core/art/art';
  import { DEFAULT_TILE_SIZE } from '../../../core/document/defaults';
  import type { Tileset } from '../../../core/document/model';
  import { projectionOf } from '../../../core/document/tiles/projection';
  import { cellTypeOf } from '../../../core/grid/grids';
  import { fromHex } from '../../../core/pixels/color';
  import type { Raster } from '../../../core/pixels/raster';
  import { plainTiles, STOCK_TERRAINS } from '../../../core/templates/terrain';
  import type { NewTerrain, Terrain } from '../../../core/templates/terrain';
  import { paintTexture, TEXTURES } from '../../../core/templates/textures';
  import Picture from '../../ui/Picture.svelte';

  interface Props {
    label: string;
    tileset: Tileset;
    terrain: Terrain;
  }

  const SWATCH = projectionOf({ tileSize: DEFAULT_TILE_SIZE });

  let { label, tileset, terrain = $bindable() }: Props = $props();
  const tiles = $derived(plainTiles(tileset));
  // A second "grass" would not fit the first, so the set's own takes its place.
  const stock = $derived(
    STOCK_TERRAINS.filter(
      ({ name }) => !tiles.some(({ edges }) => cellTypeOf(tileset).allSegments(edges)[0] === name),
    ),
  );
  const fresh = $derived('tileId' in terrain ? undefined : terrain);

  function change(changes: Partial<NewTerrain>): void {
    terrain = { ...fresh!, ...changes };
  }

  function reveal(button: HTMLElement): void {
    // The dialog has no layout until it is shown.
    requestAnimationFrame(() => button.scrollIntoView({ block: 'nearest' }));
  }
</script>

{#snippet swatch(name: string, art: Raster, isChosen: boolean, choice: Terrain)}
  <button
    type="button"
    aria-label={name}
    title={name}
    aria-pressed={isChosen}
    onclick={() => (terrain = choice)}
    {@attach isChosen && reveal}
  >
    <Picture raster={art} size={24} />
    {#if tiles.length > 0 && !('tileId' in choice)}<span class="new"><Plus size={10} /></span>{/if}
  </button>
{/snippet}

<fieldset aria-label={label}>
  <h2>{label}</h2>
  {#if tiles.length > 0}<div class="swatches">
      {#each tiles as tile (tile.id)}
        {const isChosen = $derived('tileId' in terrain && terrain.tileId === tile.id)}
        {@render swatch(`Tile ${tile.id}`, variantArt(tileset, tile, 0), isChosen, {
          tileId: tile.id,
        })}
      {/each}
    </div>{/if}
  <div class="swatches">
    {#each stock as choice (choice.name)}
      {const art = $derived(paintTexture(SWATCH, fromHex(choice.color), choice.texture))}
      {@render swatch(`New ${choice.name}`, art, fresh?.color === choice.color, choice)}
    {/each}
  </div>
  {#if fresh}
    <div class="row">
      <input
        type="color"
        aria-label="{label} colour"
        bind:value={() => fresh.color, (color) => change({ color })}
      />
      <input
        class="grow"
        aria-label="{label} name"
        bind:value={() => fresh.name, (name) => change({ name })}
      />
      <select
        aria-label="{label} texture"
        bind:value={() => fresh.texture, (texture) => change({ texture })}
      >
        {#each TEXTURES as texture (texture)}<option>{texture}</option>{/each}
      </select>
    </div>
  {:else if 'tileId' in terrain}
    <p class="row muted"><span class="clip">The tile “{terrain.tileId}”</span></p>
  {/if}
</fieldset>

<style>
  fieldset {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    min-width: 0;
  }

  .swatches {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    max-height: 96px;
    overflow-y: auto;
  }

  button {
    position: relative;
    padding: 3px;
  }

  .new {
    position: absolute;
    right: 2px;
    bottom: 2px;
    display: flex;
    border-radius: 3px 0 0;
    background: var(--raised);
  }

  button[aria-pressed='true'] {
    box-shadow: inset 0 0 0 2px var(--accent);
  }

  p {
    height: var(--control);
  }
</style>
