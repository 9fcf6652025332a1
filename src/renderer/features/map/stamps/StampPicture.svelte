<script lang="ts">
  import { untrack } from 'svelte';
  import { newMap } from '../../../../core/document/defaults';
  import { currentCells, layoutOn } from '../../../../core/document/maps/layout';
  import type { SavedStamp } from '../../../../core/document/model';
  import { miniature } from '../../../../core/formats/png/miniature';
  import { tilingOf } from '../../../../core/grid/grids';
  import type { Raster } from '../../../../core/pixels/raster';
  import { useSession } from '../../../session/session.svelte';
  import { whenThereIsTime } from '../../../ui/frame-budget';
  import Picture from '../../../ui/Picture.svelte';

  const { stamp, size }: { stamp: SavedStamp; size: number } = $props();
  const session = useSession();
  const { tiles } = $derived(session.tileset);
  let raster: Raster | undefined = $state.raw();

  function draw(shown: SavedStamp): Raster {
    const { names } = session.rules.variants;
    const layout = layoutOn(shown, names, currentCells(session.rules.variants, shown, shown));
    const map = newMap({ width: shown.width, height: shown.height, ...tilingOf(shown) });
    return miniature(session.tileset, map, [layout], size * devicePixelRatio);
  }

  $effect(() => {
    const [shown] = [stamp, tiles];
    return untrack(() => whenThereIsTime(() => (raster = draw(shown))));
  });
</script>

<span style:width="{size}px" style:height="{size}px"><Picture {raster} {size} isBare /></span>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
  }
</style>
