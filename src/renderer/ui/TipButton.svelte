<script lang="ts">
  import { Tooltip } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import { displayKeys } from '../session/keyboard';

  interface Props extends Omit<Tooltip.TriggerProps, 'children' | 'child'> {
    label: string;
    hint?: string;
    keys?: string;
    children: Snippet;
  }

  const { label, hint, keys, children, ...button }: Props = $props();
  let open: boolean = $state(false);
  let trigger: HTMLButtonElement | null = $state(null);

  // One that the focus has opened would otherwise stay for as long as the focus does.
  $effect(() => {
    if (!open) return;
    const stops = [
      on(window, 'keydown', () => (open = false)),
      on(window, 'pointermove', ({ target }) => (open &&= !!trigger?.contains(target as Node))),
    ];
    return () => stops.forEach((stop) => stop());
  });
</script>

<Tooltip.Root bind:open>
  <Tooltip.Trigger bind:ref={trigger} aria-label={label} {...button}>
    {@render children()}
  </Tooltip.Trigger>
  <Tooltip.Portal>
    <Tooltip.Content class="floating tip" side="bottom" sideOffset={6} collisionPadding={8}>
      {label}
      {#if keys}<kbd>{displayKeys(keys)}</kbd>{/if}
      {#if hint}<p class="hint">{hint}</p>{/if}
    </Tooltip.Content>
  </Tooltip.Portal>
</Tooltip.Root>

<style>
  :global(.floating.tip) {
    z-index: 20;
    max-width: 250px;
    padding: 5px 9px;
    pointer-events: none;
  }

  kbd {
    margin-left: 6px;
  }
</style>
