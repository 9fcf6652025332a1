<!-- A lopsided shape, repeated by the symmetry, with its mirrors as dashed lines. -->
<script lang="ts">
  import type { CellType, Orientation, Symmetry } from '../../../core/grid/cell-type';
  import { orientationTransform, turnsOf } from './shape-names';

  const { cellType, symmetry, size }: { cellType: CellType; symmetry: Symmetry; size: number } =
    $props();

  /** A mirror and then a turn are a mirror whose axis has turned half as far. */
  function axisOf(orientation: Orientation): string {
    const angle = Math.PI * turnsOf(cellType, orientation);
    const [x, y] = [-Math.sin(angle), Math.cos(angle)];
    const reach = 12 / Math.max(Math.abs(x), Math.abs(y));
    return `M${reach * x} ${reach * y} ${-reach * x} ${-reach * y}`;
  }
</script>

<svg viewBox="-12.5 -12.5 25 25" width={size} height={size} aria-hidden="true">
  <rect x="-12" y="-12" width="24" height="24" rx="2" fill="none" stroke="var(--line-strong)" />
  {#each cellType.symmetries[symmetry] as orientation (orientation)}
    <path
      d="M1-2.5V-10h7z"
      fill="currentColor"
      transform={orientationTransform(cellType, orientation)}
    />
    {#if cellType.isMirrored(orientation)}
      <path
        d={axisOf(orientation)}
        stroke="var(--accent)"
        stroke-width=".7"
        stroke-dasharray="2 1"
      />
    {/if}
  {/each}
</svg>
