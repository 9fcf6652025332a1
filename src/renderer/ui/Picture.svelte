<!-- A raster, as large as fits in a square of `size`. -->
<script lang="ts">
  import type { Raster } from '../../core/pixels/raster';
  import { toImageData } from '../canvas/painter';

  interface Props {
    raster?: Raster;
    size: number;
    /** Without the chequers that show clear pixels. */
    isBare?: boolean;
  }

  const { raster, size, isBare }: Props = $props();
  const art = $derived(raster);
  const scale = $derived(art ? size / Math.max(art.width, art.height) : 1);

  function draw(canvas: HTMLCanvasElement): void {
    if (!art) return;
    canvas.width = art.width;
    canvas.height = art.height;
    canvas.getContext('2d')!.putImageData(toImageData(art), 0, 0);
  }
</script>

{#if art}
  <canvas
    style:width="{art.width * scale}px"
    style:height="{art.height * scale}px"
    style:background={isBare ? 'none' : undefined}
    style:image-rendering={scale >= 1 ? 'pixelated' : 'auto'}
    {@attach draw}
  ></canvas>
{/if}

<style>
  canvas {
    display: block;
    flex: none;
    background: var(--checker);
  }
</style>
