<script lang="ts">
  import type { Tile } from '../../../core/document/model';
  import { variantName } from '../../../core/document/tiles/variants';
  import type { Pair } from '../../../core/rules/pairs';
  import Stage from '../../canvas/Stage.svelte';
  import { useSession } from '../../session/session.svelte';
  import CommandButton from '../../ui/CommandButton.svelte';
  import PatternsNote from '../../ui/PatternsNote.svelte';
  import Select from '../../ui/Select.svelte';
  import { LEAST_CELL } from './matrix-painters';
  import Matrix from './Matrix.svelte';
  import Neighbours from './Neighbours.svelte';
  import { usePairEditor } from './pair-editor.svelte';
  import { PairTable } from './pair-table';
  import PairReadout from './PairReadout.svelte';

  const { tile }: { tile: Tile } = $props();
  const session = useSession();
  const pairEditor = usePairEditor();
  let pointed: Pair | undefined = $state.raw();

  const table = $derived(new PairTable(session.rules, session.tileset));
  const variant = $derived(table.named(variantName(tile.id, session.selection.orientation)));
  /** The pair under the pointer in today's variants, as an edit makes them all anew. */
  const pair = $derived.by(() => {
    if (!pointed) return undefined;
    const [from, to] = [pointed.from, pointed.to].map(({ name }) => table.named(name));
    return from && to && { from, side: pointed.side, to };
  });

  const zooms = $derived(
    pairEditor.view === 'matrix' && pairEditor.matrixView.view.cell.width < LEAST_CELL,
  );

  $effect(() => {
    void pairEditor.view;
    pointed = undefined;
  });
</script>

<PatternsNote text="Patterns rule. A ban drops each pattern that holds its pair." />
<Stage label="Rule views">
  {#snippet tools()}
    <CommandButton id="rules.neighbours" />
    <CommandButton id="rules.matrix" />
    {#if pairEditor.view === 'matrix'}
      <hr />
      <CommandButton id="rules.fit" />
    {/if}
  {/snippet}
  {#if pairEditor.view === 'matrix'}
    <Matrix {table} selected={variant} onpoint={(pair) => (pointed = pair)} />
  {:else if variant}
    <Neighbours {table} {tile} {variant} onpoint={(pair) => (pointed = pair)} />
  {/if}
</Stage>
<div class="bar options">
  {#if pairEditor.view === 'matrix'}
    <Select
      label="Side shown"
      value={pairEditor.matrixSide(session.cellType)}
      options={session.cellType.forwardSides.map(
        (side) => [side, `Column ${side} of row`] as const,
      )}
      onchange={(side) => pairEditor.chooseMatrixSide(side)}
    />
  {:else}
    <label class="row">
      <input type="checkbox" bind:checked={pairEditor.showsMisfits} />
      Show what does not fit
    </label>
  {/if}
  <label class="row" title="A click also decides the pair turned or flipped as a whole">
    <input type="checkbox" bind:checked={pairEditor.withTurns} />
    Turned pairs too
  </label>
</div>
<PairReadout {table} {pair} {zooms} />

<style>
  .options {
    flex-wrap: wrap;
    justify-content: space-between;
    border-bottom: 1px solid var(--line);
  }
</style>
