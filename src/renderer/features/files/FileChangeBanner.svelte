<!-- Says when the file has changed on disk. -->
<script lang="ts">
  import { fileNameOf } from '../../../protocol/files';
  import { useCommands } from '../../session/commands';
  import { useSession } from '../../session/session.svelte';
  import StatusIcon from '../../ui/StatusIcon.svelte';
  import { useFileManager } from './file-manager.svelte';

  const session = useSession();
  const fileManager = useFileManager();
  const commands = useCommands();
  const { notices } = session;
  const { watch } = fileManager;
  const change = $derived(watch.pending);
  const name = $derived(fileNameOf(session.document.path ?? ''));

  /** Only the tileset's own file is watched, and the fault may have been in an image that it names. */
  function retry(): void {
    if (change?.kind === 'unreadable') notices.attempt(() => watch.check(), 'file');
  }
</script>

<svelte:window onfocus={retry} />

<!-- Not a dialog, which could come up under a pencil, or take a key that was meant for a field. -->
{#if change}
  <div class="floating row" role="alert" aria-label="File changed on disk">
    <StatusIcon kind="warning" />
    {#if change.kind === 'changed'}
      <p><strong>{name}</strong> has changed on disk, and you have unsaved changes.</p>
      <button class="framed" onclick={() => watch.reload()}>Reload</button>
      <button class="framed" onclick={() => watch.dismiss()}>Keep mine</button>
    {:else}
      {#if change.kind === 'gone'}
        <p><strong>{name}</strong> is no longer on disk. Your tileset is still here.</p>
        <button class="framed" onclick={() => commands.run('file.saveAs')}>Save as…</button>
      {:else}
        <p>
          <strong>{name}</strong> has changed on disk and cannot be opened. Your tileset is still
          here.
          <span class="hint">{name}: {change.reason.split('\n')[0]}</span>
        </p>
        <button class="framed" onclick={retry}>Try again</button>
      {/if}
      <button class="framed" onclick={() => watch.dismiss()}>Dismiss</button>
    {/if}
  </div>
{/if}

<style>
  div {
    position: fixed;
    top: 160px;
    left: 50%;
    z-index: 20;
    gap: 10px;
    width: max-content;
    max-width: min(720px, 90vw);
    padding: 8px 8px 8px 12px;
    border-color: var(--warning);
    translate: -50%;
  }

  p {
    overflow-wrap: anywhere;
  }

  span {
    display: block;
  }

  button {
    flex: none;
  }
</style>
