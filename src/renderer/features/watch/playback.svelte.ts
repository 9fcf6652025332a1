import { createContext, untrack } from 'svelte';
import { withoutStoredCells } from '../../../core/document/maps/choose-map';
import type { MapLayer } from '../../../core/document/model';
import { Variants } from '../../../core/document/tiles/variants';
import { gridOf } from '../../../core/grid/grids';
import { sameSize } from '../../../core/points';
import { Replay } from '../../../core/watch/replay';
import type { Frame } from '../../../core/watch/replay';
import type { JobName, JobInput } from '../../../protocol/jobs';
import { CellBitmap } from '../../canvas/cell-bitmap';
import type { Painter } from '../../canvas/painter';
import { JobClient } from '../../host/job-client.svelte';
import type { PreviewResult } from '../../session/live-preview.svelte';
import type { PerDocument, Session } from '../../session/session.svelte';
import type { MapEditor } from '../map/map-editor.svelte';
import { heatPainter } from './heat';

/** The seed's search from nothing, the way from a map's stored cells to the map on screen, or tiles at random. */
export type WatchMode = 'search' | 'repair' | 'scatter';

/** In steps a second. */
export const SPEEDS = [1, 4, 15, 60, 250, 1000, 4000] as const;

/** So that a burst of edits is answered once. */
const REST_MILLISECONDS = 150;
/** After a stall, such as a hidden window, playing goes on and does not leap. */
const LONGEST_TICK_SECONDS = 0.25;

/** A recording with what it was made from, which may since have changed. */
export interface RecordedRun {
  readonly replay: Replay;
  readonly result: PreviewResult;
}

/** Watching a search, and the entropy overlay. */
export class Playback {
  isPlaying: boolean = $state(false);
  showsEntropy: boolean = $state(false);
  speed: number = $state(60);
  readonly recording: JobClient<'recording'>;
  readonly freedom: JobClient<'freedom'>;
  /** The repair of stored cells, whenever there is one, unless the author has chosen otherwise. */
  private chosenMode: WatchMode = $state('repair');
  /** Infinity stays at the end, however long the next recording is. */
  private wantedStep: number = $state(0);
  private readonly heatBitmap = new CellBitmap();

  readonly mode: WatchMode = $derived.by(() =>
    this.chosenMode === 'repair' && !this.canWatchRepair ? 'search' : this.chosenMode,
  );

  /** The map to record. */
  readonly map: MapLayer = $derived.by(() => {
    const { map } = this.session.preview.subject;
    if (this.mode !== 'repair') return withoutStoredCells(map);
    return map.kept ? { ...map, base: map.kept } : map;
  });

  private readonly recorded?: RecordedRun = $derived.by(() => {
    if (!this.recording.latest) return undefined;
    const { input, output, milliseconds } = this.recording.latest;
    const variants = new Variants(input.source).list;
    const result = { ...output.result, ...input, variants, milliseconds };
    return { replay: new Replay(output), result };
  });

  /** The last recording stays until the next comes, unless it no longer fits the grid. */
  readonly watched?: RecordedRun = $derived.by(() => {
    const { recorded } = this;
    const map = recorded?.result.map;
    return map?.layerId === this.map.layerId && sameSize(map, this.map) ? recorded : undefined;
  });

  readonly last: number = $derived(this.watched?.replay.last ?? 0);
  readonly step: number = $derived(Math.min(this.wantedStep, this.last));
  readonly frame?: Frame = $derived(this.watched?.replay.frameAt(this.step));

  /** The top of the heat map's scale, in bits. */
  readonly highestEntropy: number = $derived.by(() => {
    if (this.mapEditor.isWatching) return this.watched?.replay.sets.highestEntropy ?? 0;
    return this.freedom.latest?.output.reduce((most, bits) => (bits > most ? bits : most), 0) ?? 0;
  });

  /** The heat map of the finished map. */
  readonly painter?: Painter = $derived.by(() => {
    const { latest } = this.freedom;
    if (!this.showsEntropy || !latest || !sameSize(latest.input.map, this.map)) return undefined;
    return heatPainter(this.heatBitmap, this.highestEntropy, (cell) => latest.output[cell]);
  });

