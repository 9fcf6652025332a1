<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import type { Socket } from '../../../core/document/model';
  import { renameSocket } from '../../../core/edits/tiles/sockets';
  import { useSession } from '../../session/session.svelte';
  import Flyout from '../../ui/Flyout.svelte';
  import NameButton from '../../ui/NameButton.svelte';
  import SocketBadge from '../../ui/SocketBadge.svelte';
  import { useMarking } from './marking.svelte';
  import SocketSettings from './SocketSettings.svelte';
  import WalkableButton from './WalkableButton.svelte';

  const { socket }: { socket: Socket } = $props();
  const session = useSession();
  const marking = useMarking();
  const isSelected = $derived(session.selection.socket?.id === socket.id);
  let isOpen: boolean = $state(false);

  $effect(() => {
    if (!isSelected || !session.panes.flyouts.socketSettings) return;
    session.panes.flyouts.socketSettings = false;
    isOpen = true;
  });

  function select(): void {
    session.selection.sockets.select(socket.id);
    marking.takeSocketBrush();
  }

  function rename(id: string): void {
    session.edit('Rename socket', (set) => renameSocket(set, socket.id, id));
  }
</script>

<li class={['row item', { chosen: isSelected }]}>
  <NameButton
    name={socket.id}
    kind="socket"
    label="Socket name"
    {isSelected}
    onrename={rename}
    onclick={select}
  >
    <SocketBadge id={socket.id} />
  </NameButton>
  <WalkableButton {socket} hint="Routes and regions cross a seam only by walkable sockets." />
  <Flyout label="Settings of {socket.id}" side="right" bind:open={isOpen}>
    {#snippet button()}<Ellipsis size={15} />{/snippet}
    <SocketSettings {socket} onrename={rename} ondelete={() => (isOpen = false)} />
  </Flyout>
</li>
