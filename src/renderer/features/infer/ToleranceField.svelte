<!-- A row for a grid of `fields`. -->
<script lang="ts">
  interface Props {
    value: number;
    max: number;
    unit?: string;
    /** Called when a drag ends. */
    onchange?: () => void;
  }

  let { value = $bindable(), max, unit = '', onchange }: Props = $props();
</script>

<span>Tolerance</span>
<div class="row">
  <input type="range" class="grow" aria-label="Tolerance" data-first {max} bind:value {onchange} />
  <span class="figure" style:width="{2 + 2 * unit.length}ch">{value}{unit}</span>
</div>

<style>
  .row input[type='range'] {
    margin: 0;
    padding: 0;
    border: 0;
  }

  .figure {
    text-align: right;
    font-variant-numeric: tabular-nums;
  }
</style>
