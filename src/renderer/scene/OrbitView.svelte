<!-- A lit scene to turn, pan and zoom. It fills its positioned parent, and draws only after a change. -->
<script lang="ts">
  import { SceneCanvas } from 'konva/lib/Canvas';
  import { untrack } from 'svelte';
  import type { Snippet } from 'svelte';
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import type { Box3 } from '../../core/models/space';
  import type { Point } from '../../core/points';
  import type { Gesture, Press } from '../canvas/gesture';
  import InputArea from '../canvas/InputArea.svelte';
  import type { Pen } from '../canvas/painter';
  import { SurfaceInput } from '../canvas/surface-input.svelte';
  import type { SurfaceCursor } from '../canvas/surface-input.svelte';
  import type { CommandId } from '../session/commands';
  import Empty from '../ui/Empty.svelte';
  import type { SceneRenderer } from './gl/scene-renderer';
  import type { SceneItems } from './items';
  import type { Orbit } from './orbit.svelte';
  import { webgl } from './webgl.svelte';

  interface Props {
    label: string;
    orbit: Orbit;
    /** What the camera fits, and what the sun's shadows cover. */
    bounds: Box3;
    items: SceneItems;
    /** Its points are in CSS pixels, or the `cursor`'s. Without one, or on "turn", a drag turns the scene. */
    tool?: (press: Press) => Gesture | 'turn' | undefined;
    /** Told where the pointer or the keyboard's cursor is. */
    onhover?: (point: Point | undefined, isKeyed: boolean) => void;
    /** Without one, the arrow keys turn the scene. */
    cursor?: SurfaceCursor;
    /** Has each key first, and keeps it by preventing the default. */
    onkeydown?: (event: KeyboardEvent) => void;
    onescape?: () => void;
    shortcuts?: Partial<Record<string, CommandId>>;
    /** Draws over the scene, in CSS pixels. It runs again when any state that it reads changes. */
    overlay?: (pen: Pen) => void;
    /** Shown in its place without WebGL. */
    fallback?: Snippet;
  }

  const { label, orbit, bounds, items, tool, onhover, cursor, overlay, fallback, ...keys }: Props =
    $props();
  const input = $derived(new SurfaceInput(orbit, (press) => (tool ? tool(press) : 'turn'), cursor));
  const density = $derived(devicePixelRatio.current ?? 1);
  const extent = $derived(JSON.stringify(bounds));
  let width: number = $state(1);
  let height: number = $state(1);
  let renderer: SceneRenderer | undefined = $state.raw();
  let isLost: boolean = $state(false);

  $effect.pre(() => {
    void extent;
    orbit.bounds = untrack(() => bounds);
  });
  $effect.pre(() => {
    orbit.resize({ width: Math.max(1, width), height: Math.max(1, height) });
  });
  $effect(() => onhover?.(input.aim, input.cursor?.point !== undefined));
  $effect(() => renderer?.show(items, orbit.bounds));
  $effect(() => renderer?.look(orbit.pose, orbit.frame, density));

  function drawScene(canvas: HTMLCanvasElement): () => void {
    let isGone = false;
    void import('./gl/scene-renderer').then(({ SceneRenderer }) => {
      if (isGone) return;
      renderer = SceneRenderer.on(canvas, (lost) => (isLost = lost));
      webgl.isMissing = !renderer;
    });
    return () => {
      isGone = true;
      renderer?.dispose();
      renderer = undefined;
    };
  }

  function drawOverlay(container: HTMLDivElement): void {
    const canvas = new SceneCanvas();
    container.append(canvas._canvas);
    $effect(() => {
      const { width, height } = orbit.frame;
      if (canvas.getPixelRatio() !== density) canvas.setPixelRatio(density);
      canvas.setSizeIfChanged(width, height);
      const pen = canvas.getContext();
      pen.clear();
      pen.save();
      overlay?.(pen);
      pen.restore();
    });
  }
</script>

{#if !webgl.isMissing}
  <InputArea {label} {input} {...keys} bind:width bind:height>
    <canvas
      data-camera={JSON.stringify({ ...orbit.pose, focalLength: orbit.focalLength })}
      {@attach drawScene}
    ></canvas>
    <div {@attach drawOverlay}></div>
    {#if isLost}
      <div><Empty>The graphics card was reset. The view comes back when it is ready.</Empty></div>
    {/if}
  </InputArea>
{:else if fallback}
  {@render fallback()}
{:else}
  <Empty>This view needs WebGL 2, which is not available here.</Empty>
{/if}

<style>
  canvas,
  div {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }

  canvas {
    background: var(--sky);
  }
</style>