  constructor(
    readonly session: Session,
    private readonly mapEditor: MapEditor,
  ) {
    this.recording = new JobClient(session.host, 'recording');
    this.freedom = new JobClient(session.host, 'freedom');
  }

  get canWatchRepair(): boolean {
    const { base, kept } = this.session.selection.map;
    return base !== undefined || kept !== undefined;
  }

  /** A search plays from its start. Tiles at random are shown all placed, with their faults. */
  watch(mode: WatchMode = 'repair'): void {
    const isScatter = mode === 'scatter';
    const before = this.mode;
    // With nothing to repair, the search is the map on screen.
    this.chosenMode = mode === 'search' && !this.canWatchRepair ? 'repair' : mode;
    if (this.mode !== before) this.recording.forget();
    this.mapEditor.isWatching = true;
    this.isPlaying = !isScatter;
    this.wantedStep = isScatter ? Infinity : 0;
    if (isScatter) this.mapEditor.showsViolations = true;
    // The report's charts and the transport together would leave the map no room.
    if (this.session.panes.dockTab === 'report') this.session.panes.collapsed.dock = true;
  }

  togglePlaying(): void {
    if (!this.mapEditor.isWatching) return this.watch();
    this.isPlaying = !this.isPlaying;
    if (this.isPlaying && this.step === this.last) this.wantedStep = 0;
  }

  /** Pauses there. */
  goTo(step: number): void {
    this.isPlaying = false;
    this.moveTo(step);
  }

  /** Plays on. A search that fails pauses where it stopped, before the step to its sketch. */
  advance(steps: number): void {
    const { step, last } = this;
    const outcome = this.watched?.result.outcome;
    const hasFailed = outcome === 'impossible' || outcome === 'budget';
    const stop = hasFailed && step < last - 1 ? last - 1 : last;
    if (step + steps < stop) this.moveTo(step + steps);
    else this.goTo(stop);
  }

  get nextContradiction(): number | undefined {
    return this.watched?.replay.contradictions.find((step) => step > this.step);
  }

  get previousContradiction(): number | undefined {
    return this.watched?.replay.contradictions.findLast((step) => step < this.step);
  }

  /** Also brings the contradiction's cell into sight. */
  showContradiction(step: number): void {
    this.goTo(step);
    this.mapEditor.camera.reveal(gridOf(this.map).placeOf(this.frame!.fault));
  }

  /** Run this as an effect while watching. It records again after each edit. */
  updateRecording(): () => void {
    const { recording, map, mode } = this;
    const input = {
      source: this.session.preview.subject.source,
      map,
      propagates: mode !== 'scatter',
    };
    return startSoon(recording, input);
  }

  /** Run this as an effect while watching. */
  runClock(): (() => void) | undefined {
    if (!this.isPlaying || !this.watched) return undefined;
    let [before, owed] = [performance.now(), 0];
    const tick = (): void => {
      const now = performance.now();
      owed += Math.min(LONGEST_TICK_SECONDS, (now - before) / 1000) * this.speed;
      before = now;
      if (owed >= 1) this.advance(Math.floor(owed));
      owed %= 1;
      request = requestAnimationFrame(tick);
    };
    let request = requestAnimationFrame(tick);
    return () => cancelAnimationFrame(request);
  }

  /** Run this as an effect. It asks for the finished map's entropy, but only while that is shown. */
  updateEntropy(): (() => void) | void {
    const { freedom, showsEntropy } = this;
    const shown =
      showsEntropy && !this.mapEditor.isWatching ? this.session.preview.shown : undefined;
    if (!shown) return untrack(() => freedom.forget());
    const { source, map, layout } = shown;
    return startSoon(freedom, { source, map, layout });
  }

  private moveTo(step: number): void {
    this.wantedStep = step >= this.last ? Infinity : Math.max(0, step);
  }
}

/** At once if nothing is shown yet. Returns a function that cancels it. */
function startSoon<Name extends JobName>(job: JobClient<Name>, input: JobInput<Name>): () => void {
  const delay = untrack(() => (job.latest ? REST_MILLISECONDS : 0));
  const timer = setTimeout(() => job.start(input), delay);
  return () => clearTimeout(timer);
}

export const [usePlayback, providePlayback] = createContext<PerDocument<Playback>>();
