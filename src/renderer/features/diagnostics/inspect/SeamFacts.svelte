<!-- What allows or forbids the pair at a seam. It stays with that pair, even once a ban has replaced it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { CHANGES_TILESET } from '../../../../core/diagnostics/fixes';
  import { limitsAt } from '../../../../core/diagnostics/map/cell-options';
  import { reasonsForPair } from '../../../../core/diagnostics/map/pair-reasons';
  import { labelOf } from '../../../../core/document/tiles/variant-labels';
  import type { Variant } from '../../../../core/document/tiles/variants';
  import { addRule, pairRefOf, toggleException } from '../../../../core/edits/rules';
  import type { PairRef } from '../../../../core/edits/rules';
  import type { CellSide } from '../../../../core/grid/grid';
  import { gridOf } from '../../../../core/grid/grids';
  import { describePair, partsBigTile, straightened } from '../../../../core/rules/pairs';
  import type { Verdict } from '../../../../core/rules/rules';
  import { termsOf } from '../../../../core/rules/terms';
  import { tileModelOf } from '../../../../core/rules/tile-model';
  import type { PreviewResult } from '../../../session/live-preview.svelte';
  import { useSession } from '../../../session/session.svelte';
  import VariantPair from '../../../ui/VariantPair.svelte';
  import { VERDICTS } from '../../rules/pair-table';
  import VerdictMark from '../../rules/VerdictMark.svelte';

  const { shown, seam }: { shown: PreviewResult; seam: CellSide } = $props();
  const session = useSession();
  let turns: boolean = $state(true);

  const { side } = $derived(seam);
  const { neighbour, border, painted } = $derived(limitsAt(shown.map, seam));
  const names = untrack(() =>
    [gridOf(shown.map).indexOf(seam), neighbour ?? -1].map(
      (cell): string | undefined => shown.layout.variants[shown.layout.cells[cell]],
    ),
  );
  const [from, to] = $derived(
    names.map((name): Variant | undefined => session.rules.variants.named(name ?? '').at(0)),
  );
  const { tile, piece } = $derived(termsOf(session.layerRules.source));
  const fitting = (fits: boolean): string =>
    `${labelOf(from!)} ${fits ? 'fits' : 'does not fit'} it.`;

  /** Among patterns a pair that fits is banned, whatever its sockets say. */
  function overrule(verdict: Verdict, target: PairRef): void {
    const bans = piece === 'pattern' && verdict === 'sockets-fit';
    session.edit(VERDICTS[verdict].step, (set) =>
      bans ? addRule(set, { kind: 'ban', ...target }) : toggleException(set, target),
    );
  }
</script>

{#if from && to}
  {const pair = $derived({ from, side, to, facing: gridOf(shown.map).across(seam)?.side })}
  {const straight = $derived(straightened(session.rules.variants, pair))}
  {const verdict = $derived(tileModelOf(session.layerRules).verdictOn(pair))}
  <div class="row pair">
    <VariantPair {from} {side} to={straight.to} size={40} />
    <div>
      <p class="row"><VerdictMark {verdict} /><strong>{VERDICTS[verdict].name}</strong></p>
      <p class="muted">{describePair({ from, side, to: straight.to })}</p>
    </div>
  </div>
  {#each reasonsForPair(session.layerRules, session.tileset.rules, pair) as reason (reason)}
    <p>{reason}</p>
  {/each}
  <!-- No rule can allow what no pattern has, or part a big tile. -->
  {#if !partsBigTile(pair) && (piece === 'tile' || verdict !== 'sockets-clash')}
    <div class="row">
      <button
        class="framed"
        aria-describedby="seam-scope"
        onclick={() => overrule(verdict, pairRefOf(straight, !turns))}
      >
        {VERDICTS[verdict].step}
      </button>
      <label class="row"><input type="checkbox" bind:checked={turns} />Turned too</label>
    </div>
    <p id="seam-scope" class="hint">{CHANGES_TILESET}</p>
  {/if}
{:else if !from || neighbour !== undefined}
  <p class="muted">This seam has no {tile} on one side, so there is no pair to judge.</p>
{:else if border === undefined}
  <p class="muted">The map ends here. Its border is open, so any edge may face it.</p>
{/if}
{#if from && border !== undefined}
  <p>The border is {border}, and {fitting(session.rules.fitsBorder(from, side, border))}</p>
{/if}
{#each from ? painted : [] as socket, index (index)}
  <p>The seam is painted {socket}, and {fitting(session.rules.carries(from!, side, socket))}</p>
{/each}

<style>
  .pair {
    gap: 10px;
  }
</style>
