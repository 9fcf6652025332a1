<!-- Says why a module cannot be drawn on, or what drawing does to one that is linked to a file. -->
<script lang="ts">
  import type { Tile } from '../../../core/document/model';
  import { isEditedHere, modelLinkOf } from '../../../core/document/tiles/model-links';
  import { fileNameOf } from '../../../protocol/files';
  import { useCommands } from '../../session/commands';
  import StatusIcon from '../../ui/StatusIcon.svelte';

  const { tile }: { tile: Tile } = $props();
  const commands = useCommands();
  const link = $derived(modelLinkOf(tile));

  const text = $derived.by(() => {
    const name = link && fileNameOf(link.path);
    if (tile.empty)
      return 'This module is empty, so it is drawn and exported as nothing. Details can change that.';
    if (tile.model?.kind === 'mesh') {
      const how = name ? `Saving ${name} there reloads it.` : 'Import it again to change it.';
      return `A mesh is edited in its own program, such as Blender. ${how}`;
    }
    if (!link) return undefined;
    return isEditedHere(tile)
      ? `Edited here, so ${name} no longer replaces it.`
      : `Drawing here leaves ${name} as it is.`;
  });
</script>

{#if text}
  <p class="row hint" role="note" aria-label="About the model" title={text}>
    <StatusIcon kind="note" />
    <span class="grow">{text}</span>
    {#if link && !tile.empty}
      <button class="text" onclick={() => commands.run('file.modelLinks')}>Links…</button>
    {/if}
  </p>
{/if}

<style>
  button {
    color: var(--accent);
    --control: 20px;
  }
</style>
