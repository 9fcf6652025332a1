<!-- The same shapes as in the matrix. -->
<script lang="ts">
  import type { Verdict } from '../../../core/rules/rules';
  import { MATRIX_COLORS } from './matrix-painters';

  const { verdict, size = 14 }: { verdict: Verdict; size?: number } = $props();
</script>

<svg viewBox="0 0 14 14" width={size} height={size} aria-hidden="true">
  {#if verdict === 'allowed'}
    <circle cx="7" cy="7" r="7" fill={MATRIX_COLORS.allowed} />
    <path d="M7 3v8M3 7h8" stroke="#10131a" stroke-width="2" />
  {:else}
    <rect width="14" height="14" rx="2" fill={MATRIX_COLORS[verdict]} />
    {#if verdict === 'banned'}<path d="m3.5 3.5 7 7m0-7-7 7" stroke="#fff" stroke-width="2" />{/if}
  {/if}
</svg>
