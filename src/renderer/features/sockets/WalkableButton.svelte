<script lang="ts">
  import Footprints from '@lucide/svelte/icons/footprints';
  import type { Socket } from '../../../core/document/model';
  import { useEditor } from '../../session/context';
  import TipButton from '../../ui/TipButton.svelte';
  import { toggleWalkable } from './commands';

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
