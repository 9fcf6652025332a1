<script lang="ts">
  import type { Socket } from '../../../core/document/model';
  import { changeSocket, setSocketsFit, socketsFit } from '../../../core/edits/tiles/sockets';
  import { useSession } from '../../session/session.svelte';
  import SocketBadge from '../../ui/SocketBadge.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { removeSocket } from './commands';

  interface Props {
    socket: Socket;
    onrename: (id: string) => void;
    ondelete: () => void;
  }

  const { socket, onrename, ondelete }: Props = $props();
  const session = useSession();

  function remove(): void {
    const doomed = socket;
    ondelete();
    removeSocket(session, doomed);
  }
</script>

<div class="fields">
  <label>
    <span>Name</span>
    <TextField value={socket.id} oncommit={onrename} />
  </label>
  <label>
    <span>Colour</span>
    <input
      type="color"
      value={socket.color}
      onchange={({ currentTarget: { value: color } }) =>
        session.edit('Change socket', (set) => changeSocket(set, socket.id, { color }))}
    />
  </label>
  <span class="top">Fits</span>
  <div class="matches" role="group" aria-label="Fits">
    <!-- By place, so that the click which commits a new name still finds its box. -->
    {#each session.tileset.sockets as other, index (index)}
      <label class="row">
        <input
          type="checkbox"
          checked={socketsFit(socket, other)}
          onchange={({ currentTarget: { checked } }) =>
            session.edit('Change socket', (set) => setSocketsFit(set, socket, other, checked))}
        />
        <SocketBadge id={other.id} />
        <span class="clip">{other.id}</span>
      </label>
    {/each}
  </div>
  <p class="hint">A plug and a jack fit each other, but not themselves.</p>
  <span></span>
  <button class="framed" onclick={remove}>Delete socket</button>
</div>

<style>
  .fields {
    width: 250px;
  }

  .top {
    align-self: start;
  }

  .matches {
    display: grid;
    gap: 4px;
    max-height: 180px;
    overflow: auto;
  }
</style>
