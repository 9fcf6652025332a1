<script lang="ts">
  import { isPicture } from '../../../../core/document/images';
  import type { Connect } from '../../../../core/document/model';
  import { patch } from '../../../../core/document/patch';
  import { useSession } from '../../../session/session.svelte';
  import Select from '../../../ui/Select.svelte';
  import SubsetSelect from '../../../ui/SubsetSelect.svelte';
  import MovementFields from '../constraints/MovementFields.svelte';
  import LayerKind from '../layers/LayerKind.svelte';
  import LayerModel from '../layers/LayerModel.svelte';
  import BorderFields from './BorderFields.svelte';
  import SolverFields from './SolverFields.svelte';
  import TilingFields from './TilingFields.svelte';

  const CONNECT_NAMES: readonly [Connect, string][] = [
    ['none', 'Nothing'],
    ['markers', 'All markers'],
    ['all', 'Everything walkable'],
  ];

  const session = useSession();
  const { map, wholeMap, hasLayers } = $derived(session.selection);
</script>

<div class="fields">
  {#if hasLayers}<h2 class="clip">All layers</h2>{/if}
  <TilingFields />
  {#if session.grid.has('sideView')}<MovementFields />{/if}
  <span>Must join</span>
  <Select
    label="Must join"
    value={wholeMap.connect}
    options={CONNECT_NAMES}
    onchange={(connect) => session.editWholeMap('Set connect', (it) => patch(it, { connect }))}
  />
  <hr />
  {#if hasLayers}
    <h2 class="clip">Layer “{map.layerId}”</h2>
    <LayerKind />
    <LayerModel />
  {/if}
  {#if !isPicture(session.source)}
    <span>Subset</span>
    <SubsetSelect label="Subset of this {hasLayers ? 'layer' : 'map'}" />
  {/if}
  <BorderFields />
  <hr />
  <SolverFields />
</div>

<style>
  .fields {
    width: 300px;
    row-gap: 6px;
  }

  h2 {
    grid-column: span 2;
  }

  hr {
    grid-column: span 2;
    width: 100%;
    margin: 1px 0;
    border: 0;
    border-top: 1px solid var(--line-strong);
  }
</style>
