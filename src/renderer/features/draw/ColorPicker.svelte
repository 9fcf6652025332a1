<script lang="ts">
  import { clamp } from '../../../core/numbers';
  import { fromHsv, toHex, toHsv } from '../../../core/pixels/color';
  import type { Color, Hsv } from '../../../core/pixels/color';
  import { KEY_DIRECTIONS } from '../../canvas/surface-input.svelte';
  import { useDrawing } from './drawing.svelte';

  const KEY_STEP = 0.02;

  const { isOpaque, choose }: { isOpaque?: boolean; choose: (color: Color) => void } = $props();
  const drawing = useDrawing();
  /** Kept beside the colour, since black has no hue for the sliders to come back to. */
  let chosen: Hsv | undefined = $state.raw();
  const hsv = $derived(chosen && fromHsv(chosen) === drawing.color ? chosen : toHsv(drawing.color));

  function change(changes: Partial<Hsv>): void {
    chosen = { ...hsv, ...changes };
    choose(fromHsv(chosen));
  }

  function moveTo(saturation: number, value: number): void {
    const unit = (share: number): number => clamp(share, 0, 1);
    change({ saturation: unit(saturation), value: unit(value) });
  }

  function point(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const square = event.currentTarget;
    if (event.type === 'pointerdown') square.setPointerCapture(event.pointerId);
    if (!square.hasPointerCapture(event.pointerId)) return;
    moveTo(event.offsetX / square.clientWidth, 1 - event.offsetY / square.clientHeight);
  }

  function step(event: KeyboardEvent): void {
    const direction = KEY_DIRECTIONS[event.key];
    if (!direction) return;
    event.preventDefault();
    moveTo(hsv.saturation + KEY_STEP * direction.x, hsv.value - KEY_STEP * direction.y);
  }
</script>

<div
  class="picker"
  style:--hue="hsl({hsv.hue} 100% 50%)"
  style:--opaque={toHex(fromHsv({ ...hsv, alpha: 1 }))}
>
  <div
    class="square"
    role="slider"
    aria-label="Saturation and brightness"
    aria-valuenow={Math.round(100 * hsv.value)}
    aria-valuetext={toHex(drawing.color)}
    tabindex="0"
    onpointerdown={point}
    onpointermove={point}
    onkeydown={step}
  >
    <span class="thumb" style:left="{100 * hsv.saturation}%" style:top="{100 - 100 * hsv.value}%"
    ></span>
  </div>
  <input
    class="hue"
    type="range"
    aria-label="Hue"
    max="359"
    bind:value={() => Math.round(hsv.hue), (hue) => change({ hue })}
  />
  {#if !isOpaque}
    <input
      class="alpha"
      type="range"
      aria-label="Opacity"
      min="1"
      max="255"
      bind:value={() => Math.round(255 * hsv.alpha), (alpha) => change({ alpha: alpha / 255 })}
    />
    <label class="row" title="Otherwise a half-clear colour takes the place of the pixel">
      <input type="checkbox" bind:checked={drawing.blends} />
      Blend with what is there
    </label>
  {/if}
</div>

<style>
  .picker {
    display: grid;
    gap: 10px;
    width: 216px;
  }

  .square {
    position: relative;
    height: 150px;
    border-radius: var(--radius);
    background: linear-gradient(transparent, black), linear-gradient(to right, white, var(--hue));
    cursor: crosshair;
    touch-action: none;
  }

  .thumb {
    position: absolute;
    translate: -50% -50%;
    pointer-events: none;
  }

  .thumb,
  input::-webkit-slider-thumb {
    width: 14px;
    height: 14px;
    border: 2px solid white;
    border-radius: 50%;
    box-shadow: 0 0 0 1px #000a;
    appearance: none;
  }

  .picker input[type='range'] {
    height: 12px;
    margin: 0;
    padding: 0;
    border: 0;
    border-radius: 6px;
    appearance: none;
  }

  .picker input.hue {
    background: linear-gradient(to right in hsl longer hue, red, red);
  }

  .picker input.alpha {
    background: linear-gradient(to right, transparent, var(--opaque)), var(--checker);
  }
</style>
