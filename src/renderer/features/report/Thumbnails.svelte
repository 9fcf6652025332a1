<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { untrack } from 'svelte';
  import { useSession } from '../../session/session.svelte';
  import Picture from '../../ui/Picture.svelte';
  import StatusIcon from '../../ui/StatusIcon.svelte';
  import TipButton from '../../ui/TipButton.svelte';
  import { miniature, miniatureShape } from '../../../core/formats/png/miniature';
  import { useReports } from './reports.svelte';
  import type { SeedThumbnails } from './seed-thumbnails.svelte';

  const { strip }: { strip: SeedThumbnails } = $props();

  /** For a picture, in CSS pixels. */
  const ROOM = { width: 80, height: 56 };
  const FRAME = 8;
  const NARROWEST = 56;
  const DEBOUNCE_MILLISECONDS = 250;

  const session = useSession();
  const reports = $derived.by(useReports());
  let rowWidth = $state(0);
  /** It lags behind a stroke, which must not wait for a whole strip to be drawn. */
  let tileset = $state.raw(session.tileset);

  const { id: mapId } = $derived(session.selection.savedMap);
  const size = $derived.by(() => {
    const whole = miniatureShape(tileset, session.selection.savedMap);
    const scale = Math.min(ROOM.width / whole.width, ROOM.height / whole.height);
    return { width: whole.width * scale, height: whole.height * scale };
  });
  const side = $derived(Math.max(size.width, size.height));
  const count = $derived(Math.floor(rowWidth / (Math.max(NARROWEST, size.width) + FRAME)));
  const seeds = $derived(
    Array.from({ length: count }, (_, at) => strip.firstSeed + at).filter(Number.isSafeInteger),
  );

  $effect.pre(() => {
    void mapId;
    untrack(() => strip.rewind());
  });

  $effect(() => {
    // Held here, since the prop may name another document's strip by the time that this is undone.
    const filled = strip;
    const [{ tileset: latest, document }, wanted] = [session, seeds];
    void mapId;
    if (document.isBusy) return;
    const timer = setTimeout(() => {
      tileset = latest;
      void filled.fill(wanted);
    }, DEBOUNCE_MILLISECONDS);
    return () => {
      clearTimeout(timer);
      filled.stop();
    };
  });
</script>

<TipButton label="Earlier seeds" onclick={() => (strip.firstSeed -= count)}>
  <ChevronLeft size={16} />
</TipButton>
<div class="grow thumbnails" bind:clientWidth={rowWidth}>
  {#if strip.job.error}
    <p class="hint">{strip.job.error}</p>
  {:else}
    {#each seeds as seed (seed)}
      {const made = $derived(strip.made.get(seed))}
      {const thumbnail = $derived(made?.thumbnail)}
      {const isCurrent = $derived(strip.isCurrent(seed))}
      {const map = $derived(isCurrent ? session.selection.savedMap : made?.subject.map)}
      {const hasFailed = $derived(isCurrent && !thumbnail?.isSolved)}
      {const label = $derived(`Seed ${seed}${hasFailed ? ', no map' : ''}`)}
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
          <Picture
            raster={thumbnail &&
              miniature(tileset, map!, thumbnail.layouts, side * devicePixelRatio)}
            size={side}
          />
        </span>
        <span class="row caption">
          {#if hasFailed}<StatusIcon kind="error" />{/if}<span class="clip">{seed}</span>
        </span>
      </button>
    {/each}
  {/if}
</div>
<TipButton label="More seeds" onclick={() => (strip.firstSeed += count)}>
  <ChevronRight size={16} />
</TipButton>

<style>
  .thumbnails {
    display: flex;
    align-items: center;
    justify-content: center;
    min-height: 40px;
  }

  button {
    flex: 1;
    flex-direction: column;
    gap: 0;
    min-width: 0;
    padding-top: 3px;
  }

  .picture {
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

  .caption {
    gap: 3px;
    max-width: 100%;
    height: 17px;
    font-size: 11px;
    font-variant-numeric: tabular-nums;
  }
</style>
