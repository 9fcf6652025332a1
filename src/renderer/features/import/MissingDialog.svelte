<!-- Asks for a file that a dropped one names, since a browser does not say where to look. -->
<script lang="ts">
  import type { Closable } from '../../session/dialogs.svelte';
  import Modal from '../../ui/Modal.svelte';
  import { filesOf } from './dropped';

  interface Props extends Closable<{ files: Promise<File[]> }> {
    fileName: string;
    missing: string;
  }

  const { fileName, missing, close }: Props = $props();
  let input: HTMLInputElement;

  function drop(event: DragEvent): void {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    close({ files: filesOf(event.dataTransfer) });
  }

  function hover(event: DragEvent): void {
    event.preventDefault();
    // The window's own drop target would turn the files away while a dialog is open.
    event.stopPropagation();
  }
</script>

<svelte:window ondragovercapture={hover} ondropcapture={drop} />

<Modal
  title="{fileName} needs {missing}"
  width={440}
  oncancel={() => close(null)}
  onsubmit={() => input.click()}
>
  <p class="zone">Drop <b>{missing}</b> here, with any other files that {fileName} uses.</p>
  <p class="hint">A browser hides the folder of a dropped file. File ▸ Import… finds them all.</p>
  <input
    type="file"
    multiple
    hidden
    bind:this={input}
    onchange={() => close({ files: Promise.resolve([...input.files!]) })}
  />
  {#snippet buttons()}<button class="primary" data-first>Choose files…</button>{/snippet}
</Modal>

<style>
  .zone {
    padding: 28px 18px;
    border: 1px dashed var(--accent);
    border-radius: var(--radius);
    background: var(--accent-soft);
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
