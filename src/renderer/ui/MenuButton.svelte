<!-- A "…" button with a menu of commands. -->
<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { DropdownMenu } from 'bits-ui';
  import { useCommands } from '../session/commands';
  import type { CommandId } from '../session/commands';
  import MenuItems from './MenuItems.svelte';

  const { label, hint, ids }: { label: string; hint?: string; ids: readonly CommandId[] } =
    $props();
  const commands = useCommands();
</script>

<DropdownMenu.Root>
  <DropdownMenu.Trigger aria-label={label} title={hint ?? label}>
    <Ellipsis size={16} />
  </DropdownMenu.Trigger>
  <DropdownMenu.Portal>
    <DropdownMenu.Content class="floating menu" align="start" sideOffset={4} preventScroll={false}>
      <MenuItems items={ids.map((id) => commands.menuItem(id))} />
    </DropdownMenu.Content>
  </DropdownMenu.Portal>
</DropdownMenu.Root>
