<script lang="ts">
  import type { LayoutName } from '../../protocol/calls';
  import { useCommands } from '../session/commands';
  import { useSession } from '../session/session.svelte';
  import TipButton from '../ui/TipButton.svelte';

  const session = useSession();
  const commands = useCommands();
  const { panes } = session;
  const names: Record<LayoutName, string> = $derived({
    tiles: session.selection.hasSample ? 'Sample' : session.cellType.isSolid ? 'Modules' : 'Tiles',
    level: 'Level',
  });
</script>

{#if commands.isOffered('view.layout')}
  <div class="segmented" role="group" aria-label="Layout">
    {#each ['tiles', 'level'] as const as layout (layout)}
      <TipButton
        class="text"
        label="{names[layout]} layout"
        keys={commands.keysOf('view.layout')[0]}
        aria-pressed={panes.layout === layout}
        onclick={() => panes.layout !== layout && commands.run('view.layout')}
      >
        {names[layout]}
      </TipButton>
    {/each}
  </div>
{/if}

<style>
  .segmented {
    flex: none;
    box-shadow: inset 0 0 0 1px var(--line);
  }
</style>
