<script lang="ts">
  import type { CommandId } from '../session/commands';
  import { useCommands, useEditor } from '../session/context';
  import type { TileMode } from '../session/panes.svelte';
  import TipButton from '../ui/TipButton.svelte';

  /** Each takes its icon, key and hint from the command that leads to it. */
  const MODES: readonly (readonly [TileMode, name: string, CommandId])[] = [
    ['draw', 'Draw', 'tool.pencil'],
    ['sockets', 'Sockets', 'tool.sockets'],
    ['passages', 'Passages', 'mode.passages'],
    ['sheet', 'Sheet', 'mode.sheet'],
    ['rules', 'Pairs', 'mode.rules'],
    ['examples', 'Examples', 'mode.examples'],
  ];

  const { workspace } = useEditor();
  const commands = useCommands();
</script>

<div class="grow room">
  <div class="modes" role="group" aria-label="Modes">
    {#each MODES as [mode, name, id] (mode)}
      {const command = commands.table[id]}
      <TipButton
        class="text"
        label={name}
        hint={mode === 'draw' ? undefined : command.hint}
        keys={command.keys?.[0]}
        aria-pressed={workspace.tileMode === mode}
        onclick={() => (workspace.tileMode = mode)}
      >
        <span class="icon"><command.icon size={15} /></span>
        <span class="name">{name}</span>
      </TipButton>
    {/each}
  </div>
</div>

<style>
  .room {
    display: flex;
    container-type: inline-size;
  }

  .modes {
    display: flex;
    border-radius: var(--radius);
    background: var(--raised);
  }

  .icon {
    display: contents;
  }

  @container (325px <= width < 500px) {
    .icon {
      display: none;
    }

    .modes :global(button) {
      padding: 0 5px;
    }
  }

  @container (width < 325px) {
    .name {
      display: none;
    }

    .modes :global(button) {
      padding: 0 7px;
    }
  }
</style>
