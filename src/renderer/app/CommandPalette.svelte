<script lang="ts">
  import { Command } from 'bits-ui';
  import { useFileManager } from '../features/files/file-manager.svelte';
  import { useCommands } from '../session/commands';
  import type { Closable } from '../session/dialogs.svelte';
  import { displayKeys } from '../session/keyboard';
  import Modal from '../ui/Modal.svelte';
  import { buildMenus, commandsIn, search } from './menus';

  const { close }: Closable<() => void> = $props();
  const commands = useCommands();

  const fileManager = useFileManager();
  const all = commandsIn(buildMenus(commands, fileManager.recent)).filter(
    ({ id }) => id !== 'edit.palette',
  );
  let query: string = $state('');
  const found = $derived(search(all, query));
</script>

<Modal title="Find a command" width={520} oncancel={() => close(null)}>
  <Command.Root class="palette" label="Command" shouldFilter={false} vimBindings={false} loop>
    <Command.Input placeholder="Type part of its name" bind:value={query} data-first />
    <Command.List aria-label="Commands" tabindex={0}>
      <Command.Viewport>
        {#each found as { id, label, path, enabled, shortcut } (id)}
          <Command.Item
            class="menu-item"
            value={id}
            disabled={!enabled}
            onSelect={() => close(() => commands.runNamed(id))}
          >
            <span class="clip">{label}</span>
            <span class="hint grow clip">{path.join(' ▸ ')}</span>
            {#if shortcut}<kbd>{displayKeys(shortcut)}</kbd>{/if}
          </Command.Item>
        {:else}
          <p class="muted">No command has that name.</p>
        {/each}
      </Command.Viewport>
    </Command.List>
  </Command.Root>
</Modal>

<style>
  :global(.palette) {
    display: grid;
    grid-template: auto 300px / minmax(0, 1fr);
    gap: 8px;
    outline: none;
  }

  :global(.palette [data-command-list]) {
    overflow: auto;
  }
</style>
