<!-- The socket that is being painted, and how. -->
<script lang="ts">
  import { useCommands } from '../../session/commands';
  import { useSession } from '../../session/session.svelte';
  import SocketBadge from '../../ui/SocketBadge.svelte';
  import { useMarking } from './marking.svelte';

  const session = useSession();
  const marking = useMarking();
  const commands = useCommands();
  const socket = $derived(session.selection.socket);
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
  <input type="checkbox" bind:checked={marking.followsSymmetry} />
  Follow symmetry
</label>
