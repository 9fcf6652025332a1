<!-- A dot for each seed, a row of crosses for those without a map, and the distribution beside them. -->
<script lang="ts">
  import { clamp } from '../../../../core/numbers';
  import type { Point } from '../../../../core/points';
  import { figure } from '../../../../core/stats/stats';
  import type { Sample } from '../../../../core/stats/tally';
  import { describeSample, histogram } from '../measures';
  import type { Measure } from '../measures';

  interface Props {
    samples: readonly Sample[];
    measure: Measure;
    shownSeed?: number;
    onpick: (seed: number) => void;
  }

  const { samples, measure, shownSeed, onpick }: Props = $props();

  const AXIS = 54;
  const BARS = 64;
  /** The room that the line under the chart needs, in pixels. */
  const READING = 180;
  const FOOT = 18;
  const CROSS_ROW = 18;
  const MOST_BINS = 14;
  /** How near a mark the pointer must be, in pixels. A stray click must not replace the map. */
  const REACH = 7;

  let width = $state(0);
  let height = $state(0);
  /** The run that the pointer or the keyboard is on. */
  let pointed: number | undefined = $state();

  const values = $derived(samples.map(measure.of));
  const known = $derived(values.filter((value) => value !== undefined));
  const bins = $derived(known.length > 0 ? histogram(known, MOST_BINS) : []);
  const fullest = $derived(Math.max(...bins.map(({ count }) => count)));
  const ticks = $derived(bins.length > 0 ? new Set([Math.min(...known), Math.max(...known)]) : []);
  const hasFailures = $derived(samples.some(({ outcome }) => outcome !== 'solved'));
  const right = $derived(width - BARS - 10);
  const bottom = $derived(height - FOOT - (hasFailures ? CROSS_ROW : 0) - 4);
  const crossesY = $derived(height - FOOT - CROSS_ROW / 3);

  const xOf = (run: number): number => AXIS + ((run + 0.5) / samples.length) * (right - AXIS);
  const yOf = (value: number): number =>
    bottom - ((value - bins[0].from) / (bins.at(-1)!.to - bins[0].from)) * (bottom - 8);

  const marks = $derived(
    samples.flatMap(({ outcome }, run) => [
      ...(values[run] === undefined
        ? []
        : [{ run, x: xOf(run), y: yOf(values[run]), isCross: false }]),
      ...(outcome === 'solved' ? [] : [{ run, x: xOf(run), y: crossesY, isCross: true }]),
    ]),
  );
  const shownRun = $derived(samples.findIndex(({ seed }) => seed === shownSeed));
  const readRun = $derived(pointed !== undefined && pointed < samples.length ? pointed : shownRun);
  const reading = $derived(readRun >= 0 ? describeSample(measure, samples[readRun]) : undefined);

  function path(crosses: boolean, shape: string): string {
    return marks
      .map(({ x, y, isCross }) => (isCross === crosses ? `M${x} ${y}${shape}` : ''))
      .join('');
  }

  function runNear({ clientX, clientY, currentTarget }: MouseEvent): number | undefined {
    const { left, top } = (currentTarget as Element).getBoundingClientRect();
    const gap = ({ x, y }: Point): number => Math.hypot(clientX - left - x, clientY - top - y);
    const near = marks.filter((mark) => gap(mark) <= REACH);
    return near.sort((a, b) => gap(a) - gap(b)).at(0)?.run;
  }

  function pick(run?: number): void {
    if (run !== undefined) onpick(samples[run].seed);
  }

  function onkeydown(event: KeyboardEvent): void {
    const at = Math.max(0, readRun);
    const last = samples.length - 1;
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[event.key];
    if (to !== undefined) pointed = clamp(to, 0, last);
    else if (event.key === 'Enter' || event.key === ' ') pick(at);
    else return;
    event.preventDefault();
  }
</script>

<div
  class={['chart', { pointing: pointed !== undefined }]}
  role="slider"
  tabindex="0"
  aria-label="{measure.label} by seed. Enter loads a seed."
  aria-valuemin={samples[0].seed}
  aria-valuemax={samples.at(-1)!.seed}
  aria-valuenow={samples[Math.max(0, readRun)].seed}
  aria-valuetext={reading}
  bind:clientWidth={width}
  bind:clientHeight={height}
  onpointermove={(event) => (pointed = runNear(event))}
  onpointerleave={() => (pointed = undefined)}
  onblur={() => (pointed = undefined)}
  onclick={(event) => pick(runNear(event))}
  {onkeydown}
>
  {#if right > AXIS && bottom > 8}
    <svg {width} {height} aria-hidden="true">
      {#each ticks as tick (tick)}
        <line x1={AXIS} x2={right} y1={yOf(tick)} y2={yOf(tick)} />
        <text x={AXIS - 6} y={yOf(tick) + 4} text-anchor="end">
          {measure.answers?.[tick] ?? figure(tick)}
        </text>
      {/each}
      {#each bins as { from, to, count } (from)}
        {const thickness = $derived(clamp(yOf(from) - yOf(to) - 1, 1, 16))}
        <rect
          x={right + 10}
          y={yOf((from + to) / 2) - thickness / 2}
          width={count && Math.max(1, (BARS * count) / fullest)}
          height={thickness}
        />
      {/each}
      <line class="axis" x1={right + 9.5} x2={right + 9.5} y1="8" y2={bottom} />
      <path class="dots" d={path(false, 'h0')} stroke-width={samples.length > 400 ? 2.5 : 5} />
      {#if hasFailures}
        <text x={AXIS - 6} y={crossesY + 4} text-anchor="end">No map</text>
        <path class="crosses" d={path(true, 'm-3-3l6 6m0-6l-6 6')} />
      {/if}
      {#each marks.filter(({ run }) => run === shownRun || run === pointed) as mark (mark)}
        <circle class={{ shown: mark.run === shownRun }} cx={mark.x} cy={mark.y} r="6" />
      {/each}
      <text class="reading" x={(AXIS + right) / 2} y={height - 4} text-anchor="middle">
        {reading ?? 'Click a seed to load it'}{readRun >= 0 && readRun === shownRun
          ? ' (on screen)'
          : ''}
      </text>
      {#if right - AXIS >= READING}<text x={right + 10} y={height - 4}>How many</text>{/if}
    </svg>
  {/if}
</div>

<style>
  .chart {
    position: relative;
    flex: 1;
    min-height: 90px;
    border-radius: var(--radius);
  }

  .pointing {
    cursor: pointer;
  }

  svg {
    position: absolute;
    overflow: visible;
  }

  text {
    fill: var(--muted);
    font-size: 11px;
    font-variant-numeric: tabular-nums;
  }

  .reading {
    fill: var(--text);
  }

  line {
    stroke: var(--line);
  }

  .axis {
    stroke: var(--line-strong);
  }

  rect {
    fill: var(--accent);
    opacity: 0.55;
  }

  .dots {
    stroke: var(--accent);
    stroke-linecap: round;
  }

  .crosses {
    stroke: var(--danger);
    stroke-width: 1.5;
  }

  circle {
    fill: none;
    stroke: var(--muted);
    stroke-width: 1.5;
  }

  .shown {
    stroke: var(--text);
    stroke-width: 2;
  }
</style>
