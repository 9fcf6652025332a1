<!-- Edits the document as it moves. A whole drag is one undo step. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { Edit, Transaction } from '../session/document.svelte';
  import { useSession } from '../session/session.svelte';

  interface Props {
    label: string;
    undoLabel: string;
    value: number;
    /** The value in words. */
    text: string;
    min: number;
    max: number;
    editFor: (value: number) => Edit;
  }

  const { label, undoLabel, value, text, min, max, editFor }: Props = $props();
  const session = useSession();
  let transaction: Transaction | undefined;

  function move(to: number): void {
    transaction ??= session.document.begin(undoLabel);
    session.notices.attempt(() => transaction!.apply(editFor(to)), 'edit');
  }

  function finish(): void {
    transaction?.commit();
    transaction = undefined;
  }

  onDestroy(finish);
</script>

<div class="row">
  <input
    class="grow"
    type="range"
    aria-label={label}
    aria-valuetext={text}
    {min}
    {max}
    {value}
    oninput={({ currentTarget }) => move(currentTarget.valueAsNumber)}
    onchange={finish}
    onpointerup={finish}
    onblur={finish}
  />
  <span aria-hidden="true">{text}</span>
</div>

<style>
  div > input.grow[type='range'] {
    height: 20px;
    margin: 0;
    padding: 0;
  }

  span {
    flex: 0 0 54px;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
</style>
