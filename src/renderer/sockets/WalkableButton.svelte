<script lang="ts">
  import Footprints from '@lucide/svelte/icons/footprints';
  import type { Socket } from '../../core/document/model';
  import { toggleWalkable } from '../commands/socket';
  import TipButton from '../controls/TipButton.svelte';
  import { useEditor } from '../state/context';

  const { socket, ...button }: { socket: Socket; hint: string; tabindex?: number } = $props();
  const editor = useEditor();
</script>

<TipButton
  label="{socket.id} is walkable"
  aria-pressed={socket.walkable}
  onclick={() => toggleWalkable(editor, socket)}
  {...button}
>
  <Footprints size={15} opacity={socket.walkable ? 1 : 0.3} />
</TipButton>
