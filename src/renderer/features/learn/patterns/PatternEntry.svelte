<script module lang="ts">
  const COMPACT = new Intl.NumberFormat('en', { notation: 'compact' });
  const SMALL = new Intl.NumberFormat('en', { maximumSignificantDigits: 2 });
  const MOST_LETTERS = 6;
  const short = (number: number): string => (number < 1 ? SMALL : COMPACT).format(number);
</script>

<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import type { HTMLAttributes } from 'svelte/elements';
  import type { Raster } from '../../../../core/pixels/raster';
  import type { Pattern } from '../../../../core/rules/overlapping/patterns';
  import { counted } from '../../../../core/words';
  import Picture from '../../../ui/Picture.svelte';

  interface Props extends HTMLAttributes<HTMLDivElement> {
    pattern: Pattern;
    art: Raster;
    size: number;
  }

  const { pattern, art, size, ...attributes }: Props = $props();
  const { count, weight, isBanned } = $derived(pattern);
  const standing = $derived.by(() => {
    if (isBanned) return '; off, since it holds a banned pair';
    if (weight === 0) return '; switched off';
    return weight === count ? '' : `; weighs ${weight}`;
  });
  const weighed = $derived(weight > 0 && weight !== count ? `→${short(weight)}` : '');
  /** Where both do not fit, the weight matters more. */
  const showsCount = $derived(short(count).length + weighed.length <= MOST_LETTERS);
  const title = $derived(`Seen ${counted(count, 'time')}${standing}`);
</script>

<div
  class={['pattern', { off: weight === 0 }]}
  role="option"
  aria-label={title}
  {title}
  {...attributes}
>
  <Picture raster={art} {size} />
  {#if isBanned}<Ban class="cue" size={18} />{:else if weight === 0}<EyeOff
      class="cue"
      size={18}
    />{/if}
  <span class="clip">
    {showsCount ? short(count) : ''}{#if weighed}<strong>{weighed}</strong>{/if}
  </span>
</div>

<style>
  .pattern {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    margin-top: 2px;
    padding-top: 4px;
    border-radius: var(--radius);
    color: var(--muted);
    font-size: 11px;
    font-variant-numeric: tabular-nums;
  }

  .pattern:hover {
    background: var(--hover);
  }

  .pattern[aria-selected='true'] {
    background: var(--accent-soft);
    box-shadow: inset 0 0 0 1px var(--accent);
    color: var(--text);
  }

  .pattern :global(canvas) {
    outline: 1px solid var(--line-strong);
  }

  .off :global(canvas) {
    opacity: 0.3;
  }

  .off :global(.cue) {
    position: absolute;
    top: calc(50% - 15px);
    color: var(--text);
  }

  span {
    max-width: 100%;
  }

  strong {
    color: var(--warning);
  }
</style>
