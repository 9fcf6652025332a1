<script lang="ts">
  import Select from '../../ui/Select.svelte';

  interface Props {
    names: readonly string[];
    /** Null is no Wang set. */
    value: string | null;
    onchange: (name: string | null) => void;
  }

  const { names, value, onchange }: Props = $props();
</script>

{#if names.length > 0}
  <span class="muted">Wang set</span>
  <Select
    label="Wang set"
    {value}
    options={[...names.map((name) => [name, name] as const), [null, 'None: only the art']]}
    {onchange}
  />
{/if}
