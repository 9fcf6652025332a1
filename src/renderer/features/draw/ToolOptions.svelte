<!-- The settings of the tool in use, and then those of all tools. -->
<script lang="ts">
  import { useSession } from '../../session/session.svelte';
  import CommandButton from '../../ui/CommandButton.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import Select from '../../ui/Select.svelte';
  import { BRUSHES, LARGEST_BRUSH, useDrawing } from './drawing.svelte';

  const DENSITIES = [
    [1, 'Solid'],
    [0.75, 'Dither ¾'],
    [0.5, 'Dither ½'],
    [0.25, 'Dither ¼'],
    [0.125, 'Dither ⅛'],
  ] as const;

  const session = useSession();
  const drawing = useDrawing();
  const { hasSample } = $derived(session.selection);
  const { tool } = $derived(drawing);
</script>

<div class="row options" role="toolbar" aria-label="Tool options">
  {#if BRUSHES.includes(tool)}
    <span class="muted size">Size</span>
    <NumberField
      label="Brush size"
      value={drawing.size}
      min={1}
      max={LARGEST_BRUSH}
      digits={2}
      oncommit={(size) => (drawing.size = size)}
    />
  {/if}
  {#if BRUSHES.includes(tool) || tool === 'fill'}
    <Select
      label="Dither"
      value={drawing.density}
      options={DENSITIES}
      onchange={(density) => (drawing.density = density)}
    />
  {/if}
  {#if tool === 'pencil' || tool === 'eraser'}
    <CommandButton id="draw.pixelPerfect" />
  {:else if tool === 'rectangle' || tool === 'ellipse'}
    <CommandButton id="draw.filled" />
  {:else if tool === 'replace' && !hasSample}
    <span class="muted">In</span>
    <Select
      label="Where to replace"
      value={drawing.replacesEverywhere}
      options={[
        [false, 'this tile'],
        [true, 'all tiles'],
      ]}
      onchange={(everywhere) => (drawing.replacesEverywhere = everywhere)}
    />
  {:else if tool === 'select'}
    <CommandButton id="pixels.flipX" />
    <CommandButton id="pixels.flipY" />
    <CommandButton id="pixels.turn" />
  {:else if tool === 'pattern'}
    <span class="hint clip">Click the sample to find the pattern there.</span>
  {/if}
  <span class="grow"></span>
  <CommandButton id="draw.keepInCell" />
  <CommandButton id="draw.mirror" />
  {#if !hasSample}<CommandButton id="draw.linkEdges" /><CommandButton id="frame.add" />{/if}
  <CommandButton id="draw.context" />
  <CommandButton id="view.pixelGrid" />
</div>

<style>
  .options {
    flex: none;
    gap: 3px;
    padding: 3px 8px 3px 10px;
    overflow: auto hidden;
    border-top: 1px solid var(--line);
    container-type: inline-size;
    --control: 24px;
  }

  .muted {
    margin-right: 3px;
  }

  @container (width < 350px) {
    .size {
      display: none;
    }
  }
</style>
