<!-- A "…" button with a menu of commands. -->
<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { DropdownMenu } from 'bits-ui';
  import { menuCommand } from '../app/menus';
  import type { CommandId } from '../session/commands';
  import { useCommands } from '../session/context';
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
      <MenuItems items={ids.map((id) => menuCommand(commands, id))} />
    </DropdownMenu.Content>
  </DropdownMenu.Portal>
</DropdownMenu.Root>
