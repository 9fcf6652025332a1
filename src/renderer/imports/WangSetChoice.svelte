<script lang="ts">
  import type { WangSet } from '../../core/formats/tiled/read/model';
  import Select from '../controls/Select.svelte';

  interface Props {
    wangSets: readonly WangSet[];
    value?: WangSet;
    onchange: (wangSet?: WangSet) => void;
  }

  const { wangSets, value, onchange }: Props = $props();
  const NONE = -1;
</script>

{#if wangSets.length > 0}
  <span class="muted">Wang set</span>
  <Select
    label="Wang set"
    value={value ? wangSets.indexOf(value) : NONE}
    options={[...wangSets.map(({ name }, at) => [at, name] as const), [NONE, 'None: only the art']]}
    onchange={(at) => onchange(wangSets[at])}
  />
{/if}
