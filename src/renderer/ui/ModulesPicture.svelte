<!-- Modules from three-quarters, in a square of `size`. Those that show nothing get a faint cube. -->
<script lang="ts" module>
  import { Memo } from '../../core/memo';
  import type { Surface } from '../../core/models/model';
  import type { Raster } from '../../core/pixels/raster';

  /** By the last module's surfaces. It may be listed beside several others, in each orientation. */
  const known = new Memo<readonly Surface[], Raster>(64);
</script>

<script lang="ts">
  import Box from '@lucide/svelte/icons/box';
  import { untrack } from 'svelte';
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import { modulesPicture } from '../../core/art/module-pictures';
  import type { PosedModule } from '../../core/art/module-pictures';
  import { levelHeightOf, moduleSurfaces } from '../../core/document/tiles/module-space';
  import type { Bearing } from '../../core/render/camera';
  import { useSession } from '../session/session.svelte';
  import { whenThereIsTime } from './frame-budget';
  import Picture from './Picture.svelte';

  interface Props {
    modules: readonly PosedModule[];
    size: number;
    bearing?: Bearing;
  }

  const { modules, size, bearing }: Props = $props();
  const session = useSession();
  let isInSight: boolean = $state(false);
  let raster: Raster | undefined = $state.raw();

  const surfaces = $derived(modules.map(({ tile }) => moduleSurfaces(session.tileset, tile)));
  const isBlank = $derived(surfaces.every(({ length }) => length === 0));

  $effect.pre(() => {
    if (!isInSight) return;
    const [{ tileset }, shown, from, all] = [session, modules, bearing, surfaces];
    const side = Math.round(size * (devicePixelRatio.current ?? 1));
    const poses = JSON.stringify(shown.map(({ tile, ...pose }) => [tile.size, pose]));
    const key = [...all, poses, side, from, levelHeightOf(tileset)];
    const draw = (): Raster => modulesPicture(tileset, shown, side, from);
    return untrack(() => whenThereIsTime(() => (raster = known.of(all.at(-1)!, key, draw))));
  });

  function noteSight(element: HTMLElement): () => void {
    const observer = new IntersectionObserver((seen) => (isInSight = seen.at(-1)!.isIntersecting));
    observer.observe(element);
    return () => observer.disconnect();
  }
</script>

<span class="modules" style:width="{size}px" style:height="{size}px" {@attach noteSight}>
  {#if isBlank}<Box size={0.8 * size} strokeWidth={0.6} />{:else}<Picture
      {raster}
      {size}
      isBare
    />{/if}
</span>

<style>
  .modules {
    display: grid;
    flex: none;
    place-items: center;
    color: var(--muted);
  }
</style>
