<!-- Two variants as they would meet in a map, whatever the grid. A big tile is shown whole. -->
<script lang="ts">
  import { variantArt } from '../../core/art/art';
  import type { PosedModule } from '../../core/art/module-pictures';
  import { footprintOn } from '../../core/document/tiles/footprint';
  import type { Variant } from '../../core/document/tiles/variants';
  import type { Side } from '../../core/grid/cell-type';
  import { isCap } from '../../core/grid/cube/cube-cell';
  import { planSizeOf } from '../../core/grid/grids';
  import { normalOf } from '../../core/models/face-space';
  import type { Bearing } from '../../core/render/camera';
  import { useSession } from '../session/session.svelte';
  import ModulesPicture from './ModulesPicture.svelte';
  import PairPicture from './PairPicture.svelte';

  interface Props {
    from: Variant;
    side: Side;
    to: Variant;
    /** Of one flat tile. */
    size: number;
    /** How much of a flat `from` shows, from the seam. */
    share?: number;
  }

  /** Each looks across the seam, so that neither module hides the other. All are from the south-east. */
  const BEARINGS: readonly Bearing[] = [
    { azimuth: 160, elevation: 28 },
    { azimuth: 143, elevation: 20 },
    { azimuth: 110, elevation: 28 },
  ];
  /** In cells. The modules stand apart, so that the seam shows, and a lower one's top. */
  const GAPS = { beside: 0.06, above: 0.3 };
  /** How much larger than one flat tile the picture of two modules is. */
  const GROWTH = 1.875;

  const { from, side, to, size, share }: Props = $props();
  const session = useSession();

  const ends = $derived(
    [from, to].map(({ tileId, orientation }) => ({
      tile: session.tileset.tiles.find(({ id }) => id === tileId)!,
      orientation,
    })),
  );

  function posedPair(): PosedModule[] {
    const [near, far] = ends.map(({ tile, orientation }) => {
      const cells = footprintOn(session.tileset, tile, orientation).size;
      const { width, height } = planSizeOf(cells);
      return { tile, orientation, extent: [width, cells.levels ?? 1, height] };
    });
    const gap = isCap(side) ? GAPS.above : GAPS.beside;
    const [x, z, y] = normalOf(side).map(
      (way, axis) => way * ((way > 0 ? near : far).extent[axis] + gap),
    );
    return [near, { ...far, at: { x, y, z } }];
  }
</script>

{#if session.cellType.isSolid}
  <ModulesPicture
    modules={posedPair()}
    size={GROWTH * size}
    bearing={BEARINGS[normalOf(side).findIndex(Boolean)]}
  />
{:else}
  {const [near, far] = $derived(
    ends.map((it) => variantArt(session.tileset, it.tile, it.orientation)),
  )}
  <PairPicture from={near} {side} to={far} {size} {share} />
{/if}
