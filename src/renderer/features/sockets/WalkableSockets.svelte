<!-- Says which sockets are walkable, for the Level layout, which has no list of them. -->
<script lang="ts">
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import { useSession } from '../../session/session.svelte';
  import Flyout from '../../ui/Flyout.svelte';
  import SocketBadge from '../../ui/SocketBadge.svelte';
  import { toggleWalkable } from './commands';

  const session = useSession();
  const { sockets } = $derived(session.tileset);
  const hasNone = $derived(!sockets.some(({ walkable }) => walkable));
</script>

<Flyout label="Walkable sockets" side="top" align="start" class={hasNone ? 'text' : undefined}>
  {#snippet button()}{#if hasNone}Walkable{/if}<ChevronUp size={14} />{/snippet}
  <div class="list">
    <h2>Walkable, on every map</h2>
    {#each sockets as socket (socket.id)}
      <label class="row">
        <input
          type="checkbox"
          aria-label={socket.id}
          checked={socket.walkable}
          onchange={() => toggleWalkable(session, socket)}
        />
        <SocketBadge id={socket.id} /><span class="clip">{socket.id}</span>
      </label>
    {/each}
  </div>
</Flyout>

<style>
  .list {
    display: grid;
    gap: 8px;
    max-width: 260px;
  }
</style>
