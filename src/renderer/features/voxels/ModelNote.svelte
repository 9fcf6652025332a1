<!-- Says why a module cannot be drawn on, or what drawing does to one that is linked to a file. -->
<script lang="ts">
  import type { Tile } from '../../../core/document/model';
  import { modelDigest } from '../../../core/models/digest';
  import { fileNameOf } from '../../../protocol/files';
  import { useCommands } from '../../session/commands';
  import StatusIcon from '../../ui/StatusIcon.svelte';

  const { tile }: { tile: Tile } = $props();
  const commands = useCommands();
  const { model, modelLink: link } = $derived(tile);

  const text = $derived.by(() => {
    const name = link && fileNameOf(link.path);
    if (tile.empty)
      return 'This module is empty, so it is drawn and exported as nothing. Details can change that.';
    if (model?.kind === 'mesh') {
      const how = name ? `Saving ${name} there reloads it.` : 'Import it again to change it.';
      return `This module is a mesh, which is edited in its own program, such as Blender. ${how}`;
    }
    if (!model || !link) return undefined;
    return modelDigest(model) === link.digest
      ? `Linked to ${name}. What you draw here does not change that file.`
      : `Changed here, so saving ${name} no longer replaces it.`;
  });
</script>

{#if text}
  <p class="row hint" role="note" aria-label="About the model" title={text}>
    <StatusIcon kind="note" />
    <span class="grow">{text}</span>
    {#if link && !tile.empty}
      <button class="text" onclick={() => commands.run('file.links')}>Links…</button>
    {/if}
  </p>
{/if}

<style>
  button {
    color: var(--accent);
    --control: 20px;
  }
</style>
