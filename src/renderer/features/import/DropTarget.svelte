<!-- Takes files that are dropped anywhere on the window. -->
<script lang="ts">
  import ImagePlus from '@lucide/svelte/icons/image-plus';
  import { useSession } from '../../session/session.svelte';
  import { importDropped } from './flows';
  import type { ImportContext } from './target';

  const { context }: { context: ImportContext } = $props();
  const session = useSession();
  let isOver: boolean = $state(false);
  let isTaking: boolean = $state(false);
  const isReady = $derived(
    !isTaking && session.dialogs.stack.length === 0 && !session.document.isBusy,
  );

  function hover(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    // Even a file that is not wanted would otherwise replace the page.
    event.preventDefault();
    event.dataTransfer.dropEffect = isReady ? 'copy' : 'none';
    isOver = isReady;
  }

  function drop(event: DragEvent): void {
    isOver = false;
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    if (!isReady) return;
    isTaking = true;
    const taking = importDropped(context, event.dataTransfer!).finally(() => (isTaking = false));
    session.notices.attempt(() => taking, 'file');
  }
</script>

<svelte:window
  ondragover={hover}
  ondragleave={(event) => (isOver &&= event.relatedTarget !== null)}
  ondrop={drop}
/>

{#if isOver}
  <div class="veil">
    <p class="floating row">
      <ImagePlus size={20} />
      {#if session.selection.hasSample && !session.document.isDemo}Drop an image to make it the
        sample.{:else}Drop a sheet to slice it, a picture to learn from, or several images to make a
        tile of each.{/if}
      <br />Or drop a tileset, a Tiled or LDtk file, mxgmn XML, or .vox and .glb models, with the
      files that it uses.
    </p>
  </div>
{/if}

<style>
  .veil {
    position: fixed;
    inset: 0;
    z-index: 20;
    display: grid;
    place-items: center;
    border: 2px dashed var(--accent);
    background: var(--accent-soft);
    pointer-events: none;
  }

  p {
    gap: 10px;
    padding: 16px 20px;
  }
</style>
