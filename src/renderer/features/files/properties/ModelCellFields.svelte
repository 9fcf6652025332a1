<!-- Cells of a `.fields` grid: where a cell lies among the units of the models. -->
<script lang="ts">
  import type { ModelCell, Vector } from '../../../../core/models/model';
  import { vectorFrom } from '../../../../core/models/space';

  const ROWS = [
    ['size', 'Cell size', 1e-6],
    ['origin', 'Origin', -1e6],
  ] as const;

  let { cell = $bindable() }: { cell: ModelCell } = $props();

  function set(field: keyof ModelCell, axis: number, value: number | null): void {
    if (value === null) return;
    const vector: Vector = vectorFrom((at) => (at === axis ? value : cell[field][at]));
    cell = { ...cell, [field]: vector };
  }
</script>

{#each ROWS as [field, label, min] (field)}
  <span>{label}</span>
  <div class="row">
    {#each ['x', 'y', 'z'] as name, axis (name)}
      <label class="row">
        <span class="muted">{name}</span>
        <input
          aria-label="{label} {name}"
          type="number"
          step="any"
          {min}
          max={1e6}
          required
          bind:value={() => cell[field][axis], (value) => set(field, axis, value)}
        />
      </label>
    {/each}
  </div>
{/each}
<p class="hint">
  In the units of the .glb files, where y is up. The origin goes to the middle of a module’s floor.
  Voxel models fill their cells, so only the proportions count for them.
</p>

<style>
  label.row {
    display: flex;
    flex: 1;
    gap: 4px;
  }

  input {
    width: 100%;
    min-width: 0;
  }
</style>
