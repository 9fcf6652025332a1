<!-- The weight of each tile that is on in a zone. -->
<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import { variantArt } from '../../../../core/art/art';
  import type { Tile, Zone } from '../../../../core/document/model';
  import { searchTiles, switchesOf } from '../../../../core/document/tiles/tile-filters';
  import { setZoneWeight } from '../../../../core/edits/maps/zones';
  import { LIMITS } from '../../../../core/limits';
  import { termsOf } from '../../../../core/rules/terms';
  import { counted } from '../../../../core/words';
  import { useSession } from '../../../session/session.svelte';
  import NumberField from '../../../ui/NumberField.svelte';
  import Picture from '../../../ui/Picture.svelte';

  const MOST_ROWS = 100;

  const { zone }: { zone: Zone } = $props();
  const session = useSession();
  const noun = $derived(termsOf(session.source).tile);
  let query: string = $state('');
  const own = $derived(new Map(zone.weights.map(({ tile, weight }) => [tile, weight])));
  const tiles = $derived.by(() => {
    const isOn = switchesOf(session.tileset, {
      subset: zone.subset ?? session.selection.map.subset,
    });
    return searchTiles(session.tileset.tiles, query).filter(({ id }) => isOn(id));
  });

  function setWeight({ id }: Tile, weight?: number): void {
    session.editMap('Set weight in zone', (map) => setZoneWeight(map, zone.id, id, weight));
  }
</script>

<div class="row head">
  <h2>Weights</h2>
  <input class="grow" aria-label="Find a {noun}" placeholder="Name or tag" bind:value={query} />
</div>
<ul aria-label="Weights in the zone">
  {#each tiles.slice(0, MOST_ROWS) as tile (tile.id)}
    <li class={['row', { own: own.has(tile.id) }]}>
      <Picture raster={variantArt(session.tileset, tile, 0)} size={24} />
      <span class="grow clip">{tile.id}</span>
      {#if own.has(tile.id)}
        <button
          aria-label="Give {tile.id} its usual weight"
          title="Back to its usual weight, {tile.weight}"
          onclick={() => setWeight(tile)}
        >
          <Undo size={14} />
        </button>
      {/if}
      <NumberField
        label="Weight of {tile.id} in the zone"
        value={own.get(tile.id) ?? tile.weight}
        min={0}
        max={LIMITS.weight}
        fractions
        digits={5}
        oncommit={(weight) => setWeight(tile, weight)}
        onclear={() => setWeight(tile)}
      />
    </li>
  {:else}
    <li class="hint">No {noun} of the zone has that name or tag.</li>
  {/each}
  {#if tiles.length > MOST_ROWS}
    <li class="hint">Search to find the other {counted(tiles.length - MOST_ROWS, 'tile')}.</li>
  {/if}
</ul>

<style>
  .head {
    gap: 12px;
    margin: 12px 0 6px;
    padding-top: 10px;
    border-top: 1px solid var(--line);
  }

  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 3px;
    width: 270px;
    max-height: 232px;
    padding-right: 2px;
    overflow-y: auto;
    color: var(--muted);
  }

  .own {
    color: var(--text);
    font-weight: 600;
  }
</style>
