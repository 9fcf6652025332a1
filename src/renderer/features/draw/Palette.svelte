<script lang="ts">
  import { CLEAR, fromHex, parseHex, toHex } from '../../../core/pixels/color';
  import type { Color } from '../../../core/pixels/color';
  import { DEFAULT_PALETTE } from '../../../core/pixels/palette';
  import { useSession } from '../../session/session.svelte';
  import CommandButton from '../../ui/CommandButton.svelte';
  import Flyout from '../../ui/Flyout.svelte';
  import MenuButton from '../../ui/MenuButton.svelte';
  import TextField from '../../ui/TextField.svelte';
  import ColorPicker from './ColorPicker.svelte';
  import { useDrawing } from './drawing.svelte';

  const MENU = ['draw.loadPalette', 'draw.paletteFromArt'] as const;

  /** Voxels have no opacity. `onchoose` is told of each colour that is chosen. */
  const { isOpaque, onchoose }: { isOpaque?: boolean; onchoose?: () => void } = $props();
  const session = useSession();
  const drawing = useDrawing();
  const palette = $derived(session.tileset.palette ?? DEFAULT_PALETTE);
  const current = $derived(toHex(drawing.color));
  const currentIndex = $derived(palette.findIndex((hex) => fromHex(hex) === drawing.color));

  function choose(color: Color): void {
    drawing.choose(color);
    onchoose?.();
  }

  function type(text: string): void {
    const color = parseHex(text);
    if (color !== undefined && color !== CLEAR) return choose(color);
    const advice =
      color === CLEAR ? 'is wholly clear; use the eraser' : 'is not a colour such as #4fb0e8';
    session.notices.show('error', `“${text}” ${advice}.`, 'edit');
  }

  /** The swatches are one stop for the Tab key, and the arrows move among them. */
  function step(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const { previousElementSibling: before, nextElementSibling: after } = event.currentTarget;
    const next = { ArrowLeft: before, ArrowRight: after }[event.key];
    if (!(next instanceof HTMLElement)) return;
    next.focus();
    next.click();
  }
</script>

<div class="palette">
  <div class="current">
    <Flyout label="Colour" side="left">
      {#snippet button()}<span class="swatch" style:--color={current}></span>{/snippet}
      <ColorPicker {isOpaque} {choose} />
    </Flyout>
    <TextField aria-label="Hex colour" value={current} oncommit={type} />
  </div>
  <div class="swatches grow" role="radiogroup" aria-label="Palette">
    {#each palette as hex, index (index)}
      <button
        role="radio"
        aria-label={hex}
        aria-checked={index === currentIndex}
        title={hex}
        tabindex={index === Math.max(0, currentIndex) ? 0 : -1}
        class="swatch"
        style:--color={hex}
        onclick={() => choose(fromHex(hex))}
        onkeydown={step}
      ></button>
    {/each}
  </div>
  <div class="actions">
    <CommandButton id="draw.paletteColor" />
    <MenuButton label="Palettes" hint="Load a palette, or take one from the art" ids={MENU} />
  </div>
</div>

<style>
  .palette {
    display: flex;
    align-items: start;
    gap: 8px;
    height: 100%;
  }

  .current,
  .actions {
    display: grid;
    gap: 4px;
  }

  .current {
    grid-template: 32px 23px / 82px;
    font-size: var(--small);
    --control: 23px;
  }

  .swatch,
  .swatches .swatch:hover {
    border-radius: 3px;
    background: linear-gradient(var(--color), var(--color)), var(--checker);
    box-shadow: inset 0 0 0 1px #80889844;
  }

  span.swatch {
    width: 100%;
    height: 100%;
  }

  .swatches {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    max-height: 100%;
    overflow: auto;
  }

  .swatches button {
    --control: 18px;
  }

  .swatches .swatch[aria-checked='true'] {
    box-shadow:
      inset 0 0 0 2px var(--text),
      inset 0 0 0 3px var(--panel);
  }
</style>
