<!-- A button that opens a small panel. -->
<script lang="ts">
  import { Popover } from 'bits-ui';
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    open?: boolean;
    side?: 'top' | 'right' | 'bottom' | 'left';
    align?: 'start' | 'center' | 'end';
    class?: string;
    button: Snippet;
    children: Snippet;
  }

  let {
    label,
    open = $bindable(false),
    side = 'bottom',
    align = 'center',
    button,
    children,
    ...rest
  }: Props = $props();
</script>

<Popover.Root bind:open>
  <Popover.Trigger aria-label={label} title={label} {...rest}>{@render button()}</Popover.Trigger>
  <Popover.Portal>
    <Popover.Content
      class="floating flyout"
      role="dialog"
      aria-label={label}
      {side}
      {align}
      sideOffset={6}
      collisionPadding={8}
    >
      {@render children()}
    </Popover.Content>
  </Popover.Portal>
</Popover.Root>

<style>
  :global(.flyout) {
    max-height: var(--bits-popover-content-available-height);
    padding: 12px;
    overflow: auto;
  }
</style>
