<script lang="ts" generics="Value">
  import { tick } from 'svelte';

  interface Props {
    label: string;
    value: Value;
    options: readonly (readonly [value: Value, text: string])[];
    onchange: (value: Value) => void;
  }

  const { label, value, options, onchange }: Props = $props();
  let element = $state<HTMLSelectElement>();

  /** A choice that is refused leaves `value` as it was, and must not stay on show. */
  async function choose(chosen: Value): Promise<void> {
    onchange(chosen);
    await tick();
    if (element?.isConnected) element.selectedIndex = options.findIndex(([it]) => it === value);
  }
</script>

<select
  aria-label={label}
  bind:this={element}
  bind:value={() => value, (chosen) => void choose(chosen)}
>
  {#each options as [option, text] (option)}
    <option value={option}>{text}</option>
  {/each}
</select>
