<script lang="ts">
  import type { Tile } from '../../../core/document/model';
  import type { Pair } from '../../../core/rules/pairs';
  import Stage from '../../canvas/Stage.svelte';
  import { useEditor } from '../../session/context';
  import CommandButton from '../../ui/CommandButton.svelte';
  import PatternsNote from '../../ui/PatternsNote.svelte';
  import Select from '../../ui/Select.svelte';
  import { LEAST_CELL } from './matrix-painters';
  import Matrix from './Matrix.svelte';
  import Neighbours from './Neighbours.svelte';
  import { PairTable } from './pair-table';
  import PairReadout from './PairReadout.svelte';

  const { tile }: { tile: Tile } = $props();
  const editor = useEditor();
  const { marking } = editor.workspace;
  let pointed: Pair | undefined = $state.raw();

  const table = $derived(new PairTable(editor.rules, editor.tileset));
  const variant = $derived(table.rules.variants.find(tile.id, editor.selection.orientation));
  /** The pair under the pointer in today's variants, as an edit makes them all anew. */
  const pair = $derived.by(() => {
    if (!pointed) return undefined;
    const [from, to] = [pointed.from, pointed.to].map(({ name }) =>
      table.rules.variants.named(name).at(0),
    );
    return from && to && { from, side: pointed.side, to };
  });

  const zooms = $derived(
    marking.rulesView === 'matrix' && marking.matrixView.view.cell.width < LEAST_CELL,
  );

  $effect(() => {
    void marking.rulesView;
    pointed = undefined;
  });
</script>

<PatternsNote text="Patterns rule. A ban drops each pattern that holds its pair." />
<Stage label="Rule views">
  {#snippet tools()}
    <CommandButton id="rules.neighbours" />
    <CommandButton id="rules.matrix" />
    {#if marking.rulesView === 'matrix'}
      <hr />
      <CommandButton id="rules.fit" />
    {/if}
  {/snippet}
  {#if marking.rulesView === 'matrix'}
    <Matrix {table} selected={variant} onpoint={(pair) => (pointed = pair)} />
  {:else if variant}
    <Neighbours {table} {tile} {variant} onpoint={(pair) => (pointed = pair)} />
  {/if}
</Stage>
<div class="bar options">
  {#if marking.rulesView === 'matrix'}
    <Select
      label="Side shown"
      value={marking.matrixSide}
      options={[
        ['east', 'Column east of row'],
        ['south', 'Column south of row'],
      ] as const}
      onchange={(side) => (marking.matrixSide = side)}
    />
  {:else}
    <label class="row">
      <input type="checkbox" bind:checked={marking.showsMisfits} />
      Show what does not fit
    </label>
  {/if}
  <label class="row" title="A click also decides the pair turned or flipped as a whole">
    <input type="checkbox" bind:checked={marking.rulesTurn} />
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
