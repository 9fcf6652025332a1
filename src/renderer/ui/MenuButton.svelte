<!-- A button with a menu of commands. Its icon is "…" by default. -->
<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { DropdownMenu } from 'bits-ui';
  import { useCommands } from '../session/commands';
  import type { CommandId } from '../session/commands';
  import MenuItems from './MenuItems.svelte';

  interface Props {
    label: string;
    hint?: string;
    icon?: typeof Ellipsis;
    ids: readonly (CommandId | 'separator')[];
  }

  const { label, hint, icon: Icon = Ellipsis, ids }: Props = $props();
  const commands = useCommands();
</script>

<DropdownMenu.Root>
  <DropdownMenu.Trigger aria-label={label} title={hint ?? label}>
    <Icon size={16} />
  </DropdownMenu.Trigger>
  <DropdownMenu.Portal>
    <DropdownMenu.Content class="floating menu" align="start" sideOffset={4} preventScroll={false}>
      <MenuItems items={ids.map((id) => (id === 'separator' ? id : commands.menuItem(id)))} />
    </DropdownMenu.Content>
  </DropdownMenu.Portal>
</DropdownMenu.Root>
