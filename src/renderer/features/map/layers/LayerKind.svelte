<!-- Rows of the map's settings: whether the current layer is drawn or a plan. -->
<script lang="ts">
  import { setPlanScale } from '../../../../core/edits/layers/layers';
  import { LIMITS } from '../../../../core/limits';
  import { useSession } from '../../../session/session.svelte';
  import NumberField from '../../../ui/NumberField.svelte';
  import Select from '../../../ui/Select.svelte';

  const session = useSession();
  const { layerId, hidden = false, scale = 1 } = $derived(session.selection.map);

  function setScale(label: string, value?: number): void {
    session.selection.layers.select(layerId);
    session.editWholeMap(label, (map) => setPlanScale(map, layerId, value));
  }
</script>

<span>Kind</span>
<Select
  label="Kind of layer"
  value={hidden}
  options={[
    [false, 'Drawn'],
    [true, 'Plan, for later layers'],
  ]}
  onchange={(isPlan) => setScale('Set kind of layer', isPlan ? 1 : undefined)}
/>
{#if hidden && session.grid.has('plans')}
  <span>Scale</span>
  <div class="row">
    <NumberField
      label="Scale of the plan"
      value={scale}
      min={1}
      max={LIMITS.mapSide}
      digits={3}
      oncommit={(value) => setScale('Set scale', value)}
    />
    <span class="hint">map cells to a plan cell</span>
  </div>
{/if}
