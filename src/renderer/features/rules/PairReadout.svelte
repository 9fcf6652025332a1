<!-- The pair under the pointer, or else the key to the marks. -->
<script lang="ts">
  import type { Point } from '../../../core/points';
  import { describePair } from '../../../core/rules/pairs';
  import type { Pair } from '../../../core/rules/pairs';
  import type { Verdict } from '../../../core/rules/rules';
  import VariantPair from '../../ui/VariantPair.svelte';
  import VerdictMark from './VerdictMark.svelte';
  import { VERDICTS } from './pair-table';
  import type { PairTable } from './pair-table';

  const MODULE_SIZE = 40;

  /** `zooms` is whether the pairs are too small to click. */
  const { table, pair, zooms }: { table: PairTable; pair?: Pair; zooms: boolean } = $props();

  /** The readout is wider than it is high. */
  function pictureSize({ y }: Point): number {
    return Math.min(48, Math.floor(64 / (1 + Math.abs(y))));
  }
</script>

<div class="row readout" role="status" aria-label="Pair">
  {#if pair}
    {const verdict = $derived(table.verdict(pair))}
    <div class="picture">
      <VariantPair
        {...pair}
        size={table.rules.cellType.isSolid
          ? MODULE_SIZE
          : pictureSize(table.rules.cellType.towards(pair.side))}
      />
    </div>
    <div class="grow">
      <p class="row"><VerdictMark {verdict} />{VERDICTS[verdict].name}</p>
      <p class="clip">{describePair(pair)}</p>
      <p class="hint clip">{zooms ? 'A click zooms in.' : VERDICTS[verdict].click}</p>
    </div>
  {:else}
    <div class="grow hint">
      <ul class="row">
        {#each Object.entries(VERDICTS) as [verdict, { name }] (verdict)}
          <li class="row"><VerdictMark verdict={verdict as Verdict} />{name}</li>
        {/each}
      </ul>
      <p>
        Sockets decide what fits. Click a pair to ban or allow it by a rule, and again to delete the
        rule.
      </p>
    </div>
  {/if}
</div>

<style>
  .readout {
    flex: none;
    gap: 12px;
    height: 80px;
    padding: 0 10px;
    overflow: hidden;
  }

  .picture {
    display: grid;
    flex: 0 0 96px;
    place-items: center;
  }

  ul {
    flex-wrap: wrap;
    gap: 2px 14px;
    margin-bottom: 6px;
    color: var(--text);
  }
</style>
