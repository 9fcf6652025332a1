<!-- Explains the illegal seam under the pointer. -->
<script lang="ts">
  import { artByName } from '../../../../core/art/art';
  import { describeViolation } from '../../../../core/diagnostics/map/faults';
  import { socketsAlong } from '../../../../core/diagnostics/phrases';
  import { termsOf } from '../../../../core/rules/terms';
  import { toScreen } from '../../../canvas/painter';
  import type { PreviewResult } from '../../../session/live-preview.svelte';
  import { useSession } from '../../../session/session.svelte';
  import Picture from '../../../ui/Picture.svelte';
  import SocketBadge from '../../../ui/SocketBadge.svelte';
  import MapTip from './MapTip.svelte';
  import { gridOf } from '../../../../core/grid/grids';
  import { useMapEditor } from '../map-editor.svelte';
  import { seamOf } from '../painters/violations';
  import type { ViolationLine } from '../painters/violations';
  import { withoutHeadroom } from '../without-headroom';

  const { seam, shown }: { seam: ViolationLine; shown: PreviewResult } = $props();
  const session = useSession();
  const { violation, from, to } = $derived(seam);
  const mapEditor = useMapEditor();
  const { x, y, scale } = $derived.by(() => {
    if (mapEditor.levels.isIn3d) return mapEditor.levels.locate(seamOf(session.grid, violation));
    const { view } = mapEditor.viewport;
    const end = { x: Math.max(from.x, to.x), y: Math.max(from.y, to.y) };
    return { ...toScreen(view, end), scale: view.cell.height };
  });
  const near = $derived(shown.variants[shown.layout.cells[violation.cell]]);
  const far = $derived(
    'socket' in violation ? undefined : shown.variants[shown.layout.cells[violation.neighbour]],
  );
  const farSockets = $derived(
    'socket' in violation
      ? [violation.socket]
      : socketsAlong(far!, gridOf(shown.map).neighbour(violation.cell, violation.side)!.side),
  );
  const [nearArt, farArt] = $derived(
    artByName(session.tileset, far ? [near.name, far.name] : [near.name]),
  );
</script>

{#snippet edge(sockets: readonly (string | null)[])}
  <span class="edge">
    {#each session.cellType.isSolid ? [...new Set(sockets)] : sockets as id, index (index)}<SocketBadge
        {id}
      />{/each}
  </span>
{/snippet}

<MapTip {x} top={y - 2 * scale} bottom={y + scale}>
  <div class="row pair">
    <Picture raster={withoutHeadroom(session.projection, nearArt)} size={48} />
    {@render edge(socketsAlong(near, violation.side))}
    <span class="cross">✕</span>
    {@render edge(farSockets)}
    <Picture raster={withoutHeadroom(session.projection, farArt)} size={48} />
  </div>
  <p>{describeViolation(violation, shown.layout, shown.variants, termsOf(shown.source))}</p>
</MapTip>

<style>
  .pair {
    justify-content: center;
    margin-bottom: 8px;
  }

  .edge {
    display: flex;
    flex-direction: column;
    gap: 1px;
  }

  .cross {
    color: var(--danger);
    font-weight: 700;
  }
</style>
