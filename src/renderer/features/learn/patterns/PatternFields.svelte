<!-- How patterns are read, as rows of a `.fields` grid. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { PatternSettings } from '../../../../core/document/model';
  import type { OrientationSet } from '../../../../core/grid/cell-type';
  import { isQuarterTurn, SQUARE } from '../../../../core/grid/square/square-cell';
  import { LIMITS } from '../../../../core/limits';
  import Select from '../../../ui/Select.svelte';
  import { ORIENTATION_SET_NAMES } from '../../tiles/shape-names';

  interface Props {
    settings: PatternSettings;
    /** What the patterns are read from. */
    source: 'sample' | 'example';
    /** Only square tiles can take quarter turns. */
    canTurn?: boolean;
    onchange: (changes: Partial<PatternSettings>) => void;
    /** More rows. */
    children?: Snippet;
  }

  const [LEAST, MOST] = LIMITS.patternSides;
  const SIZES = Array.from({ length: MOST - LEAST + 1 }, (_, step) => LEAST + step);

  const { settings, source, canTurn = true, onchange, children }: Props = $props();
  const orientations = $derived(
    (Object.entries(ORIENTATION_SET_NAMES) as [OrientationSet, string][]).filter(
      ([set]) =>
        canTurn ||
        set === settings.orientations ||
        !SQUARE.orientationSets[set].some(isQuarterTurn),
    ),
  );
</script>

{#snippet toggle(name: 'wrapInput' | 'ground' | 'keepProportions', label: string, title: string)}
  <label class="row" {title}>
    <input
      type="checkbox"
      bind:checked={() => settings[name], (isOn) => onchange({ [name]: isOn })}
    />
    {label}
  </label>
{/snippet}

<div class="fields">
  <span class="muted">Patterns</span>
  <div class="row wraps">
    <div class="segmented" role="group" aria-label="Pattern size">
      {#each SIZES as n (n)}
        <button
          type="button"
          class="text"
          title="Larger patterns copy more of the {source}; smaller ones invent more."
          aria-pressed={settings.n === n}
          onclick={() => onchange({ n })}
        >
          {n}×{n}
        </button>
      {/each}
    </div>
    <Select
      label="Pattern orientations"
      value={settings.orientations}
      options={orientations}
      onchange={(chosen) => onchange({ orientations: chosen })}
    />
  </div>
  <span class="muted">{source === 'sample' ? 'Sample' : 'Examples'}</span>
  <div class="row wraps">
    {@render toggle('wrapInput', 'Wraps', `Patterns are also read across the ${source}’s edges.`)}
    {@render toggle(
      'ground',
      'Ground',
      `The ${source}’s bottom stays at the bottom, and only there.`,
    )}
  </div>
  <span class="muted">Map</span>
  <div class="row wraps">
    {@render children?.()}
    {@render toggle(
      'keepProportions',
      'Keep proportions',
      `Guides the solver towards the ${source}’s pattern frequencies. It takes longer.`,
    )}
  </div>
</div>

<style>
  .fields {
    gap: 4px 10px;
  }

  .wraps {
    flex-wrap: wrap;
    gap: 4px 10px;
    min-height: var(--control);
  }

  .segmented button {
    padding: 0 6px;
  }
</style>
