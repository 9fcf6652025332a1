<script lang="ts">
  import Footprints from '@lucide/svelte/icons/footprints';
  import type { Socket } from '../../../core/document/model';
  import { useSession } from '../../session/session.svelte';
  import TipButton from '../../ui/TipButton.svelte';
  import { toggleWalkable } from './commands';

  const { socket, ...button }: { socket: Socket; hint: string; tabindex?: number } = $props();
  const session = useSession();
</script>

<TipButton
  label="{socket.id} is walkable"
  aria-pressed={socket.walkable}
  onclick={() => toggleWalkable(session, socket)}
  {...button}
>
  <Footprints size={15} opacity={socket.walkable ? 1 : 0.3} />
</TipButton>
