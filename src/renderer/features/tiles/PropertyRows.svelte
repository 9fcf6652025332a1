<!-- A tile's data for the game. The last row adds a property. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Tile } from '../../../core/document/model';
  import { setProperty } from '../../../core/edits/footprints';
  import { useSession } from '../../session/session.svelte';
  import TextField from '../../ui/TextField.svelte';

  type Value = NonNullable<Tile['properties']>[string];

  const { tile }: { tile: Tile } = $props();
  const session = useSession();

  const entries = $derived(Object.entries(tile.properties ?? {}));

  /** A number, true, false or text in quotes, as in JSON. Anything else is text as it stands. */
  function valueOf(text: string): Value {
    try {
      const value: unknown = JSON.parse(text);
      const isPlain =
        typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
      return isPlain ? (value as Value) : text;
    } catch {
      return text;
    }
  }

  function textOf(value: Value): string {
    return valueOf(String(value)) === value ? String(value) : JSON.stringify(value);
  }

  function change(oldName: string | undefined, entry?: [string, Value]): void {
    session.edit('Change properties', (set) => setProperty(set, tile.id, oldName, entry));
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
      oncommit={(name) => change(entry?.[0], [name, entry?.[1] ?? ''])}
    />
    <TextField
      aria-label={entry ? `Value of ${entry[0]}` : 'Value of the new property'}
      placeholder="Value"
      readonly={!entry}
      value={textOf(entry?.[1] ?? '')}
      oncommit={(text) => entry && change(entry[0], [entry[0], valueOf(text)])}
    />
    {#if entry}
      <button aria-label="Delete {entry[0]}" onclick={() => change(entry[0])}>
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
