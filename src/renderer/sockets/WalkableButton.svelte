<script lang="ts">
  import Footprints from '@lucide/svelte/icons/footprints';
  import { changeSocket } from '../../core/tileset/edits/sockets';
  import type { Socket } from '../../core/tileset/model';
  import TipButton from '../controls/TipButton.svelte';
  import { useEditor } from '../state/context';

  const { socket, ...button }: { socket: Socket; hint: string; tabindex?: number } = $props();
  const editor = useEditor();

  function toggle(): void {
    const walkable = !socket.walkable;
    editor.edit('Change what is walkable', (set) => changeSocket(set, socket.id, { walkable }));
  }
</script>

<TipButton
  label="{socket.id} is walkable"
  aria-pressed={socket.walkable}
  onclick={toggle}
  {...button}
>
  <Footprints size={15} opacity={socket.walkable ? 1 : 0.3} />
</TipButton>
