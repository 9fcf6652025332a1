<!-- The variants that may lie on one side, each against a strip of the selected one. -->
<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import type { Variant } from '../../../core/document/tiles/variants';
  import type { Side } from '../../../core/grid/cell-type';
  import { clamp } from '../../../core/numbers';
  import { describePair } from '../../../core/rules/pairs';
  import type { Pair } from '../../../core/rules/pairs';
  import { isLegal } from '../../../core/rules/rules';
  import { useSession } from '../../session/session.svelte';
  import StatusIcon from '../../ui/StatusIcon.svelte';
  import VariantPair from '../../ui/VariantPair.svelte';
  import { gridStep } from '../../ui/virtual-list.svelte';
  import { usePairEditor } from './pair-editor.svelte';
  import { VERDICTS } from './pair-table';
  import type { PairTable } from './pair-table';
  import VerdictMark from './VerdictMark.svelte';

  interface Props {
    table: PairTable;
    from: Variant;
    side: Side;
    onpoint: (pair?: Pair) => void;
  }

  const CAPS: Partial<Record<Side, string>> = { up: 'Above', down: 'Below' };

  const { table, from, side, onpoint }: Props = $props();
  const session = useSession();
  const pairEditor = usePairEditor();
  /** Whatever has been listed stays, so that a second click finds a pair where it was. */
  const listed = new SvelteSet<string>();
  /** Modules' pictures are larger, and six sides must be within reach. */
  const page = session.cellType.isSolid ? 10 : 96;
  let most: number = $state(page);
  let focused: number = $state(0);

  const all = $derived(
    table.variants.map((to) => ({ from, side, to, verdict: table.verdict({ from, side, to }) })),
  );
  const pairs = $derived(
    all.filter(
      (pair) => pairEditor.showsMisfits || listed.has(pair.to.name) || !table.isMisfit(pair),
    ),
  );
  const shown = $derived(pairs.slice(0, most));
  const legal = $derived(all.filter(({ verdict }) => isLegal(verdict)).length);
  const exceptions = $derived(
    (['allowed', 'banned'] as const)
      .map((kind) => [kind, pairs.filter(({ verdict }) => verdict === kind).length] as const)
      .filter(([, count]) => count > 0),
  );

  $effect(() => {
    for (const { to } of shown) listed.add(to.name);
  });

  function click(event: MouseEvent, pair: Pair): void {
    event.preventDefault();
    if (event.altKey) return session.selection.selectTile(pair.to.tileId, pair.to.orientation);
    session.edit(
      ...table.click(pair, { turns: pairEditor.withTurns, erases: event.type === 'contextmenu' }),
    );
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const { children } = event.currentTarget;
    const step = gridStep(event);
    if (step === undefined) return;
    event.preventDefault();
    (children[clamp(focused + step, 0, children.length - 1)] as HTMLElement).focus();
  }
</script>

<div class="row heading">
  <h2>{side}</h2>
  {#if legal === 0}<StatusIcon kind="warning" />{/if}
  <span class="grow hint">
    {legal === 0 ? 'Nothing may lie here' : `${legal} of ${all.length}`}
  </span>
  {#each exceptions as [verdict, count] (verdict)}
    <VerdictMark {verdict} size={12} /><span class="hint">{count} {verdict}</span>
  {/each}
</div>
<div
  class={[
    'pairs',
    { wide: session.cellType.towards(side).x !== 0, solid: session.cellType.isSolid },
  ]}
  role="toolbar"
  aria-label={CAPS[side] ?? `To the ${side}`}
  tabindex="-1"
  {onkeydown}
>
  {#each shown as pair, index (pair.to.name)}
    <button
      class={pair.verdict}
      aria-label="{describePair(pair)}: {VERDICTS[pair.verdict].name}"
      tabindex={index === Math.min(focused, shown.length - 1) ? 0 : -1}
      onclick={(event) => click(event, pair)}
      oncontextmenu={(event) => click(event, pair)}
      onpointerenter={() => onpoint(pair)}
      onpointerleave={() => onpoint()}
      onfocus={() => {
        focused = index;
        onpoint(pair);
      }}
      onblur={() => onpoint()}
    >
      <VariantPair {from} {side} to={pair.to} size={32} share={0.25} />
      {#if pair.verdict === 'allowed' || pair.verdict === 'banned'}
        <span class="mark"><VerdictMark verdict={pair.verdict} /></span>
      {/if}
    </button>
  {/each}
</div>
{#if pairs.length > most}
  <button class="text more" onclick={() => (most += 4 * page)}>
    Show more ({pairs.length - most} left)
  </button>
{/if}

<style>
  .heading {
    height: 28px;
    padding: 4px 3px 0;
  }

  .pairs {
    display: grid;
    grid-template-columns: repeat(auto-fill, 40px);
    gap: 1px;
    outline: none;
  }

  .pairs.wide {
    grid-template-columns: repeat(auto-fill, 48px);
  }

  .pairs.solid {
    grid-template-columns: repeat(auto-fill, 68px);
  }

  .pairs button {
    position: relative;
    padding: 2px;
    border: 2px solid transparent;
  }

  .pairs .allowed {
    border-color: var(--good);
  }

  .pairs .banned {
    border-color: var(--danger);
    border-style: dashed;
  }

  :is(.banned, .sockets-clash):not(:hover) > :global(:is(.pair, .modules)) {
    opacity: 0.5;
  }

  .sockets-clash > :global(:is(.pair, .modules)) {
    scale: 0.75;
  }

  .mark {
    position: absolute;
    top: -3px;
    right: -3px;
    display: flex;
  }

  .more {
    color: var(--accent);
  }
</style>
