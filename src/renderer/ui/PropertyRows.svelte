<!-- Data for the game. The last row adds a property. -->
<script lang="ts" generics="Given extends Properties[string]">
  import X from '@lucide/svelte/icons/x';
  import type { PlainValue, Properties } from '../../core/document/game-data';
  import TextField from './TextField.svelte';

  interface Props {
    properties?: Readonly<Record<string, Given>>;
    onchange: (oldName: string | undefined, entry?: [string, Given | PlainValue]) => void;
  }

  const { properties = {}, onchange }: Props = $props();
  const entries = $derived(Object.entries(properties));

  /** A number, true, false or text in quotes, as in JSON. Anything else is text as it stands. */
  function valueOf(text: string): PlainValue {
    try {
      const value: unknown = JSON.parse(text);
      const isPlain =
        typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
      return isPlain ? (value as PlainValue) : text;
    } catch {
      return text;
    }
  }

  function textOf(given: Properties[string]): string {
    const value = typeof given === 'object' ? given.value : given;
    return typeof value === 'string' && valueOf(value) === value ? value : JSON.stringify(value);
  }

  /** One that the game's editor has typed keeps its type while the value is of the same sort. */
  function retyped(old: Given, value: PlainValue): Given | PlainValue {
    return typeof old === 'object' && typeof old.value === typeof value
      ? { ...old, value, source: undefined }
      : value;
  }
</script>

<div class="rows" role="group" aria-label="Properties">
  <span class="muted heading">Properties for the game</span>
  {#each { length: entries.length + 1 }, index (index)}
    {const entry = $derived(entries.at(index))}
    <TextField
      aria-label={entry ? `Name of ${entry[0]}` : 'New property'}
      placeholder="New property"
      value={entry?.[0] ?? ''}
      oncommit={(name) => onchange(entry?.[0], [name, entry?.[1] ?? ''])}
    />
    <TextField
      aria-label={entry ? `Value of ${entry[0]}` : 'Value of the new property'}
      placeholder="Value"
      readonly={!entry}
      value={textOf(entry?.[1] ?? '')}
      oncommit={(text) => entry && onchange(entry[0], [entry[0], retyped(entry[1], valueOf(text))])}
    />
    {#if entry}
      <button aria-label="Delete {entry[0]}" onclick={() => onchange(entry[0])}>
        <X size={14} />
      </button>
    {/if}
  {/each}
</div>

<style>
  .rows {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) var(--control);
    gap: 4px;
    padding-top: 8px;
    border-top: 1px solid var(--line);
  }

  .heading {
    grid-column: 1 / -1;
  }
</style>
