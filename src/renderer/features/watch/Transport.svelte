<!-- The controls for watching. Its height is fixed, so the map stays put. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { termsOf } from '../../../core/rules/terms';
  import { describeStep } from '../../../core/watch/narrate';
  import { counted } from '../../../core/words';
  import { useSession } from '../../session/session.svelte';
  import CommandButton from '../../ui/CommandButton.svelte';
  import MenuButton from '../../ui/MenuButton.svelte';
  import Select from '../../ui/Select.svelte';
  import StatusIcon from '../../ui/StatusIcon.svelte';
  import TipButton from '../../ui/TipButton.svelte';
  import { useMapEditor } from '../map/map-editor.svelte';
  import Timeline from './Timeline.svelte';
  import HeatScale from './HeatScale.svelte';
  import { SPEEDS, usePlayback } from './playback.svelte';
  import type { WatchMode } from './playback.svelte';
  import StepLegend from './StepLegend.svelte';

  const session = useSession();
  const mapEditor = useMapEditor();
  const playback = $derived.by(usePlayback());
  $effect(() => playback.updateRecording());
  $effect(() => playback.runClock());
  $effect(() => {
    const { recording } = playback;
    return () => recording.forget();
  });
  const { watched, frame, mode } = $derived(playback);
  const { error, isWorking, progress } = $derived(playback.recording);

  const subjects: [WatchMode, string][] = $derived([
    ...(playback.canWatchRepair ? [['repair', 'The map on screen'] as [WatchMode, string]] : []),
    ['search', 'The seed’s search'],
    // It is chosen under Advanced, and listed here only to say that it is on.
    ...(mode === 'scatter' ? [['scatter', 'No propagation'] as [WatchMode, string]] : []),
  ]);

  /** The seed alone need not make a map that has since been edited or kept. */
  const differing = $derived.by(() => {
    const { kept, base } = session.selection.map;
    const own = session.preview.shown?.layout.cells;
    if (!own || !watched || !(kept || base)) return 0;
    return watched.result.layout.cells.filter((variant, cell) => variant !== own[cell]).length;
  });

  const caveat = $derived.by(() => {
    if (mode === 'scatter') return 'Your map is unchanged';
    if (differing > 0) return `Your map differs in ${counted(differing, 'cell')}`;
    return watched?.replay.recording.isCut ? 'Too long to record in full' : undefined;
  });

  const line = $derived(
    watched &&
      frame &&
      describeStep(
        watched.replay,
        frame,
        watched.result.map,
        termsOf(watched.result.source, watched.result.map),
      ),
  );
</script>

<div class="transport" role="group" aria-label="Watch" aria-busy={isWorking}>
  <div class="row controls">
    <CommandButton id="watch.start" />
    <CommandButton id="watch.back" />
    <CommandButton id="watch.play" />
    <CommandButton id="watch.forward" />
    <CommandButton id="watch.end" />
    <CommandButton id="watch.nextContradiction" />
    <Select
      label="Speed"
      value={playback.speed}
      options={SPEEDS.map((speed) => [speed, `${speed}/s`])}
      onchange={(speed) => (playback.speed = speed)}
    />
    <span class="grow clip hint caveat" title={caveat}>{caveat}</span>
    {#if subjects.length > 1}<Select
        label="What to watch"
        value={mode}
        options={subjects}
        onchange={(chosen) => playback.watch(chosen)}
      />{/if}
    <MenuButton label="Advanced" ids={['watch.entropy', 'watch.scatter']} />
    <TipButton label="Stop watching" keys="Shift+W" onclick={() => (mapEditor.isWatching = false)}>
      <X size={16} />
    </TipButton>
  </div>
  <Timeline />
  {#if error}
    <p class="row line" role="alert" title={error}>
      <StatusIcon kind="error" /><span class="clip">{error}</span>
    </p>
  {:else}
    <p
      class="clip line"
      role="status"
      aria-label="Step"
      aria-live={playback.isPlaying ? 'off' : 'polite'}
      title={line}
    >
      {line ?? `Recording… ${Math.round(100 * progress)}%`}
    </p>
  {/if}
  <div class="row hint legend">
    <StepLegend />
    {#if playback.showsEntropy && watched}<HeatScale highest={playback.highestEntropy} />{/if}
  </div>
</div>

<style>
  .transport {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: 3px;
    padding: 4px 10px 5px;
    border-bottom: 1px solid var(--line);
  }

  .controls {
    gap: 2px;
    margin: 0 -2px 1px -4px;
  }

  .caveat {
    padding: 0 6px;
    color: var(--warning);
    text-align: end;
  }

  .line {
    height: 18px;
    font-size: 12px;
    font-variant-numeric: tabular-nums;
    line-height: 18px;
  }

  .legend {
    justify-content: space-between;
    white-space: nowrap;
  }
</style>
