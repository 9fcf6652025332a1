<!-- The entries of any bits-ui menu: the bar's, a dropdown's or a context menu's. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { DropdownMenu as Menu } from 'bits-ui';
  import type { MenuEntry } from '../../protocol/calls';
  import { useCommands } from '../session/commands';
  import { displayKeys } from '../session/keyboard';
  import MenuItems from './MenuItems.svelte';

  const { items }: { items: readonly MenuEntry[] } = $props();
  const commands = useCommands();

  /** Waits for the menu to close and restore focus, as the command may want it. */
  function run(id: string): void {
    requestAnimationFrame(() => requestAnimationFrame(() => commands.runNamed(id)));
  }
</script>

{#each items as entry, index (index)}
  {#if entry === 'separator'}
    <Menu.Separator class="menu-separator" />
  {:else if 'items' in entry}
    <Menu.Sub>
      <Menu.SubTrigger class="menu-item" disabled={entry.items.length === 0}>
        <span class="tick"></span>
        <span class="grow">{entry.label}</span>
        <ChevronRight size={14} />
      </Menu.SubTrigger>
      <Menu.SubContent class="floating menu" align="start">
        <MenuItems items={entry.items} />
      </Menu.SubContent>
    </Menu.Sub>
  {:else}
    <Menu.Item class="menu-item" disabled={!entry.enabled} onSelect={() => run(entry.id)}>
      <span class="tick">
        {#if entry.checked}<Check size={14} role="img" aria-label="On:" />{/if}
      </span>
      <span class="grow clip">{entry.label}</span>
      {#if entry.shortcut}<kbd>{displayKeys(entry.shortcut)}</kbd>{/if}
    </Menu.Item>
  {/if}
{/each}

<style>
  .tick {
    display: flex;
    width: 14px;
  }

  kbd {
    margin-left: 16px;
  }
</style>
