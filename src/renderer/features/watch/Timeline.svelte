<!-- The scrubber, with a cross at each contradiction. With entropy on, it plots the whole map's. -->
<script lang="ts">
  import { inBits } from '../../../core/watch/narrate';
  import { counted } from '../../../core/words';
  import { usePlayback } from './playback.svelte';
  import { curvePath, FOOT, ticksPath } from './plot';

  const HEIGHT = 32;

  const playback = $derived.by(usePlayback());
  const { step, last, showsEntropy } = $derived(playback);
  const replay = $derived(playback.watched?.replay);
  let width: number = $state(1);

  const size = $derived({ width, height: HEIGHT });
  const curve = $derived(replay && showsEntropy && curvePath(replay.recording.entropies, size));
  const ticks = $derived(replay && ticksPath(replay.contradictions, last, size));
  const entropy = $derived(inBits(replay?.recording.entropies[step] ?? 0));

  function scrub({ currentTarget, pointerId, clientX }: PointerEvent): void {
    const plot = currentTarget as HTMLElement;
    if (!plot.hasPointerCapture(pointerId)) return;
    playback.goTo(Math.round(((clientX - plot.getBoundingClientRect().left) / width) * last));
  }

  function press(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    scrub(event);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const stride = event.shiftKey ? 10 : 1;
    const goals: Partial<Record<string, number>> = {
      ArrowLeft: step - stride,
      ArrowDown: step - stride,
      ArrowRight: step + stride,
      ArrowUp: step + stride,
      Home: 0,
      End: last,
    };
    const goal = goals[event.key];
    if (goal !== undefined) playback.goTo(goal);
    else if (event.key !== ' ') return;
    else if (!event.repeat) playback.togglePlaying();
    event.preventDefault();
  }
</script>

<div class="row">
  <div
    class="grow plot"
    role="slider"
    tabindex="0"
    aria-label="Timeline"
    aria-valuemin={0}
    aria-valuemax={last}
    aria-valuenow={step}
    aria-valuetext="Step {step} of {last}{showsEntropy ? `, ${entropy}` : ''}"
    style:height="{HEIGHT}px"
    bind:clientWidth={width}
    onpointerdown={press}
    onpointermove={scrub}
    {onkeydown}
  >
    {#if replay}
      <svg {width} height={HEIGHT} aria-hidden="true">
        {#if curve}
          <path class="area" d="{curve}V{HEIGHT - FOOT}H0z" />
          <path class="curve" d={curve} />
        {:else}
          <rect class="area" width={(step / (last || 1)) * width} height={HEIGHT} />
        {/if}
        <path class="ticks" d={ticks} />
      </svg>
      <i style:transform="translateX({(step / last) * (width - 2)}px)"></i>
    {/if}
  </div>
  <p class="hint">
    {#if replay}{#if showsEntropy}{entropy}<br />{/if}{counted(last, 'step')}{/if}
  </p>
</div>

<style>
  .plot {
    position: relative;
    border-radius: 3px;
    background: var(--well);
    cursor: ew-resize;
    touch-action: none;
  }

  svg,
  i {
    position: absolute;
  }

  .area {
    fill: var(--accent-soft);
  }

  .curve {
    fill: none;
    stroke: var(--accent);
    stroke-linejoin: round;
    stroke-width: 1.5;
  }

  .ticks {
    fill: none;
    stroke: var(--danger);
    stroke-width: 1.5;
  }

  p {
    width: 80px;
    font-variant-numeric: tabular-nums;
    text-align: end;
    white-space: nowrap;
  }

  i {
    inset: -2px auto -2px 0;
    width: 2px;
    border-radius: 1px;
    background: var(--text);
  }
</style>
