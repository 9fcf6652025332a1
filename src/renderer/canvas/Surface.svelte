<!-- A pannable, zoomable canvas: the tile editor and the map are each one of these. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { on } from 'svelte/events';
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import type { Point } from '../../core/points';
  import { useCommands } from '../session/commands';
  import type { CommandId } from '../session/commands';
  import { keysOf } from '../session/keyboard';
  import { useSession } from '../session/session.svelte';
  import type { Gesture, Press } from './gesture';
  import { CELL_STOPS } from './key-stops';
  import type { KeyStops } from './key-stops';
  import { Layers } from './layers';
  import type { Painter } from './painter';
  import { SurfaceInput } from './surface-input.svelte';
  import type { Content, Viewport } from './viewport.svelte';

  interface Props {
    label: string;
    viewport: Viewport;
    content: Content;
    /** From back to front. */
    painters: readonly (Painter | undefined)[];
    tool: (press: Press) => Gesture | undefined;
    /** Told where the pointer or the keyboard's cursor is, in cells. */
    onhover: (point: Point | undefined, isKeyed: boolean) => void;
    /** Where the keyboard's cursor rests. Without them, on cells. */
    stops?: KeyStops;
    /** Told of an Esc that has no gesture to cancel, and nothing else to close. */
    onescape?: () => void;
    /** By keys: the commands that they run in place of their usual ones, while it has the keyboard. */
    shortcuts?: Partial<Record<string, CommandId>>;
  }

  const { label, viewport, content, painters, tool, onhover, stops, onescape, shortcuts }: Props =
    $props();
  const session = useSession();
  const commands = useCommands();
  const input = new SurfaceInput(
    untrack(() => viewport),
    (press) => tool(press),
    () => stops ?? CELL_STOPS,
  );

  let width: number = $state(1);
  let height: number = $state(1);
  const setting = $derived(JSON.stringify({ ...content, grid: undefined }));
  /** A lattice is often made anew with the same cells, which is no reason to draw again. */
  const cells = $derived.by(() => {
    const { lattice, geometry, cellType } = content.grid;
    return lattice ? JSON.stringify([lattice, geometry.extent, cellType.fillsBox]) : content.grid;
  });
  /** A new one is fitted. Another part of an endless grid is not new, nor a mesh with a point moved. */
  const shape = $derived.by(() => {
    const { cellCount, rows, geometry } = content.grid;
    const grid = rows ? geometry.extent : cellCount;
    return content.home ? 'endless' : JSON.stringify({ ...content, origin: undefined, grid });
  });
  const document = $derived(session.document);
  const { origin, cell } = $derived(viewport.view);

  $effect.pre(() => {
    void [setting, cells];
    viewport.content = untrack(() => content);
  });

  $effect.pre(() => {
    void [shape, document];
    untrack(() => viewport.fit());
  });

  $effect.pre(() => {
    viewport.frame = { width: Math.max(1, width), height: Math.max(1, height) };
    viewport.density = devicePixelRatio.current ?? 1;
  });

  $effect(() => onhover(input.aim, input.cursor.point !== undefined));

  function handleKey(event: KeyboardEvent): void {
    const id = shortcuts?.[keysOf(event)];
    if (!id) return input.ownKey(event);
    event.preventDefault();
    commands.run(id);
  }

  function drawLayers(container: HTMLDivElement): () => void {
    const layers = new Layers(container);
    $effect(() => layers.show(painters, viewport.view));
    return () => layers.destroy();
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
  class={['surface', { grab: input.isSpaceHeld, grabbing: input.isPanning }]}
  role="application"
  aria-label={label}
  tabindex="0"
  data-grid={[origin.x, origin.y, cell.width, cell.height].join(' ')}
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
  <div class="layers" {@attach drawLayers}></div>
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

  .layers {
    position: absolute;
    pointer-events: none;
  }
</style>
