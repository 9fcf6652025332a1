<!-- The variant that a diagnostic is about, with its sides marked, or else with its neighbour. -->
<script lang="ts">
  import { artByName } from '../../../../core/art/art';
  import type { TilePlace } from '../../../../core/diagnostics/diagnostic';
  import { footprintArtOf } from '../../../../core/document/footprint-art';
  import { variantName } from '../../../../core/document/variants';
  import PairPicture from '../../../ui/PairPicture.svelte';
  import Picture from '../../../ui/Picture.svelte';
  import RingedPicture from '../../../ui/RingedPicture.svelte';
  import { useProblems } from './problems.svelte';

  const { place, isLarge }: { place: TilePlace; isLarge: boolean } = $props();
  const problems = $derived.by(useProblems());
  const names = $derived([variantName(place.id, place.orientation), place.beside ?? '']);
  // As it was when checked, so that a stroke does not reach a hundred rows on every move.
  const [own, other] = $derived(artByName(problems.tilesetCheck.tileset, names));
  const whole = $derived.by(() => {
    const { tileset } = problems.tilesetCheck;
    const tile = tileset.tiles.find(({ id }) => id === place.id);
    return footprintArtOf(tileset, tile ?? {}, place.orientation);
  });
</script>

<span class="place">
  {#if isLarge && other && place.sides}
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
