<!-- The name in a row of a list. It becomes a field while the selected item is being named. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { FieldName } from '../session/panes.svelte';
  import { useSession } from '../session/session.svelte';
  import TextField from './TextField.svelte';

  interface Props extends HTMLButtonAttributes {
    name: string;
    kind: FieldName;
    /** Of the field. */
    label: string;
    isSelected: boolean;
    onrename: (name: string) => void;
  }

  const { panes } = useSession();
  const { name, kind, label, isSelected, onrename, children, ...attributes }: Props = $props();
  let button: HTMLButtonElement | undefined = $state();

  /** The button is back only once the field has gone. */
  async function focusButton(): Promise<void> {
    await tick();
    button?.focus();
  }

  /** Elsewhere the key renames the tile. */
  function renameOnF2(event: KeyboardEvent): void {
    if (event.key !== 'F2') return;
    event.preventDefault();
    if (!isSelected) button?.click();
    panes.wantedField = kind;
  }
</script>

{#if isSelected && panes.wantedField === kind}
  <div class="row grow name" onfocusout={() => (panes.wantedField = undefined)}>
    {@render children?.()}
    <TextField
      class="grow"
      aria-label={label}
      value={name}
      oncommit={onrename}
      borrowsFocus
      ondone={focusButton}
    />
  </div>
{:else}
  <button
    class="grow name"
    bind:this={button}
    aria-current={isSelected}
    ondblclick={() => (panes.wantedField = kind)}
    onkeydown={renameOnF2}
    {...attributes}
  >
    {@render children?.()}
    <span class="clip">{name}</span>
  </button>
{/if}

<style>
  .name {
    justify-content: start;
    gap: 8px;
    padding-left: 4px;
  }
</style>
