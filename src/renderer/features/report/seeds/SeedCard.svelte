<!-- What a seed makes, with the way through it. A click loads the seed. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { miniature, placesInMiniature } from '../../../../core/formats/png/miniature';
  import type { Raster } from '../../../../core/pixels/raster';
  import type { Size } from '../../../../core/points';
  import { counted } from '../../../../core/words';
  import { useSession } from '../../../session/session.svelte';
  import { whenThereIsTime } from '../../../ui/frame-budget';
  import Picture from '../../../ui/Picture.svelte';
  import StatusIcon from '../../../ui/StatusIcon.svelte';
  import { useReports } from '../reports.svelte';

  interface Props {
    seed: number;
    /** Of the picture, in CSS pixels. */
    size: Size;
    showsRoute?: boolean;
  }

  const { seed, size, showsRoute = false }: Props = $props();
  const session = useSession();
  const reports = $derived.by(useReports());
  const { thumbnails } = $derived(reports);
  const side = $derived(Math.max(size.width, size.height));
  const made = $derived(thumbnails.made.get(seed));
  const isCurrent = $derived(thumbnails.isCurrent(seed));
  const { tiles } = $derived(thumbnails.tileset);
  const hasFailed = $derived(isCurrent && !made?.thumbnail.isSolved);
  const route = $derived(showsRoute ? made?.thumbnail.route : undefined);
  const verdict = $derived.by(() => {
    if (hasFailed) return 'no map';
    return route && (route.length > 0 ? counted(route.length - 1, 'step') : 'no way through');
  });
  const label = $derived(`Seed ${seed}${verdict ? `, ${verdict}` : ''}`);
  const points = $derived(
    route && !session.cellType.isSolid
      ? placesInMiniature(thumbnails.tileset, made!.subject.map, route).map(({ x, y }) => ({
          x: x * size.width,
          y: y * size.height,
        }))
      : [],
  );
  /** A step round a map that wraps is left out. */
  const path = $derived(
    points
      .map(({ x, y }, at) => {
        const last = points[Math.max(0, at - 1)];
        const wraps =
          Math.abs(x - last.x) > size.width / 2 || Math.abs(y - last.y) > size.height / 2;
        return `${at === 0 || (wraps && made?.subject.map.wrap !== 'none') ? 'M' : 'L'}${x} ${y}`;
      })
      .join(''),
  );

  let raster: Raster | undefined = $state.raw();

  // In turn, since a page of them would hold up the window.
  $effect(() => {
    const [shown, pixels] = [made, side * devicePixelRatio];
    void tiles;
    const draw = (): void => {
      raster =
        shown && miniature(thumbnails.tileset, shown.subject.map, shown.thumbnail.layouts, pixels);
    };
    return untrack(() => whenThereIsTime(draw));
  });
</script>

<button
  aria-label={label}
  title={label}
  aria-pressed={seed === reports.shownSeed}
  aria-busy={!isCurrent}
  onclick={() => reports.loadSeed(seed)}
>
  <span
    class={['picture', { failed: hasFailed }]}
    style:--width="{size.width}px"
    style:--height="{size.height}px"
  >
    <Picture {raster} size={side} isBare />
    {#if path}
      <svg {...size} aria-hidden="true">
        <path class="halo" d={path} />
        <path d={path} />
        <circle cx={points[0].x} cy={points[0].y} r="2.5" />
      </svg>
    {/if}
  </span>
  <span class="row caption">
    {#if hasFailed || route?.length === 0}
      <StatusIcon kind={hasFailed ? 'error' : 'warning'} size={13} />
    {/if}
    <span class="clip">
      {seed}{#if showsRoute && verdict}<span class="muted">&nbsp;· {verdict}</span>{/if}
    </span>
  </span>
</button>

<style>
  button {
    flex: 1;
    flex-direction: column;
    gap: 0;
    min-width: 0;
    padding-top: 3px;
  }

  .picture {
    position: relative;
    width: var(--width);
    height: var(--height);
    background: var(--well);
  }

  /* The cells of a miniature are whole pixels, which can put its shape a little off. */
  .picture :global(canvas) {
    width: 100% !important;
    height: 100% !important;
  }

  [aria-pressed='true'] .picture {
    outline: 2px solid var(--accent);
  }

  .failed,
  [aria-busy='true'] .picture {
    opacity: 0.45;
  }

  /* The same in both themes, since it lies on the art. */
  svg {
    position: absolute;
    inset: 0;
    fill: none;
    stroke: #fff;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.5;
  }

  .halo {
    stroke: #000a;
    stroke-width: 3.5;
  }

  circle {
    fill: #fff;
    stroke: #000a;
    stroke-width: 1;
  }

  .caption {
    gap: 3px;
    max-width: 100%;
    height: 17px;
    font-size: 11px;
    font-variant-numeric: tabular-nums;
  }
</style>
