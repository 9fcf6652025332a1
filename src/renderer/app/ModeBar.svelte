<script lang="ts">
  import { useCommands } from '../session/commands';
  import type { CommandId } from '../session/commands';
  import type { TileMode } from '../session/panes.svelte';
  import { useSession } from '../session/session.svelte';
  import TipButton from '../ui/TipButton.svelte';

  /** Each takes its icon, key and hint from the command that leads to it, and is offered if that is. */
  const MODES: readonly (readonly [TileMode, name: string, CommandId])[] = [
    ['draw', 'Draw', 'tool.pencil'],
    ['draw', 'Draw', 'voxel.add'],
    ['sockets', 'Sockets', 'tool.sockets'],
    ['passages', 'Passages', 'mode.passages'],
    ['sheet', 'Sheet', 'mode.sheet'],
    ['rules', 'Pairs', 'mode.rules'],
    ['examples', 'Examples', 'mode.examples'],
  ];

  const session = useSession();
  const commands = useCommands();
</script>

<div class="grow room">
  <div class="segmented" role="group" aria-label="Modes">
    {#each MODES.filter(([, , id]) => commands.isOffered(id)) as [mode, name, id] (id)}
      {const command = commands.table[id]}
      <TipButton
        class="text"
        label={name}
        hint={mode === 'draw' ? undefined : command.hint}
        keys={command.keys?.[0]}
        aria-pressed={session.panes.tileMode === mode}
        onclick={() => (session.panes.tileMode = mode)}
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

  .icon {
    display: contents;
  }

  @container (325px <= width < 500px) {
    .icon {
      display: none;
    }

    .segmented :global(button) {
      padding: 0 5px;
    }
  }

  @container (width < 325px) {
    .segmented :global([aria-pressed='false'] .name) {
      display: none;
    }

    .segmented :global(button) {
      padding: 0 6px;
    }
  }
</style>
