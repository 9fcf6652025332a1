<!-- The socket that is being painted, and how. -->
<script lang="ts">
  import { useCommands, useEditor } from '../../session/context';
  import SocketBadge from '../../ui/SocketBadge.svelte';

  const editor = useEditor();
  const commands = useCommands();
  const socket = $derived(editor.selection.socket);
</script>

{#if socket}
  <span class="muted">Marking</span>
  <SocketBadge id={socket.id} />
  <span class="grow clip">{socket.id}</span>
{:else}
  <button class="framed" onclick={() => commands.run('socket.add')}>New socket</button>
  <span class="grow"></span>
{/if}
<label class="row" title="Also marks the segments that the tile’s symmetry makes the same">
  <input type="checkbox" bind:checked={editor.workspace.followsSymmetry} />
  Follow symmetry
</label>
