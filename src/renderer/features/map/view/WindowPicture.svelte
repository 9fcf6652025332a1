<!-- A window or a pattern, with a frame on each cell in which it differs from another. -->
<script lang="ts">
  import { artByName } from '../../../../core/art/art';
  import type { Window } from '../../../../core/rules/overlapping/windows';
  import { useSession } from '../../../session/session.svelte';
  import Picture from '../../../ui/Picture.svelte';

  interface Props {
    cells: Window;
    /** By variant. */
    names: readonly string[];
    other?: Window;
    /** Of the whole. */
    size: number;
  }

  const { cells, names, other, size }: Props = $props();
  const session = useSession();
  const n = $derived(Math.sqrt(cells.length));
  const arts = $derived(
    artByName(
      session.tileset,
      Array.from(cells, (variant) => names[variant]),
    ),
  );
</script>

<div class="window" style:grid-template-columns="repeat({n}, auto)">
  {#each arts as raster, at (at)}
    <span class={{ differs: other && other[at] !== cells[at] }}>
      <Picture {raster} size={Math.floor(size / n)} />
    </span>
  {/each}
</div>

<style>
  .window {
    display: inline-grid;
    flex: none;
    outline: 1px solid var(--line-strong);
  }

  .differs {
    position: relative;
    outline: 2px solid var(--warning);
    outline-offset: -1px;
    box-shadow: 0 0 0 2px #10131a;
  }
</style>
