<!-- A pannable, zoomable canvas: the tile editor and the map are each one of these. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import type { Point } from '../../core/points';
  import type { CommandId } from '../session/commands';
  import { useSession } from '../session/session.svelte';
  import type { Gesture, Press } from './gesture';
  import InputArea from './InputArea.svelte';
  import { KeyCursor } from './key-cursor.svelte';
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
  const input = untrack(() => {
    const cursor = new KeyCursor(viewport, () => stops ?? CELL_STOPS);
    return new SurfaceInput(viewport, (press) => tool(press), cursor);
  });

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
  const homeName = $derived(content.home?.name);
  const document = $derived(session.document);
  const { origin, cell } = $derived(viewport.view);

  $effect.pre(() => {
    void [setting, cells];
    viewport.content = untrack(() => content);
  });

  $effect.pre(() => {
    void [shape, document, homeName];
    untrack(() => viewport.turnTo(document, shape));
  });

  $effect.pre(() => {
    viewport.frame = { width: Math.max(1, width), height: Math.max(1, height) };
    viewport.density = devicePixelRatio.current ?? 1;
  });

  $effect(() => onhover(input.aim, input.cursor?.point !== undefined));

  function drawLayers(container: HTMLDivElement): () => void {
    const layers = new Layers(container);
    $effect(() => layers.show(painters, viewport.view));
    return () => layers.destroy();
  }
</script>

<InputArea
  {label}
  {input}
  {onescape}
  {shortcuts}
  grid={[origin.x, origin.y, cell.width, cell.height].join(' ')}
  bind:width
  bind:height
>
  <div class="layers" {@attach drawLayers}></div>
</InputArea>

<style>
  .layers {
    position: absolute;
    pointer-events: none;
  }
</style>
