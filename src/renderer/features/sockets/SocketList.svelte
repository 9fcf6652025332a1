<script lang="ts">
  import { useEditor } from '../../session/context';
  import CommandButton from '../../ui/CommandButton.svelte';
  import Empty from '../../ui/Empty.svelte';
  import SocketRow from './SocketRow.svelte';

  const editor = useEditor();
</script>

<section class="pane" aria-label="Sockets">
  <div class="bar">
    <h2 class="grow">Sockets</h2>
    <CommandButton id="socket.add" />
  </div>
  {#if editor.tileset.sockets.length === 0}
    <Empty>Edges with the same socket fit together. Add one with +.</Empty>
  {:else}
    <ul>
      <!-- By place, so that a row and its open panel survive a rename. -->
      {#each editor.tileset.sockets as socket, index (index)}<SocketRow {socket} />{/each}
    </ul>
  {/if}
</section>

<style>
  ul {
    padding: 0 6px 6px;
    overflow: auto;
  }
</style>
