<!-- Which of a module's eight corners lie inside a block, on a cube seen from the south-east. -->
<script lang="ts">
  import type { Tile } from '../../../core/document/model';
  import { CORNER_COUNT, parseCorners } from '../../../core/document/tiles/corners';
  import { setCorners } from '../../../core/edits/tiles/faces';
  import { SQUARE } from '../../../core/grid/square/square-cell';
  import type { Point } from '../../../core/points';
  import { useSession } from '../../session/session.svelte';
  import CommandButton from '../../ui/CommandButton.svelte';

  const SIZE = { width: 112, height: 100 };

  /** In the order of a mask's bits. */
  const CORNERS = Array.from({ length: CORNER_COUNT }, (_, bit) => {
    const [{ x, y }, level] = [SQUARE.corners()[bit % 4], bit >> 2];
    const name = `${level ? 'Upper' : 'Lower'} ${SQUARE.cornerName(SQUARE.sides.at((bit % 4) - 1)!)}`;
    return { name, x: 42 + 60 * x - 32 * y, y: 58 + 10 * x + 22 * y - 48 * level };
  });
  const pathThrough = (...bits: number[]): string =>
    `M${bits
      .map((bit): Point => CORNERS[bit])
      .map(({ x, y }) => `${x} ${y}`)
      .join(' ')}`;

  const { tile }: { tile: Tile } = $props();
  const session = useSession();
  const mask = $derived(tile.corners === undefined ? 0 : parseCorners(tile.corners));

  function change(next?: number): void {
    session.edit('Change corners', (set) => setCorners(set, tile.id, next));
  }
</script>

<div class="row corners" role="group" aria-label="Corners inside a block">
  <div class="cube">
    <svg width={SIZE.width} height={SIZE.height} aria-hidden="true">
      <path d={pathThrough(1, 0, 3) + pathThrough(0, 4)} stroke-dasharray="3 3" />
      <path d={pathThrough(7, 4, 5, 6, 7, 3, 2, 1, 5) + pathThrough(2, 6)} />
    </svg>
    {#each CORNERS as { name, x, y }, bit (bit)}
      <input
        type="checkbox"
        aria-label={name}
        title={name}
        style:left="{x}px"
        style:top="{y}px"
        bind:checked={() => (mask & (1 << bit)) !== 0, () => change(mask ^ (1 << bit))}
      />
    {/each}
  </div>
  <div class="about">
    <span>Corners inside a block</span>
    <span class="hint">Build puts it where blocks cover just these.</span>
    <div class="row">
      <CommandButton id="module.readCorners" text="From the model" />
      {#if tile.corners !== undefined}
        <button class="text" onclick={() => change(undefined)}>Clear</button>
      {/if}
    </div>
  </div>
</div>

<style>
  .corners {
    gap: 8px;
  }

  .cube {
    position: relative;
    display: flex;
    flex: none;
  }

  path {
    fill: none;
    stroke: var(--line-strong);
  }

  input {
    position: absolute;
    translate: -50% -50%;
  }

  .about {
    display: grid;
    gap: 4px;
  }

  .about .row {
    gap: 2px;
  }

  .about :global(button) {
    padding: 0 6px;
    border: 1px solid var(--line-strong);
  }
</style>
