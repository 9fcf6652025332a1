<!-- Pairs to tick, each standing for its turned copies too. -->
<script lang="ts">
  import type { PairGroup } from '../../../../core/learn/analyze-examples';
  import { describePairGroup } from '../../../../core/learn/wording';
  import { describePair, pairKey } from '../../../../core/rules/pairs';
  import { counted } from '../../../../core/words';
  import VariantPair from '../../../ui/VariantPair.svelte';

  interface Props {
    /** Read only as far as it is shown, since there may be millions. */
    groups: () => Iterable<{ pairs: PairGroup; seams?: number }>;
    /** The groups that are not ticked, by the key of their first pair. */
    exempt: Map<string, PairGroup>;
    disabled?: boolean;
  }

  const PAGE = 60;

  const { groups, exempt, disabled = false }: Props = $props();
  let most: number = $state(PAGE);
  const listed = $derived.by(() => {
    const taken = [];
    for (const group of groups()) if (taken.push(group) > most) break;
    return taken;
  });
</script>

<ul>
  {#each listed.slice(0, most) as { pairs, seams } (pairKey(pairs[0]))}
    {const [pair] = $derived(pairs)}
    {const key = $derived(pairKey(pair))}
    <li>
      <label title={describePairGroup(pairs)}>
        <span class="picture">
          <VariantPair from={pair.from} side={pair.side} to={pair.to} size={32} />
        </span>
        <span class="row hint">
          <input
            type="checkbox"
            aria-label={describePair(pair)}
            {disabled}
            bind:checked={
              () => !disabled && !exempt.has(key),
              (isTicked) => (isTicked ? exempt.delete(key) : exempt.set(key, pairs))
            }
          />
          {seams === undefined ? counted(pairs.length, 'pair') : `seen ${seams}×`}
        </span>
      </label>
    </li>
  {/each}
</ul>
{#if listed.length > most}
  <button type="button" class="framed" onclick={() => (most *= 2)}>Show more</button>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(78px, 1fr));
    gap: 6px;
  }

  label {
    display: grid;
    justify-items: center;
    gap: 3px;
    padding: 4px 0;
    border-radius: var(--radius);
    border: 1px solid var(--line);
    white-space: nowrap;
  }

  .picture {
    display: grid;
    place-items: center;
    height: 64px;
  }

  .row {
    gap: 4px;
  }
</style>
