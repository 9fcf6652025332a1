<!-- The variant that a diagnostic is about, with its sides marked, or else with its neighbour. -->
<script lang="ts">
  import { artByName } from '../../../../core/art/art';
  import type { TilePlace } from '../../../../core/diagnostics/diagnostic';
  import type { Tile } from '../../../../core/document/model';
  import { footprintArtOf } from '../../../../core/document/tiles/footprint-art';
  import { parseVariantName, variantName } from '../../../../core/document/tiles/variants';
  import { cellTypeOf } from '../../../../core/grid/grids';
  import ModulesPicture from '../../../ui/ModulesPicture.svelte';
  import PairPicture from '../../../ui/PairPicture.svelte';
  import Picture from '../../../ui/Picture.svelte';
  import RingedPicture from '../../../ui/RingedPicture.svelte';
  import { useProblems } from './problems.svelte';

  const { place, isLarge }: { place: TilePlace; isLarge: boolean } = $props();
  const problems = $derived.by(useProblems());
  const names = $derived([variantName(place.id, place.orientation), place.beside ?? '']);
  // As it was when checked, so that a stroke does not reach a hundred rows on every move.
  const [own, other] = $derived(artByName(problems.tilesetCheck.tileset, names));
  const { tileset } = $derived(problems.tilesetCheck);
  const whole = $derived(footprintArtOf(tileset, tileOf(place.id) ?? {}, place.orientation));
  const modules = $derived(
    names.slice(0, isLarge ? 2 : 1).flatMap((name) => {
      const { tileId, orientation = 0 } = parseVariantName(name);
      const tile = tileOf(tileId);
      return tile ? { tile, orientation } : [];
    }),
  );

  function tileOf(id: string): Tile | undefined {
    return tileset.tiles.find((tile) => tile.id === id);
  }
</script>

<span class="place">
  {#if cellTypeOf(tileset).isSolid}
    {#each modules as module, index (index)}
      <ModulesPicture modules={[module]} size={isLarge ? 34 : 22} />
    {/each}
  {:else if isLarge && other && place.sides}
    <PairPicture from={own} side={place.sides[0]} to={other} size={26} />
  {:else}
    <RingedPicture {whole} raster={own} size={isLarge ? 26 : 16} thickness={2} overhang={3}>
      {#snippet strip(side)}
        {#if place.sides?.includes(side)}<span class="marked"></span>{/if}
      {/snippet}
    </RingedPicture>
    {#if isLarge && other}<Picture raster={other} size={26} />{/if}
  {/if}
</span>

<style>
  .place {
    display: flex;
    flex: none;
    align-items: center;
  }

  .marked {
    flex: 1;
    background: var(--danger);
  }
</style>
