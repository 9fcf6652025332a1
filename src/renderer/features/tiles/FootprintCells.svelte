<!-- A big tile's cells over its art. A click or a drag marks those that block, or its holes. -->
<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import X from '@lucide/svelte/icons/x';
  import { variantArt } from '../../../core/art/art';
  import { areaAt, areaPredicate, cellsIn } from '../../../core/document/areas';
  import { whole } from '../../../core/document/examples';
  import { footprintOf } from '../../../core/document/footprint';
  import type { Tile } from '../../../core/document/model';
  import { blockedArea, setBlocked, setHole } from '../../../core/edits/footprints';
  import type { Point } from '../../../core/points';
  import { placeOf } from '../../../core/words';
  import { useSession } from '../../session/session.svelte';
  import Picture from '../../ui/Picture.svelte';
  import { editNoting } from '../sockets/sheet/big-tiles';

  const SIDE = 160;

  const { tile }: { tile: Tile } = $props();
  const session = useSession();
  let mark: 'blocks' | 'hole' = $state('blocks');
  /** What the drag under way sets. */
  let painting: boolean | undefined;

  const size = $derived(footprintOf(tile));
  const isHole = $derived(areaPredicate(tile.holes ?? []));
  const isBlocked = $derived(areaPredicate(blockedArea(tile)));
  const isMarked = $derived.by(() => (mark === 'hole' ? isHole : isBlocked));

  function paint(cell: Point, isOn: boolean): void {
    if (mark === 'hole')
      editNoting(session, 'Change holes', (set) => setHole(set, tile.id, cell, isOn));
    else
      session.edit('Change what blocks', (set) => setBlocked(set, tile.id, areaAt([cell]), isOn));
  }
</script>

<svelte:window onpointerup={() => (painting = undefined)} />

<div class="row footprint">
  <div class="art">
    <Picture raster={variantArt(session.tileset, tile, 0)} size={SIDE} />
    <div
      class="cells"
      role="group"
      aria-label="Cells"
      style:grid-template="repeat({size.height}, minmax(0, 1fr)) / repeat({size.width}, minmax(0,
      1fr))"
    >
      {#each cellsIn([whole(size)]) as cell (placeOf(cell))}
        <button
          class={{ hole: isHole(cell), blocked: isBlocked(cell) }}
          aria-label="{placeOf(cell)} {mark === 'hole' ? 'is a hole' : 'blocks'}"
          aria-pressed={isMarked(cell)}
          onpointerdown={({ button }) => paint(cell, (painting = button === 0 && !isMarked(cell)))}
          onpointerenter={() => painting !== undefined && paint(cell, painting)}
          onclick={({ detail }) => detail === 0 && paint(cell, !isMarked(cell))}
        >
          {#if isHole(cell)}<X size={14} />{:else if isBlocked(cell)}<Ban size={14} />{/if}
        </button>
      {/each}
    </div>
  </div>
  <div class="marks" role="radiogroup" aria-label="What a click marks">
    <span class="hint">Click cells to mark</span>
    <label class="row"><input type="radio" value="blocks" bind:group={mark} />Blocking</label>
    <label class="row"><input type="radio" value="hole" bind:group={mark} />Holes</label>
  </div>
</div>

<style>
  .footprint {
    align-items: start;
    gap: 12px;
  }

  .art {
    position: relative;
    display: flex;
    flex: none;
    background: var(--well);
  }

  .cells {
    position: absolute;
    inset: 0;
    display: grid;
  }

  .cells button {
    min-width: 0;
    height: auto;
    padding: 0;
    overflow: hidden;
    border-radius: 0;
    background: none;
    box-shadow: inset 0 0 0 0.5px #8889;
    color: #fff;
  }

  .cells button:hover {
    box-shadow: inset 0 0 0 2px var(--accent);
  }

  .cells button.blocked {
    background: #e0313f66;
  }

  .cells button.hole {
    background: #10131ad0;
  }

  .marks {
    display: grid;
    gap: 6px;
  }
</style>
