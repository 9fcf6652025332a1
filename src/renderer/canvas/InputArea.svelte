<!-- The element of a surface or a scene that takes the pointer and the keyboard. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import { useCommands } from '../session/commands';
  import type { CommandId } from '../session/commands';
  import { keysOf } from '../session/keyboard';
  import type { SurfaceInput } from './surface-input.svelte';

  interface Props {
    label: string;
    input: SurfaceInput;
    width: number;
    height: number;
    /** Where a flat grid lies, for tests. */
    grid?: string;
    onkeydown?: (event: KeyboardEvent) => void;
    onescape?: () => void;
    shortcuts?: Partial<Record<string, CommandId>>;
    children: Snippet;
  }

  let {
    label,
    input,
    width = $bindable(),
    height = $bindable(),
    grid,
    onkeydown,
    onescape,
    shortcuts,
    children,
  }: Props = $props();
  const commands = useCommands();

  function handleKey(event: KeyboardEvent): void {
    onkeydown?.(event);
    if (event.defaultPrevented) return;
    const id = shortcuts?.[keysOf(event)];
    if (!id) return input.ownKey(event);
    event.preventDefault();
    commands.run(id);
  }
</script>

<svelte:window
  onkeydowncapture={(event) => input.isSpareEscape(event) && onescape?.()}
  onkeydown={(event) => input.windowKey(event)}
  onkeyup={(event) => input.windowKey(event)}
  onfocusin={(event) => input.noteFocus(event)}
  onblur={() => (input.isSpaceHeld = false)}
/>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  class={['surface', { grab: input.isSpaceHeld, grabbing: input.isMovingCamera }]}
  role="application"
  aria-label={label}
  tabindex="0"
  data-grid={grid}
  bind:clientWidth={width}
  bind:clientHeight={height}
  onpointerdown={(event) => input.press(event)}
  onpointermove={(event) => input.move(event)}
  onpointerup={() => input.release('finish')}
  onpointercancel={() => input.release('cancel')}
  onlostpointercapture={() => input.release('finish')}
  onpointerleave={() => (input.pointer = undefined)}
  onkeydown={handleKey}
  onkeyup={(event) => input.ownKeyUp(event)}
  onblur={() => input.blur()}
  oncontextmenu={(event) => event.preventDefault()}
  {@attach (surface) => on(surface, 'wheel', (event) => input.wheel(event), { passive: false })}
>
  {@render children()}
</div>

<style>
  .surface {
    position: absolute;
    inset: 0;
    overflow: hidden;
    background: var(--well);
    cursor: crosshair;
    touch-action: none;
  }

  .surface:focus-visible {
    outline: 1px solid var(--line-strong);
  }

  .grab {
    cursor: grab;
  }

  .grabbing {
    cursor: grabbing;
  }
</style>
