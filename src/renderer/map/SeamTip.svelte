<!-- Explains the illegal seam under the pointer. -->
<script lang="ts">
  import { describeViolation, socketsAlong } from '../../core/analysis/describe';
  import { artByName } from '../../core/pixels/art';
  import { opposite } from '../../core/tileset/orientation';
  import { toScreen } from '../canvas/painter';
  import Picture from '../controls/Picture.svelte';
  import SocketBadge from '../sockets/SocketBadge.svelte';
  import { useEditor } from '../state/context';
  import type { Shown } from '../state/live-preview.svelte';
  import type { SeamLine } from './seams';

  const WIDTH = 280;
  const CLEARANCE = 10;

  const { seam, shown }: { seam: SeamLine; shown: Shown } = $props();
  const editor = useEditor();
  const { violation } = $derived(seam);
  const near = $derived(shown.variants[shown.layout.cells[violation.cell]]);
  const far = $derived(
    'socket' in violation ? undefined : shown.variants[shown.layout.cells[violation.neighbour]],
  );
  const farSockets = $derived(
    'socket' in violation ? [violation.socket] : socketsAlong(far!, opposite(violation.side)),
  );
  const [nearArt, farArt] = $derived(
    artByName(editor.tileset, far ? [near.name, far.name] : [near.name]),
  );

  let height: number = $state(0);
  const place = $derived.by(() => {
    const { view } = editor.workspace.mapView;
    const { x, y } = toScreen(view, seam.to);
    const below = y + view.cell.height + CLEARANCE;
    const above = y - 2 * view.cell.height - CLEARANCE - height;
    return {
      x: Math.max(CLEARANCE, Math.min(view.frame.width - WIDTH - CLEARANCE, x - WIDTH / 2)),
      y: below + height < view.frame.height ? below : Math.max(CLEARANCE, above),
    };
  });
</script>

{#snippet edge(sockets: (string | null)[])}
  <span class="edge">
    {#each sockets as id, index (index)}<SocketBadge {id} />{/each}
  </span>
{/snippet}

<div
  class="floating"
  role="tooltip"
  style:width="{WIDTH}px"
  style:left="{place.x}px"
  style:top="{place.y}px"
  bind:clientHeight={height}
>
  <div class="row pair">
    <Picture raster={nearArt} size={48} />
    {@render edge(socketsAlong(near, violation.side))}
    <span class="cross">✕</span>
    {@render edge(farSockets)}
    <Picture raster={farArt} size={48} />
  </div>
  <p>{describeViolation(violation, shown.layout, shown.variants)}</p>
</div>

<style>
  .floating {
    position: absolute;
    padding: 10px 12px;
    overflow-wrap: anywhere;
    pointer-events: none;
  }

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
