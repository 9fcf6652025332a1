<script lang="ts" generics="Value">
  interface Props {
    label: string;
    value: Value;
    options: readonly (readonly [value: Value, text: string])[];
    onchange: (value: Value) => void;
  }

  const { label, value, options, onchange }: Props = $props();
</script>

<select aria-label={label} bind:value={() => value, (chosen) => onchange(chosen)}>
  {#each options as [option, text] (option)}
    <option value={option}>{text}</option>
  {/each}
</select>
