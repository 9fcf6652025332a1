<!-- A lopsided shape, repeated by the symmetry, with its mirrors as dashed lines. -->
<script lang="ts">
  import type { Orientation, Symmetry } from '../../../core/grid/cell-type';
  import { SYMMETRIES } from '../../../core/grid/orientation';
  import { orientationTransform } from './shape-names';

  const MIRRORS: Partial<Record<Orientation, string>> = {
    4: 'M0-12V12',
    5: 'M-12 12 12-12',
    6: 'M-12 0H12',
    7: 'M-12-12 12 12',
  };

  const { symmetry, size }: { symmetry: Symmetry; size: number } = $props();
</script>

<svg viewBox="-12.5 -12.5 25 25" width={size} height={size} aria-hidden="true">
  <rect x="-12" y="-12" width="24" height="24" rx="2" fill="none" stroke="var(--line-strong)" />
  {#each SYMMETRIES[symmetry] as orientation (orientation)}
    <path d="M1-2.5V-10h7z" fill="currentColor" transform={orientationTransform(orientation)} />
    {#if MIRRORS[orientation]}
      <path
        d={MIRRORS[orientation]}
        stroke="var(--accent)"
        stroke-width=".7"
        stroke-dasharray="2 1"
      />
    {/if}
  {/each}
</svg>
