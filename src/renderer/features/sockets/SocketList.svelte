<script lang="ts">
  import { useSession } from '../../session/session.svelte';
  import CommandButton from '../../ui/CommandButton.svelte';
  import Empty from '../../ui/Empty.svelte';
  import SocketRow from './SocketRow.svelte';

  const session = useSession();
</script>

<section class="pane" aria-label="Sockets">
  <div class="bar">
    <h2 class="grow">Sockets</h2>
    <CommandButton id="socket.add" />
  </div>
  {#if session.tileset.sockets.length === 0}
    <Empty>Edges with the same socket fit together. Add one with +.</Empty>
  {:else}
    <ul>
      <!-- By place, so that a row and its open panel survive a rename. -->
      {#each session.tileset.sockets as socket, index (index)}<SocketRow {socket} />{/each}
    </ul>
  {/if}
</section>

<style>
  ul {
    padding: 0 6px 6px;
    overflow: auto;
  }
</style>
