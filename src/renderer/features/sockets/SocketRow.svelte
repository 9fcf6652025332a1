<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import type { Socket } from '../../../core/document/model';
  import { renameSocket } from '../../../core/edits/sockets';
  import { useEditor } from '../../session/context';
  import Flyout from '../../ui/Flyout.svelte';
  import NameButton from '../../ui/NameButton.svelte';
  import SocketBadge from '../../ui/SocketBadge.svelte';
  import SocketSettings from './SocketSettings.svelte';
  import WalkableButton from './WalkableButton.svelte';

  const { socket }: { socket: Socket } = $props();
  const editor = useEditor();
  const { workspace } = editor;
  const isSelected = $derived(editor.selection.socket?.id === socket.id);
  let isOpen: boolean = $state(false);

  $effect(() => {
    if (!isSelected || !workspace.flyouts.socketSettings) return;
    workspace.flyouts.socketSettings = false;
    isOpen = true;
  });

  function select(): void {
    editor.selection.sockets.select(socket.id);
    workspace.takeSocketBrush();
  }

  function rename(id: string): void {
    editor.edit('Rename socket', (set) => renameSocket(set, socket.id, id));
  }
</script>

<li class={['row', { selected: isSelected }]}>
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

<style>
  li {
    gap: 2px;
    padding: 1px;
    border-radius: var(--radius);
  }

  .selected {
    background: var(--accent-soft);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
</style>
